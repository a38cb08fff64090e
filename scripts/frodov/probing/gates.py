"""A synthesised block, as the logic before each of its flip-flops and outputs."""

import json
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from frodov.build import yosys
from frodov.host import cache, paths
from frodov.host.errors import ToolError

Net = int
Polynomial = frozenset[int]
"""A sum modulo 2 of products. Bit i of a product says that it has the cone's leaf i."""

_ZERO, _ONE = 0, 1  # Yosys numbers the nets from 2.
_GATES = ("$_NOT_", "$_AND_", "$_XOR_")
_FLIP_FLOP = "$_DFF_P_"


@dataclass(frozen=True)
class Cone:
    """All the logic that drives one net. A glitch there can show any of its leaves."""

    root: Net
    leaves: tuple[Net, ...]
    """Flip-flops and inputs."""
    gates: tuple[tuple[Net, str, Net, Net], ...]
    """Each one's output, kind and inputs, in the order in which they settle."""

    def polynomial(self, known: tuple[int | None, ...]) -> Polynomial:
        """In the leaves whose value is None."""
        one, value = frozenset([0]), dict[Net, Polynomial]()
        value[_ZERO], value[_ONE] = frozenset(), one
        for index, (leaf, bit) in enumerate(zip(self.leaves, known, strict=True)):
            value[leaf] = frozenset([1 << index]) if bit is None else value[bit]
        for output, kind, a, b in self.gates:
            if kind == "$_AND_":
                product = set[int]()
                for left in value[a]:
                    for right in value[b]:
                        product ^= {left | right}
                value[output] = frozenset(product)
            else:
                value[output] = value[a] ^ (value[b] if kind == "$_XOR_" else one)
        return value[self.root]


def _net(bit: int | str) -> Net:
    return int(bit)  # A constant comes as text.


class Block:
    def __init__(self, netlist: Path, top: str) -> None:
        module = json.loads(netlist.read_text())["modules"][top]
        self.inputs, self.outputs = (
            {
                n: list(map(_net, p["bits"]))
                for n, p in module["ports"].items()
                if p["direction"] == d
            }
            for d in ("input", "output")
        )
        self.next_of: dict[Net, Net] = {}
        """For each flip-flop's output, its input."""
        self._gates: dict[Net, tuple[Net, str, Net, Net]] = {}
        for cell in module["cells"].values():
            pins = {name: _net(bits[0]) for name, bits in cell["connections"].items() if bits}
            if cell["type"] == _FLIP_FLOP:
                self.next_of[pins["Q"]] = pins["D"]
            elif cell["type"] in _GATES:
                self._gates[pins["Y"]] = pins["Y"], cell["type"], pins["A"], pins.get("B", _ZERO)
            else:
                raise ToolError(f"the netlist of {top} has a cell {cell['type']}")
        self.names = {
            _net(bit): f"{name}[{index}]"
            for name, wire in sorted(module["netnames"].items(), key=lambda w: w[0].endswith("_q"))
            if not wire["hide_name"]
            for index, bit in enumerate(wire["bits"])
            if isinstance(bit, int)
        }

    def _cone(self, root: Net) -> Cone:
        leaves, gates = dict[Net, None](), dict[Net, tuple[Net, str, Net, Net]]()

        def visit(net: Net) -> None:
            if net in self._gates and net not in gates:
                visit(self._gates[net][2])
                visit(self._gates[net][3])
                gates[net] = self._gates[net]
            elif net not in self._gates and net > _ONE:
                leaves[net] = None

        visit(root)
        return Cone(root, tuple(leaves), tuple(gates.values()))

    @cached_property
    def cones(self) -> dict[Net, Cone]:
        """By the flip-flop or the output at which each ends. Every net lies within one of them."""
        ends = {net: net for nets in self.outputs.values() for net in nets} | self.next_of
        return {end: self._cone(root) for end, root in ends.items()}


def sources(hw: Path = paths.HW) -> list[Path]:
    """The packages and the vault, in the order of compilation."""
    fork = hw / paths.FORK.name
    core = yaml.safe_load((fork / "cv32e40p-ext.core").read_text(encoding="utf-8"))
    ours = (name for name in core["filesets"]["rtl"]["files"] if name.startswith("rtl/"))
    return [fork / name for name in ours if "vault" in name or name.endswith("_pkg.sv")]


def synthesised(top: str, hw: Path = paths.HW, optimises: bool = True, **sizes: int) -> Block:
    """Optimising can bring two shares together, and can part two that the source joins."""
    settings = " ".join(f"-G {name}={value}" for name, value in sizes.items())

    def build(folder: Path) -> None:
        names = " ".join(Path(shutil.copy(file, folder)).name for file in sources(hw))
        script = (
            f"read_slang -j 1 --top {top} {settings} {names}",
            "synth -flatten -noabc -nofsm" if optimises else "proc; flatten",
            "async2sync; dffunmap; techmap; setundef -zero",
            "abc -g AND,XOR" if optimises else "aigmap",
            "delete t:$scopeinfo; opt_clean; write_json gates.json",
        )
        yosys.run("\n".join(script), folder, f"Yosys on {top}")

    inputs: list[str | Path] = [top, str(optimises), settings, *sources(hw)]
    inputs += [Path(__file__), yosys.version()]
    return Block(cache.built("gates", inputs, build, f"synthesising {top}") / "gates.json", top)
