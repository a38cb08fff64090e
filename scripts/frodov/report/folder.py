"""Writes figures, tables and the page into a folder."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from pathlib import Path

from frodov.host import writing
from frodov.report import area_tables, comparison, curves, generator_tables, latex, summary
from frodov.report.before_after import BeforeAfter
from frodov.report.figures import (
    breakdown,
    by_area,
    by_generator,
    canvas,
    families,
    memory,
    parameter,
)
from frodov.report.grouping import Size, group, views
from frodov.report.page import document
from frodov.results.sweep_file import Result
from frodov.results.synth_file import Record

_Pages = Callable[[Sequence[Result]], Sequence[Sequence[Result]]]
"""Cuts results into the parts that each get a page of a PDF."""
_TABLES = (
    "results",
    "comparison",
    "synthesis",
    "area",
    "dedicated",
    "designs",
    "risks",
    "generators",
)


def _by_view(results: Sequence[Result]) -> list[Sequence[Result]]:
    return [view.results for view in views(results)]


def _by_size_and_op(results: Sequence[Result]) -> list[list[Result]]:
    def size_and_op(result: Result) -> Hashable:
        return Size.of(result), result["op"]

    return list(group((r for view in views(results) for r in view.results), size_and_op).values())


def _figures(records: Sequence[Record]) -> dict[str, tuple[canvas.Draw, _Pages]]:
    return {
        "cycles-vs-t_k": (partial(parameter.draw, "t_k"), _by_view),
        "cycles-vs-t_ed": (partial(parameter.draw, "t_ed"), _by_view),
        "cycles-vs-memory": (memory.draw, _by_view),
        "breakdown": (breakdown.draw, _by_view),
        "instruction-families": (families.draw, curves.over_units),
        "generators": (by_generator.draw, _by_size_and_op),
        "cycles-vs-area": (partial(by_area.draw, records), _by_size_and_op),
    }


def _write(folder: Path, contents: Mapping[str, bytes | None], backup: bool) -> list[Path]:
    outputs = [writing.Output(folder / name, data) for name, data in contents.items()]
    writing.write(outputs, backup=backup)
    return [output.path for output in outputs if output.data is not None]


def write_report(
    folder: Path,
    results: Sequence[Result],
    records: Sequence[Record],
    formats: Sequence[str],
    with_latex: bool,
    backup: bool,
) -> list[Path]:
    """Returns what it wrote. Files of those kinds that the results do not call for go."""
    contents: dict[str, bytes | None] = {}
    for name, (draw, pages) in _figures(records).items():
        images = canvas.render(draw, results, formats, pages(results))
        contents |= {f"{name}.{kind}": images.get(kind) for kind in formats}
    if with_latex:
        tables = {"results": summary.for_a_paper(results), "comparison": comparison.table(results)}
        tables |= area_tables.tables(results, records) | generator_tables.tables(results)
        contents |= dict.fromkeys(f"{name}.tex" for name in _TABLES)
        contents |= {f"{n}.tex": latex.tabular(t).encode() for n, t in tables.items() if t.rows}
    contents["report.html"] = document.render(results, records).encode()
    return _write(folder, contents, backup)


def write_before_after(
    folder: Path,
    compared: BeforeAfter,
    metrics: Sequence[str],
    formats: Sequence[str],
    backup: bool,
) -> list[Path]:
    measured = [m for m in metrics if compared.has(m)]
    images = canvas.render(compared.draw, measured, formats, [[metric] for metric in measured])
    contents = {f"before-after.{kind}": data for kind, data in images.items()}
    contents["before-after.tex"] = latex.tabular(compared.table(measured)).encode()
    return _write(folder, contents, backup)
