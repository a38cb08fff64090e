"""Runs a program on a core's gates, in many lanes at once, as sim/power/main.cc tells."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from frodov.build import simulators
from frodov.design.cores import Core
from frodov.host.errors import FrodovError
from frodov.leakage import circuit
from frodov.measure import link
from frodov.measure.program import Program

LANES, GROUPS = 512, 4
MAX_CYCLES = 100_000_000
_ALWAYS = 1


@dataclass(frozen=True)
class Log:
    """Slots whose values are kept, at each edge of the clock at which another is set."""

    slots: Sequence[int] = ()
    while_set: int = _ALWAYS
    cycles: range = range(MAX_CYCLES)


@dataclass(frozen=True)
class Setup:
    core: Core
    program: Program
    outputs: Mapping[str | None, int] = field(default_factory=dict)
    """The bytes at each symbol. None stands for the first argument of the last function."""
    last_function: str | None = None
    """The trace ends as this returns, and not with the program."""
    cycles_in_a_point: int = 1
    max_cycles: int = MAX_CYCLES
    log: Log = Log()
    zeroed: Sequence[int | None] = ()
    """Registers that stay zero."""


@dataclass(frozen=True)
class Recording:
    """A trace begins with main."""

    sums: NDArray[np.uint64]
    """By point, signal and group: the sum of the flips, and that of their squares."""
    pcs: NDArray[np.uint32]
    """For each point, of the latest instruction to leave the decode stage."""
    outputs: list[dict[str | None, bytes]]
    log: NDArray[np.uint8]
    """By edge, slot and lane."""
    bits_in_srams: int
    """Those that any lane has left set."""


def _words(*numbers: object) -> bytes:
    return np.array(numbers, np.uint32).tobytes()


def _check(report: Mapping[str, int | str], setup: Setup) -> None:
    place = f"at pc {setup.program.locate(int(report['pc']))}"
    if report["stop"] == "diverged":
        raise FrodovError(f"the timing, an address or the status depends on a secret, {place}")
    if report["stop"] == "device":
        raise FrodovError(
            f"the program uses address {report['value']:#x} {place}; the leakage test has no "
            "devices but the console and the exit"
        )
    if report["stop"] == "exit" and report["value"] != 0:
        raise FrodovError(
            f"the program has ended with status {np.uint32(report['value']).astype(np.int32)}"
        )
    if report["stop"] == "limit" and setup.max_cycles == MAX_CYCLES:
        raise FrodovError(f"the program has not ended after {MAX_CYCLES:,} cycles")


def record(
    setup: Setup,
    groups: Sequence[Sequence[Mapping[str, bytes]]],
    noise_seed: int,
    is_noise_shared: bool = False,
) -> Recording:
    """Each of the GROUPS has the inputs of its traces, by symbol. Spare lanes repeat one."""
    laid_out, symbols, size = circuit.of_core(setup.core), setup.program.symbols, LANES // GROUPS
    first = groups[0][0]
    lanes = [inputs for group in groups for inputs in (*group, *[first] * (size - len(group)))]
    used = [size * number + i for number, group in enumerate(groups) for i in range(len(group))]
    memory, log = setup.program.memory(), setup.log
    parcels = laid_out.parcels | {
        "settings": _words(
            symbols["main"],
            symbols[setup.last_function] if setup.last_function else 0,
            *(setup.max_cycles, setup.cycles_in_a_point, len(laid_out.parts)),
            *map(len, groups),
            *(noise_seed, is_noise_shared),
            *(log.while_set if log.slots else 0, log.cycles.start, log.cycles.stop),
        ),
        "flash": bytes(memory.flash).rstrip(b"\0"),
        "ram": bytes(memory.ram).rstrip(b"\0"),
        "inputs": _words(*((symbols[name], len(data)) for name, data in first.items())),
        "input_data": b"".join(inputs[name] for name in first for inputs in lanes),
        "outputs": _words(*((symbols[n] if n else 0, size) for n, size in setup.outputs.items())),
        "logged": _words(*log.slots),
        "zeroed": _words(*(each for each in setup.zeroed if each is not None)),
    }
    command = [str(simulators.power())]
    replies, _ = link.exchange(
        command, parcels, folder=None, sockets=(), live_console=False, live_input=False
    )
    report = json.loads(replies["report"])
    _check(report, setup)

    outputs, start = [dict[str | None, bytes]() for _ in used], 0
    for name, size in setup.outputs.items():
        for own, lane in zip(outputs, used, strict=True):
            own[name] = replies["outputs"][start + lane * size :][:size]
        start += LANES * size
    logged = np.frombuffer(replies["log"], np.uint8).reshape(-1, len(log.slots) or 1, LANES // 8)
    return Recording(
        np.frombuffer(replies["sums"], np.uint64).reshape(-1, 1 + len(laid_out.parts), GROUPS, 2),
        np.frombuffer(replies["pcs"], np.uint32),
        outputs,
        logged[:, :, np.array(used) // 8] >> (np.array(used) % 8).astype(np.uint8) & np.uint8(1),
        report["in_srams"],
    )


def as_numbers(bits: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """A log whose slots are entries of 16 bits, by edge, entry and lane."""
    entries = bits.reshape(len(bits), -1, 16, bits.shape[2]).astype(np.uint16)
    numbers: NDArray[np.uint16] = (entries << np.arange(16, dtype=np.uint16)[:, None]).sum(
        2, np.uint16
    )
    return numbers
