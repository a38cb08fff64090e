"""Sets our results beside the paper's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from frodov.report import published, scale
from frodov.report.grouping import Machine, View, cost, memory, params_text
from frodov.report.published import Quote
from frodov.report.table import Table
from frodov.results.sweep_file import Result, switches_of

HEADERS = (
    "quoted from",
    "n",
    "op",
    "method",
    "paper's cycles",
    "paper's bytes",
    "our cycles",
    "our bytes",
    "paper/ours",
    "our setting",
)
NOTES = (
    f"The paper: {published.CITATION}.",
    "Ours: the fastest result of the same method in no more RAM, on the RTL of core pq, "
    "without wait states, streaming or masking.",
    f"{published.SAME_MEMORY} Its KB counts as 1000 bytes.",
    published.MIXED_GAIN,
)
NOTHING_TO_COMPARE = (
    "No comparison with the paper: that needs cycles of one of its methods "
    "from the RTL of core pq, without wait states, streaming or masking."
)


@dataclass(frozen=True)
class Match:
    quote: Quote
    ours: Result | None
    least_ram_bytes: int | None
    """Of all our results of that method; None if there are none."""

    @property
    def ratio(self) -> float | None:
        """Above 1 where ours is faster."""
        if self.ours is None or self.quote.cycles is None or not cost(self.ours):
            return None
        return self.quote.cycles / cost(self.ours)

    @property
    def cells(self) -> list[str]:
        """One for each of HEADERS."""
        quote, ours = self.quote, self.ours
        cells = [quote.source, str(quote.n), quote.op, quote.label]
        cells += [quote.cycles_text, quote.ram_text]
        if self.least_ram_bytes is None:
            return [*cells, "-", "-", "-", "not measured"]
        if ours is None:
            return [*cells, "-", "-", "-", f"none fits; the least is {self.least_ram_bytes:,}"]
        ratio = "-" if self.ratio is None else f"{self.ratio:.2f}x"
        setting = f"{ours['strategy']} {params_text(ours)}".strip()
        return [*cells, f"{ours['cycles']:,}", f"{ours['ram_bytes']:,}", ratio, setting]


def _is_same_method(quote: Quote, result: Result) -> bool:
    return (
        (result["scheme"], result["op"]) == (quote.scheme, quote.op)
        and result["strategy"] == quote.method.strategy
        and all(result["params"].get(name) == value for name, value in quote.params)
        and not any(switches_of(result))
        and Machine.of(result).is_like_the_papers
    )


def match(quote: Quote, results: Iterable[Result]) -> Match:
    same = [result for result in results if _is_same_method(quote, result)]
    fitting = [result for result in same if result["ram_bytes"] <= quote.ram_bytes]
    return Match(
        quote,
        min(fitting, key=lambda r: (cost(r), r["ram_bytes"]), default=None),
        min((result["ram_bytes"] for result in same), default=None),
    )


def table(results: Sequence[Result]) -> Table:
    """A row for each quoted point, or none at all if no result is of a method of the paper."""
    matches = [match(quote, results) for quote in published.COMPARED]
    measured = any(found.least_ram_bytes is not None for found in matches)
    rows = [found.cells for found in matches] if measured else []
    return Table("The paper's figures, and ours", HEADERS, rows, range(4, 9), NOTES)


def quotes_for(
    view: View, quotes: Iterable[Quote] = (*published.FIGURE_4, *published.TABLE_5)
) -> list[Quote]:
    """Those that may share a chart with the view's results."""
    if not view.machine.is_like_the_papers:
        return []
    return [quote for quote in quotes if (quote.n, quote.op) == (view.size.n, view.op)]


def scales(view: View) -> tuple[scale.Scale, scale.Scale]:
    """Axes of memory and of cost that hold both the view's results and the quoted points."""
    quotes = quotes_for(view)
    sizes = [*map(memory, view.results), *(q.ram_bytes for q in quotes)]
    costs = [*map(cost, view.results), *(q.cycles for q in quotes if q.cycles is not None)]
    return scale.logarithmic(sizes), scale.logarithmic(costs)
