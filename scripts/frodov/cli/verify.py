"""frodov verify: the checks that print counts."""

import argparse
from collections.abc import Sequence

from frodov.cli import options, verify_constant_time
from frodov.cluster import pool
from frodov.design import cores, strategies
from frodov.design.cores import Core
from frodov.host import progress
from frodov.host.errors import FrodovError, UsageError
from frodov.kem.schemes import Family, Scheme
from frodov.verify import campaign, coverage, latency, proofs

_FULL_COVERAGE_FROM = 10_000_000


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "verify",
        _verify,
        "check the RTL against Spike under hostile timing, run the proofs, and check constant time",
        "verify",
        "verify latency --core pq-tile --lanes 8",
        "verify constant-time --core pq-tile --cc clang --cflags='-Os -flto'",
        "verify random --core pq --seed 42 --instructions 1",
    )
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"out of {', '.join(_PARTS)} (default: all)"
    )
    parser.add_argument(
        "--instructions",
        type=options.positive,
        default=100_000_000,
        metavar="N",
        help="compare so many in random programs, shared among the cores (default: 100,000,000)",
    )
    parser.add_argument(
        "--seed", type=options.positive, default=1, metavar="N", help="the first seed (default: 1)"
    )
    options.add_core(parser)
    options.add_scheduler(parser)
    verify_constant_time.add_options(parser)
    parser.description = (
        f"{parser.description}\nWithout --core or --units, it checks pq, pq-tile, pq-wide, "
        "the tile engine at each other lane count, and pq-vault at 64 and 16 lanes; "
        "constant-time checks pq. The proofs are the same for every core."
    )


def _cores(arguments: argparse.Namespace) -> Sequence[Core]:
    if options.names_a_core(arguments):
        return [options.core(arguments)]
    return (*campaign.CORES, *cores.VAULTS)


def _print_tally(runs: str, tally: campaign.Tally) -> None:
    hostile = tally.disturbances
    print(f"{runs} in lock step, with no difference: {tally.runs}")
    print(
        f"  {tally.instructions:,} instructions and {tally.in_handlers:,} more in handlers, "
        f"in {tally.cycles:,} cycles"
    )
    print(
        f"  {hostile['held_cycles']:,} cycles with a bus held, {hostile['interrupts']:,} "
        f"interrupts, {hostile['debug_entries']:,} debug entries"
    )


def _random(arguments: argparse.Namespace, workers: pool.Pool) -> None:
    chosen = _cores(arguments)
    share = -(-arguments.instructions // min(len(chosen), len(campaign.CORES)))
    for core in chosen:
        fewer = campaign.VAULT_SHARE if "vault" in core.units else 1
        tally = campaign.run_programs(core, -(-share // fewer), arguments.seed, workers)
        if must_cover := tally.instructions * fewer >= _FULL_COVERAGE_FROM:
            campaign.run_for_goals(core, tally, arguments.seed, workers)
        _print_tally(f"random programs on {core.label}", tally)
        for name, goals in coverage.goals(core).items():
            hits = [tally.covered[goal] for goal in goals]
            met = sum(map(bool, hits))
            print(f"  {name}: {met} of {len(goals)}, the rarest {min(hits):,} times")
        if must_cover and (missed := coverage.missed(core, tally.covered)):
            for goal in missed:
                print(f"  not covered: {goal}")
            raise FrodovError(
                f"the random programs missed {len(missed)} of their coverage goals on {core.label}"
            )


def _has_aes_on_engine(core: Core) -> bool:
    return strategies.by_name(Scheme(640, Family.AES), None, core).name == "wide"


def _kem(arguments: argparse.Namespace, workers: pool.Pool) -> None:
    chosen = _cores(arguments)
    # Trivium's firmware leaves the lanes idle, so one core is enough for it.
    for_trivium = next((core for core in chosen if "trivium" in core.units), None)
    for core in chosen:
        families = [*[Family.BLOCKWISE] * ("vault" not in core.units), Family.SHAKE]
        families += [Family.AES] * ("tile" not in core.units or _has_aes_on_engine(core))
        families += [Family.TRIVIUM] * (core == for_trivium)
        called = [Scheme(640, family) for family in families]
        tally = campaign.run_kems(core, called, arguments.seed, workers)
        _print_tally(f"KEM calls ({', '.join(s.name for s in called)}) on {core.label}", tally)


def _proofs(_: argparse.Namespace) -> None:
    for name in proofs.names():
        progress.say(f"proving {name}")
        print(f"{name} holds", *proofs.prove(name), sep="\n  ")


def _latency(arguments: argparse.Namespace) -> None:
    stock = latency.baseline()
    print("worst cycles from an interrupt request to its handler's first instruction")
    print(f"  {stock.adding} on the stock core, among adds and stores")
    print(f"  {stock.branching} on the stock core, among taken branches")
    print(f"  {stock.dividing} on the stock core, among divisions")
    for core in (core for core in _cores(arguments) if core.units):
        worst = latency.measure(core)
        print(f"  {worst.entry} on {core.label}, among its instructions")
        for unit, cycles in (("Keccak", worst.keccak_handler), ("tile", worst.tile_handler)):
            if cycles:
                print(f"    {cycles} if that first instruction is a {unit} instruction")
        if worst.window:
            print(f"    {worst.window} among loads and stores that wait for a job, in the window")


_SHORT_PARTS = {"proofs": _proofs, "latency": _latency, "constant-time": verify_constant_time.run}
_SPREAD_PARTS = {"kem": _kem, "random": _random}
_PARTS = (*_SHORT_PARTS, *_SPREAD_PARTS)


def _verify(arguments: argparse.Namespace) -> None:
    if unknown := [name for name in arguments.parts if name not in _PARTS]:
        raise UsageError(f"unknown part {unknown[0]!r}; valid: {', '.join(_PARTS)}")
    _cores(arguments)  # Refuses a bad choice before any part has run.
    parts = dict.fromkeys(arguments.parts or _PARTS)
    verify_constant_time.check_options(arguments, "constant-time" in parts)
    if arguments.scheduler is not None and parts.keys().isdisjoint(_SPREAD_PARTS):
        raise UsageError(f"--scheduler is for the parts {' and '.join(_SPREAD_PARTS)}")
    with pool.opened(arguments.scheduler, ["verilator", "spike"]) as workers:
        for name in parts:
            if name in _SPREAD_PARTS:
                _SPREAD_PARTS[name](arguments, workers)
            else:
                _SHORT_PARTS[name](arguments)
