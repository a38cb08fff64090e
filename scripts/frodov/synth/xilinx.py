"""A core's area on a Xilinx 7 FPGA, as Yosys maps it."""

import json
import re
from collections.abc import Mapping

from frodov.design import cores
from frodov.synth import netlist

# The cells that make up each resource. LUT RAM counts as the LUTs that it occupies.
_RESOURCES = {
    "luts": {
        r"LUT\d|INV|SRL.*|RAM64X1S": 1,
        r"RAM(32|64)X1D|RAM128X1S": 2,
        r"RAM(32|64)M|RAM128X1D|RAM256X1S": 4,
    },
    "ffs": {r"FD.*|LD.*": 1},
    "dsps": {r"DSP48E1": 1},
    "brams": {r"RAMB(18|36)E1": 1},
}


def count(cells: Mapping[str, int]) -> dict[str, int]:
    return {
        resource: sum(
            weight * number
            for pattern, weight in kinds.items()
            for cell, number in cells.items()
            if re.fullmatch(pattern, cell)
        )
        for resource, kinds in _RESOURCES.items()
    }


def measure(core: cores.Core) -> dict[str, int]:
    """Of cv32e40p_top alone, which holds the engine's memory."""
    statistics = netlist.synthesise(
        netlist.top_options(core),
        ["synth_xilinx -flatten -family xc7", f"tee -o {netlist.OUTPUT} stat -json"],
        f"synthesising core {core.label} for Xilinx 7",
    )
    return count(json.loads(statistics.read_text())["design"]["num_cells_by_type"])
