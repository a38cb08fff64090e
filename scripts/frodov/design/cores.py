"""A core is a set of units, and the sizes of those that have any."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from frodov.host.errors import UsageError
from frodov.isa import description

UNITS = {unit.name: unit for unit in description.load().units}
_PQ_UNITS = ("keccak", "mac", "sampler", "zkne")
PRESETS = {
    "stock": (),
    "pq": _PQ_UNITS,
    "pq-tile": (*_PQ_UNITS, "tile"),
    "pq-wide": (*_PQ_UNITS, "tile", "aes"),
    "pq-vault": (*_PQ_UNITS, "vault"),
}
ALL_BUT_THE_VAULT = tuple(name for name in UNITS if name != "vault")
"""The most units that one core can have."""
LANES = (4, 8, 16, 32, 64)
ROUNDS = (1, 2)
ENGINE_CLOCKS = (1, 2)
TILE_MEMORIES = description.load().geometry.tile_memories


def memory_for(n: int) -> int:
    """The engine's memory that holds all of B′ and C, for one pass of A."""
    geometry = description.load().geometry
    return (n + geometry.tile_columns) // 2 * geometry.tile_slot_bytes


@dataclass(frozen=True)
class Size:
    """A number that the RTL takes for a unit."""

    name: str
    unit: str
    parameter: str
    values: Sequence[int]
    noun: str
    small: int
    """The RTL's default, and all that release 0.1.0 had besides other lanes."""
    wide: int
    """The default in a core with the AES unit, as pq-wide is, or with the vault."""

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    def default(self, units: Sequence[str], lanes: float | None = None) -> int | None:
        if self.unit not in units:
            return None
        if self.name == "rounds" and "vault" in units and lanes in (16, 32):
            return self.small  # One round makes A faster than these lanes take it.
        return self.wide if "aes" in units or "vault" in units else self.small

    def text(self, value: float) -> str:
        if self.noun == "clock":
            return f"engine at {value}× clock"
        return f"{value} {self.noun.removesuffix('s') if value == 1 else self.noun}"

    @property
    def valid(self) -> str:
        if isinstance(values := self.values, range):
            return f"{values[0]}..{values[-1]} in steps of {values.step}"
        return ", ".join(map(str, values))


SIZES = (
    Size("lanes", "tile", "XFRODO_TILE_LANES", LANES, "lanes", 16, 32),
    Size("rounds", "keccak", "XFRODO_KECCAK_ROUNDS", ROUNDS, "rounds", 1, 1),
    Size(
        "tile_memory",
        "tile",
        "XFRODO_TILE_MEMORY",
        TILE_MEMORIES,
        "bytes",
        TILE_MEMORIES[0],
        memory_for(1344),
    ),
    Size("engine_clock", "keccak", "XFRODO_ENGINE_CLOCK", ENGINE_CLOCKS, "clock", 1, 2),
)
SIZE_NAMES = tuple(size.name for size in SIZES)
VAULT_SIZES = (
    Size("lanes", "vault", "XFRODO_VAULT_LANES", (16, 32, 64), "lanes", 64, 64),
    replace(SIZES[1], wide=2),
    SIZES[2],
    replace(SIZES[3], values=(1,), wide=1),
)
_WITHOUT_UNIT = {
    "lanes": "only the tile engine and the vault have lanes; choose --core pq-tile",
    "rounds": "only the Keccak unit has rounds; choose --core pq",
    "tile_memory": "only the tile engine has a memory; choose --core pq-tile",
    "engine_clock": "only the Keccak unit and the tile engine have a clock; choose --core pq",
}


def sizes_for(units: Sequence[str]) -> Sequence[Size]:
    return VAULT_SIZES if "vault" in units else SIZES


def label(name: str, units: Sequence[str], *sizes: float | None) -> str:
    """From the fields that a result has. Lanes are always named, other sizes if unusual."""
    words = ["+".join(units) if name == "custom" and units else name]
    for size, value in zip(sizes_for(units), sizes, strict=True):
        if value and (size.name == "lanes" or value != size.default(units, sizes[0])):
            words.append(size.text(value))
    return ", ".join(words)


def with_later_sizes(stored: Mapping[str, Any]) -> dict[str, Any]:
    """A stored result or record, with the sizes that earlier releases fixed and did not write."""
    units = stored["units"] if isinstance(stored.get("units"), list) else []
    fixed = {size.name: size.small if size.unit in units else None for size in SIZES[1:]}
    return {**stored, **{name: value for name, value in fixed.items() if name not in stored}}


@dataclass(frozen=True)
class Core:
    """Valid if it comes from `preset` or `with_units`."""

    units: tuple[str, ...]
    lanes: int | None = None
    rounds: int | None = None
    tile_memory: int | None = None
    engine_clock: int | None = None

    @property
    def name(self) -> str:
        return next((name for name, units in PRESETS.items() if units == self.units), "custom")

    @property
    def sizes(self) -> dict[str, int | None]:
        return {name: getattr(self, name) for name in SIZE_NAMES}

    @property
    def _unusual(self) -> dict[Size, int | None]:
        """Each size's value, or None where it is the default."""
        values = zip(sizes_for(self.units), self.sizes.values(), strict=True)
        return {
            size: None if n == size.default(self.units, self.lanes) else n for size, n in values
        }

    @property
    def label(self) -> str:
        return label(self.name, self.units, *self._unusual.values())

    @property
    def parameters(self) -> dict[str, int]:
        """Those of cv32e40p_top that choose this core."""
        chosen = {UNITS[name].parameter: 1 for name in self.units}
        for size in sizes_for(self.units):
            value = self.sizes[size.name]
            if value and (size.name == "lanes" or value != size.small):
                chosen[size.parameter] = value
        return chosen

    @property
    def arguments(self) -> list[str]:
        """The command's flags that choose this core."""
        words = ["--core", self.name] if self.name in PRESETS else ["--units", ",".join(self.units)]
        return words + [f"{size.flag}={value}" for size, value in self._unusual.items() if value]

    @property
    def mask(self) -> int:
        """As in the extension's CSR."""
        return sum(1 << UNITS[name].bit for name in self.units)

    @property
    def has_window(self) -> bool:
        """Whether programs can use the engine's memory as RAM."""
        return (self.tile_memory or 0) > TILE_MEMORIES[0]


def preset(name: str, lanes: int | None = None, **sizes: int | None) -> Core:
    if name not in PRESETS:
        raise UsageError(f"unknown core {name!r}; valid: {', '.join(PRESETS)}")
    return with_units(*PRESETS[name], lanes=lanes, **sizes)


def _with_needs(name: str | None) -> list[str]:
    return [] if name is None else [name, *_with_needs(UNITS[name].needs)]


def with_units(*names: str, **sizes: int | None) -> Core:
    """`sizes` are those of SIZES, by name."""
    for name in names:
        if name not in UNITS:
            raise UsageError(f"unknown unit {name!r}; valid: {', '.join(UNITS)}")
    wanted = {each for name in names for each in _with_needs(name)}
    units = tuple(name for name in UNITS if name in wanted)
    if {"vault", "tile"} <= wanted:
        raise UsageError("the vault has lanes of its own, and cannot go with the tile engine")
    for size in sizes_for(units):
        value = sizes.get(size.name)
        if value is None:
            sizes[size.name] = size.default(units, sizes.get("lanes"))
        elif size.unit not in units:
            raise UsageError(_WITHOUT_UNIT[size.name])
        elif value not in size.values:
            raise UsageError(f"{size.flag} {value} is out of range; valid: {size.valid}")
    return Core(units, **sizes)


def choose(name: str | None, units: Sequence[str] | None, **sizes: int | None) -> Core:
    """A preset, or else a set of units. The default is pq."""
    if name is not None and units is not None:
        raise UsageError("give either core or units")
    return preset(name or "pq", **sizes) if units is None else with_units(*units, **sizes)


STOCK, PQ, PQ_TILE, PQ_WIDE, PQ_VAULT = map(preset, PRESETS)
ONE_CLOCK_WIDE = preset("pq-wide", 64, rounds=2, engine_clock=1)
"""The other way to the speed of pq-wide: twice the engine, on the CPU's clock."""
ENGINES = (preset("pq-tile", 4), preset("pq-tile", 8), PQ_TILE, PQ_WIDE, ONE_CLOCK_WIDE)
"""The sizes that the manual has figures for."""
VAULTS = (PQ_VAULT, preset("pq-vault", 16))
