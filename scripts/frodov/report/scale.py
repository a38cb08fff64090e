"""Ranges and ticks of the figures' axes."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

_MOST_TICKS = 8
# As a share of the axis. Closer labels would touch at the width of a paper's column.
_LEAST_GAP = 0.11
# From dense to sparse: the leading digits of a logarithmic axis's ticks.
_LEADING_DIGITS = (
    (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8),
    (1, 1.5, 2, 3, 5, 7),
    (1, 2, 5),
    (1, 3),
    (1,),
)


def short(number: float) -> str:
    """To three digits, as in 2.7M."""
    rounded = float(f"{number:.3g}")
    for factor, suffix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if rounded >= factor:
            return f"{rounded / factor:g}{suffix}"
    return f"{rounded:g}"


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    is_log: bool
    ticks: tuple[float, ...]


def linear(values: Collection[float]) -> Scale:
    """From zero, with whole ticks."""
    top = max(*values, 1)
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    step = next(step for step in steps if top / step <= _MOST_TICKS)
    ticks = range(0, int(top * 1.05) + 1, step)
    return Scale(-0.05 * top, 1.05 * top, False, tuple(ticks))


def logarithmic(values: Collection[float]) -> Scale:
    """Linear after all if a value is below 1, as zero has no logarithm."""
    if min(values) < 1:
        return linear(values)
    spread = max(values) / min(values)
    # At least a factor of 2.5 from end to end, so that there are ticks and noise looks small.
    margin = max(spread**0.07, math.sqrt(2.5 / spread))
    low, high = min(values) / margin, max(values) * margin
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)))
    for digits in _LEADING_DIGITS:
        ticks = [d * 10.0**power for power in powers for d in digits]
        ticks = [tick for tick in ticks if low <= tick <= high]
        gaps = (math.log(after / tick, high / low) for tick, after in pairwise(ticks))
        if len(ticks) <= _MOST_TICKS and all(gap >= _LEAST_GAP for gap in gaps):
            break
    return Scale(low, high, True, tuple(ticks[:: math.ceil(len(ticks) / _MOST_TICKS)]))
