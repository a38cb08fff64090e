"""frodov run: the user's own program."""

import argparse
import secrets
import struct
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from frodov.cli import options, run_library, run_sources, run_supplies, run_views
from frodov.debug import gdb
from frodov.design import entropy
from frodov.design.config import Platform
from frodov.host import progress, streams, writing
from frodov.host.errors import UsageError
from frodov.measure import program, simulate

DEFAULT_MAX_CYCLES = 100_000_000
DEFAULT_COINS_BYTES = 64 << 10


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) < 1 << 16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port; valid: 0 to 65535")
    return int(text)


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "run",
        _run,
        "run a program, and exit with its status",
        "run hello.c",
        "run kem.c --scheme FrodoKEM-976-AES --profile",
        "run hello.c --trace --waves --window 200:400",
        "run src/*.c -I include -D BOARD=2 -Os",
        "run hello.c -O0 --elf hello.elf --gdb 3333",
        "run firmware.elf --sim spike --max-cycles 1000000",
    )
    run_sources.add_programs(parser)
    options.add_platform(parser)
    parser.add_argument(
        "--max-cycles",
        type=options.positive,
        default=DEFAULT_MAX_CYCLES,
        metavar="N",
        help=f"call it a hang after this many (default: {DEFAULT_MAX_CYCLES:,})",
    )
    run_supplies.add_options(parser, "from the operating system")
    parser.add_argument(
        "--noise",
        metavar="KIND",
        help="what feeds the `seed` CSR, from which randombytes then draws: system, a number "
        "for the same bits in each run, stuck, biased or absent (default: system)",
    )
    parser.add_argument(
        "--interactive",
        action="store_true",
        help="the program reads the command's standard input as it arrives, after any --input",
    )
    parser.add_argument(
        "--gdb",
        type=_port,
        metavar="PORT",
        help=f"wait for GDB on this port of {gdb.LOOPBACK}; 0 is any that is free",
    )
    parser.add_argument(
        "--signature",
        type=options.output_path,
        metavar="OUT",
        help="write the words from begin_signature to end_signature, in hex, one in a line",
    )
    options.add_no_backup(parser)
    run_views.add_options(parser)
    run_sources.add_options(parser, "1024k")


def _outputs(arguments: argparse.Namespace, views: run_views.Views) -> list[tuple[str, Path]]:
    named = {**views.paths, "elf": arguments.elf, "signature": arguments.signature}
    return [(f"--{name}", path) for name, path in named.items() if path]


def _check_outputs(arguments: argparse.Namespace, views: run_views.Views) -> None:
    written = _outputs(arguments, views)
    run_supplies.check_outputs(arguments, written)
    for name, path in written:
        is_object = path.suffix in run_sources.COMPILED_SUFFIXES and path.exists()
        if is_object and path in views.paths.values():
            raise UsageError(f"{name} would replace {path}, which is named like an object file")


def _signature_span(loaded: program.Program) -> range:
    ends = [loaded.symbols.get(f"{end}_signature") for end in ("begin", "end")]
    if ends[0] is None or ends[1] is None:
        raise UsageError("--signature needs the symbols begin_signature and end_signature")
    if (
        ends[0] not in program.RAM
        or not ends[0] <= ends[1] <= program.RAM.stop
        or (ends[1] - ends[0]) % 4
    ):
        raise UsageError("from begin_signature to end_signature must be whole words of RAM")
    return range(ends[0], ends[1])


def _signature(memory: program.Memory, span: range) -> bytes:
    words = struct.iter_unpack("<I", memory.read(span.start, len(span)))
    return "".join(f"{word:08x}\n" for (word,) in words).encode()


def _run(arguments: argparse.Namespace) -> int:
    platform = replace(options.platform(arguments), core=run_library.core(arguments))
    views = run_views.Views(arguments, platform)
    _check_outputs(arguments, views)
    with streams.text_apart_from(path for _, path in _outputs(arguments, views)):
        return _simulate(arguments, platform, views)


def _simulate(arguments: argparse.Namespace, platform: Platform, views: run_views.Views) -> int:
    is_debugged = arguments.gdb is not None
    if is_debugged and (views.paths or platform.sim == "lockstep"):
        raise UsageError(f"--gdb does not go with --{next(iter(views.paths), 'sim lockstep')}")
    noise = None if arguments.noise is None else entropy.noise_from(arguments.noise)
    if noise:
        entropy.check_source(platform.core, "--noise")
    loaded, elf = run_sources.load(arguments, platform.core, has_coins=not noise)
    coins = b"" if noise else secrets.token_bytes(DEFAULT_COINS_BYTES)
    loaded = run_supplies.supplied(loaded, arguments, coins)
    signature_span = _signature_span(loaded) if arguments.signature else None
    if arguments.elf:
        writing.write([writing.Output(arguments.elf, elf)], backup=arguments.backup)

    with (
        gdb.attached(arguments.gdb, loaded, platform) if is_debugged else nullcontext() as debugger
    ):
        run = simulate.attempt(
            loaded,
            platform,
            arguments.max_cycles,
            watch=views.watch,
            live_console=True,
            live_input=arguments.interactive,
            debugger=debugger,
            noise=noise,
        )
    views.write(loaded, run)
    if run.failure:
        raise run.failure
    if signature_span is not None:
        words = _signature(run.memory, signature_span)
        writing.write([writing.Output(arguments.signature, words)], backup=arguments.backup)
    signed = run.status - (run.status >> 31 << 32)
    progress.say(f"exit status {signed} after {run.cycles:,} {simulate.unit_of_time(platform)}")
    # A shell sees 8 bits, and must not take a status of 256 for success.
    return run.status % 256 or int(run.status != 0)
