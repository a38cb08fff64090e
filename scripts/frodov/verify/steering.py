"""Makes an instruction give a chosen result, so that the next can use it as an address.

A recipe ends with the instruction, which leaves `target`'s value in `out`. Until then `out` holds
something else, so a missed forward goes astray. It may change `first` and `second`.
"""

from collections.abc import Callable
from typing import NamedTuple

from frodov.isa.description import Instruction
from frodov.verify.instructions import ZERO, Instructions


class Registers(NamedTuple):
    out: str
    target: str
    first: str
    second: str


Recipe = Callable[[Instructions, Instruction, Registers], list[str]]


def _accumulate(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, second = registers
    line = make.ours(insn, rd=out, rs1=first, rs2=second, pair=0, byte=0)
    # With factors of 7 bits, only the low half gets a product. Take it off beforehand.
    product = [f"andi {first}, {first}, 127", f"andi {second}, {second}, 127", f"li {out}, 0", line]
    less = [f"sub {out}, {target}, {out}", f"xor {out}, {out}, {target}"]
    low_half = [f"slli {out}, {out}, 16", f"srli {out}, {out}, 16", f"xor {out}, {out}, {target}"]
    return [*product, *less, *low_half, line]


def _xor_into_rs1(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, second = registers
    select = make.dice.randrange(4)
    return [
        make.ours(insn, rd=first, rs1=target, rs2=second, bs=select),
        make.ours(insn, rd=out, rs1=first, rs2=second, bs=select),
    ]


def _through_state(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, _ = registers
    word = make.dice.randrange(50)
    read = make.ours(insn, rd=out, rs1=ZERO, word=word)
    return [read, f"xor {first}, {out}, {target}", f"keccak.xor {first}, {word}({ZERO})", read]


# By unit. A sampler's results are never addresses.
_RECIPES: dict[str, Recipe] = {"mac": _accumulate, "zkne": _xor_into_rs1, "keccak": _through_state}


def recipe(insn: Instruction) -> Recipe | None:
    return _RECIPES.get(insn.unit.name) if insn.uses("rd") else None
