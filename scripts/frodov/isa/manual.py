"""Generates the tables of docs/instruction-set.md."""

from collections.abc import Iterator, Sequence

from frodov.host.errors import UsageError
from frodov.isa.description import Extension, Instruction, Operand
from frodov.isa.geometry import Geometry

_END = "<!-- generated: end -->\n"


def _assembly(insn: Instruction) -> str:
    names = {operand.key: operand.name for operand in insn.operands}
    return f"{insn.mnemonic} {insn.syntax.format_map(names)}".rstrip()


def _operation(insn: Instruction) -> str:
    return insn.operation.replace("|", r"\|")  # A bare one would end the table's cell.


def _immediates(instructions: Sequence[Instruction]) -> Iterator[str]:
    users: dict[Operand, list[str]] = {}
    for insn in instructions:
        for immediate in insn.immediates:
            users.setdefault(immediate, []).append(f"`{insn.mnemonic}`")
    names = [immediate.name for immediate in users]
    for immediate, mnemonics in users.items():
        values = immediate.values
        where = f" of {', '.join(mnemonics)}" * (names.count(immediate.name) > 1)
        step = f", as multiples of {values.step}" * (values.step > 1)
        bits = ", ".join(":".join(map(str, dict.fromkeys(piece))) for piece in immediate.pieces)
        yield f"| `{immediate.name}`{where} | {values[0]}…{values[-1]} | {bits}{step} |"


def _tables(extension: Extension) -> str:
    lines = [
        f"{extension.name} {extension.version[0]}.{extension.version[1]} is `{extension.arch}` to "
        f"the assembler. CSR `{extension.csr_name}` is 0x{extension.csr_address:X}.",
        "",
        "| Instruction | Code | Operation |",
        "|---|---|---|",
    ]
    for unit in extension.units:
        lines.append(
            f"| **Unit `{unit.name}`**, `{unit.parameter}` | bit {unit.bit} | {unit.summary} |"
        )
        lines += [
            f"| `{_assembly(insn)}` | `{insn.match:08x}` | `{_operation(insn)}` |"
            for insn in extension.instructions
            if insn.unit == unit
        ]
    lines += ["", "| Immediate | Values | Bits, highest first |", "|---|---|---|"]
    return "\n".join([*lines, *_immediates(extension.instructions)]) + "\n"


def _state(geometry: Geometry) -> str:
    vector, seed = geometry.tile_vector_index, geometry.tile_seed_index
    return f"""\
| Words of `X` | Name | Holds |
|---|---|---|
| 0 to {vector - 1} | `M` | its {geometry.tile_slots} near slots of {geometry.tile_columns} words: \
a word of sums, or of factors, for each column |
| {vector} to {seed - 1} | `V` | the factors of `tile.mac`, or the sums of `tile.dot` |
| {seed} to {geometry.tile_state_words - 1} | `Z` | the seed, which `tile.seed` puts in `K[0]` to \
`K[{geometry.tile_seed_words - 1}]`; the rest of `K` becomes zero |
"""


def _sizes(geometry: Geometry) -> str:
    named = (
        "tile_fields",
        "tile_field_stride",
        "tile_field_words",
        "tile_run_words",
        "tile_noise_words",
        "tile_far_slots",
    )
    return ", ".join(f"`{name.upper()}` is {geometry.constants[name]}" for name in named) + ".\n"


def _resources(extension: Extension) -> str:
    def listed(names: tuple[str, ...]) -> str:
        return ", ".join(names) or "nothing"

    alike: dict[tuple[str, str], list[str]] = {}
    for insn in extension.instructions:
        if insn.effects.is_command:
            key = listed(insn.effects.waits), listed(insn.effects.occupies)
            alike.setdefault(key, []).append(f"`{insn.mnemonic}`")
    lines = [
        "| Resource | Is |",
        "|---|---|",
        *(f"| {name} | {meaning} |" for name, meaning in extension.resources.items()),
        "",
        "| Command | Waits for | Occupies |",
        "|---|---|---|",
        *(f"| {', '.join(names)} | {' | '.join(key)} |" for key, names in alike.items()),
    ]
    return "\n".join(lines) + "\n"


def page(extension: Extension, current: str) -> str:
    """The page with each part between markers made anew."""
    parts = {
        "begin": _tables(extension),
        "sizes": _sizes(extension.geometry),
        "state": _state(extension.geometry),
        "resources": _resources(extension),
    }
    for name, text in parts.items():
        before, marker, rest = current.partition(f"<!-- generated: {name} -->\n")
        if not marker:
            raise UsageError(f"the manual lacks the marker `generated: {name}`")
        current = before + marker + text + _END + rest.partition(_END)[2]
    return current
