"""Chooses the faults of a campaign."""

import random
from dataclasses import dataclass

import numpy as np

from frodov.design import unit_state
from frodov.design.cores import Core
from frodov.faults.harness import Census, Fault, Kind
from frodov.host.errors import UsageError

MODELS = ("skip", "flip")
SKIPS = ("all", "few")
DEFAULT_FLIPS, MAX_RUNS = 10_000, 10_000_000


@dataclass(frozen=True)
class Choice:
    model: str = "skip"
    skips: str | None = None
    """By default all on a core with an engine, whose calls are short, or for a sample."""
    runs: int | None = None
    """The size of a random sample."""
    seed: int = 0

    def __post_init__(self) -> None:
        if self.skips and self.model != "skip":
            raise UsageError("--skips is for --model skip")
        _check_size(self.runs or 0)


def _check_size(runs: int) -> None:
    if runs > MAX_RUNS:
        raise UsageError(f"the campaign has {runs:,} runs; choose at most {MAX_RUNS:,} with --runs")


def instructions(census: Census) -> int:
    return int(np.diff(census.spans).sum())


def _moments(census: Census, numbers: list[int]) -> list[int]:
    """Of the library's instructions with these numbers."""
    counted = np.cumsum(np.diff(census.spans))
    span = np.searchsorted(counted, numbers, side="right")
    moments: list[int] = (census.spans[span, 1] - counted[span] + np.array(numbers, int)).tolist()
    return moments


def _flip(moment: int, census: Census, core: Core, dice: random.Random) -> Fault:
    """The registers, the RAM and the units get equal shares, though their sizes differ."""
    pieces = [
        (number, 32 * words)
        for number, (_, unit, words) in enumerate(unit_state.pieces(core))
        if unit in core.units
    ]
    kind = dice.choice([Kind.REGISTER, Kind.RAM, *[Kind.STATE] * bool(pieces)])
    if kind is Kind.REGISTER:
        return Fault(moment, kind, dice.randrange(1, 32), dice.randrange(32))
    if kind is Kind.RAM:
        (area,) = dice.choices(census.ram, [len(area) for area in census.ram])
        return Fault(moment, kind, dice.choice(area), dice.randrange(8))
    piece, bits = dice.choice(pieces)
    return Fault(moment, kind, piece, dice.randrange(bits))


def faults(choice: Choice, census: Census, core: Core, trials: int) -> list[list[Fault]]:
    """For each trial, in the order of their moments. A sample is shared out among the trials."""
    dice, count = random.Random(choice.seed), instructions(census)
    takes_all = choice.skips == "all" if choice.skips else choice.runs or core.lanes
    skips = count if takes_all else len(census.few)
    if choice.model == "flip":
        runs = choice.runs or DEFAULT_FLIPS
    else:
        runs = min(choice.runs or trials * skips, trials * skips)
    _check_size(runs)

    def of_one(share: int) -> list[Fault]:
        if choice.model == "flip":
            moments = _moments(census, [dice.randrange(count) for _ in range(share)])
            return sorted(_flip(moment, census, core, dice) for moment in moments)
        numbers = sorted(dice.sample(range(skips), share))
        moments = _moments(census, numbers) if takes_all else [census.few[n] for n in numbers]
        return [Fault(moment, Kind.SKIP) for moment in moments]

    return [of_one(len(range(trial, runs, trials))) for trial in range(trials)]
