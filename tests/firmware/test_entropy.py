"""Coins from the `seed` CSR, through the command."""

import hashlib

import pytest

from frodov.design import entropy
from frodov.host.errors import UsageError
from frodov.kat.hash_drbg import HashDrbg
from support import PROGRAMS, cases

COINS = ("run", PROGRAMS / "coins.c", "--core", "pq-wide")
WORDS = """#include <stdio.h>
int main(void) {
  for (int words = 0; words < 256;) {
    unsigned seed;
    __asm__ volatile(".option arch, +zicsr\\ncsrrw %0, seed, x0" : "=r"(seed));
    if (seed >> 30 == 2) printf("%02x%02x", seed & 255, seed >> 8 & 255), words++;
  }
}"""


def drawn(frodov, *flags):
    lines = map(str.split, frodov(*COINS, *flags).stdout.splitlines())
    return [(int(status), bytes.fromhex(coins)) for status, coins in lines]


def from_words(words, length):
    digests = [hashlib.sha3_256(words[at : at + 64]).digest() for at in range(0, 256, 64)]
    first, second = (HashDrbg(b"".join(digests[at : at + 2])).generate(length) for at in (0, 2))
    return bytes(a ^ b for a, b in zip(first, second, strict=True))


def test_coins_are_conditioned_words_and_repeat_on_request(frodov, tmp_path):
    (tmp_path / "words.c").write_text(WORDS)
    words = bytes.fromhex(frodov("run", "words.c", "--noise=7", "--sim=spike").stdout)
    on_rtl = drawn(frodov, "--noise=7")
    assert on_rtl == drawn(frodov, "--noise=7", "--sim=spike")
    assert on_rtl[:2] == [(0, from_words(words[at:], 40)) for at in (0, 256)]
    assert on_rtl[2][0] == 0 and any(on_rtl[2][1])
    assert not set(on_rtl) & set(drawn(frodov, "--noise=8", "--sim=spike"))


@pytest.mark.parametrize("sim", ["verilator", "spike", "lockstep"])
def test_by_default_they_differ_in_each_run(frodov, sim):
    first, second = (drawn(frodov, f"--sim={sim}", "-DONCE") for _ in range(2))
    assert first[0][0] == second[0][0] == 0 and first != second


@pytest.mark.parametrize(
    ("noise", "sim"),
    cases(
        *(
            (noise, sim)
            for noise in ("stuck", "biased", "absent")
            for sim in ("spike", "verilator")
        ),
        short=[
            ("stuck", "verilator"),
            ("biased", "verilator"),
            ("biased", "spike"),
            ("absent", "spike"),
        ],
    ),
)
def test_a_bad_source_gives_an_error_and_no_coins(frodov, noise, sim):
    found = drawn(frodov, f"--noise={noise}", f"--sim={sim}")
    assert found == [(-1, bytes(40)), (-1, bytes(40)), (-1, bytes(16))]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([*COINS, "--noise=pink"], "valid: system, stuck, biased, absent, 0..4294967295"),
        ([*COINS, "--noise=4294967296"], "there is no noise"),
        ([*COINS[:2], "--core=stock", "--noise=1"], "comes with the Keccak unit"),
        (["fpga", "--board=ulx3s", "--core=stock", "--entropy=0.5"], "comes with the Keccak unit"),
        (["fpga", "--board=ulx3s", "--entropy=0.05"], "valid: 0.0625 to 1"),
    ],
)
def test_bad_arguments_are_refused(refused, arguments, cause):
    assert cause in refused(*arguments)


def test_a_claim_of_entropy_is_rounded_down():
    for bits, samples in ((1, 2), (0.5, 2), (0.49, 4), (0.2, 8), (0.0625, 16)):
        assert entropy.parameters_for(bits) == {"ZKR_SAMPLES_PER_BIT": samples}
    for bits in (0, -1, 1.1, float("nan"), float("inf")):
        with pytest.raises(UsageError):
            entropy.parameters_for(bits)
