"""frodov run: the user's own program."""

import argparse
import tempfile
from pathlib import Path

from frodov import config, files, progress
from frodov.build import firmware
from frodov.cli import options
from frodov.errors import UsageError
from frodov.measure import program, simulate

DEFAULT_MAX_CYCLES = 100_000_000
_SOURCE_SUFFIXES = (".c", ".S", ".s")


def register(commands: options.Commands) -> None:
    parser = options.add_command(
        commands,
        "run",
        _run,
        "run a program, and exit with its status",
        "run sw/examples/hello.c",
        "run firmware.elf --sim spike --max-cycles 1000000",
    )
    parser.add_argument(
        "program", type=Path, metavar="PROGRAM", help="an ELF file, or a .c or .S source to compile"
    )
    options.add_platform(parser)
    parser.add_argument(
        "--max-cycles",
        type=options.positive,
        default=DEFAULT_MAX_CYCLES,
        metavar="N",
        help=f"call it a hang after this many (default: {DEFAULT_MAX_CYCLES:,})",
    )
    source = parser.add_argument_group("when PROGRAM is a source")
    source.add_argument("--scheme", help="link the library for this scheme")
    source.add_argument("--strategy", metavar="S", help="the library's strategy")
    source.add_argument(
        "--param", action="append", default=[], metavar="NAME=N", help="its parameters"
    )
    options.add_streamed(source)
    source.add_argument(
        "--ram",
        type=options.byte_count,
        metavar="BYTES",
        help="link for this much RAM (default: 1024k)",
    )
    source.add_argument(
        "--stack", type=options.byte_count, metavar="BYTES", help="of which stack (default: 64k)"
    )
    source.add_argument("--elf", type=Path, metavar="OUT", help="keep the linked program")


def _compile(arguments: argparse.Namespace, platform: config.Platform, elf: Path) -> None:
    files.read_limited(arguments.program, program.MAX_ELF_BYTES, "the program")
    inputs: list[str | Path] = [arguments.program.resolve(), "-Wall", "-g", f"-Wa,-I{Path.cwd()}"]
    if arguments.scheme:
        configs = config.configure_all(
            arguments.scheme,
            arguments.strategy,
            options.parameters(arguments.param),
            platform,
            arguments.streamed,
        )
        flags = config.library_flags(configs)
        inputs += [*flags, *firmware.library(flags)]
    elif arguments.strategy or arguments.param or arguments.streamed:
        raise UsageError("--strategy, --param and --streamed need a --scheme")
    for name, size in (("ram", arguments.ram), ("stack", arguments.stack)):
        if size is not None:
            if size % 16 or size > len(program.RAM):
                raise UsageError(f"--{name} must be a multiple of 16, up to {len(program.RAM)}")
            inputs.append(f"-Wl,--defsym=__{name}_bytes={size}")
    if warnings := firmware.link(elf, inputs).strip():
        progress.say(warnings)


def _run(arguments: argparse.Namespace) -> int:
    platform = options.platform(arguments)
    if arguments.program.suffix in _SOURCE_SUFFIXES:
        with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
            elf = Path(scratch, "program.elf")
            _compile(arguments, platform, elf)
            loaded = program.load(elf)
            if arguments.elf:
                if arguments.elf.resolve() == arguments.program.resolve():
                    raise UsageError("--elf names the source itself")
                files.write_atomically({arguments.elf: elf.read_bytes()})
    elif given := [
        name
        for name in ("scheme", "strategy", "param", "streamed", "ram", "stack", "elf")
        if getattr(arguments, name)
    ]:
        raise UsageError(f"--{given[0]} needs a source to compile, and {arguments.program} is none")
    else:
        loaded = program.load(arguments.program)

    run = simulate.run(loaded, platform, arguments.max_cycles, live_console=True)
    unit = "cycles" if platform.counts_cycles else "instructions"
    signed = run.status - (run.status >> 31 << 32)
    progress.say(f"exit status {signed} after {run.cycles:,} {unit}")
    # A shell sees 8 bits, and must not take a status of 256 for success.
    return run.status % 256 or int(run.status != 0)
