"""Cycles against LUTs: a panel for each operation, and a row for each size."""

import dataclasses
import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from frodov.design.switches import Switches
from frodov.kem.schemes import OPS
from frodov.report import area_tables, designs, looks, scale
from frodov.report.figures import canvas
from frodov.report.grouping import (
    Series,
    Size,
    cost,
    experimental_note,
    group,
    is_standard,
    label_text,
)
from frodov.results.sweep_file import Result
from frodov.results.synth_file import Record

_MARKERS = (*looks.MARKERS, "H", "8")
_QUOTED: dict[str, dict[str, Any]] = {
    name: canvas.quoted("#666666", marker) | {"ls": dashes, "lw": 0.8, "ms": 5.5}
    for name, marker, dashes in zip(designs.NAMES, "xx+", ("-", ":", "none"), strict=True)
}
_RIVAL: dict[str, Any] = canvas.quoted(looks.BLACK)


def _scheme(point: area_tables.Point) -> str:
    series = dataclasses.replace(
        Series.of(point.result), switches=Switches(masked=point.result["masked"])
    )
    return f"{series.details or point.result['scheme']} {label_text(point.result)}".strip()


def _core(record: Record) -> str:
    """Without the run, which has a colour, and so without a clock that is only that run's."""
    has_clock = record.fmax_mhz and not record.label
    return f"{record.core_label} ({record.fmax_text})" if has_clock else record.core_label


def _beyond_luts(cores: Iterable[Record]) -> str:
    each = dict.fromkeys(f"{core.brams} and {core.dsps} for {core.title}" for core in cores)
    return f"Block RAMs, which hold the engine's memory, and DSPs come on top: {'; '.join(each)}."


def draw(records: Sequence[Record], results: Sequence[Result]) -> Figure | None:
    points = area_tables.points(results, records)
    if not points:
        return None
    cores = sorted((point.record for point in points), key=lambda record: record.key)
    colours = dict(
        zip(sorted(set(map(_scheme, points))), itertools.cycle(looks.IN_TURN), strict=False)
    )
    markers = dict(zip(dict.fromkeys(map(_core, cores)), itertools.cycle(_MARKERS), strict=False))
    rows = [
        [here for op in OPS if (here := [point for point in same if point.result["op"] == op])]
        for same in group(points, lambda point: Size.of(point.result)).values()
    ][: canvas.MOST_ROWS]
    shown = [point for row in rows for panel in row for point in panel]
    quoted = area_tables.designs_beside(shown)

    legend: dict[str, Artist] = {
        f"quoted, other tools: {design.name}": Line2D([], [], **_QUOTED[design.name])
        for design in quoted
    }
    rivals = area_tables.rivals_beside(shown)
    legend |= {f"quoted, other tools: {r.name}": Line2D([], [], **_RIVAL) for r in rivals}
    for core, marker in markers.items():
        style = canvas.measured(looks.Look(looks.BLACK, marker))
        legend[core] = Line2D([], [], ls="none", **style)
    legend |= {scheme: Patch(color=colour) for scheme, colour in colours.items()}
    caption = [
        area_tables.CHOICE_NOTE,
        "Our LUTs are from Yosys for Xilinx 7, our Fmax is on ECP5.",
        _beyond_luts(cores),
    ]
    caption += ["LightSEC (2025) is dedicated hardware, without a CPU."] * bool(rivals)
    caption += [f"Grey crosses are Howe's; ×k is k multipliers. {designs.NOTE}"] * bool(quoted)
    caption += [canvas.HOLLOW] * (not all(is_standard(point.result) for point in shown))
    caption += experimental_note(point.result for point in shown)
    caption += area_tables.gaps(results, records)
    caption += canvas.left_out(len(points) - len(shown))

    figure, panels = canvas.grid([len(row) for row in rows], [4] * len(rows), legend, caption)
    for axes, here in zip(panels, itertools.chain(*rows), strict=True):
        _panel(axes, here, colours, markers)
    return figure


def _panel(
    axes: Axes,
    here: Sequence[area_tables.Point],
    colours: Mapping[str, str],
    markers: Mapping[str, str],
) -> None:
    runs = looks.of_runs(point.result["label"] for point in here)
    for point in here:
        colour, marker = colours[_scheme(point)], markers[_core(point.record)]
        growth = runs[point.result["label"]].growth
        look = looks.Look(colour, marker, is_standard(point.result), growth)
        axes.plot(point.record.luts, cost(point.result), ls="none", **canvas.measured(look))
    quoted = area_tables.designs_beside(here)
    for name, line in group(quoted, lambda design: design.name).items():
        axes.plot([d.luts for d in line], [d.cycles for d in line], **_QUOTED[name])
        for design in line[1:]:
            spot, text = (design.luts, design.cycles), f"×{design.dsps}"
            axes.annotate(text, spot, (5, 1), textcoords="offset points", size=7, color="#666666")
    luts = [point.record.luts for point in here] + [design.luts for design in quoted]
    cycles = [cost(point.result) for point in here] + [design.cycles for design in quoted]
    for rival in area_tables.rivals_beside(here):
        luts.append(rival.luts)
        cycles.append(rival.cycles or 0)
        axes.plot(luts[-1], cycles[-1], **_RIVAL)
    span = scale.linear([1.05 * max(luts)])
    canvas.set_axis(axes, "x", dataclasses.replace(span, low=0), "LUTs")
    canvas.set_axis(axes, "y", scale.logarithmic(cycles), "cycles")
    canvas.set_title(axes, f"{Size.of(here[0].result).label} {here[0].result['op']}")
