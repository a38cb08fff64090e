"""A core's highest clock frequency on an ECP5-85k, as nextpnr gives it."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from pathlib import Path

from frodov.build import yosys
from frodov.design import cores, entropy
from frodov.host import cache, paths
from frodov.host.errors import ToolError
from frodov.results.synth_file import PLACEMENT
from frodov.synth import critical_path, netlist
from frodov.synth.critical_path import ENGINE_CLOCK

_WRAPPER = paths.HW / "synth" / "frodov_timing_top.sv"
_DEVICE = ("--85k", "--package", "CABGA381", "--speed", "6")
# Out of reach, so that the tools never stop trying.
_GOAL = ("--freq", "50", "--timing-allow-fail")
# At its defaults, the placer shortens the Keccak state's many wires and stretches the longest path.
TIMED_PLACER = ("--placer-heap-timingweight", "40", "--placer-heap-critexp", "5")
_FREQUENCY = re.compile(r"Max frequency for clock +'(.+)': ([0-9.]+) MHz")
_CROSSING = re.compile(r"Max delay posedge (\S+) +-> posedge (\S+?) *: ([0-9.]+) ns")
_PATH_FILE = "critical-path.txt"


@dataclass(frozen=True)
class Timing:
    mhz: float
    critical_path: Path
    """A text file."""


def ecp5_commands(*options: str) -> list[str]:
    """For Yosys, with `options` of synth_ecp5."""
    return [
        # Its last step would bury the RTL's names under its own.
        " ".join(["synth_ecp5", *options, "-run :check"]),
        "rename -wire t:TRELLIS_FF t:LUT4",
        "blackbox =A:whitebox",
        f"write_json {netlist.OUTPUT}",
    ]


def frequency(log: str) -> float:
    """Of the CPU's clock, after the last stage in nextpnr's log.

    A path that begins or ends on the engine's clock has half of the period.
    """
    latest = {clock: float(mhz) for clock, mhz in _FREQUENCY.findall(log)}
    fast = [clock for clock in latest if ENGINE_CLOCK in clock]
    # nextpnr leaves out the paths from one clock to another, so a gated clock would flatter.
    if len(latest) - len(fast) != 1:
        raise ToolError(f"nextpnr found {len(latest) - len(fast)} clocks; Fmax needs exactly one")
    between = {(start, end): float(ns) for start, end, ns in _CROSSING.findall(log)}
    if fast and len(between) != 2:
        raise ToolError("nextpnr has not timed the paths between the two clocks")
    limits = [mhz / 2 if clock in fast else mhz for clock, mhz in latest.items()]
    return round(min(*limits, *(1000 / ns / 2 for ns in between.values()), inf), 2)


def nextpnr_options(seed: int, placer: Sequence[str] = TIMED_PLACER) -> list[str]:
    return [*_DEVICE, *_GOAL, *placer, "--seed", str(seed)]


def of_netlist(design: Path, stage: str, seed: int, name: str) -> Timing:
    options = [*nextpnr_options(seed), *["--no-route"] * (stage == PLACEMENT)]
    purpose = f"{'placing' if stage == PLACEMENT else 'placing and routing'} {name} (seed {seed})"

    def build(folder: Path) -> None:
        copy, delays = folder / "netlist.json", folder / "delays.sdf"
        shutil.copy(design, copy)
        yosys.run_nextpnr([*options, "--json", copy.name, "--sdf", delays.name], folder, purpose)
        (folder / _PATH_FILE).write_text(critical_path.describe(delays, copy))
        # They take about 100 MB.
        copy.unlink()
        delays.unlink()

    inputs: list[str | Path] = [design, *options, yosys.nextpnr_version()]
    folder = cache.built("fmax", inputs, build, f"{purpose} with nextpnr")
    return Timing(frequency((folder / "nextpnr.log").read_text()), folder / _PATH_FILE)


def measure(core: cores.Core, stage: str, seed: int) -> Timing:
    """Of cv32e40p_top between registers."""
    parameters = {"COREV_PULP": 0} | entropy.as_simulated(core)
    listed = ",".join(f".{name}({value})" for name, value in parameters.items())
    design = netlist.synthesise(
        [f"--top {_WRAPPER.stem}", f"-D FRODOV_PARAMETERS={listed}"],
        ecp5_commands(),
        f"synthesising core {core.label} for ECP5",
        [_WRAPPER],
    )
    return of_netlist(design, stage, seed, f"core {core.label}")
