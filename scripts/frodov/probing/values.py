"""What a net carries, in terms of secrets and random bits."""

from dataclasses import dataclass, field
from itertools import count

from frodov.probing.gates import Polynomial

_ages = count()


@dataclass(frozen=True, eq=False)
class Bit:
    """One of the experiment's independent bits: a secret, or else uniform."""

    is_secret: bool
    age: int = field(default_factory=lambda: next(_ages))
    """Higher for one that is made later."""


@dataclass(frozen=True, eq=False)
class Function:
    """A function of other values that is not linear."""

    polynomial: Polynomial
    operands: dict[int, "Value"]
    """By their numbers in the polynomial."""
    newest: int
    """It depends on no bit of a higher age."""

    @staticmethod
    def of(polynomial: Polynomial, operands: dict[int, "Value"]) -> "Function":
        ages = (
            term.newest if isinstance(term, Function) else term.age
            for operand in operands.values()
            for term in operand - ONE
        )
        return Function(polynomial, operands, max(ages))


Value = frozenset[Bit | Function]
"""A sum modulo 2."""

UNIT = Bit(is_secret=False)
"""Stands for the constant 1. Its age of 0 keeps it from being taken for a random bit."""
ZERO: Value = frozenset()
ONE: Value = frozenset([UNIT])


def random_bit() -> Value:
    return frozenset([Bit(is_secret=False)])


def shared_secret() -> tuple[Value, Value]:
    mask = random_bit()
    return mask, mask | {Bit(is_secret=True)}


def both(first: Value, second: Value) -> Value:
    if not first or not second:
        return ZERO
    return frozenset([Function.of(frozenset([0b11]), {0: first, 1: second})])


def shared_number(width: int) -> tuple[list[Value], list[Value]]:
    """Two shares that add up to a secret, the lowest bit first."""
    masks, rest, borrow = [random_bit() for _ in range(width)], [], ZERO
    for mask in masks:
        secret = frozenset([Bit(is_secret=True)])
        rest.append(secret ^ mask ^ borrow)
        borrow = both(secret ^ ONE, mask) ^ both(secret ^ mask ^ ONE, borrow)
    return masks, rest
