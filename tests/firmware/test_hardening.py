"""Single faults against the library, with and without each countermeasure."""

from collections import defaultdict
from dataclasses import replace
from itertools import product

import pytest

from frodov.build import own_compiler
from frodov.design import config, cores
from frodov.faults import campaign, plan
from frodov.faults.campaign import Outcome
from frodov.faults.harness import Fault, Subject
from frodov.kem import schemes
from frodov.kem.schemes import TEST_SIZE, Family, Scheme
from library_faults import faulty_library
from support import long_unless

TOY = Scheme(TEST_SIZE, Family.SHAKE)


def campaign_of(core, op, choice, is_device=False, level="-O2", sim="spike", scheme=TOY, **options):
    switches = dict.fromkeys(("streamed", "short_key", "streamed_input"), is_device)
    configs = config.configure_all(scheme, platform=config.Platform(core, sim), **switches)
    return campaign.run(configs, op, own_compiler.command(None, level), choice, **options)


def unsafe(found):
    runs = (run for run in found.runs if run.outcome is Outcome.UNSAFE)
    return {(found.subject.program.symbol_at(run.pc), run.complaint) for run in runs}


def telling(found):
    """Where a skip gives an error for one input of decaps, and FRODO_OK for another.

    The three inputs take the same instructions, so a moment names a fault in each.
    """
    are_errors = defaultdict(set)
    for run in found.runs:
        if run.outcome not in (Outcome.CRASH, Outcome.HANG):
            are_errors[run.fault, run.pc].add(run.outcome is Outcome.ERROR)
    mixed = (pc for (_, pc), kinds in are_errors.items() if len(kinds) > 1)
    return {found.subject.program.symbol_at(pc) for pc in mixed}


def moments_at(subject, inputs, moments, function):
    places = subject.endings([Fault(moment) for moment in moments], inputs, limit=1)
    first = subject.program.symbols[function]
    return [moment for moment, at in zip(moments, places, strict=True) if at.pc == first]


@pytest.mark.parametrize("op", schemes.OPS)
def test_a_sample_of_skips(op):
    found = campaign_of(cores.PQ_WIDE, op, plan.Choice(runs=300))
    assert not unsafe(found)
    assert found.outcomes["error"] > 0


@pytest.mark.long
@pytest.mark.parametrize(
    ("core", "is_device", "level", "op"),
    list(product(cores.PRESETS, (False, True), ("-O2", "-Os"), schemes.OPS)),
)
def test_no_skip_is_unsafe(core, is_device, level, op):
    found = campaign_of(cores.preset(core), op, plan.Choice(), is_device, level)
    assert not unsafe(found)
    assert not telling(found)


@pytest.mark.long
@pytest.mark.parametrize("op", schemes.OPS)
def test_a_sample_at_976_on_the_rtl(op):
    scheme, choice = Scheme(976, Family.SHAKE), plan.Choice(runs=3334)
    found = campaign_of(cores.PQ_WIDE, op, choice, sim="verilator", scheme=scheme)
    assert not unsafe(found)
    assert not [run for run in found.runs if run.is_unlike_spike]


@pytest.mark.parametrize(
    ("fault", "op", "runs", "complaint"),
    [
        pytest.param(*case, marks=long_unless(case[2]))
        for case in [
            ("the tally is not heeded", "encaps", 300, "noise missing"),
            ("the tally is not heeded", "keygen", None, "a key that ignores its coins"),
            ("one count decides", "decaps", None, "a changed ciphertext accepted"),
            (
                "the result's copy is not checked",
                "decaps",
                None,
                "a secret that ignores the secret key",
            ),
        ]
    ],
)
def test_without_a_countermeasure_the_fault_is_found(tmp_path, fault, op, runs, complaint):
    choice, library = (
        plan.Choice(skips=None if runs else "few", runs=runs),
        faulty_library(tmp_path, fault),
    )
    found = campaign_of(cores.PQ_WIDE, op, choice, library=library)
    assert complaint in {why for _, why in unsafe(found)}


@pytest.fixture
def skips_only_the_permutations_frame(monkeypatch):
    whole_census = Subject.census

    def census(subject, inputs, *others):
        whole = whole_census(subject, inputs, *others)
        return replace(whole, few=moments_at(subject, inputs, whole.few, campaign.PERMUTATION))

    monkeypatch.setattr(Subject, "census", census)


@pytest.mark.long
@pytest.mark.usefixtures("skips_only_the_permutations_frame")
def test_a_permutation_without_its_frame_never_returns_into_the_program(tmp_path):
    of_a_device = (cores.preset("stock"), "decaps", plan.Choice(), True, "-Os")
    assert {run.outcome for run in campaign_of(*of_a_device).runs} == {Outcome.CRASH}
    library = faulty_library(tmp_path, "the permutation's frame is not checked")
    assert unsafe(campaign_of(*of_a_device, library=library))


@pytest.fixture
def skips_only_around_the_selection(monkeypatch):
    whole_census = Subject.census

    def census(subject, inputs, *others):
        whole = whole_census(subject, inputs, *others)
        end = int(whole.spans[-1, 1])
        first = moments_at(subject, inputs, range(end - 4000, end), "replace_unless_zero")[0]
        return replace(whole, few=list(range(first - 20, first + 300)))

    monkeypatch.setattr(Subject, "census", census)


@pytest.mark.usefixtures("skips_only_around_the_selection")
@pytest.mark.parametrize(
    ("is_device", "fault"),
    [
        (False, "the verdict is in a register at the branch"),
        (True, "the verdict stays in the registers"),
    ],
)
def test_an_error_does_not_tell_whether_the_ciphertext_was_valid(tmp_path, is_device, fault):
    arguments = (cores.PQ_WIDE, "decaps", plan.Choice(skips="few"), is_device)
    found = campaign_of(*arguments)
    assert found.outcomes["error"] > 0
    assert not telling(found)
    assert telling(campaign_of(*arguments, library=faulty_library(tmp_path, fault)))
