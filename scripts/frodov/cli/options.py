"""The options that several subcommands share."""

import argparse
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from frodov.build import own_compiler
from frodov.cli.parser import Parser as Parser
from frodov.design import boards, config, cores
from frodov.design.switches import NAMES, Switches, flag
from frodov.host import progress, streams, writing
from frodov.host.errors import UsageError
from frodov.kem.schemes import Scheme
from frodov.leakage import tested

SCHEME_HELP = (
    "as in FrodoKEM-640-SHAKE; `frodov list` shows all. Only SHAKE and AES interoperate with "
    "standard FrodoKEM. Xoshiro, Trivium, Rotated, Windowed and Fixed are experimental"
)

_SIZE_MEANINGS = {
    "lanes": "the multipliers of the tile engine or of the vault",
    "rounds": "Keccak rounds in a cycle of the engine",
    "tile_memory": "the tile engine's memory in bytes",
    "engine_clock": "cycles of the Keccak unit and the tile engine in one of the CPU",
}
_SWITCH_MEANINGS = {
    "streamed": "keygen and encaps hand their output to a callback",
    "masked": "decaps computes C − B′·S on two shares of S; core pq only",
    "short_key": "the secret key is its seed and the hash of pk, 144 bytes at most",
    "streamed_input": "encaps and decaps take pk and ct in pieces of 256 bytes",
}
_PLOT_FORMATS = (".png", ".svg")
CORE_OPTIONS = ("core", "units", *cores.SIZE_NAMES)


if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[Parser]
else:
    Commands = argparse.Action


def add_command(
    commands: Commands,
    name: str,
    handler: Callable[[argparse.Namespace], int | None],
    summary: str,
    *examples: str,
) -> Parser:
    parser = commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog="examples:\n" + "\n".join(f"  frodov {example}" for example in examples),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(handler=handler)
    return parser


def positive(text: str) -> int:
    if not re.fullmatch(r"[0-9][0-9_]{0,17}", text) or int(text.replace("_", "")) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text.replace("_", ""))


def byte_count(text: str) -> int:
    """As in 6144, 6k or 1.5KB, where k is 1024."""
    found = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9})?) ?(?:([km])i?)?b?", text.strip().lower())
    count = int(float(found[1]) * {None: 1, "k": 1 << 10, "m": 1 << 20}[found[2]]) if found else 0
    if count == 0 or (found and "." in found[1] and not found[2]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size; write it as in 6144 or 6k")
    return count


def input_path(text: str) -> Path:
    return streams.STDIN if text == "-" else Path(text)


def output_path(text: str) -> Path:
    return streams.STDOUT if text == "-" else Path(text)


def coins(text: str) -> str | Path:
    """Hex, or the file after an @."""
    return input_path(text[1:]) if text.startswith("@") else text


def check_one_reads_stdin(arguments: argparse.Namespace, *names: str) -> None:
    readers = [flag(name) for name in names if getattr(arguments, name) == streams.STDIN]
    if len(readers) > 1:
        raise UsageError(f"{' and '.join(readers)} cannot both read the standard input")


def add_no_backup(parser: Parser) -> None:
    parser.add_argument(
        "--no-backup",
        dest="backup",
        action="store_false",
        help="replace files without keeping what they held as NAME.~1~",
    )


def add_scheduler(parser: Parser) -> None:
    meaning = "run on the workers of this Dask scheduler, as in tcp://head:8786"
    parser.add_argument("--scheduler", metavar="ADDRESS", help=meaning)


def _seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at most 18 digits")
    return int(text)


def add_seed(parser: Parser, chooses: str) -> None:
    meaning = f"chooses {chooses} (default: 0)"
    parser.add_argument("--seed", type=_seed, default=0, metavar="N", help=meaning)


def add_plot(parser: Parser, what: str) -> None:
    meaning = f"plot {what} to a {' or '.join(_PLOT_FORMATS)} file"
    parser.add_argument("--out", type=Path, metavar="FILE", help=meaning)
    add_no_backup(parser)


def plot_format(arguments: argparse.Namespace) -> str | None:
    """If a plot is asked for. It checks, before the work, that the file can be written."""
    if not arguments.out:
        return None
    suffix: str = arguments.out.suffix.lower()
    if suffix not in _PLOT_FORMATS:
        raise UsageError(f"--out {arguments.out} must end in {' or '.join(_PLOT_FORMATS)}")
    writing.check_writable(arguments.out)
    return suffix[1:]


def add_compiler(parser: argparse._ActionsContainer) -> None:
    meaning = "GCC for RISC-V, or clang (default: our GCC)"
    parser.add_argument("--cc", metavar="COMMAND", help=meaning)
    meaning = f"its flags, as in --cflags='-Os -flto' (default: {own_compiler.DEFAULT_FLAGS})"
    parser.add_argument("--cflags", metavar="FLAGS", help=meaning)


def compiler(arguments: argparse.Namespace) -> list[str]:
    flags = own_compiler.DEFAULT_FLAGS if arguments.cflags is None else arguments.cflags
    return own_compiler.command(arguments.cc, flags)


def comma_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _format_list(text: str) -> list[str]:
    names = [name.lower() for name in comma_list(text)]
    if not names or not set(names) <= {"png", "svg", "pdf"}:
        raise argparse.ArgumentTypeError(f"{text!r} is none of png, svg and pdf")
    return names


def add_formats(parser: Parser) -> None:
    parser.add_argument(
        "--format",
        type=_format_list,
        action="extend",
        metavar="F,F",
        help="of the figures: png, svg, or pdf at a paper's column width (default: png,svg)",
    )


def formats(arguments: argparse.Namespace) -> list[str]:
    return list(dict.fromkeys(arguments.format or ("png", "svg")))


def add_core(parser: Parser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--core", help=f"one of {', '.join(cores.PRESETS)} (default: pq)")
    choice.add_argument(
        "--units",
        type=comma_list,
        metavar="U,U",
        help=f"a core with only these units, out of {', '.join(cores.UNITS)}",
    )
    for size, of_vault in zip(cores.SIZES, cores.VAULT_SIZES, strict=True):
        defaults = f"default: {size.small}, or {size.wide} with the AES unit, as in pq-wide"
        if of_vault != size:
            defaults += f"; pq-vault takes {of_vault.valid}, by default {of_vault.wide}"
            defaults += " at 64 lanes and else 1" * (size.name == "rounds")
        meaning = f"{_SIZE_MEANINGS[size.name]}: {size.valid} ({defaults})"
        parser.add_argument(size.flag, type=int, metavar="N", help=meaning)


def add_board(parser: Parser) -> None:
    parser.add_argument("--board", required=True, help=f"one of {', '.join(boards.BOARDS)}")


def add_wait_states(parser: Parser) -> None:
    meaning = "further cycles for each memory access"
    parser.add_argument("--wait-states", type=int, default=0, metavar="N", help=meaning)
    meaning = "further cycles for each line that the flash reads, behind its buffers and prefetch"
    parser.add_argument("--flash-wait-states", type=int, default=0, metavar="N", help=meaning)


def add_platform(parser: Parser) -> None:
    add_core(parser)
    add_wait_states(parser)
    parser.add_argument("--sim", help=f"one of {', '.join(config.SIMULATORS)} (default: verilator)")


def core(arguments: argparse.Namespace) -> cores.Core:
    sizes = {name: getattr(arguments, name) for name in cores.SIZE_NAMES}
    return cores.choose(arguments.core, arguments.units, **sizes)


def names_a_core(arguments: argparse.Namespace) -> bool:
    return any(getattr(arguments, name) is not None for name in CORE_OPTIONS)


def platform(arguments: argparse.Namespace) -> config.Platform:
    sim = getattr(arguments, "sim", None) or "verilator"
    waits = {name: getattr(arguments, name) for name in config.WAIT_NAMES}
    return config.Platform(core(arguments), sim, **waits)


def add_ops(parser: Parser) -> None:
    every = "default: keygen,encaps,decaps"
    parser.add_argument("--op", type=comma_list, action="extend", metavar="OP,OP", help=every)


def add_switches(parser: argparse._ActionsContainer) -> None:
    for name in NAMES:
        parser.add_argument(flag(name), action="store_true", help=_SWITCH_MEANINGS[name])


def switches(arguments: argparse.Namespace) -> Switches:
    chosen = Switches(*(getattr(arguments, name) for name in NAMES))
    tested.check(core(arguments), chosen)
    return chosen


def add_build(parser: Parser) -> None:
    add_library(parser)
    add_platform(parser)


def add_library(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--strategy",
        metavar="S",
        help="default: the first in `frodov list` that the core can run",
    )
    parser.add_argument(
        "--param",
        action="append",
        default=[],
        metavar="NAME=N",
        help="as in t_k=40; may be repeated",
    )
    add_switches(parser)


def warn_of_experimental(chosen: Iterable[Scheme]) -> None:
    if names := list(dict.fromkeys(s.name for s in chosen if s.family.is_experimental)):
        progress.say(f"warning: experimental, for research only: {', '.join(names)}")


def parameter_lists(arguments: Iterable[str]) -> dict[str, list[int]]:
    lists: dict[str, list[int]] = {}
    for argument in arguments:
        name, _, text = argument.partition("=")
        values = comma_list(text)
        if not values or not all(re.fullmatch(r"-?[0-9]{1,9}", value) for value in values):
            raise UsageError(f"--param {argument!r} is not valid; write it as in t_k=40")
        lists.setdefault(name.strip(), []).extend(map(int, values))
    return lists


def parameters(arguments: Iterable[str]) -> dict[str, int]:
    lists = parameter_lists(arguments)
    for name, values in lists.items():
        if len(values) > 1:
            raise UsageError(f"{name} has {len(values)} values; only `frodov sweep` takes several")
    return {name: values[0] for name, values in lists.items()}
