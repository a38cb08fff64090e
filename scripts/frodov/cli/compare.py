"""frodov compare: what changed between two result folders."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tabulate import tabulate

from frodov.cli import options
from frodov.host import progress, writing
from frodov.host.errors import FrodovError, UsageError
from frodov.results import changes


def _percentage(text: str) -> float:
    try:
        return float(text.removesuffix("%"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is no percentage; write it as in 0.5") from None


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "compare",
        _run,
        "show what changed between two result folders, and fail if a figure grew",
        "compare before after",
        "compare before after --threshold 0.5 --metric cycles,ram_bytes",
        "compare before after --metric cycles,luts",
        "compare runs runs --old-label before --new-label after --out paper --format pdf",
    )
    parser.add_argument("old", type=Path, metavar="OLD", help="what `frodov sweep` wrote before")
    parser.add_argument("new", type=Path, metavar="NEW", help="and what it wrote after")
    parser.add_argument(
        "--threshold",
        type=_percentage,
        default=0.0,
        metavar="PERCENT",
        help="how much a figure may grow (default: 0)",
    )
    parser.add_argument(
        "--metric",
        type=options.comma_list,
        action="extend",
        metavar="M,M",
        help=f"out of {', '.join(changes.METRICS)} (default: the first four)",
    )
    parser.add_argument(
        "--allow-missing", action="store_true", help="pass even if NEW lacks points of OLD"
    )
    for side in ("old", "new"):
        what = f"take only this run of {side.upper()} (see `frodov sweep --label`)"
        parser.add_argument(f"--{side}-label", metavar="TEXT", help=what)
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="for a before-and-after chart and a LaTeX table"
    )
    options.add_formats(parser)
    options.add_no_backup(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _row(change: dict[str, Any]) -> list[str]:
    percent = change["percent"]
    return [
        changes.label(change["point"]),
        change["metric"],
        f"{change['old']:,}",
        f"{change['new']:,}",
        f"{round(change['new'] - change['old'], 6):+,}",
        "" if percent is None else f"{percent:+.2f}%",
        "regression" * change["regression"],
    ]


def _text(found: dict[str, Any]) -> str:
    lines = []
    if rows := [_row(change) for change in found["changes"]]:
        headers = ["point", "metric", "old", "new", "change", "", ""]
        align = ["left", "left", *["right"] * 4, "left"]
        lines += [tabulate(rows, headers, colalign=align, disable_numparse=True), ""]
    lines += [f"only in OLD: {changes.label(point)}" for point in found["missing"]]
    lines += [f"only in NEW: {changes.label(point)}" for point in found["added"]]
    lines += ["{name} changed from {old} to {new}".format_map(tool) for tool in found["tools"]]
    on_spike = f" ({found['without_cycles']} on Spike, without cycles)"
    compared = f"{found['compared']}{on_spike if found['without_cycles'] else ''}"
    return "\n".join([*lines, f"points compared: {compared}; figures changed: {len(rows)}"])


def _draw(
    arguments: argparse.Namespace, old: changes.Run, new: changes.Run, metrics: Sequence[str]
) -> None:
    # Matplotlib takes a second to load, which a plain comparison need not pay.
    from frodov.report import before_after, folder

    writing.prepare_folder(arguments.out, (), lambda _: None)
    names = (old.name, new.name)
    compared = before_after.BeforeAfter(old.pairs_with(new), old.areas_with(new, metrics), names)
    wanted = list(dict.fromkeys(metrics)), options.formats(arguments)
    for path in folder.write_before_after(arguments.out, compared, *wanted, arguments.backup):
        progress.say(f"wrote {path}")


def _run(arguments: argparse.Namespace) -> None:
    metrics = changes.DEFAULT_METRICS if arguments.metric is None else arguments.metric
    if arguments.format and not arguments.out:
        raise UsageError("--format needs --out")
    old = changes.Run.load(arguments.old, arguments.old_label)
    new = changes.Run.load(arguments.new, arguments.new_label)
    found = changes.between(old, new, arguments.threshold, metrics, arguments.allow_missing)
    if arguments.out:
        _draw(arguments, old, new, metrics)
    print(json.dumps(found, indent=1) if arguments.json else _text(found), flush=True)
    reasons = []
    if grown := sum(change["regression"] for change in found["changes"]):
        reasons.append(f"{grown} of the figures grew by more than {arguments.threshold:g}%")
    if found["missing"] and not arguments.allow_missing:
        reasons.append(
            f"{arguments.new} lacks {len(found['missing'])} of the points (see --allow-missing)"
        )
    if not found["passed"]:
        raise FrodovError(", and ".join(reasons))
