"""Under task switches and meddling handlers, with no lock, each call is right or an error.

tests/programs/contention runs twice with one seed and different secrets. The library's time depends
on no secret, so the two runs take the same course, and must leave the same in the stacks and units.
"""

import hashlib
import struct
from dataclasses import dataclass
from functools import partial

import pytest

from frodov.build import firmware
from frodov.design import config, cores
from frodov.host import paths
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import program, simulate
from library_faults import faulty_library
from support import PROGRAMS, UNWATCHED, long_unless

MOST_ENTRIES = 24
FOUND = struct.Struct(f"<I{MOST_ENTRIES}I5I")
SHAKE, AES, BLOCKWISE = (
    Scheme(schemes.TEST_SIZE, family) for family in (Family.SHAKE, Family.AES, Family.BLOCKWISE)
)


@dataclass
class Found:
    right: list[int]
    """For each entry point."""
    disturbed: int
    busy: int
    wrong: int
    wrong_pieces: int
    residue: int


def build(folder, scheme, strategy, platform, has_all_functions, library=paths.LIBRARY):
    switches = dict.fromkeys(("streamed", "short_key", "streamed_input"), has_all_functions)
    configs = config.configure_all(scheme, strategy, platform=platform, **switches)
    flags = config.library_flags(configs)
    objects = [*firmware.library(flags, library), *firmware.hashes(platform.core, (), library)]
    sources = sorted((PROGRAMS / "contention").glob("*.[cS]"))
    firmware.link(folder / "contention.elf", [*firmware.STRICT, *flags, *sources, *objects])
    return program.load(folder / "contention.elf")


def run(loaded, scheme, platform, seed, rounds, secret):
    coins, memory = model.sample_inputs(scheme, "keygen", secret)["coins"], loaded.memory()
    memory.write(loaded.symbols["given"], struct.pack("<II", seed, rounds) + coins)
    finished = simulate.run(loaded, platform, 4_000_000_000, memory, UNWATCHED)
    assert finished.status == 0

    pk, sk = model.keygen(scheme, coins)
    ct, ss = model.encaps(scheme, pk, coins[: scheme.coins_bytes("encaps")])
    truth = pk + sk + ct + ss
    held = finished.memory.read(loaded.symbols["truth"], len(truth) + len(coins) + len(ss) + 200)
    assert held.startswith(truth) and held.endswith(hashlib.shake_256(sk).digest(200))

    entries, *counts = FOUND.unpack(finished.memory.read(loaded.symbols["found"], FOUND.size))
    return Found(counts[:entries], *counts[MOST_ENTRIES:])


def builds():
    """With all functions, each operation takes its default strategy, unless one suits them all."""
    for core, strategy, scheme, has_all_functions, is_short in (
        (cores.PQ, "compact", SHAKE, True, True),
        (cores.PQ, "compact", AES, False, False),
        (cores.PQ, "buffered", SHAKE, False, False),
        (cores.PQ, "B", BLOCKWISE, False, False),
        (cores.PQ, None, BLOCKWISE, True, False),
        (cores.PQ_TILE, "tile", BLOCKWISE, False, True),
        (cores.PQ_TILE, "tile", SHAKE, False, False),
        (cores.PQ_TILE, None, SHAKE, True, False),
        (cores.PQ_TILE, None, BLOCKWISE, True, False),
        (cores.PQ_WIDE, "wide", SHAKE, True, True),
        (cores.PQ_WIDE, "wide", SHAKE, False, False),
        (cores.PQ_WIDE, "wide", AES, True, False),
        (cores.PQ_WIDE, "wide", BLOCKWISE, True, False),
    ):
        yield pytest.param(
            (scheme, strategy, config.Platform(core, "spike"), has_all_functions),
            id=f"{scheme.family.name}-{strategy}-{core.name}{'-all' * has_all_functions}",
            marks=long_unless(is_short),
        )


def checked_twice(loaded, scheme, platform, seed, rounds):
    first, second = (run(loaded, scheme, platform, seed, rounds, s) for s in ("one", "two"))
    assert (first.wrong, first.wrong_pieces) == (0, 0)
    assert first == second
    assert first.disturbed > 0 and first.busy > 0
    return first


@pytest.mark.parametrize("chosen", list(builds()))
def test_each_call_is_right_or_an_error_and_leaves_nothing(tmp_path, chosen):
    found = checked_twice(build(tmp_path, *chosen), chosen[0], chosen[2], seed=1, rounds=4)
    assert all(found.right)


@pytest.mark.long
def test_so_it_is_on_the_rtl(tmp_path):
    platform = config.Platform(cores.PQ_WIDE)
    checked_twice(build(tmp_path, SHAKE, "wide", platform, False), SHAKE, platform, 1, rounds=2)


WIDE = (SHAKE, None, config.Platform(cores.PQ_WIDE, "spike"), True)
SEEDS = range(1, 8)


@pytest.mark.long
def test_with_many_seeds(tmp_path):
    loaded = build(tmp_path, *WIDE)
    for seed in SEEDS[1:]:
        checked_twice(loaded, SHAKE, WIDE[2], seed, rounds=10)


@pytest.mark.parametrize(
    ("fault", "sign"),
    [
        ("marks are not heeded", "wrong"),
        pytest.param("an owner is not heeded", "wrong_pieces", marks=pytest.mark.long),
        ("a writer gets what is disturbed", "wrong_pieces"),
        ("handlers' frames not wiped", "residue"),
        pytest.param("far slots not wiped", "residue", marks=pytest.mark.long),
    ],
)
def test_a_planted_fault_is_caught(tmp_path, fault, sign):
    loaded = build(tmp_path, *WIDE, faulty_library(tmp_path, fault))

    def is_caught(seed):
        found = partial(run, loaded, SHAKE, WIDE[2], seed, 4)
        if sign == "residue":
            return found("one").residue != found("two").residue
        return getattr(found("one"), sign)

    # Whether a switch falls where it matters depends on the seed, and on the library's timing.
    assert any(map(is_caught, SEEDS))


@pytest.mark.parametrize("fault", [None, "a hash is not made again"])
def test_a_disturbed_hash_is_made_again(tmp_path, fault):
    library = faulty_library(tmp_path, fault) if fault else paths.LIBRARY
    flags = [f"-I{library / 'include'}", f"-I{library / 'isa'}"]
    objects = firmware.hashes(cores.PQ_WIDE, (), library)
    firmware.link(tmp_path / "main.elf", [*flags, PROGRAMS / "disturbed_hash.c", *objects])
    finished = simulate.run(program.load(tmp_path / "main.elf"), WIDE[2], 10**8)
    assert finished.status == (1 if fault else 0)
