"""A core in standard cells: its logic, its SRAM and its critical path."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from frodov.design import cores
from frodov.host import paths, tools
from frodov.host.errors import ToolError
from frodov.synth import cell_library, netlist, sta

_NETLIST, _MEMORIES, _NOT_SRAM = "output.v", "output.memories.json", "output.not-sram.json"
_SRAM_PIN = "frodov_sram_pin"
# Map for the least delay, then buffer and size. Registers are outside what ABC sees, and it buffers
# their outputs only if abc.constr names a cell that drives as they do.
_ABC = "strash;&get,-n;&dch;&nf;&put;buffer,-p;upsize;dnsize"
COMMANDS = (
    "read_liberty -lib cells.lib",
    "read_verilog sram_pin.v",
    "synth -flatten -run :fine",
    "opt -fast -full",
    f"json -o {_MEMORIES} t:$mem_v2",
    "techmap -map sram_map.v t:$mem_v2",
    f"json -o {_NOT_SRAM} t:$mem_v2",
    "synth -noabc -run fine:check",
    # So that the critical path names its registers.
    "rename -wire t:$_*DFF*",
    "dfflibmap -liberty cells.lib",
    f"abc -liberty cells.lib -constr abc.constr -script +{_ABC}",
    "splitnets",
    "opt_clean -purge",
    f"tee -o {netlist.OUTPUT} stat -json",
    f"chtype -map {_SRAM_PIN} {cell_library.FLIP_FLOP}",
    "setundef -zero",
    "rename -top top",
    f"write_verilog -noattr -noexpr -simple-lhs {_NETLIST}",
)


@dataclass(frozen=True)
class Figures:
    kge: float
    sram_bits: int
    timing: sta.Timing


def versions() -> dict[str, str]:
    """Of what this flow needs besides Yosys. It fails if one of them is missing."""
    return {"osu018": cell_library.version(), "opensta": tools.OPENSTA.version()}


def files() -> dict[str, Path]:
    """What COMMANDS read, by the names that they use."""
    ours = ("sram_map.v", "sram_pin.v", "abc.constr")
    return {"cells.lib": cell_library.path()} | {name: paths.HW / "synth" / name for name in ours}


def _kge(cells: Mapping[str, int], name: str) -> float:
    areas = cell_library.areas() | {_SRAM_PIN: 0}
    for cell in cells:
        if cell not in areas or cell in cell_library.UNFIT:
            raise ToolError(f"{name} has a {cell}; only gates and rising-edge flip-flops count")
    return round(sum(areas[cell] * number for cell, number in cells.items()) / 1000, 2)


def _bits(memories: Path) -> int:
    return sum(
        int(cell["parameters"]["SIZE"], 2) * int(cell["parameters"]["WIDTH"], 2)
        for module in json.loads(memories.read_text())["modules"].values()
        for cell in module["cells"].values()
    )


def of_outputs(folder: Path, name: str) -> Figures:
    """From what COMMANDS wrote there."""
    statistics = json.loads((folder / netlist.OUTPUT).read_text())
    return Figures(
        _kge(statistics["design"]["num_cells_by_type"], name),
        _bits(folder / _MEMORIES) - _bits(folder / _NOT_SRAM),
        sta.of_netlist(folder / _NETLIST, name),
    )


def netlist_of(core: cores.Core) -> Path:
    """Of cv32e40p_top alone, without the system's memories, in Verilog."""
    purpose = f"synthesising core {core.label} for standard cells"
    output = netlist.synthesise(netlist.top_options(core), COMMANDS, purpose, data=files())
    return output.with_name(_NETLIST)


def measure(core: cores.Core) -> Figures:
    return of_outputs(netlist_of(core).parent, f"core {core.label}")
