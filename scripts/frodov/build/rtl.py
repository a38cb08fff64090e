"""Patches the upstream core and hands it to FuseSoC."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import yaml

from frodov.design import cores
from frodov.design.boards import Board
from frodov.design.config import Variant
from frodov.host import cache, paths, tools

_UPSTREAM = "pythondata-cpu-cv32e40p"
_UPSTREAM_FILES = ("rtl/*.sv", "rtl/include/*.sv", "bhv/cv32e40p_sim_clock_gate.sv", "LICENSE")
SYSTEM = "frodov:sim:system"
_LIBRARIES = ("Vfrodov_system__ALL.a", "verilated.o", "verilated_threads.o")
_FST_WRITER = "verilated_fst_c.o"


class Purpose(StrEnum):
    """What a model is built for. The plain one is the fastest."""

    PLAIN = "plain"
    WAVES = "waves"
    FLIPS = "flips"


# FuseSoC adds these to the target's own. -O1, since these builds are run for short times.
_OPTIONS = {
    Purpose.PLAIN: [],
    Purpose.WAVES: [
        "--verilator_options=--trace-fst --trace-structs --no-trace-params --trace-max-width 2048",
        f"--make_options=OPT_FAST=-O1 {_FST_WRITER}",
    ],
    Purpose.FLIPS: ["--verilator_options=../hw/rtl/flips.vlt", "--make_options=OPT_FAST=-O1"],
}


def stage(destination: Path, patched: bool = True) -> None:
    """Copies hw/ to `destination` and lays the patched upstream core into it."""
    shutil.copytree(paths.HW, destination)
    package = tools.python_package(_UPSTREAM)
    source = Path(str(package.locate_file("pythondata_cpu_cv32e40p/system_verilog")))
    fork = destination / paths.FORK.name
    for pattern in _UPSTREAM_FILES:
        for file in source.glob(pattern):
            copy = fork / "upstream" / file.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    if patched:
        tools.apply_patches(fork / "patches", fork / "upstream")


def _tool_environment(folder: Path) -> dict[str, str]:
    """Makes FuseSoC, which looks in PATH, find the chosen Verilator through `folder`."""
    folder.mkdir()
    (folder / "verilator").symlink_to(tools.VERILATOR.path())
    return {
        "PATH": os.pathsep.join([str(folder), *os.get_exec_path()]),
        # A Verilator may name the compiler that built it, but the model must match the harness.
        "MAKEFLAGS": f"-j{tools.JOBS} CXX={tools.HOST_CXX.command} AR=ar",
    }


@contextmanager
def fusesoc(
    target: str, parameters: Sequence[str] = (), stage_name: str = "--build", system: str = SYSTEM
) -> Iterator[Path]:
    """Builds a target of a FuseSoC core, and yields FuseSoC's work folder."""
    for needed in (tools.VERILATOR, tools.MAKE, tools.HOST_CXX):
        needed.path()
    # Not in the cache: Verilator's makefiles refuse a path with a space.
    with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
        root = Path(scratch)
        stage(root / "hw", patched=target != Variant.UPSTREAM)
        (root / "fusesoc.conf").write_text(f"[main]\ncache_root = {root / 'cache'}\n")
        command = [sys.executable, "-m", "fusesoc.main", "--config=fusesoc.conf", "--cores-root=hw"]
        command += ["run", stage_name, f"--target={target}", "--work-root=work", system]
        tools.run(
            [*command, *parameters],
            f"FuseSoC's target {target}",
            cwd=root,
            environment=_tool_environment(root / "bin"),
        )
        yield root / "work"


def _target(core: cores.Core, variant: Variant) -> tuple[str, list[str]]:
    if variant is Variant.UPSTREAM:
        return variant.value, []
    pulp = ["--COREV_PULP=1"] * (variant is Variant.PULP)
    return "stock", [*pulp, *(f"--{name}={value}" for name, value in core.parameters.items())]


def libraries(purpose: Purpose) -> list[str]:
    return [*_LIBRARIES, *[_FST_WRITER] * (purpose is Purpose.WAVES)]


def model_inputs() -> list[str | Path]:
    """All that any Verilated system is made of and with."""
    sources = (paths.FORK, paths.SOC, paths.HW / "rtl", paths.HW / "frodov-system.core")
    return [*sources, Path(__file__), tools.VERILATOR.version(), tools.HOST_CXX.version()]


def model(
    core: cores.Core, variant: Variant = Variant.PLAIN, purpose: Purpose = Purpose.PLAIN
) -> Path:
    """The Verilated system: its headers and `libraries`."""

    def build(folder: Path) -> None:
        target, parameters = _target(core, variant)
        with fusesoc(target, [*parameters, *_OPTIONS[purpose]]) as work:
            for file in (*work.glob("*.h"), *(work / name for name in libraries(purpose))):
                shutil.copy(file, folder)

    label = core.label if variant is Variant.PLAIN else f"{core.label} ({variant})"
    label += f" for {purpose}" * (purpose is not Purpose.PLAIN)
    return cache.built(
        "rtl", [*model_inputs(), label], build, f"building core {label} with Verilator"
    )


@dataclass(frozen=True)
class Design:
    top: str
    sources: list[str]
    """In the order of compilation."""
    parameters: dict[str, int]


def design_in(work: Path) -> Design:
    """What FuseSoC has laid into its work folder, for a tool that we run ourselves."""
    described = yaml.safe_load(next(work.glob("*.eda.yml")).read_text())
    parameters = described.get("parameters", {})
    return Design(
        described["toplevel"],
        [file["name"] for file in described["files"] if file["name"].endswith(".sv")],
        {name: entry["default"] for name, entry in parameters.items() if "default" in entry},
    )


def board_model(board: Board, parameters: Mapping[str, int]) -> Path:
    """A board's Verilated top level: its headers, its library and Verilator's objects."""
    settings = [f"--{name}={value}" for name, value in parameters.items()]

    def build(folder: Path) -> None:
        with fusesoc("sim", settings, system=board.system) as work:
            for pattern in ("*.h", "*.a", "verilated*.o"):
                for file in work.glob(pattern):
                    shutil.copy(file, folder)

    inputs = [*model_inputs(), *board_sources(board), *settings]
    return cache.built("rtl", inputs, build, f"building {board.name} with Verilator")


def board_sources(board: Board) -> list[Path]:
    return [paths.SOC, paths.HW / "boards" / board.name, paths.HW / f"frodov-{board.name}.core"]
