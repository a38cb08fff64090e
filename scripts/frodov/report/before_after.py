"""The points that two runs share, as a chart and a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from frodov.report import looks, scale
from frodov.report.figures import canvas
from frodov.report.grouping import NOT_STANDARD_NOTE, is_standard
from frodov.report.table import Table
from frodov.results import changes
from frodov.results.changes import Pair

_COLOURS = (looks.GREY, looks.BLUE)
_MOST_PAIRS = 24
_THICKNESS = 0.3
_ROOM_FOR_NUMBERS = 1.45


def _percent(old: float, new: float) -> str:
    if not old or new == old:
        return ""
    percent = 100 * (new - old) / old
    return f"{percent:+.{'1f' if abs(percent) >= 0.1 else '1g'}}%".replace("-", "−")


@dataclass(frozen=True)
class BeforeAfter:
    pairs: Sequence[Pair]
    names: tuple[str, str]

    def _captions(self) -> tuple[str, list[str]]:
        """The words that all points share, and the rest of each."""
        each = [changes.words(changes.point_of(new)) for _, new in self.pairs]
        shared = [word for word in each[0] if all(word in words for words in each)]
        rests = [" ".join(word for word in words if word not in shared) for words in each]
        return " ".join(shared), rests

    def _notes(self) -> list[str]:
        return [NOT_STANDARD_NOTE] * (not all(is_standard(new) for _, new in self.pairs))

    def table(self, metrics: Sequence[str]) -> Table:
        shared, rests = self._captions()
        rows = []
        for rest, (old, new) in zip(rests, self.pairs, strict=True):
            known = [name for name in metrics if None not in (old[name], new[name])]
            for name in known:
                figures = [f"{old[name]:,}", f"{new[name]:,}", _percent(old[name], new[name])]
                rows.append([(rest or shared) * (name == known[0]), name, *figures])
        headers = ("point", "metric", *self.names, "change")
        return Table(shared or "Before and after", headers, rows, range(2, 5), self._notes())

    def draw(self, metrics: Sequence[str]) -> Figure:
        shared, rests = self._captions()
        shown = list(zip(rests, self.pairs, strict=True))[:_MOST_PAIRS]
        # Two runs may have one name.
        names = (self.names[0], self.names[1] + " " * (self.names[0] == self.names[1]))
        legend = {name: Patch(color=colour) for name, colour in zip(names, _COLOURS, strict=True)}
        caption = self._notes()
        if len(shown) < len(rests):
            legend[f"the first {len(shown)} of {len(rests)} points"] = Patch(color="none")
        height = 0.7 + 0.55 * len(shown)
        figure, panels = canvas.grid([1] * len(metrics), [height] * len(metrics), legend, caption)
        for axes, metric in zip(panels, metrics, strict=True):
            _bars(axes, metric, shown)
            canvas.set_title(axes, *filter(None, [metric, shared]))
        return figure


def _bars(axes: Axes, metric: str, shown: Sequence[tuple[str, Pair]]) -> None:
    """Each pair has its own scale, since points may lie a hundredfold apart."""
    for row, (caption, pair) in enumerate(shown):
        values = [result[metric] for result in pair]
        if None in values:
            continue
        axes.text(0, row - _THICKNESS - 0.03, canvas.clipped(caption, 56), va="bottom", size=7.5)
        notes = [scale.short(values[0]), f"{scale.short(values[1])} {_percent(*values)}"]
        for side, (value, colour, note) in enumerate(zip(values, _COLOURS, notes, strict=True)):
            middle, length = row + (side - 0.5) * _THICKNESS, value / max(1, *values)
            axes.barh(middle, length, _THICKNESS, color=colour, linewidth=0)
            axes.text(length + 0.015, middle, note, va="center_baseline", size=7.5)
    axes.set(xlim=(0, _ROOM_FOR_NUMBERS), ylim=(len(shown) - 0.6, -0.65))
    axes.set_axis_off()
