"""Hands the core's RTL to Yosys, and caches what comes out."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from frodov.build import rtl, yosys
from frodov.design import cores, entropy
from frodov.host import cache, paths

OUTPUT = "output.json"


@dataclass(frozen=True)
class Surroundings:
    """A FuseSoC core whose target `synth` holds more than our core."""

    system: str = rtl.SYSTEM
    sources: Sequence[Path] = ()
    cell_libraries: Sequence[str] = ()
    """Verilog files with the primitives that it instantiates."""


def core_sources() -> list[str | Path]:
    """All that the core is made of. The simulated system is no part of it."""
    return [
        paths.FORK / "rtl",
        paths.FORK / "patches",
        paths.FORK / "cv32e40p-ext.core",
        paths.HW / "rtl" / "frodov_fpga_clock_gate.sv",
        yosys.package_version("pythondata-cpu-cv32e40p"),
    ]


def top_options(core: cores.Core) -> list[str]:
    """They make this core the whole design."""
    switches = [f"-G {name}={value}" for name, value in entropy.as_simulated(core).items()]
    return ["--top cv32e40p_top", *switches]


def synthesise(
    options: Sequence[str],
    commands: Sequence[str],
    purpose: str,
    extra: Sequence[Path] = (),
    data: Mapping[str, Path] | None = None,
    around: Surroundings | None = None,
) -> Path:
    """Reads the core and `extra` with `options`, then runs `commands`, which write OUTPUT.

    The commands find each file of `data` under its key. Any other `output.*` is kept beside OUTPUT.
    """
    data, around = data or {}, around or Surroundings()

    def build(folder: Path) -> None:
        with rtl.fusesoc("synth", stage_name="--setup", system=around.system) as work:
            sources = rtl.design_in(work).sources
            for file in extra:
                shutil.copy(file, work)
                sources.append(file.name)
            for name, file in data.items():
                shutil.copy(file, work / name)
            read = " ".join(["read_slang -j 1", *options, *around.cell_libraries, *sources])
            yosys.run("\n".join([read, *commands]), work, purpose)
            for file in work.glob("output.*"):
                shutil.copy(file, folder)

    inputs = [*core_sources(), *extra, *data.values(), *options, *commands, yosys.version()]
    inputs += [*around.sources, *around.cell_libraries]
    return cache.built("netlist", inputs, build, f"{purpose} with Yosys") / OUTPUT
