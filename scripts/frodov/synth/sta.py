"""The critical path of a netlist of standard cells, as OpenSTA times it."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from frodov.host import cache, tools
from frodov.host.errors import ToolError
from frodov.synth import cell_library
from frodov.synth.cell_library import Library

SRAM_OUTPUT = "sram_output"
"""The names of the cells that stand for an SRAM's outputs begin so."""

_PATH_FILE = "critical-path.txt"
# Any period will do: the path's length is the period less the slack.
_PERIOD_NS = 100
# The clocks are ideal. A chip gives the reset a tree of buffers, as it does them. A design without
# the engine's clock gets one that drives nothing.
_CONSTRAINTS = f"""\
create_clock -name clock -period {_PERIOD_NS} [get_ports clk_i]
create_clock -name engine -period {_PERIOD_NS} [get_ports -quiet clk_engine_i]
foreach port [all_inputs] {{
  if {{[get_full_name $port] ni {{clk_i clk_engine_i rst_ni}}}} {{
    set_input_delay -clock clock 0 $port
    set_driving_cell -lib_cell $buffer $port
  }}
}}
set_output_delay -clock clock 0 [all_outputs]
"""
_READ = f"""\
read_liberty {cell_library.NAME}
set_cmd_units -time ns
read_verilog netlist.v
link_design top
"""
_CHECK = "check_setup -no_clock -loops -no_input_delay -no_output_delay\n"
_REPORT = "report_checks -path_delay max -fields capacitance -digits 3"
_SLACK = re.compile(r"(-?[0-9.]+) +slack \(")
_COMPLAINT = re.compile(r"^(?:Error|Warning)\b.*", re.MULTILINE)
_FROM_SRAM = "From an SRAM, without its access time:"
# Each pair of clocks has its own longest path, and so has each from an SRAM.
_PATHS = f"""\
check_setup -no_clock -loops
foreach from {{clock engine}} {{ {_REPORT} -from [get_clocks $from] }}
set outputs [get_cells -quiet {SRAM_OUTPUT}*/*]
if {{$outputs ne ""}} {{ puts "{_FROM_SRAM}"; {_REPORT} -from $outputs }}
"""


@dataclass(frozen=True)
class Timing:
    ns: float
    critical_path: Path
    """A text file."""


def _slacks(report: str, name: str) -> list[float]:
    # OpenSTA carries on and ends with status 0, even if it has left out a part of the design.
    if complaint := _COMPLAINT.search(report):
        raise ToolError(f"OpenSTA cannot time all of {name}: {complaint[0]}")
    slacks = [float(slack) for slack in _SLACK.findall(report)]
    if not slacks:
        raise ToolError(f"OpenSTA found no path in {name}")
    return slacks


def _report(design: Path, name: str, library: Library, script: str) -> Path:
    purpose, script = f"timing {name}", f"{_READ}set buffer {{{library.buffer}}}\n{script}"

    def build(folder: Path) -> None:
        copies = {folder / cell_library.NAME: library.file, folder / "netlist.v": design}
        for copy, original in copies.items():
            shutil.copy(original, copy)
        (folder / "script.tcl").write_text(script)
        command = [tools.OPENSTA.path(), "-no_init", "-no_splash", "-exit", "script.tcl"]
        # Vendors' libraries have many attributes that OpenSTA warns of and does not need.
        report = re.sub(
            rf"(?m)^Warning.*{cell_library.NAME}.*\n", "", tools.run(command, purpose, folder)
        )
        # A failed run must not stay in the cache.
        _slacks(report, name)
        (folder / _PATH_FILE).write_text(report)
        for copy in copies:
            copy.unlink()

    inputs: list[str | Path] = [design, library.file, script, tools.OPENSTA.version()]
    return cache.built("sta", inputs, build, f"{purpose} with OpenSTA") / _PATH_FILE


def of_netlist(design: Path, name: str, library: Library, sram_ns: float = 0) -> Timing:
    """The shortest period of clk_i that every path meets.

    `design` is Verilog. Its module `top` has the clock clk_i, and may have the reset rst_ni. A path
    that begins or ends on clk_engine_i has half of the period.
    """
    report = _report(design, name, library, _CONSTRAINTS + _PATHS)
    periods = []
    for paths, access in zip(report.read_text().split(_FROM_SRAM), (0, sram_ns), strict=False):
        for path in paths.split("Startpoint:")[1:]:
            length = _PERIOD_NS - _slacks(path, name)[0] + access
            periods.append(length * (2 if "clocked by engine" in path else 1))
    return Timing(round(max(periods), 2), report)


def at_ports(design: Path, name: str, library: Library, ports: Sequence[str]) -> dict[str, float]:
    """The nanoseconds of the longest path from each input, or to each output."""
    ends = (f"-{'from' if port.endswith('_i') else 'to'} [get_ports {port}*]" for port in ports)
    script = _CONSTRAINTS + "".join(f"{_REPORT} {end}\n" for end in ends)
    slacks = _slacks(_report(design, name, library, script).read_text(), name)
    return {p: round(_PERIOD_NS - slack, 2) for p, slack in zip(ports, slacks, strict=True)}


def slack_under(design: Path, name: str, library: Library, constraints: str) -> float:
    """The least, in nanoseconds. The constraints must cover every port."""
    report = _report(design, name, library, f"{constraints}\n{_CHECK}{_REPORT}\n")
    return min(_slacks(report.read_text(), name))
