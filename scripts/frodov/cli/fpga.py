"""frodov fpga: a bitstream of the SoC."""

import argparse
import json
from pathlib import Path

from frodov.cli import options
from frodov.design import boards, entropy
from frodov.host import progress, streams, writing
from frodov.host.errors import FrodovError
from frodov.synth import bitstream


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "fpga",
        _run,
        "build the SoC's bitstream for a board, and report its routed clock",
        "fpga --board ulx3s --core stock",
        "fpga --board ulx3s --core pq --baud 1000000 --out pq.bit",
    )
    options.add_board(parser)
    options.add_core(parser)
    parser.add_argument(
        "--mhz",
        type=options.positive,
        metavar="N",
        help="the clock, a divisor of 600, or of 300 with --engine-clock 2 "
        f"(default: {boards.ULX3S.default_mhz})",
    )
    parser.add_argument(
        "--baud",
        type=options.positive,
        default=boards.DEFAULT_BAUD,
        metavar="N",
        help=f"of the UART (default: {boards.DEFAULT_BAUD})",
    )
    parser.add_argument(
        "--entropy",
        type=float,
        metavar="BITS",
        help="the min-entropy that you have measured in a sample of the board's noise "
        "(default: none, so randombytes fails)",
    )
    parser.add_argument(
        "--seed", type=options.positive, default=1, metavar="N", help="of nextpnr (default: 1)"
    )
    parser.add_argument(
        "--out", type=options.output_path, metavar="OUT", help="default: BOARD-CORE.bit"
    )
    options.add_no_backup(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def check_clock(mhz: int, routed: bitstream.Routed, engine_clock: int = 1) -> None:
    if routed.fmax_mhz < mhz:
        slower = [clock for clock in boards.clocks(engine_clock) if clock <= routed.fmax_mhz]
        advice = f"--mhz {slower[-1]} or another --seed" if slower else "another --seed"
        raise FrodovError(
            f"the routed design reaches {routed.fmax_mhz:.2f} MHz and not {mhz}, so no bitstream "
            f"is written; try {advice}. The critical path is in {routed.log}"
        )


def _run(arguments: argparse.Namespace) -> None:
    board, core = boards.by_name(arguments.board), options.core(arguments)
    mhz = arguments.mhz or board.default_mhz
    settings = boards.clock_parameters(mhz, arguments.baud, core.engine_clock or 1)
    if arguments.entropy is not None:
        entropy.check_source(core, "--entropy")
        settings |= entropy.parameters_for(arguments.entropy)
    out = arguments.out or Path(f"{board.name}-{core.name}.bit")
    writing.check_writable(out)

    with streams.text_apart_from([out]):
        routed = bitstream.route(board, core, settings, arguments.seed)
        check_clock(mhz, routed, core.engine_clock or 1)
        progress.say(f"nextpnr's log, with the critical path: {routed.log}")
        writing.write([writing.Output(out, routed.bitstream.read_bytes())], backup=arguments.backup)
        if arguments.json:
            what = {"board": board.name, "core": core.name, "units": core.units, **core.sizes}
            how = {"mhz": mhz, "baud": arguments.baud, "seed": arguments.seed}
            found = {"fmax_mhz": routed.fmax_mhz, **routed.cells, "bitstream": str(out)}
            print(json.dumps(what | how | found, indent=1))
        else:
            print(f"{out}: core {core.label} at {mhz} MHz and {arguments.baud} baud")
            print(f"routed clock: up to {routed.fmax_mhz:.2f} MHz")
            print(
                "{luts:,} LUTs, {ffs:,} FFs, {dsps} DSPs, {brams} block RAMs".format_map(
                    routed.cells
                )
            )
