"""The manual's pictures."""

from collections.abc import Sequence
from functools import partial

from matplotlib.figure import Figure

from frodov.design import cores
from frodov.generate.figures.lookup import Lookup
from frodov.generate.figures.pages import cycles
from frodov.report import dedicated, looks
from frodov.report.figures import by_area, by_generator, canvas, memory
from frodov.report.grouping import memory as working_memory
from frodov.results.sweep_file import Result
from frodov.sweep import presets

_OVERVIEW_SCHEME = "976-SHAKE"
_ADDITIONS = {"pq": "instructions", "pq-tile": "a small engine", "pq-wide": "an engine at 2× clock"}


def _overview(results: Sequence[Result]) -> Figure:
    """A bar for each core's decaps, and one for dedicated hardware."""
    rival = next(
        r for r in dedicated.RIVALS if (r.scheme, r.op) == (results[0]["scheme"], "decaps")
    )
    quoted = rival.cycles or 0
    labels = [f"{r['core']}: with {_ADDITIONS[r['core']]}" for r in results]
    notes = [f"{cycles(r['cycles'])}, in {working_memory(r) / 1024:.0f} KB" for r in results]
    figure = Figure((7, 2.1), layout="constrained")
    axes = figure.add_subplot()
    bars = axes.barh(
        [*labels, f"{rival.name}: dedicated hardware"],
        [*(result["cycles"] for result in results), quoted],
        color=[*[looks.BY_STRATEGY["C"].colour] * len(results), "#999999"],
    )
    axes.bar_label(bars, [*notes, f"{cycles(quoted)}, quoted"], padding=4)
    axes.set_title(f"Cycles for one decapsulation of FrodoKEM-{_OVERVIEW_SCHEME}", loc="left")
    axes.set(xticks=[], xlim=(0, 1.25 * results[0]["cycles"]))
    axes.spines["bottom"].set_visible(False)
    axes.tick_params(length=0)
    axes.invert_yaxis()
    return figure


def wanted(lookup: Lookup) -> dict[str, bytes]:
    """By their paths from the root."""
    headline = [lookup.one("decaps", _OVERVIEW_SCHEME, cores.preset(name)) for name in _ADDITIONS]
    default, tile, generators = (
        lookup.results(presets.configs(name)) for name in ("default", "tile", "generators")
    )
    drawings: dict[str, tuple[canvas.Draw, Sequence[Result]]] = {
        "overview": (_overview, headline),
        "cycles-vs-memory": (memory.draw, default),
        "cycles-vs-area": (partial(by_area.draw, lookup.records), tile),
        "generators": (by_generator.draw, generators),
    }
    if not lookup.has_results:
        return {}
    return {f"docs/{name}.png": canvas.render(*how)["png"] for name, how in drawings.items()}
