"""frodov fit."""

import json
import re

import pytest

from frodov.design import config, cores
from frodov.fit import estimate, search
from frodov.host import paths
from frodov.kem import schemes
from frodov.measure import device
from frodov.results import sweep_file
from frodov.sweep import presets, runner
from support import RTL

BLOCKWISE = "FrodoKEM-640-Blockwise"


@pytest.mark.long
@pytest.mark.parametrize("ops", [["keygen"], schemes.OPS])
def test_the_choice_fits_and_beats_the_defaults_that_do(frodov, ops):
    only = ["--op", *ops] * (len(ops) == 1)
    found = json.loads(frodov("fit", BLOCKWISE, "--ram", "6k", "--json", *only).stdout)["results"]
    assert [result["op"] for result in found] == list(ops)
    for result in found:
        assert result["sim"] == "verilator"
        assert result["ram_bytes"] <= 6144
        assert result["total_bytes"] == result["ram_bytes"] + result["io_bytes"]
        assert (
            result["cycles"]
            < runner.measured(config.configure(BLOCKWISE, result["op"], "B"))["cycles"]
        )


@pytest.mark.long
def test_the_text_gives_the_flags_and_the_total(frodov):
    printed = frodov(
        "fit", "FrodoKEM-640-SHAKE", "--ram", "8 KB", "--op", "encaps", "--streamed"
    ).stdout
    assert "-DFRODO_SCHEME=frodokem640shake" in printed
    assert "-DFRODO_STREAMED=1" in printed
    ram, total, with_pk = (
        int(n.replace(",", ""))
        for n in re.findall(
            r"in ([\d,]+) bytes\n  total: ([\d,]+) .*; ([\d,]+) unless pk", printed
        )[0]
    )
    assert (total, with_pk) == (ram + 16, ram + 16 + 9616)


@pytest.mark.long
def test_if_nothing_fits_it_names_the_least_which_does(frodov):
    arguments = ("fit", "FrodoKEM-640-SHAKE", "--op", "keygen", "--json", "--ram")
    least = int(
        re.search(r"the least is (\d+) for keygen", frodov(*arguments, "100", status=1).stderr)[1]
    )
    assert json.loads(frodov(*arguments, least).stdout)["results"][0]["ram_bytes"] == least
    assert f"the least is {least}" in frodov(*arguments, least - 1, status=1).stderr


@pytest.mark.parametrize("size", ["lots", "0", "-5", "1.5"])
def test_a_bad_size_gets_one_line(refused, size):
    assert "as in 6144 or 6k" in refused("fit", BLOCKWISE, f"--ram={size}")


@pytest.mark.parametrize("n", [976, 1344])
@pytest.mark.parametrize("op", schemes.OPS)
def test_the_preset_tile_has_the_best_setting_for_a_small_memory(n, op):
    scheme, usual_stack = schemes.by_name(f"FrodoKEM-{n}-SHAKE"), 384
    ranked = search.candidates(scheme, op, search.Build(config.Platform(cores.PQ_TILE)))
    for budget in (3072, 4096, 6144):
        room = budget - usual_stack
        best = next(c for c in ranked if c.workspace_bytes + device.engine_bytes(c.config) <= room)
        assert best.config in presets.configs("tile")


def test_a_run_that_does_not_fit_rules_out_its_like(monkeypatch):
    """With a made-up stack, since only the count of the runs matters."""
    runs = []

    def measure(chosen, sim=None):
        runs.append(sim)
        ram = [c.workspace_bytes + 512 for c in chosen]
        return [{"ram_bytes": size, "device_bytes": size, "cycles": 1} for size in ram]

    monkeypatch.setattr(search, "_measure", measure)
    scheme = schemes.by_name("FrodoKEM-640-SHAKE")
    found = search.fastest(scheme, "encaps", search.Budget(3000), search.Build(RTL))
    assert 2700 < found["ram_bytes"] <= 3000
    assert runs.count("spike") <= 4 and runs.count(None) == 1


def stored_estimates():
    """Each point of the manual that `fit` could choose, with its estimate over its cycles."""
    for result in sweep_file.load(paths.ROOT / "docs" / "source"):
        sizes = {name: result[name] for name in cores.SIZE_NAMES}
        platform = config.Platform(cores.with_units(*result["units"], **sizes))
        choice = (result[field] for field in ("scheme", "op", "strategy", "params"))
        chosen = config.configure(*choice, platform)
        if chosen.command == result["command"] and not result["experimental"]:
            estimated = estimate.cycles(chosen, chosen.described.sizes(chosen.op, result["params"]))
            yield chosen, estimated / result["cycles"]


def test_the_estimates_are_near_the_rtl_on_every_core():
    shares = dict(stored_estimates())
    assert {chosen.strategy for chosen in shares} >= {"compact", "C", "bos", "tile", "wide"}
    assert {chosen.label: share for chosen, share in shares.items() if not 0.8 < share < 1.2} == {}


@pytest.mark.long
@pytest.mark.parametrize("op", ["keygen", "encaps"])
@pytest.mark.parametrize("name", [BLOCKWISE, "FrodoKEM-640-SHAKE"])
def test_the_estimate_is_near_the_rtl(name, op):
    default = config.configure(name, op)
    (candidate,) = (
        c for c in search.candidates(default.scheme, op, search.Build(RTL)) if c.config == default
    )
    result = runner.measured(default)
    assert candidate.workspace_bytes == result["workspace_bytes"]
    assert candidate.estimate == pytest.approx(result["cycles"], rel=0.1)
