"""Measures one configuration, checks its output, and makes a result of it."""

from collections.abc import Mapping
from pathlib import Path

from frodov.build import binutils, firmware, spike_library
from frodov.design.config import Config
from frodov.host import cache, paths, tools
from frodov.host.errors import FrodovError
from frodov.kem import model
from frodov.measure import bench, device, footprint, profile, simulate
from frodov.results.sweep_file import Result

_CODE = (paths.HW, paths.SIM, paths.TOOLCHAIN_PATCHES, paths.LIBRARY, paths.BSP, paths.BENCH)
_METHOD = ("measure", "build", "design/config.py", "kem/model.py", "kem/generators.py")
SOURCES = (*_CODE, *(paths.PACKAGE / name for name in _METHOD))


def provenance(config: Config) -> Result:
    """Everything besides the configuration that a figure depends on."""
    versions = {"gcc": tools.RISCV_GCC.version(), "binutils": binutils.version()}
    if config.platform.counts_cycles:
        versions["verilator"] = tools.VERILATOR.version()
    else:
        versions["spike"] = spike_library.version()
    return {
        "tools": versions,
        "compiler_flags": " ".join(firmware.FLAGS),
        "source_hash": cache.fingerprint(SOURCES),
    }


def check(config: Config, inputs: Mapping[str, bytes], call: bench.Call) -> None:
    if call.returned != 0:
        raise FrodovError(f"{config.label} returned error {call.returned}")
    outputs = model.outputs(config.scheme, config.op, inputs, config.switches.short_key)
    for name, expected in outputs.items():
        if call.outputs[name] != expected:
            raise FrodovError(f"{config.label} gave a wrong {name}: it differs from the model's")


def measure(
    config: Config, inputs: Mapping[str, bytes], elf: Path | None = None
) -> tuple[Result, dict[str, bytes]]:
    """The result, and the call's outputs."""
    scheme, platform = config.scheme, config.platform
    call = bench.call(config, inputs, simulate.Watch(calls=True), elf=elf)
    check(config, inputs, call)
    counted, sizes = profile.of_call(call, scheme), footprint.of_program(call.elf)
    if counted.unwiped_stack_bytes > 0:
        unwiped = counted.unwiped_stack_bytes
        raise FrodovError(f"{config.label} used {unwiped} bytes more stack than it wiped")
    stack, workspace = call.painted_stack_bytes, len(call.buffers["workspace"])
    ram_bytes = stack + workspace + sizes.static_bytes
    io_bytes, engine_bytes = device.written_bytes(config), device.engine_bytes(config)
    # The few cycles that start and stop the counters go to "other".
    breakdown = counted.cycles | {
        "other": counted.cycles["other"] + call.cycles - sum(counted.cycles.values())
    }
    # Keygen and encaps ask for each piece of S in their rehearsal too, which makes none.
    words_of_s = counted.words_of_s / (1 if config.op == "decaps" else 2)
    passes = 2 * counted.words_of_a / scheme.n**2, 2 * words_of_s / (8 * scheme.n)
    if config.strategy == "vault":  # No call shows what its own program does.
        plan, scope = config.described.entry.plans[config.op], config.described.scopes[config.op]
        passes = float(plan.passes_of_a(scope)), float(plan.passes_of_s(scope))
    result = {
        "scheme": scheme.name,
        "op": config.op,
        "strategy": config.strategy,
        "params": dict(config.params),
        "experimental": scheme.family.is_experimental,
        **config.switches._asdict(),
        "core": platform.core.name,
        "units": list(platform.core.units),
        **platform.core.sizes,
        "sim": platform.sim,
        **platform.waits,
        **({"ss": call.outputs["ss"].hex()} if "ss" in call.outputs else {}),
        "cycles": call.cycles if platform.counts_cycles else None,
        "instret": call.instret,
        "stack_bytes": stack,
        "workspace_bytes": workspace,
        "static_bytes": sizes.static_bytes,
        "ram_bytes": ram_bytes,
        "io_bytes": io_bytes,
        "total_bytes": ram_bytes + io_bytes,
        "engine_bytes": engine_bytes,
        "device_bytes": ram_bytes + device.bytes_beside_ram(config),
        "code_bytes": sizes.code_bytes,
        "permutations": sum(counted.permutations.values()),
        "permutations_by_phase": {k: counted.permutations[k] for k in profile.PERMUTING_PHASES},
        "a_passes": _whole_if_possible(passes[0]),
        "s_passes": _whole_if_possible(passes[1]),
        "cycles_by_phase": breakdown if platform.counts_cycles else None,
        "build_flags": " ".join(config.build_flags),
        "command": config.command,
    }
    return result | provenance(config), call.outputs


def _whole_if_possible(number: float) -> float:
    return int(number) if number.is_integer() else round(number, 3)
