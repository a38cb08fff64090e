"""Drawn parameters, units and coins against the model, with the passes counted as well."""

import random
from math import ceil
from types import SimpleNamespace

import pytest

from frodov import config, cores, model, schemes, strategies, sweep
from frodov.build import firmware
from frodov.measure import bench, point, profile, simulate
from frodov.schemes import Family, Scheme
from support import SPIKE, TILE_SPIKE

SEEDS_FOR_EACH_STRATEGY = 8


def draw(strategy, seed):
    generator = random.Random(f"{strategy.name} {seed}")
    # Most draws have all units, since the assembly is what depends most on the parameters.
    units = [unit for unit in cores.UNITS if seed % 2 or generator.random() < 0.6]
    units += ["tile"] * strategy.on_engine
    n = generator.choice(schemes.SIZES) if seed % 4 == 1 else schemes.TEST_SIZE
    scheme, streamed = Scheme(n, generator.choice(strategy.families)), seed % 3 == 2
    streamed &= not strategy.on_engine
    params = {}
    for parameter in (*strategy.keygen, *strategy.encaps):
        values = parameter.values(strategies.Setting(scheme, streamed, params))
        params[parameter.name] = generator.choice(values[: generator.choice([12, len(values)])])
    platform = config.Platform(cores.with_units(*units), "spike")
    return config.configure_all(scheme, strategy.name, params, platform, streamed, seed % 5 == 3)


@pytest.mark.parametrize("seed", range(SEEDS_FOR_EACH_STRATEGY))
@pytest.mark.parametrize(
    "strategy", strategies.STRATEGIES, ids=lambda s: f"{s.name}-{s.families[0]}"
)
def test_a_drawn_configuration_agrees_with_the_model(strategy, seed):
    for op, chosen in draw(strategy, seed).items():
        inputs = model.sample_inputs(chosen.scheme, op, str(seed))
        is_quick = chosen.scheme.n == schemes.TEST_SIZE and "keccak" in chosen.platform.core.units
        call = bench.call(chosen, inputs, simulate.Watch(calls=is_quick, nothing=not is_quick))
        point.check(chosen, inputs, call)
        assert not is_quick or profile.of_call(call, chosen.scheme.c_name).unwiped_stack_bytes <= 0


def passes(chosen):
    """Of A and of S, as docs/strategies.md has them."""
    n, tiles, p = chosen.scheme.n, chosen.scheme.tiles, dict(chosen.params)
    if chosen.op == "keygen":
        of_a = {"A": 8, "B": 8 // p.get("t_c", 1), "C": 1, "bos": 8}[chosen.strategy]
        return of_a, ceil(n / p.get("t_k", 1)) + 1
    if chosen.strategy == "bos":
        return ceil(8 / (p["t_ed"] + 1)), 1 if p["t_ed"] == 7 else 2
    return 8 // p.get("t_rp", 8), ceil(tiles / p.get("w", p["t_ed"])) + 1


SMALL_BLOCKWISE, SMALL_TILED = (
    Scheme(schemes.TEST_SIZE, f) for f in (Family.BLOCKWISE, Family.TILED_A)
)
COUNTED = [
    *sweep.grid(
        [SMALL_BLOCKWISE], schemes.OPS, ["A"], {"t_rp": (1, 2), "t_ed": (1, 2)}, SPIKE
    ).configs,
    *sweep.grid(
        [SMALL_BLOCKWISE], ["keygen"], ["B"], {"t_k": (7,), "t_c": (1, 2, 4, 8)}, SPIKE
    ).configs,
    *sweep.grid([SMALL_BLOCKWISE], ["encaps"], ["B"], {"t_rp": (2, 8), "w": (1, 2)}, SPIKE).configs,
    *sweep.grid(
        [SMALL_BLOCKWISE], schemes.OPS, ["C"], {"t_k": (7, 176), "t_ed": (1, 2, 3)}, SPIKE
    ).configs,
    *sweep.grid(
        [SMALL_TILED], schemes.OPS, ["bos"], {"t_k": (1, 50), "t_ed": range(8)}, SPIKE
    ).configs,
]


@pytest.mark.parametrize("chosen", COUNTED, ids=lambda chosen: chosen.label)
def test_the_counted_passes_are_the_table_s(chosen):
    result = sweep.measured(chosen)
    assert (result["a_passes"], result["s_passes"]) == passes(chosen)
    tiles_of_a = chosen.scheme.n * chosen.scheme.tiles
    assert result["permutations_by_phase"]["matrix"] == result["a_passes"] * tiles_of_a


@pytest.mark.parametrize("n", schemes.SIZES)
def test_permutations_show_how_often_s_is_generated(n):
    scheme = Scheme(n, Family.BLOCKWISE)
    rate = 84 if n == 640 else 68
    for_s = 8 * sum(ceil(min(84, n - first) / rate) for first in range(0, n, 84))
    for_e = ceil(8 * n / rate)
    for t_k in (1, 2, 7, n - 1, n) if n == 640 else (7, n - 1, n):
        result = sweep.measured(config.configure(scheme, "keygen", "C", {"t_k": t_k}, SPIKE))
        # One more pass writes S to sk.
        assert result["permutations_by_phase"]["noise"] == (ceil(n / t_k) + 1) * for_s + for_e


def test_the_rtl_spike_and_the_plain_c_count_alike():
    platforms = (config.Platform(), SPIKE, config.Platform(cores.STOCK, "spike"))
    rtl, spike, plain = (
        sweep.measured(config.configure(SMALL_BLOCKWISE, "decaps", platform=p)) for p in platforms
    )
    for field in ("permutations_by_phase", "a_passes", "s_passes"):
        assert rtl[field] == spike[field] == plain[field]
    assert abs(rtl["instret"] - spike["instret"]) <= 1
    assert rtl["ram_bytes"] == spike["ram_bytes"]


def test_the_core_s_cycle_counter_agrees_with_the_harness():
    chosen = config.configure(SMALL_BLOCKWISE, "encaps")
    call = bench.call(
        chosen, model.sample_inputs(chosen.scheme, "encaps"), simulate.Watch(calls=True)
    )
    cycles = profile.of_call(call, chosen.scheme.c_name).cycles
    assert 0 <= call.cycles - sum(cycles.values()) <= 10
    assert max(cycles, key=cycles.get) == "multiply"
    assert cycles["other"] < 0.05 * call.cycles


@pytest.mark.parametrize(("for_keygen", "for_the_rest"), [("tile", "compact"), ("compact", "tile")])
def test_the_engine_serves_only_some_operations_of_a_build(for_keygen, for_the_rest):
    scheme = Scheme(schemes.TEST_SIZE, Family.SHAKE)
    for op in schemes.OPS:
        chosen = config.configure(scheme, op, "tile", platform=TILE_SPIKE)
        # Only the strategies and their own default parameters are named.
        flags = [
            flag
            for flag in chosen.build_flags
            if not flag.startswith(("-DFRODO_STRATEGY", "-DFRODO_T_"))
        ]
        flags += [f"-DFRODO_KEYGEN_STRATEGY={for_keygen}", f"-DFRODO_STRATEGY={for_the_rest}"]
        elf = firmware.bench(SimpleNamespace(build_flags=flags, op=op, scheme=scheme))
        result, _ = point.measure(chosen, model.sample_inputs(scheme, op), elf)
        on_engine = (for_keygen if op == "keygen" else for_the_rest) == "tile"
        assert (result["instret"] < 100_000) == on_engine
