"""A single-trace attack on the product S′·A of encaps (`make leakage`).

An entry of S′ is multiplied by a whole row of A, which is public. The attacker has a probe over the
product registers of that entry's column, one for each share, and sees their flips plus Gaussian
noise. It takes the value that explains one trace best.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tabulate import tabulate

from frodov.design import cores
from frodov.kem import model
from frodov.kem.generators import matrix_a
from frodov.kem.schemes import SEED_A_BYTES
from frodov.leakage import circuit, scope, whole_call
from frodov.leakage.whole_call import SCHEME

NOISES = (2, 4, 8)
"""Standard deviations, in flips. A probe covers 64 flip-flops, whose flips have one of about 4."""
_TRACES, _ROWS, _COLUMNS, _GROUPS = 32, 4, 8, 4
_RENEWING_BITS = slice(88, 216)
"""Of the vault's fresh_t."""

Floats = NDArray[np.float64]
Entries = NDArray[np.uint16]

_EVERY_ENTRY = np.arange(1 << 16, dtype=np.uint16)
_VALUES, _COUNTS = np.unique(model.sample(SCHEME, _EVERY_ENTRY.tobytes()), return_counts=True)
BLIND = float(_COUNTS.max() / _COUNTS.sum())
"""How often the likeliest value is right."""


class Row(NamedTuple):
    scalars: Entries
    """By step and multiplier."""
    flips: Floats
    """By share, attacked entry and step, from the second step on."""
    secrets: Entries


def _registers(core: cores.Core) -> tuple[list[int | None], list[int | None]]:
    """The scalars by multiplier, and the products by share, column and multiplier."""
    laid_out = circuit.of_core(core)

    def entries(ending: str) -> NDArray[np.object_]:
        return np.array(laid_out.wires(ending), object).reshape(-1, 16)

    if "vault" in core.units:
        # The spread has the first group's, and its name comes last.
        scalars = np.roll(entries(".scalar_q"), 1, axis=0)
        products = entries(".products_q").reshape(2, _GROUPS, _COLUMNS, 16).swapaxes(1, 2)
    else:
        scalars = entries(".entries_q").reshape(2, 2, 2, 16)[:, 0]
        products = entries(".products_q").reshape(2, _COLUMNS, 2, 16).swapaxes(0, 1)
    return scalars.reshape(-1).tolist(), products.reshape(-1).tolist()


def _flips(products: Entries, step_axis: int) -> Floats:
    """Summed over the last axis."""
    changes = np.delete(products, 0, step_axis) ^ np.delete(products, -1, step_axis)
    return np.asarray(np.bitwise_count(changes).sum(axis=-1), float)


def observe(core: cores.Core, renews: bool = True) -> Iterator[Row]:
    experiment, random = whole_call.Encaps(core), np.random.default_rng(0)
    traces = [experiment.draw(random, False) for _ in range(_TRACES)]
    pk, laid_out = traces[0]["leakage_pk"], circuit.of_core(core)
    a, (scalars, products) = matrix_a(SCHEME, pk[:SEED_A_BYTES]), _registers(core)
    zeroed = [] if renews else laid_out.wires("u_masks.fresh_q")[0][_RENEWING_BITS]

    def logged(registers: list[int | None], cycles: range) -> Entries:
        log = scope.Log([*map(laid_out.value_slot, registers)], cycles=cycles)
        setup = replace(experiment.setup, max_cycles=cycles.stop + 1000, log=log, zeroed=zeroed)
        return scope.as_numbers(scope.record(setup, [traces, [], [], []], 0).log)

    def steps_of(row: int, timeline: Entries) -> slice:
        first, last = (
            (timeline == part).all(axis=1).argmax()
            for part in (a[row, :_GROUPS], a[row, -_GROUPS:])
        )
        return slice(first, last + 1)

    timeline, edges = logged(scalars, range(experiment.cycles))[:, :, 0], core.engine_clock or 1
    window = range(
        steps_of(0, timeline).start // edges - 1, steps_of(_ROWS, timeline).stop // edges
    )
    found = logged(scalars + products, window)
    s_primes = np.array([experiment.s_prime(inputs) for inputs in traces])
    for row in range(_ROWS):
        steps = steps_of(row, found[:, :_GROUPS, 0])
        # A product comes an edge after its scalar.
        made = found[1:][steps, _GROUPS:].reshape(
            steps.stop - steps.start, -1, _COLUMNS, _GROUPS, _TRACES
        )
        flips = _flips(made.transpose(1, 4, 2, 0, 3), 3).reshape(
            made.shape[1], _TRACES * _COLUMNS, -1
        )
        yield Row(found[steps, :_GROUPS, 0], flips, s_primes[:, :, row].reshape(-1))


def _for_fixed_factors(row: Row, seen: Floats, noise: float) -> Floats:
    """The log-likelihood of each value, if each share stays the same along the row."""
    factors = _VALUES if len(seen) == 1 else _EVERY_ENTRY
    expected = _flips(factors[:, None, None] * row.scalars, 1)
    fits = (seen @ expected.T - (expected**2).sum(axis=1) / 2) / noise**2
    if len(seen) == 1:
        return np.asarray(fits[0])
    # Share 1 is the value less share 0.
    return np.array(
        [
            [(first + np.roll(second[::-1], int(value) + 1)).max() for value in _VALUES]
            for first, second in zip(*fits, strict=True)
        ]
    )


def _for_renewed_factors(row: Row, seen: Floats, noise: float) -> Floats:
    """The same if the shares are new in each step. Only how they vary together then tells."""
    masks = np.random.default_rng(1).integers(
        1 << 16, size=(4000, len(row.scalars), 1), dtype=np.uint16
    )
    fits = []
    for value in _VALUES:
        flips = np.stack([_flips(share * row.scalars, 1) for share in (masks, value - masks)])
        means = flips.mean(axis=1, keepdims=True)
        spread = np.einsum("ads,bds->sab", flips - means, flips - means) / len(
            masks
        ) + noise**2 * np.eye(2)
        distances = np.einsum("aes,sab,bes->e", seen - means, np.linalg.inv(spread), seen - means)
        fits.append(-(distances + np.log(np.linalg.det(spread)).sum()) / 2)
    return np.column_stack(fits)


def success(rows: list[Row], noise: float) -> float:
    """The share of entries that the better of the two attacks gets right."""
    random, right = np.random.default_rng(2), []
    for row in rows:
        seen = row.flips + random.normal(0, noise, row.flips.shape)
        attacks = (_for_fixed_factors, _for_renewed_factors)[: len(seen)]
        guesses = (
            _VALUES[(each(row, seen, noise) + np.log(_COUNTS)).argmax(axis=1)] for each in attacks
        )
        right.append([(guess == row.secrets).mean() for guess in guesses])
    return float(np.mean(right, axis=0).max())


TARGETS = {
    "pq-wide": (cores.PQ_WIDE, True),
    "pq-vault without renewed shares": (cores.PQ_VAULT, False),
    "pq-vault": (cores.PQ_VAULT, True),
}

if __name__ == "__main__":
    observed = {name: list(observe(*target)) for name, target in TARGETS.items()}
    table = [(name, *(success(rows, noise) for noise in NOISES)) for name, rows in observed.items()]
    table.append(("a blind guess", *[BLIND] * len(NOISES)))
    print(tabulate(table, ["entries of S′ found", *(f"noise {n}" for n in NOISES)], floatfmt=".0%"))
