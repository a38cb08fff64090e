"""The dirty flags and the claim, in lock step."""

import struct

import pytest
from hw_support import compute, give

from frodov.design.cores import PQ, PQ_WIDE

KECCAK, TILE = 0x01, 0x10
TASK, HANDLER = "csrsi mstatus, 8", "csrci mstatus, 8"
CLAIM, RELEASE = give("units.claim t0"), give("units.release t0")

FILLS = {
    KECCAK: ["keccak.f1600 0", "keccak.f1600.all", "keccak.xor x0, 0(x0)", "tile.seed x0"],
    TILE: ["tile.write x0, 0(x0)", "tile.write.f x0, 0(x0)", "tile.write.v x0, 0"],
    0: ["keccak.read t1, 0(x0)", "tile.read t1, 0(x0)", "tile.clear.far x0", "tile.sum t1, x0, 0"],
}
FILLS[KECCAK] += ["tile.aes x0"]
FILLS[TILE] += ["tile.mac x0, 0", "tile.dot x0", "tile.mac.far x0, 0", "tile.dot.far x0"]
FILLS[TILE] += ["tile.write.far x0, 0(x0)", "tile.mac.word x0, x0, 0", "sb x0, 0(s2)"]
FILLS[0] += ["lw t1, 0(s2)", "tile.slots t1", "tile.pack16 t1, t1", "units.dirty t1"]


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


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ([CLAIM, "keccak.f1600.all", CLAIM, RELEASE, CLAIM], [0, 1, 0, 0]),
        ([HANDLER, CLAIM, CLAIM, "keccak.clear", RELEASE], [0, 0, 0]),
        ([CLAIM, HANDLER, CLAIM, "keccak.clear", TASK, CLAIM, RELEASE, RELEASE], [0, 1, 1, 1, 0]),
        ([CLAIM, HANDLER, "keccak.read t0, 0(x0)", "keccak.clear", CLAIM, RELEASE], [0, 0, 0]),
        ([CLAIM, HANDLER, "keccak.clear", "keccak.read t0, 0(x0)", RELEASE], [0, 1]),
        ([CLAIM, HANDLER, "pq.mac2 t0, t0, t0", "units.dirty t0", CLAIM, RELEASE], [0, 1, 0]),
        (["units.join", CLAIM, RELEASE, HANDLER, "units.join", TASK, CLAIM], [1, 0, 0]),
        ([CLAIM, "units.join", RELEASE, CLAIM, RELEASE, CLAIM, RELEASE], [0, 1, 1, 1, 0, 0]),
        (
            [".rept 300; units.join; .endr; .rept 254; units.release x0; .endr", *[RELEASE] * 2],
            [1, 0],
        ),
    ],
    ids=[
        "held",
        "not interruptible",
        "disturbed",
        "saved",
        "saved too late",
        "no state",
        "joined",
        "joined by two",
        "by too many",
    ],
)
def test_the_claim(body, expected):
    assert words(body, len(expected), PQ) == expected
