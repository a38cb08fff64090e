"""What random programs must cover, and how much of it they did."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from frodov.design.cores import Core
from frodov.isa import description
from frodov.isa.description import Instruction, Pattern
from frodov.verify import reserved, steering
from frodov.verify.engine_pieces import operand_kind

_SOURCES = ("rs1", "rs2", "rd")
_DISTANCES = (1, 2, 3)
_SITUATIONS = ("straddles words", "after compressed", "waited in ID", "stalled in EX")
_DISTURBANCES = ("flushed", "interrupted", "halted")
RESERVED = "reserved"

# As sim/lockstep/coverage.cc names them.
_BESIDE, _RIGHT_AFTER = "beside", "right after"
_AROUND_THE_WINDOW = ("before an access to the window", "after an access to the window")
_LENGTHS = ("empty run", "run of one word", "run of all words", "run cut short")
# In the order of their bits in a pattern's ports.
_CORNERS = {
    "run": (*_LENGTHS, "run into the next field", "run from past the last slot", "run in field 3"),
    "index": ("index in M", "index in V", "index in Z", "index past Z", "index in field 3"),
    "far run": (*_LENGTHS, "run from inside a row", "run past the end of M", "run that wraps"),
    "far index": ("index of the last slot", "index past M"),
    "long run": (
        *_LENGTHS[:2],
        *(f"run {how}" for how in ("of several blocks", "from a later block")),
        *(f"run of {what}" for what in ("words", "fields", "pairs", "a stream", "tiles", "AES")),
    ),
}


@dataclass(frozen=True)
class _Kind:
    """Each of our instructions is a kind of its own, and the base ISA's come in groups."""

    name: str
    patterns: tuple[Pattern, ...]
    reads: tuple[str, ...] = ()
    writes: bool = False
    takes_address: bool = False
    gives_address: bool = False
    ours: Instruction | None = None
    operand: str | None = None
    """A key of _CORNERS."""

    @property
    def waits(self) -> set[str]:
        return set(self.ours.effects.waits if self.ours else ())


class Bin(NamedTuple):
    event: str
    first: str
    second: str = ""

    def __str__(self) -> str:
        return f"{self.event}: {' then '.join(filter(None, (self.first, self.second)))}"


def _ours(insn: Instruction) -> _Kind:
    reads = [port for port in ("rs1", "rs2") if insn.uses(port)] + ["rd"] * insn.accumulates
    return _Kind(
        insn.mnemonic,
        tuple(insn.patterns()),
        tuple(reads),
        writes=insn.uses("rd"),
        takes_address=insn.accesses_memory,
        gives_address=steering.recipe(insn) is not None,
        ours=insn,
        operand=operand_kind(insn),
    )


@cache
def _kinds() -> tuple[_Kind, ...]:
    """The first that fits an instruction decides."""

    def opcode(value: int) -> tuple[Pattern, ...]:
        return (Pattern(value, 0x7F),)

    one, both = ("rs1",), ("rs1", "rs2")
    return (
        *map(_ours, description.load().instructions),
        _Kind("mul", (Pattern(0x0200_0033, 0xFE00_407F),), both, writes=True),
        _Kind("div", (Pattern(0x0200_4033, 0xFE00_407F),), both, writes=True),
        _Kind("alu", (Pattern(0x33, 0xBE00_007F),), both, writes=True, gives_address=True),
        _Kind("alu-immediate", opcode(0x13), one, writes=True),
        _Kind("load", opcode(0x03), one, writes=True, takes_address=True, gives_address=True),
        _Kind("store", opcode(0x23), both, takes_address=True),
        _Kind("branch", opcode(0x63), both),
        _Kind("jal", opcode(0x6F), writes=True),
        _Kind("jalr", opcode(0x67), one, writes=True, takes_address=True),
        _Kind("lui", (Pattern(0x17, 0x5F),), writes=True),
        _Kind("csr", tuple(Pattern(f << 12 | 0x73, 0x707F) for f in (1, 2, 3)), one, writes=True),
        _Kind(RESERVED, reserved.SPACE),
    )


def patterns() -> str:
    """The table that sim/lockstep/coverage.cc reads."""
    lines = []
    for number, kind in enumerate(_kinds()):
        ports = sum(1 << _SOURCES.index(port) for port in kind.reads) | kind.writes << 3
        ports |= 16 << list(_CORNERS).index(kind.operand) if kind.operand else 0
        lines += [f"{number} {pattern.match} {pattern.mask} {ports}\n" for pattern in kind.patterns]
    return "".join(lines)


def _pairs(kinds: list[_Kind]) -> Iterator[Bin]:
    for first, second in product(kinds, kinds):
        # Something must set up a jalr's target, and it is never an instruction without a result.
        if (first.ours or second.ours) and (second.name != "jalr" or first.gives_address):
            yield Bin("pair", first.name, second.name)


def _dependences(kinds: list[_Kind]) -> Iterator[Bin]:
    for first, second in product(kinds, kinds):
        if not (first.writes and (first.ours or second.ours)):
            continue
        for port, distance in product(second.reads, _DISTANCES):
            if first.gives_address or not (second.takes_address and port == "rs1"):
                yield Bin(f"{port} at distance {distance}", first.name, second.name)


def _operands(kind: _Kind) -> Iterator[Bin]:
    events = {
        "writes x0": kind.writes,
        "reads x0": kind.reads and not kind.takes_address,
        "rd is a source": kind.writes and kind.reads,
        "misaligned access": kind.takes_address,
    }
    return (Bin(event, kind.name) for event, applies in events.items() if applies)


def _meetings(ours: list[_Kind], core: Core) -> Iterator[Bin]:
    """Each instruction as early as it may come after what it waits for, or beside long work."""
    occupied = {name for kind in ours if kind.ours for name in kind.ours.effects.occupies}
    if core.engine_clock != 1:
        occupied.discard("last_write")
    for resource, kind in product(sorted(occupied), ours):
        if resource not in kind.waits:
            if resource in ("keccak", "steps"):
                yield Bin(_BESIDE, resource, kind.name)
        # keccak.sw reads its word a cycle early, so it waits one longer.
        elif not (kind.ours and kind.ours.stores):
            yield Bin(_RIGHT_AFTER, resource, kind.name)


def _window(kinds: list[_Kind]) -> Iterator[Bin]:
    for kind in kinds:
        is_access = kind.takes_address and kind.name != "jalr"
        events = [*_AROUND_THE_WINDOW * bool(kind.ours or is_access)]
        events += ["in the window"] * is_access
        events += ["misaligned in the window"] * (is_access and not kind.ours)
        yield from (Bin(event, kind.name) for event in events)


def goals(core: Core) -> dict[str, list[Bin]]:
    kinds = [kind for kind in _kinds() if not kind.ours or kind.ours.exists_in(core.units)]
    kinds = [kind for kind in kinds if kind.name != RESERVED]
    ours = [kind for kind in kinds if kind.ours]
    absent = [kind.name for kind in _kinds() if kind not in kinds]
    groups = {
        "pairs": list(_pairs(kinds)),
        "dependences at distances 1 to 3": list(_dependences(kinds)),
        "x0, rd as a source, misaligned data": [goal for kind in ours for goal in _operands(kind)],
        "alignment and stalls": [Bin(event, kind.name) for event in _SITUATIONS for kind in ours],
        "flushed, interrupted, halted": [Bin(e, kind.name) for e in _DISTURBANCES for kind in ours],
        "beside or right after other work": list(_meetings(ours, core)),
        "corners of runs and indices": [
            Bin(corner, kind.name)
            for kind in ours
            for corner in _CORNERS.get(kind.operand or "", ())
        ],
        "the window": list(_window(kinds)) if core.has_window else [],
        "traps": [Bin("trapped", name) for name in absent],
    }
    return {name: group for name, group in groups.items() if group}


def counts(entries: Iterable[tuple[str, int, int, int]]) -> Counter[Bin]:
    """From a run's report."""
    names = [kind.name for kind in _kinds()]

    def named(event: str, first: int, second: int) -> Bin:
        if event in (_BESIDE, _RIGHT_AFTER):
            return Bin(event, list(description.load().resources)[-1 - second], names[first])
        has_two = event == "pair" or "distance" in event
        return Bin(event, names[first], names[second] if has_two else "")

    return Counter({named(event, first, second): n for event, first, second, n in entries})


def missed(core: Core, seen: Counter[Bin]) -> list[Bin]:
    return [goal for group in goals(core).values() for goal in group if not seen[goal]]
