"""frodov sweep: measures a grid or a preset."""

import argparse
from pathlib import Path

from frodov.cli import options
from frodov.design import switches
from frodov.design.config import Config
from frodov.host import progress
from frodov.host.errors import FrodovError, UsageError
from frodov.kem import schemes
from frodov.report import summary
from frodov.results import sweep_file
from frodov.results.destination import Destination
from frodov.sweep import grids, presets, runner

_GRID_OPTIONS = (
    "schemes",
    "op",
    "strategy",
    "param",
    *switches.NAMES,
    *options.CORE_OPTIONS,
    "sim",
    "wait_states",
    "flash_wait_states",
)


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "sweep",
        _run,
        "measure many configurations, each checked against the Python model",
        "sweep FrodoKEM-640-Blockwise --param t_k=10,640 --param t_ed=1,8 --out mine",
        "sweep --preset paper --out paper",
    )
    parser.add_argument("schemes", nargs="*", metavar="SCHEME", help=options.SCHEME_HELP)
    parser.add_argument("--preset", metavar="NAME", help=f"one of {', '.join(presets.PRESETS)}")
    options.add_ops(parser)
    parser.add_argument(
        "--strategy",
        type=options.comma_list,
        action="extend",
        metavar="S,S",
        help="default: each scheme's own",
    )
    parser.add_argument(
        "--param",
        action="append",
        default=[],
        metavar="NAME=N,N",
        help="applies to the operations that have it; may be repeated",
    )
    options.add_switches(parser)
    options.add_platform(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="for results.json and results.csv"
    )
    parser.add_argument(
        "--append", action="store_true", help="add to the results in DIR, instead of replacing them"
    )
    parser.add_argument(
        "--label",
        default="",
        metavar="TEXT",
        help="name this run; with --append it then lies beside the same points of other runs",
    )
    options.add_no_backup(parser)
    options.add_scheduler(parser)


def _configs(arguments: argparse.Namespace) -> list[Config]:
    if arguments.preset is not None:
        if any(getattr(arguments, name) for name in _GRID_OPTIONS):
            raise UsageError("--preset fixes the whole grid; only --out and its options go with it")
        return presets.configs(arguments.preset)
    if not arguments.schemes:
        raise UsageError(f"name a scheme, or a --preset out of {', '.join(presets.PRESETS)}")
    grid = grids.of(
        [schemes.by_name(name) for name in arguments.schemes],
        arguments.op or schemes.OPS,
        arguments.strategy or (),
        options.parameter_lists(arguments.param),
        options.platform(arguments),
        options.switches(arguments),
    )
    for reason in grid.skipped:
        progress.say(f"skipped: {reason}")
    return grid.configs


def _run(arguments: argparse.Namespace) -> None:
    configs, label = _configs(arguments), sweep_file.checked_label(arguments.label)
    destination = Destination(arguments.out, arguments.append, arguments.backup)
    destination.prepare()
    options.warn_of_experimental(config.scheme for config in configs)
    outcome = runner.run_into(destination, configs, arguments.scheduler, label)
    if outcome.results:
        print(summary.table(outcome.results))
    for failure in outcome.failures:
        progress.say(f"failed: {failure}")
    if outcome.failures:
        raise FrodovError(f"{len(outcome.failures)} of {len(configs)} points failed")
