"""What changed between two result folders, and whether that is a regression."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from frodov.design import switches
from frodov.design.config import WAIT_NAMES
from frodov.host.errors import UsageError
from frodov.results import areas, sweep_file
from frodov.results.sweep_file import Result

DEFAULT_METRICS = ("cycles", "instret", "ram_bytes", "code_bytes")
_OF_A_CALL = (
    *DEFAULT_METRICS,
    "stack_bytes",
    "workspace_bytes",
    "static_bytes",
    "io_bytes",
    "engine_bytes",
    "device_bytes",
)
METRICS = (*_OF_A_CALL, *areas.METRICS)
_WHAT = ("scheme", "op", "strategy", "params", *switches.NAMES)
_WHERE = (*areas.CORE_FIELDS, "sim", *WAIT_NAMES)

Point = dict[str, Any]
"""The fields of a result that say what ran, and where. That of an area has only the core's."""
Pair = tuple[Result, Result]


def point_of(result: Result) -> Point:
    return {name: result[name] for name in (*_WHAT, *_WHERE) if name in result}


def words(point: Point) -> list[str]:
    if "op" not in point:
        return [f"core {areas.core_label(point)}"]
    found = [point["scheme"], point["op"], point["strategy"]]
    found += [f"{name}={value}" for name, value in point["params"].items()]
    found += [switches.word(name) for name in switches.NAMES if point[name]]
    found += [f"on {areas.core_label(point)}"]
    found += [f"{name}={point[name]}" for name in WAIT_NAMES if point[name]]
    return found + [f"({point['sim']})"] * (point["sim"] != "verilator")


def label(point: Point) -> str:
    return " ".join(words(point))


def key_of(result: Result) -> str:
    """Of its point and run: the same for any order of parameters and units, and 640 and 640.0."""
    run = {"label": result["label"]} if result["label"] else {}
    text = json.dumps(point_of(result) | {"units": sorted(result["units"])} | run)
    return json.dumps(json.loads(text, parse_int=float), sort_keys=True)


@dataclass(frozen=True)
class Run:
    """One side of a comparison."""

    name: str
    """The label that its results share, or else its folder."""
    folder: Path
    by_point: dict[str, Result]

    @staticmethod
    def load(folder: Path, wanted_label: str | None = None) -> "Run":
        path, found, stored = folder / "results.json", dict[str, Result](), sweep_file.load(folder)
        labels = ", ".join(map(repr, dict.fromkeys(result["label"] for result in stored)))
        for result in (r for r in stored if wanted_label in (None, r["label"])):
            point = point_of(result)
            if result["cycles"] is None and result["sim"] != "spike":
                raise UsageError(f"{path}: {label(point)} has no cycles")
            first = found.setdefault(key_of(result | {"label": ""}), result)
            if first["label"] != result["label"]:
                raise UsageError(
                    f"{path} has the runs {labels:.300}; choose with --old-label and --new-label"
                )
            if any(first[metric] != result[metric] for metric in _OF_A_CALL):
                raise UsageError(f"{path} has {label(point)} twice, with different figures")
        if not stored:
            raise UsageError(f"{path} holds no results")
        if not found:
            raise UsageError(f"{path} has no run {wanted_label!r:.90}, only {labels:.300}")
        name, *others = {result["label"] for result in found.values()}
        return Run(name if name and not others else str(folder), folder, found)

    def pairs_with(self, new: "Run") -> list[Pair]:
        return [(old, new.by_point[k]) for k, old in self.by_point.items() if k in new.by_point]

    def areas_with(self, new: "Run", metrics: Sequence[str]) -> list[Pair]:
        return areas.of_pairs(self.pairs_with(new), self.folder, new.folder, metrics)


def has(pair: Pair, metric: str) -> bool:
    return all(side.get(metric) is not None for side in pair)


def _change(old: Result, new: Result, metric: str, threshold: float) -> dict[str, Any]:
    before, after = Fraction(str(old[metric])), Fraction(str(new[metric]))
    return {
        "point": point_of(new),
        "metric": metric,
        "old": old[metric],
        "new": new[metric],
        "percent": float(100 * (after - before) / before) if before else None,
        # Exactly, so that growth by just the threshold passes.
        "regression": 100 * (after - before) > before * Fraction(str(threshold)),
    }


def _changed_tools(pairs: Sequence[Pair]) -> Iterator[tuple[str, str, str]]:
    for old, new in pairs:
        for name, version in old["tools"].items():
            if new["tools"].get(name, version) != version:
                yield name, version, new["tools"][name]


def between(
    old_run: Run,
    new_run: Run,
    threshold: float,
    metrics: Sequence[str],
    allow_missing: bool,
) -> dict[str, Any]:
    """docs/regressions.md lists the fields. `threshold` is the growth that passes, in percent."""
    if not (math.isfinite(threshold) and threshold >= 0):
        raise UsageError(f"the threshold must be 0 or more percent, not {threshold}")
    for metric in metrics or [""]:
        if metric not in METRICS:
            raise UsageError(f"unknown metric {metric!r}; valid: {', '.join(METRICS)}")
    old, new, pairs = old_run.by_point, new_run.by_point, old_run.pairs_with(new_run)
    if not pairs:
        first, second = (label(point_of(next(iter(side.values())))) for side in (old, new))
        raise UsageError(
            f"{old_run.name} and {new_run.name} have no point in common; "
            f"they start with {first} and {second}"
        )
    for metric in sorted(set(metrics) - {"cycles", *areas.METRICS}):
        if any(result[metric] is None for pair in pairs for result in pair):
            raise UsageError(f"some results do not record {metric}; measure them again")
    with_areas = pairs + old_run.areas_with(new_run, metrics)
    figures = [(*pair, m) for pair in with_areas for m in dict.fromkeys(metrics) if has(pair, m)]
    if not figures:
        raise UsageError("Spike counts no cycles; compare instret, or measure on the RTL")
    changes = [_change(a, b, name, threshold) for a, b, name in figures if a[name] != b[name]]
    missing = [point_of(result) for key, result in old.items() if key not in new]
    has_regression = any(change["regression"] for change in changes)
    return {
        "passed": not has_regression and (allow_missing or not missing),
        "threshold": threshold,
        "compared": len(pairs),
        "without_cycles": sum(before["cycles"] is None for before, _ in pairs),
        "changes": changes,
        "missing": missing,
        "added": [point_of(result) for key, result in new.items() if key not in old],
        "tools": [
            {"name": name, "old": before, "new": after}
            for name, before, after in dict.fromkeys(_changed_tools(with_areas))
        ],
    }
