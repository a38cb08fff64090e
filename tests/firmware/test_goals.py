"""The figures that the project holds itself to, measured on the RTL."""

import pytest

from frodov.design import config, cores
from frodov.kem import schemes
from frodov.sweep import runner
from support import RTL, STOCK_RTL, TILE_RTL, cases, long_unless

M, ANY = 1_000_000, 1 << 30
SMALLEST = {"t_k": 4, "t_s": 1, "t_rp": 4, "t_ip": 2, "t_sp": 16}

# Scheme, strategy, parameters, then for keygen, encaps and decaps the most cycles and RAM.
GOALS = [
    ("640-Blockwise", "C", {}, (3.9, 4.5, 4.7), (12_252, 13_208, 13_208)),
    ("976-Blockwise", "C", {}, (9.0, 10.4, 10.8), (17_660, 18_624, 18_624)),
    ("1344-Blockwise", "C", {}, (17.0, 19.5, 20.2), (23_584, 24_540, 24_540)),
    ("640-Blockwise", "B", {}, (5.0, 5.0, 5.0), (3072, 3072, 3072)),
    ("640-SHAKE", "buffered", {}, (3.5, 3.7, 3.9), (36_000, 62_000, 62_000)),
    ("640-TiledA", "bos", {"t_k": 10, "t_ed": 1}, (25, 19, 19), (2000, 4000, 4000)),
    ("640-SHAKE", "compact", {}, (3.6, 4.9, 5.1), (4096, 4096, 4096)),
    ("640-SHAKE", "compact", SMALLEST, (4.8, 8.0, 8.2), (1600, 1600, 1600)),
    ("976-SHAKE", "compact", {}, (8.3, 12.2, 12.6), (4096, 4096, 4096)),
    ("1344-SHAKE", "compact", {}, (15.7, 24.5, 25.2), (4096, 4096, 4096)),
    ("640-AES", "compact", {}, (14, 14.8, 15), (4096, 4096, 4096)),
    ("640-Xoshiro", "buffered", {}, (7, 7, 7), (ANY, ANY, ANY)),
    ("640-Blockwise", "tile", {}, (0.55, 0.6, 0.7), (3072, 3072, 3072)),
    ("640-SHAKE", "tile", {}, (0.65, 1.1, 1.2), (3072, 3072, 3072)),
    ("976-SHAKE", "tile", {}, (1.5, 3.1, 3.25), (3072, 3072, 3072)),
    ("1344-SHAKE", "tile", {}, (3.0, 6.8, 7.0), (3072, 3072, 3072)),
]


def goals():
    for name, strategy, params, cycles, ram in GOALS:
        platform = TILE_RTL if strategy == "tile" else RTL
        configs = config.configure_all(f"FrodoKEM-{name}", strategy, params, platform)
        # `make test` has the headline's points, which it measures anyway.
        is_blockwise = name == "640-Blockwise" and strategy != "B"
        marks = long_unless((name in ("640-SHAKE", "976-SHAKE") or is_blockwise) and not params)
        for op, *limits in zip(schemes.OPS, cycles, ram, strict=True):
            yield pytest.param(configs[op], *limits, id=configs[op].label, marks=marks)
    plain = config.configure("FrodoKEM-640-SHAKE", "keygen", "buffered", platform=STOCK_RTL)
    yield pytest.param(plain, 95, ANY, id=plain.label, marks=pytest.mark.long)


@pytest.mark.parametrize(("chosen", "million_cycles", "ram_bytes"), list(goals()))
def test_cycles_and_ram(chosen, million_cycles, ram_bytes):
    result = runner.measured(chosen)
    assert result["cycles"] <= million_cycles * M
    assert result["ram_bytes"] <= ram_bytes
    assert result["stack_bytes"] <= 3072


WIDE_GOALS = {
    "640-SHAKE": (92_000, 99_000, 107_000),
    "976-SHAKE": (185_000, 195_000, 205_000),
    "1344-SHAKE": (320_000, 335_000, 350_000),
    "976-AES": (700_000, 700_000, 700_000),
}


@pytest.mark.parametrize(("name", "cycles"), WIDE_GOALS.items())
def test_the_wide_engine(name, cycles):
    configs = config.configure_all(f"FrodoKEM-{name}", platform=config.Platform(cores.PQ_WIDE))
    for chosen, most in zip(configs.values(), cycles, strict=True):
        result = runner.measured(chosen)
        assert result["cycles"] <= most
        assert result["ram_bytes"] <= 4096
        assert 16 * chosen.scheme.n < result["engine_bytes"] <= 16 * chosen.scheme.n + 1024
        assert (result["a_passes"], result["s_passes"]) == (1, 1)


@pytest.mark.parametrize(
    ("lanes", "cycles"),
    [
        (64, (930_000, 460_000, 550_000)),
        pytest.param(16, (2.6 * M, 1.25 * M, 1.35 * M), marks=pytest.mark.long),
    ],
)
def test_the_vault(lanes, cycles):
    platform = config.Platform(cores.preset("pq-vault", lanes))
    configs = config.configure_all("FrodoKEM-976-SHAKE", platform=platform, short_key=True)
    for chosen, most in zip(configs.values(), cycles, strict=True):
        assert runner.measured(chosen)["cycles"] <= most


@pytest.mark.parametrize(
    ("op", "million_cycles"), [("keygen", 1.2), ("encaps", 2.6), ("decaps", 2.6)]
)
def test_a_whole_device_on_the_small_engine(op, million_cycles):
    device = {"streamed": True, "short_key": True, "streamed_input": True}
    result = runner.measured(
        config.configure_all("FrodoKEM-976-SHAKE", platform=TILE_RTL, **device)[op]
    )
    assert result["cycles"] <= million_cycles * M
    assert result["device_bytes"] <= 6144


@pytest.mark.long
def test_aes_without_the_engine_is_as_fast_as_in_the_release():
    result = runner.measured(config.configure("FrodoKEM-640-AES", "keygen", "compact"))
    assert result["cycles"] <= 1.01 * 12_260_000


@pytest.mark.parametrize(
    ("op", "ram_bytes"), [("keygen", 1024), ("encaps", 1536), ("decaps", 1536)]
)
def test_strategy_a_is_small(op, ram_bytes):
    chosen = config.configure(
        "FrodoKEM-640-Blockwise", op, "A", platform=config.Platform(sim="spike")
    )
    assert runner.measured(chosen)["ram_bytes"] <= ram_bytes


@pytest.mark.parametrize(
    ("family", "strategy"),
    cases(("SHAKE", "buffered"), ("Blockwise", "C"), short=[("SHAKE", "buffered")]),
)
def test_masking_costs_at_most_3_percent(family, strategy):
    """These are the fastest strategies on pq, where the mask weighs most."""
    plain, masked = (
        runner.measured(config.configure(f"FrodoKEM-640-{family}", "decaps", strategy, masked=m))
        for m in (False, True)
    )
    assert masked["ss"] == plain["ss"]
    assert plain["cycles"] < masked["cycles"] <= 1.03 * plain["cycles"]
