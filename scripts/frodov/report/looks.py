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
MARKERS = ("o", "s", "^", "D", "v", "P", "*", "<", ">", "p", "h", "d")
"""By their names in Matplotlib."""


@dataclass(frozen=True)
class Look:
    colour: str
    marker: str
    is_standard: bool = True

    def variant(self, number: int) -> "Look":
        """The same colour; from 1 on, another marker, first those that no strategy has."""
        markers = [self.marker, *(other for other in reversed(MARKERS) if other != self.marker)]
        return Look(self.colour, markers[number % len(markers)], self.is_standard)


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
    if len(runs := sorted({series.run for series in ordered})) == 1:
        return look_of
    # As on the page, several runs differ in colour.
    return {
        series: replace(look, colour=IN_TURN[runs.index(series.run) % len(IN_TURN)])
        for series, look in look_of.items()
    }
