"""Lays a core's gates out for sim/power, which runs them as a list of like operations."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache as remembered
from pathlib import Path
from typing import NamedTuple

import numpy as np

from frodov.design.cores import Core
from frodov.host import cache
from frodov.measure.program import FLASH
from frodov.synth import gates
from frodov.synth.gates import ONE, ZERO, Gates, Net

PARTS = {
    "register_file": (gates.REGISTER_FILE,),
    "pipeline": (),
    "extension": (".xfrodo_i.",),
    "buses": (),
    "sram": (),
    "vault_hash": (".u_vault.u_sponge.",),
    "vault_path": (".u_vault.u_path.", ".u_vault.u_exit."),
    "vault_lanes": (".u_vault.u_matrices.",),
}
"""Each with what the names of its flip-flops contain. The last that fits holds."""

_BLOCK = 32
_PORTS = (
    *("instr_req_o", "instr_addr_o", "instr_rvalid_i", "instr_rdata_i"),
    *("data_req_o", "data_we_o", "data_be_o", "data_addr_o", "data_wdata_o"),
    *("data_rvalid_i", "data_rdata_i"),
)
_TIED_HIGH = ("rst_ni", "instr_gnt_i", "data_gnt_i", "fetch_enable_i", "noise_valid_i")


@dataclass(frozen=True)
class Circuit:
    parcels: dict[str, bytes]
    parts: list[str]
    """Those that the core has."""
    registers: dict[str, list[int | None]]
    """The numbers of each flip-flop wire's bits, or None for a constant."""

    def value_slot(self, register: int | None) -> int:
        return ZERO if register is None else 2 + register

    def next_slot(self, register: int | None) -> int:
        return ZERO if register is None else 2 + len(self.parcels["after_reset"]) + register

    def wires(self, ending: str) -> list[list[int | None]]:
        return [bits for name, bits in sorted(self.registers.items()) if name.endswith(ending)]


class _Register(NamedTuple):
    """A flip-flop; or a wire that is watched, with no `output`; or one that the harness drives."""

    key: object
    output: Net | None
    input: Net | None
    after_reset: int = 0


def _part_of(name: str) -> str:
    fitting = [part for part, words in PARTS.items() if any(word in name for word in words)]
    return fitting[-1] if fitting else "pipeline"


def _banks(core: Gates) -> dict[tuple[str | None, bool], list[_Register]]:
    """By part, which is None if it is not counted, and by whether they have the engine's clock."""
    banks, fast = (
        defaultdict[tuple[str | None, bool], list[_Register]](list),
        core.wires["clk_engine_i"],
    )

    def add(
        part: str | None, name: str, nets: Sequence[Net], is_driven: bool = False, clock: Net = ZERO
    ) -> None:
        banks[part, clock in fast] += (
            _Register((name, i), net if is_driven else None, None if is_driven else net)
            for i, net in enumerate(nets)
        )

    for each in sorted(core.flip_flops):
        register = _Register(each.output, each.output, each.input, each.after_reset)
        banks[_part_of(each.name), each.clock in fast].append(register)
    for name in gates.PORTS_OF_REGISTER_FILE:
        add("register_file", name, core.wires[name])
    for name in _PORTS:
        add("buses", name, core.wires[name], is_driven=name.endswith("_i"))
    for name in gates.PROGRESS:
        add(None, name, core.wires[name])
    add(None, "a0", core.wires[f"{gates.REGISTER_FILE}.mem"][10 * 32 : 11 * 32])
    for sram in core.srams:
        for port in ("reads", "read_row", "output", "writes", "write_row", "input"):
            nets = [sram.reads] if port == "reads" else getattr(sram, port)
            part = None if port == "writes" else "sram"
            add(part, f"{sram.name}.{port}", nets, port == "output", sram.clock)
    return banks


_Operands = tuple[Net, Net, Net, Net]


def _as_operation(gate: gates.Gate) -> _Operands:
    """The choice, what it gives if set and if clear, and what is added."""
    a, b, s = (*gate.inputs, ZERO, ZERO)[:3]
    return {
        "NOT": (a, ZERO, ONE, ZERO),
        "AND": (a, b, ZERO, ZERO),
        "NAND": (a, b, ZERO, ONE),
        "OR": (a, ONE, b, ZERO),
        "NOR": (a, ONE, b, ONE),
        "ANDNOT": (b, ZERO, a, ZERO),
        "ORNOT": (b, a, ONE, ZERO),
        "XOR": (a, ONE, ZERO, b),
        "XNOR": (a, ZERO, ONE, b),
        "MUX": (s, b, a, ZERO),
    }[gate.kind]


def _operations(core: Gates, roots: Sequence[Net]) -> dict[Net, _Operands]:
    """An XOR takes in a gate that only it reads."""
    operations = {net: _as_operation(gate) for net, gate in core.gates.items()}
    readers = Counter(net for gate in core.gates.values() for net in gate.inputs) + Counter(roots)
    for net, (kind, inputs) in core.gates.items():
        for inner, other in (inputs, inputs[::-1]) if kind in ("XOR", "XNOR") else ():
            if readers[inner] == 1 and inner in core.gates:
                *choice, added = _as_operation(core.gates[inner])
                if added == (ONE if kind == "XNOR" else ZERO):
                    operations[net] = (choice[0], choice[1], choice[2], other)
                    break
    return operations


def _in_order(operations: dict[Net, _Operands], roots: Sequence[Net]) -> Iterator[Net]:
    """Depth first, so that most results are used while they are in the cache."""
    done = set[Net]()
    stack = list(reversed(roots))
    while stack:
        if (net := stack[-1]) in done or net not in operations:
            stack.pop()
        elif missing := [n for n in operations[net] if n in operations and n not in done]:
            stack += missing
        else:
            done.add(net)
            yield net


def _program(core: Gates, registers: list[_Register]) -> tuple[list[tuple[int, ...]], int]:
    """The operations, and how many slots they take. The one after the registers is the noise."""
    first_next, count = 2 + len(registers), 3 + 2 * len(registers)
    slots = {ZERO: ZERO, ONE: ONE, core.wires["noise_i"][0]: count - 1}
    slots |= {core.wires[name][0]: ONE for name in _TIED_HIGH}
    slots |= {net: FLASH.start >> i & 1 for i, net in enumerate(core.wires["boot_addr_i"])}
    slots |= {r.output: 2 + i for i, r in enumerate(registers) if r.output is not None}
    targets = [(r.input, first_next + i) for i, r in enumerate(registers) if r.input is not None]
    homes = dict(targets)

    operations = _operations(core, list(homes))
    program = list[tuple[int, ...]]()
    for net in _in_order(operations, list(homes)):
        slots[net] = homes.get(net, count)
        count += net not in homes
        # An input that is not tied high is low.
        program.append((slots[net], *(slots.get(operand, ZERO) for operand in operations[net])))
    copied = ((slot, slots.get(net, ZERO)) for net, slot in targets)
    program += [(to, ZERO, ZERO, ZERO, source) for to, source in copied if to != source]
    return program + [(ZERO,) * 5] * (-len(program) % _BLOCK), count


def _laid_out(core: Gates) -> Circuit:
    by_bank = _banks(core)
    parts = [part for part in PARTS if any(part == name for name, _ in by_bank)]
    registers, banks = list[_Register](), []
    for (part, is_fast), members in by_bank.items():
        members += [_Register(None, None, None)] * (-len(members) % _BLOCK)
        banks.append((len(registers), len(members), [*parts, None].index(part), is_fast))
        registers += members
    numbers = {register.key: number for number, register in enumerate(registers)}
    program, slots = _program(core, registers)

    ports = [numbers[name, 0] for name in (*_PORTS, *gates.PROGRESS, "a0")]
    srams = [
        (
            *(sram.rows, len(sram.read_row), len(sram.output)),
            sram.clock in core.wires["clk_engine_i"],
            *(numbers[f"{sram.name}.{port}", 0] for port in gates.Sram._fields[3:]),
        )
        for sram in core.srams
    ]
    arrays = {"operations": program, "banks": banks, "srams": srams, "slots": [slots]}
    arrays["ports"] = [*ports, 2 + 2 * len(registers)]
    parcels = {name: np.array(rows, np.uint32).tobytes() for name, rows in arrays.items()}
    parcels["after_reset"] = bytes(register.after_reset for register in registers)
    wires = {
        name: [numbers.get(net) for net in nets]
        for name, nets in core.wires.items()
        if name.endswith("_q")
    }
    return Circuit(parcels, parts, wires)


@remembered
def of_core(core: Core) -> Circuit:
    netlist = gates.file_of(core)

    def build(folder: Path) -> None:
        (folder / "circuit").write_bytes(pickle.dumps(_laid_out(gates.read(netlist))))

    inputs = (netlist.parent.name, Path(__file__), Path(gates.__file__))
    circuit: Circuit = pickle.loads(
        (cache.built("circuit", inputs, build) / "circuit").read_bytes()
    )
    return circuit
