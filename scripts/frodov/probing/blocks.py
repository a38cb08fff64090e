"""The masked blocks in hw/vault, and the runs in which they are probed (`make probing`)."""

import sys
from collections.abc import Iterator

from frodov.host.errors import FrodovError
from frodov.probing import gates, independence, probes, values
from frodov.probing.probes import Inputs
from frodov.probing.values import Value

_LANES, _FRESH_BITS = 25, 200
CLEARING_CYCLES, PERMUTING_CYCLES = 9, 249


def _shared(bits: int) -> list[Value]:
    """Share 0 of each bit, and then share 1."""
    first, second = zip(*(values.shared_secret() for _ in range(bits)), strict=True)
    return [*first, *second]


def and_run() -> Iterator[Inputs]:
    """New operands in each cycle, for longer than a probe looks back. Then without c's mask."""
    for ports in [("a_i", "b_i", "c_i")] * 3 + [("a_i", "b_i")] * 4:
        yield {port: _shared(1) for port in ports} | {"fresh_i": [values.random_bit()]}


def _keccak_job(command: str, cycles: int) -> Iterator[Inputs]:
    yield {"rst_ni": 1, command: 1}
    for _ in range(cycles):
        fresh = [values.random_bit() for _ in range(_FRESH_BITS)] if command == "permute_i" else 0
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


BLOCKS = {
    "vault_and": (and_run, independence.by_enumeration),
    "vault_keccak": (keccak_run, independence.by_elimination),
}

if __name__ == "__main__":
    try:
        for top, (run, test) in BLOCKS.items():
            count = probes.check(gates.synthesised(top), run(), test)
            print(f"{top}: none of {count:,} probes depends on a secret", flush=True)
    except FrodovError as error:
        sys.exit(f"error: {error}")
