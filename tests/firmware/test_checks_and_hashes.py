"""The checks of a key, the self-test and the hashes, on the cores."""

import pytest
from observing import differing_inputs, what_differs

from frodov.build import firmware
from frodov.design import config, cores
from frodov.host import paths
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import bench, program, simulate
from frodov.verify import constant_time
from library_faults import faulty_library
from support import (
    PROGRAMS,
    RTL,
    SPIKE,
    STOCK_SPIKE,
    TILE_RTL,
    TILE_SPIKE,
    UNWATCHED,
    WIDE_RTL,
    WIDE_SPIKE,
    long_unless,
    outputs_of,
)

SMALL = Scheme(schemes.TEST_SIZE, Family.SHAKE)
SELF_TEST_FAILED = 11
KEY_BYTES = "(FRODO_SHORT_KEY ? FRODO_SHORT_KEY_BYTES(FRODO_SCHEME) : CRYPTO_SECRETKEYBYTES)"
CALLS = {
    "check_key": f"FRODO_NAME(check_key)(&context, sk, {KEY_BYTES})",
    "check_key_pair": "FRODO_NAME(check_key_pair)(&context, (uint8_t *)ct, sk + 16, sk, "
    f"{KEY_BYTES})",
    "kmac": "kmac(ss, sk)",
}


def self_test(tmp_path, scheme, platform, library=paths.LIBRARY, **switches):
    flags = config.library_flags(config.configure_all(scheme, platform=platform, **switches))
    objects = firmware.library(flags) + firmware.hashes(platform.core, (), library)
    firmware.link(tmp_path / "elf", [PROGRAMS / "self_test.c", *flags, *objects])
    return simulate.run(program.load(tmp_path / "elf"), platform, 10**8, watch=UNWATCHED).status


@pytest.mark.parametrize("platform", [RTL, TILE_RTL, WIDE_RTL], ids=lambda p: p.core.name)
def test_the_self_test_passes(tmp_path, platform):
    scheme = "FrodoKEM-976-SHAKE" if platform is WIDE_RTL else SMALL
    assert self_test(tmp_path, scheme, platform) == 0, "the self-test has failed"


@pytest.mark.parametrize("platform", [SPIKE, TILE_SPIKE, WIDE_SPIKE], ids=lambda p: p.core.name)
def test_the_streamed_self_test_passes(tmp_path, platform):
    switches = {"streamed": True, "short_key": True, "streamed_input": True}
    assert self_test(tmp_path, SMALL, platform, **switches) == 0


def test_the_self_test_covers_the_hash_in_c_beside_the_unit(tmp_path):
    library = faulty_library(tmp_path, "a hash in C is wrong")
    assert self_test(tmp_path, SMALL, SPIKE, library) == SELF_TEST_FAILED


def observe(name, platform, short_key=False, library=paths.LIBRARY):
    """What the secrets steer, and where they stay."""
    chosen = config.configure(SMALL, "decaps", platform=platform, short_key=short_key)
    objects = firmware.library(chosen.build_flags, library) + firmware.hashes(
        platform.core, (), library
    )
    instead = ["-include", PROGRAMS / "instead_of_decaps.h", f"-DCALL={CALLS[name]}"]
    elf, in_ram = firmware.bench(chosen, objects, instead), bench.Placement(inputs_in_flash=False)
    inputs = model.sample_inputs(SMALL, "decaps", is_short=short_key)
    inputs["coins"] = bytes(SMALL.coins_bytes("encaps"))
    call = bench.call(chosen, inputs, None, in_ram, elf, constant_time.secret_parts(chosen))
    assert call.returned == 0

    probe = [*instead, PROGRAMS / "residue.S", "-Wl,--wrap=bsp_measure"]
    elf = firmware.bench(chosen, objects, probe)
    calls = [
        bench.call(chosen, given | {"coins": 3 * given["coins"]}, UNWATCHED, in_ram, elf)
        for given in differing_inputs(SMALL, "decaps", short_key)
    ]
    return {steered for _, steered in call.run.leaks}, what_differs(calls)


@pytest.mark.parametrize(
    ("name", "platform", "short_key"),
    [
        pytest.param(
            name,
            platform,
            short_key,
            id=f"{name}-{platform.core.name}-{short_key}",
            marks=long_unless(platform is SPIKE and not short_key),
        )
        for name, short_key in (*((name, False) for name in CALLS), ("check_key", True))
        for platform in (SPIKE, STOCK_SPIKE, WIDE_SPIKE)
    ],
)
def test_no_secret_steers_it_or_stays(name, platform, short_key):
    assert observe(name, platform, short_key) == (set(), [])


def test_an_early_exit_and_a_stack_that_stays_are_caught(tmp_path):
    library = faulty_library(tmp_path / "one", "stops at a bad entry")
    assert observe("check_key", SPIKE, library=library)[0] == {"a branch"}
    library = faulty_library(tmp_path / "two", "a hash leaves its stack")
    assert observe("kmac", STOCK_SPIKE, library=library)[1] == ["stack"]


def test_the_hook_may_hash():
    chosen = config.configure(SMALL, "encaps", platform=WIDE_SPIKE)
    flags = [*chosen.build_flags, "-DFRODO_HOOK=hashing_hook"]
    hook = [PROGRAMS / "hashing_hook.c", *firmware.hashes(cores.PQ_WIDE)]
    inputs, elf = model.sample_inputs(SMALL, "encaps"), firmware.bench(chosen, (), hook, flags)
    assert outputs_of(chosen, inputs, elf=elf) == model.outputs(SMALL, "encaps", inputs)


def test_sha3_takes_at_most_a_cycle_a_byte(frodov):
    printed = frodov(
        "run", paths.ROOT / "sw" / "bench" / "hashes.c", "--core", cores.PQ.name
    ).stdout
    figures = dict(line.rsplit(": ", 1) for line in printed.splitlines())
    assert int(figures["SHA3-256 of 16384 bytes"]) <= 16384
