"""frodov verify: the checks of the hardware that print counts."""

import argparse
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from frodov import cores, schemes, tools
from frodov.cli import options
from frodov.errors import FrodovError, UsageError
from frodov.verify import campaign, coverage, latency, proofs

_KEM_SCHEMES = ("FrodoKEM-640-Blockwise", "FrodoKEM-640-SHAKE", "FrodoKEM-640-AES")
_FULL_COVERAGE_FROM = 10_000_000


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "verify",
        _verify,
        "check the RTL against Spike under hostile timing, and run the proofs",
        "verify",
        "verify random --seed 42 --instructions 1",
    )
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"out of {', '.join(_PARTS)} (default: all)"
    )
    parser.add_argument(
        "--instructions",
        type=options.positive,
        default=100_000_000,
        metavar="N",
        help="run random programs until so many are compared (default: 100,000,000)",
    )
    parser.add_argument(
        "--seed", type=options.positive, default=1, metavar="N", help="the first seed (default: 1)"
    )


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


def _random(arguments: argparse.Namespace) -> None:
    tally = campaign.run_programs(cores.PQ, arguments.instructions, arguments.seed, tools.JOBS)
    _print_tally("random programs", tally)
    for name, goals in coverage.goals(cores.PQ).items():
        hits = [tally.covered[goal] for goal in goals]
        print(f"  {name}: {sum(map(bool, hits))} of {len(goals)}, the rarest {min(hits):,} times")
    missed = coverage.missed(cores.PQ, tally.covered)
    for goal in missed:
        print(f"  not covered: {goal}")
    if missed and tally.instructions >= _FULL_COVERAGE_FROM:
        raise FrodovError(f"the random programs missed {len(missed)} of their coverage goals")


def _kem(arguments: argparse.Namespace) -> None:
    tally = campaign.Tally()
    with ThreadPoolExecutor(tools.JOBS) as pool:
        calls = [
            pool.submit(campaign.run_kem, schemes.by_name(name), op, cores.PQ, seed)
            for seed, (name, op) in enumerate(product(_KEM_SCHEMES, schemes.OPS), arguments.seed)
        ]
        try:
            for call in calls:
                tally.add(call.result())
        finally:
            pool.shutdown(cancel_futures=True)
    _print_tally(f"KEM calls ({', '.join(_KEM_SCHEMES)})", tally)


def _proofs(_: argparse.Namespace) -> None:
    for name in proofs.names():
        print(f"{name} holds", *proofs.prove(name), sep="\n  ")


def _latency(_: argparse.Namespace) -> None:
    worst = latency.measure()
    print("worst cycles from an interrupt request to its handler's first instruction")
    print(f"  {worst.stock} on the stock core, among adds and stores")
    print(f"  {worst.extension} among our instructions")
    print(f"  {worst.keccak_handler} if that first instruction is a Keccak instruction")
    print(f"  {worst.stock_dividing} on the stock core, among divisions")


_PARTS: dict[str, Callable[[argparse.Namespace], None]] = {
    "proofs": _proofs,
    "latency": _latency,
    "kem": _kem,
    "random": _random,
}


def _verify(arguments: argparse.Namespace) -> None:
    if unknown := [name for name in arguments.parts if name not in _PARTS]:
        raise UsageError(f"unknown part {unknown[0]!r}; valid: {', '.join(_PARTS)}")
    for name in dict.fromkeys(arguments.parts or _PARTS):
        _PARTS[name](arguments)
