"""The SoC on a board: from FuseSoC's files through Yosys and nextpnr to a bitstream."""

import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from frodov.build import rtl, yosys
from frodov.design.boards import Board
from frodov.design.cores import Core
from frodov.host import cache, paths
from frodov.synth import fmax, netlist

_CELLS = {"luts": "TRELLIS_COMB", "ffs": "TRELLIS_FF", "dsps": "MULT18X18D", "brams": "DP16KD"}
_BITSTREAM = "board.bit"
# It declares the PLL. The sandbox shows Yosys's own files under /share.
_PRIMITIVES = "/share/lattice/cells_bb_ecp5.v"


@dataclass(frozen=True)
class _Flow:
    synthesis: tuple[str, ...]
    placer: tuple[str, ...]


_FOR_THE_CLOCK = _Flow((), fmax.TIMED_PLACER)
# After that placer, the router does not get through an engine's wires.
_FOR_SHORT_WIRES = _Flow(("-nowidelut",), ("--placer", "static"))


def _flow(core: Core) -> _Flow:
    return _FOR_SHORT_WIRES if "tile" in core.units else _FOR_THE_CLOCK


@dataclass(frozen=True)
class Routed:
    bitstream: Path
    log: Path
    fmax_mhz: float
    cells: dict[str, int]


def synthesise(board: Board, core: Core, settings: Mapping[str, int]) -> Path:
    given = [f"-G {name}={value}" for name, value in {**core.parameters, **settings}.items()]
    return netlist.synthesise(
        [f"--top {board.top}", *given],
        fmax.ecp5_commands(*_flow(core).synthesis),
        f"synthesising the SoC with core {core.label} for {board.name}",
        extra=[paths.HW / "synth" / "ecp5_lut.v"],
        around=netlist.Surroundings(board.system, rtl.board_sources(board), [_PRIMITIVES]),
    )


def cells_in(log: str) -> dict[str, int]:
    return {name: int(re.findall(rf"{cell}: +(\d+)/", log)[-1]) for name, cell in _CELLS.items()}


def route(board: Board, core: Core, settings: Mapping[str, int], seed: int) -> Routed:
    design, pins = synthesise(board, core, settings), paths.HW / "boards" / board.name / "pins.lpf"
    options = [*fmax.nextpnr_options(seed, _flow(core).placer), "--lpf", pins.name]
    options.append("--ignore-loops")  # The rings of the noise source.
    purpose = f"placing and routing the SoC with core {core.label} (seed {seed})"

    def build(folder: Path) -> None:
        copy, configuration = folder / "netlist.json", folder / "board.config"
        shutil.copy(design, copy)
        shutil.copy(pins, folder)
        files = ["--json", copy.name, "--textcfg", configuration.name]
        yosys.run_nextpnr([*options, *files], folder, purpose)
        yosys.run_ecppack(["--compress", configuration.name, _BITSTREAM], folder)
        copy.unlink()
        configuration.unlink()

    inputs: list[str | Path] = [design, pins, *options, yosys.nextpnr_version()]
    folder = cache.built("fmax", inputs, build, f"{purpose} with nextpnr")
    log = folder / "nextpnr.log"
    return Routed(
        folder / _BITSTREAM, log, fmax.frequency(log.read_text()), cells_in(log.read_text())
    )
