"""Compares the power of two kinds of run by Welch's t, in two independent sets (TVLA)."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from frodov.cluster import pool
from frodov.host.errors import FrodovError, UsageError
from frodov.leakage import circuit, scope
from frodov.measure.program import Program

THRESHOLD = 4.5
SETS = 2
LEAST_TRACES, MOST_TRACES = 40, 10_000_000
BATCH = scope.LANES // SETS
"""So many traces of each set are one task."""
_MOST_POINTS = 1 << 18

Points = NDArray[np.bool_]
Inputs = Mapping[str, bytes]
Outputs = Mapping[str | None, bytes]


class Experiment(ABC):
    """A program, and two kinds of input to it. The first is the one with a fixed secret."""

    setup: scope.Setup
    cycles: int
    """About how long a trace is."""

    @abstractmethod
    def draw(self, random: np.random.Generator, is_first_kind: bool) -> Inputs: ...

    @abstractmethod
    def check(self, inputs: Inputs, outputs: Outputs, public: NDArray[np.uint16]) -> None:
        """`public` has the entries that the vault has revealed."""

    def phases(self, pcs: NDArray[np.uint32]) -> dict[str, Points]:
        return {"call": np.ones(len(pcs), bool)}


@dataclass(frozen=True)
class Assessment:
    traces: int
    """In each set, of which half are of each kind."""
    t: NDArray[np.float64]
    """By set, point and signal."""
    signals: list[str]
    phases: dict[str, Points]
    pcs: NDArray[np.uint32]
    program: Program
    cycles_in_a_point: int = 1

    def leaks(self, phase: str) -> Points:
        """By point and signal."""
        return np.asarray((abs(self.t) > THRESHOLD).all(axis=0) & self.phases[phase][:, None])

    def leaking_points(self, phase: str) -> list[int]:
        return [int(point) for point in np.flatnonzero(self.leaks(phase).any(axis=1))]

    def peak(self, phase: str) -> float:
        """The largest |t| that both sets reach at one point."""
        return float(abs(self.t[:, self.phases[phase]]).min(axis=0).max())


def _setup(experiment: Experiment) -> scope.Setup:
    """What the vault reveals is public, and differs with the secret. So the CPU gets zeros."""
    setup = replace(experiment.setup, cycles_in_a_point=-(-experiment.cycles // _MOST_POINTS))
    laid_out = circuit.of_core(setup.core)
    for revealed, (reveals,) in zip(
        laid_out.wires("u_exit.public_q"), laid_out.wires("u_exit.is_public_q"), strict=True
    ):
        log = scope.Log([*map(laid_out.next_slot, revealed)], laid_out.value_slot(reveals))
        setup = replace(setup, log=log, zeroed=revealed)
    return setup


def _record(
    experiment: Experiment, seed: int, number: int, traces: int, freezes_masks: bool
) -> tuple[NDArray[np.uint32], NDArray[np.uint64]]:
    random, kinds = np.random.default_rng([seed, number]), (True, False) * SETS
    groups = [[experiment.draw(random, k) for _ in range((traces + k) // 2)] for k in kinds]
    noise_seed = seed % (1 << 32) if freezes_masks else int(random.integers(1 << 32))
    found = scope.record(_setup(experiment), groups, noise_seed, freezes_masks)
    public = (
        scope.as_numbers(found.log)[:, 0].T
        if found.log.size
        else np.zeros((SETS * traces, 0), np.uint16)
    )
    for each in zip(
        (inputs for group in groups for inputs in group), found.outputs, public, strict=True
    ):
        experiment.check(*each)
    return found.pcs, found.sums


def welch(sums: NDArray[np.uint64], counts: tuple[int, int]) -> NDArray[np.float64]:
    """From the sums and the sums of squares, by kind, in the last two axes.

    Where neither kind varies, it is 0 if they agree and infinite if they do not.
    """
    # Imported here, since scipy is slow to load.
    from scipy import stats

    kinds = []
    for kind, count in enumerate(counts):
        total, squares = sums[..., kind, 0], sums[..., kind, 1]
        # Around a whole number, in integers, so that a signal which never varies has no spread.
        centre, rest = np.divmod(total, np.uint64(count))
        spread = (squares - centre * (total + rest)).astype(float) - rest.astype(float) ** 2 / count
        kinds += [total / count, np.sqrt(spread / (count - 1)), count]
    with np.errstate(divide="ignore", invalid="ignore"):
        t = stats.ttest_ind_from_stats(*kinds, equal_var=False).statistic
    return np.where(kinds[0] == kinds[3], 0.0, t)


def _batches(traces: int) -> Iterator[tuple[int, int]]:
    return enumerate(min(BATCH, traces - start) for start in range(0, traces, BATCH))


def check_size(traces: int) -> None:
    if not LEAST_TRACES <= traces <= MOST_TRACES:
        raise UsageError(f"{traces} traces are out of range; valid: {LEAST_TRACES}..{MOST_TRACES}")


def assess(
    experiment: Experiment,
    traces: int,
    seed: int = 0,
    freezes_masks: bool = False,
    on_batch: Callable[[int], object] = lambda done: None,
    scheduler: str | None = None,
) -> Assessment:
    """With frozen masks, the entropy source gives the same bits in every trace."""
    check_size(traces)
    setup = _setup(experiment)
    tasks = ((experiment, seed, number, size, freezes_masks) for number, size in _batches(traces))
    with pool.opened(scheduler, ["numpy"]) as workers:
        recorded = pool.in_order(workers, _record, tasks)
        pcs, sums = next(recorded)
        on_batch(min(BATCH, traces))
        for done, (other_pcs, more) in enumerate(recorded, 2):
            if not np.array_equal(pcs, other_pcs):
                raise FrodovError("the timing depends on a secret")
            sums = sums + more
            on_batch(min(done * BATCH, traces))
    by_set = np.moveaxis(sums.reshape(*sums.shape[:2], SETS, 2, 2), 2, 0)
    t = welch(by_set, ((traces + 1) // 2, traces // 2))
    signals = ["total", *circuit.of_core(setup.core).parts]
    return Assessment(
        traces, t, signals, experiment.phases(pcs), pcs, setup.program, setup.cycles_in_a_point
    )
