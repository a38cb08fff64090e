"""Tables for the terminal."""

import textwrap
from collections.abc import Sequence

from tabulate import tabulate

from frodov.report import comparison
from frodov.results import Result


def table(results: Sequence[Result]) -> str:
    """One row for each result."""
    rows = [
        [
            result["scheme"],
            result["op"],
            result["strategy"] + " streamed" * result["streamed"],
            " ".join(f"{name}={value}" for name, value in result["params"].items()),
            "+".join(result["units"]) if result["core"] == "custom" else result["core"],
            *(result[name] for name in ("cycles", "instret", "ram_bytes", "code_bytes")),
        ]
        for result in results
    ]
    headers = ["scheme", "op", "strategy", "parameters", "core", "cycles", "instret", "RAM", "code"]
    return tabulate(rows, headers, intfmt=",", missingval="-")


def beside_the_paper(results: Sequence[Result]) -> str:
    """Each point quoted from the paper, with our best answer to it."""
    rows = comparison.rows(results)
    if not rows:
        return textwrap.fill(comparison.NOTHING_TO_COMPARE, 100)
    align = ["right" if i in comparison.NUMERIC_COLUMNS else "left" for i in range(len(rows[0]))]
    headers = [header.replace(" ", "\n") for header in comparison.HEADERS]
    text = tabulate(rows, headers, colalign=align, disable_numparse=True)
    return "\n".join([text, "", *(textwrap.fill(note, 100) for note in comparison.NOTES)])
