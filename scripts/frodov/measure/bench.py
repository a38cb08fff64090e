"""Makes one KEM call in sw/bench, on inputs that are laid into memory at run time."""

import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from frodov.build import firmware
from frodov.design.config import Config
from frodov.host.errors import FrodovError
from frodov.kem import schemes
from frodov.measure import program, simulate

_POINTERS = ("coins", "pk", "sk", "ct", "ss", "workspace")
_JOB, _COST = struct.Struct(f"<{len(_POINTERS)}I"), struct.Struct("<QQIi")
_GUARD = b"\x5a\xc3\x96\x3c" * 16
_MAX_CYCLES = 1 << 38


@dataclass(frozen=True)
class Placement:
    """Where the caller's buffers lie and what they hold. Figures use the defaults."""

    misalignment: int = 0
    fill: int = 0xA5
    inputs_in_flash: bool = True


@dataclass(frozen=True)
class Call:
    outputs: dict[str, bytes]
    returned: int
    cycles: int
    instret: int
    painted_stack_bytes: int
    buffers: dict[str, range]
    elf: Path
    program: program.Program
    run: simulate.Run


def lay_out(
    config: Config,
    loaded: program.Program,
    inputs: Mapping[str, bytes],
    placement: Placement | None = None,
) -> tuple[program.Memory, dict[str, range]]:
    """The memory before the call, and where each buffer lies in it."""
    placement = placement or Placement()
    memory = loaded.memory()
    sizes = {name: config.sizes[name] for name in schemes.OUTPUTS[config.op]}
    sizes["workspace"] = int.from_bytes(
        memory.read(loaded.symbols["bench_workspace_bytes"], 4), "little"
    )
    contents = {**inputs, **{name: bytes([placement.fill]) * size for name, size in sizes.items()}}

    buffers: dict[str, range] = {}
    image_end = max(at + len(data) for at, data in loaded.segments if at in program.FLASH)
    free = {"flash": (image_end + 3) & ~3, "ram": loaded.symbols["__heap_start"]}
    for name, data in contents.items():
        region = "flash" if name in inputs and placement.inputs_in_flash else "ram"
        start = free[region] + len(_GUARD) + (0 if name == "workspace" else placement.misalignment)
        memory.write(start - len(_GUARD), _GUARD + data + _GUARD)
        buffers[name] = range(start, start + len(data))
        free[region] = (buffers[name].stop + len(_GUARD) + 3) & ~3
    pointers = (buffers[name].start if name in buffers else 0 for name in _POINTERS)
    memory.write(loaded.symbols["bench_job"], _JOB.pack(*pointers))
    return memory, buffers


def call(
    config: Config,
    inputs: Mapping[str, bytes],
    watch: simulate.Watch | None = None,
    placement: Placement | None = None,
    elf: Path | None = None,
    secret_parts: Mapping[str, Sequence[slice]] | None = None,
) -> Call:
    """Without coins among the inputs, the random source fails. `elf` replaces the benchmark.

    The `secret_parts` of the inputs are followed through the run, and must lie in RAM.
    """
    elf = elf or firmware.bench(config)
    loaded = program.load(elf)
    memory, buffers = lay_out(config, loaded, inputs, placement)
    if secret_parts:
        secrets = (buffers[name][part] for name, parts in secret_parts.items() for part in parts)
        watch = replace(watch or simulate.Watch(), secrets=tuple(secrets))
    run = simulate.run(loaded, config.platform, _MAX_CYCLES, memory, watch)
    for name, span in buffers.items():
        if any(
            memory.read(at, len(_GUARD)) != _GUARD for at in (span.start - len(_GUARD), span.stop)
        ):
            raise FrodovError(f"{config.label} wrote outside its buffer {name}")
    cost = memory.read(loaded.symbols["bench_job"] + _JOB.size, _COST.size)
    cycles, instret, stack, returned = _COST.unpack(cost)
    spans = {name: buffers[name] for name in schemes.OUTPUTS[config.op]}
    outputs = {name: memory.read(span.start, len(span)) for name, span in spans.items()}
    return Call(outputs, returned, cycles, instret, stack, buffers, elf, loaded, run)
