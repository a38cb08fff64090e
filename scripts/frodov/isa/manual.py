"""Generates the tables of docs/instruction-set.md."""

from itertools import groupby

from frodov.isa.description import Extension, Instruction

_BEGIN, _END = "<!-- generated: begin -->\n", "<!-- generated: end -->\n"


def _encoding(insn: Instruction) -> str:
    owners = {
        bit: (operand, index + operand.shift)
        for operand in insn.operands
        for index, bit in enumerate(operand.positions)
    }
    fields = []
    for high, low in ((31, 25), (24, 20), (19, 15), (14, 12), (11, 7), (6, 0)):
        parts = []
        bits = range(high, low - 1, -1)
        for operand, run in groupby(bits, lambda bit: owners[bit][0] if bit in owners else None):
            members = list(run)
            if operand is None:
                parts.append("".join(str(insn.match >> bit & 1) for bit in members))
            elif len(members) == len(operand.positions):
                parts.append(operand.name)
            else:
                span = dict.fromkeys(str(owners[members[end]][1]) for end in (0, -1))
                parts.append(f"{operand.name}[{':'.join(span)}]")
        fields.append(" ".join(parts))
    return " | ".join(fields)


def _assembly(insn: Instruction) -> str:
    names = {operand.key: operand.name for operand in insn.operands}
    return f"{insn.mnemonic} {insn.syntax.format_map(names)}".rstrip()


def _tables(extension: Extension) -> str:
    instructions = extension.instructions
    immediates = {imm.name: imm.values for insn in instructions for imm in insn.immediates}
    lines = [
        f"{extension.name} {extension.version[0]}.{extension.version[1]} is `{extension.arch}` to "
        f"the assembler. CSR `{extension.csr_name}` is {extension.csr_address:#X}.".replace(
            "0X", "0x"
        ),
        "",
        "| Unit | Parameter | CSR bit | Purpose |",
        "|---|---|---|---|",
        *(f"| `{u.name}` | `{u.parameter}` | {u.bit} | {u.summary} |" for u in extension.units),
        "",
        "| Instruction | Unit | Operation |",
        "|---|---|---|",
        *(f"| `{_assembly(i)}` | `{i.unit.name}` | `{i.operation}` |" for i in instructions),
        "",
        "| Immediate | From | To | Step |",
        "|---|---|---|---|",
        *(f"| `{name}` | {r[0]} | {r[-1]} | {r.step} |" for name, r in immediates.items()),
        "",
        "| Instruction | 31:25 | 24:20 | 19:15 | 14:12 | 11:7 | 6:0 |",
        "|---|---|---|---|---|---|---|",
        *(f"| `{insn.mnemonic}` | {_encoding(insn)} |" for insn in instructions),
    ]
    return "\n".join(lines) + "\n"


def page(extension: Extension, current: str) -> str:
    """The page with the part between its markers made anew."""
    before, _, rest = current.partition(_BEGIN)
    return before + _BEGIN + _tables(extension) + _END + rest.partition(_END)[2]
