"""What `import frodov` offers: the command's sweeps and comparisons, on plain Python values."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from typing import Any

from frodov.api import arguments
from frodov.design import cores
from frodov.design.config import Platform
from frodov.design.switches import Switches
from frodov.host import errors, progress
from frodov.host.errors import FrodovError, UsageError
from frodov.kem.schemes import OPS, by_name
from frodov.leakage import tested
from frodov.results import changes, sweep_file
from frodov.results.destination import Destination
from frodov.results.sweep_file import Result
from frodov.sweep import grids, runner

__all__ = ["FrodovError", "compare_results", "load_results", "run_sweep"]

Names = str | Iterable[str]
Folder = str | PathLike[str]


@contextmanager
def _os_errors_as_ours() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FrodovError(errors.describe(error)) from error


@_os_errors_as_ours()
def run_sweep(
    schemes: Names,
    *,
    ops: Names = OPS,
    strategies: Names = (),
    params: Mapping[str, int | Iterable[int]] | None = None,
    streamed: bool = False,
    masked: bool = False,
    short_key: bool = False,
    streamed_input: bool = False,
    core: str | None = None,
    units: Names | None = None,
    lanes: int | None = None,
    rounds: int | None = None,
    tile_memory: int | None = None,
    engine_clock: int | None = None,
    sim: str = "verilator",
    wait_states: int = 0,
    flash_wait_states: int = 0,
    out: Folder | None = None,
    append: bool = False,
    backup: bool = True,
    scheduler: str | None = None,
    label: str = "",
) -> list[Result]:
    """Measures a grid as `frodov sweep` does, and returns one dictionary for each point.

    With `out`, it also writes that result folder. If a point fails, the others are still
    written, and FrodovError is raised.
    """
    given = {
        "lanes": lanes,
        "rounds": rounds,
        "tile_memory": tile_memory,
        "engine_clock": engine_clock,
    }
    sizes = {name: arguments.whole_number(name, n) for name, n in given.items() if n is not None}
    chosen = cores.choose(
        None if core is None else arguments.text("core", core),
        None if units is None else arguments.names("units", units),
        **sizes,
    )
    asked = Switches(streamed, masked, short_key, streamed_input)._asdict()
    switches = Switches(*(arguments.switch(name, value) for name, value in asked.items()))
    tested.check(chosen, switches)
    grid = grids.of(
        [by_name(name) for name in arguments.names("schemes", schemes)],
        arguments.names("ops", ops),
        arguments.names("strategies", strategies),
        arguments.parameters(params),
        Platform(
            chosen,
            arguments.text("sim", sim),
            arguments.whole_number("wait_states", wait_states),
            flash_wait_states=arguments.whole_number("flash_wait_states", flash_wait_states),
        ),
        switches,
    )
    append, backup = arguments.switch("append", append), arguments.switch("backup", backup)
    scheduler = None if scheduler is None else arguments.text("scheduler", scheduler)
    label = sweep_file.checked_label(arguments.text("label", label))
    if append and out is None:
        raise UsageError("append needs out")
    for reason in grid.skipped:
        progress.say(f"skipped: {reason}")
    if out is None:
        outcome = runner.run(grid.configs, scheduler=scheduler, label=label)
    else:
        destination = Destination(arguments.folder("out", out), append, backup)
        destination.prepare()
        outcome = runner.run_into(destination, grid.configs, scheduler, label)
    if outcome.failures:
        raise FrodovError("\n".join(outcome.failures))
    return outcome.results


def load_results(folder: Folder) -> list[Result]:
    """The results in a folder that a sweep wrote."""
    return sweep_file.load(arguments.folder("folder", folder))


def compare_results(
    old: Folder,
    new: Folder,
    *,
    threshold: float = 0,
    metrics: Names = changes.DEFAULT_METRICS,
    allow_missing: bool = False,
    old_label: str | None = None,
    new_label: str | None = None,
) -> dict[str, Any]:
    """What `frodov compare --json` prints for two result folders. `threshold` is in percent."""
    rules = (
        arguments.number("threshold", threshold),
        arguments.names("metrics", metrics),
        arguments.switch("allow_missing", allow_missing),
    )
    old_run, new_run = (
        changes.Run.load(
            arguments.folder(name, folder),
            None if label is None else arguments.text(f"{name}_label", label),
        )
        for name, folder, label in (("old", old, old_label), ("new", new, new_label))
    )
    return changes.between(old_run, new_run, *rules)
