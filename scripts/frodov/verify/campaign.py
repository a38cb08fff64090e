"""Runs random programs and whole KEM calls in lock step, under hostile timing."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count, islice, product

from frodov.cluster import pool
from frodov.design import cores
from frodov.design.config import Hostility, Platform, Variant, configure
from frodov.design.cores import Core
from frodov.host import progress
from frodov.host.errors import FrodovError
from frodov.kem import model
from frodov.kem.schemes import OPS, Scheme
from frodov.measure import bench, failures, point, simulate
from frodov.verify import coverage, random_program

ROUNDS = 15
"""A program runs its body so often, with other data and other timing each time."""

_MAX_CYCLES_A_ROUND = 100 * random_program.LINES
_SIZES_BY_LANES = {
    4: (1, cores.TILE_MEMORIES[0], 1),
    8: (2, cores.TILE_MEMORIES[1], 2),
    16: (1, cores.memory_for(640), 2),
    64: (2, cores.memory_for(976), 1),
}


def with_all_units(lanes: int) -> Core:
    """The other sizes vary with the lanes, so that few cores cover them all."""
    sizes = zip(cores.SIZE_NAMES, (lanes, *_SIZES_BY_LANES[lanes]), strict=True)
    return cores.with_units(*cores.ALL_BUT_THE_VAULT, **dict(sizes))


CORES = (cores.PQ, cores.PQ_TILE, cores.PQ_WIDE, *map(with_all_units, _SIZES_BY_LANES))
"""Those that `frodov verify` checks, unless it is given one."""
VAULT_SHARE = 5
"""It also checks the vaults, on so many times fewer instructions. Theirs take many cycles."""


@dataclass
class Tally:
    runs: int = 0
    instructions: int = 0
    """Without those of the handlers."""
    in_handlers: int = 0
    cycles: int = 0
    disturbances: Counter[str] = field(default_factory=Counter)
    covered: Counter[coverage.Bin] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        self.instructions += other.instructions
        self.in_handlers += other.in_handlers
        self.cycles += other.cycles
        self.disturbances.update(other.disturbances)
        self.covered += other.covered


def tally_of(run: simulate.Run) -> Tally:
    disturbances = Counter({k: n for k, n in run.hostility.items() if k != "worst_latency"})
    own = run.compared - run.in_handlers
    return Tally(1, own, run.in_handlers, run.cycles, disturbances, coverage.counts(run.coverage))


def _tallied(function: Callable[..., simulate.Run], *arguments: object) -> Tally:
    """A run holds all of memory, which is too much to send back from a worker."""
    return tally_of(function(*arguments))


def run_program(
    seed: int, core: Core, rounds: int = ROUNDS, variant: Variant = Variant.PLAIN
) -> simulate.Run:
    """The seed decides both the program and the timing."""
    program = random_program.generate(seed, core, rounds, sleeps=True)
    platform = Platform(core, "lockstep", hostility=Hostility(seed), variant=variant)
    watch = simulate.Watch(coverage_patterns=coverage.patterns())
    try:
        return simulate.run(program, platform, rounds * _MAX_CYCLES_A_ROUND, watch=watch)
    except (failures.LockstepError, failures.FirmwareError) as error:
        raise type(error)(f"seed {seed} with {' '.join(core.arguments)}: {error}") from error


def run_programs(core: Core, instructions: int, first_seed: int, workers: pool.Pool) -> Tally:
    """One program after another, until so many instructions are compared."""
    tally, seeds, running = Tally(), count(first_seed), deque[Future[Tally]]()
    # In the order of the seeds, so that the counts do not depend on the number of workers.
    while tally.instructions < instructions:
        each = tally.instructions // tally.runs if tally.runs else instructions
        wanted = min(-((tally.instructions - instructions) // each), 2 * workers.width)
        for seed in islice(seeds, max(0, wanted - len(running))):
            running.append(workers.submit(_tallied, run_program, seed, core))
        tally.add(running.popleft().result())
        if tally.runs % 20 == 0:
            progress.say(f"{tally.instructions:,} of {instructions:,} instructions")
    return tally


def run_for_goals(core: Core, tally: Tally, first_seed: int, workers: pool.Pool) -> None:
    """Chance may leave a few of the thousands of goals open. Those get as many programs again."""
    for seed in range(first_seed + tally.runs, first_seed + 2 * tally.runs):
        if not coverage.missed(core, tally.covered):
            return
        tally.add(workers.submit(_tallied, run_program, seed, core).result())


def run_kem(scheme: Scheme, op: str, core: Core, seed: int, is_short: bool = False) -> simulate.Run:
    """With the default strategy. The outputs must be the model's."""
    platform = Platform(core, "lockstep", hostility=Hostility(seed))
    config = configure(scheme, op, platform=platform, short_key=is_short)
    inputs = model.sample_inputs(scheme, op, str(seed), is_short)
    call = bench.call(config, inputs)
    point.check(config, inputs, call)
    if idle := [name for name, number in call.run.hostility.items() if number == 0]:
        raise FrodovError(f"{config.label} ran undisturbed: {idle[0]} is 0")
    return call.run


def run_kems(core: Core, chosen: Sequence[Scheme], first_seed: int, workers: pool.Pool) -> Tally:
    """Each operation of each scheme. The vault runs other lines for a short key, so gets both."""
    forms = (False, True) if "vault" in core.units else (False,)
    tally, calls = Tally(), enumerate(product(chosen, OPS, forms), first_seed)
    tasks = ((run_kem, scheme, op, core, seed, form) for seed, (scheme, op, form) in calls)
    for each in pool.in_order(workers, _tallied, tasks):
        tally.add(each)
    return tally
