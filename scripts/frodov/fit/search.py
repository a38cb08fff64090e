"""Ranks the settings that fit by their estimates, and lets the RTL decide between strategies."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations, filterfalse
from math import ceil, inf
from typing import NamedTuple

from frodov.build import spike_library
from frodov.design import strategies
from frodov.design.config import Config, Platform, configure
from frodov.design.switches import ALL_OFF, NAMES, Switches
from frodov.fit import estimate
from frodov.host.errors import FrodovError
from frodov.kem.schemes import Scheme
from frodov.measure import device
from frodov.results.sweep_file import Result
from frodov.sweep import runner

_SMALLEST_TRIED = 3
_PIECE_STEP = 8
# Bounds on any call's stack. Only between them must a candidate run to show whether it fits.
_LEAST_STACK, _MOST_STACK = 272, 1280
_STACK_STEP = 16


class Build(NamedTuple):
    """What all candidates share."""

    platform: Platform
    switches: Switches = ALL_OFF


class Budget(NamedTuple):
    ram_bytes: float = inf
    device_bytes: float = inf

    def ram_for(self, config: Config) -> float:
        return min(self.ram_bytes, self.device_bytes - device.bytes_beside_ram(config))

    def holds(self, result: Result) -> bool:
        return all(result[field] <= most for field, most in self._asdict().items())


@dataclass(frozen=True)
class Candidate:
    config: Config
    workspace_bytes: int
    estimate: float


def _is_wasteful(scheme: Scheme, params: Mapping[str, int]) -> bool:
    """A longer piece that needs as many seeks only costs RAM."""
    shorter = params.get("t_sp", 0) - _PIECE_STEP
    return shorter > 0 and ceil(scheme.n / shorter) == ceil(scheme.n / params["t_sp"])


@cache
def candidates(scheme: Scheme, op: str, build: Build) -> list[Candidate]:
    """Every strategy and setting, the fastest estimate first."""
    found = []
    for strategy in strategies.for_scheme(scheme, build.platform.core, build.switches, [op]):
        for params in filterfalse(partial(_is_wasteful, scheme), strategy.settings(op)):
            sizes = strategy.sizes(op, params)
            if strategy.entry.plans[op].allows(sizes):
                config = Config(scheme, op, strategy.name, tuple(params.items()), *build)
                workspace = strategy.workspace_bytes(op, params)
                found.append(Candidate(config, workspace, estimate.cycles(config, sizes)))
    return sorted(found, key=lambda candidate: (candidate.estimate, candidate.workspace_bytes))


def _measure(chosen: Sequence[Candidate], sim: str | None = None) -> list[Result]:
    configs = [candidate.config for candidate in chosen]
    # Without Spike, the RTL gives the same RAM more slowly.
    if sim and spike_library.is_on_offer():
        configs = [replace(c, platform=Platform(c.platform.core, sim)) for c in configs]
    outcome = runner.run(configs)
    if outcome.failures:
        raise FrodovError(outcome.failures[0])
    return outcome.results


def _finalists(ranked: Sequence[Candidate], budget: Budget) -> Iterator[Candidate]:
    """The best of each strategy that fits, best first.

    The workspace is known, and the stack hardly changes with the parameters. So one run on Spike
    that does not fit rules out most others of its strategy.
    """
    smallest = {c.config.strategy: c for c in sorted(ranked, key=lambda c: -c.workspace_bytes)}
    ram = {name: budget.ram_for(candidate.config) for name, candidate in smallest.items()}
    most_workspace = {name: ram[name] - _LEAST_STACK for name in ram}
    for candidate in ranked:
        size, strategy = candidate.workspace_bytes, candidate.config.strategy
        if size > most_workspace[strategy]:
            continue
        if size + _MOST_STACK > ram[strategy]:
            (result,) = _measure([candidate], "spike")
            if not budget.holds(result):
                likely = ram[strategy] - (result["ram_bytes"] - size) + _STACK_STEP
                least_workspace = smallest[strategy].workspace_bytes
                most_workspace[strategy] = max(min(size - 1, likely), least_workspace)
                continue
        most_workspace[strategy] = 0
        yield candidate


def fastest(scheme: Scheme, op: str, budget: Budget, build: Build) -> Result | None:
    ranked = candidates(scheme, op, build)
    best = next(_finalists(ranked, budget), None)
    if best is None:
        return None
    close = [candidate for candidate in ranked if candidate.estimate < 1.1 * best.estimate]
    rivals = [c for c in close if c.config.strategy != best.config.strategy]
    fitting = filter(budget.holds, _measure([best, *_finalists(rivals, budget)]))
    return min(fitting, key=lambda result: result["cycles"], default=None)


def least(scheme: Scheme, op: str, build: Build, field: str) -> int:
    """Of ram_bytes or device_bytes. Measured on Spike, since only memory is of interest."""
    ranked = candidates(scheme, op, build)
    of_each = {candidate.config.strategy: candidate.config for candidate in ranked}
    beside = {name: device.bytes_beside_ram(config) for name, config in of_each.items()}

    def size(candidate: Candidate) -> int:
        return candidate.workspace_bytes + beside[candidate.config.strategy] * (
            field != "ram_bytes"
        )

    fewest = min(map(size, ranked))
    smallest = [candidate for candidate in ranked if size(candidate) == fewest]
    return min(int(result[field]) for result in _measure(smallest[:_SMALLEST_TRIED], "spike"))


def with_switches_to_fit(scheme: Scheme, ops: Sequence[str], budget: Budget, build: Build) -> Build:
    """Turns on the fewest further switches with which all of `ops` fit, or else all that it may."""
    off = [name for name in NAMES if name != "masked" and name not in build.switches.names]
    tried = build
    for added in (names for count in range(len(off) + 1) for names in combinations(off, count)):
        switches = build.switches._replace(**dict.fromkeys(added, True))
        if not strategies.refusal(scheme, switches):
            tried = Build(build.platform, switches)
            if _can_fit(scheme, ops, budget, tried):
                break
    return tried


def _can_fit(scheme: Scheme, ops: Sequence[str], budget: Budget, build: Build) -> bool:
    # The buffers alone rule out most, and need no run.
    for op in ops:
        usual = configure(scheme, op, None, {}, build.platform, *build.switches)
        if device.written_bytes(usual) + device.read_bytes(usual) > budget.device_bytes:
            return False
    return all(any(_finalists(candidates(scheme, op, build), budget)) for op in ops)
