"""Draws where in the call each outcome lies."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from frodov.faults.campaign import Campaign, Outcome
from frodov.report.figures import canvas

_BINS = np.linspace(0, 100, 101)
_COLOURS = {
    Outcome.UNSAFE: "#d55e00",
    Outcome.WRONG: "#f3d9a4",
    Outcome.HANG: "#555555",
    Outcome.CRASH: "#999999",
    Outcome.ERROR: "#0072b2",
    Outcome.RIGHT: "#dddddd",
}


def _figure(found: Campaign, model: str) -> Figure:
    places = {
        outcome: [100 * found.share_of_call(run) for run in found.runs if run.outcome is outcome]
        for outcome in _COLOURS
    }
    legend: dict[str, Patch | Line2D] = {
        f"{outcome}: {len(places[outcome]):,}": Patch(color=colour)
        for outcome, colour in _COLOURS.items()
    }
    caption = [f"{found.subject.config.label}.", "A triangle marks each unsafe outcome."]
    figure, (axes,) = canvas.grid([1], [2.6], legend, caption)
    heights = np.array([np.histogram(each, _BINS)[0] for each in places.values()])
    for row, below, colour in zip(
        heights, heights.cumsum(0) - heights, _COLOURS.values(), strict=True
    ):
        axes.bar(_BINS[:-1], row, 1, below, align="edge", color=colour)
    top = 1.05 * heights.sum(0).max()
    unsafe = places[Outcome.UNSAFE]
    axes.plot(unsafe, [top] * len(unsafe), "v", ms=4, color=_COLOURS[Outcome.UNSAFE])
    axes.set(xlim=(0, 100), xlabel="% of the call's instructions", ylabel="runs")
    canvas.set_title(axes, f"{len(found.runs):,} runs with one {model} each")
    return figure


def render(found: Campaign, model: str, kind: str) -> bytes:
    return canvas.render(lambda _: _figure(found, model), [])[kind]
