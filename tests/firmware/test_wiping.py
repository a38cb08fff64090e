"""No secret is left behind: in the default build, with any compiler, and under interrupts."""

import pytest
from observing import residue

from frodov.build import firmware
from frodov.design import config
from frodov.host.errors import FrodovError
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import bench, point, profile, program, simulate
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
    cases,
    each_small_build,
    faulty_bench,
    long_unless,
    rv32_objects,
)

SMALL_SHAKE = Scheme(schemes.TEST_SIZE, Family.SHAKE)


@pytest.mark.quick
@each_small_build
def test_nothing_is_left_behind(scheme, strategy, platform):
    for chosen in config.configure_all(scheme, strategy, platform=platform).values():
        assert residue(chosen) == []


@pytest.mark.parametrize("op", cases(*schemes.OPS, short=["encaps"]))
@pytest.mark.parametrize(
    ("scheme", "platform", "streamed"),
    [
        (SMALL_SHAKE, RTL, False),
        (SMALL_SHAKE, TILE_RTL, False),
        (Scheme(1344, Family.BLOCKWISE), TILE_SPIKE, False),
        (Scheme(1344, Family.SHAKE), WIDE_RTL, False),
        (SMALL_SHAKE, STOCK_SPIKE, True),
        (Scheme(1344, Family.SHAKE), SPIKE, True),
    ],
    ids=["rtl", "tile-rtl", "tile-1344", "wide-1344", "stock-streamed", "1344-streamed"],
)
def test_nothing_is_left_behind_elsewhere(scheme, platform, streamed, op):
    assert residue(config.configure(scheme, op, platform=platform, streamed=streamed)) == []


@pytest.mark.parametrize(
    ("place", "platform", "fault"),
    [
        ("workspace", SPIKE, "workspace half wiped"),
        ("extension", SPIKE, "Keccak unit not wiped"),
        ("engine", TILE_SPIKE, "engine not wiped"),
        ("far", WIDE_SPIKE, "far slots not wiped"),
        ("stack", STOCK_SPIKE, "stack not wiped"),
        ("registers", STOCK_SPIKE, "registers not wiped"),
    ],
)
def test_a_skipped_wipe_is_caught(tmp_path, place, platform, fault):
    strategy = {"engine": "tile", "far": "wide"}.get(place, "buffered")
    chosen = config.configure(SMALL_SHAKE, "decaps", strategy, platform=platform)
    objects = firmware.library(chosen.build_flags, faulty_library(tmp_path, fault))
    assert residue(chosen, objects) == [place]


@pytest.mark.parametrize(
    "fault",
    ["frame neither noted nor written", "frame written, not noted", "the noise is not noted"],
)
def test_a_measurement_refuses_a_frame_that_is_not_wiped(tmp_path, fault):
    chosen = config.configure(SMALL_SHAKE, "keygen", "compact", platform=SPIKE)
    elf = faulty_bench(tmp_path, chosen, fault)
    with pytest.raises(FrodovError, match="more stack than it wiped"):
        point.measure(chosen, model.sample_inputs(SMALL_SHAKE, "keygen"), elf)


def other_compilers():
    builds = {
        "pq": (Family.AES, SPIKE, True),
        "pq-tile": (Family.SHAKE, TILE_SPIKE, False),
        "pq-wide": (Family.SHAKE, WIDE_SPIKE, False),
        "stock": (Family.BLOCKWISE, STOCK_SPIKE, False),
    }
    short = {("pq-wide", "clang", "-O2"), ("pq", "gcc", "-O0")}
    for name, build in builds.items():
        for compiler in ("gcc", "clang"):
            for level in ("-O0", "-O1", "-O2", "-Os", "-O3"):
                marks = long_unless((name, compiler, level) in short)
                yield pytest.param(
                    *build, compiler, level, id=f"{name}-{compiler}{level}", marks=marks
                )


@pytest.mark.parametrize(
    ("family", "platform", "streamed", "compiler", "level"), list(other_compilers())
)
def test_the_wipe_follows_the_depth_with_any_compiler(family, platform, streamed, compiler, level):
    scheme = Scheme(schemes.TEST_SIZE, family)
    configs = config.configure_all(scheme, platform=platform, streamed=streamed)
    for op, chosen in configs.items():
        objects = rv32_objects(compiler, [*chosen.build_flags, level])
        assert residue(chosen, objects) == []
        inputs, elf = model.sample_inputs(scheme, op), firmware.bench(chosen, objects)
        call = bench.call(chosen, inputs, simulate.Watch(calls=True), elf=elf)
        assert profile.of_call(call, scheme).unwiped_stack_bytes == 0


def test_the_extra_bytes_are_wiped_too():
    chosen = config.configure(SMALL_SHAKE, "encaps", platform=SPIKE)
    flag, inputs = "-DFRODO_STACK_WIPE_EXTRA_BYTES=96", model.sample_inputs(SMALL_SHAKE, "encaps")
    elf = firmware.bench(chosen, firmware.library([*chosen.build_flags, flag]), [flag])
    usual, wiped = (bench.call(chosen, inputs, UNWATCHED, elf=e) for e in (None, elf))
    assert wiped.painted_stack_bytes == usual.painted_stack_bytes + 96


@pytest.mark.parametrize(
    ("platform", "fault"),
    [(SPIKE, None), (WIDE_SPIKE, None), (WIDE_SPIKE, "a callback gets the registers")],
    ids=["pq", "pq-wide", "planted-fault"],
)
def test_a_callback_finds_no_secret_in_the_registers(tmp_path, platform, fault):
    configs = config.configure_all(
        SMALL_SHAKE, platform=platform, streamed=True, streamed_input=True
    )
    flags = config.library_flags(configs)
    library = [faulty_library(tmp_path, fault)] if fault else []
    objects = firmware.library([*flags, "-DFRODO_HOOK=note_registers"], *library)
    firmware.link(tmp_path / "main.elf", [*flags, PROGRAMS / "callback_registers.c", *objects])
    loaded, sums = program.load(tmp_path / "main.elf"), set()
    for secret in (b"one", b"two"):
        memory = loaded.memory()
        memory.write(loaded.symbols["secret"], secret)
        run = simulate.run(loaded, platform, 10**8, memory, UNWATCHED)
        assert run.status == 0
        sums.add(run.console)
    assert len(sums) == (2 if fault else 1)


def residue_under_interrupts(chosen, *library):
    objects = firmware.library(chosen.build_flags, *library)
    return residue(chosen, objects, [PROGRAMS / "ticking.c"], simulate.Watch())


@pytest.mark.parametrize("op", cases(*schemes.OPS, short=["decaps"]))
@pytest.mark.parametrize(
    "platform", [SPIKE, STOCK_SPIKE, TILE_RTL], ids=["pq", "stock", "pq-tile-rtl"]
)
def test_the_default_wipe_covers_the_frames_of_interrupts(platform, op):
    assert residue_under_interrupts(config.configure(SMALL_SHAKE, op, platform=platform)) == []


@pytest.mark.parametrize(
    "fault", ["handlers' frames not wiped", "stack wiped before the registers"]
)
def test_what_an_interrupt_leaves_is_caught(tmp_path, fault):
    chosen = config.configure(SMALL_SHAKE, "encaps", "buffered", platform=SPIKE)
    assert residue_under_interrupts(chosen, faulty_library(tmp_path, fault)) == ["stack"]
