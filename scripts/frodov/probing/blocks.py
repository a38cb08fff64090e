"""The vault's gadgets and masked blocks, and the runs in which they are probed (`make probing`)."""

import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from frodov.design import cores
from frodov.host import paths
from frodov.host.errors import FrodovError
from frodov.probing import domains, gates, independence, probes, values
from frodov.probing.probes import Inputs
from frodov.probing.values import ZERO, Value

_LANES, _FRESH_BITS = 25, 200
CLEARING_CYCLES, PERMUTING_CYCLES = 9, 249


def _shared(bits: int) -> list[Value]:
    """Share 0 of each bit, and then share 1."""
    first, second = zip(*(values.shared_secret() for _ in range(bits)), strict=True)
    return [*first, *second]


def _fresh(bits: int) -> list[Value]:
    return [values.random_bit() for _ in range(bits)]


def _numbers(width: int) -> list[Value]:
    first, second = values.shared_number(width)
    return [*first, *second]


def and_run() -> Iterator[Inputs]:
    """New operands in each cycle, for longer than a probe looks back. Then without c's mask."""
    for ports in [("a_i", "b_i", "c_i")] * 3 + [("a_i", "b_i")] * 4:
        yield {port: _shared(1) for port in ports} | {"fresh_i": [values.random_bit()]}


def _keccak_job(command: str, cycles: int) -> Iterator[Inputs]:
    yield {"rst_ni": 1, command: 1}
    for _ in range(cycles):
        fresh = _fresh(_FRESH_BITS) if command == "permute_i" else 0
        yield {"rst_ni": 1, "fresh_i": fresh}


def _absorb(lanes: int) -> Iterator[Inputs]:
    for byte in range(8 * lanes):
        shares = _shared(8)
        # One generator may serve both, so the byte's masks are on fresh_i too.
        data = {"byte_i": shares, "fresh_i": shares[:8] * _LANES}
        yield {"rst_ni": 1, "turn_i": 1, "lane_i": byte // 8, **data}


def keccak_run() -> Iterator[Inputs]:
    """A secret in every bit, a permutation, a second block into its result, and the wipe."""
    yield from _absorb(_LANES)
    yield from _keccak_job("permute_i", PERMUTING_CYCLES)
    yield from _absorb(_LANES)
    yield from _keccak_job("clear_i", CLEARING_CYCLES + 2)


def sampler_run() -> Iterator[Inputs]:
    """Each table, with entries in cycles that follow each other, and with gaps."""
    for table in range(3):
        for is_valid in (1, 1, 0, 1, 0, 0, 1, *[0] * 16):
            entry: Inputs = {"valid_i": 1, "uniform_i": _shared(16)} if is_valid else {}
            yield {"rst_ni": 1, "table_i": table, "fresh_i": _fresh(173), **entry}


def to_sum_run() -> Iterator[Inputs]:
    for is_valid in (1, 1, 0, 1, 0, 0, 0):
        yield {"number_i": _shared(2), "fresh_i": _fresh(5)} if is_valid else {}


def to_bits_run() -> Iterator[Inputs]:
    """Two numbers. As in the decoder, a bit of each share waits at the input until it is taken."""
    for _ in range(2):
        for place, bits in enumerate(zip(*values.shared_number(3), strict=True)):
            yield {"bits_i": bits, "fresh_i": _fresh(4)}
            yield {"bits_i": bits, "fresh_i": _fresh(4), "takes_i": 1, "is_first_i": place == 0}
        yield from ({"fresh_i": _fresh(4)} for _ in range(3))


def spread_run() -> Iterator[Inputs]:
    for is_taken in (1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, *[0] * 10):
        yield {"takes_i": 1, "entry_i": _numbers(2)} if is_taken else {}


def exit_run() -> Iterator[Inputs]:
    """Entries pass by, then go out as one share, and then as the other."""
    entries = [_shared(2), _shared(2)]
    for lets_out in (0, 1, 2):
        for entry in (entries[0], [ZERO] * 4, entries[1], [ZERO] * 4, [ZERO] * 4):
            yield {"lets_out_i": lets_out * any(entry), "kept_bits_i": 3, "entry_i": entry}


def verdict_run() -> Iterator[Inputs]:
    """Two tests of three entries, two choices and the wipe."""

    def cycles(count: int, **inputs: int | list[Value]) -> Iterator[Inputs]:
        return ({"rst_ni": 1, "fresh_i": _fresh(33), **inputs} for _ in range(count))

    yield from cycles(1, wipes_i=1)
    for _ in range(2):
        for _ in range(3):
            yield from cycles(1, tests_i=1, tested_i=_shared(16))
            yield from cycles(1)
        yield from cycles(6)
        yield from cycles(1, ends_test_i=1)
    for _ in range(4):
        yield from cycles(3, selects_i=1)
        yield from cycles(1, selects_i=1, has_candidate_i=1, candidate_i=_shared(16))
    yield from cycles(2, selects_i=1)
    yield from cycles(2)
    yield from cycles(3, wipes_i=1)


class Check(NamedTuple):
    run: Callable[[], Iterator[Inputs]]
    test: probes.Test
    sizes: Mapping[str, int] = {}
    """Those that compute with sums are enumerated, and so are made narrow."""


CHECKS = {
    "and": Check(and_run, independence.by_enumeration),
    "to_sum": Check(to_sum_run, independence.by_enumeration, {"Bits": 2, "Width": 3}),
    "to_bits": Check(to_bits_run, independence.by_enumeration),
    "spread": Check(spread_run, independence.by_enumeration, {"Width": 2}),
    "exit": Check(exit_run, independence.by_enumeration, {"Width": 2}),
    "verdict": Check(verdict_run, independence.by_elimination),
    "sampler": Check(sampler_run, independence.by_elimination),
    "keccak": Check(keccak_run, independence.by_elimination),
}


def check(name: str, hw: Path = paths.HW) -> int:
    """Returns the number of probes."""
    run, test, sizes = CHECKS[name]
    return probes.check(gates.synthesised(f"xfrodo_vault_{name}", hw, True, **sizes), run(), test)


if __name__ == "__main__":
    try:
        for name in CHECKS:
            print(f"{name}: none of {check(name):,} probes depends on a secret", flush=True)
        found = domains.check(cores.PQ_VAULT)
        print(f"pq-vault: the shares of {found:,} flip-flops meet only in gadgets")
    except FrodovError as error:
        sys.exit(f"error: {error}")
