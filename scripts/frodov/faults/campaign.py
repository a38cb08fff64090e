"""Makes each fault of a campaign, and sorts the outcomes."""

import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from frodov.build import own_compiler
from frodov.cluster import pool
from frodov.design.config import Config
from frodov.faults import lines, plan, trials
from frodov.faults.harness import Census, Ending, Fault, Subject
from frodov.faults.trials import Trial
from frodov.host import paths, progress
from frodov.host.errors import FrodovError
from frodov.measure import program

PATIENCE = 3
"""A run hangs if it takes so many times the cycles of a whole call."""
PERMUTATION = "permute_in_c"
_MOST_IN_A_BATCH, _LEAST_BATCHES = 1000, 20
_EXIT_BYTES = 16


class Outcome(StrEnum):
    RIGHT = "right"
    ERROR = "error"
    CRASH = "crash"
    HANG = "hang"
    WRONG = "wrong"
    UNSAFE = "unsafe"


class Judged(NamedTuple):
    trial: str
    fault: Fault
    pc: int
    outcome: Outcome
    complaint: str | None
    is_unlike_spike: bool
    """On the RTL, whether Spike's outputs or status were others."""


@dataclass(frozen=True)
class Campaign:
    subject: Subject
    source_lines: dict[int, tuple[str, int]]
    moments: range
    """From the library's first instruction to its last."""
    runs: list[Judged]

    @property
    def outcomes(self) -> dict[str, int]:
        counts = Counter(run.outcome for run in self.runs)
        return {outcome: counts[outcome] for outcome in Outcome}

    def share_of_call(self, run: Judged) -> float:
        return (run.fault.moment - self.moments.start) / len(self.moments)


def _plain_outcome(trial: Trial, ending: Ending) -> Outcome:
    if ending.status is None:
        return Outcome.HANG if ending.has_hung else Outcome.CRASH
    if ending.status != 0:
        return Outcome.ERROR
    return Outcome.RIGHT if ending.outputs == trial.right else Outcome.WRONG


def _result(ending: Ending) -> object:
    return ending.outputs if ending.status == 0 else ending.status


def _are_unlike(
    subject: Subject, trial: Trial, fault: Fault, endings: Sequence[Ending], limits: dict[str, int]
) -> bool:
    """The simulators count cycles differently, so a run that hung on only one gets more time."""
    if sum(ending.has_hung for ending in endings) == 1:
        endings = [
            subject.on(sim).endings([fault], trial.inputs, limit=PATIENCE * limit)[0]
            for sim, limit in limits.items()
        ]
    one, other = endings
    return _result(one) != _result(other)


def _judged(
    subject: Subject, census: Census, trial: Trial, faults: Sequence[Fault], limits: dict[str, int]
) -> list[Judged]:
    sim, spike = subject.config.platform.sim, subject.on("spike")
    endings = subject.endings(faults, trial.inputs, limit=limits[sim])
    on_spike = (
        endings if sim == "spike" else spike.endings(faults, trial.inputs, b"", limits["spike"])
    )
    if [ending.pc for ending in endings] != [ending.pc for ending in on_spike]:
        raise FrodovError("the RTL and Spike do not count the same instructions")

    outcomes = [_plain_outcome(trial, ending) for ending in endings]
    twins: dict[int, list[tuple[trials.Twin, trials.Bytes]]] = {
        i: [] for i, outcome in enumerate(outcomes) if outcome is Outcome.WRONG
    }
    for twin in trial.twins:
        if needed := [i for i in twins if trials.needs_twin(trial, twin, endings[i].outputs)]:
            again = [faults[i] for i in needed]
            ended = spike.endings(again, twin.inputs, twin.inverted, limits["spike"])
            for i, ending in zip(needed, ended, strict=True):
                twins[i] += [(twin, ending.outputs)] * (ending.status == 0)
    scheme = subject.config.scheme
    complaints = {i: trials.complaint(scheme, trial, endings[i].outputs, twins[i]) for i in twins}
    # No function can tell a flip that changes an argument from a call with that argument.
    for i in [i for i, complaint in complaints.items() if complaint]:
        if earlier := census.as_handed_over(faults[i]):
            (ending,) = spike.endings([earlier], trial.inputs, b"", limits["spike"])
            if _result(ending) == _result(on_spike[i]):
                del complaints[i]
    return [
        Judged(
            trial.name,
            fault,
            endings[i].pc,
            Outcome.UNSAFE if complaints.get(i) else outcomes[i],
            complaints.get(i),
            _are_unlike(subject, trial, fault, (endings[i], on_spike[i]), limits),
        )
        for i, fault in enumerate(faults)
    ]


def _limits(subject: Subject, trial: Trial, start: int) -> dict[str, int]:
    """For each simulator. Without a fault, the call must be right, and each twin must differ."""
    label, limits = subject.config.label, {}
    for sim in {"spike", subject.config.platform.sim}:
        (ending,) = subject.on(sim).endings([Fault(start)], trial.inputs)
        if _plain_outcome(trial, ending) is not Outcome.RIGHT:
            raise FrodovError(f"{label} differs from the model even without a fault")
        limits[sim] = PATIENCE * ending.cycles
    for twin in trial.twins:
        (ending,) = subject.on("spike").endings([Fault(start)], twin.inputs, twin.inverted)
        if ending.status != 0 or trials.ignores(twin, trial.right, ending.outputs):
            raise FrodovError(
                f"{label}: the check for {twin.complaint} does not work on this build"
            )
    return limits


def run(
    configs: Mapping[str, Config],
    op: str,
    compiler: Sequence[str],
    choice: plan.Choice,
    scheduler: str | None = None,
    library: Path = paths.LIBRARY,
) -> Campaign:
    """`configs` has the library's three operations, and `compiler` its flags."""
    config = configs[op]
    with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
        command = [*compiler, "-g", "-DBENCH_EXITS"]
        (elf,) = own_compiler.benches(configs, command, library, Path(scratch), [op])
        linked, source_lines = program.load(elf), lines.of_program(elf)
    # Without the Keccak unit, nine in ten instructions are the permutation's.
    shortcut = linked.symbols.get(PERMUTATION) if config.platform.sim == "spike" else None
    subject = Subject(config, linked, shortcut)
    leaving = subject.program.symbols["_exit"]
    spared = {pc for pc, (file, _) in source_lines.items() if file == "bench.c"}
    spared |= set(range(leaving, leaving + _EXIT_BYTES)) - set(source_lines)

    chosen = trials.for_call(config, choice.seed)
    census = subject.census(chosen[0].inputs, spared, choice.seed)
    moments = range(census.spans[0, 0], census.spans[-1, 1])
    faults = plan.faults(choice, census, config.platform.core, len(chosen))
    size = min(_MOST_IN_A_BATCH, sum(map(len, faults)) // _LEAST_BATCHES + 1)
    batches = []
    for trial, its_faults in zip(chosen, faults, strict=True):
        limits = _limits(subject, trial, moments.start)
        starts = range(0, len(its_faults), size)
        batches += [(subject, census, trial, its_faults[at : at + size], limits) for at in starts]

    runs: list[Judged] = []
    with (
        pool.opened(scheduler, {"spike", config.platform.sim}) as workers,
        closing(progress.Progress(len(batches))) as bar,
    ):
        unsafe = 0
        for judged in pool.in_order(workers, _judged, batches):
            runs += judged
            unsafe += sum(each.outcome is Outcome.UNSAFE for each in judged)
            bar.finished(f"{len(runs):,} runs, {unsafe:,} unsafe")
    return Campaign(subject, source_lines, moments, runs)
