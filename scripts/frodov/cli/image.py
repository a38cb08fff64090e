"""frodov image: a program for a board's serial loader."""

import argparse

from frodov.cli import options, run_library, run_sources, run_supplies
from frodov.design import boards, entropy
from frodov.host import progress, streams, writing
from frodov.measure import image


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "image",
        _run,
        "compile a program for a board, into a file to send to its serial port",
        "image hello.c --board ulx3s --core pq --out hello.img",
    )
    run_sources.add_programs(parser)
    options.add_board(parser)
    options.add_core(parser)
    parser.add_argument("--out", type=options.output_path, required=True, metavar="OUT")
    run_supplies.add_options(parser, "none, so it draws on the board's noise")
    options.add_no_backup(parser)
    run_sources.add_options(parser, "the board's")


def _run(arguments: argparse.Namespace) -> None:
    board, core = boards.by_name(arguments.board), run_library.core(arguments)
    written = [(f"--{name}", getattr(arguments, name)) for name in ("out", "elf")]
    written = [(name, path) for name, path in written if path]
    run_supplies.check_outputs(arguments, written)
    with streams.text_apart_from(path for _, path in written):
        has_coins = arguments.coins is not None
        loaded, elf = run_sources.load(arguments, core, board.ram_bytes, has_coins)
        data = image.of(run_supplies.supplied(loaded, arguments), board)
        outputs = [
            writing.Output(arguments.out, data, is_secret=has_coins or bool(arguments.input))
        ]
        outputs += [writing.Output(arguments.elf, elf)] if arguments.elf else []
        writing.write(outputs, backup=arguments.backup)
    if has_coins:
        progress.say(
            "warning: the image holds its coins, so every load of it makes the same keys. "
            "Use it for tests only"
        )
    elif "bsp_coins" in loaded.symbols:
        fails = "fails unless the bitstream was built with --entropy"
        if not entropy.has_source(core):
            fails = f"will fail, since core {core.label} has no random source"
        progress.say(f"note: randombytes {fails}. You can define your own, or test with --coins")
