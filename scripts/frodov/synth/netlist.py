"""Hands the core's RTL to Yosys, and caches what comes out."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import yaml

from frodov import cache, paths
from frodov.build import rtl, yosys

OUTPUT = "output.json"


def core_sources() -> list[str | Path]:
    """All that the core is made of. The simulated system is no part of it."""
    return [
        paths.FORK / "rtl",
        paths.FORK / "patches",
        paths.FORK / "cv32e40p-ext.core",
        paths.HW / "rtl" / "frodov_fpga_clock_gate.sv",
        yosys.package_version("pythondata-cpu-cv32e40p"),
    ]


def synthesise(
    options: Sequence[str], commands: Sequence[str], purpose: str, extra: Sequence[Path] = ()
) -> Path:
    """Reads the core and `extra` with `options`, then runs `commands`, which write OUTPUT."""

    def build(folder: Path) -> None:
        with rtl.fusesoc("synth", stage_name="--setup") as work:
            design = yaml.safe_load(next(work.glob("*.eda.yml")).read_text())
            sources = [file["name"] for file in design["files"] if file["name"].endswith(".sv")]
            for file in extra:
                shutil.copy(file, work)
                sources.append(file.name)
            read = " ".join(["read_slang -j 1", *options, *sources])
            yosys.run("\n".join([read, *commands]), work, purpose)
            shutil.copy(work / OUTPUT, folder)

    inputs = [*core_sources(), *extra, *options, *commands, yosys.version()]
    return cache.built("netlist", inputs, build, f"{purpose} with Yosys") / OUTPUT
