"""Fills the page's template. Jinja escapes every value, so names from a file stay text."""

from collections import Counter
from collections.abc import Sequence

import jinja2

from frodov.report import area_tables, comparison, generator_tables, grouping, phases, published
from frodov.report.page import chart_data, library, points
from frodov.results.sweep_file import Result
from frodov.results.synth_file import Record

_COUNTS = {
    "ram_bytes": "RAM",
    "stack_bytes": "stack",
    "workspace_bytes": "workspace",
    "engine_bytes": "engine",
    "device_bytes": "device",
    "code_bytes": "code",
    "instret": "instructions",
    "permutations": "permutations",
    "a_passes": "passes of A",
    "s_passes": "passes of S",
}


def _provenance(results: Sequence[Result]) -> list[tuple[str, str, int]]:
    """Each tool's version, set of flags and source hash, and how many results have it."""
    counts: Counter[tuple[str, str]] = Counter()
    for result in results:
        counts.update(result["tools"].items())
        if isinstance(flags := result.get("compiler_flags"), str) and flags.isprintable():
            counts["compiler flags", flags] += 1
        counts["source hash", result["source_hash"] or "not recorded"] += 1
    return [(*what, count) for what, count in sorted(counts.items())]


def _phases_text(result: Result) -> str:
    shares = phases.shares(result).items()
    return ", ".join(f"{phase.label} {share:.1%}" for phase, share in shares if share)


def render(results: Sequence[Result], records: Sequence[Record] = ()) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("frodov.report.page", "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "number": lambda number: "-" if number is None else f"{number:,}",
        "params": grouping.params_text,
        "scheme": grouping.scheme_text,
        "strategy": grouping.strategy_text,
        "core": lambda result: grouping.Machine.of(result).label,
        "memory": grouping.memory,
        "phases": _phases_text,
    }
    environment.tests["standard"] = grouping.is_standard
    named = points.of(results, records)
    return environment.get_template("report.html").render(
        points=named,
        data=chart_data.of(named, records),
        library=library.load(),
        counts=_COUNTS,
        not_standard_note=grouping.NOT_STANDARD_NOTE,
        nothing_to_compare=comparison.NOTHING_TO_COMPARE,
        compared=comparison.table(results),
        area_tables=area_tables.tables(results, records),
        area_gaps=area_tables.gaps(results, records),
        area_note=area_tables.CHOICE_NOTE,
        generator_tables=generator_tables.tables(results),
        has_labels=any(result["label"] for result in results),
        has_time=any(record.fmax_mhz for record in records),
        time_note=area_tables.TIME_NOTE,
        published=published,
        provenance=_provenance(results),
    )
