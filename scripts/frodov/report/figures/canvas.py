"""What the figures share: style, grid of panels, legend, caption and file formats."""

import io
import textwrap
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from frodov.report import scale
from frodov.report.grouping import View, group
from frodov.report.looks import Look
from frodov.results.sweep_file import Result

Draw = Callable[[Sequence[Result]], Figure | None]
_Shown = TypeVar("_Shown")

# Without a date or a version, the same results give the same bytes.
_METADATA: dict[str, dict[str, None]] = {
    "png": {"Software": None},
    "svg": {"Date": None, "Creator": None},
    "pdf": {"CreationDate": None, "Creator": None, "Producer": None},
}
MOST_ROWS = 6
HOLLOW = "Hollow points are schemes that do not interoperate with standard FrodoKEM."
UNTIMED = "Results without timing are drawn in instructions, which are not cycles."
_STYLE: dict[str, Any] = {
    "font.size": 9,
    "axes.titlesize": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e4e4e4",
    "legend.frameon": False,
    "savefig.dpi": 160,
    "svg.fonttype": "none",
    "svg.hashsalt": "frodov",
    # Names come from a file, and a dollar sign in one is only a dollar sign.
    "text.parse_math": False,
}
_IN_A_COLUMN: dict[str, Any] = {
    "savefig.format": "pdf",
    "font.size": 8,
    "axes.titlesize": 8,
    "pdf.fonttype": 42,  # Publishers refuse Matplotlib's usual Type 3.
}
# Lengths in inches. The column is ACM's, the narrowest in common use.
COLUMN_WIDTH = 3.33
_PANEL_WIDTH, _LEAST_WIDTH, _LINE, _CHARACTER = 4.2, 6.4, 0.19, 0.068
_MOST_LEGEND_ENTRIES = 30
_MARKER_POINTS = 7.5


def _as_pdf(figures: Iterable[Figure | None]) -> bytes:
    buffer = io.BytesIO()
    with PdfPages(buffer, metadata=_METADATA["pdf"]) as document:
        for figure in filter(None, figures):
            figure.savefig(document, format="pdf")
    return buffer.getvalue()


def render(
    draw: Callable[[_Shown], Figure | None],
    shown: _Shown,
    formats: Sequence[str] = ("png", "svg"),
    pages: Iterable[_Shown] = (),
) -> dict[str, bytes]:
    """The figure in each format, or nothing. A PDF has a narrow one for each of `pages` instead."""
    images = {}
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        kinds = [kind for kind in formats if kind != "pdf"]
        if kinds and (figure := draw(shown)):
            for kind in kinds:
                buffer = io.BytesIO()
                figure.savefig(buffer, format=kind, metadata=_METADATA[kind])
                images[kind] = buffer.getvalue()
                # Laying out takes as long as drawing, and once is enough.
                figure.set_layout_engine("none")
        with matplotlib.style.context(_IN_A_COLUMN):
            if "pdf" in formats and (document := _as_pdf(map(draw, pages))):
                images["pdf"] = document
    return images


def is_in_a_column() -> bool:
    return bool(matplotlib.rcParams["savefig.format"] == "pdf")


def clipped(text: str, width: int) -> str:
    """In the middle, since names that are alike tend to differ at an end."""
    tail = width // 2
    return text if len(text) <= width else f"{text[: width - tail - 1]}…{text[-tail:]}"


def left_out(count: int) -> list[str]:
    """A sentence for the caption, if one is needed."""
    return [f"Results not drawn here: {count}; report.html has them all."] if count else []


def untimed(views: Sequence[View]) -> list[str]:
    """A sentence for the caption, if one is needed."""
    if all(view.machine.counts_cycles for view in views):
        return []
    return [UNTIMED]


def rows_of(views: Sequence[View]) -> list[list[View]]:
    """A row for each size and machine.

    A machine with one result for each operation gives way to one with more at that size,
    unless it is one of the main cores. Those also come first if there are too many rows.
    """
    swept = {view.size for view in views if len(view.results) > 1}
    rows = [
        row
        for row in group(views, lambda view: (view.size, view.machine)).values()
        if row[0].size not in swept
        or row[0].machine.is_main
        or any(len(view.results) > 1 for view in row)
    ]
    kept = sorted(range(len(rows)), key=lambda i: not rows[i][0].machine.is_main)[:MOST_ROWS]
    return [rows[i] for i in sorted(kept)]


def grid(
    row_lengths: Sequence[int],
    row_heights: Sequence[float],
    legend: Mapping[str, Artist],
    caption: Sequence[str],
    paper_columns: int = 1,
) -> tuple[Figure, list[Axes]]:
    """A figure and its panels, row by row, above a legend and a caption. A paper has its own."""
    columns, shrink = max(row_lengths), 0.8 if is_in_a_column() else 1
    on_screen = max(_PANEL_WIDTH * columns, _LEAST_WIDTH)
    width = paper_columns * COLUMN_WIDTH if is_in_a_column() else on_screen
    row_heights = [shrink * height for height in row_heights]
    caption = [] if is_in_a_column() else caption
    shown = list(legend)[:_MOST_LEGEND_ENTRIES]
    if len(shown) < len(legend):
        caption = [*caption, f"The legend omits {len(legend) - len(shown)} series."]
    labels = [clipped(label, 52 if is_in_a_column() else 72) for label in shown]
    entry_width = shrink * (0.65 + _CHARACTER * max(map(len, labels), default=0))
    legend_columns = max(1, int(width / entry_width))
    lines = textwrap.wrap(" ".join(caption), int(width / _CHARACTER * 1.1))
    caption_height = 0.15 * len(lines) + 0.1
    footer = caption_height + shrink * _LINE * -(-len(labels) // legend_columns) + 0.15
    height = sum(row_heights) + footer

    figure = Figure((width, height))
    above_footer = (0, footer / height, 1, 1 - footer / height)
    figure.set_layout_engine("constrained", rect=above_footer, w_pad=0.12, h_pad=0.08)
    cells = figure.add_gridspec(len(row_lengths), columns, height_ratios=row_heights)
    panels = [
        figure.add_subplot(cells[row, column])
        for row, length in enumerate(row_lengths)
        for column in range(length)
    ]
    if labels:
        drawn = figure.legend(
            [legend[label] for label in shown],
            labels,
            loc="lower center",
            bbox_to_anchor=(0.5, caption_height / height),
            ncols=legend_columns,
            handlelength=2.8,
            columnspacing=1.2,
            fontsize=8.5 * shrink,
        )
        for line in drawn.get_lines():
            line.set_markersize(min(line.get_markersize(), _MARKER_POINTS))
    figure.text(0.5, 0.08 / height, "\n".join(lines), ha="center", size=8, color="#444444")
    return figure, panels


def set_title(axes: Axes, *lines: str) -> None:
    axes.set_title("\n".join(clipped(line, 48) for line in lines), loc="left")


def set_axis(axes: Axes, which: Literal["x", "y"], span: scale.Scale, label: str) -> None:
    axes.set(**{f"{which}scale": "log" if span.is_log else "linear"})
    axis = axes.xaxis if which == "x" else axes.yaxis
    axis.set_ticks(span.ticks, [scale.short(tick) for tick in span.ticks])
    axis.set_ticks([], minor=True)
    axis.set_label_text(label + " (log scale)" * span.is_log)
    axis.grid(True)
    axes.set(**{f"{which}lim": (span.low, span.high)})


def measured(look: Look) -> dict[str, Any]:
    """Line properties of our own points. As on the page, a hollow one does not interoperate."""
    # Strategies often coincide, so the solid shapes are smaller and lie on top.
    size, layer = (5, 2.1) if look.marker in "sD" else (_MARKER_POINTS, 2)
    filled = {"mec": "white", "mew": 0.4}
    hollow = {"mfc": "none", "mec": look.colour, "mew": 1.1, "zorder": 2.2}
    grown = {"ms": size * (1 + look.growth), "zorder": layer - look.growth}
    shape = {"color": look.colour, "marker": look.marker, **grown}
    return shape | (filled if look.is_standard else hollow)


def quoted(colour: str, marker: str = "x") -> dict[str, Any]:
    """Line properties of others' points, which are crosses."""
    return {"color": colour, "marker": marker, "mew": 1.4, "ls": "none", "ms": 6.5}
