"""Runs a block on symbolic inputs, and checks each probe in each cycle.

A probe on a net sees all leaves of its cone (glitches), in this cycle and the last (transitions).
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import reduce
from operator import or_, xor
from typing import NamedTuple

from frodov.host.errors import FrodovError
from frodov.probing.gates import Block, Cone, Net, Polynomial
from frodov.probing.values import ONE, ZERO, Function, Value

Inputs = Mapping[str, int | Sequence[Value]]
"""Of one cycle: for each port a public number, or a value for each bit. The rest are 0."""
Test = Callable[[Collection[Value]], bool]

_PUBLIC = {ZERO: 0, ONE: 1}


class _Parts(NamedTuple):
    """A function is their sum. The numbers are those of a cone's leaves."""

    constant: Value
    added: list[int]
    rest: Polynomial
    operands_of_rest: list[int]


class _Logic:
    """A cone's function, remembered for each setting of its public leaves."""

    def __init__(self, cone: Cone, flip_flops: Collection[Net]) -> None:
        self._cone, self._parts = cone, dict[tuple[int | None, ...], _Parts]()
        self._stored = sum(1 << i for i, leaf in enumerate(cone.leaves) if leaf in flip_flops)

    def _split(self, known: tuple[int | None, ...]) -> _Parts:
        polynomial = self._cone.polynomial(known)
        multiplied = reduce(or_, (product for product in polynomial if product.bit_count() > 1), 0)
        # Flip-flops that are added to a product go with it, or sums would grow with each round.
        inner = multiplied and multiplied | self._stored
        rest = frozenset(product for product in polynomial if product & inner)
        added = [product.bit_length() - 1 for product in polynomial - rest - {0}]
        operands = [i for i in range(len(known)) if any(product >> i & 1 for product in rest)]
        return _Parts(ONE if 0 in polynomial else ZERO, added, rest, operands)

    def value(self, leaves: Sequence[Value]) -> Value:
        known = tuple(map(_PUBLIC.get, leaves))
        if known not in self._parts:
            self._parts[known] = self._split(known)
        constant, added, rest, operands = self._parts[known]
        if not constant and not rest and len(added) == 1:
            return leaves[added[0]]
        total = reduce(xor, (leaves[i] for i in added), constant)
        return total | {Function.of(rest, {i: leaves[i] for i in operands})} if rest else total


def _driven(block: Block, inputs: Inputs) -> dict[Net, Value]:
    driven: dict[Net, Value] = {}
    for port, nets in block.inputs.items():
        given = inputs.get(port, 0)
        if isinstance(given, int):
            given = [ONE if given >> i & 1 else ZERO for i in range(len(nets))]
        driven |= dict(zip(nets, given, strict=True))
    return driven


def check(block: Block, run: Iterable[Inputs], is_independent: Test) -> int:
    """Returns how many probes saw anything that is not public. Flip-flops start at 0."""
    logic = {
        flip_flop: _Logic(block.cones[flip_flop], block.next_of) for flip_flop in block.next_of
    }
    state, probes = dict.fromkeys(block.next_of, ZERO), 0
    before: dict[Net, list[Value]] = {end: [] for end in block.cones}
    for cycle, inputs in enumerate(run):
        nets = state | _driven(block, inputs)
        for end, cone in block.cones.items():
            leaves = [nets[leaf] for leaf in cone.leaves]
            # A probe whose leaves have not changed sees no more than it did in the last cycle.
            if leaves != before[end] and (seen := {*leaves, *before[end]} - _PUBLIC.keys()):
                probes += 1
                if not is_independent(seen):
                    place = block.names.get(end, f"net {end}")
                    raise FrodovError(f"a probe before {place} may see a secret in cycle {cycle}")
            before[end] = leaves
            if end in logic:
                state[end] = logic[end].value(leaves)
    return probes
