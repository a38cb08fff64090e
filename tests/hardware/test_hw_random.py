"""Random programs in lock step, and their coverage."""

import pytest
from hw_support import ALL_UNITS, each_lane_count

from frodov.design import cores
from frodov.design.config import Platform, Variant
from frodov.design.cores import PQ, PQ_TILE, PQ_WIDE, STOCK
from frodov.isa import description
from frodov.measure import simulate
from frodov.verify import campaign, coverage, frame, latency, reserved
from frodov.verify.coverage import RESERVED, Bin


def covered(core, seeds, rounds=3, variant=Variant.PLAIN):
    tally = campaign.Tally()
    for seed in seeds:
        tally.add(campaign.tally_of(campaign.run_program(seed, core, rounds, variant)))
    return tally.covered


def missed(core):
    """The goals that are left when programs have run until none is, or 100 have."""
    tally = campaign.Tally()
    while (left := coverage.missed(core, tally.covered)) and tally.runs < 100:
        tally.add(campaign.tally_of(campaign.run_program(tally.runs + 1, core, rounds=3)))
    return left


def covered_by(body, core=PQ):
    watch = simulate.Watch(coverage_patterns=coverage.patterns())
    run = simulate.run(frame.link(body, core), Platform(core, "lockstep"), 1_000_000, watch=watch)
    return coverage.counts(run.coverage)


@pytest.mark.verify
def test_random_programs_agree_and_meet_every_goal():
    assert missed(PQ) == []


def test_random_programs_agree_with_all_units():
    seen = covered(ALL_UNITS, [1, 2, 3])
    assert seen[Bin("retired", "trivium.next")] and seen[Bin("interrupted", "tile.mac")]


@pytest.mark.verify
def test_random_programs_meet_every_goal_with_all_units():
    assert missed(ALL_UNITS) == []


@pytest.mark.verify
def test_random_programs_meet_every_goal_on_pq_wide():
    assert missed(PQ_WIDE) == []


def test_random_programs_agree_on_pq_wide():
    seen = covered(PQ_WIDE, [1, 2, 3])
    assert seen[Bin("interrupted", "tile.mac.far")] and seen[Bin("retired", "tile.aes")]


def test_random_programs_agree_on_pq_tile():
    seen = covered(PQ_TILE, [1, 2, 3])
    assert seen[Bin("run of pairs", "tile.mac.row")] and seen[Bin("index in V", "tile.read")]
    assert seen[Bin("trapped", "trivium.next")]


def test_units_that_are_off_trap():
    seen = covered(STOCK, [1], rounds=1)
    traps = coverage.goals(STOCK)["traps"]
    assert len(traps) > len(description.load().instructions) and coverage.missed(STOCK, seen) == []
    assert not any(seen[Bin("retired", goal.first)] for goal in traps)


@pytest.mark.verify
@pytest.mark.parametrize("units", [("keccak", "sampler"), ("mac", "zkne", "trivium")], ids="+".join)
def test_some_units_work_while_the_others_trap(units):
    assert missed(cores.with_units(*units)) == []


@pytest.mark.verify
def test_random_programs_agree_beside_xcv():
    seen = covered(ALL_UNITS, [1, 2], variant=Variant.PULP)
    assert seen[Bin("interrupted", "keccak.xor")] and seen[Bin("interrupted", "tile.read")]


def test_reserved_neighbours_of_instructions_trap():
    words = reserved.neighbours()
    seen = covered_by((f".insn {bits:#010x}" for bits in words), ALL_UNITS)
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


def test_coverage_counts_only_the_corners_and_meetings_that_ran():
    # Two words from slot 55 take 8 steps, which the second job waits for.
    body = [".p2align 2", ".option norvc", "li x8, 0x370200", "li x9, 450", "tile.mac x8, 0"]
    body += ["pq.frodo_640 x0, x0", "tile.dot x8", "tile.read x0, 6(x9)"]
    seen, goals = covered_by(body, ALL_UNITS), coverage.goals(ALL_UNITS)
    groups = ("beside or right after other work", "corners of runs and indices")
    assert {str(goal) for group in groups for goal in goals[group] if seen[goal]} == {
        "run into the next field: tile.mac",
        "run into the next field: tile.dot",
        "beside: keccak then pq.frodo_640",
        "beside: steps then pq.frodo_640",
        "right after: writes then tile.dot",
        "right after: sums then tile.read",
        "index in Z: tile.read",
    }


def test_interrupt_latency_is_as_documented():
    assert latency.baseline() == latency.Baseline(adding=5, branching=7, dividing=38)
    assert latency.measure(PQ) == latency.Latency(entry=5, keccak_handler=26, tile_handler=None)


@each_lane_count
def test_interrupt_latency_with_the_engine_is_as_documented(core):
    found = latency.measure(core)
    assert found.entry <= latency.baseline().branching
    documented = {PQ_TILE: (6, 225, 232, None), PQ_WIDE: (5, 843, 841, 23)}
    assert found == documented.get(core, found)


def test_the_command_prints_counts_and_coverage(frodov):
    printed = frodov("verify", "random", "--core", "pq-tile", "--instructions", 1).stdout
    assert printed.startswith("random programs on pq-tile in lock step, with no difference: 1\n")
    assert "  pairs: " in printed and "  beside or right after other work: " in printed
    assert printed.count("random programs") == 1


@pytest.mark.parametrize(
    ("choice", "complaint"),
    [
        ("--core=pq-tiles", "unknown core"),
        ("--lanes=8", "only the tile engine and the vault have lanes"),
    ],
)
def test_the_command_refuses_a_bad_core_before_it_begins(refused, choice, complaint):
    assert complaint in refused("verify", choice)


def test_the_command_refuses_an_unknown_part(refused):
    assert "valid: proofs" in refused("verify", "everything")
