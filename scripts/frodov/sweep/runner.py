"""Measures many configurations at once, and keeps each finished point in the cache."""

import json
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, as_completed
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from frodov.build import binutils
from frodov.cluster import pool
from frodov.cluster.errors import ClusterError
from frodov.design.config import Config
from frodov.host import cache, progress, tools
from frodov.host.errors import FrodovError
from frodov.kem import model
from frodov.measure import point, simulate
from frodov.results.destination import Destination
from frodov.results.sweep_file import Result


@dataclass(frozen=True)
class Outcome:
    results: list[Result]
    failures: list[str]


def _inputs(config: Config) -> list[str | Path]:
    return [config.command, json.dumps(point.provenance(config)), *point.SOURCES]


def _cached(config: Config, measure: Callable[[], Result]) -> Result:
    def build(folder: Path) -> None:
        (folder / "result.json").write_text(json.dumps(measure()))

    folder = cache.built("points", _inputs(config), build)
    result: Result = json.loads((folder / "result.json").read_text())
    return result


def measured(config: Config) -> Result:
    """From the cache if this point has been measured with the same sources and tools."""

    def measure() -> Result:
        given = model.sample_inputs(config.scheme, config.op, is_short=config.switches.short_key)
        return point.measure(config, given)[0]

    return _cached(config, measure)


def _rough_cost(config: Config) -> int:
    return config.scheme.n**2 * (1 if "keccak" in config.platform.core.units else 30)


def _submitted(workers: pool.Pool, config: Config) -> Future[Result]:
    if workers.is_remote and cache.has("points", _inputs(config)):
        known = Future[Result]()
        known.set_result(measured(config))
        return known
    return workers.submit(measured, config)


def _tool_names(configs: Iterable[Config]) -> list[str]:
    sims = {config.platform.sim for config in configs}
    return ["verilator"] * (sims != {"spike"}) + ["spike"] * (sims != {"verilator"})


def _summary(result: Result) -> str:
    cycles = result["cycles"]
    cost = f"{cycles:,} cycles" if cycles else f"{result['instret']:,} instructions"
    return f"{cost}, {result['ram_bytes']:,} bytes"


def run(
    configs: Iterable[Config],
    on_progress: Callable[[list[Result]], None] | None = None,
    scheduler: str | None = None,
    label: str = "",
) -> Outcome:
    """`on_progress` gets the results so far, in the order of `configs`, after each point."""
    configs = list(dict.fromkeys(configs))
    done: dict[Config, Result] = {}
    failures: dict[Config, str] = {}
    with (
        pool.opened(scheduler, _tool_names(configs)) as workers,
        closing(progress.Progress(len(configs))) as bar,
    ):
        # A missing tool ends the sweep here, instead of failing each point.
        tools.RISCV_GCC.path()
        binutils.folder()
        for platform in dict.fromkeys(c.platform for c in configs if not workers.is_remote):
            simulate.harness(platform)
        # The long runs go first, so that no core idles at the end.
        ordered = sorted(configs, key=_rough_cost, reverse=True)
        jobs = {_submitted(workers, config): config for config in ordered}
        for job in as_completed(jobs):
            config = jobs[job]
            try:
                result = _cached(config, job.result) if workers.is_remote else job.result()
            except ClusterError:
                raise
            except FrodovError as error:
                failures[config] = f"{config.label}: {error}"
                bar.finished(f"{config.label}: failed")
                continue
            done[config] = result | {"label": label}
            bar.finished(f"{config.label}: {_summary(done[config])}")
            if on_progress:
                on_progress([done[config] for config in configs if config in done])
    return Outcome(
        [done[c] for c in configs if c in done], [failures[c] for c in configs if c in failures]
    )


def run_into(
    destination: Destination,
    configs: Iterable[Config],
    scheduler: str | None = None,
    label: str = "",
) -> Outcome:
    """The points that have passed are written, however the sweep ends."""
    latest: list[Result] = []
    next_save = 0.0

    def keep(so_far: list[Result]) -> None:
        nonlocal next_save
        latest[:] = so_far
        if (start := time.monotonic()) > next_save:
            destination.save(latest, is_final=False)
            # A large file takes seconds, and saving is to take a tenth of the time at most.
            next_save = start + max(1, 10 * (time.monotonic() - start))

    try:
        return run(configs, keep, scheduler, label)
    finally:
        if latest:
            destination.save(latest)
