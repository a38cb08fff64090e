"""The phases that a result's cycles are split into."""

from dataclasses import dataclass

from frodov.report import looks
from frodov.results import Result


@dataclass(frozen=True)
class Phase:
    name: str
    label: str
    colour: str
    text_colour: str = "black"


OTHER = Phase("other", "other", looks.GREY)
PHASES = (
    Phase("matrix", "generating A", looks.SKY),
    Phase("noise", "noise", looks.ORANGE),
    Phase("multiply", "multiplying", looks.BLUE, "white"),
    Phase("pack", "packing", looks.YELLOW),
    Phase("hash", "hashing", looks.VERMILION),
    OTHER,
)


def shares(result: Result) -> dict[Phase, float]:
    """Fractions that add up to 1; empty without a breakdown. Unknown phases count as other."""
    counted = result["cycles_by_phase"] or {}
    total = sum(counted.values())
    if result["cycles"] is None or not total:
        return {}
    by_name = {phase.name: phase for phase in PHASES}
    fractions = dict.fromkeys(PHASES, 0.0)
    for name, cycles in counted.items():
        fractions[by_name.get(name, OTHER)] += cycles / total
    return fractions
