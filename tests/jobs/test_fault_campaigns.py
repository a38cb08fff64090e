"""frodov faults, on the simulators."""

import json
from functools import partial

import pytest

from frodov.build import own_compiler
from frodov.cli import main
from frodov.design import config, cores
from frodov.faults import campaign, plan
from frodov.faults.harness import Kind
from frodov.host import paths
from frodov.host.errors import FrodovError
from frodov.kem.schemes import TEST_SIZE, Family, Scheme
from library_faults import faulty_library

TOY = ("faults", "FrodoKEM-176-SHAKE", "--core", "pq-wide")
OUTCOMES = ["right", "error", "crash", "hang", "wrong", "unsafe"]


def campaign_of(op, choice, sim="spike", library=paths.LIBRARY, core=cores.PQ_WIDE, **switches):
    platform = config.Platform(core, sim)
    configs = config.configure_all(Scheme(TEST_SIZE, Family.SHAKE), platform=platform, **switches)
    return campaign.run(configs, op, own_compiler.command(None, "-O2"), choice, library=library)


def test_the_command_counts_names_and_draws_the_outcomes(tmp_path, monkeypatch, capsys):
    """On a library without the rehearsal's check, so that some are unsafe."""
    library = faulty_library(tmp_path, "the tally is not heeded")
    monkeypatch.setattr(campaign, "run", partial(campaign.run, library=library))
    flags = ("--op=encaps", "--runs=300", "--json", f"--out={tmp_path / 'f.svg'}")
    arguments = main._parser().parse_args([*TOY, *flags])
    assert arguments.handler(arguments) == 1
    printed = capsys.readouterr()
    found = json.loads(printed.out)
    assert list(found["outcomes"]) == OUTCOMES
    assert found["runs"] == sum(found["outcomes"].values()) == 300
    assert all(found["outcomes"][name] for name in ("right", "crash", "wrong", "unsafe"))
    assert len(found["unsafe"]) == found["outcomes"]["unsafe"]
    sources = {file.name for file in paths.LIBRARY.rglob("*")}
    assert {run["source"].partition(":")[0] for run in found["unsafe"]} <= sources
    assert "300 runs, " in printed.err
    assert (tmp_path / "f.svg").read_text().count("unsafe: ") == 1


def test_without_an_unsafe_run_the_status_is_0(frodov):
    found = json.loads(frodov(*TOY, "--model=flip", "--runs=30", "--json").stdout)
    assert (found["model"], found["runs"], found["unsafe"]) == ("flip", 30, [])


def test_the_rtl_ends_as_spike_does():
    for model in plan.MODELS:
        found = campaign_of("decaps", plan.Choice(model, runs=45), "verilator")
        assert len({run.outcome for run in found.runs}) > 1
        assert not [run for run in found.runs if run.is_unlike_spike]
    assert {run.fault.kind for run in found.runs} == {Kind.REGISTER, Kind.RAM, Kind.STATE}


@pytest.mark.parametrize(("share", "is_unlike"), [(2, False), (100, True)])
def test_a_run_that_is_only_slower_on_spike_is_not_unlike_it(monkeypatch, share, is_unlike):
    usual_limits = campaign._limits

    def impatient_with_spike(*arguments):
        limits = usual_limits(*arguments)
        return limits | {"spike": limits["spike"] // campaign.PATIENCE // share}

    monkeypatch.setattr(campaign, "_limits", impatient_with_spike)
    found = campaign_of("keygen", plan.Choice(runs=8), "verilator")
    assert any(run.is_unlike_spike for run in found.runs) == is_unlike


@pytest.mark.parametrize("runs", [10, pytest.param(1000, marks=pytest.mark.long)])
def test_the_shortcut_of_the_permutation_changes_no_outcome(monkeypatch, runs):
    def on_stock():
        choice = plan.Choice(skips="few", runs=runs)
        return campaign_of("keygen", choice, core=cores.STOCK)

    quick = on_stock()
    monkeypatch.setattr(campaign, "PERMUTATION", "no such function")
    plain = on_stock()
    assert quick.subject.shortcut and not plain.subject.shortcut
    assert quick.runs == plain.runs


def test_the_caller_s_own_code_is_spared():
    found = campaign_of("keygen", plan.Choice(runs=60), streamed=True, short_key=True)
    functions = {found.subject.program.symbol_at(run.pc).partition("+")[0] for run in found.runs}
    assert len(functions) > 3
    assert not [name for name in functions if name.startswith(("bench", "main"))]


def test_a_library_that_is_wrong_without_a_fault_is_refused(tmp_path):
    library = faulty_library(tmp_path, "always rejects")
    with pytest.raises(FrodovError, match="differs from the model even without a fault"):
        campaign_of("decaps", plan.Choice(runs=3), library=library)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--model=glitch"], "invalid choice"),
        (["--model=flip", "--skips=few"], "--skips is for --model skip"),
        (["--runs=0"], "not a positive whole number"),
        (["--runs=10000001"], "at most 10,000,000"),
        (["--sim=lockstep"], "invalid choice"),
        (["--out=f.pdf"], ".png or .svg"),
        (["--cc=no-such-compiler"], "not a program"),
    ],
)
def test_bad_arguments_are_refused(refused, arguments, cause):
    assert cause in refused(*TOY, *arguments)


def test_no_other_command_takes_the_toy_size(refused):
    assert "unknown scheme" in refused("kem", "keygen", TOY[1], "--pk=pk", "--sk=sk")
