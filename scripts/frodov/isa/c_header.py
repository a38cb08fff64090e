"""Generates xfrodo.h: intrinsics for C, and the mnemonics for assemblers without our patches."""

import re

from frodov.isa.description import Extension, Instruction, Operand

_ADDRESS = re.compile(r"\{(\w+)\}\(\{rs1\}\)$")
_RS2_BITS = list(range(20, 25))
_FUNCT7_BITS = list(range(25, 32))
_S_IMMEDIATE_BITS = [*range(7, 12), *_FUNCT7_BITS]


def _slot(insn: Instruction, bits: list[int], operands: list[Operand], text: dict[str, str]) -> str:
    """An assembler expression for the field of a base format that covers `bits`."""
    terms = [str(sum((insn.match >> bit & 1) << place for place, bit in enumerate(bits)))]
    for operand in operands:
        taken = operand.shift
        for high, low in reversed(operand.pieces):
            width = high - low + 1
            if low in bits:
                piece = f"((({text[operand.key]})>>{taken})&{(1 << width) - 1})"
                terms.append(f"({piece}<<{bits.index(low)})")
            taken += width
    return "+".join(terms)


def _raw_lines(insn: Instruction, text: dict[str, str], address: str) -> list[str]:
    """The instruction as `.insn`. `address` is its last operand if that reads `number(rs1)`."""
    head = f"{insn.match & 0x7F:#x}, {insn.match >> 12 & 7}"
    rd, rs1, rs2 = (text[name] if insn.uses(name) else "x0" for name in ("rd", "rs1", "rs2"))
    if not _ADDRESS.search(insn.syntax):
        if insn.uses("rs2"):
            funct7 = _slot(insn, _FUNCT7_BITS, insn.immediates, text)
            return [f".insn r {head}, {funct7}, {rd}, {rs1}, {rs2}"]
        immediate = _slot(insn, _RS2_BITS + _FUNCT7_BITS, insn.immediates, text)
        return [f".insn i {head}, {rd}, {rs1}, (({immediate})^2048)-2048"]
    others = insn.immediates[:-1]
    if insn.uses("rd"):
        return [
            f".insn i {head}, {rd}, {_slot(insn, _RS2_BITS + _FUNCT7_BITS, others, text)}+{address}"
        ]
    offset = f"{_slot(insn, _S_IMMEDIATE_BITS, others, text)}+{address}"
    if insn.uses("rs2"):
        return [f".insn s {head}, {rs2}, {offset}"]
    # `.insn` wants a register's name where this instruction has a number.
    return [
        f".irp n,{','.join(map(str, range(32)))}",
        f".if \\n==({_slot(insn, _RS2_BITS, others, text)})",
        f".insn s {head}, x\\n, {offset}",
        ".endif",
        ".endr",
    ]


def _assembler_macro(insn: Instruction) -> str:
    names = [operand.name for operand in insn.operands]
    if _ADDRESS.search(insn.syntax):
        names[-2:] = ["address"]
    text = {operand.key: f"\\{operand.name}" for operand in insn.operands}
    header = f".macro {insn.mnemonic} {', '.join(names)}{':vararg' if names else ''}".rstrip()
    body = _raw_lines(insn, text, "\\address")
    return "\n".join([header, *(f"  {line}" for line in body), ".endm"])


def _quoted(lines: list[str]) -> str:
    return '"' + "\\n".join(line.replace("\\", "\\\\") for line in lines) + '"'


def _intrinsic(insn: Instruction, arch: str) -> str:
    inputs = [operand for operand in insn.operands if operand.key != "rd"]
    text = {operand.key: f"%{index}" for index, operand in enumerate(insn.operands)}
    text |= {key: f"%z{text[key][1:]}" for key in ("rs1", "rs2") if insn.uses(key)}
    written = insn.syntax.format_map(text)
    named = [f".option arch, +{insn.standard or arch}", f"{insn.mnemonic} {written}".rstrip()]
    raw = _raw_lines(insn, text, written.rpartition(" ")[2])
    template = f"XFRODO_SPELL({_quoted(named)}, \\\n      {_quoted(raw)})"

    sources = ", ".join(
        f'"{"rJ" if operand.is_register else "n"}"({operand.name})' for operand in inputs
    )
    keyword = "__asm__ __volatile__" if insn.stateful else "__asm__"
    parameters = ["rd"] * insn.accumulates + [operand.name for operand in inputs]
    head = f"/* {insn.operation} */\n#define xfrodo_{insn.identifier}({', '.join(parameters)})"
    if not insn.uses("rd"):
        clobbers = ' : "memory"' if insn.stores else ""
        return f"{head} \\\n  {keyword}({template} \\\n      : : {sources}{clobbers})"
    result = f"xfrodo_{insn.identifier}_rd"
    initial, mode = (" = (rd)", "+") if insn.accumulates else ("", "=")
    return (
        f"{head} __extension__({{ \\\n  uint32_t {result}{initial}; \\\n"
        f'  {keyword}({template} \\\n      : "{mode}r"({result}) : {sources}); \\\n  {result}; }})'
    )


def header(extension: Extension, notice: str) -> str:
    standards = dict.fromkeys(insn.standard for insn in extension.instructions if insn.standard)
    enable = ", ".join(f"+{name}" for name in (extension.arch, *standards))
    units = "\n".join(
        f"#define XFRODO_UNIT_{unit.name.upper()} {1 << unit.bit:#x}" for unit in extension.units
    )
    macros = "\n\n".join(_assembler_macro(insn) for insn in extension.instructions)
    intrinsics = "\n\n".join(_intrinsic(insn, extension.arch) for insn in extension.instructions)
    return f"""\
/* {notice}
 *
 * The {extension.name} instructions, for C, C++ and assembly. Immediates must be constants.
 * Define XFRODO_MNEMONICS if the assembler has our patches; without it, `.insn` is used.
 */
/* clang-format off */
#ifndef XFRODO_H
#define XFRODO_H

#define XFRODO_INFO_CSR {extension.csr_address:#x}
#define XFRODO_INFO_VERSION {extension.csr_version:#010x}
{units}

#ifdef __ASSEMBLER__
#ifdef XFRODO_MNEMONICS

.option arch, {enable}

#else

{macros}

#endif
#else

#include <stdint.h>

#ifdef XFRODO_MNEMONICS
#define XFRODO_SPELL(named, raw) ".option push\\n" named "\\n.option pop"
#else
#define XFRODO_SPELL(named, raw) raw
#endif

/* The version and the units present. Traps on a core that has none. */
#define xfrodo_info() __extension__({{ \\
  uint32_t xfrodo_info_rd; \\
  __asm__ __volatile__(".insn i 0x73, 2, %0, x0, {extension.csr_address - 4096}" \\
      : "=r"(xfrodo_info_rd)); \\
  xfrodo_info_rd; }})

{intrinsics}

#endif
#endif
"""
