"""What pq-wide adds, against numpy and an independent AES: far slots, AES and the window."""

import struct

import numpy as np
import pytest
from Crypto.Cipher import AES
from hw_support import (
    ALL_UNITS,
    GEOMETRY,
    LOAD_TILE,
    as_bytes,
    compute,
    each_lane_count,
    give,
    run_on,
    take,
)

from frodov.design import cores
from frodov.design.config import Platform
from frodov.design.cores import PQ_TILE, PQ_WIDE
from frodov.measure import failures, simulate
from frodov.verify import frame

WORDS, COLUMNS = GEOMETRY.tile_run_words, GEOMETRY.tile_columns
READING_MCYCLE, AFTER_A_STORE = 4, 1


def slots_of(core):
    return core.tile_memory // GEOMETRY.tile_slot_bytes


def for_all_words(core, line):
    return [f"li t1, 0; li t2, {core.tile_memory // 4}; 1: {line}; addi t1, t1, 1; bne t1, t2, 1b"]


def write_all(core):
    return for_all_words(core, take("tile.write.far t0, 0(t1)"))


def read_all(core):
    return for_all_words(core, give("tile.read.far t0, 0(t1)"))


def runs_near_the_end(core):
    """(first word, end, slot) from each place in a row, with the last one leaving M."""
    return [(k, WORDS - 2 * k, slots_of(core) - WORDS + 5 * k) for k in range(5)]


def run_of(first, end, slot):
    return first | end << 8 | slot << 16


@each_lane_count
def test_far_runs_multiply_and_clear(core):
    dice, slots = np.random.default_rng(1), slots_of(core)
    before = dice.integers(1 << 16, size=(slots, COLUMNS, 2))
    tile, factors = (
        dice.integers(1 << 16, size=(WORDS, 2)),
        dice.integers(-16, 16, size=(COLUMNS, 2)),
    )
    body = [*write_all(core), *LOAD_TILE, *(take(f"tile.write.v t0, {k}") for k in range(COLUMNS))]
    expected = before.copy()
    for first, end, slot in runs_near_the_end(core):
        body += [f"li t1, {run_of(first, end, slot)}", f"tile.mac.far t1, {first % 2}"]
        entries = tile[first:end][: slots - slot]
        expected[slot:][: len(entries)] += entries[:, None] * factors[:, first % 2, None]
    body += [f"li t1, {run_of(9, 9, slots - 1)}; li t2, 0x30002", "tile.mac.word t1, t2, 1"]
    expected[-1] += np.array([2, 3]) * factors[:, 1, None]
    body += [f"li t1, {run_of(3, 9, 5)}", "tile.clear.far t1"]
    expected[5:11] = 0
    result = compute(
        [*body, *read_all(core)], as_bytes(before, tile, factors), 2 * before.size, core
    )
    assert result == as_bytes(expected)


@each_lane_count
def test_far_runs_sum_up(core):
    dice, slots = np.random.default_rng(2), slots_of(core)
    s, tile = (
        dice.integers(-16, 16, size=(slots, COLUMNS, 2)),
        dice.integers(1 << 16, size=(WORDS, 2)),
    )
    body, expected = ["tile.clear", *write_all(core), *LOAD_TILE], []
    for first, end, slot in runs_near_the_end(core):
        body += [f"li t1, {run_of(first, end, slot)}", "tile.dot.far t1"]
        body += [give(f"tile.sum t0, x0, {quarter}") for quarter in range(4)]
        entries = tile[first:end][: slots - slot]
        expected.append(np.einsum("wi,wki->k", entries, s[slot:][: len(entries)]))
    assert compute(body, as_bytes(s, tile), 2 * np.size(expected), core) == as_bytes(expected)


@each_lane_count
def test_tile_clear_leaves_the_far_slots_and_nothing_lies_past_them(core):
    data, near = np.random.default_rng(3).bytes(core.tile_memory), cores.TILE_MEMORIES[0]
    past = give(
        f"li t1, {core.tile_memory // 4}; tile.write.far t1, 0(t1); tile.read.far t0, 0(t1)"
    )
    body = [*write_all(core), give("tile.slots t0"), past, "tile.clear", *read_all(core)]
    expected = struct.pack("<II", slots_of(core), 0) + bytes(near) + data[near:]
    assert compute(body, data, len(expected), core) == expected


@pytest.mark.parametrize("core", [ALL_UNITS, PQ_WIDE], ids=["small", "wide"])
def test_aes_makes_blocks_of_a(core):
    key, indices = bytes(range(16)), [0, 975 | 968 << 16, 0xFFFF_FFFF]
    body = [take(f"li t1, {GEOMETRY.tile_seed_index}; tile.write t0, {w}(t1)") for w in range(4)]
    expected = b""
    for word in indices:
        body += ["keccak.f1600.all", f"li t1, {word}", "tile.aes t1"]
        body += [give(f"keccak.read t0, {w}(x0)") for w in range(GEOMETRY.keccak_words)]
        block = AES.new(key, AES.MODE_ECB).encrypt(struct.pack("<I12x", word))
        expected += block.ljust(4 * GEOMETRY.keccak_words, b"\0")
    assert compute(body, key, len(expected), core) == expected


def test_the_window_shows_m_and_takes_a_wait_state():
    data = np.random.default_rng(4).bytes(PQ_WIDE.tile_memory)
    body = [*write_all(PQ_WIDE), "li t3, WINDOW_BASE", "li t0, 0xa1b2c3d4"]
    body += [".p2align 2", ".option norvc", "csrr t2, mcycle", "sw t0, 8(t3)", "lw x0, 0(sp)"]
    body += [
        "sb t0, 1(t3)",
        "lw t4, 0(t3)",
        "sh t0, 6(t3)",
        give("csrr t0, mcycle; sub t0, t0, t2"),
    ]
    body += for_all_words(PQ_WIDE, give("lw t0, 0(t3); addi t3, t3, 4"))
    expected = bytearray(data)
    expected[1:2], expected[6:12] = b"\xd4", b"\xd4\xc3\xd4\xc3\xb2\xa1"
    assert (
        compute(body, data, 4 + len(data), PQ_WIDE)
        == struct.pack("<I", 5 + 4 + AFTER_A_STORE + READING_MCYCLE) + expected
    )


@pytest.mark.parametrize(
    ("core", "offset"), [(PQ_TILE, 0), (PQ_WIDE, -4), (PQ_WIDE, PQ_WIDE.tile_memory)]
)
def test_other_addresses_go_to_the_bus(core, offset):
    with pytest.raises(failures.FirmwareError, match="access outside memory"):
        run_on([f"li t1, WINDOW_BASE + {offset}", "sw t1, 0(t1)"], b"", core)


@pytest.mark.parametrize("sim", ["verilator", "spike"])
@pytest.mark.parametrize("name", cores.PRESETS)
def test_misa_has_x_if_any_unit_is_on(name, sim):
    core = cores.preset(name)
    program = frame.link(["csrr t0, misa", "sw t0, data, t1"], core)
    memory = simulate.run(program, Platform(core, sim), 10_000).memory
    misa = int.from_bytes(memory.read(program.symbols["data"], 4), "little")
    assert misa == 0x4000_1104 | bool(core.units) << 23


@pytest.mark.parametrize("instruction", ["tile.aes", "tile.seed"])
def test_the_indices_do_not_steer_how_long_the_window_waits(instruction):
    body = ["li t3, WINDOW_BASE + 600 * 32"]
    for indices in (0, 0x0FFF0000):
        body += ["keccak.clear", f"li t1, {indices}", ".p2align 2", ".option norvc"]
        body += ["csrr t2, mcycle", "keccak.f1600.all", f"{instruction} t1", "sw x0, 0(t3)"]
        body += [give("csrr t0, mcycle; sub t0, t0, t2"), "keccak.read x0, 0(x0)"]
    first, second = struct.unpack("<II", compute(body, b"", 8, PQ_WIDE))
    assert first == second
