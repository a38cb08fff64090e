"""Reads xfrodo.yaml into encodings."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from string import Template
from typing import Any

import yaml

from frodov.host import paths
from frodov.host.errors import UsageError
from frodov.isa.effects import Effects, effects_of
from frodov.isa.geometry import Geometry

WORD_MASK = 0xFFFF_FFFF


@dataclass(frozen=True)
class Pattern:
    """The instruction words w with `w & mask == match`."""

    match: int
    mask: int

    def overlaps(self, other: "Pattern") -> bool:
        return (self.match ^ other.match) & self.mask & other.mask == 0


@dataclass(frozen=True)
class Operand:
    key: str
    name: str
    pieces: tuple[tuple[int, int], ...]
    is_register: bool = False
    shift: int = 0
    signed: bool = False
    limit: int | None = None

    @property
    def positions(self) -> list[int]:
        """The instruction bit that holds each bit of the value, lowest first."""
        return [bit for high, low in reversed(self.pieces) for bit in range(low, high + 1)]

    @property
    def mask(self) -> int:
        return sum(1 << bit for bit in self.positions)

    @property
    def values(self) -> range:
        count = 1 << len(self.positions)
        first = -count // 2 if self.signed else 0
        last = first + count - 1 if self.limit is None else self.limit
        return range(first << self.shift, (last << self.shift) + 1, 1 << self.shift)

    def encode(self, value: int) -> int:
        scaled = value >> self.shift
        return sum((scaled >> index & 1) << bit for index, bit in enumerate(self.positions))

    def patterns(self) -> Iterator[Pattern]:
        """Covers exactly the valid values, with one pattern per set bit of their count."""
        count, first = len(self.values), 0
        for width in reversed(range(count.bit_length())):
            if count >> width & 1:
                fixed = sum(1 << bit for bit in self.positions[width:])
                yield Pattern(self.encode(first << self.shift), fixed)
                first += 1 << width


REGISTERS = {
    name: Operand(name, name, ((low + 4, low),), is_register=True)
    for name, low in (("rd", 7), ("rs1", 15), ("rs2", 20))
}


@dataclass(frozen=True)
class Unit:
    name: str
    parameter: str
    summary: str
    bit: int
    needs: str | None = None


@dataclass(frozen=True)
class Instruction:
    mnemonic: str
    unit: Unit
    syntax: str
    """The operands as written, each as `{key}`."""
    operands: tuple[Operand, ...]
    match: int
    operation: str
    accumulates: bool
    stores: bool
    loads: bool
    standard: str | None
    effects: Effects
    also_with: Unit | None

    @property
    def units(self) -> list[Unit]:
        """It exists if any of these does."""
        return [self.unit, *filter(None, [self.also_with])]

    def exists_in(self, units: Collection[str]) -> bool:
        return any(unit.name in units for unit in self.units)

    @property
    def accesses_memory(self) -> bool:
        return self.stores or self.loads

    @property
    def identifier(self) -> str:
        return self.mnemonic.replace(".", "_")

    @property
    def mask(self) -> int:
        return WORD_MASK & ~sum(operand.mask for operand in self.operands)

    @property
    def immediates(self) -> list[Operand]:
        return [operand for operand in self.operands if not operand.is_register]

    def uses(self, register: str) -> bool:
        return REGISTERS[register] in self.operands

    def patterns(self) -> list[Pattern]:
        """The valid encodings, without the reserved values of the immediates."""
        return [
            Pattern(
                self.match + sum(part.match for part in parts),
                self.mask + sum(part.mask for part in parts),
            )
            for parts in product(*(operand.patterns() for operand in self.operands))
        ]

    def encode(self, values: dict[str, int]) -> int:
        return self.match + sum(operand.encode(values[operand.key]) for operand in self.operands)


@dataclass(frozen=True)
class Extension:
    name: str
    version: tuple[int, int]
    csr_name: str
    csr_address: int
    units: tuple[Unit, ...]
    geometry: Geometry
    owner: dict[str, int]
    long_run: dict[str, int]
    vault: dict[str, int]
    resources: dict[str, str]
    instructions: tuple[Instruction, ...]

    @property
    def arch(self) -> str:
        """The extension as `-march` and `.option arch` spell it."""
        return f"{self.name.lower()}{self.version[0]}p{self.version[1]}"

    @property
    def csr_version(self) -> int:
        return self.version[0] << 24 | self.version[1] << 16

    @property
    def sets(self) -> dict[str, list[Instruction]]:
        """The instructions that have each effect, by its name in the RTL and in Spike."""
        names = sorted({name for insn in self.instructions for name in insn.effects.names})
        return {name: [i for i in self.instructions if name in i.effects.names] for name in names}

    @property
    def custom(self) -> list[Instruction]:
        return [insn for insn in self.instructions if not insn.standard]


def _immediate(key: str, entry: dict[str, Any], sizes: dict[str, int]) -> Operand:
    operand = Operand(
        key,
        entry.get("name", key),
        tuple((high, low) for high, low in entry["bits"]),
        shift=entry.get("shift", 0),
        signed=entry.get("signed", False),
        limit=sizes[entry["below"]] - 1 if "below" in entry else entry.get("max"),
    )
    if len(operand.values) > 1 << len(operand.positions):
        raise ValueError(f"the bits of {key} cannot hold {operand.values[-1]}")
    return operand


def _instruction(
    entry: dict[str, Any],
    data: dict[str, Any],
    units: dict[str, Unit],
    operands: dict[str, Operand],
    sizes: dict[str, int],
) -> Instruction:
    written, opcode = entry.get("operands", ""), data["opcode"]
    insn = Instruction(
        mnemonic=entry["mnemonic"],
        unit=units[entry["unit"]],
        syntax=re.sub(r"\w+", r"{\g<0>}", written),
        operands=tuple(operands[key] for key in re.findall(r"\w+", written)),
        match=entry.get("funct7", 0) << 25
        | entry["funct3"] << 12
        | entry.get("opcode", opcode)
        | entry.get("bits", 0),
        operation=Template(entry["operation"]).substitute(sizes),
        accumulates=entry.get("accumulates", False) or entry.get("counts", False),
        stores=entry.get("stores", False),
        loads=entry.get("loads", False),
        standard=entry.get("standard"),
        effects=effects_of(entry, data["parts"], data["resources"]),
        also_with=units[entry["also_with"]] if "also_with" in entry else None,
    )
    taken = insn.match | 0x707F
    for operand in insn.operands:
        if taken & operand.mask:
            raise UsageError(f"{insn.mnemonic}: operand {operand.key} lies on bits already in use")
        taken |= operand.mask
    return insn


@cache
def load(path: Path = paths.ISA_DESCRIPTION) -> Extension:
    try:
        data = yaml.safe_load(path.read_text(encoding="utf-8"))
        units = {entry["name"]: Unit(bit=bit, **entry) for bit, entry in enumerate(data["units"])}
        geometry = Geometry(**data["geometry"])
        sizes = geometry.constants
        operands = REGISTERS | {k: _immediate(k, v, sizes) for k, v in data["immediates"].items()}
        return Extension(
            name=data["name"],
            version=(data["version"][0], data["version"][1]),
            csr_name=data["csr"]["name"],
            csr_address=data["csr"]["address"],
            units=tuple(units.values()),
            geometry=geometry,
            owner=data["owner"],
            long_run=data["long_run"],
            vault=data["vault"],
            resources=data["resources"],
            instructions=tuple(
                _instruction(entry, data, units, operands, sizes) for entry in data["instructions"]
            ),
        )
    except KeyError as error:
        raise UsageError(f"{path}: {error} is missing or not defined") from error
    except (yaml.YAMLError, TypeError, ValueError) as error:
        raise UsageError(f"{path}: {' '.join(str(error).split())}") from error
