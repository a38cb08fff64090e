"""The dirty flags and the owner, in lock step."""

import struct

import pytest
from hw_support import compute, give

from frodov.design.cores import PQ, PQ_WIDE, Core

KECCAK, TILE, TRIVIUM, FAR = 0x01, 0x10, 0x20, 0x8000
FREE, RUNNING, AWAY = 0, 2, 4
CLAIM, RELEASE = give("units.claim t0"), give("units.release t0")
MARKS = give("units.watch t0, x0, x0; slli t0, t0, 16; srli t0, t0, 16")

FILLS = {
    KECCAK: ["keccak.f1600 0", "keccak.f1600.all", "keccak.xor x0, 0(x0)", "tile.seed x0"],
    TILE: ["tile.write x0, 0(x0)", "tile.write.f x0, 0(x0)", "tile.write.v x0, 0"],
    0: ["keccak.read t1, 0(x0)", "tile.read t1, 0(x0)", "tile.clear.far x0", "tile.sum t1, x0, 0"],
}
FILLS[KECCAK] += ["tile.aes x0", "keccak.lw 0, 0(sp)", "keccak.f1600.count x0, x0"]
FILLS[KECCAK | TILE] = [
    "tile.mac.row x0, x0, x0, 0",
    "tile.dot.row x0, x0, x0",
    "tile.noise x0, x0, x0, 0",
]
FILLS[KECCAK | TILE] += ["tile.put x0, x0, x0", "tile.dot16 x0", "tile.match16 x0, x0"]
FILLS[TILE] += ["tile.dot.word x0, 0(x0)", "tile.match15 x0, 0(x0)"]
FILLS[TILE] += ["tile.mac x0, 0", "tile.dot x0", "tile.mac.far x0, 0", "tile.dot.far x0"]
FILLS[TILE] += ["tile.write.far x0, 0(x0)", "tile.mac.word x0, x0, 0", "sb x0, 0(s2)"]
FILLS[0] += [
    "lw t1, 0(s2)",
    "tile.read16 t1, 0(x0)",
    "tile.slots t1",
    "tile.pack16 t1, t1",
    "units.dirty t1",
]


def words(body, count, core):
    return list(struct.unpack(f"<{count}I", compute(body, b"", 4 * count, core)))


def test_each_instruction_that_fills_a_unit_makes_it_dirty():
    body, expected = ["li s2, WINDOW_BASE"], []
    for unit, instructions in FILLS.items():
        for instruction in instructions:
            body += [instruction, give("units.dirty t0")]
            body += ["keccak.clear", give("units.dirty t0"), "tile.clear", give("units.dirty t0")]
            expected += [unit, unit & TILE, 0]
    assert words(body, len(expected), PQ_WIDE) == expected


def become(state):
    return give(f"li t0, {state}; units.swap t0, t0")


def watch(slots=0):
    return f"li t0, -1; li t1, {slots << 16}; units.watch x0, t0, t1"


OWN = [CLAIM, become(RUNNING), watch()]
OWNED = [0, AWAY]


def trap(*handler):
    """The handler returns past the ecall, and so not to where the owner was."""
    return [
        "la t2, 1f; csrrw t2, mtvec, t2; ecall",
        ".p2align 8; 1:",
        *handler,
        "la t0, 2f; csrw mepc, t0; mret",
        "2: csrw mtvec, t2",
    ]


@pytest.mark.parametrize("interrupts", ["csrsi mstatus, 8", "csrci mstatus, 8"], ids=["on", "off"])
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ([*OWN, "keccak.f1600.all", CLAIM, RELEASE, CLAIM], [*OWNED, 1, 0, 0]),
        ([*OWN, become(AWAY), CLAIM, become(RUNNING), RELEASE], [*OWNED, RUNNING, 1, AWAY, 0]),
        ([*OWN, become(AWAY), "keccak.clear", become(RUNNING), RELEASE], [*OWNED, 2, AWAY, 1]),
        ([*OWN, become(AWAY), "pq.mac2 t0, t0, t0", MARKS], [*OWNED, RUNNING, 0]),
        ([*OWN, RELEASE, MARKS, RELEASE, become(FREE)], [*OWNED, 0, KECCAK, 1, FREE]),
        ([*OWN, *trap(CLAIM), MARKS], [*OWNED, 1, 0]),
        ([*OWN, *trap("keccak.read t0, 0(x0)"), MARKS], [*OWNED, KECCAK]),
        ([*OWN, *trap(), "keccak.clear", MARKS], [*OWNED, KECCAK]),
    ],
    ids=[
        "held",
        "held while away",
        "used while away",
        "no state",
        "released",
        "held in a handler",
        "read by a handler",
        "another task",
    ],
)
def test_the_owner(body, expected, interrupts):
    assert words([interrupts, *body], len(expected), PQ) == expected


def test_mret_to_the_interrupted_place_brings_the_owner_back():
    body = ["la t0, 1f + 1", "units.swap x0, t0", watch(), "la t0, 1f", "csrw mepc, t0"]
    body += ["li t0, 0x1800", "csrs mstatus, t0", "mret", "1: keccak.clear", RELEASE]
    assert words(body, 1, PQ) == [0]


def test_each_use_by_other_code_leaves_its_mark():
    uses = {
        "keccak.sw 0, 0(sp)": KECCAK,
        "keccak.lw 0, 0(sp)": KECCAK,
        "tile.seed x0": KECCAK | TILE,
        "tile.noise x0, x0, x0, 0": KECCAK | TILE | FAR,
        "tile.sum t1, x0, 0": TILE,
        "tile.mac x0, 0": KECCAK | TILE,
        "tile.clear.far x0": TILE | FAR,
        "tile.slots t1; tile.pack16 t1, t1": 0,
        "lw t1, 32 * 56 - 4(s2)": TILE,
        "sb x0, 32 * 56(s2)": FAR,
        "lw t1, 32 * 60 - 2(s2)": FAR,
        "sw x0, 32 * 60(s2)": 0,
    }
    body, expected = ["li s2, WINDOW_BASE"], []
    for use, marks in uses.items():
        for state in (RUNNING, AWAY, FREE):
            body += [f"li t0, {state}; units.swap x0, t0", watch(60), use, MARKS]
            expected += [0 if state == RUNNING else marks]
    assert words(body, len(expected), PQ_WIDE) == expected


@pytest.mark.long
def test_a_core_with_trivium_alone_has_an_owner():
    body = [*OWN, "trivium.next t1", MARKS, become(AWAY), "trivium.next t1", MARKS]
    assert words(body, 5, Core(("trivium",))) == [*OWNED, 0, RUNNING, TRIVIUM]
