"""Sets the ways to generate A side by side, under the one strategy that all of them have."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from frodov.design import cores
from frodov.kem.schemes import OPS
from frodov.report import phases, risks
from frodov.report.grouping import (
    Machine,
    Series,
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

STRATEGY = "buffered"
REST = phases.Phase("rest", "the rest", phases.OTHER.colour)
PARTS = (phases.MATRIX, phases.FUSED, phases.MULTIPLY, REST)
NOTE = (
    f"Strategy {STRATEGY}. RAM is stack, workspace and static data. "
    "ROM is code and constants, a master matrix included."
)


@dataclass(frozen=True)
class Entry:
    result: Result
    core: str
    """A core that only adds units to pq counts as pq."""
    added_units: tuple[str, ...]

    @staticmethod
    def of(result: Result) -> "Entry":
        machine, base = Machine.of(result), cores.PQ
        has_pq_s_sizes = not machine.lanes and max(machine.rounds, machine.engine_clock) <= 1
        if machine.core == "custom" and set(base.units) < set(machine.units) and has_pq_s_sizes:
            return Entry(result, base.name, tuple(u for u in machine.units if u not in base.units))
        return Entry(result, machine.core_label, ())

    @property
    def label(self) -> str:
        added = f"with unit {'+'.join(self.added_units)}" * bool(self.added_units)
        words = [Series.of(self.result).details, params_text(self.result), added]
        words.append(self.result["label"])
        return ", ".join(filter(None, words))

    @property
    def rank(self) -> tuple[int, str]:
        return list(risks.RISKS).index(Series.of(self.result).family), self.label

    @property
    def split(self) -> dict[phases.Phase, float]:
        """Its cycles by PARTS; empty without a breakdown."""
        cycles: dict[phases.Phase, float] = {}
        for phase, share in phases.shares(self.result).items():
            part = phase if phase in PARTS else REST
            cycles[part] = cycles.get(part, 0) + share * cost(self.result)
        return {part: cycles[part] for part in PARTS if cycles.get(part)}


def comparisons(results: Iterable[Result]) -> list[list[Entry]]:
    """One for each size and simulator that has an experimental scheme. Plain RTL is first."""

    def circumstances(result: Result) -> tuple[bool, Size, tuple[str, float, float, bool]]:
        on = Machine.of(result)
        return not on.is_plain_rtl, Size.of(result), on.timing

    own = (r for r in results if r["strategy"] == STRATEGY and Series.of(r).family in risks.RISKS)
    found = []
    for _, members in sorted(group(own, circumstances).items()):
        if experimental_note(members):
            distinct = {_order(entry): entry for entry in map(Entry.of, members)}
            found.append([distinct[key] for key in sorted(distinct)])
    return found


def _order(entry: Entry) -> tuple[bool, str, int, tuple[int, str]]:
    return entry.core != cores.STOCK.name, entry.core, OPS.index(entry.result["op"]), entry.rank


def parts_in(entries: Iterable[Entry]) -> list[phases.Phase]:
    taken = {part for entry in entries for part in entry.split}
    return [part for part in PARTS if part in taken]


def _cells(entry: Entry, parts: Sequence[phases.Phase]) -> list[str]:
    result, split = entry.result, entry.split
    setting = f"{strategy_text(result).removeprefix(STRATEGY)} {params_text(result)}"
    setting = f"{setting.strip()} {label_text(result)}".strip()
    core = ", ".join(["+".join([entry.core, *entry.added_units]), *Machine.of(result).conditions])
    counts = [result["cycles"], *map(split.get, parts), result["ram_bytes"], result["code_bytes"]]
    numbers = ("-" if count is None else f"{count:,.0f}" for count in counts)
    return [scheme_text(result), result["op"], setting, core, *numbers]


def tables(results: Sequence[Result]) -> dict[str, Table]:
    """By their names on the page."""
    entries = [entry for comparison in comparisons(results) for entry in comparison]
    if not entries:
        return {}
    parts = parts_in(entries)
    names = (part.name if part is phases.FUSED else part.label for part in parts)
    headers = ("scheme", "op", "setting", "core", "cycles", *names, "RAM", "ROM")
    rows = [_cells(entry, parts) for entry in entries]
    notes = [NOTE, *["Fused cycles both generate and multiply."] * (phases.FUSED in parts)]
    figures = Table("What each way costs", headers, rows, range(4, len(headers)), notes)
    return {"risks": risks.table(), "generators": figures}
