"""What an instruction does to the units' state, and what it waits for."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

_FAR = "far"
_JOBS = ("mac", "dot", "clear")


@dataclass(frozen=True)
class Effects:
    uses: frozenset[str]
    """The units whose state it reads or changes, and `far` if it reaches the far slots."""
    fills: frozenset[str]
    """The units that it makes dirty."""
    cleans: frozenset[str]
    job: str | None
    waits: tuple[str, ...]
    occupies: tuple[str, ...]
    counts: bool
    """Whether it adds rs1 to rd. That is the execute stage's work, and no answer of the engine."""

    @property
    def is_command(self) -> bool:
        """Whether the engine runs it, and not the CPU's execute stage."""
        return bool(self.waits)

    @property
    def names(self) -> set[str]:
        """As in uses_keccak, starts_mac or waits_for_feed."""
        kinds: dict[str, Collection[str]] = {
            "uses": self.uses,
            "fills": self.fills,
            "cleans": self.cleans,
            "starts": [self.job] if self.job else [],
            "waits_for": self.waits,
            "occupies": self.occupies,
        }
        names = {f"{kind}_{what}" for kind, each in kinds.items() for what in each}
        return names | {"counts"} if self.counts else names


def effects_of(
    entry: dict[str, Any], parts: Mapping[str, str], resources: Collection[str]
) -> Effects:
    """From an instruction's entry in xfrodo.yaml. `parts` gives each part's unit."""
    read, written, zeroed = (set(entry.get(key, ())) for key in ("reads", "writes", "zeroes"))
    used, job, awaited = read | written | zeroed, entry.get("job"), entry.get("waits", ())
    occupied = entry.get("occupies", ())
    if unknown := {*awaited, *occupied} - {*resources} or {job} - {None, *_JOBS}:
        raise KeyError(*unknown)
    # A clean engine's far slots hold nothing that is still needed.
    kept = {unit for part, unit in parts.items() if part not in (*zeroed, _FAR)}
    return Effects(
        uses=frozenset({parts[part] for part in used} | used & {_FAR}),
        fills=frozenset(parts[part] for part in written),
        cleans=frozenset({*parts.values()} - kept),
        job=job,
        waits=tuple(awaited),
        occupies=tuple(occupied),
        counts=entry.get("counts", False),
    )
