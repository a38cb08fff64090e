"""Generates the binutils patch that adds the opcode and operand tables, and gas's tests."""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from frodov.isa.description import Extension, Instruction, Operand

# gas names a register operand by its field, here found by its lowest bit.
_REGISTER_LETTERS = {7: "d", 15: "s", 20: "t"}
# No two fields hold the same register, and each field has each of its bits set in one.
_TEST_REGISTERS = {
    7: (("a0", 10), ("s5", 21)),
    15: (("t6", 31), ("ra", 1)),
    20: (("s1", 9), ("s6", 22)),
}
_TESTS = "gas/testsuite/gas/riscv/x-frodo"
_GAP = "[ \t]+"


def _new_file(name: str, text: str) -> str:
    lines = text.splitlines()
    body = "".join(f"+{line}\n" for line in lines)
    return f"--- /dev/null\n+++ b/{name}\n@@ -0,0 +1,{len(lines)} @@\n{body}"


def _immediate_row(operand: Operand) -> str:
    values, positions = operand.values, operand.positions
    return (
        f'XFRODO_IMMEDIATE ("{operand.name}", {values[0]}, {values[-1]}, {operand.shift}, '
        f"{len(positions)}, {', '.join(map(str, positions))})"
    )


def _opcode_rows(insn: Instruction, immediates: list[Operand]) -> list[str]:
    letters = {
        operand.key: _REGISTER_LETTERS[operand.positions[0]]
        if operand.is_register
        else "!" + chr(ord("a") + immediates.index(operand))
        for operand in insn.operands
    }
    arguments = insn.syntax.format_map(letters).replace(" ", "")
    flags = "INSN_DREF|INSN_4_BYTE" if insn.accesses_memory else "0"
    return [
        f'XFRODO_OPCODE ("{insn.mnemonic}", "{arguments}", '
        f"{pattern.match:#010x}, {pattern.mask:#010x}, {flags})"
        for pattern in insn.patterns()
    ]


def _tables(extension: Extension) -> str:
    immediates = list(dict.fromkeys(imm for insn in extension.custom for imm in insn.immediates))
    major, minor = extension.version
    tables = {
        "XFRODO_EXTENSION": [f'XFRODO_EXTENSION ("{extension.name.lower()}", {major}, {minor})'],
        "XFRODO_CSR": [f"XFRODO_CSR ({extension.csr_name}, {extension.csr_address:#x})"],
        "XFRODO_IMMEDIATE": [_immediate_row(operand) for operand in immediates],
        "XFRODO_OPCODE": [
            row for insn in extension.custom for row in _opcode_rows(insn, immediates)
        ],
    }
    text = f"/* {extension.name} tables.  Define one of the macros, then include this file.  */\n"
    for macro, rows in tables.items():
        text += "\n".join(["", f"#ifdef {macro}", *rows, f"#undef {macro}", "#endif", ""])
    return text


def _written(insn: Instruction, numbers: dict[str, int], turn: int = 0) -> tuple[str, int]:
    """The operands' text and the instruction word, with these immediates."""
    texts = {key: str(number) for key, number in numbers.items()}
    numbers = dict(numbers)
    for operand in insn.operands:
        if operand.is_register:
            texts[operand.key], numbers[operand.key] = _TEST_REGISTERS[operand.positions[0]][turn]
    return insn.syntax.format_map(texts), insn.encode(numbers)


def _valid_cases(insn: Instruction) -> Iterator[tuple[str, int]]:
    """With each immediate at both of its ends."""
    keys = [operand.key for operand in insn.immediates]
    ends = [(operand.values[0], operand.values[-1]) for operand in insn.immediates]
    for turn, chosen in product((0, 1), product(*ends)):
        yield _written(insn, dict(zip(keys, chosen, strict=True)), turn)


def _invalid_cases(insn: Instruction) -> Iterator[tuple[str, str]]:
    """The operands' text, with one immediate past an end or between steps, and gas's complaint."""
    lowest = {operand.key: operand.values[0] for operand in insn.immediates}
    for operand in insn.immediates:
        first, last, step = operand.values[0], operand.values[-1], operand.values.step
        for value in (first - step, last + step, *[first + 1] * (step > 1)):
            text, _ = _written(insn, lowest | {operand.key: value})
            yield text, f"{operand.name} must be {first} to {last}, in steps of {step}"


def _tests(extension: Extension) -> dict[str, str]:
    march = f"#as: -march=rv32i_zicsr_{extension.name.lower()}\n"
    valid = [
        (insn.mnemonic, *case)
        for insn in extension.custom
        for case in dict.fromkeys(_valid_cases(insn))
    ]
    valid.append(("csrr", f"a0, {extension.csr_name}", extension.csr_address << 20 | 0x2573))
    invalid = [(insn.mnemonic, *case) for insn in extension.custom for case in _invalid_cases(insn)]

    def source(cases: Iterable[tuple[str, str, object]]) -> str:
        return "".join(f"\t{mnemonic}\t{text}".rstrip() + "\n" for mnemonic, text, _ in cases)

    dump = f"{march}#objdump: -d\n\n.*:{_GAP}file format .*\n\n"
    dump += "Disassembly of section .text:\n\n0+ <target>:\n"
    for mnemonic, text, word in valid:
        columns = ["", "[0-9a-f]+:", f"{word:08x}", re.escape(mnemonic)]
        columns += [re.escape(text.replace(" ", ""))] if text else []
        # objdump may add the address that a store reaches.
        dump += _GAP.join(columns) + "( #.*)?" * ("(" in text) + "\n"
    complaints = (
        f".*:{line}: Error: {complaint}\n" for line, (*_, complaint) in enumerate(invalid, 1)
    )
    return {
        f"{_TESTS}.s": f"target:\n{source(valid)}",
        f"{_TESTS}.d": dump,
        f"{_TESTS}-fail.s": source(invalid),
        f"{_TESTS}-fail.d": f"{march}#error_output: x-frodo-fail.l\n",
        f"{_TESTS}-fail.l": ".*: Assembler messages:\n" + "".join(complaints),
        f"{_TESTS}-absent.d": "#as: -march=rv32i_zicsr\n#source: x-frodo.s\n"
        f"#error: .*extension `{extension.name.lower()}' required\n",
    }


def patch(extension: Extension, notice: str) -> str:
    files = {"include/opcode/riscv-xfrodo.def": _tables(extension), **_tests(extension)}
    title = f"Add the tables and the test cases of the {extension.name} extension"
    return f"{title}\n\n{notice}\n\n" + "".join(_new_file(*file) for file in files.items())
