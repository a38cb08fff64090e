"""Draws t against time."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from frodov.design.cores import Core
from frodov.leakage import tvla
from frodov.report.figures import canvas

_COLOURS = {"call": "#0072b2", "step": "#0072b2", "sharing": "#e69f00", "decode": "#999999"}
_LABELS = {
    "call": "the whole run",
    "step": "C − B′·S",
    "sharing": "sharing S (not protected)",
    "decode": "Decode (not protected)",
}
_LIMIT = {"color": "#d55e00", "lw": 1, "ls": "--"}


def _panel(axes: Axes, test: str, found: tvla.Assessment) -> None:
    heights = abs(found.t).min(axis=0).max(axis=1)
    times = np.arange(len(heights)) * found.cycles_in_a_point
    top = max(2 * tvla.THRESHOLD, 1.5 * heights[np.isfinite(heights)].max())
    for name, cycles in found.phases.items():
        axes.plot(
            times, np.where(cycles, np.minimum(heights, top), np.nan), color=_COLOURS[name], lw=0.4
        )
    axes.axhline(tvla.THRESHOLD, 0, 1, **_LIMIT)
    axes.set_yscale("symlog", linthresh=tvla.THRESHOLD)
    ticks = [0, tvla.THRESHOLD, *(10**power for power in range(1, int(np.log10(top)) + 1))]
    axes.set_yticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set(xlim=(0, times[-1]), ylim=(0, top), xlabel="cycle", ylabel="|t|")
    canvas.set_title(axes, f"{test}, two sets of {found.traces:,} traces")


def _figure(assessments: Mapping[str, tvla.Assessment], core: Core) -> Figure:
    shown = dict.fromkeys(name for found in assessments.values() for name in found.phases)
    legend = {_LABELS[name]: Line2D([], [], color=_COLOURS[name]) for name in shown}
    caption = [
        f"Simulated power of core {core.label}, fixed against random secrets.",
        "Each cycle shows the largest |t| that both sets reach on one signal.",
        "Above the dashed line, it leaks, and the scale is logarithmic.",
    ]
    count = len(assessments)
    figure, panels = canvas.grid([1] * count, [2.2] * count, legend, caption)
    for axes, (test, found) in zip(panels, assessments.items(), strict=True):
        _panel(axes, test, found)
    return figure


def render(assessments: Mapping[str, tvla.Assessment], core: Core, kind: str) -> bytes:
    return canvas.render(lambda _: _figure(assessments, core), [])[kind]
