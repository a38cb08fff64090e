"""Fills the templates in docs/source with stored figures."""

import re
from collections.abc import Iterable

import jinja2

from frodov.design import cores
from frodov.generate.figures.lookup import Lookup
from frodov.host import paths
from frodov.kem.schemes import OPS, SIZES
from frodov.report import dedicated, published
from frodov.results.sweep_file import Result

SOURCE = paths.ROOT / "docs" / "source"
_README_TABLE = re.compile(r"(?<=<!-- generated: begin -->\n).*(?=<!-- generated: end -->)", re.S)


def cycles(number: float) -> str:
    if number < 999_500:
        return f"{number / 1e3:.0f}k" if number else "0"
    return f"{number / 1e6:.{2 if number < 19_995_000 else 1}f}M"


def _cells(results: Iterable[Result], size: str = "ram_bytes") -> str:
    return " | ".join(f"{cycles(result['cycles'])} | {result[size]:,}" for result in results)


def _phases(result: Result, *columns: str) -> str:
    """Each column names a phase, or several with a + between them."""
    spent = result["cycles_by_phase"]
    return " | ".join(cycles(sum(spent[p] for p in column.split("+"))) for column in columns)


def _rivals(name: str, n: int) -> list[dedicated.Rival]:
    return [r for r in dedicated.RIVALS if r.name.startswith(name) and f"-{n}-" in r.scheme]


def _render(name: str, lookup: Lookup) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(SOURCE),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "cycles": cycles,
        "cells": _cells,
        "phases": _phases,
        "whole": "{:,.0f}".format,
        "percent": "{:.0%}".format,
        "digits": lambda number, digits: f"{number:,.{digits}f}",
    }
    names = {name: getattr(lookup, name) for name in ("one", "three", "record", "boards", "hashes")}
    names |= {"OPS": OPS, "SIZES": SIZES, "cores": cores}
    quoted = {"rivals": _rivals, "published": published}
    return environment.get_template(f"{name}.j2").render(**names, **quoted)


def wanted(lookup: Lookup) -> dict[str, str]:
    """By their paths from the root."""
    readme = (paths.ROOT / "README.md").read_text(encoding="utf-8")
    return {
        "docs/results.md": _render("results.md", lookup),
        "README.md": _README_TABLE.sub(lambda _: _render("readme-table.md", lookup), readme),
    }
