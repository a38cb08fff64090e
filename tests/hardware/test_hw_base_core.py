"""The extension leaves the base core as it was, and works beside XCV."""

import random

import pytest
from hw_support import ALL_UNITS, GEOMETRY

from frodov.design.config import Hostility, Platform, Variant
from frodov.design.cores import PQ, STOCK
from frodov.isa import description
from frodov.measure import simulate
from frodov.verify import frame, random_program
from frodov.verify.instructions import ALL_REGISTERS, Instructions

MAX_CYCLES = 20_000_000
SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.verify) for seed in range(2, 8))]


def trace(program, core, hostility, variant=Variant.PLAIN):
    """Each pc with its cycle and each address, as a digest, and the final memory."""
    platform = Platform(core, hostility=hostility, variant=variant)
    run = simulate.run(program, platform, MAX_CYCLES, watch=simulate.Watch(digest=True))
    return run.cycles, run.digest, hash(bytes(run.memory.ram))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("hostile", [False, True])
def test_units_off_is_upstream_cycle_for_cycle(seed, hostile):
    program = random_program.generate(seed, STOCK, rounds=2, sleeps=hostile)
    hostility = Hostility(seed) if hostile else None
    assert trace(program, STOCK, hostility) == trace(program, STOCK, hostility, Variant.UPSTREAM)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("hostile", [False, True])
def test_units_on_leave_ordinary_programs_their_cycles(seed, hostile):
    program = random_program.generate(seed, None, rounds=2, sleeps=hostile)
    hostility = Hostility(seed) if hostile else None
    upstream = trace(program, STOCK, hostility, Variant.UPSTREAM)
    assert trace(program, PQ, hostility) == trace(program, ALL_UNITS, hostility) == upstream


def test_the_trace_tells_cores_apart():
    program = frame.link(["pq.mac2 x0, x0, x0"], STOCK)
    assert trace(program, PQ, None)[1] != trace(program, STOCK, None, Variant.UPSTREAM)[1]


COUNTERS = ("x3", "x4")
REGISTERS = [name for name in ALL_REGISTERS if name not in COUNTERS]
LOOPS = 150


def loop(level, times, body, in_hardware):
    """Level 0 is the inner loop."""
    counter, label = COUNTERS[level], level + 1
    if not in_hardware:
        again = [f"addi {counter}, {counter}, -1", f"bnez {counter}, {label}b"]
        return [f"li {counter}, {times}", f"{label}:", *body, *again]
    # cv.setup, which binutils 2.40 lacks. Each line of the body is one word.
    setup = f".insn i 0x2b, 4, x{14 + level}, {counter}, {len(body) + 1}"
    return [f"li {counter}, {times}", setup, *body]


def loops_program(seed, in_hardware, interrupted):
    """Random loops, some nested. After each, the registers and the state go to `snapshots`."""
    dice = random.Random(seed)
    make = Instructions(dice, REGISTERS)
    # A handler that steps over a loop's last instruction would leave the loop.
    ours = [insn for insn in description.load().instructions if insn.unit.name in ALL_UNITS.units]
    # The dirty flags and the claim are there to show that a handler has used the units.
    ours = [insn for insn in ours if not (interrupted and insn.mnemonic.startswith("units."))]
    others = (make.alu, make.load, make.store, make.multiply)

    def lines(least):
        return [
            make.ours(dice.choice(ours)) if dice.random() < 0.7 else dice.choice(others)()
            for _ in range(dice.randint(least, least + 4))
        ]

    saves = [f"sw {name}, {4 * i}(x3)" for i, name in enumerate(REGISTERS)]
    saves += [f"keccak.sw {word}, {128 + 4 * word}(x3)" for word in range(GEOMETRY.keccak_words)]
    # The sum of X, and a word of T's stream.
    saves += ["li x4, XFRODO_TILE_STATE_WORDS", "li x6, 0"]
    saves += ["3: addi x4, x4, -1", "tile.read x5, 0(x4)"]
    saves += ["add x6, x6, x5", "bnez x4, 3b", "trivium.next x5", "xor x6, x6, x5"]
    saves += ["sw x6, 328(x3)"]
    body = [f".comm snapshots, {LOOPS * 512}, 4", ".p2align 2", ".option norvc"]
    for number in range(LOOPS):
        code = loop(0, dice.randint(1, 6), lines(3), in_hardware)
        if dice.random() < 0.4:
            code = loop(1, dice.randint(1, 4), [*lines(1), *code, *lines(2)], in_hardware)
        body += [make.constant(), *code, f"la x3, snapshots + {512 * number}", *saves]
    return frame.link(body, ALL_UNITS, seed)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("hostile", [False, True])
@pytest.mark.verify
def test_hardware_loops_give_what_branches_give_on_spike(seed, hostile):
    def snapshots(platform, in_hardware):
        program = loops_program(seed, in_hardware, interrupted=hostile)
        memory = simulate.run(program, platform, MAX_CYCLES).memory
        first = program.symbols["snapshots"]
        return [memory.read(first + 512 * number, 512) for number in range(LOOPS)]

    expected = snapshots(Platform(ALL_UNITS, "spike"), in_hardware=False)
    hostility = Hostility(seed) if hostile else None
    pulp = Platform(ALL_UNITS, hostility=hostility, variant=Variant.PULP)
    assert len(set(expected)) > 0.9 * LOOPS
    assert snapshots(pulp, in_hardware=True) == expected
    # Without XCV, cv.setup traps and each body runs once.
    assert snapshots(Platform(ALL_UNITS), in_hardware=True) != expected
