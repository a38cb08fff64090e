"""frodov leakage, and the broken masks that it must catch."""

import json
from dataclasses import replace

import numpy as np
import pytest

from frodov.cli import main
from frodov.design import cores
from frodov.host.errors import FrodovError
from frodov.leakage import attack, circuit, masked_step, scope, tvla, whole_call
from library_faults import faulty_library


def check_verdicts(report):
    assert report["passed"]
    unmasked, masked = report["unmasked"], report["masked"]
    assert unmasked["step"]["leaking_cycles"] > 1000
    for part in ("total", "register_file", "pipeline", "buses"):
        assert unmasked["step"]["by_signal"][part] > 100
    assert masked["step"]["cycles"] > unmasked["step"]["cycles"]
    assert masked["step"]["leaking_cycles"] == 0
    assert masked["step"]["peak_t"] < tvla.THRESHOLD
    assert masked["sharing"]["leaking_cycles"] > 100
    assert masked["decode"]["leaking_cycles"] > 100


@pytest.mark.long
def test_the_step_leaks_only_unmasked_and_sharing_and_decode_always_do(frodov, tmp_path):
    check_verdicts(json.loads(frodov("leakage", "--traces=60", "--json", "--out=t.png").stdout))
    assert (tmp_path / "t.png").read_bytes().startswith(b"\x89PNG")


def faulty_step(folder, fault):
    return masked_step.MaskedStep(True, library=faulty_library(folder, fault))


def places(found, phase):
    pcs = found.pcs[found.leaking_points(phase)].tolist()
    return {found.program.symbol_at(pc).split("+")[0] for pc in pcs}


@pytest.mark.long
def test_a_constant_mask_fails_the_command(tmp_path, monkeypatch, capsys):
    found = tvla.assess(faulty_step(tmp_path, "mask ignores the coins"), tvla.LEAST_TRACES)
    assert len(found.leaking_points("step")) > 1000

    monkeypatch.setattr(tvla, "assess", lambda *_, **__: found)
    assert main.main(["leakage", f"--traces={found.traces}", "--only=masked"]) == 1
    assert "The masked step leaks" in capsys.readouterr().out


@pytest.mark.long
def test_one_word_of_s_left_in_the_load_unit_is_caught(tmp_path):
    found = tvla.assess(faulty_step(tmp_path, "S stays in the load unit"), tvla.BATCH)
    assert places(found, "step") == {"decrypt_masked"}
    # S never enters the extension's registers, but the mask does: so their probes work too.
    assert found.t[..., found.signals.index("extension")].any()


@pytest.mark.long
def test_a_wrong_message_is_no_pass(tmp_path):
    with pytest.raises(FrodovError, match="another message"):
        tvla.assess(faulty_step(tmp_path, "one share is decoded"), tvla.LEAST_TRACES)


def report_of(frodov, *arguments, status=0):
    return json.loads(frodov("leakage", "--traces=256", "--json", *arguments, status=status).stdout)


@pytest.mark.long
def test_the_vault_leaks_only_with_frozen_masks(frodov):
    assert (
        report_of(frodov, "--core=pq-vault", "--op=encaps")["encaps"]["call"]["leaking_cycles"] == 0
    )
    frozen = report_of(frodov, "--core=pq-vault", "--op=encaps", "--frozen-masks", status=1)
    for part in ("sram", "vault_lanes"):
        assert frozen["encaps"]["call"]["by_signal"][part] > 100


class EncapsOfAPlainMessage(whole_call.Encaps):
    def _split(self, random, data, secret_bytes):
        return data + bytes(secret_bytes)


@pytest.mark.long
def test_the_hash_leaks_if_its_input_has_no_mask_either():
    found = tvla.assess(EncapsOfAPlainMessage(cores.PQ_VAULT), tvla.BATCH, freezes_masks=True)
    assert found.leaks("call")[:, found.signals.index("vault_hash")].sum() > 100


@pytest.mark.long
def test_an_unmasked_core_leaks_the_key_and_the_verdict(frodov):
    report = report_of(frodov, "--core=pq-wide", "--op=decaps", status=1)
    assert report["decaps"]["call"]["by_signal"]["sram"] > 100
    assert report["decaps_verdict"]["call"]["leaking_cycles"] > 0


@pytest.mark.long
def test_one_word_that_the_cpu_unmasks_is_caught(tmp_path):
    library = faulty_library(tmp_path, "the shares of a key follow each other")
    found = tvla.assess(whole_call.DecapsByKey(cores.PQ_VAULT, library=library), tvla.BATCH)
    assert "vault_put_shares" in places(found, "call")


@pytest.mark.long
def test_a_call_leaves_nothing_in_the_vault():
    experiment, laid_out = whole_call.DecapsByKey(cores.PQ_VAULT), circuit.of_core(cores.PQ_VAULT)
    traces = [experiment.draw(np.random.default_rng(seed), False) for seed in range(32)]
    registers = [
        r for name, bits in laid_out.registers.items() if ".u_vault." in name for r in bits
    ]

    def left_after(cycle):
        log = scope.Log([*map(laid_out.value_slot, registers)], cycles=range(cycle, cycle + 1))
        setup = replace(experiment.setup, max_cycles=cycle + 1000, log=log)
        found = scope.record(setup, [traces, [], [], []], 0)
        return found.bits_in_srams, (found.log[0] != found.log[0, :, :1]).any(axis=1).sum()

    assert min(left_after(5000)) > 1000
    assert left_after(experiment.cycles - 200) == (0, 0)


@pytest.mark.long
def test_one_trace_gives_the_product_away_unless_the_shares_are_renewed():
    wide, fixed, vault = (
        attack.success([*attack.observe(*each)], 2) for each in attack.TARGETS.values()
    )
    assert min(wide, fixed) > 0.8
    assert vault < 0.4


OWN_PROGRAM = """
unsigned leakage_secret[2] = {0, 0}, leakage_mask[2];
volatile unsigned sink;
int main(void) {
  sink = ((volatile unsigned *)leakage_secret)[0];
  sink = 0;
  sink = THEN;
}
"""


@pytest.mark.long
@pytest.mark.parametrize(
    ("then", "status", "said"),
    [
        ("((volatile unsigned *)leakage_mask)[1]", 0, "shows no leak"),
        ("leakage_secret[1] ^ leakage_mask[1]", 1, "leaks, as at main"),
        (
            "leakage_mask[leakage_secret[1] & 1]",
            1,
            "an address or the status depends on a secret, at pc",
        ),
        ("*(volatile unsigned *)0x0200bff8", 1, "no devices but"),
    ],
)
def test_a_program_of_my_own(frodov, tmp_path, then, status, said):
    (tmp_path / "mine.c").write_text(OWN_PROGRAM.replace("THEN", then))
    frodov("run", "mine.c", "--elf", "mine.elf")
    finished = frodov("leakage", "--program=mine.elf", "--traces=100", status=status)
    assert said in finished.stdout + finished.stderr


def test_a_program_without_a_secret_is_refused(frodov, refused, tmp_path):
    (tmp_path / "mine.c").write_text("int main(void) {}")
    frodov("run", "mine.c", "--elf", "mine.elf")
    assert "an array leakage_secret" in refused("leakage", "--program=mine.elf")


def test_t_is_welchs():
    kinds = np.array([[1, 4, 4], [2, 4, 4], [3, 4, 4]]), np.array([[5, 4, 3], [9, 4, 3]])
    sums = np.array([[kind.sum(axis=0), (kind**2).sum(axis=0)] for kind in kinds], np.uint64)
    # The first point has means 2 and 7, and variances 1 and 8.
    t = tvla.welch(sums.transpose(2, 0, 1), (3, 2))
    assert t.tolist() == pytest.approx([-5 / (1 / 3 + 8 / 2) ** 0.5, 0, np.inf])


def test_a_point_leaks_only_if_both_sets_say_so_there():
    def total_and_buses(*pairs):
        return [[total, 0, 0, 0, buses] for total, buses in pairs]

    first = total_and_buses((9, 0), (9, 0), (-5, 0), (4.5, 0), (9, 0))
    second = total_and_buses((0, 0), (0, 9), (-6, 0), (4.5, 0), (9, 0))
    phases = {"step": np.arange(5) < 4}
    found = tvla.Assessment(40, np.array([first, second]), [], phases, None, None)
    assert (found.leaking_points("step"), found.peak("step")) == ([2], 5)


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("--traces=39", "valid: 40.."),
        ("--traces=many", "not a positive whole number"),
        ("--seed=-1", "not a whole number"),
        ("--only=half", "invalid choice"),
        ("--op=sign", "invalid choice"),
        ("--program=missing.elf", "missing.elf"),
        ("--out=t.pdf", ".png or .svg"),
        ("--out=missing/t.png", "no folder"),
    ],
)
def test_bad_arguments_are_refused(refused, argument, cause):
    assert cause in refused("leakage", argument)
