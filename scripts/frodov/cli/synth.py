"""frodov synth: the area and clock of cores."""

import argparse
import dataclasses
import json
from pathlib import Path

from frodov.cli import options
from frodov.host import writing
from frodov.host.errors import UsageError
from frodov.report import summary, synthesis
from frodov.results import sweep_file, synth_file
from frodov.synth import cell_library, survey

_MOST_SEEDS, _MOST_SRAM_NS = 100, 50


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "synth",
        _run,
        "find a core's area on Xilinx 7, its Fmax on ECP5, and both in standard cells",
        "synth --core pq-tile --lanes 8",
        "synth --all --out results",
        "synth --core pq --fmax --out results",
        "synth --core pq-tile --asic",
        "synth --core pq-wide --asic --liberty cells.lib --sram-ns 0.6",
    )
    options.add_core(parser)
    parser.add_argument(
        "--all", action="store_true", help="stock, each unit, pq, and the engines in several sizes"
    )
    parser.add_argument(
        "--fmax", action="store_true", help="also Fmax, after placement only (minutes for a core)"
    )
    parser.add_argument(
        "--route", action="store_true", help="also Fmax, after routing (far slower with Keccak)"
    )
    parser.add_argument(
        "--seeds", type=options.positive, metavar="N", help="the median of N runs (default: 1)"
    )
    parser.add_argument(
        "--asic",
        action="store_true",
        help="also kGE, SRAM bits and the critical path in standard cells (minutes for a core)",
    )
    parser.add_argument(
        "--liberty",
        type=Path,
        metavar="FILE",
        help="your own cells for --asic (default: OSU 0.18 µm)",
    )
    parser.add_argument(
        "--sram-ns",
        type=float,
        metavar="NS",
        help="how much later than a flip-flop the SRAM answers (default: 4 of its least periods)",
    )
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help=f"add to DIR/{synth_file.FILE}, for `frodov report`"
    )
    parser.add_argument(
        "--label",
        default="",
        metavar="TEXT",
        help="the run of `sweep --label` that had this RTL",
    )
    options.add_no_backup(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _stage(arguments: argparse.Namespace) -> str | None:
    stage = (
        synth_file.ROUTING if arguments.route else synth_file.PLACEMENT if arguments.fmax else None
    )
    if arguments.seeds and not stage:
        raise UsageError("--seeds needs --fmax or --route")
    if arguments.seeds and arguments.seeds > _MOST_SEEDS:
        raise UsageError(f"{arguments.seeds} seeds are more than the limit of {_MOST_SEEDS}")
    return stage


def _library(arguments: argparse.Namespace) -> cell_library.Library | None:
    if not arguments.asic and (arguments.liberty or arguments.sram_ns is not None):
        raise UsageError("--liberty and --sram-ns need --asic")
    if arguments.sram_ns is not None and not 0 <= arguments.sram_ns <= _MOST_SRAM_NS:
        raise UsageError(f"--sram-ns must be 0 to {_MOST_SRAM_NS}")
    return cell_library.load(arguments.liberty) if arguments.asic else None


def _run(arguments: argparse.Namespace) -> None:
    if arguments.all and options.names_a_core(arguments):
        raise UsageError("--all chooses the cores; leave out --core, --units, --lanes and the like")
    chosen = survey.every_core() if arguments.all else [options.core(arguments)]
    stage, folder = _stage(arguments), arguments.out
    label = sweep_file.checked_label(arguments.label)
    if folder:
        writing.prepare_folder(folder, [synth_file.FILE], synth_file.load)

    library, measured, backup = _library(arguments), [], arguments.backup
    for core in chosen:
        measured.append(
            survey.measure(core, stage, arguments.seeds or 1, library, arguments.sram_ns, label)
        )
        if folder and synth_file.add(folder, measured[-1], backup):
            backup = False  # The first one has all that was there.

    if not arguments.json:
        print(summary.text(synthesis.of(synth_file.load(folder) if folder else measured)))
    elif arguments.all:
        print(synth_file.as_json(measured), end="")
    else:
        print(json.dumps(dataclasses.asdict(measured[0]), indent=1))
