"""A whole core, synthesised to simple gates, flip-flops and SRAMs."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from frodov.design.cores import Core
from frodov.host.errors import ToolError
from frodov.synth import netlist

Net = int
ZERO, ONE = 0, 1  # Yosys numbers the nets from 2.

REGISTER_FILE = "core_i.id_stage_i.register_file_i"
PORTS_OF_REGISTER_FILE = [
    f"{REGISTER_FILE}.{name}"
    for name in ("rdata_a_o", "rdata_b_o", "rdata_c_o", "wdata_a_i", "wdata_b_i")
]
PROGRESS = ["core_i.id_valid", "core_i.is_decoding", "core_i.pc_id"]
_FLIP_FLOPS = {"$_DFF_P_": 0, "$_DFF_PN0_": 0, "$_DFF_PN1_": 1}


class Gate(NamedTuple):
    kind: str
    """As Yosys has it, as in ANDNOT."""
    inputs: tuple[Net, ...]
    """A, B and S."""


class FlipFlop(NamedTuple):
    name: str
    """Of one of the wires that it drives, without a bit's number."""
    output: Net
    input: Net
    clock: Net
    after_reset: int


class Sram(NamedTuple):
    name: str
    rows: int
    clock: Net
    reads: Net
    read_row: list[Net]
    output: list[Net]
    writes: list[Net]
    """One for each bit."""
    write_row: list[Net]
    input: list[Net]


@dataclass(frozen=True)
class Gates:
    wires: dict[str, list[Net]]
    outputs: list[str]
    gates: dict[Net, Gate]
    """By the net that each drives."""
    flip_flops: list[FlipFlop]
    srams: list[Sram]


def _nets(bits: list[int | str]) -> list[Net]:
    return [int(bit) for bit in bits]  # A constant comes as text.


def _sram(name: str, cell: dict[str, Any]) -> Sram:
    pins = {pin: _nets(bits) for pin, bits in cell["connections"].items()}
    if len(pins["RD_CLK"]) != 1 or pins["WR_CLK"] != pins["RD_CLK"] or pins["RD_SRST"] != [ZERO]:
        raise ToolError(f"{name} is no SRAM with one clocked port that reads and one that writes")
    ports = (pins[pin] for pin in ("RD_ADDR", "RD_DATA", "WR_EN", "WR_ADDR", "WR_DATA"))
    rows = int(cell["parameters"]["SIZE"], 2)
    return Sram(name, rows, pins["RD_CLK"][0], pins["RD_EN"][0], *ports)


def read(file: Path) -> Gates:
    (module,) = json.loads(file.read_bytes())["modules"].values()
    named = ((name, wire) for name, wire in module["netnames"].items() if not wire["hide_name"])
    wires = {name: _nets(wire["bits"]) for name, wire in named}
    # A register's own name ends in _q, or else lies deepest.
    by_rank = sorted(wires, key=lambda name: (name.endswith("_q"), name.count(".")))
    names = {net: name for name in by_rank for net in wires[name]}
    outputs = [name for name, port in module["ports"].items() if port["direction"] == "output"]
    found = Gates(wires, outputs, {}, [], [])
    for name, cell in module["cells"].items():
        if cell["type"] == "$mem_v2":
            found.srams.append(_sram(name, cell))
            continue
        pins = {pin: int(bit) for pin, (bit,) in cell["connections"].items()}
        if (value := _FLIP_FLOPS.get(cell["type"])) is not None:
            output = pins["Q"]
            found.flip_flops.append(
                FlipFlop(names.get(output, ""), output, pins["D"], pins["C"], value)
            )
        else:
            inputs = tuple(pins[pin] for pin in "ABS" if pin in pins)
            found.gates[pins["Y"]] = Gate(cell["type"].strip("$_"), inputs)
    return found


def file_of(core: Core) -> Path:
    kept = " ".join(f"w:{name}" for name in (*PORTS_OF_REGISTER_FILE, *PROGRESS))
    commands = [
        f"setattr -set keep 1 {kept}",
        "synth -flatten -nofsm -run :fine",
        "opt -fast -full",
        "memory_map t:$mem_v2 c:*u_sram* %d",
        "opt -full; techmap; opt -fast",
        "dfflegalize " + " ".join(f"-cell {cell} x" for cell in _FLIP_FLOPS),
        "abc -g AND,NAND,OR,NOR,XOR,XNOR,ANDNOT,ORNOT,MUX",
        "delete t:$scopeinfo; setundef -zero; opt_clean; attrmap -remove src",
        f"write_json {netlist.OUTPUT}",
    ]
    purpose = f"synthesising core {core.label} to gates"
    return netlist.synthesise(netlist.top_options(core), commands, purpose)
