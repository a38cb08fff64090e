"""The points that two runs share, as a chart and a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from frodov.report import looks
from frodov.report.figures import canvas
from frodov.report.grouping import NOT_STANDARD_NOTE, is_standard, with_swept_params
from frodov.report.table import Table
from frodov.results import areas, changes
from frodov.results.changes import Pair
from frodov.results.sweep_file import Result

_COLOURS = (looks.GREY, looks.BLUE)
_MOST_PAIRS = 24
_THICKNESS = 0.3
_ROOM_FOR_NUMBERS = 1.7


def _percent(old: float, new: float) -> str:
    if new == old:
        return "0%"
    if not old:
        return "from 0"
    percent = 100 * (new - old) / old
    return f"{percent:+.{'1f' if abs(percent) >= 0.1 else '1g'}}%".replace("-", "−")


def _captions(results: Sequence[Result]) -> tuple[str, list[str]]:
    """The words that all points share, and the rest of each."""
    each = [changes.words(changes.point_of(result)) for result in results]
    shared = [word for word in each[0] if all(word in words for words in each)]
    rests = [" ".join(word for word in words if word not in shared) for words in each]
    return " ".join(shared), rests


@dataclass(frozen=True)
class BeforeAfter:
    pairs: Sequence[Pair]
    area_pairs: Sequence[Pair]
    names: tuple[str, str]

    def has(self, metric: str) -> bool:
        return any(changes.has(pair, metric) for pair in (*self.pairs, *self.area_pairs))

    def _named_areas(self) -> list[tuple[str, Pair]]:
        return [(changes.label(changes.point_of(pair[1])), pair) for pair in self.area_pairs]

    def _notes(self) -> list[str]:
        return [NOT_STANDARD_NOTE] * (not all(is_standard(new) for _, new in self.pairs))

    def table(self, metrics: Sequence[str]) -> Table:
        points, fixed = with_swept_params([new for _, new in self.pairs])
        shared, rests = _captions(points)
        rows = []
        for rest, (old, new) in (*zip(rests, self.pairs, strict=True), *self._named_areas()):
            known = [name for name in metrics if changes.has((old, new), name)]
            for name in known:
                figures = [f"{old[name]:,}", f"{new[name]:,}", _percent(old[name], new[name])]
                rows.append([(rest or shared) * (name == known[0]), name, *figures])
        headers = ("point", "metric", *self.names, "change")
        notes = fixed + self._notes()
        return Table(shared or "Before and after", headers, rows, range(2, 5), notes)

    def draw(self, metrics: Sequence[str]) -> Figure:
        shared, rests = _captions([new for _, new in self.pairs])
        shown = list(zip(rests, self.pairs, strict=True))[:_MOST_PAIRS]
        # Two runs may have one name.
        names = (self.names[0], self.names[1] + " " * (self.names[0] == self.names[1]))
        legend = {name: Patch(color=colour) for name, colour in zip(names, _COLOURS, strict=True)}
        caption = self._notes()
        if len(shown) < len(rests) and set(metrics) - set(areas.METRICS):
            legend[f"the first {len(shown)} of {len(rests)} points"] = Patch(color="none")
        contents = [
            (self._named_areas(), "") if metric in areas.METRICS else (shown, shared)
            for metric in metrics
        ]
        heights = [0.7 + 0.55 * len(named) for named, _ in contents]
        figure, panels = canvas.grid([1] * len(metrics), heights, legend, caption)
        for axes, metric, (named, subtitle) in zip(panels, metrics, contents, strict=True):
            _bars(axes, metric, named)
            canvas.set_title(axes, *filter(None, [metric, subtitle]))
        return figure


def _bars(axes: Axes, metric: str, shown: Sequence[tuple[str, Pair]]) -> None:
    """Each pair has its own scale, since points may lie a hundredfold apart."""
    for row, (caption, pair) in enumerate(shown):
        values = [result[metric] for result in pair]
        if None in values:
            continue
        axes.text(0, row - _THICKNESS - 0.03, canvas.clipped(caption, 56), va="bottom", size=7.5)
        notes = [f"{values[0]:,}", f"{values[1]:,} ({_percent(*values)})"]
        for side, (value, colour, note) in enumerate(zip(values, _COLOURS, notes, strict=True)):
            middle, length = row + (side - 0.5) * _THICKNESS, value / max(1, *values)
            axes.barh(middle, length, _THICKNESS, color=colour, linewidth=0)
            axes.text(length + 0.015, middle, note, va="center_baseline", size=7.5)
    axes.set(xlim=(0, _ROOM_FOR_NUMBERS), ylim=(len(shown) - 0.6, -0.65))
    axes.set_axis_off()
