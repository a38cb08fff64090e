"""Zkr's `seed` CSR: its health tests against SP 800-90B's definitions, and its rules."""

import math
import random
import subprocess
from fractions import Fraction
from functools import reduce
from itertools import groupby
from operator import xor
from pathlib import Path

import pytest
from hw_support import compute, give

from frodov.design import cores, entropy
from frodov.host import cache, paths, tools
from support import long_unless

WINDOW, ALARMS_IN = 1024, 40
SOURCES = (paths.FORK / "rtl" / "xfrodo_seed.sv", Path(__file__).with_name("seed_bench.sv"))
each_claim = pytest.mark.parametrize(
    "samples_per_bit", [pytest.param(n, marks=long_unless(n == 2)) for n in entropy.SAMPLES_PER_BIT]
)


def proportion_cutoff(samples_per_bit):
    """Section 4.4.2: 1 + CRITBINOM(W, 2^-H, 1 - alpha)."""
    likeliest, tail = Fraction(2 ** (-1 / samples_per_bit)), 0
    for count in range(WINDOW, 0, -1):
        tail += math.comb(WINDOW, count) * likeliest**count * (1 - likeliest) ** (WINDOW - count)
        if tail > Fraction(1, 2**ALARMS_IN):
            return count + 1


def printed_for(samples, samples_per_bit, folder):
    def build(out):
        command = [tools.VERILATOR.path(), "--binary", "-Wno-fatal", "--Mdir", out, "-o", "bench"]
        tools.run([*command, f"-GSamplesPerBit={samples_per_bit}", *SOURCES], "building", out)

    bench = cache.built("tests", (*SOURCES, str(samples_per_bit)), build) / "bench"
    (folder / "samples.txt").write_text("".join(map(str, samples)))
    lines = subprocess.run([bench], cwd=folder, capture_output=True, text=True).stdout.splitlines()
    return [line for line in lines if "$finish" not in line]


def fair(count, seed=0):
    dice = random.Random(seed)
    return [dice.getrandbits(1) for _ in range(count)]


@each_claim
def test_words_are_folded_samples_after_a_window_of_start_up(tmp_path, samples_per_bit):
    samples, fold = fair(4 * WINDOW + 1), 2 * samples_per_bit
    bits = "".join(str(reduce(xor, samples[i : i + fold])) for i in range(WINDOW, 4 * WINDOW, fold))
    words = [f"word {int(bits[at : at + 16], 2)}" for at in range(0, len(bits), 16)]
    assert printed_for(samples, samples_per_bit, tmp_path) == words


@each_claim
@pytest.mark.parametrize("value", [0, 1])
@pytest.mark.parametrize("before", [0, WINDOW - 20, 2 * WINDOW + 5])
def test_the_repetition_count(tmp_path, samples_per_bit, value, before):
    cutoff, start = 1 + ALARMS_IN * samples_per_bit, [*fair(before), 1 - value][-before:][:before]
    for length, last in ((cutoff - 1, []), (cutoff, [f"dead {before + cutoff}"])):
        samples = start + [value] * length + [1 - value] + fair(WINDOW)
        printed = printed_for(samples, samples_per_bit, tmp_path)
        assert [line for line in printed if not line.startswith("word")] == last


@each_claim
@pytest.mark.parametrize("value", [0, 1])
@pytest.mark.parametrize("windows_before", [0, 2])
def test_the_adaptive_proportion(tmp_path, samples_per_bit, value, windows_before):
    cutoff = proportion_cutoff(samples_per_bit)
    for count in (cutoff - 1, cutoff):
        rare = {WINDOW * i // (WINDOW - count) for i in range(WINDOW - count)}
        window = [value ^ (at in rare) for at in range(WINDOW)]
        assert max(len(list(run)) for _, run in groupby(window)) < 30 * samples_per_bit
        samples = fair(windows_before * WINDOW) + window + fair(WINDOW, 1)
        printed = printed_for(samples, samples_per_bit, tmp_path)
        assert printed[-1].startswith("dead") == (count == cutoff)
        assert count < cutoff or windows_before or len(printed) == 1


def test_only_an_access_that_writes_is_legal():
    legal = ["csrrw t0, 0x15, x0", "csrrwi t0, 0x15, 0", "csrrs t0, 0x15, sp", "csrrci t0, 0x15, 1"]
    illegal = ["csrr t0, 0x15", "csrrc t0, 0x15, x0", "csrrsi t0, 0x15, 0", "csrrci t0, 0x15, 0"]
    config = ["csrrw t0, 0x747, sp", "csrr t0, 0x747", "csrrsi t0, 0x757, 3", "csrr t0, 0x757"]
    for core, lines, is_legal in (
        (cores.PQ, legal + config, True),
        (cores.PQ, illegal, False),
        (cores.STOCK, legal + config, False),
    ):
        body = [give(f"li t0, 0x10000; {line}; srli t0, t0, 16; andi t0, t0, 1") for line in lines]
        expected = bytes([not is_legal, 0, 0, 0]) * len(lines)
        assert compute(body, b"", len(expected), core) == expected
