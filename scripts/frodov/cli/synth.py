"""frodov synth: a core's area."""

import argparse
import json

from frodov import area
from frodov.build import yosys
from frodov.cli import options

_TITLES = {"luts": "LUTs", "ffs": "flip-flops", "dsps": "DSPs", "brams": "block RAMs"}


def register(commands: options.Commands) -> None:
    what = "count a core's LUTs, flip-flops, DSPs and block RAMs on Xilinx 7, with Yosys"
    parser = options.add_command(
        commands, "synth", _run, what, "synth --core pq", "synth --units mac"
    )
    options.add_core(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _run(arguments: argparse.Namespace) -> None:
    core = options.core(arguments)
    counts = area.measure(core)
    if arguments.json:
        about = {"core": core.name, "units": core.units, "tools": {"yosys": yosys.version()}}
        print(json.dumps(about | counts, indent=1))
    else:
        print(f"{core.label}: " + ", ".join(f"{n:,} {_TITLES[name]}" for name, n in counts.items()))
