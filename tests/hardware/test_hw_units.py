"""Each unit against a reference that is neither our RTL nor our Spike model."""

import hashlib
import random
import struct

import numpy as np
import pytest
from Crypto.Cipher import AES
from hw_support import ALL_UNITS, GEOMETRY, IN, OUT, compute

from frodov.kem import generators, model
from frodov.kem.schemes import SIZES, Family, Scheme
from frodov.verify import proofs
from support import long_unless


@pytest.mark.parametrize("n", SIZES)
def test_sampler_on_every_input_in_both_halves(n):
    # An odd factor permutes the inputs, so that the halves differ.
    low = np.arange(1 << 16, dtype="<u2")
    uniform = np.stack([low, low * np.uint16(40503) + np.uint16(1)], axis=1).astype("<u2").tobytes()
    step = [f"lw t0, 0({IN})", f"addi {IN}, {IN}, 4", f"pq.frodo_{n} t0, t0", f"sw t0, 0({OUT})"]
    body = [f"mv t1, {OUT}", "1:", *step, f"addi {OUT}, {OUT}, 4", f"bne {IN}, t1, 1b"]
    samples = np.frombuffer(compute(body, uniform, len(uniform)), "<u2")
    assert np.array_equal(samples, model.sample(Scheme(n, Family.SHAKE), uniform))


PERMUTATIONS = {
    "whole": ["keccak.f1600.all"],
    "rounds": [f"keccak.f1600 {number}" for number in range(24)],
}


@pytest.mark.parametrize("form", PERMUTATIONS)
@pytest.mark.parametrize(
    ("name", "rate"),
    [
        ("shake_128", 168),
        ("shake_256", 136),
        ("sha3_224", 144),
        ("sha3_256", 136),
        ("sha3_384", 104),
        ("sha3_512", 72),
    ],
)
def test_keccak_at_lengths_around_the_rate(name, rate, form):
    is_xof, words = name.startswith("shake"), range(rate // 4)
    absorb = [f"lw t0, {4 * word}({IN}); keccak.xor t0, {word}(x0)" for word in words]
    absorb += [f"addi {IN}, {IN}, {rate}", *PERMUTATIONS[form]]
    store = [f"keccak.sw {word}, {4 * word}({OUT})" for word in words]
    read = [f"keccak.read t0, {word}(x0); sw t0, {rate + 4 * word}({OUT})" for word in words]
    squeeze = [*store, *PERMUTATIONS[form], *read, f"addi {OUT}, {OUT}, {2 * rate}"]

    lengths = [
        n for blocks in range(4) for n in range(blocks * rate - 4, blocks * rate + 5) if n >= 0
    ]
    body, padded, expected = [], bytearray(), []
    for length in lengths:
        message = random.Random(length).randbytes(length)
        padded += message + (b"\x1f" if is_xof else b"\x06") + bytes(rate - 1 - length % rate)
        padded[-1] |= 0x80
        body += ["keccak.clear", *absorb * (length // rate + 1), *squeeze]
        hashed = hashlib.new(name, message)
        expected.append(hashed.digest(2 * rate) if is_xof else hashed.digest())
    result = compute(body, bytes(padded), 2 * rate * len(lengths))
    assert [result[2 * rate * i :][: len(expected[0])] for i in range(len(lengths))] == expected


def aes128_block():
    """Encrypts the block at IN + 16 with the key at IN, which it expands on the way."""
    key, state, next_state = (
        ["a0", "a1", "a2", "a3"],
        ["a4", "a5", "a6", "a7"],
        ["s2", "s3", "s4", "s5"],
    )
    lines = [f"lw {key[i]}, {4 * i}({IN}); lw {state[i]}, {16 + 4 * i}({IN})" for i in range(4)]
    lines += [f"xor {state[i]}, {state[i]}, {key[i]}" for i in range(4)]
    for constant in (0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80, 0x1B, 0x36):
        lines += [f"srli t0, {key[3]}, 8; slli t1, {key[3]}, 24; or t0, t0, t1"]
        lines += [f"aes32esi {key[0]}, {key[0]}, t0, {byte}" for byte in range(4)]
        lines += [f"xori {key[0]}, {key[0]}, {constant}"]
        lines += [f"xor {key[i]}, {key[i]}, {key[i - 1]}" for i in (1, 2, 3)]
        step = "aes32esi" if constant == 0x36 else "aes32esmi"
        for i, column in enumerate(next_state):
            lines += [f"mv {column}, {key[i]}"]
            lines += [f"{step} {column}, {column}, {state[(i + b) % 4]}, {b}" for b in range(4)]
        state, next_state = next_state, state
    return lines + [f"sw {state[i]}, {4 * i}({OUT})" for i in range(4)]


def test_zkne_encrypts_like_an_aes_library():
    # Under the zero key, these blocks bring every byte to the S-box in every position.
    dice = random.Random(1)
    cases = [(bytes(16), bytes([value]) * 16) for value in range(256)]
    cases += [(dice.randbytes(16), dice.randbytes(16)) for _ in range(256)]
    advance = [f"addi {IN}, {IN}, 32", f"addi {OUT}, {OUT}, 16", "addi t2, t2, -1", "bnez t2, 1b"]
    body = [f"li t2, {len(cases)}", "1:", *aes128_block(), *advance]
    result = compute(body, b"".join(key + block for key, block in cases), 16 * len(cases))
    assert result == b"".join(AES.new(key, AES.MODE_ECB).encrypt(block) for key, block in cases)


def test_keccak_words_beyond_the_state_are_zero_and_indices_wrap():
    fill = [
        "li t0, 64",
        "1:",
        "keccak.xor t0, 0(t0)",
        "addi t0, t0, 1",
        "li t1, 128",
        "bne t0, t1, 1b",
    ]
    dump = [f"li t0, {i - 49}; keccak.read t1, 49(t0); sw t1, {4 * i}({OUT})" for i in range(64)]
    words = struct.unpack("<64I", compute([*fill, *dump], b"", 256))
    assert words == tuple(64 + i if i < GEOMETRY.keccak_words else 0 for i in range(64))


def trivium(key, iv, length):
    state = int.from_bytes(key, "little") << 208 | int.from_bytes(iv, "little") << 115 | 7
    words = range(GEOMETRY.trivium_words)
    load = [f"lw t0, {4 * word}({IN}); trivium.shift x0, t0" for word in words]
    stream = [f"trivium.next t0; sw t0, {offset}({OUT})" for offset in range(0, length, 4)]
    body = [*load, *["trivium.next x0"] * (4 * 288 // 32), *stream]
    return compute(body, state.to_bytes(36, "little"), length, ALL_UNITS)


def test_trivium_gives_estream_s_vector():
    key, iv = bytes.fromhex("0053A6F94C9FF24598EB"), bytes.fromhex("0D74DB42A91077DE45AC")
    assert trivium(key, iv, 16) == bytes.fromhex("F4CD954A717F26A7D6930830C4E7CF08")


@pytest.mark.parametrize("seed", range(3))
def test_trivium_gives_the_model_s_stream(seed):
    dice = random.Random(seed)
    key, iv = dice.randbytes(10), dice.randbytes(10)
    assert trivium(key, iv, 2048) == generators.trivium_stream(key, iv, 2048)


SLOW_PROOFS = ("xfrodo_boundary_proof", "xfrodo_rounds_proof")


@pytest.mark.parametrize(
    "name",
    [pytest.param(n, marks=long_unless(n not in SLOW_PROOFS)) for n in proofs.names()],
)
def test_proof(name):
    assert proofs.prove(name)
