"""The tile engine as tools elaborate it."""

import json
import re

import pytest
from hw_support import GEOMETRY

from frodov.build import yosys
from frodov.design import cores
from frodov.host import tools
from frodov.host.errors import ToolError
from frodov.verify import proofs

# The counters, and what the lanes' stages hold of a step and of the tile.
CONTROL_BYTES = 70
LANE_BITS = 16 + 5


def elaborate(folder, top, *settings):
    sources = " ".join([*(f"-G {setting}" for setting in settings), *proofs.stage_design(folder)])
    script = f"read_slang -j 1 --top {top} {sources}\n"
    yosys.run(f"{script}proc; flatten; opt_clean; write_json design.json", folder, "elaborating")
    return json.loads((folder / "design.json").read_text())["modules"][top]


@pytest.mark.parametrize("core", cores.ENGINES, ids=lambda core: str(core.lanes))
def test_the_storage_is_what_is_counted(core, tmp_path):
    slots = core.tile_memory // GEOMETRY.tile_slot_bytes
    design = elaborate(tmp_path, "xfrodo_tile", f"Lanes={core.lanes}", f"Slots={slots}")
    registers = sum(len(cell["connections"].get("Q", ())) for cell in design["cells"].values())
    memories = sum(memory["width"] * memory["size"] for memory in design["memories"].values())
    assert memories == 8 * core.tile_memory
    # V, Z, the copies of the tile and the factors, and the SRAM's output.
    counted = 4 * (GEOMETRY.tile_columns + GEOMETRY.tile_seed_words + GEOMETRY.tile_run_words) + 5
    assert (
        0
        < registers / 8 - counted - 2 * core.lanes - core.lanes * LANE_BITS / 8
        <= CONTROL_BYTES + core.lanes / 2
    )


ENGINE_FILES = re.compile(r"xfrodo_(engine|feed|keccak|aes|sram|word_picker|tile(?!_packer))")


def paths_across(design):
    """What reaches across the boundary without passing a register."""
    cells = design["cells"].values()

    def bits(cell, direction):
        ports = (p for p, d in cell["port_directions"].items() if d == direction)
        return [
            bit
            for p in ports
            if p not in ("CLK", "ARST", "ALOAD")
            for bit in cell["connections"][p]
        ]

    def holds(cell):
        return "Q" in cell["connections"] or cell["type"].startswith("$memwr")

    drivers = {bit: cell for cell in cells for bit in bits(cell, "output")}
    inputs = {
        b: name
        for name, p in design["ports"].items()
        if p["direction"] == "input"
        for b in p["bits"]
    }

    def sources(ends):
        """The inputs, and the files of the registers, that these bits depend on."""
        seen, found, left = set(), set(), list(ends)
        while left:
            if (bit := left.pop()) in seen:
                continue
            seen.add(bit)
            if bit in inputs:
                found.add(inputs[bit])
            elif bit in drivers and holds(drivers[bit]):
                found.add(drivers[bit]["attributes"]["src"].partition(".")[0])
            elif bit in drivers:
                left += bits(drivers[bit], "input")
        return found

    engine = [c for c in cells if holds(c) and ENGINE_FILES.match(c["attributes"].get("src", ""))]
    assert len(engine) > 50
    into_engine = sources(bit for cell in engine for bit in bits(cell, "input"))
    crossing = {s for s in into_engine if not ENGINE_FILES.match(s)} - {"xfrodo_commands"}
    for name, port in design["ports"].items():
        found = sources(port["bits"]) if port["direction"] == "output" else set()
        # The status register is the engine's, on the CPU's clock.
        crossing |= {s for s in found if ENGINE_FILES.match(s)} - {"xfrodo_engine"}
        if name == "ex_stored_o":
            crossing |= found - {"xfrodo_commands"}
        if name == "bus_req_o":
            crossing |= found & {"lsu_addr_i", "bus_gnt_i", "bus_rvalid_i"}
    return crossing


WIDE = (f"Units={cores.PQ_WIDE.mask}", "TileMemory=2048", "TileLanes=4")


@pytest.mark.parametrize("clock", cores.ENGINE_CLOCKS)
def test_no_path_crosses_the_boundary(clock, tmp_path):
    assert (
        paths_across(elaborate(tmp_path, "xfrodo_extension", *WIDE, f"EngineClock={clock}"))
        == set()
    )


def test_a_command_that_skips_its_register_is_noticed(tmp_path, monkeypatch):
    def staged(folder, stage=proofs.stage_design):
        names, file = stage(folder), folder / "xfrodo_commands.sv"
        file.write_text(re.sub(r"(command_o +=) command_q", r"\1 command_d", file.read_text()))
        return names

    monkeypatch.setattr(proofs, "stage_design", staged)
    assert "id_rs1_i" in paths_across(elaborate(tmp_path, "xfrodo_extension", *WIDE))


BAD_PARAMETERS = {
    "TileLanes=2": "XFRODO_TILE_LANES must be 4, 8, 16, 32 or 64",
    "TileLanes=12": "XFRODO_TILE_LANES must be",
    "TileLanes=128": "XFRODO_TILE_LANES must be",
    "EngineClock=3": "XFRODO_ENGINE_CLOCK must be 1 or 2",
    "KeccakRounds=3": "XFRODO_KECCAK_ROUNDS must be 1 or 2",
    "TileMemory=1664": "XFRODO_TILE_MEMORY must be 1792 to 131072, in steps of 128",
    "TileMemory=2000": "XFRODO_TILE_MEMORY must be",
    "TileMemory=131200": "XFRODO_TILE_MEMORY must be",
    "TileBase=1024": "XFRODO_TILE_BASE must be a multiple",
}


@pytest.mark.parametrize("setting", BAD_PARAMETERS)
def test_yosys_refuses_a_bad_parameter(setting, tmp_path):
    with pytest.raises(ToolError, match=re.escape(BAD_PARAMETERS[setting])):
        elaborate(tmp_path, "xfrodo_extension", setting)


def test_verilator_refuses_a_bad_parameter(tmp_path):
    command = [tools.VERILATOR.path(), "--lint-only", "-Wno-lint", "-Wno-UNOPTFLAT"]
    command += ["--top-module", "xfrodo_extension", *proofs.stage_design(tmp_path)]
    tools.run([*command, "-GTileLanes=8"], "elaborating", tmp_path)
    with pytest.raises(ToolError, match="XFRODO_TILE_LANES must be"):
        tools.run([*command, "-GTileLanes=12"], "elaborating", tmp_path)
