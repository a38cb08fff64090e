"""Parses the command line, and turns each failure into one message and an exit status."""

import argparse
import os
import resource
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from frodov.host import processes, signals, streams
from frodov.host.errors import FrodovError, describe

_SUBCOMMANDS = (
    *("kem", "sweep", "report", "compare", "fit", "kat", "run", "verify", "leakage", "faults"),
    *("synth", "fpga", "image", "export", "list", "doctor", "setup", "cache"),
)
_MODULES = {name: name for name in _SUBCOMMANDS} | {"list": "listing"}
_EXAMPLES = """\
examples:
  frodov doctor
  frodov kem keygen FrodoKEM-640-SHAKE --pk pk.bin --sk sk.bin
  frodov sweep --preset default --out results
  frodov report results

Each command has its own --help."""


def _parser(subcommands: Sequence[str] = _SUBCOMMANDS) -> argparse.ArgumentParser:
    # Imported here, where a Ctrl-C while they load is handled like any other.
    from frodov.cli.parser import Parser

    parser = Parser(
        prog="frodov",
        description="Build, run and measure FrodoKEM on an extended CV32E40P.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"frodov {version('frodov')}")
    commands = parser.add_subparsers(dest="command", metavar="command", required=True)
    for name in subcommands:
        import_module(f"frodov.cli.{_MODULES[name]}").register(commands)
    return parser


def _needed(argv: Sequence[str]) -> Sequence[str]:
    """To load every subcommand takes half a second."""
    first = next(iter(argv), "")
    return () if first == "--version" else [first] if first in _SUBCOMMANDS else _SUBCOMMANDS


def _carry_out(argv: Sequence[str]) -> int:
    streams.reopen_closed()
    # A core file would hold the keys.
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
    with signals.raised(processes.end_all):
        try:
            arguments = _parser(_needed(argv)).parse_args(argv)
            return int(arguments.handler(arguments) or 0)
        finally:
            sys.stdout.flush()


def _ending(message: str | None, status: int) -> int:
    for stream, text in ((sys.stdout, ""), (sys.stderr, f"frodov: {message}\n" * bool(message))):
        try:
            print(text, end="", file=stream, flush=True)
        except OSError:
            # Otherwise Python fails once more, when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _carry_out(sys.argv[1:] if argv is None else argv)
    except FrodovError as error:
        return _ending(f"error: {error}", error.exit_status)
    except BrokenPipeError:
        return _ending(None, 128 + signal.SIGPIPE)
    except OSError as error:
        return _ending(f"error: {describe(error)}", 1)
    except MemoryError:
        return _ending("error: out of memory", 1)
    except KeyboardInterrupt as error:
        number = error.number if isinstance(error, signals.Ended) else signal.SIGINT
        status = _ending("interrupted; finished builds and points are kept", 128 + number)
        if number != signal.SIGINT:
            signal.raise_signal(number)  # The caller sees what ended us.
        return status
