"""A core is a set of units."""

from dataclasses import dataclass

from frodov.errors import UsageError
from frodov.isa import description

UNITS = {unit.name: unit for unit in description.load().units}
PRESETS = {"stock": (), "pq": ("keccak", "mac", "sampler", "zkne")}


@dataclass(frozen=True)
class Core:
    units: tuple[str, ...]

    @property
    def name(self) -> str:
        return next((name for name, units in PRESETS.items() if units == self.units), "custom")

    @property
    def label(self) -> str:
        return self.name if self.name in PRESETS else "+".join(self.units)

    @property
    def parameters(self) -> dict[str, int]:
        """Those of cv32e40p_top that differ from the stock core's."""
        return {UNITS[name].parameter: 1 for name in self.units}

    @property
    def mask(self) -> int:
        """As in the extension's CSR."""
        return sum(1 << UNITS[name].bit for name in self.units)


def preset(name: str) -> Core:
    if name not in PRESETS:
        raise UsageError(f"unknown core {name!r}; valid: {', '.join(PRESETS)}")
    return Core(PRESETS[name])


def with_units(*names: str) -> Core:
    for name in names:
        if name not in UNITS:
            raise UsageError(f"unknown unit {name!r}; valid: {', '.join(UNITS)}")
    return Core(tuple(name for name in UNITS if name in names))


STOCK, PQ = preset("stock"), preset("pq")
