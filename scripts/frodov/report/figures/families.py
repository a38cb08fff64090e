"""What each family of instructions buys: one configuration on cores with different units."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from frodov.kem.schemes import OPS
from frodov.report import curves, scale
from frodov.report.figures import bars, canvas
from frodov.report.grouping import Machine, Series, Size, cost, setting
from frodov.results.sweep_file import Result

_COLUMNS = 3
_MOST_BARS = 16


def draw(results: Sequence[Result]) -> Figure | None:
    found = curves.over_units(results)
    if not found:
        return None
    found.sort(key=lambda s: (-len(s), Size.of(s[0]), Series.of(s[0]), OPS.index(s[0]["op"])))
    shown = [same[:_MOST_BARS] for same in found[: _COLUMNS * canvas.MOST_ROWS]]
    caption = [
        "One configuration in each panel, built for cores with the units and sizes named.",
        "Bars are to scale within a panel; the speed-up is over its first bar.",
        *canvas.left_out(sum(map(len, found)) - sum(map(len, shown))),
    ]
    panels = list(map(_panel, shown))
    return bars.figure([panels[i : i + _COLUMNS] for i in range(0, len(panels), _COLUMNS)], caption)


def _panel(same: Sequence[Result]) -> bars.Panel:
    first = same[0]
    what = ", ".join([f"{Size.of(first).label} {first['op']}", *Machine.of(first).conditions])
    return bars.Panel((what, setting(first)), [_bar(result, same) for result in same])


def _bar(result: Result, same: Sequence[Result]) -> bars.Bar:
    label = "+".join(result["units"]) or "none"
    if result["lanes"] or max(result["rounds"] or 0, result["engine_clock"] or 0) > 1:
        label = Machine.of(result).core_label
    elif result["core"] != "custom":
        label += f" ({result['core']})"
    total = f"{scale.short(cost(result))} {Machine.of(result).measure}"
    if result is not same[0] and cost(result) >= 1:
        total += f", {cost(same[0]) / cost(result):.2f}×"
    return bars.Bar(result, label, total, cost(result) / max(1, *map(cost, same)))
