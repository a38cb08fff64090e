"""What the directed tests of the hardware share."""

import numpy as np
import pytest

from frodov.design.config import Platform
from frodov.design.cores import PQ, PQ_TILE, PQ_WIDE
from frodov.isa import description
from frodov.measure import simulate
from frodov.verify import campaign, frame

GEOMETRY = description.load().geometry
IN, OUT = "s0", "s1"
BUFFER_BYTES = 1 << 18

ALL_UNITS = campaign.with_all_units(4)
each_lane_count = pytest.mark.parametrize(
    "core",
    [
        ALL_UNITS,
        pytest.param(campaign.with_all_units(8), marks=pytest.mark.verify),
        PQ_TILE,
        PQ_WIDE,
        pytest.param(campaign.with_all_units(64), marks=pytest.mark.verify),
    ],
    ids=lambda core: str(core.lanes),
)


def take(instruction):
    """Gives the next word of the input to `instruction`, as t0."""
    return f"lw t0, 0({IN}); addi {IN}, {IN}, 4; {instruction}"


def give(instruction):
    """Appends t0 to the output, after `instruction`."""
    return f"{instruction}; sw t0, 0({OUT}); addi {OUT}, {OUT}, 4"


def as_bytes(*arrays):
    return b"".join(np.asarray(array).astype("<u2").tobytes() for array in arrays)


def long_run(first, end, place=0, view="words", source="stream"):
    choices = description.load().long_run
    return first | end << 6 | place << 16 | choices[f"view_{view}"] | choices[f"source_{source}"]


LOAD_TILE = [
    "keccak.clear",
    *(take(f"keccak.xor t0, {word}(x0)") for word in range(GEOMETRY.tile_run_words)),
]


def run_on(body, data, core, watch=None):
    """Runs `body` in lock step, with IN pointing at `data` and OUT at the result."""
    buffers = ['.section .noinit, "aw", @nobits', ".p2align 2", f"input: .skip {BUFFER_BYTES}"]
    buffers += [f"output: .skip {BUFFER_BYTES}", ".text", f"la {IN}, input", f"la {OUT}, output"]
    program = frame.link([*buffers, *body], core)
    memory = program.memory()
    memory.write(program.symbols["input"], data)
    run = simulate.run(program, Platform(core, "lockstep"), 10_000_000, memory, watch)
    return run, program.symbols["output"]


def compute(body, data, result_bytes, core=PQ):
    run, output = run_on(body, data, core)
    return run.memory.read(output, result_bytes)
