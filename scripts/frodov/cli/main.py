"""Parses the command line, and turns each failure into one message and an exit status."""

import argparse
import os
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version

from frodov.errors import FrodovError


def _parser() -> argparse.ArgumentParser:
    # Imported here, where a Ctrl-C while they load is handled like any other.
    from frodov.cli import fit, kat, kem, listing, options, report, run, setup, sweep, synth, verify

    parser = options.Parser(
        prog="frodov", description="Build, run and measure FrodoKEM on an extended CV32E40P."
    )
    parser.add_argument("--version", action="version", version=f"frodov {version('frodov')}")
    commands = parser.add_subparsers(dest="command", required=True)
    for module in (kem, sweep, report, fit, kat, run, verify, synth, listing, setup):
        module.register(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = _parser().parse_args(argv)
        status = int(arguments.handler(arguments) or 0)
        sys.stdout.flush()
        return status
    except FrodovError as error:
        print(f"frodov: error: {error}", file=sys.stderr)
        return error.exit_status
    except BrokenPipeError:
        # Otherwise Python fails once more, when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"frodov: error: {where}{error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("frodov: interrupted; finished builds and points are kept", file=sys.stderr)
        return 128 + signal.SIGINT
