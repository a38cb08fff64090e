"""Joins results to the area and Fmax of their cores."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from frodov.kem.schemes import OPS
from frodov.report import dedicated, designs, scale, synthesis
from frodov.report.designs import Design
from frodov.report.grouping import (
    Machine,
    Size,
    cost,
    experimental_note,
    group,
    label_text,
    params_text,
    scheme_text,
    strategy_text,
)
from frodov.report.table import Table
from frodov.results.sweep_file import Result
from frodov.results.synth_file import Record, record_of

CHOICE_NOTE = "The fastest measured setting of each scheme on each core, without wait states."
TIME_NOTE = "Time is cycles over Fmax on ECP5, with the stage after which Fmax was taken."


@dataclass(frozen=True)
class Point:
    result: Result
    record: Record


def milliseconds(result: Result, record: Record | None) -> float | None:
    if record is None or record.fmax_mhz is None or result["cycles"] is None:
        return None
    return cost(result) / record.fmax_mhz / 1e3


def points(results: Iterable[Result], records: Sequence[Record]) -> list[Point]:
    """As CHOICE_NOTE says. A masked result has no rival but another masked one, and a
    labelled one none but in its own run."""
    timed = (result for result in results if Machine.of(result).is_plain_rtl)
    rivals = group(timed, lambda r: (r["scheme"], r["masked"], r["label"], r["op"], Machine.of(r)))
    found = [
        Point(min(same, key=cost), record)
        for same in rivals.values()
        if (record := record_of(same[0], records))
    ]
    return sorted(found, key=_order)


def gaps(results: Sequence[Result], records: Sequence[Record]) -> list[str]:
    """Notes on what a forgotten or mistyped label leaves unpaired."""
    timed = [result for result in results if Machine.of(result).is_plain_rtl]
    synthesised = {record.core_label for record in records}
    without_area = dict.fromkeys(
        f"{Machine.of(result).label} {label_text(result)}".strip()
        for result in timed
        if Machine.of(result).label in synthesised and not record_of(result, records)
    )
    runs = {result["label"] for result in results}
    without_run = [record.title for record in records if record.label not in ("", *runs)]
    notes = {
        "Left out, since synth has not run with that label": without_area,
        "Unused, since no result has that label": without_run,
    }
    return [f"{what}: {'; '.join(which)}." for what, which in notes.items() if which]


def _order(point: Point) -> tuple[Size, str, int, bool, int]:
    result = point.result
    what = Size.of(result), result["scheme"], OPS.index(result["op"]), result["masked"]
    return *what, point.record.luts


def designs_beside(shown: Iterable[Point]) -> list[Design]:
    wanted = {(Size.of(point.result).n, point.result["op"]) for point in shown}
    return [design for design in designs.DESIGNS if (design.n, design.op) in wanted]


def rivals_beside(shown: Iterable[Point]) -> list[dedicated.Rival]:
    """The dedicated designs that state their cycles for one of them."""
    wanted = {(point.result["scheme"], point.result["op"]) for point in shown}
    return [r for r in dedicated.RIVALS if r.cycles and (r.scheme, r.op) in wanted]


def _cells(point: Point) -> list[str]:
    result, record = point.result, point.record
    time = milliseconds(result, record)
    return [
        scheme_text(result),
        result["op"],
        " ".join(filter(None, [strategy_text(result), params_text(result), label_text(result)])),
        record.core_label,
        f"{record.luts:,}",
        f"{result['cycles']:,}",
        "-" if time is None else f"{time:,.1f}",
        record.fmax_text,
    ]


def _quoted_cells(design: Design) -> list[str]:
    counts = (f"{count:,}" for count in (design.luts, design.dsps, design.brams, design.mhz))
    speed = scale.short(design.cycles), f"{1e3 / design.ops_per_second:.1f}"
    return [design.name, str(design.n), design.op, *counts, *speed]


def _cost_cells(luts: int, dsps: int, cycles: int | None, time: float | None) -> list[str]:
    timed = ["-", "-"] if time is None else [f"{time:,.2f}", f"{luts * time / 1e3:,.1f}"]
    return [f"{luts:,}", str(dsps), "-" if cycles is None else f"{cycles:,}", *timed]


def _beside_dedicated(shown: Sequence[Point]) -> Table:
    """Each of our wide engines, and under them the rivals for the same operation."""
    rows = []
    wide = (p for p in shown if p.result["strategy"] == "wide" and not p.result["masked"])
    for what, ours in group(wide, lambda p: (p.result["scheme"], p.result["op"])).items():
        rivals = [rival for rival in dedicated.RIVALS if (rival.scheme, rival.op) == what]
        for point in ours if rivals else ():
            result, record = point.result, point.record
            costs = record.luts, record.dsps, result["cycles"], milliseconds(result, record)
            design = f"{record.core_label} {label_text(result)}".strip()
            rows.append([*what, design, *_cost_cells(*costs)])
        for rival in rivals:
            costs = rival.luts, rival.dsps, rival.cycles, rival.milliseconds
            rows.append([*what, f"quoted: {rival.name}", *_cost_cells(*costs)])
    headers = ("scheme", "op", "design", "LUTs", "DSPs", "cycles", "ms on its FPGA", "LUTs × s")
    return Table("Beside dedicated hardware", headers, rows, range(3, 8), [dedicated.NOTE])


def tables(results: Sequence[Result], records: Sequence[Record]) -> dict[str, Table]:
    """By their names on the page."""
    shown = points(results, records)
    notes = [CHOICE_NOTE, TIME_NOTE, *experimental_note(point.result for point in shown)]
    of_cores = synthesis.of(records)
    ours = ("scheme", "op", "setting", "core", "LUTs", "cycles", "ms on ECP5", "Fmax")
    theirs = ("quoted design", "n", "op", "LUTs", "DSPs", "block RAMs", "MHz", "cycles", "ms")
    quoted = list(map(_quoted_cells, designs_beside(shown)))
    every = {
        "synthesis": replace(of_cores, notes=[*of_cores.notes, *gaps(results, records)]),
        "area": Table(
            "The fastest setting on each core", ours, list(map(_cells, shown)), range(4, 7), notes
        ),
        "dedicated": _beside_dedicated(shown),
        "designs": Table(
            "Dedicated designs for earlier FrodoKEMs", theirs, quoted, range(3, 9), [designs.NOTE]
        ),
    }
    return {name: table for name, table in every.items() if table.rows}
