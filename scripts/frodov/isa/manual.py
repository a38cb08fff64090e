"""Generates the tables of docs/instruction-set.md."""

from itertools import groupby

from frodov.host.errors import UsageError
from frodov.isa.description import Extension, Instruction
from frodov.isa.geometry import Geometry

_END = "<!-- generated: end -->\n"
_MEANINGS = {
    "keccak_words": "The words of `K`",
    "trivium_words": "The words of `T`",
    "tile_slots": "The near slots of `M`, which every tile engine has",
    "tile_columns": "The words of a slot, and of `V`",
    "tile_fields": "The factors in a halfword of `M`",
    "tile_field_stride": "Slots from one field to the next, in a run",
    "tile_run_words": "The words of `K` that a run can reach",
    "tile_noise_words": "Those that `tile.noise` takes with tables 1 and 2",
    "tile_aes_words": "The words of a block of AES",
    "tile_seed_words": "The words of `Z`",
    "tile_far_slots": "The most slots that `M` can have",
    "tile_slot_step": "The slots of `M` are a multiple of this",
    "tile_vector_index": "Where `V` starts in `X`",
    "tile_seed_index": "Where `Z` starts in `X`",
    "tile_state_words": "The words of `X`",
    "tile_field_words": "Words from one field to the next, in `F`",
    "tile_padding_word": "The word of `K` whose top bit `tile.seed` sets",
}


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
    rows = (
        f"| `{name.upper()}` | {number} | {_MEANINGS[name]} |\n"
        for name, number in geometry.constants.items()
    )
    return "| Name | Value | Meaning |\n|---|--:|---|\n" + "".join(rows)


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
