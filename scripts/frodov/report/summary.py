"""Tables for the terminal."""

from collections.abc import Sequence

from tabulate import tabulate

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
