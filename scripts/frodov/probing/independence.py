"""Two ways to tell whether some values, taken together, are independent of all secrets."""

from collections.abc import Collection, Iterable
from functools import cache, reduce
from operator import and_, xor

import numpy as np
from numpy.typing import NDArray

from frodov.probing.values import ONE, UNIT, Bit, Function, Value

_MOST_BITS = 22


def _bits_in(values: Iterable[Value]) -> set[Bit]:
    found = set[Bit]()
    for term in frozenset[Bit | Function]().union(*values) - ONE:
        found |= _bits_in(term.operands.values()) if isinstance(term, Function) else {term}
    return found


def by_enumeration(values: Collection[Value]) -> bool:
    """Exact: it compares the values' distribution for every choice of the secrets."""
    bits = sorted(_bits_in(values), key=lambda bit: (bit.is_secret, bit.age))
    if len(bits) > _MOST_BITS:
        raise ValueError(f"{len(bits)} bits are too many to enumerate")
    cases = np.arange(1 << len(bits))

    def total(parts: Iterable[NDArray[np.int64]]) -> NDArray[np.int64]:
        return reduce(xor, parts, np.zeros_like(cases))

    @cache
    def table(term: Bit | Function) -> NDArray[np.int64]:
        if isinstance(term, Bit):
            return np.ones_like(cases) if term is UNIT else cases >> bits.index(term) & 1
        operands = {i: total(map(table, operand)) for i, operand in term.operands.items()}
        factors = ([t for i, t in operands.items() if p >> i & 1] for p in term.polynomial)
        return total(reduce(and_, each, table(UNIT)) for each in factors)

    seen = total(total(map(table, value)) << place for place, value in enumerate(values))
    by_secret = np.sort(seen.reshape(1 << sum(bit.is_secret for bit in bits), -1), axis=1)
    return bool((by_secret == by_secret[0]).all())


def _without_uniform(values: Iterable[Value]) -> list[Value]:
    """Gaussian elimination. A sum that alone has a random bit is uniform, and tells nothing."""
    rows = list(values)
    count = len(rows)
    terms = frozenset[Bit | Function]().union(*rows)
    in_functions = max((term.newest for term in terms if isinstance(term, Function)), default=0)
    free = {t for t in terms if isinstance(t, Bit) and not t.is_secret and t.age > in_functions}
    rest = []
    while rows:
        row = rows.pop()
        if (pivot := next(iter(row & free), None)) is None:
            rest.append(row)
        else:
            rows = [other ^ row if pivot in other else other for other in rows]
    # The functions in a sum that is gone no longer tie their bits.
    return rest if len(rest) in (0, count) else _without_uniform(rest)


def by_elimination(values: Collection[Value]) -> bool:
    """For any size. True is a proof, but False need not be a leak.

    Where no uniform sum is left to drop, the probe is given more: in place of the newest
    functions, their operands and the rest of the sums that they stand in.
    """
    rows = _without_uniform(values)
    while functions := {term for row in rows for term in row if isinstance(term, Function)}:
        newest = max(function.newest for function in functions)
        opened = {function for function in functions if function.newest == newest}
        operands = (operand for function in opened for operand in function.operands.values())
        rows = _without_uniform({*(row - opened for row in rows), *operands})
    return not any(isinstance(term, Bit) and term.is_secret for row in rows for term in row)
