"""Generates the binutils patch that adds the opcode and operand tables."""

from frodov.isa.description import Extension, Instruction, Operand

_REGISTER_LETTERS = {"rd": "d", "rs1": "s", "rs2": "t"}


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


def _opcode_rows(insn: Instruction, letters: dict[str, str]) -> list[str]:
    arguments = insn.syntax.format_map(letters).replace(" ", "")
    flags = "INSN_DREF|INSN_4_BYTE" if insn.stores else "0"
    return [
        f'XFRODO_OPCODE ("{insn.mnemonic}", "{arguments}", '
        f"{pattern.match:#010x}, {pattern.mask:#010x}, {flags})"
        for pattern in insn.patterns()
    ]


def patch(extension: Extension, notice: str) -> str:
    immediates = list(dict.fromkeys(imm for insn in extension.custom for imm in insn.immediates))
    letters = _REGISTER_LETTERS | {
        operand.key: "!" + chr(ord("a") + index) for index, operand in enumerate(immediates)
    }
    major, minor = extension.version
    tables = {
        "XFRODO_EXTENSION": [f'XFRODO_EXTENSION ("{extension.name.lower()}", {major}, {minor})'],
        "XFRODO_CSR": [f"XFRODO_CSR ({extension.csr_name}, {extension.csr_address:#x})"],
        "XFRODO_IMMEDIATE": [_immediate_row(operand) for operand in immediates],
        "XFRODO_OPCODE": [row for insn in extension.custom for row in _opcode_rows(insn, letters)],
    }
    text = f"/* {extension.name} tables.  Define one of the macros, then include this file.  */\n"
    for macro, rows in tables.items():
        text += "\n".join(["", f"#ifdef {macro}", *rows, f"#undef {macro}", "#endif", ""])
    return (
        f"Add the tables of the {extension.name} extension\n\n{notice}\n\n"
        f"{_new_file('include/opcode/riscv-xfrodo.def', text)}"
    )
