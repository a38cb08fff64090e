"""The vault's gadgets and blocks: their results, their probes, and broken ones to catch."""

import hashlib
import random
import re
import shutil
from functools import cache as remembered
from itertools import islice, product
from pathlib import Path

import pytest

from frodov.design import cores
from frodov.host import cache, paths, tools
from frodov.host.errors import FrodovError
from frodov.probing import blocks, domains, gates, independence, probes, values
from frodov.synth import gates as whole_core

BENCH = Path(__file__).with_name("vault_keccak_bench.sv")
each_test = pytest.mark.parametrize(
    "test", [independence.by_enumeration, independence.by_elimination], ids=lambda t: t.__name__
)


def changed(folder, file, old, new):
    hw = shutil.copytree(paths.HW, folder / "hw")
    text = (hw / paths.FORK.name / "rtl" / "vault" / f"xfrodo_{file}").read_text()
    assert text.count(old) == 1
    (hw / paths.FORK.name / "rtl" / "vault" / f"xfrodo_{file}").write_text(text.replace(old, new))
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
    block = gates.synthesised("xfrodo_vault_and", optimises=optimises)
    assert probes.check(block, blocks.and_run(), test) > 16


def test_an_unmasking_that_synthesis_would_remove_is_caught(tmp_path):
    old = "a_i[share] & b_i[share] ^"
    new = "a_i[share] & (b_i[0] ^ b_i[1]) ^ a_i[share] & b_i[1-share] ^"
    block = gates.synthesised(
        "xfrodo_vault_and", changed(tmp_path, "vault_and.sv", old, new), False
    )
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
    block = gates.synthesised("xfrodo_vault_and", changed(tmp_path, "vault_and.sv", old, new))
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
        probes.check(gates.synthesised("xfrodo_vault_and"), run(), test)


@pytest.mark.verify
def test_no_probe_of_the_masked_keccak_sees_a_secret():
    assert blocks.check("keccak") > 1_000_000


@pytest.mark.verify
def test_the_masked_keccak_with_frozen_masks_is_caught():
    run = (inputs | {"fresh_i": 0} for inputs in islice(blocks.keccak_run(), 225))
    with pytest.raises(FrodovError, match="may see a secret"):
        probes.check(gates.synthesised("xfrodo_vault_keccak"), run, independence.by_elimination)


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
    block = gates.synthesised("xfrodo_vault_keccak", changed(tmp_path, "vault_keccak.sv", old, new))
    with pytest.raises(FrodovError, match=rf"{place}\[\d+\] may see a secret"):
        probes.check(block, blocks.keccak_run(), independence.by_elimination)


@pytest.mark.parametrize("name", [name for name in blocks.CHECKS if name not in ("and", "keccak")])
def test_no_probe_of_a_block_sees_a_secret(name):
    assert blocks.check(name) > 50


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("to_sum", ": '0) - mask", ": '0)"),
        ("to_bits", "bits_i[1]) ^ fresh_i[1]", "bits_i[1]) ^ fresh_i[0]"),
        ("spread", "3 + 4 * share", "3 + share"),
        ("exit", "lets_out_i[share] ? entry_i[share] & kept_bits_i : '0", "entry_i[share]"),
        ("sampler", "fresh_i[Steps*Stages+:5]", "'0"),
        # One test's result would follow the other through a register.
        (
            "verdict",
            "results_q[is_second_test_q] <= so_far_q",
            "results_q <= {results_q[0], so_far_q}",
        ),
    ],
)
def test_a_broken_block_is_caught(tmp_path, name, old, new):
    with pytest.raises(FrodovError, match="may see a secret"):
        blocks.check(name, changed(tmp_path, f"vault_{name}.sv", old, new))


def choices_of(block, differences, flip=None):
    """Two entries of s (0) or of k (3), after two tests, or None after an alarm.

    `flip` is a cycle and a flip-flop.
    """
    dice = random.Random(1)
    logic = {end: remembered(cone.polynomial) for end, cone in block.cones.items()}

    def shared(value):
        mask = dice.getrandbits(2)
        return mask << 2 | mask ^ value

    run = [{"wipes_i": 1}]
    for difference in differences:
        run += [{"tests_i": 1, "tested_i": shared(difference)}, {}, {}, {"ends_test_i": 1}]
    for candidate in (0, 3, 0, 3):
        run += [{"selects_i": 1}]
        run += [{"selects_i": 1, "has_candidate_i": 1, "candidate_i": shared(candidate)}]
    state, chosen = dict.fromkeys(block.next_of, 0), []
    for cycle, inputs in enumerate([*run, {"selects_i": 1}]):
        if flip and flip[0] == cycle:
            state[flip[1]] ^= 1
        inputs |= {"rst_ni": 1, "fresh_i": dice.getrandbits(5)}
        nets = state | {
            n: inputs.get(p, 0) >> i & 1 for p, ns in block.inputs.items() for i, n in enumerate(ns)
        }
        ends = {e: len(logic[e](tuple(nets[n] for n in c.leaves))) for e, c in block.cones.items()}
        out = {
            p: [nets[n] if n in state else ends[n] for n in ns] for p, ns in block.outputs.items()
        }
        if out["alarm_o"] == [1]:
            return None
        if out["has_choice_o"] == [1]:
            chosen.append(sum((out["choice_o"][i] ^ out["choice_o"][2 + i]) << i for i in (0, 1)))
        state = {each: ends[each] for each in state}
    return chosen


def accepting_flips(block):
    """An entry of k that no choice overwrites stays."""
    choices = {f: choices_of(block, (1, 1), f) for f in product(range(18), block.next_of)}
    return [f for f, chosen in choices.items() if chosen is not None and set(chosen) <= {3}]


def test_no_flip_in_the_verdict_accepts():
    block = gates.synthesised("xfrodo_vault_verdict", Width=2)
    for differences in product((0, 1, 2), repeat=2):
        assert choices_of(block, differences) == [0 if any(differences) else 3] * 2
    assert accepting_flips(block) == []


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        pytest.param("vault_verdict.sv", ", results_q[1]}", ", share == 0}", id="one test"),
        pytest.param("vault_guarded.sv", "= ^guarded_q", "= 1'b0", id="no parity"),
    ],
)
def test_without_either_guard_a_flip_accepts(tmp_path, file, old, new):
    hw = changed(tmp_path, file, old, new)
    assert accepting_flips(gates.synthesised("xfrodo_vault_verdict", hw, Width=2))


# The masks, A, the CPU's words and tag, and what only allows a check or a mask.
WITHOUT_PARITY = (
    r"u_masks\.(state|fresh|word)_q",
    r"u_feed\.(seed_q|copy_q|has_step_q|u_aes\..*)",
    r"(u_spread|gen_group\[.\])\.scalar_q",
    r"u_port\.queue_q|u_exit\.(public|share|is_public)_q|u_vault\.tag_q",
    r"u_[xy]\.alarm_q|was_written_q|has_bits_q",
)


@pytest.mark.verify
def test_all_that_steers_the_vault_has_parity():
    core = whole_core.read(whole_core.file_of(cores.PQ_VAULT))
    names = {each.name for each in core.flip_flops if "u_vault." in each.name}
    bare = {name for name in names if not re.search(r"gen_share|signs_q$|guarded_q$", name)}
    assert "u_verdict.u_state.guarded_q" in " ".join(names)
    assert {name for name in bare if not re.search("|".join(WITHOUT_PARITY), name)} == set()


@pytest.mark.verify
def test_in_the_whole_core_the_shares_meet_only_in_gadgets():
    core = whole_core.read(whole_core.file_of(cores.PQ_VAULT))
    assert domains.check_gates(core) > 7000

    def place_of(ending):
        return next(i for i, each in enumerate(core.flip_flops) if each.name.endswith(ending))

    first, second = (place_of(f"u_path.gen_share[{share}].raw_q") for share in (0, 1))
    share = core.flip_flops[second]
    for place, complaint in ((first, "raw_q"), (place_of("u_vault.tag_q"), "tag_q")):
        sound = core.flip_flops[place]
        core.flip_flops[place] = sound._replace(input=share.output)
        with pytest.raises(FrodovError, match=f"{complaint} depends on SHARE_1"):
            domains.check_gates(core)
        core.flip_flops[place] = sound

    core.wires[core.flip_flops[first].name][0] = share.output
    with pytest.raises(FrodovError, match="the merged raw_q depends on"):
        domains.check_gates(core)
