"""FRODO_HOOK on the cores with units: how often it runs, and what an abandoned call leaves."""

import hashlib

import pytest
from Crypto.Hash import KMAC128
from observing import is_constant_time, residue

from frodov.build import firmware
from frodov.design import config, cores
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import bench, point
from library_faults import faulty_library
from support import PROGRAMS, RTL, TILE_RTL, UNWATCHED, VAULT_RTL, WIDE_RTL, long_unless

HOOK = "-DFRODO_HOOK=hook"
ERROR_ABANDONED = -9
MOST_CYCLES = 50_000
IN_PIECES = {"streamed": True, "short_key": True, "streamed_input": True}
SMALL_SHAKE = Scheme(schemes.TEST_SIZE, Family.SHAKE)


def hooked(chosen, abandons_at=0, *library):
    """The library's objects, and what the benchmark needs besides."""
    objects = firmware.library([*chosen.build_flags, HOOK], *library)
    return objects, [HOOK, f"-DABANDONS_AT={abandons_at}", PROGRAMS / "hook.c"]


def run(chosen, abandons_at=0, *library):
    """The call, the hook's runs, and the most cycles without one, the call's two ends included."""
    inputs = model.sample_inputs(chosen.scheme, chosen.op, is_short=chosen.switches.short_key)
    elf = firmware.bench(chosen, *hooked(chosen, abandons_at, *library))
    call = bench.call(chosen, inputs, UNWATCHED, elf=elf)
    if not abandons_at:
        point.check(chosen, inputs, call)
    runs, last, longest = (
        int.from_bytes(call.run.memory.read(call.program.symbols[f"hook_{name}"], 4), "little")
        for name in ("runs", "last_cycle", "longest_gap")
    )
    return call, runs, max(longest, call.cycles - last)


def builds():
    """The largest steps that each schedule can take."""
    few_lanes = config.Platform(cores.preset("pq-tile", lanes=4))
    whole = {"t_k": 1344, "t_sp": 1344}
    for name, strategy, params, platform, switches, is_short in (
        ("1344-SHAKE", "wide", {}, WIDE_RTL, {}, False),
        ("1344-SHAKE", "wide", {}, WIDE_RTL, IN_PIECES, True),
        ("1344-SHAKE", None, {}, VAULT_RTL, {}, False),
        ("1344-SHAKE", None, {}, VAULT_RTL, IN_PIECES, False),
        ("640-SHAKE", None, {}, TILE_RTL, {}, True),
        ("640-SHAKE", None, {}, RTL, {"short_key": True}, False),
        ("1344-AES", "wide", whole, WIDE_RTL, {}, False),
        ("1344-Blockwise", "wide", {}, WIDE_RTL, IN_PIECES, False),
        ("1344-SHAKE", "wide", whole, WIDE_RTL, {"short_key": True, "streamed_input": True}, False),
        ("1344-SHAKE", "tile", whole, few_lanes, {}, False),
        ("1344-SHAKE", "tile", whole, TILE_RTL, {"short_key": True, "streamed_input": True}, False),
        ("1344-SHAKE", "buffered", {}, RTL, {}, False),
        ("1344-SHAKE", "buffered", {}, RTL, {"short_key": True, "streamed_input": True}, False),
        ("1344-SHAKE", "compact", {}, RTL, {"masked": True}, False),
        ("976-SHAKE", None, {}, RTL, IN_PIECES, False),
        ("640-AES", "buffered", {}, RTL, {}, False),
        ("1344-Blockwise", "C", {}, RTL, {}, False),
    ):
        configs = config.configure_all(f"FrodoKEM-{name}", strategy, params, platform, **switches)
        for chosen in configs.values():
            yield pytest.param(chosen, id=chosen.label, marks=long_unless(is_short))


@pytest.mark.parametrize("chosen", list(builds()))
def test_it_runs_every_50000_cycles(chosen):
    assert run(chosen)[2] <= MOST_CYCLES


def test_a_loop_without_it_is_caught(tmp_path):
    chosen = config.configure(
        "FrodoKEM-640-SHAKE", "keygen", params={"t_k": 640}, platform=TILE_RTL
    )
    assert run(chosen, 0, faulty_library(tmp_path, "a step is too long"))[2] > MOST_CYCLES


def abandoned_builds():
    for platform in (RTL, TILE_RTL, WIDE_RTL, VAULT_RTL):
        for switches in (IN_PIECES, {}):
            for chosen in config.configure_all(
                SMALL_SHAKE, None, {}, platform, **switches
            ).values():
                is_short = bool(switches) and platform in (WIDE_RTL, VAULT_RTL)
                yield pytest.param(chosen, id=chosen.label, marks=long_unless(is_short))


@pytest.mark.parametrize("chosen", list(abandoned_builds()))
def test_it_runs_where_no_secret_has_a_say_and_abandons_without_a_trace(chosen):
    assert is_constant_time(chosen, firmware.bench(chosen, *hooked(chosen)))
    runs = run(chosen)[1]
    for at in (runs // 3, 2 * runs // 3, runs):
        call, ran, longest = run(chosen, at)
        assert (call.returned, ran) == (ERROR_ABANDONED, at)
        assert longest <= MOST_CYCLES
        assert residue(chosen, *hooked(chosen, at), ends=False) == []


def test_it_runs_in_a_long_hash_and_cannot_end_it(frodov):
    printed = frodov("run", PROGRAMS / "hooked_hash.c").stdout
    ends, gaps = zip(*map(str.split, printed.splitlines()), strict=True)
    data = hashlib.shake_256(bytes(100_000)).digest(100_000)
    mac = KMAC128.new(key=data[:16], data=data, mac_len=100_000).digest()
    assert ends == (data[-16:].hex(), mac[-16:].hex())
    assert max(map(int, gaps)) <= MOST_CYCLES
