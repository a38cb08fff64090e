"""The plain C under the sanitizers, under valgrind's taint tracking, and on a big-endian CPU."""

import os
import subprocess

import pytest

from frodov.design import config
from frodov.host import paths
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from library_faults import faulty_library
from support import (
    EXPERIMENTAL,
    PROGRAMS,
    STOCK_SPIKE,
    Native,
    cases,
    each_small_strategy,
    flip,
    host_constants,
    host_program,
    mostly_long_strategies,
)

SANITIZE = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
VALGRIND = ("valgrind", "-q", "--error-exitcode=99")
SMALL_SHAKE = Scheme(schemes.TEST_SIZE, Family.SHAKE)


def exchange(scheme, strategy, flags, runner=(), compiler="gcc", library=paths.LIBRARY, **switches):
    """Runs programs/exchange.c. Returns its complaints, and whether its output is the model's."""
    configs = config.configure_all(scheme, strategy, platform=STOCK_SPIKE, **switches)
    built = host_program(
        [PROGRAMS / "exchange.c", *host_constants(scheme)],
        [*flags, *config.library_flags(configs)],
        compiler,
        library,
    )
    keygen_coins, coins = (model.sample_inputs(scheme, op)["coins"] for op in ("keygen", "encaps"))
    # Each frame then has a new address, which a rehearsal must not depend on.
    environment = os.environ | {"ASAN_OPTIONS": "detect_stack_use_after_return=1"}
    finished = subprocess.run(
        [*runner, built], input=keygen_coins + coins, capture_output=True, env=environment
    )

    pk, sk = model.keygen(scheme, keygen_coins)
    ct, ss = model.encaps(scheme, pk, coins)
    ones = {name: b"\xff" * size for name, size in scheme.sizes.items()}
    expected = pk + sk + ct + ss + model.decaps(scheme, sk, flip(ct, 0))
    expected += model.encaps(scheme, ones["pk"], coins)[1] + model.decaps(
        scheme, ones["sk"], ones["ct"]
    )
    return finished.stderr.decode(), finished.returncode == 0 and finished.stdout == expected


def test_keygen_and_decaps_can_have_strategies_of_their_own():
    scheme = Scheme(schemes.TEST_SIZE, Family.BLOCKWISE)
    own = ["-DFRODO_KEYGEN_STRATEGY=C", "-DFRODO_DECAPS_STRATEGY=B"]
    assert exchange(scheme, "A", ["-O1", *SANITIZE, *own]) == ("", True)

    mixed = {
        op: config.configure(scheme, op, name) for op, name in (("keygen", "C"), ("encaps", "A"))
    }
    chosen = [flag for flag in config.library_flags(mixed) if "STRATEGY" in flag]
    assert chosen == ["-DFRODO_KEYGEN_STRATEGY=C", "-DFRODO_STRATEGY=A"]


LEVELS = pytest.mark.parametrize("level", ["-O0", "-O3 -flto"])


@LEVELS
@mostly_long_strategies
def test_sanitizers(scheme, strategy, level):
    assert exchange(scheme, strategy, [*SANITIZE, *level.split()]) == ("", True)


@pytest.mark.parametrize("level", cases("-O0", "-O3 -flto", short=["-O0"]))
def test_sanitizers_with_16_bit_entries(level):
    assert exchange(Scheme(976, Family.SHAKE), "buffered", [*SANITIZE, *level.split()]) == (
        "",
        True,
    )


def test_the_sanitizers_catch_a_signed_overflow(tmp_path):
    library = faulty_library(tmp_path, "signed overflow")
    complaints, _ = exchange(SMALL_SHAKE, None, [*SANITIZE, "-O0"], library=library)
    assert "signed integer overflow" in complaints


BIG_ENDIAN = {
    "flags": ["-O1", "-static"],
    "runner": ["qemu-s390x"],
    "compiler": "s390x-linux-gnu-gcc",
}


@mostly_long_strategies
def test_big_endian(scheme, strategy):
    assert exchange(scheme, strategy, **BIG_ENDIAN) == ("", True)


@pytest.mark.parametrize("family", cases(*EXPERIMENTAL, short=[Family.WINDOWED]))
def test_the_experimental_generators_under_all_three(family):
    scheme = Scheme(schemes.TEST_SIZE, family)
    assert exchange(scheme, None, [*SANITIZE, "-O1"]) == ("", True)
    assert exchange(scheme, None, **BIG_ENDIAN) == ("", True)
    assert exchange(scheme, None, ["-DTAINT", "-O2"], VALGRIND) == ("", True)


@pytest.mark.parametrize(
    ("n", "family", "strategy", "level"),
    cases(
        (176, Family.SHAKE, "compact", "-O1"),
        (176, Family.BLOCKWISE, "A", "-O2"),
        (176, Family.TILED_A, "bos", "-Os"),
        (176, Family.AES, "buffered", "-O3"),
        (976, Family.SHAKE, "buffered", "-O2"),
        short=[(176, Family.SHAKE, "compact", "-O1")],
    ),
)
def test_short_keys_and_pieces_under_all_three(n, family, strategy, level):
    scheme, on = Scheme(n, family), {"short_key": True, "streamed_input": True}
    assert exchange(scheme, strategy, [*SANITIZE, level], **on) == ("", True)
    assert exchange(scheme, strategy, **BIG_ENDIAN, **on) == ("", True)
    assert exchange(scheme, strategy, ["-DTAINT", level], VALGRIND, **on) == ("", True)


def test_big_endian_with_16_bit_entries():
    assert exchange(Scheme(976, Family.SHAKE), "buffered", **BIG_ENDIAN) == ("", True)


def test_big_endian_catches_a_native_load(tmp_path):
    library = faulty_library(tmp_path, "native load")
    assert exchange(SMALL_SHAKE, None, library=library, **BIG_ENDIAN) == ("", False)


@pytest.mark.parametrize("level", cases("-O0", "-O1", "-O2", "-O3", "-Os", short=["-O2", "-Os"]))
@pytest.mark.parametrize(("family", "strategy"), [(Family.AES, "compact"), (Family.BLOCKWISE, "C")])
def test_no_branch_or_address_is_tainted(family, strategy, level):
    scheme = Scheme(schemes.TEST_SIZE, family)
    assert exchange(scheme, strategy, ["-DTAINT", level], VALGRIND) == ("", True)


def test_the_taint_catches_a_branch_on_rejection(tmp_path):
    library = faulty_library(tmp_path, "branch on rejection")
    complaints, _ = exchange(SMALL_SHAKE, None, ["-DTAINT", "-O1"], VALGRIND, library=library)
    assert "Conditional jump" in complaints


@each_small_strategy
def test_every_flipped_bit_of_the_corner_entries_and_the_salt_is_rejected(scheme, strategy):
    native = Native(config.configure_all(scheme, strategy, platform=STOCK_SPIKE))
    inputs, entries, width = model.sample_inputs(scheme, "decaps"), 8 * scheme.n, scheme.log_q
    corners = (0, entries - 1, entries, entries + 63, entries + 64)
    for bit in (entry * width + bit for entry in corners for bit in range(width)):
        ct = flip(inputs["ct"], bit)
        rejection = model.xof(scheme, ct + inputs["sk"][:16], 16)
        assert native.outputs("decaps", inputs | {"ct": ct}) == {"ss": rejection}


def stack_is_clean(compiler, level, library=paths.LIBRARY):
    flags = config.library_flags(config.configure_all(SMALL_SHAKE, platform=STOCK_SPIKE))
    built = host_program([PROGRAMS / "dead_stack.c"], [*flags, level], compiler, library)
    return {0: True, 1: False}[subprocess.run([built]).returncode]


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("level", cases("-O0", "-O1", "-O2", "-O3", "-Os", short=["-O0", "-O2"]))
def test_the_stack_is_wiped_on_this_computer(compiler, level):
    assert stack_is_clean(compiler, level)


def test_a_stack_that_is_not_wiped_is_caught(tmp_path):
    assert not stack_is_clean("gcc", "-O1", faulty_library(tmp_path, "stack not wiped"))
