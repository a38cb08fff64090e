"""The command with the tile engine, the experimental schemes and the mask."""

import json

import pytest

import frodov as api
from frodov.build import firmware
from frodov.design import config, cores
from frodov.kem.schemes import TEST_SIZE, Family, Scheme
from frodov.sweep import runner
from frodov.verify import campaign

SHAKE = "FrodoKEM-640-SHAKE"
KEYS = ("--pk", "pk.bin", "--sk", "sk.bin")


def kem(frodov, *arguments):
    finished = frodov("kem", *arguments, "--json")
    return json.loads(finished.stdout), finished.stderr


def test_keys_move_between_cores_and_masks(frodov):
    made, _ = kem(frodov, "keygen", SHAKE, *KEYS, "--core", "pq-tile")
    assert (made["core"], made["strategy"], made["lanes"]) == ("pq-tile", "tile", 16)
    sent, _ = kem(frodov, "encaps", SHAKE, "--pk", "pk.bin", "--ct", "ct.bin", "--sim", "spike")
    assert (sent["lanes"], sent["masked"], sent["experimental"]) == (None, False, False)
    decaps = ("decaps", SHAKE, "--sk", "sk.bin", "--ct", "ct.bin", "--sim", "spike")
    for options in (["--core", "pq-tile"], ["--masked"], ["--masked", "--coins", "ab" * 16]):
        received, _ = kem(frodov, *decaps, *options)
        assert (received["ss"], received["masked"]) == (sent["ss"], "--masked" in options)


@pytest.mark.long
def test_lanes_change_cycles_but_not_the_firmware():
    chosen = [
        config.configure(Scheme(TEST_SIZE, Family.SHAKE), "decaps", platform=config.Platform(core))
        for core in (campaign.with_all_units(4), cores.PQ_TILE)
    ]
    few, many = map(runner.measured, chosen)
    assert few["ss"] == many["ss"]
    assert few["instret"] == many["instret"]
    assert few["cycles"] > 1.5 * many["cycles"]
    builds = {
        firmware.bench(config.configure(SHAKE, "keygen", platform=config.Platform(core)))
        for core in (cores.preset("pq-tile", lanes) for lanes in cores.LANES)
    }
    assert len(builds) == 1


def test_nor_do_the_rounds_or_the_lanes_of_the_wide_engine():
    narrow = cores.preset("pq-wide", 4, rounds=1)
    flags = [
        config.configure(SHAKE, "encaps", platform=config.Platform(core)).build_flags
        for core in (narrow, cores.PQ_WIDE)
    ]
    assert flags[0] == flags[1]


def test_a_result_names_every_size_and_its_command_repeats_them():
    sizes = {"lanes": 64, "rounds": 2, "tile_memory": 10368, "engine_clock": 1}
    (result,) = api.run_sweep(SHAKE, ops="keygen", core="pq-wide", sim="spike", **sizes)
    assert {name: result[name] for name in sizes} == sizes
    assert (result["core"], result["strategy"]) == ("pq-wide", "wide")
    flags = "--core pq-wide --lanes=64 --rounds=2 --tile-memory=10368 --engine-clock=1 "
    assert flags in result["command"]


def test_an_experimental_scheme_is_marked_and_its_key_is_told_apart(frodov, refused):
    made, warnings = kem(frodov, "keygen", "FrodoKEM-640-Windowed", *KEYS, "--sim", "spike")
    assert made["experimental"]
    assert "experimental, for research only" in warnings
    rows = frodov("list").stdout.splitlines()
    assert sum("no; experimental" in row for row in rows) == 15
    kem(frodov, "encaps", SHAKE, "--pk", "pk.bin", "--ct", "ct.bin", "--sim", "spike")
    complaint = refused("kem", "decaps", SHAKE, "--sk", "sk.bin", "--ct", "ct.bin")
    assert "it belongs to FrodoKEM-640-Windowed" in complaint
    complaint = refused(
        "kem",
        "decaps",
        "FrodoKEM-640-Windowed",
        "--sk",
        "sk.bin",
        "--ct",
        "ct.bin",
        "--coins",
        "00",
    )
    assert "add --masked" in complaint


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((SHAKE, "--lanes", "8"), "only the tile engine and the vault have lanes"),
        ((SHAKE, "--core", "pq-tile", "--lanes", "5"), "valid: 4, 8, 16"),
        ((SHAKE, "--core", "pq-tile", "--lanes", "0"), "valid: 4, 8, 16"),
        ((SHAKE, "--core", "stock", "--rounds", "2"), "only the Keccak unit has rounds"),
        ((SHAKE, "--rounds", "3"), "valid: 1, 2"),
        ((SHAKE, "--tile-memory", "2048"), "only the tile engine has a memory"),
        ((SHAKE, "--core", "pq-wide", "--tile-memory", "2000"), "1792..131072 in steps of 128"),
        ((SHAKE, "--core", "pq-tile", "--strategy", "wide"), "--tile-memory of 10368 or more"),
        ((SHAKE, "--strategy", "tile"), "needs --core pq-tile"),
        (("FrodoKEM-640-AES", "--core", "pq-tile", "--strategy", "tile"), "no strategy 'tile'"),
        (("FrodoKEM-640-Xoshiro", "--strategy", "compact"), "valid: buffered"),
    ],
)
def test_what_cannot_be_built_is_refused(refused, tmp_path, arguments, complaint):
    assert complaint in refused("kem", "keygen", *arguments, *KEYS)
    assert not list(tmp_path.iterdir())


def test_the_small_engine_streams_a_ciphertext():
    built = config.configure_all(SHAKE, platform=config.Platform(cores.PQ_TILE), streamed=True)
    assert {each.strategy for each in built.values()} == {"tile"}


def test_fit_chooses_the_engine_where_there_is_one(frodov):
    printed = frodov("fit", SHAKE, "--core", "pq-tile", "--ram", "1.5k", "--op", "encaps", "--json")
    (result,) = json.loads(printed.stdout)["results"]
    assert result["strategy"] == "tile"
    assert result["ram_bytes"] <= 1536


@pytest.mark.parametrize(
    "words",
    [
        f"kem decaps {SHAKE} --sk sk --ct ct --masked --core pq-tile",
        f"sweep {SHAKE} --out out --masked --core stock",
        f"fit {SHAKE} --ram 6k --masked --rounds 2",
        f"kat {SHAKE} --masked --units keccak,mac",
        "verify constant-time --masked --core pq-wide",
        "run p.c --masked --core pq-wide",
        "run p.c -DFRODO_MASKED -DFRODO_USE_MAC=0",
        "image p.c --board ulx3s --out out -DFRODO_MASKED=1 --core pq-tile",
    ],
)
def test_masking_is_refused_where_its_leakage_is_untested(refused, tmp_path, words):
    (tmp_path / "p.c").write_text('#include "frodo.h"\nint main(void) {}\n')
    assert "on core pq only" in refused(*words.split())
    assert not (tmp_path / "out").exists()


def test_python_cannot_mask_there_either():
    with pytest.raises(api.FrodovError, match="on core pq only"):
        api.run_sweep(SHAKE, masked=True, core="pq-tile")
