"""Generates xfrodo.h: intrinsics for C, and the mnemonics for assemblers without our patches."""

import json
import re

from frodov.isa.description import Extension, Instruction, Operand

_ADDRESS = re.compile(r"\{(\w+)\}\(\{rs1\}\)$")
_RS2_BITS = list(range(20, 25))
_FUNCT7_BITS = list(range(25, 32))
_S_IMMEDIATE_BITS = [*range(7, 12), *_FUNCT7_BITS]

_NUMBER = ".Lxfrodo_number"
_ADDRESS_MACROS = f"""\
/* xfrodo_split sets {_NUMBER} to the number in `number(register)`. Only the `%` of
 * .altmacro reads an expression and leaves what follows. The caller's mode is put back. */
.macro xfrodo_split xfrodo_address:vararg
  xfrodo_note_mode %1
  .altmacro
  xfrodo_note_number %\\xfrodo_address
  .if .Lxfrodo_altmacro == 0
  .noaltmacro
  .endif
.endm

.macro xfrodo_note_mode xfrodo_one
  .set .Lxfrodo_altmacro, 0
  .ifc \\xfrodo_one,1
  .set .Lxfrodo_altmacro, 1
  .endif
.endm

.macro xfrodo_note_number xfrodo_value, xfrodo_register:vararg
  .set {_NUMBER}, \\xfrodo_value
.endm"""

_MEANINGS = {
    "keccak_words": "The words of K",
    "trivium_words": "The words of T",
    "tile_slots": "The near slots of M, which every tile engine has",
    "tile_columns": "The words of a slot, and of V",
    "tile_fields": "The factors in a halfword of M",
    "tile_field_stride": "Slots from one field to the next, in a run",
    "tile_run_words": "The words of K that a run can reach",
    "tile_noise_words": "Those that tile.noise takes with tables 1 and 2",
    "tile_aes_words": "The words of a block of AES",
    "tile_seed_words": "The words of Z",
    "tile_far_slots": "The most slots that M can have",
    "tile_slot_step": "The slots of M are a multiple of this",
    "tile_vector_index": "Where V starts in X",
    "tile_seed_index": "Where Z starts in X",
    "tile_state_words": "The words of X",
    "tile_field_words": "Words from one field to the next, in F",
    "tile_padding_word": "The word of K whose top bit tile.seed sets",
}


def _slot(
    insn: Instruction,
    bits: list[int],
    operands: list[Operand],
    text: dict[str, str],
    signed: bool = False,
) -> str:
    """An assembler expression for the field of a base format that covers `bits`."""
    fixed = sum((insn.match >> bit & 1) << place for place, bit in enumerate(bits))
    terms = [str(fixed - signed * (fixed >> len(bits) - 1 << len(bits)))]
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
        offset = _slot(insn, _RS2_BITS + _FUNCT7_BITS, others, text, signed=True)
        return [f".insn i {head}, {rd}, {offset}+{address}"]
    offset = f"{_slot(insn, _S_IMMEDIATE_BITS, others, text, signed=True)}+{address}"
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


def _range_checks(insn: Instruction, text: dict[str, str]) -> list[str]:
    """Only the assembler can check: in C, an immediate may be known only after inlining."""
    lines = []
    for operand in insn.immediates:
        value = f"({text[operand.key]})"
        first, last, step = operand.values[0], operand.values[-1], operand.values.step
        wrong = [f"{value}<{first}", f"{value}>{last}", *[f"{value}&{step - 1}"] * (step > 1)]
        complaint = f"{insn.mnemonic}: {operand.name} must be {first} to {last}"
        complaint += f", in steps of {step}" * (step > 1)
        lines += [f".if {' || '.join(wrong)}", f'.error "{complaint}"', ".endif"]
    return lines


def _assembler_macro(insn: Instruction) -> str:
    # Under .altmacro, a parameter with an immediate's plain name would replace it in a complaint.
    parameters = {o.key: o.name if o.is_register else f"{o.name}_value" for o in insn.operands}
    names = list(parameters.values())
    text = {key: f"\\{name}" for key, name in parameters.items()}
    body = []
    if address := _ADDRESS.search(insn.syntax):
        names[-2:] = ["address"]
        text[address[1]] = _NUMBER
        body.append("xfrodo_split \\address")
    header = f".macro {insn.mnemonic} {', '.join(names)}{':vararg' if names else ''}".rstrip()
    body += [*_range_checks(insn, text), *_raw_lines(insn, text, "\\address")]
    return "\n".join([header, *(f"  {line}" for line in body), ".endm"])


def _quoted(lines: list[str]) -> str:
    return json.dumps("\n".join(lines))


def _intrinsic(insn: Instruction, arch: str) -> str:
    inputs = [operand for operand in insn.operands if operand.key != "rd"]
    text = {operand.key: f"%{index}" for index, operand in enumerate(insn.operands)}
    text |= {key: f"%z{text[key][1:]}" for key in ("rs1", "rs2") if insn.uses(key)}
    written = insn.syntax.format_map(text)
    checks = _range_checks(insn, text)
    # The patches check our own instructions, with the same complaint.
    named = [*checks] if insn.standard else []
    named += [f".option arch, +{insn.standard or arch}", f"{insn.mnemonic} {written}".rstrip()]
    raw = [*checks, *_raw_lines(insn, text, written.rpartition(" ")[2])]
    template = f"XFRODO_SPELL({_quoted(named)}, \\\n      {_quoted(raw)})"

    sources = ", ".join(
        f"XFRODO_{'REGISTER' if operand.is_register else 'IMMEDIATE'}({operand.name})"
        for operand in inputs
    )
    parameters = ["rd"] * insn.accumulates + [operand.name for operand in inputs]
    head = f"/* {insn.operation} */\n#define xfrodo_{insn.identifier}({', '.join(parameters)})"
    if not insn.uses("rd"):
        clobbers = ' : "memory"' if insn.accesses_memory else ""
        return f"{head} \\\n  XFRODO_ASM({template} \\\n      : : {sources}{clobbers})"
    result = f"xfrodo_{insn.identifier}_rd"
    initial, mode = (" = (uint32_t)(rd)", "+") if insn.accumulates else ("", "=")
    return (
        f"{head} __extension__({{ \\\n  uint32_t {result}{initial}; \\\n"
        f'  XFRODO_ASM({template} \\\n      : "{mode}r"({result}) : {sources}); \\\n  {result}; }})'
    )


def header(extension: Extension, notice: str) -> str:
    standards = dict.fromkeys(insn.standard for insn in extension.instructions if insn.standard)
    enable = ", ".join(f"+{name}" for name in (extension.arch, *standards))
    units = "\n".join(
        f"#define XFRODO_UNIT_{unit.name.upper()} {1 << unit.bit:#x}" for unit in extension.units
    )
    macros = "\n\n".join(_assembler_macro(insn) for insn in extension.custom)
    standard_macros = "\n\n".join(_assembler_macro(i) for i in extension.instructions if i.standard)
    sizes = "\n".join(
        f"#define XFRODO_{name.upper()} {number} /* {_MEANINGS[name]} */"
        for name, number in extension.geometry.constants.items()
    )
    long_run, owner, vault = (
        "\n".join(f"#define XFRODO_{name.upper()} {number:#x}" for name, number in group.items())
        for group in (extension.long_run, extension.owner, extension.vault)
    )
    intrinsics = "\n\n".join(_intrinsic(insn, extension.arch) for insn in extension.instructions)
    return f"""\
/* {notice}
 *
 * The {extension.name} instructions, for C, C++ and assembly. Immediates must be constants,
 * and the assembler refuses one that is out of range.
 * K is the Keccak state, and T Trivium's. M is the tile engine's memory, V its factors or sums, Z
 * its seed, and X the three together. docs/instruction-set.md defines the other names.
 * Define XFRODO_MNEMONICS if the assembler has our patches; without it, `.insn` is used.
 */
/* clang-format off */
#ifndef XFRODO_H
#define XFRODO_H

#ifndef __riscv
#error "xfrodo.h needs a compiler for RISC-V, such as riscv64-unknown-elf-gcc, and this is not one"
#endif

#define XFRODO_INFO_CSR {extension.csr_address:#x}
#define XFRODO_INFO_VERSION {extension.csr_version:#010x}
{units}

/* The sizes of the units' state, and places in it. */
{sizes}

/* The choices in a long run, which is the operand of tile.mac.row and others. */
{long_run}

/* The values of the owner that are no address, and the fields of its watch. */
{owner}

/* The fields of a job for the vault, and what a step finds. docs/vault.md defines each. */
{vault}

#ifdef __ASSEMBLER__
#ifdef XFRODO_MNEMONICS

.option arch, {enable}

#else

{_ADDRESS_MACROS}

{macros}

#endif

/* In both cases, since binutils does not name the range when it refuses one of these. */
{standard_macros}

#else

#include <stdint.h>

#ifdef __riscv
/* Volatile even without state: a core traps on a unit that it lacks, so no instruction may move out
 * of the test for its unit. Inline, so that the compiler weighs it as one instruction. */
#define XFRODO_ASM __asm__ __volatile__ __inline__
#else
#define XFRODO_ASM(...) ((void)0) /* Leaves the #error above as the only one. */
#endif

/* An asm operand is not converted by itself. A narrow one would leave stale bits in its register,
 * or be printed as a negative number. A wide immediate stays wide, to be refused. */
#define XFRODO_REGISTER(value) "rJ"((uint32_t)(value))
#define XFRODO_IMMEDIATE(value) "n"(sizeof(value) > 4 ? (int64_t)(value) : (int32_t)(value))

#ifdef XFRODO_MNEMONICS
#define XFRODO_SPELL(named, raw) ".option push\\n" named "\\n.option pop"
#else
#define XFRODO_SPELL(named, raw) raw
#endif

/* The version and the units present. Traps on a core that has none. */
#define xfrodo_info() __extension__({{ \\
  uint32_t xfrodo_info_rd; \\
  XFRODO_ASM(XFRODO_SPELL(".option arch, +zicsr\\ncsrr %0, {extension.csr_address:#x}", \\
      ".insn i 0x73, 2, %0, x0, {extension.csr_address - 4096}") \\
      : "=r"(xfrodo_info_rd)); \\
  xfrodo_info_rd; }})

{intrinsics}

#endif
#endif
"""
