"""A core's area on a Xilinx 7 FPGA, as Yosys maps it."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

import yaml

from frodov import cache, cores, paths
from frodov.build import rtl, yosys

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
    """Of cv32e40p_top alone, without memories."""

    def build(folder: Path) -> None:
        with rtl.fusesoc("synth", stage_name="--setup") as work:
            design = yaml.safe_load(next(work.glob("*.eda.yml")).read_text())
            sources = [file["name"] for file in design["files"] if file["name"].endswith(".sv")]
            switches = [f"-G {name}={value}" for name, value in core.parameters.items()]
            script = (
                f"read_slang -j 1 --top {design['toplevel']} {' '.join([*switches, *sources])}\n"
                "synth_xilinx -flatten -family xc7\ntee -o cells.json stat -json"
            )
            yosys.run(script, work, f"synthesising core {core.label}")
            (folder / "cells.json").write_bytes((work / "cells.json").read_bytes())

    inputs: list[str | Path] = [paths.HW, Path(__file__), core.label, yosys.version()]
    folder = cache.built("area", inputs, build, f"synthesising core {core.label} with Yosys")
    return count(json.loads((folder / "cells.json").read_text())["design"]["num_cells_by_type"])
