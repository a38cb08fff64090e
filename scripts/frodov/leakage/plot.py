"""Draws t against time."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from frodov.leakage import tvla
from frodov.report.figures import canvas

_COLOURS = {"step": "#0072b2", "sharing": "#e69f00", "decode": "#999999"}
_LABELS = {
    "step": "C − B′·S",
    "sharing": "sharing S (not protected)",
    "decode": "Decode (not protected)",
}
_LIMIT = {"color": "#d55e00", "lw": 1, "ls": "--"}


def _panel(axes: Axes, found: tvla.Assessment) -> None:
    heights = abs(found.t).min(axis=0).max(axis=1)
    top = max(2 * tvla.THRESHOLD, 1.5 * heights[np.isfinite(heights)].max())
    for name, cycles in found.phases.items():
        axes.plot(np.where(cycles, np.minimum(heights, top), np.nan), color=_COLOURS[name], lw=0.4)
    axes.axhline(tvla.THRESHOLD, 0, 1, **_LIMIT)
    axes.set_yscale("symlog", linthresh=tvla.THRESHOLD)
    ticks = [0, tvla.THRESHOLD, *(10**power for power in range(1, int(np.log10(top)) + 1))]
    axes.set_yticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set(xlim=(0, len(heights)), ylim=(0, top), xlabel="cycle", ylabel="|t|")
    build = "masked" if found.masked else "unmasked"
    canvas.set_title(axes, f"{build}, two sets of {found.traces:,} traces")


def _figure(assessments: Sequence[tvla.Assessment]) -> Figure:
    shown = dict.fromkeys(name for found in assessments for name in found.phases)
    legend = {_LABELS[name]: Line2D([], [], color=_COLOURS[name]) for name in shown}
    caption = [
        f"Simulated power of core pq, {tvla.SCHEME.name}, fixed against random S.",
        "Each cycle shows the largest |t| that both sets reach on one signal.",
        "Above the dashed line, it leaks, and the scale is logarithmic.",
    ]
    count = len(assessments)
    figure, panels = canvas.grid([1] * count, [2.2] * count, legend, caption)
    for axes, found in zip(panels, assessments, strict=True):
        _panel(axes, found)
    return figure


def render(assessments: Sequence[tvla.Assessment], kind: str) -> bytes:
    return canvas.render(lambda _: _figure(assessments), [])[kind]
