"""Random programs in lock step, and their coverage."""

import pytest

from frodov import cores
from frodov.config import Platform, Variant
from frodov.cores import PQ, STOCK
from frodov.measure import simulate
from frodov.verify import campaign, coverage, frame, latency, reserved
from frodov.verify.coverage import RESERVED, Bin


def covered(core, seeds, rounds=3, variant=Variant.PLAIN):
    tally = campaign.Tally()
    for seed in seeds:
        tally.add(campaign.run_program(seed, core, rounds, variant))
    return tally.covered


def missed(core):
    """The goals that are left when programs have run until none is, or 40 have."""
    tally = campaign.Tally()
    while (left := coverage.missed(core, tally.covered)) and tally.runs < 40:
        tally.add(campaign.run_program(tally.runs + 1, core, rounds=3))
    return left


def covered_by(body):
    watch = simulate.Watch(coverage_patterns=coverage.patterns())
    run = simulate.run(frame.link(body, PQ), Platform(PQ, "lockstep"), 1_000_000, watch=watch)
    return coverage.counts(run.coverage)


def test_random_programs_agree_and_meet_every_goal():
    assert missed(PQ) == []


def test_units_that_are_off_trap():
    seen = covered(STOCK, [1], rounds=1)
    traps = coverage.goals(STOCK)["traps"]
    assert len(traps) > 16 and coverage.missed(STOCK, seen) == []
    assert not any(seen[Bin("retired", goal.first)] for goal in traps)


@pytest.mark.verify
@pytest.mark.parametrize("units", [("keccak", "sampler"), ("mac", "zkne")], ids="+".join)
def test_some_units_work_while_the_others_trap(units):
    assert missed(cores.with_units(*units)) == []


def test_random_programs_agree_beside_xcv():
    assert covered(PQ, [1, 2], variant=Variant.PULP)[Bin("interrupted", "keccak.xor")]


def test_reserved_neighbours_of_instructions_trap():
    words = reserved.neighbours()
    seen = covered_by(f".insn {bits:#010x}" for bits in words)
    assert seen[Bin("trapped", RESERVED)] == len(words) > 100


def test_coverage_counts_only_what_ran():
    body = ["lw x9, 0(sp)", "pq.frodo_640 x8, x9", "pq.mac2 x8, x9, x0", "beq x0, x0, 1f"]
    seen = covered_by([*body, "keccak.clear", "aes32esi x8, x8, x8, 0", "1:"])
    ours = {
        str(goal)
        for group in ("pairs", "dependences at distances 1 to 3", "flushed, interrupted, halted")
        for goal in coverage.goals(PQ)[group]
        if seen[goal]
    }
    assert ours == {
        "pair: load then pq.frodo_640",
        "pair: pq.frodo_640 then pq.mac2",
        "pair: pq.mac2 then branch",
        "rs1 at distance 1: load then pq.frodo_640",
        "rs1 at distance 2: load then pq.mac2",
        "rd at distance 1: pq.frodo_640 then pq.mac2",
        "flushed: keccak.clear",
    }


def test_interrupt_latency_is_as_documented():
    assert latency.measure() == latency.Latency(
        stock=5, extension=5, keccak_handler=26, stock_dividing=38
    )


def test_the_command_prints_counts_and_coverage(frodov):
    printed = frodov("verify", "random", "--instructions", 1).stdout
    assert "with no difference: 1\n" in printed and "  pairs: " in printed


def test_the_command_refuses_an_unknown_part(refused):
    assert "valid: proofs" in refused("verify", "everything")
