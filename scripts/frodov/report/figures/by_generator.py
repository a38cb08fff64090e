"""The ways to generate A: a column for each operation, and rows of cycles, RAM and ROM."""

from collections.abc import Mapping, Sequence

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from frodov.kem.schemes import OPS
from frodov.report import generator_tables, looks, scale
from frodov.report.figures import canvas
from frodov.report.generator_tables import Entry
from frodov.report.grouping import EXPERIMENTAL_NOTE, Machine, Size, cost, group
from frodov.results.sweep_file import Result

_CORE_COLOURS = (looks.ORANGE, looks.WINE, looks.OLIVE, looks.PURPLE)
_MEMORIES = {"ram_bytes": "RAM", "code_bytes": "ROM"}
_THICKNESS = 0.76
_ROOM_FOR_NUMBERS = 1.2


def draw(results: Sequence[Result]) -> Figure | None:
    found = generator_tables.comparisons(results)
    if not found:
        return None
    by_core = dict(list(group(found[0], lambda entry: entry.core).items())[: len(_CORE_COLOURS)])
    shown = [entry for entries in by_core.values() for entry in entries]
    ops = [op for op in OPS if any(entry.result["op"] == op for entry in shown)]
    colours = dict(zip(by_core, _CORE_COLOURS, strict=False))
    machine = Machine.of(shown[0].result)

    parts = generator_tables.parts_in(shown)
    legend: dict[str, Artist] = {part.label: Patch(color=part.colour) for part in parts}
    legend |= {f"bytes on {core}": Patch(color=colour) for core, colour in colours.items()}
    what = ", ".join([Size.of(shown[0].result).label, *machine.conditions])
    caption = [f"{what}.", generator_tables.NOTE, "Each row has its own scale.", EXPERIMENTAL_NOTE]
    caption += [canvas.UNTIMED] * (not machine.counts_cycles)
    caption += canvas.left_out(sum(map(len, found)) - len(shown))
    heights = [0.7 + 0.25 * len(_labels(entries)) for entries in by_core.values()]
    heights += [0.7 + (0.1 + 0.13 * len(by_core)) * len(_labels(shown))] * len(_MEMORIES)
    # Its labels alone would fill one column of a paper.
    figure, panels = canvas.grid([len(ops)] * len(heights), heights, legend, caption, 2)

    remaining = iter(panels)
    for core, entries in by_core.items():
        for op in ops:
            axes = next(remaining)
            _frame(axes, _labels(entries), [cost(e.result) for e in entries], op == ops[0])
            _draw_cycles(axes, op, entries)
            canvas.set_title(axes, f"{op}: {machine.measure} on {core}")
    for field, name in _MEMORIES.items():
        for op in ops:
            axes = next(remaining)
            _frame(axes, _labels(shown), [e.result[field] for e in shown], op == ops[0])
            _draw_bytes(axes, op, shown, field, colours)
            canvas.set_title(axes, f"{op}: {name} in bytes")
    return figure


def _labels(entries: Sequence[Entry]) -> list[str]:
    return [label for _, label in sorted({entry.rank for entry in entries})]


def _frame(axes: Axes, labels: Sequence[str], values: Sequence[float], is_first: bool) -> None:
    span = scale.linear([_ROOM_FOR_NUMBERS * max(values)])
    canvas.set_axis(axes, "x", span, "")
    axes.set_yticks(range(len(labels)), [canvas.clipped(label, 44) for label in labels])
    axes.tick_params(axis="y", length=0, labelleft=is_first)
    axes.tick_params(labelsize=8)
    axes.set(xlim=(0, span.high), ylim=(len(labels) - 0.4, -0.6))


def _number(axes: Axes, value: float, row: float) -> None:
    text = scale.short(value)
    axes.annotate(text, (value, row), (3, 0), textcoords="offset points", va="center", size=7.5)


def _draw_cycles(axes: Axes, op: str, entries: Sequence[Entry]) -> None:
    labels = _labels(entries)
    for entry in entries:
        if entry.result["op"] == op:
            row, start = labels.index(entry.label), 0.0
            pieces = {part.colour: cycles for part, cycles in entry.split.items()}
            for colour, cycles in (pieces or {looks.BLACK: cost(entry.result)}).items():
                axes.barh(row, cycles, _THICKNESS, start, color=colour, linewidth=0)
                start += cycles
            _number(axes, cost(entry.result), row)


def _draw_bytes(
    axes: Axes, op: str, entries: Sequence[Entry], field: str, colours: Mapping[str, str]
) -> None:
    labels, thickness = _labels(entries), _THICKNESS / len(colours)
    for entry in entries:
        if entry.result["op"] == op:
            offset = (list(colours).index(entry.core) + 0.5) * thickness - _THICKNESS / 2
            row = labels.index(entry.label) + offset
            axes.barh(row, entry.result[field], thickness, color=colours[entry.core], linewidth=0)
            _number(axes, entry.result[field], row)
