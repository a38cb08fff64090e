"""Measures the interrupt latency that the extension adds, with single-cycle memory."""

import random
from typing import NamedTuple

from frodov.design.config import Hostility, Platform
from frodov.design.cores import STOCK, Core
from frodov.isa import description
from frodov.measure import simulate
from frodov.verify import frame
from frodov.verify.instructions import DATA, WINDOW_BASE, Instructions

_LINES, _ROUNDS = 2000, 50
_ROW_WORDS = 1344 // 2
_MISALIGNED = "x31"


class Baseline(NamedTuple):
    """The most cycles from a request to the first instruction of its handler, on the stock core."""

    adding: int
    """Among adds and stores, of which some are misaligned."""
    branching: int
    dividing: int


class Latency(NamedTuple):
    """The same among a core's own instructions. None if it lacks the unit."""

    entry: int
    keccak_handler: int | None
    """If it begins with a Keccak instruction, and interrupts the longest work of the library."""
    tile_handler: int | None
    """The same with an instruction that waits for the tile engine."""
    window: int | None = None
    """Among accesses through the window to a word that the running job does not reach."""


def _worst(body: list[str], core: Core, first_in_handler: str = "") -> int:
    # Interrupts are off in the frame, whose branches would hide a cycle of ours.
    body = ["csrsi mstatus, 8", *body, "csrci mstatus, 8"]
    body = [f"addi {_MISALIGNED}, {DATA}, 1", ".p2align 2", ".option norvc", *body]
    program = frame.link(body, STOCK, rounds=_ROUNDS, first_in_handler=first_in_handler)
    platform = Platform(core, hostility=Hostility(1, stalls=False, debug_requests=False))
    return simulate.run(program, platform, 1000 * _LINES * _ROUNDS).hostility["worst_latency"]


def baseline() -> Baseline:
    dice = random.Random(1)
    stores = [f"sw x8, 0({base})" for base in (DATA, _MISALIGNED)]
    plain = dice.choices(["add x8, x8, x9", *stores], (30, 1, 1), k=_LINES)
    branches = ["add x8, x8, x9", "beq x0, x0, 1f", "nop", "1:"] * (_LINES // 4)
    divisions = ["div x8, x9, x0"] * (_LINES // 20)
    return Baseline(*(_worst(body, STOCK) for body in (plain, branches, divisions)))


def measure(core: Core) -> Latency:
    """The core must have a unit."""
    dice = random.Random(1)
    make = Instructions(dice, [f"x{number}" for number in range(8, 31)])
    present = [insn for insn in description.load().instructions if insn.exists_in(core.units)]
    body = [
        make.ours(insn, rs1=dice.choice((DATA, _MISALIGNED)))
        if insn.accesses_memory
        else make.ours(insn)
        for insn in dice.choices(present, k=_LINES)
    ]

    # The longest jobs of the library: noise for a row or a pair of rows, and a row of A.
    sizes, run = description.load().geometry, description.load().long_run
    slots = (core.tile_memory or 0) // sizes.tile_slot_bytes
    if core.has_window:
        noise = row = min(slots - 1, _ROW_WORDS) << 6
    else:
        noise = sizes.tile_columns // 2 * slots << 6 | run["view_pairs"]
        row = sizes.tile_fields * slots << 6 | run["view_fields"]
    row |= run["source_aes"] * ("aes" in core.units)
    start = [f"li x8, {noise}", f"li x11, {row}"]
    jobs = (
        ["tile.noise x0, x8, x0, 1", "tile.dot.row x0, x11, x0"] if slots else ["keccak.f1600.all"]
    )

    def repeated(*after: str) -> list[str]:
        return [line for job in jobs * (_LINES // 200) for line in (job, *after)]

    def reading(unit: str) -> int | None:
        first = f"{unit}.read x0, 0(x0)"
        return _worst([*start, *repeated(first)], core, first) if unit in core.units else None

    last_word = f"li x9, {WINDOW_BASE} + {(core.tile_memory or 0) - 4}"
    beside = [*start, last_word, *repeated("nop", "nop", "lw x10, 0(x9)", "tile.read x0, 0(x0)")]
    window = _worst(beside, core) if core.has_window else None
    return Latency(_worst(body, core), reading("keccak"), reading("tile"), window)
