"""The area of each core before and after, from the synth.json of two result folders."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from frodov.design import cores
from frodov.host.errors import UsageError
from frodov.results import synth_file
from frodov.results.sweep_file import Result
from frodov.results.synth_file import Record

METRICS = ("luts", "ffs", "dsps", "brams", "kge", "asic_ns")
CORE_FIELDS = ("core", "units", *cores.SIZE_NAMES)


def core_label(result: Result) -> str:
    sizes = (result[name] for name in cores.SIZE_NAMES)
    return cores.label(result["core"], result["units"], *sizes)


def _record(result: Result, folder: Path, records: Sequence[Record]) -> Record:
    if record := synth_file.record_of(result, records):
        return record
    run = f" for run {result['label']!r}" * bool(result["label"])
    raise UsageError(
        f"{folder / synth_file.FILE} has no area of core {core_label(result)}{run}; "
        "`frodov synth --out` adds it, but must have the RTL and the --label of that run"
    )


def _figures(result: Result, folder: Path, record: Record, metrics: Sequence[str]) -> Result:
    figures = {metric: getattr(record, metric) for metric in metrics}
    tools = {"yosys": record.tools.get("yosys", "unknown")}
    if set(metrics) & set(synth_file.ASIC.fields):
        if not record.has(synth_file.ASIC):
            raise UsageError(f"{folder / synth_file.FILE}: {record.title} was made without --asic")
        tools |= {
            "opensta": record.tools.get("opensta", "unknown"),
            "the cell library": record.tools.get("liberty", record.tools.get("osu018", "unknown")),
            "--sram-ns": f"{record.sram_ns or 0:g}",
        }
    return {name: result[name] for name in CORE_FIELDS} | figures | {"tools": tools}


def of_pairs(
    pairs: Iterable[tuple[Result, Result]], old: Path, new: Path, metrics: Iterable[str]
) -> list[tuple[Result, Result]]:
    """One pair for each core that these ran on. Each side has CORE_FIELDS, tools and figures."""
    if not (wanted := [metric for metric in metrics if metric in METRICS]):
        return []
    old_records, new_records, found = synth_file.load(old), synth_file.load(new), {}
    for before, after in pairs:
        first, second = _record(before, old, old_records), _record(after, new, new_records)
        found[first.key, second.key] = (
            _figures(before, old, first, wanted),
            _figures(after, new, second, wanted),
        )
    return list(found.values())
