"""Follows the secrets through a KEM call, in the machine code of the user's compiler."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from frodov.build import own_compiler
from frodov.design.config import Config
from frodov.host import paths
from frodov.host.errors import FrodovError
from frodov.kem import model
from frodov.kem.schemes import SEED_A_BYTES
from frodov.measure import bench, point
from frodov.measure.disassembly import disassemble
from frodov.measure.program import RAM

_IN_RAM = bench.Placement(inputs_in_flash=False)


@dataclass(frozen=True)
class Findings:
    instructions: int
    leaks: list[str]


def secret_parts(config: Config) -> dict[str, list[slice]]:
    """Of each input. z gives only seedA, and an encryption's salt is sent, so neither is one."""
    scheme, size = config.scheme, config.scheme.secret_bytes
    s_and_seed_se = slice(scheme.seed_bytes - SEED_A_BYTES)
    if config.op != "decaps":
        return {"coins": [s_and_seed_se if config.op == "keygen" else slice(size)]}
    long_key = [slice(size), slice(size + scheme.sizes["pk"], -size)]
    return {
        "coins": [slice(None)],
        "sk": [s_and_seed_se] if config.switches.short_key else long_key,
    }


def _follow(config: Config, elf: Path) -> Findings:
    inputs = model.sample_inputs(config.scheme, config.op, is_short=config.switches.short_key)
    call = bench.call(config, inputs, None, _IN_RAM, elf, secret_parts(config))
    point.check(config, inputs, call)

    run = call.run
    leaks = [
        f"a secret steers {what} at pc {call.program.locate(pc)}, `{disassemble(run.memory, pc)}`"
        for pc, what in run.leaks
    ]
    made = call.buffers["sk" if config.op == "keygen" else "ss"][: config.scheme.secret_bytes]
    if not leaks and not all(run.secret_ram[address - RAM.start] for address in made):
        raise FrodovError(f"{config.label}: the check lost track of the secrets")
    return Findings(run.cycles, leaks)


def check(
    configs: Mapping[str, Config], compiler: Sequence[str], library: Path = paths.LIBRARY
) -> list[Findings]:
    """Runs each operation once, on Spike, and checks its output. `compiler` has its flags."""
    with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
        programs = own_compiler.benches(configs, compiler, library, Path(scratch), configs)
        return list(map(_follow, configs.values(), programs))
