"""The tile engine against numpy, and its time against the manual."""

import hashlib
import struct

import numpy as np
import pytest
from hw_support import (
    GEOMETRY,
    IN,
    LOAD_TILE,
    as_bytes,
    compute,
    each_lane_count,
    give,
    long_run,
    run_on,
    take,
)

from frodov.design.cores import PQ_TILE
from frodov.kem import model
from frodov.kem.schemes import Family, Scheme
from frodov.measure import simulate

WORDS, SLOTS, COLUMNS = GEOMETRY.tile_run_words, GEOMETRY.tile_slots, GEOMETRY.tile_columns
M_WORDS, X_WORDS = GEOMETRY.tile_vector_index, GEOMETRY.tile_state_words
SEED, FIELD_WORDS = GEOMETRY.tile_seed_index, GEOMETRY.tile_field_words


def run_of(first, end, place=0):
    """`place` counts the slots of all fields."""
    return first | end << 8 | (place % SLOTS + place // SLOTS * GEOMETRY.tile_field_stride) << 16


WRITE_ALL = [take(f"li t1, {index}; tile.write t0, 0(t1)") for index in range(X_WORDS)]
READ_ALL = [give(f"li t1, {index}; tile.read t0, 0(t1)") for index in range(X_WORDS)]


@each_lane_count
def test_dot_multiplies_rows_of_a_by_s(core):
    # A row of four tiles meets all three fields, and two of its runs pass from one to the next.
    dice, rows, n = np.random.default_rng(1), 3, 2 * 4 * WORDS
    a, e = dice.integers(1 << 16, size=(rows, n)), dice.integers(1 << 16, size=(rows, COLUMNS))
    s = dice.integers(-16, 16, size=(n, COLUMNS))
    body = ["tile.clear"]
    for column in range(COLUMNS):
        places = (
            FIELD_WORDS * (word // SLOTS) + COLUMNS * (word % SLOTS) for word in range(n // 2)
        )
        body += [take(f"li t1, {place}; tile.write.f t0, {column}(t1)") for place in places]
    for _ in range(rows):
        for at, cut in zip(range(0, n // 2, WORDS), (0, 1, 20, WORDS - 1), strict=True):
            body += [*LOAD_TILE, f"li t1, {run_of(0, cut, at)}"]
            body += [f"li t2, {run_of(cut, 63, at + cut)}", "tile.dot t1", "tile.dot t2"]
        body += [give(take(f"tile.sum t0, t0, {quarter}")) for quarter in range(4)]
    result = compute(body, as_bytes(s.T, np.hstack([a, e])), 2 * e.size, core)
    assert result == as_bytes(a @ s + e)


@each_lane_count
@pytest.mark.parametrize("first_slot", [0, SLOTS - WORDS])
def test_mac_multiplies_s_by_a_stripe_of_a(core, first_slot):
    dice, rows = np.random.default_rng(2), 8
    a = dice.integers(1 << 16, size=(rows, 2 * WORDS))
    s = dice.permutation(np.arange(COLUMNS * rows) % 32 - 16).reshape(COLUMNS, rows)
    before = dice.integers(1 << 16, size=(X_WORDS, 2))
    body, data = [*WRITE_ALL, f"li t2, {run_of(0, WORDS, first_slot)}"], [before]
    for row in range(0, rows, 2):
        body += [take(f"tile.write.v t0, {column}") for column in range(COLUMNS)]
        body += [*LOAD_TILE, "tile.mac t2, 0", *LOAD_TILE, "tile.mac t2, 1", "keccak.f1600.all"]
        data += [s[:, row : row + 2], a[row : row + 2]]
    expected = before[:M_WORDS].reshape(SLOTS, COLUMNS, 2).copy()
    expected[first_slot:][:WORDS] += (s @ a).reshape(COLUMNS, WORDS, 2).swapaxes(0, 1)
    assert compute([*body, *READ_ALL], as_bytes(*data), 4 * M_WORDS, core) == as_bytes(expected)


@each_lane_count
def test_x_keeps_what_is_written_until_it_is_cleared(core):
    data = np.random.default_rng(3).bytes(4 * X_WORDS)
    past_x = (X_WORDS, FIELD_WORDS - 1)
    beyond = [give(f"li t1, {i}; tile.write t1, 0(t1); tile.read t0, 0(t1)") for i in past_x]
    body = [*WRITE_ALL, *beyond, *READ_ALL, "tile.clear", *READ_ALL]
    assert compute(body, data, 8 + 2 * len(data), core) == bytes(8) + data + bytes(len(data))


def test_seed_begins_a_row_of_standard_a():
    seed_a, row = bytes(range(16)), 639
    words = range(GEOMETRY.tile_seed_words)
    body = [take(f"li t1, {SEED}; tile.write t0, {word}(t1)") for word in words]
    body += ["keccak.f1600.all", f"li t1, {row}", "tile.seed t1", "keccak.f1600.all"]
    body += [give(f"keccak.read t0, {word}(x0)") for word in range(WORDS)]
    result = compute(body, bytes(2) + seed_a + b"\x1f" + bytes(5), 4 * WORDS, PQ_TILE)
    assert result == hashlib.shake_128(struct.pack("<H", row) + seed_a).digest(4 * WORDS)


def cycles_of(sequences, core):
    """From the first instruction of each sequence to its last."""
    body = [".p2align 2", ".option norvc"]
    for words, sequence in [(0, "nop"), *sequences]:
        body += [f"li t1, {run_of(0, words)}; li t3, {run_of(0, words, 2)}"]
        body += [f"li t4, {long_run(0, words)}; li t5, {long_run(0, words, source='aes')}"]
        body += ["tile.read x0, 0(x0)", "keccak.read x0, 0(x0)", "nop", "nop"]
        body += ["csrr t2, mcycle", sequence, give("csrr t0, mcycle; sub t0, t0, t2")]
    alone, *counted = np.frombuffer(
        compute(body, b"", 4 + 4 * len(sequences), core), "<u4"
    ).tolist()
    return [cycles - alone for cycles in counted]


@each_lane_count
def test_cycles_are_as_documented(core):
    mac, dot, clear = "tile.mac t1, 0", "tile.dot t1", "keccak.clear"
    write, read, total = "tile.write.far x0, 0(x0)", "tile.read x0, 0(x0)", "tile.sum x0, x0, 0"
    load, store = "keccak.lw {0}, 0(sp)", "keccak.sw {0}, 0(sp)"
    clock, permutation = core.engine_clock, 24 // core.rounds
    wait_state = int(clock == 1)

    def cpu(engine_cycles):
        return -(-engine_cycles // clock)

    def steps_of(words):
        return -(-words * 16 // core.lanes)

    expected = {
        (0, "nop; nop"): 1,
        (0, f"keccak.f1600.all; {clear}"): cpu(permutation),
        (0, f"keccak.f1600.all; {store.format(0)}"): cpu(permutation) + 1,
        (0, "keccak.read t0, 0(x0); add t0, t0, t0"): 2,
        (0, f"{read}; {read}"): 1 + 2 * wait_state,
        (0, f"{write}; {write}; tile.write.f x0, 0(x0)"): 2 + wait_state,
        (0, "; ".join([*map(load.format, (5, 3, 9)), clear])): 5,
        (0, "; ".join(map(store.format, (5, 6, 7, 3)))): 5,
    }
    for words in (17, WORDS):
        steps = steps_of(words)
        notice = 0 if core.lanes >= 16 else 2 * clock - 1
        expected[words, f"{mac}; {write}"] = cpu(steps + 3 + notice)
        expected[words, f"{dot}; {total}"] = cpu(steps + 6)
        expected[words, f"{mac}; {read}"] = cpu(steps + 5) + 1 + wait_state
        for second in (mac, clear, "tile.write.v x0, 0"):
            expected[words, f"{mac}; {second}"] = cpu(3) + 2
        # It counts whole rows.
        skipped = 2 % max(1, core.lanes // 16)
        expected[words, f"tile.dot t3; {total}"] = cpu(steps_of(words + skipped) + 6)
    if core.lanes >= 16:
        block = max(permutation, steps_of(WORDS))
        expected[5 * WORDS, f"tile.mac.row x0, t4, x0, 0; {clear}"] = cpu(
            4 * block + permutation + 3
        )
    if core.lanes >= 16 and "aes" in core.units:
        expected[40, f"tile.mac.row x0, t5, x0, 0; {clear}"] = cpu(10 * 10 + 2)
    assert dict(zip(expected, cycles_of(list(expected), core), strict=True)) == expected


@each_lane_count
def test_time_depends_on_the_length_of_a_run_and_on_no_data(core):
    body = [*WRITE_ALL, *LOAD_TILE, take("mv t2, t0")]
    steps = ["tile.mac t2, 0", "tile.dot t2", "tile.write.f t0, 0(t0)", "tile.sum t0, t0, 1"]
    steps += ["tile.seed t0", "tile.write.v t0, 3", "tile.mac t2, 1", "tile.read t0, 0(t0)"]
    steps += ["tile.pack15 t0, t0, t0, 6", "tile.unpack15 t0, t0, t0, 6", "tile.clear"]
    steps[:0] = ["tile.mac.far t2, 0", "tile.dot.far t2", "tile.mac.word t2, t0, 1"]
    steps[:0] = ["tile.write.far t0, 0(t0)", "tile.read.far t0, 0(t0)", "tile.clear.far t2"]
    steps += [
        "li t3, 100 << 6; tile.mac.row x0, t3, t0, 0",
        "tile.noise x0, t3, t0, 1",
        "tile.put x0, t3, t0",
    ]
    steps += [
        "tile.match16 t3, t0",
        "tile.dot.row x0, t3, t0",
        "tile.dot16 t3",
        "tile.read16 t0, 0(t0)",
    ]
    steps += ["tile.match15 t0, 0(t0)", "tile.dot.word t0, 0(t0)"]
    steps += ["tile.aes t0", "keccak.read t0, 0(t0)"] * ("aes" in core.units)
    body += [*map(take, steps), "tile.read t0, 0(x0)"]

    def trace(fill, run):
        data = fill(4 * (X_WORDS + WORDS)) + struct.pack("<I", run) + fill(4 * len(steps))
        finished, _ = run_on(body, data, core, simulate.Watch(digest=True))
        return finished.cycles, finished.digest

    zeros = trace(bytes, run_of(0, 20))
    assert trace(lambda length: b"\xff" * length, run_of(WORDS - 20, WORDS, SLOTS - 8)) == zeros
    assert trace(np.random.default_rng(4).bytes, run_of(1, 21, 204)) == zeros
    assert trace(bytes, run_of(0, 21)) != zeros


def words_at(index):
    return f"lw t0, {4 * index}({IN}); lw t1, {4 * index + 4}({IN})"


def test_pack15_and_unpack15_are_pack_and_unpack():
    # Word w of a packed string begins 2w bits into pair w, so 16 pairs make 15 words.
    scheme, blocks = Scheme(640, Family.SHAKE), 12
    entries = np.random.default_rng(5).integers(1 << 16, size=(blocks, 32)).astype(np.uint16)
    packed = model.pack(scheme, entries)
    pack = [give(f"{words_at(w)}; tile.pack15 t0, t0, t1, {2 * w}") for w in range(15)]
    body = [*pack, f"addi {IN}, {IN}, 64"] * blocks
    assert compute(body, as_bytes(entries), len(packed), PQ_TILE) == packed

    places = (divmod(30 * pair, 32) for pair in range(16))
    unpack = [give(f"{words_at(w)}; tile.unpack15 t0, t0, t1, {skip}") for w, skip in places]
    body = [*unpack, f"addi {IN}, {IN}, 60"] * blocks
    assert compute(body, packed, entries.nbytes, PQ_TILE) == as_bytes(
        model.unpack(scheme, packed, 32)
    )


def test_pack16_is_pack():
    entries = np.random.default_rng(6).integers(1 << 16, size=64).astype(np.uint16)
    body = [give(take("tile.pack16 t0, t0"))] * (entries.size // 2)
    result = compute(body, as_bytes(entries), entries.nbytes, PQ_TILE)
    assert result == model.pack(Scheme(976, Family.SHAKE), entries)
