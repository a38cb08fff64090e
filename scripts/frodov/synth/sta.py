"""The critical path of a netlist of standard cells, as OpenSTA times it."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from frodov.host import cache, tools
from frodov.host.errors import ToolError
from frodov.synth import cell_library

_PATH_FILE = "critical-path.txt"
# Any period will do: the path's length is the period less the slack.
_PERIOD_NS = 100
# The clock is ideal. A chip gives the reset a tree of buffers, as it does the clock.
_CONSTRAINTS = f"""\
create_clock -name clock -period {_PERIOD_NS} [get_ports clk_i]
foreach port [all_inputs] {{
  if {{[get_full_name $port] ni {{clk_i rst_ni}}}} {{
    set_input_delay -clock clock 0 $port
    set_driving_cell -lib_cell {cell_library.BUFFER} $port
  }}
}}
set_output_delay -clock clock 0 [all_outputs]
"""
_READ = "read_liberty cells.lib\nread_verilog netlist.v\nlink_design top\n"
_CHECK = "check_setup -no_clock -loops -no_input_delay -no_output_delay\n"
_REPORT = "report_checks -path_delay max -fields capacitance -digits 3"
_SLACK = re.compile(r"(-?[0-9.]+) +slack \(")
_COMPLAINT = re.compile(r"^(?:Error|Warning)\b.*", re.MULTILINE)


@dataclass(frozen=True)
class Timing:
    ns: float
    critical_path: Path
    """A text file."""


def nanoseconds(report: str, name: str) -> float:
    # OpenSTA carries on and ends with status 0, even if it has left out a part of the design.
    if complaint := _COMPLAINT.search(report):
        raise ToolError(f"OpenSTA cannot time all of {name}: {complaint[0]}")
    slacks = [float(slack) for slack in _SLACK.findall(report)]
    if not slacks:
        raise ToolError(f"OpenSTA found no path in {name}")
    return round(_PERIOD_NS - min(slacks), 2)


def _report(design: Path, name: str, script: str) -> Path:
    library, purpose = cell_library.path(), f"timing {name}"

    def build(folder: Path) -> None:
        copies = {folder / "cells.lib": library, folder / "netlist.v": design}
        for copy, original in copies.items():
            shutil.copy(original, copy)
        (folder / "script.tcl").write_text(_READ + script)
        command = [tools.OPENSTA.path(), "-no_init", "-no_splash", "-exit", "script.tcl"]
        report = tools.run(command, purpose, folder)
        # A failed run must not stay in the cache.
        nanoseconds(report, name)
        (folder / _PATH_FILE).write_text(report)
        for copy in copies:
            copy.unlink()

    inputs: list[str | Path] = [design, library, script, tools.OPENSTA.version()]
    return cache.built("sta", inputs, build, f"{purpose} with OpenSTA") / _PATH_FILE


def of_netlist(design: Path, name: str) -> Timing:
    """`design` is Verilog. Its module `top` has the clock clk_i, and may have the reset rst_ni."""
    report = _report(design, name, f"{_CONSTRAINTS}check_setup -no_clock -loops\n{_REPORT}\n")
    return Timing(nanoseconds(report.read_text(), name), report)


def at_ports(design: Path, name: str, ports: Sequence[str]) -> dict[str, float]:
    """The nanoseconds of the longest path from each input, or to each output."""
    ends = (f"-{'from' if port.endswith('_i') else 'to'} [get_ports {port}*]" for port in ports)
    script = _CONSTRAINTS + "".join(f"{_REPORT} {end}\n" for end in ends)
    slacks = _SLACK.findall(_report(design, name, script).read_text())
    return {p: round(_PERIOD_NS - float(slack), 2) for p, slack in zip(ports, slacks, strict=True)}


def slack_under(design: Path, name: str, constraints: str) -> float:
    """The least, in nanoseconds. The constraints must cover every port."""
    report = _report(design, name, f"{constraints}\n{_CHECK}{_REPORT}\n")
    return min(map(float, _SLACK.findall(report.read_text())))
