"""Cycles against memory: a panel for each operation, and a row for each size."""

from collections.abc import Mapping, Sequence
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from frodov.report import comparison, looks, pareto, published
from frodov.report.figures import canvas
from frodov.report.grouping import (
    NOT_STANDARD_NOTE,
    Series,
    View,
    cost,
    experimental_note,
    group,
    is_standard,
    memory,
    memory_note,
    views,
)
from frodov.report.published import Quote
from frodov.results.sweep_file import Result

_FRONT: dict[str, Any] = {"color": "#555555", "zorder": 1.8}
# By whether their schemes are standard.
_FRONTS: dict[bool, tuple[str, dict[str, Any]]] = {
    True: ("front of the measured standard schemes", _FRONT | {"linewidth": 1.4}),
    False: (
        "front of the others (hollow: do not interoperate)",
        _FRONT | {"linewidth": 0.9, "linestyle": "--"},
    ),
}


def draw(results: Sequence[Result]) -> Figure | None:
    rows = canvas.rows_of(views(results))
    shown = [view for row in rows for view in row]
    if not shown:
        return None
    drawn = [result for view in shown for result in view.results]
    quotes = [quote for view in shown for quote in comparison.quotes_for(view)]
    look_of = looks.of_series(map(Series.of, drawn))
    kinds = sorted(set(map(is_standard, drawn)), reverse=True)

    legend: dict[str, Artist] = {
        label: Line2D([], [], **style) for label, style in (_FRONTS[kind] for kind in kinds)
    }
    legend |= {_quote_label(quote): Line2D([], [], **_quote_style(quote)) for quote in quotes}
    for series, look in look_of.items():
        legend[series.label] = Line2D([], [], ls="none", **canvas.measured(look))
    caption = memory_note(drawn) + [NOT_STANDARD_NOTE] * (False in kinds)
    if quotes:
        caption += ["What is quoted comes from Hartmann (2025), partly as approximate values."]
        caption += [published.WITHOUT_STATE, published.MIXED_GAIN]
    caption += (
        experimental_note(drawn)
        + canvas.untimed(shown)
        + canvas.left_out(len(results) - len(drawn))
    )

    figure, panels = canvas.grid([len(row) for row in rows], [3.5] * len(rows), legend, caption)
    for axes, view in zip(panels, shown, strict=True):
        _panel(axes, view, look_of)
    return figure


def _quote_label(quote: Quote) -> str:
    return f"paper, quoted: {quote.method.name}" + " (RAM only)" * (quote.cycles is None)


def _quote_style(quote: Quote) -> dict[str, Any]:
    look = looks.BY_STRATEGY[quote.method.strategy]
    if quote.cycles is None:
        return {"color": look.colour, "linestyle": ":", "linewidth": 1.2}
    return canvas.quoted(look.colour)


def _panel(axes: Axes, view: View, look_of: Mapping[Series, looks.Look]) -> None:
    quotes = comparison.quotes_for(view)
    sizes, costs = comparison.scales(view)
    for (kind, _), rivals in group(view.results, lambda r: (is_standard(r), r["label"])).items():
        axes.plot(*zip(*pareto.staircase(rivals, sizes.high), strict=True), **_FRONTS[kind][1])
    for series, members in group(view.results, Series.of).items():
        points = list(map(memory, members)), list(map(cost, members))
        axes.plot(*points, ls="none", **canvas.measured(look_of[series]))
    for quote in quotes:
        if quote.cycles is None:
            axes.axvline(quote.ram_bytes, **_quote_style(quote))
        else:
            axes.plot(quote.ram_bytes, quote.cycles, **_quote_style(quote))
    canvas.set_axis(axes, "x", sizes, "memory in bytes")
    canvas.set_axis(axes, "y", costs, view.machine.measure)
    canvas.set_title(axes, view.title)
