"""Finds the results that differ in one respect only."""

from collections.abc import Hashable, Iterable

from frodov.report.grouping import Machine, Series, group
from frodov.results.sweep_file import Result


def _firmware(result: Result, without: str | None = None) -> Hashable:
    params = frozenset(item for item in result["params"].items() if item[0] != without)
    return result["scheme"], result["op"], Series.of(result), params


def over_parameter(name: str, results: Iterable[Result]) -> list[list[Result]]:
    """Each set that differs in that parameter and in nothing else, in the order of its values."""
    having = sorted((r for r in results if name in r["params"]), key=lambda r: r["params"][name])
    groups = group(having, lambda r: (_firmware(r, name), Machine.of(r))).values()
    return [curve for curve in groups if curve[0]["params"][name] != curve[-1]["params"][name]]


def over_units(results: Iterable[Result]) -> list[list[Result]]:
    """Each set that differs in the core and in nothing else, the fewest units and lanes first."""
    ordered = sorted(results, key=lambda r: (len(r["units"]), r["units"], Machine.of(r).sizes))
    groups = group(ordered, lambda r: (_firmware(r), Machine.of(r).timing))
    distinct = ({(*r["units"], Machine.of(r).sizes): r for r in same} for same in groups.values())
    return [list(by_units.values()) for by_units in distinct if len(by_units) > 1]
