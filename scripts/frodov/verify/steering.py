"""Makes an instruction give a chosen result, so that the next can use it as an address.

A recipe ends with the instruction, which leaves `target`'s value in `out`. Until then `out` holds
something else, so a missed forward goes astray. It may change `first` and `second`.
"""

from collections.abc import Callable
from typing import NamedTuple

from frodov.isa import description
from frodov.isa.description import Instruction
from frodov.verify.instructions import ZERO, Instructions

_GEOMETRY = description.load().geometry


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


def _count(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, _ = registers
    step = [f"li {first}, {make.dice.randrange(1, 256)}", f"sub {out}, {target}, {first}"]
    return [*step, make.ours(insn, rd=out, rs1=first)]


def _xor_into_rs1(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, second = registers
    select = make.dice.randrange(4)
    return [
        make.ours(insn, rd=first, rs1=target, rs2=second, bs=select),
        make.ours(insn, rd=out, rs1=first, rs2=second, bs=select),
    ]


def _through_state(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, _ = registers
    word = make.dice.randrange(_GEOMETRY.keccak_words)
    read = make.ours(insn, rd=out, rs1=ZERO, word=word)
    return [read, f"xor {first}, {out}, {target}", f"keccak.xor {first}, {word}({ZERO})", read]


def _through_engine(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, second = registers
    vector, seed = _GEOMETRY.tile_vector_index, _GEOMETRY.tile_seed_index
    ends = (0, vector - 1, vector, seed - 1, seed, _GEOMETRY.tile_state_words - 1)
    is_far = "far" in insn.effects.uses
    index, word = make.dice.randrange(64), make.dice.choice(ends[:2] if is_far else ends)
    pack = (
        f"tile.pack16 {second}, {target}"
        if insn.mnemonic == "tile.read16"
        else f"mv {second}, {target}"
    )
    store = f"tile.write{'.far' * is_far} {second}, {index}({first})"
    write = [pack, f"li {first}, {word - index}", store]
    return [*write, make.ours(insn, rd=out, rs1=first, index=index)]


def _add_opposites(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, _ = registers
    quarter, half = make.dice.randrange(4), make.dice.getrandbits(16)
    sets = [f"tile.write.v {first}, {2 * quarter + i}" for i in range(2)]
    opposites = f"li {first}, {half << 16 | -half & 0xFFFF:#x}"
    return [opposites, *sets, make.ours(insn, rd=out, rs1=target, quarter=quarter)]


def _unpack_first(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, second = registers
    return [
        f"tile.unpack15 {first}, {target}, {second}, 0",
        f"tile.unpack15 {second}, {target}, {second}, 30",
        make.ours(insn, rd=out, rs1=first, rs2=second, skip=0),
    ]


def _twice(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    out, target, first, _ = registers
    return [make.ours(insn, rd=first, rs1=target), make.ours(insn, rd=out, rs1=first)]


def _through_trivium(make: Instructions, insn: Instruction, registers: Registers) -> list[str]:
    # With the rest of T at zero, the stream begins with T[0].
    rest = [make.source() if insn.uses("rs1") else ZERO for _ in range(_GEOMETRY.trivium_words - 1)]
    shifts = [f"trivium.shift {ZERO}, {word}" for word in (registers.target, *rest)]
    return [*shifts, make.ours(insn, rd=registers.out)]


# Those left out, such as the samplers, give no value of a program's choice.
_RECIPES: dict[str, Recipe] = {
    **{f"pq.mac2{form}": _accumulate for form in ("", ".p", ".lp", ".hp", ".b")},
    "aes32esi": _xor_into_rs1,
    "aes32esmi": _xor_into_rs1,
    "keccak.read": _through_state,
    "tile.read": _through_engine,
    "tile.read.far": _through_engine,
    "tile.read16": _through_engine,
    "tile.sum": _add_opposites,
    "tile.pack15": _unpack_first,
    "tile.pack16": _twice,
    "trivium.next": _through_trivium,
    "trivium.shift": _through_trivium,
}


def recipe(insn: Instruction) -> Recipe | None:
    if not insn.uses("rd"):
        return None
    if insn.effects.counts:
        return _count
    return _RECIPES.get(insn.mnemonic)
