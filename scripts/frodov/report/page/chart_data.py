"""What the page's scripts draw, as plain data for JSON."""

from collections.abc import Sequence
from typing import Any

from frodov.design.strategies import description
from frodov.design.switches import word
from frodov.kem.schemes import OPS
from frodov.report import (
    area_tables,
    comparison,
    dedicated,
    generator_tables,
    grouping,
    looks,
    phases,
)
from frodov.report.designs import Design
from frodov.report.grouping import Machine, Series, Size, View
from frodov.report.page.points import Point
from frodov.report.published import Quote
from frodov.results.sweep_file import Result, switches_of
from frodov.results.synth_file import Record

Json = dict[str, Any]

_MEMORY_PARTS = ("stack", "workspace", "static", "engine")


def _scheme(result: Result) -> str:
    """Without its size, so that a filter holds from one size to the next."""
    series = Series.of(result)
    return f"{series.family or result['scheme']}{' (eFrodoKEM)' * series.ephemeral}"


def _run(label: str) -> str:
    """No label can have a no-break space, so none is taken for the run without one."""
    return label or "no\N{NO-BREAK SPACE}label"


def _phase(phase: phases.Phase) -> Json:
    colours = {"colour": phase.colour, "textColour": phase.text_colour}
    return {"name": phase.name, "label": phase.label, **colours}


def _times(point: Point) -> str:
    record, cycles, times = point.record, point.result["cycles"], []
    if record and point.milliseconds is not None:
        times.append(f"{point.milliseconds:,.1f} ms on an ECP5 FPGA, at {record.fmax_text}")
    if record and record.asic_ns and cycles:
        times.append(f"{cycles * record.asic_ns / 1e6:,.2f} ms in standard cells")
    return "; ".join(times)


def _meanings(result: Result) -> dict[str, str]:
    """Of its parameters, as far as this frodov knows them."""
    plans = (
        e.plans[result["op"]] for e in description.load().entries if e.name == result["strategy"]
    )
    return {
        p.name: p.meaning for plan in plans for p in plan.parameters if p.name in result["params"]
    }


def _point(point: Point) -> Json:
    result = point.result
    return {
        "id": point.id,
        "size": Size.of(result).label,
        "op": result["op"],
        "scheme": _scheme(result),
        "strategy": result["strategy"],
        "core": Machine.of(result).label,
        "options": " + ".join(map(word, switches_of(result).names)) or "plain",
        "run": _run(result["label"]),
        "isStandard": grouping.is_standard(result),
        "isExperimental": Series.of(result).is_experimental,
        "fullScheme": grouping.scheme_text(result),
        "series": Series.of(result).label,
        "params": result["params"],
        "meanings": _meanings(result),
        "setting": grouping.setting(result),
        "cycles": result["cycles"],
        "instructions": result["instret"],
        "time": _times(point),
        "memory": grouping.memory(result),
        "device": result["device_bytes"],
        "bytes": {part: result[f"{part}_bytes"] for part in _MEMORY_PARTS},
        "shares": {phase.name: share for phase, share in phases.shares(result).items() if share},
        "command": point.command,
    }


def _quote(quote: Quote, view: View) -> Json:
    return {
        "size": view.size.label,
        "op": view.op,
        "core": view.machine.label,
        "scheme": quote.method.family,
        "strategy": quote.method.strategy,
        "options": "plain",
        "colour": looks.BY_STRATEGY[quote.method.strategy].colour,
        "cycles": quote.cycles,
        "memory": quote.ram_bytes,
        "lines": [
            f"{quote.label}, quoted from the paper's {quote.source}",
            f"cycles: {quote.cycles_text}; bytes: {quote.ram_text}",
        ],
    }


def _design(design: Design) -> Json:
    return {
        "size": f"FrodoKEM-{design.n}",
        "op": design.op,
        "name": design.name,
        "luts": design.luts,
        "cycles": design.cycles,
    }


def _rival(rival: dedicated.Rival) -> Json:
    size = Size.of({"scheme": rival.scheme}).label
    figures = {"luts": rival.luts, "cycles": rival.cycles}
    return {"size": size, "op": rival.op, "name": rival.name, "isToday": True, **figures}


def _synthesised(points: Sequence[Point]) -> list[Json]:
    """Each entry of synth.json that has results from the RTL."""
    timed = [point for point in points if Machine.of(point.result).is_plain_rtl]
    by_run = {(Machine.of(p.result), p.result["label"]): p.record for p in timed}
    return [
        {
            "name": machine.label,
            "label": label,
            "run": _run(label),
            "kge": record.kge and round(record.kge, 1),
            "luts": record.luts,
            "engineClock": machine.engine_clock,
            "isMasked": "vault" in machine.units,
            "asicMhz": record.asic_ns and 1000 / record.asic_ns,
            "fpgaMhz": record.fmax_mhz,
            "besideGates": f"{record.sram_bits // 8:,} bytes of SRAM" if record.sram_bits else "",
            "besideLuts": f"{record.dsps} DSPs, {record.brams} block RAMs",
        }
        for machine, label in sorted(by_run)
        if (record := by_run[machine, label])
    ]


def _cores(views: Sequence[View]) -> list[Json]:
    """The main ones first, so that they have the plainest markers."""
    machines = sorted({view.machine for view in views}, key=lambda m: (not m.is_main, m))
    return [{"name": machine.label, "isMain": machine.is_main} for machine in machines]


def _strategies(results: Sequence[Result]) -> list[Json]:
    look_of = looks.of_series(map(Series.of, results))
    colours = {series.strategy: look.colour for series, look in look_of.items()}
    return [{"name": name, "colour": colour} for name, colour in colours.items()]


def _runs(results: Sequence[Result]) -> list[Json]:
    return [
        {"name": _run(label), "colour": look.colour, "growth": look.growth}
        for label, look in looks.of_runs(result["label"] for result in results).items()
    ]


def of(points: Sequence[Point], records: Sequence[Record]) -> Json:
    results = [point.result for point in points]
    views = grouping.views(results)
    id_of = {id(point.result): point.id for point in points}
    by_area = area_tables.points(results, records)
    generators = [entry for found in generator_tables.comparisons(results) for entry in found]
    return {
        "sizes": list(dict.fromkeys(view.size.label for view in views)),
        "ops": [op for op in OPS if any(view.op == op for view in views)],
        "cores": _cores(views),
        "strategies": _strategies(results),
        "runs": _runs(results),
        "colours": looks.IN_TURN,
        "phases": list(map(_phase, phases.PHASES)),
        "points": list(map(_point, points)),
        "quotes": [_quote(quote, view) for view in views for quote in comparison.quotes_for(view)],
        "area": [{"id": id_of[id(p.result)], "luts": p.record.luts} for p in by_area],
        "designs": [
            *map(_design, area_tables.designs_beside(by_area)),
            *map(_rival, area_tables.rivals_beside(by_area)),
        ],
        "synthesised": _synthesised(points),
        "generators": [id_of[id(entry.result)] for entry in generators],
    }
