"""A core in standard cells: its logic, its SRAM and its critical path."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frodov.design import cores
from frodov.host import paths, tools
from frodov.host.errors import ToolError
from frodov.synth import netlist, sta
from frodov.synth.cell_library import NAME, Library

_NETLIST, _MEMORIES, _NOT_SRAM = "output.v", "output.memories.json", "output.not-sram.json"
_REGISTERS = "output.registers.json"
# Latches and falling edges would give paths of half a cycle.
_UNFIT = re.compile(r"\$_(DLATCH|SR_|[A-Z]*DFF[A-Z]*_N)")
# Map for the least delay, then buffer and size. Registers are outside what ABC sees, and it buffers
# their outputs only if its constraints name a cell that drives as they do.
_MAPPING = "+strash;&get,-n;&dch;&nf;&put;buffer,-p;upsize;dnsize"
_ABC = f"abc -liberty {NAME} -constr abc.constr -script {_MAPPING}"
# The registers on the engine's clock, and the logic before and after them.
_FAST = "select -set fast i:*engine_i %a %co1 c:* %i"
_AROUND_FAST = "@fast %ci1 %cie* @fast %co1 %coe* %u @fast %d"
# An SRAM's access time, in the shortest periods of the library's flip-flop.
_SRAM_PERIODS = 4


@dataclass(frozen=True)
class Figures:
    kge: float
    sram_bits: int
    sram_ns: float
    timing: sta.Timing


def versions(library: Library) -> dict[str, str]:
    """Of what this flow needs besides Yosys."""
    return {library.tool: library.version, "opensta": tools.OPENSTA.version()}


def files(library: Library) -> dict[str, Path]:
    """What `commands` read, by the names that they use."""
    ours = ("sram_map.v", "sram_pin.v")
    return {NAME: library.file} | {name: paths.HW / "synth" / name for name in ours}


def commands(library: Library) -> list[str]:
    return [
        f"write_file abc.constr <<END\nset_driving_cell {library.buffer}\nset_load 0.01\nEND",
        f"read_liberty -lib -ignore_redef {NAME}",
        "read_verilog -lib sram_pin.v",
        "synth -flatten -run :fine",
        "opt -fast -full",
        f"json -o {_MEMORIES} t:$mem_v2",
        "techmap -map sram_map.v t:$mem_v2",
        f"json -o {_NOT_SRAM} t:$mem_v2",
        # Half a period is too short for Yosys's usual adder, which saves area.
        f"{_FAST}; techmap -map +/choices/sklansky.v -map +/techmap.v {_AROUND_FAST}",
        "synth -noabc -run fine:check",
        f"tee -o {_REGISTERS} stat -json",
        # So that the critical path names its registers.
        "rename -wire t:$_*DFF*",
        f"dfflibmap -liberty {NAME}",
        _FAST,
        # ABC lets each path become as slow as the longest. So those of a faster clock go apart, and
        # among them those that have to wait for an SRAM.
        f"{_ABC} t:frodov_sram_output @fast %i %co1 %coe*",
        f"{_ABC} {_AROUND_FAST}",
        _ABC,
        "splitnets",
        "opt_clean -purge",
        f"tee -o {netlist.OUTPUT} stat -json -liberty {NAME}",
        "rename -top top",
        "rename -hide t:frodov_sram_output",
        f"rename -enumerate -pattern {sta.SRAM_OUTPUT}_% t:frodov_sram_output",
        "read_verilog -overwrite sram_pin.v",
        f"select frodov_sram_*; proc; techmap; dfflibmap -liberty {NAME}; {_ABC}",
        "opt_clean; select -clear",
        "setundef -zero",
        f"write_verilog -noattr -noexpr -simple-lhs {_NETLIST}",
    ]


def usual_sram_ns(library: Library) -> float:
    return round(_SRAM_PERIODS * sta.of_netlist(library.registers, "a flip-flop", library).ns, 2)


def _statistics(file: Path) -> dict[str, Any]:
    return dict(json.loads(file.read_text())["design"])


def _bits(memories: Path) -> int:
    return sum(
        int(cell["parameters"]["SIZE"], 2) * int(cell["parameters"]["WIDTH"], 2)
        for module in json.loads(memories.read_text())["modules"].values()
        for cell in module["cells"].values()
    )


def of_outputs(folder: Path, name: str, library: Library, sram_ns: float | None = None) -> Figures:
    """From what `commands` wrote there."""
    for cell in filter(_UNFIT.match, _statistics(folder / _REGISTERS)["num_cells_by_type"]):
        raise ToolError(f"{name} has a {cell}; only gates and rising-edge flip-flops count")
    sram_ns = usual_sram_ns(library) if sram_ns is None else sram_ns
    return Figures(
        round(_statistics(folder / netlist.OUTPUT).get("area", 0) / library.nand_area / 1000, 2),
        _bits(folder / _MEMORIES) - _bits(folder / _NOT_SRAM),
        sram_ns,
        sta.of_netlist(folder / _NETLIST, name, library, sram_ns),
    )


def netlist_of(core: cores.Core, library: Library) -> Path:
    """Of cv32e40p_top alone, without the system's memories, in Verilog."""
    purpose = f"synthesising core {core.label} for standard cells"
    options, data = netlist.top_options(core), files(library)
    return netlist.synthesise(options, commands(library), purpose, data=data).with_name(_NETLIST)


def measure(core: cores.Core, library: Library, sram_ns: float | None = None) -> Figures:
    return of_outputs(netlist_of(core, library).parent, f"core {core.label}", library, sram_ns)
