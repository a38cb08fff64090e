"""Has the simulator make faults in the benchmark's call, as sim/common/fault_runs.h tells."""

import struct
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import numpy.typing as npt

from frodov.design.config import Config
from frodov.kem.schemes import OUTPUTS
from frodov.measure import bench, simulate
from frodov.measure.program import FLASH, Program

_FAULT, _ENDING = struct.Struct("<QIIQ"), struct.Struct("<IIqQ")
_EXITED, _HUNG = 1, 2
_ARGUMENTS = range(10, 18)
NO_LIMIT = 1 << 38


class Kind(IntEnum):
    NONE = 0
    SKIP = 1
    REGISTER = 2
    RAM = 3
    STATE = 4


class Fault(NamedTuple):
    moment: int
    """The instructions of the program that run before it."""
    kind: Kind = Kind.NONE
    target: int = 0
    """The register's number, the byte's address, or the number of the piece of state."""
    bit: int = 0


class Ending(NamedTuple):
    pc: int
    """At the fault."""
    status: int | None
    """What the call returned, if it did."""
    has_hung: bool
    cycles: int
    """After the fault."""
    outputs: dict[str, bytes]


@dataclass(frozen=True)
class Census:
    spans: npt.NDArray[np.int64]
    """The first moment and the stop of each stretch in which the library runs."""
    few: list[int]
    """The first two, the last and a random execution of each of its instructions."""
    ram: list[range]
    """The workspace, and the stack as far as the call takes it."""
    callers_frames: range

    def as_handed_over(self, fault: Fault) -> Fault | None:
        """For a flip in what the caller passes, the same flip before the library has begun."""
        passed = {Kind.REGISTER: _ARGUMENTS, Kind.RAM: self.callers_frames}
        if fault.target not in passed.get(fault.kind, ()):
            return None
        starts = self.spans[:, 0]
        return fault._replace(moment=int(starts[starts <= fault.moment][-1]))


@dataclass(frozen=True)
class Subject:
    """A benchmark that was built with BENCH_EXITS."""

    config: Config
    program: Program
    shortcut: int | None = None
    """The address of the permutation in C, if Spike is to do its work after a fault."""

    def on(self, sim: str) -> "Subject":
        platform = replace(self.config.platform, sim=sim)
        return replace(self, config=replace(self.config, platform=platform))

    def census(self, inputs: Mapping[str, bytes], spared: Collection[int], seed: int) -> Census:
        """`spared` has the addresses of the caller's own code."""
        memory, buffers = bench.lay_out(self.config, self.program, inputs)
        code = range(FLASH.start, min(buffers[name].start for name in inputs), 2)
        parcels = {
            "attacked": bytes(address not in spared for address in code),
            "census": struct.pack("<QQ", self.program.symbols["main"], seed),
        }
        watch = simulate.Watch(fault_parcels=parcels)
        run = simulate.run(self.program, self.on("spike").config.platform, NO_LIMIT, memory, watch)
        executions = np.frombuffer(run.replies["executions"], np.int64).reshape(-1, 6)
        stack = range(executions[:, 5].min(), self.program.symbols["__stack_top"])
        return Census(
            np.frombuffer(run.replies["spans"], np.int64).reshape(-1, 2),
            np.unique(executions[:, :4]).tolist(),
            [buffers["workspace"], stack],
            range(executions[:, 5].max(), stack.stop),
        )

    def endings(
        self,
        faults: Sequence[Fault],
        inputs: Mapping[str, bytes],
        inverted: bytes = b"",
        limit: int = NO_LIMIT,
    ) -> list[Ending]:
        """The faults are in order. A run hangs if it takes `limit` cycles after its fault."""
        memory, buffers = bench.lay_out(self.config, self.program, inputs)
        outputs = {name: buffers[name] for name in OUTPUTS[self.config.op]}
        parcels = {
            "faults": b"".join(_FAULT.pack(*fault) for fault in faults),
            "outputs": b"".join(struct.pack("<II", at.start, len(at)) for at in outputs.values()),
            "inverted": inverted,
            "shortcut": struct.pack("<I", self.shortcut) if self.shortcut else b"",
        }
        flips_state = any(fault.kind is Kind.STATE for fault in faults)
        watch = simulate.Watch(nothing=True, fault_parcels=parcels, flips_state=flips_state)
        run = simulate.run(self.program, self.config.platform, limit, memory, watch)
        record = _ENDING.format + "".join(f"{len(at)}s" for at in outputs.values())
        return [
            Ending(
                pc,
                status if flags & _EXITED else None,
                bool(flags & _HUNG),
                cycles,
                dict(zip(outputs, contents, strict=True)),
            )
            for pc, flags, status, cycles, *contents in struct.iter_unpack(
                record, run.replies["endings"]
            )
        ]
