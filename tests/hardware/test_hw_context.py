"""Saving and restoring the tile engine and Trivium."""

import hashlib
import shutil
import struct

import pytest
from hw_support import ALL_UNITS, each_lane_count

from frodov.design.cores import PQ_TILE
from frodov.kem import generators, model, schemes
from support import EXAMPLES, PROGRAMS

SCHEME = schemes.by_name("FrodoKEM-640-Blockwise")


@each_lane_count
@pytest.mark.verify
def test_an_interrupt_uses_the_engine_while_a_kem_runs_on_it(frodov, core):
    check_the_shared_engine(frodov, core)


def test_so_it_does_on_pq_tile(frodov):
    check_the_shared_engine(frodov, PQ_TILE)


def check_the_shared_engine(frodov, core):
    choice = ["--scheme", SCHEME.name, "--strategy", "tile", *core.arguments, "--sim", "lockstep"]
    printed = frodov("run", EXAMPLES / "shared_unit.c", *choice).stdout
    fields = dict(line.split(" = ") for line in printed.splitlines())
    chain, checksum = bytes(32), 0
    for _ in range(int(fields["ticks"])):
        chain = hashlib.sha3_256(chain).digest()
        checksum += sum(struct.unpack("<16H", chain))
    pk, _ = model.keygen(SCHEME, b"\1".ljust(SCHEME.coins_bytes("keygen"), b"\0"))
    _, ss = model.encaps(SCHEME, pk, b"\2".ljust(SCHEME.coins_bytes("encaps"), b"\0"))
    assert int(fields["ticks"]) > 20
    assert (fields["chain"], fields["ss"]) == (chain.hex(), ss.hex())
    assert int(fields["checksum"]) == checksum % (1 << 16)


@pytest.mark.parametrize(
    "lost",
    [
        "for (int i = 0; i < XFRODO_TILE_VECTOR_INDEX; i++)",
        "for (int i = XFRODO_TILE_VECTOR_INDEX; i < XFRODO_TILE_SEED_INDEX; i++)",
        "const int i = XFRODO_TILE_SEED_INDEX + 1;",
    ],
    ids=["M", "V", "Z"],
)
def test_a_context_without_one_part_breaks_the_kem(frodov, tmp_path, lost):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    restore, source = "xfrodo_tile_restore(&engine);", tmp_path / "shared_unit.c"
    source.write_text(source.read_text().replace(restore, f"{lost} engine.words[i] = 0; {restore}"))
    choice = ["--scheme", SCHEME.name, "--core", "pq-tile", "--sim", "spike"]
    assert "exit status 1 " in frodov("run", source, *choice, status=1).stderr


def test_trivium_goes_on_after_a_restore(frodov):
    printed = frodov("run", PROGRAMS / "trivium_context.c", *ALL_UNITS.arguments).stdout
    stream = generators.trivium_stream(bytes(10), bytes(10), 32)
    words = [f"{word:08x}" for word in struct.unpack("<8I", stream)]
    assert printed.split() == [*words, "left:", "0"]
