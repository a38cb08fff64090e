"""Tables for the terminal."""

import textwrap
from collections.abc import Sequence

from tabulate import tabulate

from frodov.report import comparison
from frodov.report.grouping import (
    Machine,
    cost,
    experimental_note,
    memory,
    memory_note,
    params_text,
    scheme_text,
    strategy_text,
    with_swept_params,
)
from frodov.report.table import Table
from frodov.results.sweep_file import Result

_WIDTH, _PROSE_WIDTH = 100, 22


def table(results: Sequence[Result]) -> str:
    """One row for each result."""
    rows = [
        [
            scheme_text(result),
            result["op"],
            strategy_text(result),
            params_text(result),
            Machine.of(result).core_label,
            *(result[name] for name in ("cycles", "instret", "ram_bytes", "code_bytes")),
        ]
        for result in results
    ]
    headers = ["scheme", "op", "strategy", "parameters", "core", "cycles", "instret", "RAM", "code"]
    return tabulate(rows, headers, intfmt=",", missingval="-")


def for_a_paper(results: Sequence[Result]) -> Table:
    """Narrow: words and parameters that tell no rows apart go to the notes."""
    results, fixed = with_swept_params(results)
    words = {
        "label": [result["label"] for result in results],
        "scheme": list(map(scheme_text, results)),
        "op": [result["op"] for result in results],
        "setting": [f"{strategy_text(r)} {params_text(r)}".strip() for r in results],
        "core": [Machine.of(result).label for result in results],
    }
    varied = {name: cells for name, cells in words.items() if len(set(cells)) > 1}
    notes = [f"{name}: {cells[0]}" for name, cells in words.items() if name not in varied]
    numbers = {
        "cycles": ["-" if r["cycles"] is None else f"{cost(r):,.0f}" for r in results],
        "memory": [f"{memory(result):,}" for result in results],
    }
    if "-" in numbers["cycles"]:
        numbers["instructions"] = [f"{result['instret']:,}" for result in results]
    columns = varied | numbers
    notes += fixed + memory_note(results) + experimental_note(results)
    rows = list(zip(*columns.values(), strict=True))
    return Table("Results", list(columns), rows, range(len(varied), len(columns)), notes)


def beside_the_paper(results: Sequence[Result]) -> str:
    """Each point quoted from the paper, with our best answer to it."""
    compared = comparison.table(results)
    return text(compared) if compared.rows else textwrap.fill(comparison.NOTHING_TO_COMPARE, _WIDTH)


def text(shown: Table) -> str:
    columns = range(len(shown.headers))
    body = tabulate(
        shown.rows,
        [header.replace(" ", "\n") for header in shown.headers],
        tablefmt="grid" if shown.is_prose else "simple",
        colalign=["right" if i in shown.numeric else "left" for i in columns],
        maxcolwidths=_PROSE_WIDTH if shown.is_prose else None,
        disable_numparse=True,
    )
    return "\n".join(
        [shown.title, body, "", *(textwrap.fill(note, _WIDTH) for note in shown.notes)]
    )
