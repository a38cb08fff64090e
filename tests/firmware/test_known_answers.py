"""The model, the firmware on both simulators and the plain C against fixed answers."""

import hashlib

import pytest

from frodov.design import config, cores
from frodov.host.errors import FrodovError
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import point
from frodov.verify import campaign
from support import (
    ESTABLISHED,
    EXPERIMENTAL,
    KNOWN_ANSWERS,
    ON_ENGINE,
    RTL,
    SPIKE,
    STOCK_SPIKE,
    TILE_RTL,
    TILE_SPIKE,
    VAULT_RTL,
    VAULT_SPIKE,
    WIDE_RTL,
    WIDE_SPIKE,
    Native,
    cases,
    faulty_bench,
    flip,
    is_typical,
    long_unless,
    outputs_of,
    strategies_at,
)


def check(scheme, run, ops=schemes.OPS):
    """`run(op, inputs)` gives the outputs. Inputs come from the model, which is checked too."""
    known = KNOWN_ANSWERS[scheme.name]
    keygen_coins, encaps_coins = (
        bytes.fromhex(known[f"{op}_coins"]) for op in ("keygen", "encaps")
    )
    pk, sk = model.keygen(scheme, keygen_coins)
    ct, _ = model.encaps(scheme, pk, encaps_coins)
    outputs = {}
    if "keygen" in ops:
        outputs |= run("keygen", {"coins": keygen_coins})
    if "encaps" in ops:
        outputs |= run("encaps", {"coins": encaps_coins, "pk": pk})
        assert outputs.pop("ss").hex() == known["ss"]
    for name, data in outputs.items():
        assert hashlib.sha256(data).hexdigest() == known[f"{name}_sha256"], name
    if "decaps" in ops:
        assert run("decaps", {"sk": sk, "ct": ct})["ss"].hex() == known["ss"]
        rejected = run("decaps", {"sk": sk, "ct": flip(ct, 7)})["ss"]
        assert rejected.hex() == known["ss_with_bit_0_of_ct_byte_0_flipped"]


def check_firmware(scheme, platform, strategy, params=None, ops=schemes.OPS):
    configs = config.configure_all(scheme, strategy, params, platform)
    check(scheme, lambda op, inputs: outputs_of(configs[op], inputs), ops)


def on_both_simulators(values_for, short=((SPIKE, 640),)):
    """The simulators and sizes that are not in `short` take long."""
    return [
        pytest.param(
            platform,
            n,
            value,
            id=f"{platform.sim}-{n}-{value}",
            marks=long_unless((platform, n) in short),
        )
        for platform in (SPIKE, RTL)
        for n in schemes.SIZES
        for value in values_for(n)
    ]


@pytest.mark.quick
@pytest.mark.parametrize("name", schemes.SCHEMES)
def test_model(name):
    scheme = schemes.SCHEMES[name]
    check(scheme, lambda op, inputs: model.outputs(scheme, op, inputs))


@pytest.mark.parametrize(
    ("platform", "n", "t_k"), on_both_simulators(lambda n: (1, 2, 7, n - 1, n), [(SPIKE, 640)])
)
def test_blockwise_keygen(platform, n, t_k):
    check_firmware(Scheme(n, Family.BLOCKWISE), platform, "C", {"t_k": t_k}, ["keygen"])


@pytest.mark.parametrize(
    ("platform", "n", "t_ed"), on_both_simulators(lambda n: (1, 5, -(-n // 84)))
)
def test_blockwise_encaps_and_decaps(platform, n, t_ed):
    check_firmware(Scheme(n, Family.BLOCKWISE), platform, "C", {"t_ed": t_ed}, ["encaps", "decaps"])


@pytest.mark.parametrize(
    ("platform", "n", "strategy"), on_both_simulators(lambda _: ["buffered"], [(SPIKE, 1344)])
)
def test_standard(platform, n, strategy):
    check_firmware(Scheme(n, Family.SHAKE), platform, strategy)


# `make test` has each at 640, and the typical ones at 976 too.
every_strategy = pytest.mark.parametrize(
    ("scheme", "strategy"),
    strategies_at(
        *schemes.SIZES, is_short=lambda s, name: s.n == 640 or (s.n == 976 and is_typical(s, name))
    ),
)


@every_strategy
def test_every_strategy_on_pq(scheme, strategy):
    check_firmware(scheme, SPIKE, strategy)


@pytest.mark.quick
@every_strategy
def test_every_strategy_in_plain_c(scheme, strategy):
    check(scheme, Native(config.configure_all(scheme, strategy, platform=STOCK_SPIKE)).outputs)


@pytest.mark.parametrize(
    ("platform", "n", "family"),
    on_both_simulators(lambda _: ON_ENGINE, [(SPIKE, 976)]),
)
def test_the_tile_engine(platform, n, family):
    check_firmware(Scheme(n, family), TILE_RTL if platform is RTL else TILE_SPIKE, "tile")


@pytest.mark.parametrize(
    ("platform", "n", "family"),
    on_both_simulators(lambda _: ESTABLISHED, [(RTL, 640)]),
)
def test_the_wide_engine(platform, n, family):
    check_firmware(Scheme(n, family), WIDE_RTL if platform is RTL else WIDE_SPIKE, "wide")


@pytest.mark.parametrize("family", [Family.SHAKE, Family.AES])
def test_the_wide_engine_without_a_salt(family):
    check_firmware(Scheme(976, family, salted=False), WIDE_SPIKE, "wide")


@pytest.mark.parametrize(("n", "strategy"), [(640, "wide"), (976, "tile")])
def test_a_memory_of_any_size_gets_one_pass_or_else_stripes(n, strategy):
    core = cores.preset("pq-tile", tile_memory=cores.memory_for(640))
    scheme, platform = Scheme(n, Family.SHAKE), config.Platform(core, "spike")
    assert config.configure(scheme, "encaps", platform=platform).strategy == strategy
    check_firmware(scheme, platform, None)


def test_the_tile_engine_without_a_salt():
    check_firmware(Scheme(640, Family.SHAKE, salted=False), TILE_SPIKE, "tile")


@pytest.mark.parametrize("family", EXPERIMENTAL)
@pytest.mark.parametrize(
    ("platform", "n"),
    [
        pytest.param(p, n, id=f"{p.sim}-{n}", marks=[pytest.mark.long] * (p is RTL or n > 640))
        for p in (SPIKE, RTL)
        for n in schemes.SIZES
    ],
)
def test_the_experimental_generators(platform, n, family):
    check_firmware(Scheme(n, family), platform, "buffered")


@pytest.mark.parametrize("family", EXPERIMENTAL)
@pytest.mark.parametrize("n", cases(*schemes.SIZES, short=[640]))
def test_the_experimental_generators_in_plain_c(n, family):
    scheme = Scheme(n, family)
    check(scheme, Native(config.configure_all(scheme, platform=STOCK_SPIKE)).outputs)


@pytest.mark.parametrize(
    ("platform", "n", "lanes"), on_both_simulators(lambda _: [4], [(SPIKE, 640)])
)
def test_trivium_on_its_unit(platform, n, lanes):
    core = campaign.with_all_units(lanes)
    check_firmware(Scheme(n, Family.TRIVIUM), config.Platform(core, platform.sim), "buffered")


@pytest.mark.parametrize(
    ("family", "strategy"), [(Family.BLOCKWISE, "C"), (Family.SHAKE, "buffered")]
)
def test_stock(family, strategy):
    check_firmware(Scheme(640, family), STOCK_SPIKE, strategy)


@pytest.mark.parametrize(
    ("op", "platform", "fault"),
    [
        ("keygen", STOCK_SPIKE, "wrong threshold"),
        ("encaps", SPIKE, "wrong selector"),
        ("decaps", SPIKE, "always rejects"),
    ],
)
def test_a_measurement_refuses_a_planted_fault(tmp_path, op, platform, fault):
    chosen = config.configure(Scheme(schemes.TEST_SIZE, Family.BLOCKWISE), op, platform=platform)
    elf = faulty_bench(tmp_path, chosen, fault)
    with pytest.raises(FrodovError, match="differs from the model"):
        point.measure(chosen, model.sample_inputs(chosen.scheme, op), elf)


def on_the_vault():
    for scheme in (each for each in schemes.SCHEMES.values() if each.family.is_standard):
        yield pytest.param(scheme, VAULT_SPIKE, id=f"spike-{scheme.name}")
        marks = long_unless(scheme.name == "eFrodoKEM-640-SHAKE")
        yield pytest.param(scheme, VAULT_RTL, id=f"verilator-{scheme.name}", marks=marks)


@pytest.mark.parametrize(("scheme", "platform"), list(on_the_vault()))
def test_the_vault(scheme, platform):
    check_firmware(scheme, platform, None)
