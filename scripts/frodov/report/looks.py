"""Colours, the same for the figures and the page, and the figures' markers.

The colours are Okabe and Ito's and three of Tol's, which colour-blind readers can tell apart.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from frodov.report.grouping import Series, group

BLUE, SKY, GREEN, YELLOW = "#0072b2", "#56b4e9", "#009e73", "#f0e442"
ORANGE, VERMILION, PURPLE = "#e69f00", "#d55e00", "#cc79a7"
GREY, BLACK = "#b0b0b0", "#222222"
WINE, INDIGO, OLIVE = "#882255", "#332288", "#999933"
IN_TURN = (BLUE, ORANGE, GREEN, VERMILION, PURPLE, SKY, WINE, OLIVE, INDIGO, YELLOW, GREY, BLACK)
"""For things without a colour of their own."""
_OF_RUNS = (INDIGO, ORANGE, GREEN, SKY, WINE, OLIVE, YELLOW, GREY, BLACK)
"""None that a quoted strategy has."""
_MOST_GROWTH = 0.7
MARKERS = ("o", "s", "^", "D", "v", "P", "*", "<", ">", "p", "h", "d")
"""By their names in Matplotlib."""


@dataclass(frozen=True)
class Look:
    colour: str
    marker: str
    is_standard: bool = True
    growth: float = 0
    """The share by which the marker is larger than usual. Larger ones lie beneath."""

    def variant(self, number: int) -> "Look":
        """The same colour; from 1 on, another marker, first those that no strategy has."""
        markers = [self.marker, *(other for other in reversed(MARKERS) if other != self.marker)]
        return replace(self, marker=markers[number % len(markers)])


BY_STRATEGY = {
    "A": Look(GREEN, "^"),
    "B": Look(ORANGE, "s"),
    "C": Look(BLUE, "o"),
    "bos": Look(VERMILION, "D"),
    "buffered": Look(PURPLE, "v"),
    "compact": Look(SKY, "P"),
    "tile": Look(WINE, "*"),
    "wide": Look(INDIGO, "<"),
}


def of_runs(labels: Iterable[str]) -> dict[str, Look]:
    """Runs often have equal points, so they differ in size, and one shows around another."""
    runs = sorted(set(labels))
    step = _MOST_GROWTH / max(1, len(runs) - 1)
    return {
        run: Look(_OF_RUNS[i % len(_OF_RUNS)], MARKERS[0], growth=i * step)
        for i, run in enumerate(runs)
    }


def of_series(all_series: Iterable[Series]) -> dict[Series, Look]:
    """In the order of a legend."""
    ordered = sorted(set(all_series), key=lambda s: (s.strategy, s.family != "SHAKE", s))
    by_strategy = group(ordered, lambda series: series.strategy)
    unknown = [strategy for strategy in by_strategy if strategy not in BY_STRATEGY]
    base = BY_STRATEGY | {
        strategy: Look((BLACK, GREY)[i % 2], MARKERS[i % len(MARKERS)])
        for i, strategy in enumerate(unknown)
    }
    look_of = {
        series: replace(base[strategy].variant(number), is_standard=series.is_standard)
        for strategy, members in by_strategy.items()
        for number, series in enumerate(members)
    }
    if len(runs := of_runs(series.run for series in ordered)) == 1:
        return look_of
    # Colour then tells the runs apart, and the marker all else.
    kinds = list(dict.fromkeys(replace(series, run="") for series in ordered))
    return {
        series: replace(
            runs[series.run].variant(kinds.index(replace(series, run=""))),
            is_standard=series.is_standard,
        )
        for series in look_of
    }
