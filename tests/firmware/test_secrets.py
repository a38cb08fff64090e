"""Secrets steer nothing that can be observed, and none is left behind."""

import pytest

from frodov import config, cores, model, schemes
from frodov.build import firmware
from frodov.measure import bench, point, simulate
from frodov.schemes import SEED_A_BYTES, Family, Scheme
from support import (
    EXPERIMENTAL,
    ON_ENGINE,
    PROGRAMS,
    RTL,
    SPIKE,
    STOCK_RTL,
    STOCK_SPIKE,
    TILE_RTL,
    TILE_SPIKE,
    each_small_build,
    faulty_library,
    flip,
    strategies_at,
)

SMALL_SHAKE = Scheme(schemes.TEST_SIZE, Family.SHAKE)
RESIDUE_BYTES = {"registers": 4 * 32, "extension": 4 * 50, "engine": 4 * 462}


def differing_inputs(scheme, op):
    """Two inputs that share seedA and nothing else. For decaps, the second is rejected."""
    for seed in ("one", "two"):
        coins = model.sample_inputs(scheme, "keygen", seed)["coins"][:-SEED_A_BYTES] + bytes(
            SEED_A_BYTES
        )
        pk, sk = model.keygen(scheme, coins)
        mu_and_salt = model.xof(scheme, coins, scheme.coins_bytes("encaps"))
        ct, _ = model.encaps(scheme, pk, mu_and_salt)
        yield {
            "keygen": {"coins": coins},
            "encaps": {"coins": mu_and_salt, "pk": pk},
            "decaps": {
                "coins": model.sample_inputs(scheme, op, seed)["coins"],
                "sk": sk,
                "ct": ct if seed == "one" else flip(ct, 0),
            },
        }[op]


def is_constant_time(chosen, elf=None):
    """Compares the sequences of PCs, their cycles and the addresses."""
    traces = set()
    for inputs in differing_inputs(chosen.scheme, chosen.op):
        call = bench.call(chosen, inputs, simulate.Watch(digest=True), elf=elf)
        point.check(chosen, inputs, call)
        traces.add((call.run.digest, call.cycles))
    return len(traces) == 1


def other_timing_cases():
    """The tile engine, and the experimental generators."""

    def case(n, family, strategy, platform, is_quick):
        scheme = Scheme(n, family)
        name = f"{scheme.name}-{strategy}-{platform.core.label}-{platform.sim}"
        marks = [] if is_quick else [pytest.mark.verify]
        return pytest.param(scheme, strategy, platform, id=name, marks=marks)

    for n in (schemes.TEST_SIZE, *schemes.SIZES):
        is_small = n == schemes.TEST_SIZE
        for family in ON_ENGINE:
            yield case(n, family, "tile", TILE_RTL, is_small or (n, family) == (640, Family.SHAKE))
        for family in EXPERIMENTAL:
            yield case(n, family, "buffered", RTL if is_small else SPIKE, is_small)
    for family in EXPERIMENTAL:
        yield case(schemes.TEST_SIZE, family, "buffered", STOCK_SPIKE, False)
    with_unit = config.Platform(cores.with_units(*cores.PQ.units, "trivium"))
    yield case(schemes.TEST_SIZE, Family.TRIVIUM, "buffered", with_unit, False)


def timing_cases():
    default = {Family.BLOCKWISE: "C", Family.TILED_A: "bos"}
    for case in strategies_at(schemes.TEST_SIZE):
        yield pytest.param(*case.values, RTL, id=f"{case.id}-pq-rtl")
        yield pytest.param(
            *case.values, STOCK_RTL, id=f"{case.id}-stock-rtl", marks=pytest.mark.verify
        )
        if case.values[1] == "buffered":
            yield pytest.param(*case.values, STOCK_SPIKE, id=f"{case.id}-stock-spike")
    yield from other_timing_cases()
    for case in strategies_at(*schemes.SIZES):
        scheme, strategy = case.values
        if strategy == default.get(scheme.family, "compact"):
            platform = RTL if scheme.n == 640 else SPIKE
            is_quick = strategy == "C" and scheme.n < 1344
            marks = [] if is_quick else [pytest.mark.verify]
            yield pytest.param(
                scheme, strategy, platform, id=f"{case.id}-pq-{platform.sim}", marks=marks
            )


@pytest.mark.parametrize("op", schemes.OPS)
@pytest.mark.parametrize(("scheme", "strategy", "platform"), list(timing_cases()))
def test_constant_time(scheme, strategy, platform, op):
    assert is_constant_time(config.configure(scheme, op, strategy, platform=platform))


@pytest.mark.parametrize("op", ["keygen", "encaps"])
def test_constant_time_when_streamed(op):
    assert is_constant_time(config.configure(SMALL_SHAKE, op, streamed=True))


@pytest.mark.parametrize(
    ("op", "file", "old", "new"),
    [
        (
            "decaps",
            "src/secret.c",
            "for (; a != words_end; a += 8, b += 8) {",
            "for (; a != words_end; a += 8, b += 8) {\n    if (differing) return 1;",
        ),
        (
            "decaps",
            "src/kem.c",
            "  replace_unless_zero(",
            "  if (again.differing) replace_unless_zero(",
        ),
        (
            "keygen",
            "src/kem.c",
            "    copy(sk, s, SECRET_BYTES);",
            "    copy(sk, s, SECRET_BYTES);\n    (void)*(volatile uint8_t *)(sk + s[0]);",
        ),
        (
            "encaps",
            "src/message.c",
            "  for (unsigned word = 0; word < 4; word++, bits",
            "  launder(0xffffffffu / ((bits >> mu[0] % 16) | 1));\n"
            "  for (unsigned word = 0; word < 4; word++, bits",
        ),
    ],
    ids=["early-exit-compare", "branch-on-rejection", "secret-address", "secret-divisor"],
)
def test_the_trace_catches(tmp_path, op, file, old, new):
    chosen = config.configure(SMALL_SHAKE, op, platform=RTL)
    assert not is_constant_time(
        chosen, firmware.bench(chosen, faulty_library(tmp_path, file, old, new))
    )


def test_the_trace_catches_a_secret_run_length_in_the_engine(tmp_path):
    """Each pc and address is the same; only the engine's time differs."""
    chosen = config.configure(SMALL_SHAKE, "decaps", platform=TILE_RTL)
    old = "  xfrodo_tile_clear();\n"
    new = f"  xfrodo_tile_dot(tile_run(0, 20 + (s_transposed[0] & 15), 0));\n{old}"
    library = faulty_library(tmp_path, "src/tile_decrypt.c", old, new)
    assert not is_constant_time(chosen, firmware.bench(chosen, library))


@pytest.mark.parametrize("platform", [RTL, TILE_RTL, STOCK_SPIKE], ids=lambda p: p.core.name)
def test_masked_decaps_takes_constant_time_and_leaves_nothing(platform):
    chosen = config.configure(SMALL_SHAKE, "decaps", platform=platform, masked=True)
    assert is_constant_time(chosen)
    assert residue(chosen) == []


def residue(chosen, **library):
    """The places whose content, right after the call, depends on the inputs."""
    probe = [PROGRAMS / "residue.S", "-Wl,--wrap=bsp_measure"]
    elf, seen = firmware.bench(chosen, extra=probe, **library), []
    for inputs in differing_inputs(chosen.scheme, chosen.op):
        call = bench.call(chosen, inputs, simulate.Watch(nothing=True), elf=elf)
        assert call.outputs == model.outputs(chosen.scheme, chosen.op, inputs)
        memory, symbols, workspace = (
            call.run.memory,
            call.program.symbols,
            call.buffers["workspace"],
        )
        places = {
            name: memory.read(symbols[f"residue_{name}"], size)
            for name, size in RESIDUE_BYTES.items()
        }
        places["stack"] = memory.read(
            symbols["__stack_limit"], symbols["__stack_top"] - symbols["__stack_limit"]
        )
        places["workspace"] = memory.read(workspace.start, len(workspace))
        seen.append(places)
    return [name for name in seen[0] if seen[0][name] != seen[1][name]]


@each_small_build
def test_nothing_is_left_behind(scheme, strategy, platform):
    for chosen in config.configure_all(scheme, strategy, platform=platform).values():
        assert residue(chosen) == []


@pytest.mark.parametrize("op", schemes.OPS)
@pytest.mark.parametrize(
    ("scheme", "platform", "streamed"),
    [
        (SMALL_SHAKE, RTL, False),
        (SMALL_SHAKE, TILE_RTL, False),
        (Scheme(1344, Family.BLOCKWISE), TILE_SPIKE, False),
        (SMALL_SHAKE, STOCK_SPIKE, True),
        (Scheme(1344, Family.SHAKE), SPIKE, True),
    ],
    ids=["rtl", "tile-rtl", "tile-1344", "stock-streamed", "1344-streamed"],
)
def test_nothing_is_left_behind_elsewhere(scheme, platform, streamed, op):
    assert residue(config.configure(scheme, op, platform=platform, streamed=streamed)) == []


@pytest.mark.parametrize(
    ("place", "platform", "file", "old", "new"),
    [
        ("workspace", SPIKE, "src/secret.c", "workspace, bytes / 4)", "workspace, bytes / 8)"),
        ("extension", SPIKE, "src/secret.c", "  keccak_clear(NULL);", ""),
        ("engine", TILE_SPIKE, "src/secret.c", "  xfrodo_tile_clear();", ""),
        ("stack", STOCK_SPIKE, "src/api.c", "  wipe_stack();", "  (void)wipe_stack;"),
        ("registers", STOCK_SPIKE, "src/api.c", "  wipe_registers();", ""),
    ],
    ids=["workspace", "extension", "engine", "stack", "registers"],
)
def test_a_skipped_wipe_is_caught(tmp_path, place, platform, file, old, new):
    strategy = "tile" if place == "engine" else "buffered"
    chosen = config.configure(SMALL_SHAKE, "decaps", strategy, platform=platform)
    assert residue(chosen, library_folder=faulty_library(tmp_path, file, old, new)) == [place]
