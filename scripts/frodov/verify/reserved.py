"""Encodings that must trap."""

import random
from functools import cache

from frodov.isa import description
from frodov.isa.description import Pattern

_CUSTOM_1, _OP = 0x2B, 0x33
_OWN_FUNCT3 = (5, 6, 7)
_BASE_FUNCT7 = (0x00, 0x01, 0x20)

SPACE = (
    *(Pattern(funct3 << 12 | _CUSTOM_1, 0x707F) for funct3 in _OWN_FUNCT3),
    *(
        Pattern(funct7 << 25 | _OP, 0xFE00_007F)
        for funct7 in range(128)
        if funct7 not in _BASE_FUNCT7
    ),
)
"""Where our instructions lie. Neither the base ISA nor XCV has any there."""


@cache
def _valid() -> list[Pattern]:
    return [pattern for insn in description.load().instructions for pattern in insn.patterns()]


def is_reserved(bits: int) -> bool:
    def fits(pattern: Pattern) -> bool:
        return bits & pattern.mask == pattern.match

    return any(map(fits, SPACE)) and not any(map(fits, _valid()))


@cache
def neighbours() -> list[int]:
    """Those with a reserved immediate, and those one bit away from an instruction."""
    words = set()
    for insn in description.load().instructions:
        words |= {insn.match ^ 1 << bit for bit in range(32)}
        for operand in insn.immediates:
            fields = range(1 << len(operand.positions))
            words |= {insn.match | operand.encode(field << operand.shift) for field in fields}
    return sorted(filter(is_reserved, words))


def any_one(dice: random.Random) -> int:
    while True:
        if dice.random() < 0.5:
            bits = dice.choice(neighbours()) | dice.getrandbits(32) & dice.choice((0, 0x000F_8F80))
        else:
            area = dice.choice(SPACE[: len(_OWN_FUNCT3)] if dice.random() < 0.8 else SPACE)
            bits = area.match | dice.getrandbits(32) & ~area.mask
        if is_reserved(bits):
            return bits
