"""Drawn parameters, units and coins against the model, with the passes counted as well."""

import random
import re
from collections import defaultdict
from math import ceil
from types import SimpleNamespace

import pytest

from frodov.build import firmware
from frodov.design import config, cores, strategies
from frodov.design.switches import Switches
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import bench, point, profile, simulate
from frodov.sweep import grids, runner
from support import ESTABLISHED, SPIKE, TILE_SPIKE, WIDE_SPIKE, cases, drawn_parameters, long_unless

SEEDS_FOR_EACH_STRATEGY = 8


def each_kind_of_strategy():
    """Each strategy, once for each of its sets of parameters, with the families that have it."""
    kinds = defaultdict(list)
    for family in Family:
        for strategy in strategies.for_scheme(Scheme(schemes.TEST_SIZE, family), cores.PQ_WIDE):
            names = [p.name for op in schemes.OPS for p in strategy.parameters(op)]
            kinds[strategy.name, *names].append(family)
    return [pytest.param(name, fs, id=f"{name}-{fs[0]}") for (name, *_), fs in kinds.items()]


def draw(name, families, seed):
    generator, on_engine = random.Random(f"{name} {seed}"), name in ("tile", "wide")
    # Most draws have all units, since the assembly is what depends most on the parameters.
    units = [unit for unit in cores.ALL_BUT_THE_VAULT if seed % 2 or generator.random() < 0.6]
    core = cores.with_units(*units, *["tile"] * on_engine, *["aes"] * (name == "wide"))
    n = generator.choice(schemes.SIZES) if seed % 4 == 1 else schemes.TEST_SIZE
    scheme, streamed = Scheme(n, generator.choice(families)), seed % 3 == 2 and name != "tile"
    strategy, params = strategies.by_name(scheme, name, core, Switches(streamed)), {}
    for op in ("keygen", "encaps"):
        params |= drawn_parameters(strategy, op, generator)
    platform = config.Platform(core, "spike")
    return config.configure_all(scheme, name, params, platform, streamed, seed % 5 == 3)


def check_against_the_model(chosen, seed, elf=None):
    inputs = model.sample_inputs(chosen.scheme, chosen.op, str(seed))
    is_quick = chosen.scheme.n == schemes.TEST_SIZE and "keccak" in chosen.platform.core.units
    call = bench.call(chosen, inputs, simulate.Watch(calls=is_quick, nothing=not is_quick), elf=elf)
    point.check(chosen, inputs, call)
    assert not is_quick or profile.of_call(call, chosen.scheme).unwiped_stack_bytes == 0
    return call


@pytest.mark.parametrize("seed", cases(*range(SEEDS_FOR_EACH_STRATEGY), short=[3]))
@pytest.mark.parametrize(("name", "families"), each_kind_of_strategy())
def test_a_drawn_configuration_agrees_with_the_model(name, families, seed):
    for chosen in draw(name, families, seed).values():
        check_against_the_model(chosen, seed)


def one_build(configs, flags=None):
    """Gives each operation's benchmark for a library that has all three schedules."""
    flags = flags or config.library_flags(configs)
    return {op: firmware.bench(chosen, flags=flags) for op, chosen in configs.items()}


def own_instructions(call):
    """But for moving the Keccak state, which is faster if any operation has the wide engine."""
    moves = {call.program.symbols.get(name) for name in ("keccak_save", "keccak_restore")}
    nodes = call.run.call_tree
    return call.instret - sum(node["instructions"] for node in nodes if node["function"] in moves)


@pytest.mark.parametrize("seed", cases(*range(28), short=[0, 1, 16]))
def test_each_operation_of_a_build_has_its_own_schedule(seed):
    generator = random.Random(seed)
    scheme = Scheme(schemes.TEST_SIZE, ESTABLISHED[seed % len(ESTABLISHED)])
    core = cores.with_units("tile") if seed % 3 == 2 else cores.PQ_TILE
    core = cores.PQ_WIDE if seed >= 16 else core
    configs = {}
    for op in schemes.OPS:
        strategy = generator.choice(strategies.for_scheme(scheme, core))
        params = drawn_parameters(strategy, op, generator)
        configs[op] = config.configure(
            scheme, op, strategy.name, params, config.Platform(core, "spike")
        )
    for op, elf in one_build(configs).items():
        together, alone = (check_against_the_model(configs[op], seed, e) for e in (elf, None))
        assert len(together.buffers["workspace"]) <= len(alone.buffers["workspace"])
        # Only hashing and copying depend on what else is in the build.
        assert abs(own_instructions(together) - own_instructions(alone)) < (
            0.02 * alone.instret + 4000
        )


@pytest.mark.parametrize("options", ["", "T_K=96 T_SP=64"])
def test_every_operation_keeps_the_engine_in_a_streamed_build(options):
    scheme = Scheme(schemes.TEST_SIZE, Family.SHAKE)
    params = {k.lower(): int(v) for k, v in re.findall(r"(T_\w+)=(\d+)", options)}
    configs = config.configure_all(scheme, None, params, TILE_SPIKE, streamed=True)
    flags = [f"-DFRODO_SCHEME={scheme.c_name}", *configs["keygen"].shared_flags]
    for op, elf in one_build(configs, flags + [f"-DFRODO_{o}" for o in options.split()]).items():
        call = check_against_the_model(configs[op], 0, elf)
        assert call.instret < 150_000 and configs[op].strategy == "tile"


SMALL_BLOCKWISE, SMALL_TILED, SMALL_SHAKE = (
    Scheme(schemes.TEST_SIZE, f) for f in (Family.BLOCKWISE, Family.TILED_A, Family.SHAKE)
)


def counted():
    axes = [
        ([SMALL_BLOCKWISE], schemes.OPS, ["A"], {"t_rp": (1, 2), "t_ed": (1, 2)}),
        ([SMALL_BLOCKWISE], ["keygen"], ["B"], {"t_k": (7,), "t_c": (1, 2, 4, 8)}),
        ([SMALL_BLOCKWISE], ["encaps"], ["B"], {"t_rp": (2, 8), "w": (1, 2)}),
        ([SMALL_BLOCKWISE], schemes.OPS, ["C"], {"t_k": (7, 176), "t_ed": (1, 2, 3)}),
        ([SMALL_TILED], schemes.OPS, ["bos"], {"t_k": (1, 50), "t_ed": range(8)}),
        ([SMALL_SHAKE], ["encaps"], ["compact"], {"t_rp": (4, 8), "t_sp": (80, 176)}),
        (
            [SMALL_SHAKE, Scheme(schemes.TEST_SIZE, Family.XOSHIRO)],
            schemes.OPS,
            ["buffered"],
            {"fused": (0, 1)},
        ),
    ]
    configs = [chosen for grid in axes for chosen in grids.of(*grid, SPIKE).configs]
    configs += [
        config.configure(SMALL_SHAKE, "keygen", platform=SPIKE, streamed=s) for s in (False, True)
    ]
    configs += grids.of([SMALL_SHAKE, SMALL_BLOCKWISE], schemes.OPS, platform=TILE_SPIKE).configs
    configs += grids.of([SMALL_SHAKE, SMALL_BLOCKWISE], schemes.OPS, platform=WIDE_SPIKE).configs
    configs += [
        config.configure(SMALL_SHAKE, "keygen", platform=platform, streamed=True)
        for platform in (TILE_SPIKE, WIDE_SPIKE)
    ]
    configs += [
        config.configure(SMALL_SHAKE, "keygen", platform=platform, short_key=True)
        for platform in (SPIKE, TILE_SPIKE, WIDE_SPIKE)
    ]
    return [
        pytest.param(c, id=c.label, marks=long_unless(i % 4 == 0)) for i, c in enumerate(configs)
    ]


@pytest.mark.parametrize("chosen", counted())
def test_the_counted_passes_are_the_table_s(chosen):
    result, plan = runner.measured(chosen), chosen.described.entry.plans[chosen.op]
    sizes = chosen.described.sizes(chosen.op, dict(chosen.params))
    assert result["a_passes"] == plan.passes_of_a(sizes)
    of_s = plan.passes_of_s(sizes)
    assert 1 <= result["s_passes"] <= of_s if plan.passes_are_bounds else result["s_passes"] == of_s
    if sizes["tiled"] and chosen.described.entry.schedule == "blocks":
        tiles_of_a = chosen.scheme.n * chosen.scheme.tiles
        assert result["permutations_by_phase"]["matrix"] == result["a_passes"] * tiles_of_a


@pytest.mark.long
@pytest.mark.parametrize("n", schemes.SIZES)
def test_permutations_show_how_often_s_is_generated(n):
    scheme = Scheme(n, Family.BLOCKWISE)
    rate = 84 if n == 640 else 68
    for_s = 8 * sum(ceil(min(84, n - first) / rate) for first in range(0, n, 84))
    for_e = ceil(8 * n / rate)
    for t_k in (1, 2, 7, n - 1, n) if n == 640 else (7, n - 1, n):
        result = runner.measured(config.configure(scheme, "keygen", "C", {"t_k": t_k}, SPIKE))
        # One more pass writes S to sk.
        assert result["permutations_by_phase"]["noise"] == (ceil(n / t_k) + 1) * for_s + for_e


def test_the_rtl_spike_and_the_plain_c_count_alike():
    platforms = (config.Platform(), SPIKE, config.Platform(cores.STOCK, "spike"))
    rtl, spike, plain = (
        runner.measured(config.configure(SMALL_BLOCKWISE, "decaps", platform=p)) for p in platforms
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
    cycles = profile.of_call(call, chosen.scheme).cycles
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
