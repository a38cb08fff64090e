"""Runs a program on a simulator."""

import json
import socket
import struct
import tempfile
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from frodov.build import simulators
from frodov.build.rtl import Purpose
from frodov.design import entropy
from frodov.design.config import Hostility, Platform
from frodov.measure import failures, link
from frodov.measure.failures import FirmwareError, LockstepError
from frodov.measure.program import RAM, Memory, Program


@dataclass(frozen=True)
class Watch:
    """What to record of a run, from outside the program."""

    calls: bool = False
    digest: bool = False
    stores_from: int | None = None
    nothing: bool = False
    """Not even exact cycles, which makes Spike several times faster."""
    coverage_patterns: str = ""
    """For lock step, from frodov.verify.coverage."""
    trace: bool = False
    waves: bool = False
    window: range = range(0)
    """The cycles of the trace and the waves. The first cycle is 1."""
    secrets: tuple[range, ...] = ()
    """Addresses in RAM, whose content is followed through the run. For Spike only."""
    fault_parcels: link.Parcels | None = None
    """From frodov.faults.harness."""
    flips_state: bool = False
    """Whether one of those faults is in a unit."""

    @property
    def purpose(self) -> Purpose:
        if self.waves:
            return Purpose.WAVES
        return Purpose.FLIPS if self.flips_state else Purpose.PLAIN


@dataclass(frozen=True)
class Debugger:
    connection: socket.socket
    target: str
    """The registers that it is offered, as GDB's XML."""


@dataclass(frozen=True)
class Run:
    status: int
    cycles: int
    memory: Memory
    console: str
    call_tree: list[dict[str, int]]
    digest: int
    stores: list[tuple[int, int]]
    """The address and the value of each byte stored."""
    compared: int
    """The instructions that lock step compared."""
    in_handlers: int
    """Those of them between a trap or an interrupt and its mret."""
    hostility: dict[str, int]
    """What hostile timing did: held_cycles, interrupts, debug_entries and worst_latency."""
    coverage: list[tuple[str, int, int, int]]
    trace: list[tuple[int, int, int]]
    """The cycle, the PC and the four bytes there of each instruction."""
    waves: bytes
    """An FST file."""
    leaks: list[tuple[int, str]]
    """The PC of each instruction that a secret steered, and what it steered."""
    secret_ram: bytes
    """If secrets were followed, 1 for each byte of RAM that depends on one at the end."""
    replies: link.Parcels
    failure: FirmwareError | LockstepError | None


def harness(platform: Platform, purpose: Purpose = Purpose.PLAIN) -> Path:
    if platform.sim == "spike":
        return simulators.spike()
    build = simulators.lockstep if platform.sim == "lockstep" else simulators.verilator
    return build(platform.core, platform.variant, purpose)


def unit_of_time(platform: Platform) -> str:
    return "cycles" if platform.counts_cycles else "instructions"


def _hostile_flags(hostility: Hostility) -> list[str]:
    flags = [f"--seed={hostility.seed}"] + ["--stalls"] * hostility.stalls
    flags += ["--interrupts"] * hostility.interrupts
    return flags + ["--debug-requests"] * hostility.debug_requests


def _flags(platform: Platform, watch: Watch) -> list[str]:
    flags = [f"--units={platform.core.mask}", f"--wait-states={platform.wait_states}"]
    flags += [f"--flash-wait-states={platform.flash_wait_states}"]
    flags += [f"--tile-memory={platform.core.tile_memory or 0}"]
    flags += ["--digest"] * watch.digest + ["--bursts"] * watch.nothing + ["--trace"] * watch.trace
    if watch.window:
        flags += [f"--first-cycle={watch.window[0]}", f"--last-cycle={watch.window[-1]}"]
    if watch.stores_from is not None:
        flags.append(f"--log-stores-from={watch.stores_from}")
    return flags + (_hostile_flags(platform.hostility) if platform.hostility else [])


def _marked(secrets: tuple[range, ...]) -> bytearray:
    marks = bytearray(len(RAM))
    for span in secrets:
        marks[span.start - RAM.start : span.stop - RAM.start] = b"\1" * len(span)
    return marks


def _parcels(
    program: Program, memory: Memory, watch: Watch, debugger: Debugger | None
) -> link.Parcels:
    parcels = {"flash": bytes(memory.flash.rstrip(b"\0")), "ram": bytes(memory.ram.rstrip(b"\0"))}
    if watch.calls:
        parcels["functions"] = struct.pack(f"<{len(program.functions)}I", *program.functions)
    if watch.coverage_patterns:
        parcels["patterns"] = watch.coverage_patterns.encode()
    if watch.secrets:
        parcels["secret"] = bytes(_marked(watch.secrets))
    if debugger:
        parcels["target"] = debugger.target.encode()
        parcels["copied"] = b"".join(struct.pack("<III", *part) for part in program.copied_code)
    return parcels | (watch.fault_parcels or {})


def attempt(
    program: Program,
    platform: Platform,
    max_cycles: int,
    memory: Memory | None = None,
    watch: Watch | None = None,
    live_console: bool = False,
    live_input: bool = False,
    debugger: Debugger | None = None,
    noise: entropy.Noise | None = None,
) -> Run:
    """Returns what was recorded even if the program fails."""
    memory, watch = memory or program.memory(), watch or Watch()
    command = [str(harness(platform, watch.purpose)), f"--max-cycles={max_cycles}"]
    command += _flags(platform, watch)
    command += [f"--tohost={program.tohost}"] if program.tohost else []
    if noise:
        command += [f"--noise={entropy.KINDS.index(noise.kind)}", f"--noise-seed={noise.seed}"]
    sockets = [debugger.connection.fileno()] if debugger else []
    command += [f"--gdb-socket={number}" for number in sockets]
    switch = program.symbols.get("bsp_accept_interrupts")
    if switch and platform.hostility and platform.hostility.interrupts:
        memory.write(switch, b"\1")

    # Only the waves need a file, and the user has asked for that one.
    with tempfile.TemporaryDirectory(prefix="frodov-") if watch.waves else nullcontext() as folder:
        replies, console = link.exchange(
            command,
            _parcels(program, memory, watch, debugger),
            folder=folder,
            sockets=sockets,
            live_console=live_console,
            live_input=live_input,
        )
        waves = Path(folder, "waves.fst").read_bytes() if folder else b""
    report = json.loads(replies["report"])
    memory.ram[:] = replies["ram"]
    return Run(
        status=report["value"],
        cycles=report["cycles"],
        memory=memory,
        console=console,
        call_tree=report.get("call_tree", []),
        digest=report["digest"],
        stores=list(struct.iter_unpack("<II", replies.get("stores", b""))),
        compared=report.get("compared", 0),
        in_handlers=report.get("in_handlers", 0),
        hostility=report.get("hostility", {}),
        coverage=[tuple(entry) for entry in report.get("coverage", [])],
        trace=list(struct.iter_unpack("<QII", replies.get("trace", b""))),
        waves=waves,
        leaks=[(pc, steered) for pc, steered in report.get("leaks", [])],
        secret_ram=replies.get("secret", b""),
        replies=replies,
        failure=failures.of(report, program, memory, unit_of_time(platform)),
    )


def run(
    program: Program,
    platform: Platform,
    max_cycles: int,
    memory: Memory | None = None,
    watch: Watch | None = None,
) -> Run:
    """Raises FirmwareError or LockstepError unless the program exits."""
    finished = attempt(program, platform, max_cycles, memory, watch)
    if finished.failure:
        raise finished.failure
    return finished
