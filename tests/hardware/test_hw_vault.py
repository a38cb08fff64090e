"""The masked blocks: their results, their probes, and broken ones that the check must catch."""

import hashlib
import shutil
from itertools import islice
from pathlib import Path

import pytest

from frodov.host import cache, paths, tools
from frodov.host.errors import FrodovError
from frodov.probing import blocks, gates, independence, probes, values

BENCH = Path(__file__).with_name("vault_keccak_bench.sv")
each_test = pytest.mark.parametrize(
    "test", [independence.by_enumeration, independence.by_elimination], ids=lambda t: t.__name__
)


def changed(folder, file, old, new):
    hw = shutil.copytree(paths.HW, folder / "hw")
    text = (hw / "vault" / file).read_text()
    assert text.count(old) == 1
    (hw / "vault" / file).write_text(text.replace(old, new))
    return hw


def test_the_masked_keccak_gives_shake128_from_any_state_and_wipes_it(tmp_path):
    def build(out):
        command = [tools.VERILATOR.path(), "--binary", "-Wno-fatal", "--Mdir", out, "-o", "bench"]
        command += [
            "--top-module",
            BENCH.stem,
            "--x-initial",
            "unique",
            "-MAKEFLAGS",
            "OPT_FAST=-O0",
        ]
        tools.run([*command, *gates.sources(), BENCH], "building", out)

    message = bytes(range(167))
    (tmp_path / "block.hex").write_text((message + b"\x9f").hex("\n") + "\n")
    bench = cache.built("tests", (*gates.sources(), BENCH), build) / "bench"
    lines = tools.run([bench, "+verilator+rand+reset+2"], "the bench", tmp_path).split()
    clearing, permuting = blocks.CLEARING_CYCLES, blocks.PERMUTING_CYCLES
    assert [int(lines[i]) for i in (0, 1, 4, 7)] == [clearing, permuting, permuting, clearing]
    first, second = (int(lines[2 + share] + lines[5 + share], 16) for share in (0, 1))
    assert (first ^ second).to_bytes(336) == hashlib.shake_128(message).digest(336)
    assert 0.45 < first.bit_count() / (8 * 336) < 0.55
    assert lines[8:10] == ["00" * 200] * 2


@each_test
@pytest.mark.parametrize("optimises", [True, False])
def test_no_probe_of_the_gadget_sees_a_secret(test, optimises):
    block = gates.synthesised("vault_and", optimises=optimises)
    assert probes.check(block, blocks.and_run(), test) > 16


def test_an_unmasking_that_synthesis_would_remove_is_caught(tmp_path):
    old = "a_i[share] & b_i[share] ^"
    new = "a_i[share] & (b_i[0] ^ b_i[1]) ^ a_i[share] & b_i[1-share] ^"
    block = gates.synthesised("vault_and", changed(tmp_path, "vault_and.sv", old, new), False)
    with pytest.raises(FrodovError, match="may see a secret"):
        probes.check(block, blocks.and_run(), independence.by_enumeration)


@each_test
@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param(" ^ fresh_i;", ";", id="no fresh mask"),
        pytest.param(
            "within_q ^ across_q",
            "within_q ^ across_q ^ (a_i[0] ^ fresh_i) ^ a_i[1]",
            id="a masked sum that glitches",
        ),
    ],
)
def test_a_broken_gadget_is_caught(tmp_path, test, old, new):
    block = gates.synthesised("vault_and", changed(tmp_path, "vault_and.sv", old, new))
    with pytest.raises(FrodovError, match="may see a secret"):
        probes.check(block, blocks.and_run(), test)


def dependent_operands():
    shares = values.shared_secret()
    yield {"a_i": shares, "b_i": shares, "fresh_i": [values.random_bit()]}


def one_share_after_the_other():
    for share in values.shared_secret():
        yield {"c_i": [share, values.ZERO]}


def a_mask_used_twice():
    fresh = [values.random_bit()]
    yield from (inputs | {"fresh_i": fresh} for inputs in blocks.and_run())


@each_test
@pytest.mark.parametrize("run", [dependent_operands, one_share_after_the_other, a_mask_used_twice])
def test_a_wrong_use_of_the_gadget_is_caught(test, run):
    with pytest.raises(FrodovError, match="may see a secret"):
        probes.check(gates.synthesised("vault_and"), run(), test)


@pytest.mark.verify
def test_no_probe_of_the_masked_keccak_sees_a_secret():
    run, test = blocks.BLOCKS["vault_keccak"]
    assert probes.check(gates.synthesised("vault_keccak"), run(), test) > 1_000_000


@pytest.mark.verify
def test_the_masked_keccak_with_frozen_masks_is_caught():
    run = (inputs | {"fresh_i": 0} for inputs in islice(blocks.keccak_run(), 225))
    with pytest.raises(FrodovError, match="may see a secret"):
        probes.check(gates.synthesised("vault_keccak"), run, independence.by_elimination)


@pytest.mark.verify
@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        # Only its glitches leak: in each cycle it shows one share.
        ("? slices[share][lane_i] :", "? slices[1'(share)^busy_o][lane_i] :", "byte_o"),
        ("job_q == Permuting ? fresh_i : '0", "fresh_i", "state_q"),
    ],
    ids=["a multiplexer between the shares", "an input's mask reaches the gadgets"],
)
def test_a_broken_keccak_is_caught(tmp_path, old, new, place):
    block = gates.synthesised("vault_keccak", changed(tmp_path, "vault_keccak.sv", old, new))
    with pytest.raises(FrodovError, match=rf"{place}\[\d+\] may see a secret"):
        probes.check(block, blocks.keccak_run(), independence.by_elimination)
