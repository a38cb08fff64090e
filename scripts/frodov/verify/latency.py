"""Measures the interrupt latency that the extension adds, with single-cycle memory."""

import random
from typing import NamedTuple

from frodov.config import Hostility, Platform
from frodov.cores import PQ, STOCK, Core
from frodov.isa import description
from frodov.measure import simulate
from frodov.verify import frame
from frodov.verify.instructions import DATA, Instructions

_LINES, _ROUNDS = 2000, 100
_MISALIGNED = "x31"


class Latency(NamedTuple):
    """The most cycles from a request to the first instruction of its handler."""

    stock: int
    """In code where an add or a store stands for each of our instructions."""
    extension: int
    keccak_handler: int
    """If the handler begins with a Keccak instruction."""
    stock_dividing: int


def _worst(body: list[str], core: Core, first_in_handler: str = "") -> int:
    # Interrupts are off in the frame, whose branches take a cycle more and would hide one of ours.
    body = ["csrsi mstatus, 8", *body, "csrci mstatus, 8"]
    body = [f"addi {_MISALIGNED}, {DATA}, 1", ".p2align 2", ".option norvc", *body]
    program = frame.link(body, STOCK, rounds=_ROUNDS, first_in_handler=first_in_handler)
    platform = Platform(core, hostility=Hostility(1, stalls=False, debug_requests=False))
    return simulate.run(program, platform, 100 * _LINES * _ROUNDS).hostility["worst_latency"]


def measure() -> Latency:
    dice = random.Random(1)
    make = Instructions(dice, [f"x{number}" for number in range(8, 31)])
    ours, plain = [], []
    for insn in dice.choices(description.load().instructions, k=_LINES):
        if insn.stores:
            base = dice.choice((DATA, _MISALIGNED))
            ours.append(make.ours(insn, rs1=base))
            plain.append(f"sw x8, 0({base})")
        else:
            ours.append(make.ours(insn))
            plain.append("add x8, x8, x9")
    return Latency(
        stock=_worst(plain, STOCK),
        extension=_worst(ours, PQ),
        keccak_handler=_worst(ours, PQ, "keccak.read x0, 0(x0)"),
        stock_dividing=_worst(["div x8, x9, x0"] * (_LINES // 20), STOCK),
    )
