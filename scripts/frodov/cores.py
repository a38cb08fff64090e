"""A core is a set of units, and the tile engine's lanes if it has one."""

from collections.abc import Sequence
from dataclasses import dataclass

from frodov.errors import UsageError
from frodov.isa import description

UNITS = {unit.name: unit for unit in description.load().units}
_PQ_UNITS = ("keccak", "mac", "sampler", "zkne")
PRESETS = {"stock": (), "pq": _PQ_UNITS, "pq-tile": (*_PQ_UNITS, "tile")}
LANES = (4, 8, 16)
DEFAULT_LANES = 16


def label(name: str, units: Sequence[str], lanes: float | None) -> str:
    """From the three fields that a result has."""
    words = "+".join(units) if name == "custom" and units else name
    return f"{words}, {lanes} lanes" if lanes else words


@dataclass(frozen=True)
class Core:
    """Valid if it comes from `preset` or `with_units`."""

    units: tuple[str, ...]
    lanes: int | None = None

    @property
    def name(self) -> str:
        return next((name for name, units in PRESETS.items() if units == self.units), "custom")

    @property
    def label(self) -> str:
        return label(self.name, self.units, None if self.lanes == DEFAULT_LANES else self.lanes)

    @property
    def parameters(self) -> dict[str, int]:
        """Those of cv32e40p_top that differ from the stock core's."""
        switches = {UNITS[name].parameter: 1 for name in self.units}
        return switches | ({"XFRODO_TILE_LANES": self.lanes} if self.lanes else {})

    @property
    def arguments(self) -> list[str]:
        """The command's flags that choose this core."""
        words = ["--core", self.name] if self.name in PRESETS else ["--units", ",".join(self.units)]
        return words if self.lanes in (None, DEFAULT_LANES) else [*words, f"--lanes={self.lanes}"]

    @property
    def mask(self) -> int:
        """As in the extension's CSR."""
        return sum(1 << UNITS[name].bit for name in self.units)


def preset(name: str, lanes: int | None = None) -> Core:
    if name not in PRESETS:
        raise UsageError(f"unknown core {name!r}; valid: {', '.join(PRESETS)}")
    return with_units(*PRESETS[name], lanes=lanes)


def with_units(*names: str, lanes: int | None = None) -> Core:
    for name in names:
        if name not in UNITS:
            raise UsageError(f"unknown unit {name!r}; valid: {', '.join(UNITS)}")
    wanted = {*names, *(UNITS[name].needs for name in names)}
    if lanes is not None and "tile" not in wanted:
        raise UsageError("only the tile engine has lanes; choose --core pq-tile")
    if lanes not in (None, *LANES):
        raise UsageError(f"{lanes} lanes are out of range; valid: {', '.join(map(str, LANES))}")
    units = tuple(name for name in UNITS if name in wanted)
    return Core(units, (lanes or DEFAULT_LANES) if "tile" in units else None)


def choose(name: str | None, units: Sequence[str] | None, lanes: int | None) -> Core:
    """A preset, or else a set of units. The default is pq."""
    if name is not None and units is not None:
        raise UsageError("give either core or units")
    return preset(name or "pq", lanes) if units is None else with_units(*units, lanes=lanes)


STOCK, PQ, PQ_TILE = preset("stock"), preset("pq"), preset("pq-tile")
