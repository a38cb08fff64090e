"""Cycles against one parameter, with everything else held fixed along each line."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from frodov.report import comparison, curves, looks, published, scale
from frodov.report.figures import canvas
from frodov.report.grouping import (
    Series,
    View,
    cost,
    experimental_note,
    group,
    is_standard,
    setting,
    views,
)
from frodov.report.published import Quote
from frodov.results.sweep_file import Result

_MEANING = {
    "t_k": "t_k is the number of rows of B that are computed together.",
    "t_ed": "t_ed is the number of tiles of A that are taken together; "
    "for bos, the further rows of S′ that are held.",
}
_DASHES = ("-", "--", "-.", ":")
_QUOTED = canvas.quoted(looks.BY_STRATEGY[published.BLOCKWISE.strategy].colour)
_MOST_PANELS = 12

Styles = Mapping[str, Mapping[str, Any]]


def draw(name: str, results: Sequence[Result]) -> Figure | None:
    on_curves = [result for curve in curves.over_parameter(name, results) for result in curve]
    shown = views(on_curves)[:_MOST_PANELS]
    if not shown:
        return None
    drawn = [result for view in shown for result in view.results]
    styles = _styles(name, drawn)

    legend: dict[str, Artist] = {}
    caption = [_MEANING[name]]
    if any(_quotes(name, view) for view in shown):
        legend["paper, quoted: strategy C"] = Line2D([], [], **_QUOTED)
        caption += ["Crosses are quoted from Hartmann (2025).", published.MIXED_GAIN]
    legend |= {label: Line2D([], [], **style) for label, style in styles.items()}
    caption += [canvas.HOLLOW] * (not all(map(is_standard, drawn)))
    caption += experimental_note(drawn)
    caption += canvas.untimed(shown) + canvas.left_out(len(on_curves) - len(drawn))

    by_op = group(shown, lambda view: view.op).values()
    rows = [same[i : i + 3] for same in by_op for i in range(0, len(same), 3)]
    if all(len(row) == 1 for row in rows):
        rows = [shown]
    figure, panels = canvas.grid([len(row) for row in rows], [3.5] * len(rows), legend, caption)
    for axes, view in zip(panels, (view for row in rows for view in row), strict=True):
        _panel(axes, name, view, styles)
    return figure


def _styles(name: str, results: Sequence[Result]) -> Styles:
    """By label. The lines of one colour differ in marker and dashes."""
    look_of = looks.of_series(map(Series.of, results))
    has_runs = len({series.run for series in look_of}) > 1
    styles = {}
    for members in group(look_of, lambda series: has_runs or series.strategy).values():
        own = [result for result in results if Series.of(result) in members]
        own.sort(key=lambda r: (Series.of(r), [v for k, v in r["params"].items() if k != name]))
        numbers: dict[str, int] = {}
        for result in own:
            number = numbers.setdefault(setting(result | {"label": ""}, name), len(numbers))
            marker = look_of[members[0]].variant(number).marker
            style = canvas.measured(replace(look_of[Series.of(result)], marker=marker))
            styles[setting(result, name)] = style | {
                "ls": _DASHES[number % len(_DASHES)],
                "lw": 1.3,
            }
    return styles


def _quotes(name: str, view: View) -> list[Quote]:
    return [q for q in comparison.quotes_for(view, published.FIGURE_3) if name in dict(q.params)]


def _panel(axes: Axes, name: str, view: View, styles: Styles) -> None:
    points = [(result["params"][name], cost(result)) for result in view.results]
    for curve in curves.over_parameter(name, view.results):
        values = [result["params"][name] for result in curve]
        axes.plot(values, list(map(cost, curve)), **styles[setting(curve[0], name)])
    for quote in _quotes(name, view):
        points.append((dict(quote.params)[name], quote.cycles or 0))
        axes.plot(*points[-1], **_QUOTED)
    values, costs = [x for x, _ in points], [y for _, y in points]
    span = scale.logarithmic(values) if max(values) > 20 else scale.linear(values)
    canvas.set_axis(axes, "x", span, name)
    canvas.set_axis(axes, "y", scale.logarithmic(costs), view.machine.measure)
    canvas.set_title(axes, view.title)
