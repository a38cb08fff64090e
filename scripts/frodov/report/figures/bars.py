"""Horizontal bars that are split by phase, each under a line of text."""

from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from frodov.report import looks, phases
from frodov.report.figures import canvas
from frodov.report.grouping import experimental_note
from frodov.results.sweep_file import Result

_THICKNESS = 0.46
_ROOM_FOR_A_NUMBER = 0.09


@dataclass(frozen=True)
class Bar:
    result: Result
    label: str
    total: str
    length: float = 1
    """As a fraction of the panel's width."""


@dataclass(frozen=True)
class Panel:
    title: tuple[str, ...]
    bars: Sequence[Bar]


def figure(rows: Sequence[Sequence[Panel]], caption: Sequence[str]) -> Figure:
    """Bars are about equally thick in all panels."""
    slots = [max(len(panel.bars) for panel in row) for row in rows]
    placed = [(panel, count) for row, count in zip(rows, slots, strict=True) for panel in row]
    drawn = [bar.result for panel, _ in placed for bar in panel.bars]
    legend = {phase.label: Patch(color=phase.colour) for phase in phases.present(drawn)}
    caption = [*caption, *experimental_note(drawn)]
    inches_per_slot = 0.44 + 0.6 * len(rows) / sum(slots)  # The second term is for the titles.
    heights = [inches_per_slot * count for count in slots]
    whole, all_axes = canvas.grid([len(row) for row in rows], heights, legend, caption)
    for axes, (panel, count) in zip(all_axes, placed, strict=True):
        _draw(axes, panel.bars, count)
        canvas.set_title(axes, *panel.title)
    return whole


def _draw(axes: Axes, bars: Sequence[Bar], slots: int) -> None:
    room = 44 if canvas.is_in_a_column() else 58  # In characters.
    for row, bar in enumerate(bars):
        above = row - _THICKNESS / 2 - 0.04
        label = canvas.clipped(bar.label, max(20, room + 10 - len(bar.total)))
        axes.text(0, above, label, va="bottom", size=8 if len(label + bar.total) < room else 6.5)
        axes.text(1, above, bar.total, va="bottom", ha="right", size=8, weight="bold")
        shares = phases.shares(bar.result)
        if not shares:
            axes.barh(row, bar.length, _THICKNESS, color=looks.BLACK)
        start = 0.0
        for phase, share in shares.items():
            width = share * bar.length
            axes.barh(row, width, _THICKNESS, start, color=phase.colour, linewidth=0)
            if width >= _ROOM_FOR_A_NUMBER:
                middle, colour = start + width / 2, phase.text_colour
                axes.text(
                    middle, row, f"{share:.0%}", ha="center", va="center_baseline", size=7, c=colour
                )
            start += width
    axes.set(xlim=(0, 1), ylim=(slots - 0.5, -0.7))
    axes.set_axis_off()
