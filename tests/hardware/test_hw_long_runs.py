"""The jobs that take several blocks, against hashlib, an independent AES and the Python model."""

import hashlib
import struct

import numpy as np
import pytest
from Crypto.Cipher import AES
from hw_support import GEOMETRY, IN, as_bytes, compute, each_lane_count, give, long_run, take

from frodov.design.cores import PQ_WIDE
from frodov.kem import model
from frodov.kem.schemes import SIZES, Family, Scheme

WORDS, SLOTS, COLUMNS = GEOMETRY.tile_run_words, GEOMETRY.tile_slots, GEOMETRY.tile_columns
SEED_A, ROW = bytes(range(16)), 974
SUMS = [give(f"tile.sum t0, x0, {quarter}") for quarter in range(4)]


def each_word(count, line):
    return [f"li t1, 0; li t2, {count}; 1: {line}; addi t1, t1, 1; bne t1, t2, 1b"]


READ_NEAR = each_word(SLOTS * COLUMNS, give("tile.read t0, 0(t1)"))


def row_of_a(source, row, words):
    def block(column):
        indices = struct.pack("<HH", row, column)
        if source == "aes":
            return AES.new(SEED_A, AES.MODE_ECB).encrypt(indices + bytes(12))
        if source == "tiles":
            return hashlib.shake_128(indices + SEED_A).digest(4 * WORDS)
        return hashlib.shake_128(indices[:2] + SEED_A).digest(4 * words)

    stream = b""
    while len(stream) < 4 * words:
        stream += block(len(stream) // 2)
    return np.frombuffer(stream, "<u2", 2 * words).astype(int)


def starting(source):
    """The program that gives the engine its seed and the first block of ROW, and its input."""
    padded = {"stream": bytes(2) + SEED_A + b"\x1f", "tiles": bytes(4) + SEED_A + b"\x1f"}
    words = range(GEOMETRY.tile_seed_words)
    body = ["tile.clear", f"li t1, {GEOMETRY.tile_seed_index}; li s2, {ROW}"]
    body += [take(f"tile.write t0, {word}(t1)") for word in words]
    body += ["tile.aes s2" if source == "aes" else "tile.seed s2; keccak.f1600.all"]
    return body, padded.get(source, SEED_A).ljust(4 * len(words), b"\0")


def sources_of(core):
    return ["stream", "tiles", *["aes"] * ("aes" in core.units)]


@each_lane_count
@pytest.mark.parametrize(("view", "rows"), [("words", COLUMNS), ("pairs", 2)])
def test_mac_row_multiplies_two_rows_of_a(core, view, rows):
    first, place = 45, 1
    words = (SLOTS - 2) * COLUMNS // rows + 1
    s = np.random.default_rng(1).integers(-16, 16, size=(rows, 2))
    for source in sources_of(core):
        body, seed = starting(source)
        body += [take(f"tile.write.v t0, {k}") for k in range(COLUMNS)]
        body += [f"li t1, {long_run(first, first + words, place, view, source)}"]
        body += [
            "tile.mac.row x0, t1, s2, 0",
            "addi s2, s2, 1",
            "tile.mac.row x0, t1, s2, 1",
            *READ_NEAR,
        ]
        a = np.array([row_of_a(source, ROW + i, first + words)[2 * first :] for i in range(2)])
        expected = np.zeros((SLOTS * COLUMNS // rows, rows, 2), int)
        expected[place:][:words] = (s @ a).reshape(rows, words, 2).swapaxes(0, 1)
        data = seed + as_bytes(np.tile(s, (COLUMNS // rows, 1)))
        assert compute(body, data, 2 * expected.size, core) == as_bytes(expected), source


def through_keccak(words, command):
    """Gives the next words of the input to `command` a block at a time, with the run in t1."""
    for done in range(0, words, WORDS):
        count = min(WORDS, words - done)
        yield "keccak.clear"
        yield from (f"keccak.lw {word}, {4 * word}({IN})" for word in range(count))
        yield f"addi {IN}, {IN}, {4 * count}; {command(done, count)}"


def putting(words, view):
    def put(done, count):
        place = done + (view == "fields") * (done // SLOTS) * (GEOMETRY.tile_field_stride - SLOTS)
        return f"li t1, {long_run(0, count, place, view)}; tile.put x0, t1, t3"

    return [x for k in range(COLUMNS) for x in (f"li t3, {k}", *through_keccak(words, put))]


@each_lane_count
def test_dot_row_multiplies_two_rows_of_a_by_three_fields(core):
    first, words = 3, GEOMETRY.tile_fields * SLOTS
    s = np.random.default_rng(2).integers(-16, 16, size=(2 * words, COLUMNS))
    for source in sources_of(core):
        body, seed = starting(source)
        body[-1:-1] = putting(words, "fields")
        body += [f"li t1, {long_run(first, first + words, 0, 'fields', source)}"]
        body += [
            "tile.dot.row x0, t1, s2",
            *SUMS,
            "addi s2, s2, 1",
            "tile.dot.row x0, t1, s2",
            *SUMS,
        ]
        a = np.array([row_of_a(source, ROW + i, first + words)[2 * first :] for i in range(2)])
        assert compute(body, seed + as_bytes(s.T), 4 * COLUMNS, core) == as_bytes(a @ s), source


@each_lane_count
@pytest.mark.parametrize("table", range(len(SIZES)))
def test_noise_samples_a_stream_into_one_column(core, table):
    scheme, first, column = Scheme(SIZES[table], Family.SHAKE), 30, 5
    shake, rate = (hashlib.shake_256, 34) if table else (hashlib.shake_128, 42)
    body = ["tile.clear", "keccak.clear", "li t0, 0x1f; keccak.xor t0, 0(x0)"]
    body += [f"li t0, 1 << 31; keccak.xor t0, {rate - 1}(x0)", "keccak.f1600.all"]
    body += [f"li t1, {long_run(first, first + SLOTS)}; li t2, {column}"]
    body += [f"tile.noise x0, t1, t2, {table}", *READ_NEAR, give("keccak.read t0, 0(x0)")]
    stream = shake().digest(4 * (first + SLOTS))
    expected = np.zeros((SLOTS, COLUMNS, 2), int)
    expected[:, column] = model.sample(scheme, stream[4 * first :]).reshape(-1, 2)
    last_block = stream[(first + SLOTS - 1) // rate * 4 * rate :][:4]
    assert compute(body, b"", 2 * expected.size + 4, core) == as_bytes(expected) + last_block


@each_lane_count
def test_packed_rows_are_multiplied_counted_and_read(core):
    dice, scheme = np.random.default_rng(3), Scheme(976, Family.SHAKE)
    s = dice.integers(-16, 16, size=(COLUMNS, 2 * SLOTS))
    row = dice.integers(1 << 16, size=2 * SLOTS)
    changed = s[3] + np.isin(np.arange(2 * SLOTS), (0, 1, 85, 111)) * [1 << 15]

    def packed(entries):
        return model.pack(scheme, entries.astype(np.uint16))

    def on_run(instruction):
        return through_keccak(
            SLOTS, lambda done, n: f"li t1, {long_run(0, n, done)}; {instruction}"
        )

    counts = give(f"li t1, {COLUMNS * SLOTS}; tile.read t0, 0(t1); tile.write.v x0, 0")
    body = ["tile.clear", *putting(SLOTS, "words"), *on_run("tile.dot16 t1"), *SUMS]
    body += [*each_word(SLOTS, take("tile.dot.word t0, 0(t1)")), *SUMS]
    body += ["li t3, 3", *on_run("tile.match16 t1, t3"), counts]
    body += [*each_word(SLOTS, take("slli t3, t1, 3; tile.match15 t0, 3(t3)")), counts]
    body += each_word(SLOTS, give("slli t3, t1, 3; tile.read16 t0, 3(t3)"))
    data = as_bytes(s) + packed(row) + as_bytes(row) + packed(changed) + as_bytes(changed)
    expected = as_bytes(s @ row, s @ row, [SLOTS - 3, 3, SLOTS, 0]) + packed(s[3])
    assert compute(body, data, len(expected), core) == expected


def test_commands_count_their_first_operand():
    commands = [
        "keccak.f1600.count t0, t1",
        "tile.mac.row t0, t1, s2, 0",
        "tile.dot.row t0, t1, s2",
    ]
    commands += ["tile.noise t0, t1, s2, 1", "tile.put t0, t1, s2"]
    run = long_run(0, 50, 3, "fields", "tiles")
    body = ["tile.clear", f"li t1, {run}; li s2, 5; li t0, -7", *map(give, commands)]
    expected = struct.pack("<5I", *((run * times - 7) % 2**32 for times in range(1, 6)))
    assert compute(body, b"", len(expected), PQ_WIDE) == expected


def test_the_window_passes_a_job_that_does_not_reach_it_and_else_waits():
    body, seed = starting("stream")
    body += ["li t0, 1; tile.write.v t0, 0", "li s3, WINDOW_BASE + 32 * 488", "sw x0, -32(s3)"]
    for offset in (0, -32):
        body += [f"li t1, {long_run(0, 488)}", "tile.read x0, 0(x0)", "csrr t2, mcycle"]
        body += ["tile.mac.row x0, t1, s2, 0", *["nop"] * 20, f"lw t3, {offset}(s3)"]
        body += [give("csrr t0, mcycle; sub t0, t0, t2"), "addi s2, s2, 1"]
    result = compute([*body, give("mv t0, t3")], seed, 12, PQ_WIDE)
    passing, waiting, word = struct.unpack("<II4s", result)
    assert passing < 45 < 140 < waiting
    assert word == as_bytes(sum(row_of_a("stream", ROW + i, 488)[-2:] for i in range(2)))
