"""--short-key and --streamed-input in kem, kat, sweep and fit."""

import json

import pytest

from frodov import api
from frodov.kem import model, schemes
from support import cases

SHAKE = schemes.by_name("FrodoKEM-640-SHAKE")
ON_SPIKE = ("--sim", "spike")
SEED = bytes(range(SHAKE.seed_bytes))
PK, SK = model.keygen(SHAKE, SEED)
SHORT_KEY = SEED + SK[-16:]
CT, SS = model.encaps(SHAKE, PK, bytes(SHAKE.coins_bytes("encaps")))


def decaps(run, tmp_path, key, *flags, scheme=SHAKE):
    (tmp_path / "sk").write_bytes(key)
    (tmp_path / "ct").write_bytes(CT[: scheme.sizes["ct"]])
    return run("kem", "decaps", scheme.name, "--sk", "sk", "--ct", "ct", *ON_SPIKE, *flags)


def test_keygen_writes_the_seed_and_the_hash(frodov, tmp_path):
    files = ("--pk", "pk", "--sk", "sk", "--coins", SEED.hex())
    frodov("kem", "keygen", SHAKE.name, *files, "--short-key", *ON_SPIKE)
    assert [(tmp_path / name).read_bytes() for name in ("pk", "sk")] == [PK, SHORT_KEY]


@pytest.mark.parametrize(
    ("key", "flags", "is_short"),
    [
        (SHORT_KEY, (), True),
        (SEED, (), True),
        (SHORT_KEY.hex().encode() + b"\r\n", ("--short-key",), True),
        (SK, ("--streamed-input",), False),
    ],
    ids=["short", "seed", "hex", "long"],
)
def test_decaps_tells_the_forms_of_key_apart(frodov, tmp_path, key, flags, is_short):
    result = json.loads(decaps(frodov, tmp_path, key, "--json", *flags).stdout)
    assert (result["ss"], result["short_key"]) == (SS.hex(), is_short)


@pytest.mark.parametrize(
    ("key", "flags", "cause"),
    [
        (SHORT_KEY[:-1] + b"\xff", (), "is damaged"),
        (model.short_key(schemes.by_name("FrodoKEM-640-AES"), SEED), (), "to FrodoKEM-640-AES"),
        # As long as a seed of the salted scheme.
        (model.short_key(schemes.by_name("eFrodoKEM-640-SHAKE"), SEED[:48]), (), "to eFrodoKEM"),
        (SHORT_KEY[:-1], (), "80 for a short key, 64 for a seed"),
        (SK, ("--short-key",), "is a long secret key"),
        (SHORT_KEY, ("--masked",), "--masked needs a long key"),
        (SK, ("--masked", "--streamed-input"), "--masked cannot go with"),
    ],
    ids=range(7),
)
def test_a_key_that_does_not_suit_is_refused(refused, tmp_path, key, flags, cause):
    assert cause in decaps(refused, tmp_path, key, *flags)


def test_an_experimental_scheme_is_refused(refused):
    line = refused("sweep", "FrodoKEM-640-Trivium", "--short-key", "--out", "out")
    assert "takes neither --short-key nor --streamed-input" in line


def test_the_known_answers_hold(frodov):
    flags = ("--short-key", "--streamed", "--streamed-input", "--core", "pq-wide", *ON_SPIKE)
    assert "1 record matches" in frodov("kat", SHAKE.name, *flags).stdout


def test_a_sweep_s_points_differ_by_their_switches(frodov, tmp_path):
    where = {"ops": "decaps", "core": "pq-wide", "sim": "spike", "out": tmp_path / "api"}
    (result,) = api.run_sweep(SHAKE.name, short_key=True, streamed_input=True, **where)
    frodov(*result["command"].split()[1:])
    assert api.load_results(tmp_path / "point") == [result]
    api.run_sweep(SHAKE.name, **where)
    assert "no point in common" in frodov("compare", "api", "point", status=2).stderr


@pytest.mark.parametrize(
    ("budget", "is_short"), cases(("48k", False), ("15k", True), short=[("15k", True)])
)
def test_fit_adds_the_switches_that_a_device_needs(frodov, budget, is_short):
    flags = ("--device", budget, "--op", "decaps", "--core", "pq-wide", "--json")
    (result,) = json.loads(frodov("fit", SHAKE.name, *flags).stdout)["results"]
    assert result["device_bytes"] <= 1024 * int(budget[:-1])
    assert result["short_key"] == is_short


@pytest.mark.long
def test_976_fits_a_device_of_4_kb(frodov):
    printed = frodov("fit", "FrodoKEM-976-SHAKE", "--device", "4k").stdout
    assert printed.count("streamed, short-key, streamed-input") == 3
    assert "one build for all" in printed


def test_fit_needs_a_budget_and_names_the_least(frodov, refused):
    assert "--ram or --device" in refused("fit", SHAKE.name)
    flags = ("--device", "500", "--op", "keygen")
    assert (
        "for the whole device; the least is" in frodov("fit", SHAKE.name, *flags, status=1).stderr
    )
