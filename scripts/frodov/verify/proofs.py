"""Proves the properties in hw/formal with Yosys's SAT solver."""

import re
import shutil
import tempfile
from pathlib import Path

import yaml

from frodov.build import yosys
from frodov.design import cores
from frodov.host import paths
from frodov.host.errors import FrodovError

_FOLDER = paths.HW / "formal"
_SOLVER_SECONDS = 120
_CLOCKS = _FOLDER / "clock_as_enable.v"
# A proof runs once for each of its settings.
_SETTINGS = {
    "xfrodo_rounds_proof": [f"-G RoundsPerCycle={rounds}" for rounds in cores.ROUNDS],
    "xfrodo_boundary_proof": [
        f"-G EngineClock={clock} -G TileLanes={lanes} -G KeccakRounds={rounds}"
        for clock, lanes, rounds in ((2, 32, 1), (1, 16, 1), (1, 4, 2), (2, 8, 2))
    ],
}
# The steps in which the properties must hold for the induction, if more than one.
_DEPTHS = {"xfrodo_boundary_proof": 8, "xfrodo_wiping_proof": 4}


def names() -> list[str]:
    return [file.stem for file in sorted(_FOLDER.glob("*_proof.sv"))]


def stage_design(folder: Path) -> list[str]:
    """Copies our RTL to `folder`, and returns the names in an order that compiles."""
    files = yaml.safe_load((paths.FORK / "cv32e40p-ext.core").read_text())["filesets"]["rtl"][
        "files"
    ]
    design = [paths.FORK / name for name in files if name.startswith("rtl/")]
    return [Path(shutil.copy(file, folder)).name for file in design]


def _script(name: str, sources: list[str], properties: list[str]) -> str:
    goal = " ".join(f"-prove {output} 1" for output in properties)
    clock, depth = "-set clk_i 1" * (name != "xfrodo_mac_proof"), _DEPTHS.get(name, 1)
    sat = f"sat {goal} {clock} -show-outputs -timeout {_SOLVER_SECONDS}"
    # Registers start at zero, as after a reset. So the first `sat` is the base case, and the second
    # the step.
    assumed = " ".join(f"-set-at {i + 1} {each} 1" for i in range(depth) for each in properties)
    return "\n".join(
        (
            f"read_slang -j 1 --top {name} {' '.join(sources)}",
            # No property depends on what a memory holds, so a read may give anything.
            "proc; flatten; opt_clean; cutpoint t:$memrd*; opt_clean",
            # Nor does one depend on what a round computes.
            "cutpoint t:$xor t:$bmux %u; opt_clean" * (name == "xfrodo_rounds_proof"),
            f"memory; async2sync; dffunmap; techmap -map {_CLOCKS.name}",
            "opt -full; wreduce; opt -full",
            f"{sat} -seq {depth} -set-init-zero",
            f"{sat} -seq {depth + 1} {assumed} -prove-skip {depth}",
        )
    )


def prove(name: str) -> list[str]:
    """Proves by induction that each output of the module is always 1, and returns their names."""
    proof = _FOLDER / f"{name}.sv"
    properties = re.findall(r"output logic (\w+)", proof.read_text())
    for setting in _SETTINGS.get(name, [""]):
        with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
            sources = [
                setting,
                *stage_design(Path(scratch)),
                Path(shutil.copy(proof, scratch)).name,
            ]
            shutil.copy(_CLOCKS, scratch)
            script = _script(name, sources, properties)
            log = yosys.run(script, Path(scratch), f"Yosys on {proof.name}")
        if broken := re.findall(r"^ +\d+ \\(\w+)_o +0 ", log, re.MULTILINE):
            raise FrodovError(f"{name} fails: {', '.join(dict.fromkeys(broken))}")
        if log.count("no model found: SUCCESS") != 2:
            raise FrodovError(f"{name} is undecided after {_SOLVER_SECONDS} seconds")
    return [output.removesuffix("_o").replace("_", " ") for output in properties]
