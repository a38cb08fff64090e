"""Short keys, inputs in pieces and streams on each core."""

import random

import pytest
from observing import is_constant_time, residue

from forgeries import KINDS, forged
from frodov.build import firmware
from frodov.design import config, cores, strategies
from frodov.design.switches import Switches
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import bench, point
from frodov.sweep import presets, runner
from library_faults import faulty_library
from support import (
    ESTABLISHED,
    PROGRAMS,
    RTL,
    SPIKE,
    STOCK_SPIKE,
    TILE_RTL,
    TILE_SPIKE,
    UNWATCHED,
    WIDE_RTL,
    WIDE_SPIKE,
    cases,
    drawn_parameters,
    long_unless,
    rv32_objects,
)

ALL = Switches(streamed=True, short_key=True, streamed_input=True)
SMALL_SHAKE = Scheme(schemes.TEST_SIZE, Family.SHAKE)
K, M = 1000, 1_000_000
# The most cycles of keygen, encaps and decaps, and the most device_bytes.
GOALS = {
    (976, "pq"): (9.5 * M, 22.5 * M, 11 * M, 4096),
    (976, "pq-tile"): (1.2 * M, 2.6 * M, 2.6 * M, 6144),
    (976, "pq-wide"): (330 * K, 366 * K, 480 * K, 21_504),
    (1344, "pq"): (18 * M, 48 * M, 22 * M, 5120),
}


def each(*platforms):
    return pytest.mark.parametrize("platform", platforms, ids=lambda p: p.core.name)


def inputs_of(chosen):
    return model.sample_inputs(chosen.scheme, chosen.op, is_short=chosen.switches.short_key)


def check(chosen, inputs=None, elf=None):
    inputs = inputs or inputs_of(chosen)
    point.check(chosen, inputs, bench.call(chosen, inputs, UNWATCHED, elf=elf))


def cutting(flags="0", ending="FINISH"):
    return ["-include", PROGRAMS / "cutting.h", f"-DFLAGS={flags}", f"-DENDING={ending}"]


@pytest.mark.parametrize(
    "chosen",
    [
        pytest.param(c, id=c.label, marks=long_unless(c.strategy != "compact"))
        for c in presets.configs("device")
    ],
)
def test_cycles_and_device_bytes(chosen):
    *cycles, device_bytes = GOALS[chosen.scheme.n, chosen.platform.core.name]
    result = runner.measured(chosen)
    assert result["cycles"] <= cycles[schemes.OPS.index(chosen.op)]
    assert result["device_bytes"] <= device_bytes
    buffers = {"keygen": chosen.scheme.short_key_bytes, "encaps": 256 + chosen.scheme.secret_bytes}
    buffers["decaps"] = buffers["keygen"] + buffers["encaps"]
    assert (
        result["device_bytes"] == result["ram_bytes"] + result["engine_bytes"] + buffers[chosen.op]
    )


def every_scheme():
    short = {("FrodoKEM-640-Blockwise", "pq-tile"), ("eFrodoKEM-640-AES", "pq-wide")}
    for scheme in schemes.SCHEMES.values():
        for platform in () if scheme.family.is_experimental else (SPIKE, TILE_SPIKE, WIDE_SPIKE):
            name = scheme.name, platform.core.name
            yield pytest.param(
                scheme, platform, id="-".join(name), marks=long_unless(name in short)
            )


@pytest.mark.parametrize(("scheme", "platform"), list(every_scheme()))
def test_every_scheme_on_every_core(scheme, platform):
    configs = config.configure_all(scheme, None, {}, platform, *ALL)
    flags = config.library_flags(configs)
    for chosen in configs.values():
        check(chosen, elf=firmware.bench(chosen, flags=flags))


@pytest.mark.parametrize("seed", cases(*range(48), short=range(2)))
def test_a_drawn_build_agrees_with_the_model(seed):
    generator = random.Random(seed)
    units = [unit for unit in cores.ALL_BUT_THE_VAULT if seed % 4 or generator.random() < 0.6]
    core = generator.choice([cores.PQ_TILE, cores.PQ_WIDE, cores.with_units(*units)])
    n = generator.choice(schemes.SIZES) if seed % 8 == 7 else schemes.TEST_SIZE
    scheme, platform = Scheme(n, generator.choice(ESTABLISHED)), config.Platform(core, "spike")
    on = generator.choice(
        [Switches(a, False, b, c) for a in (0, 1) for b in (0, 1) for c in (0, 1)][1:]
    )
    configs = {}
    for op in schemes.OPS:
        strategy = generator.choice(strategies.for_scheme(scheme, core, on, [op])[: 2 + seed % 3])
        params = drawn_parameters(strategy, op, generator)
        configs[op] = config.configure(scheme, op, strategy.name, params, platform, *on)
    flags = config.library_flags(configs)
    for chosen in configs.values():
        check(chosen, elf=firmware.bench(chosen, flags=flags))


def cut_builds():
    short = {("SHAKE", "pq-tile", "0"), ("SHAKE", "pq-wide", "0"), ("SHAKE", "pq-wide", "1")}
    for n in (schemes.TEST_SIZE, 976):
        for family in (Family.SHAKE, Family.BLOCKWISE):
            for platform, flags in (
                (SPIKE, "0"),
                (TILE_SPIKE, "0"),
                *((WIDE_SPIKE, f) for f in "01"),
            ):
                name = family.value, platform.core.name, flags
                marks = long_unless(name in short and n == schemes.TEST_SIZE)
                scheme = Scheme(n, family)
                yield pytest.param(scheme, platform, flags, id=f"{n}-{'-'.join(name)}", marks=marks)


@pytest.mark.parametrize(("scheme", "platform", "flags"), list(cut_builds()))
def test_forgeries_in_drawn_pieces(scheme, platform, flags):
    generator, long_inputs = random.Random(flags), model.sample_inputs(scheme, "decaps")
    for index, switches in enumerate((ALL, ALL._replace(short_key=False))):
        chosen = config.configure(scheme, "decaps", None, {}, platform, *switches)
        elf = firmware.bench(chosen, extra=cutting(flags))
        check(chosen, elf=elf)
        for kind in KINDS[index::2]:
            ct = forged(kind, scheme, long_inputs["sk"], long_inputs["ct"], generator)
            check(chosen, inputs_of(chosen) | {"ct": ct}, elf)


@each(SPIKE, WIDE_SPIKE)
@pytest.mark.parametrize("n", [schemes.TEST_SIZE, 976])
def test_a_public_key_in_drawn_pieces(n, platform):
    chosen = config.configure(Scheme(n, Family.SHAKE), "encaps", None, {}, platform, *ALL)
    check(chosen, elf=firmware.bench(chosen, extra=cutting()))


def secret_cases():
    for platform in (RTL, TILE_RTL, WIDE_RTL, STOCK_SPIKE):
        for family in (Family.SHAKE, Family.AES, Family.BLOCKWISE):
            for op, short_key in (*((op, True) for op in schemes.OPS), ("decaps", False)):
                switches = ALL._replace(short_key=short_key)
                chosen = config.configure(
                    Scheme(schemes.TEST_SIZE, family), op, None, {}, platform, *switches
                )
                is_short = family is Family.SHAKE and platform in (TILE_RTL, WIDE_RTL) and short_key
                yield pytest.param(chosen, id=chosen.label, marks=long_unless(is_short))
    for chosen in config.configure_all("FrodoKEM-976-SHAKE", None, {}, WIDE_RTL, *ALL).values():
        yield pytest.param(chosen, id=chosen.label, marks=pytest.mark.long)


@pytest.mark.parametrize("chosen", list(secret_cases()))
def test_constant_time_and_nothing_left_behind(chosen):
    assert is_constant_time(chosen)
    assert residue(chosen) == []


@pytest.mark.parametrize(
    ("compiler", "level"),
    cases(
        ("clang", "-O2"), ("gcc", "-O0"), ("clang", "-O0"), ("gcc", "-Os"), short=[("clang", "-O2")]
    ),
)
def test_nothing_is_left_behind_with_other_compilers(compiler, level):
    configs = config.configure_all(SMALL_SHAKE, None, {}, WIDE_SPIKE, *ALL)
    for chosen in configs.values():
        assert residue(chosen, rv32_objects(compiler, [*chosen.build_flags, level])) == []


def test_a_branch_on_the_comparison_is_caught(tmp_path):
    chosen = config.configure(SMALL_SHAKE, "decaps", None, {}, RTL, *ALL)
    objects = firmware.library(chosen.build_flags, faulty_library(tmp_path, "stops once C differs"))
    assert not is_constant_time(chosen, firmware.bench(chosen, objects))


@each(SPIKE, TILE_SPIKE, WIDE_SPIKE)
@pytest.mark.parametrize("flags", ["0", "FRODO_KEEP_ENGINE"])
def test_what_stays_between_calls(platform, flags):
    chosen = config.configure(SMALL_SHAKE, "decaps", None, {}, platform, *ALL)
    kept = ["engine", "far"] * (platform is WIDE_SPIKE and flags != "0")
    # The driver's own frames hold no secret, and the ciphertext's pieces lie outside the stack.
    pending = residue(chosen, extra=cutting(flags, "NOTHING"), ends=False)
    assert pending == [*kept, "workspace"]
    assert residue(chosen, extra=cutting(flags, "ABANDON"), ends=False) == []


@pytest.mark.parametrize(
    "platform", cases(SPIKE, TILE_SPIKE, WIDE_SPIKE, short=[TILE_SPIKE]), ids=lambda p: p.core.name
)
def test_streaming_does_not_slow_decaps(platform):
    def cost(op, *options):
        chosen = config.configure("FrodoKEM-640-SHAKE", op, platform=platform)
        flags = [chosen.build_flags[0], *chosen.shared_flags, *(f"-DFRODO_{o}=1" for o in options)]
        call = bench.call(chosen, inputs_of(chosen), elf=firmware.bench(chosen, flags=flags))
        point.check(chosen, inputs_of(chosen), call)
        return call.instret

    # Its loops only ask whether the call has failed.
    assert cost("decaps", "STREAMED") <= 1.01 * cost("decaps")


@each(TILE_SPIKE, WIDE_SPIKE)
@pytest.mark.parametrize("op", ["keygen", "encaps"])
def test_a_writer_may_overwrite_what_the_manual_allows(platform, op):
    chosen = config.configure(SMALL_SHAKE, op, None, {}, platform, streamed=True)
    clears = f"-DCLEARS_ENGINE={int(platform is TILE_SPIKE and op == 'keygen')}"
    check(chosen, elf=firmware.bench(chosen, extra=["-include", PROGRAMS / "clobbering.h", clears]))
