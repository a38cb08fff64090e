"""The part of frodov run and frodov image that compiles the user's sources and the library."""

import argparse
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from frodov.build import firmware
from frodov.cli import options, run_library, run_macros
from frodov.design import cores, entropy, switches
from frodov.host import progress, reading
from frodov.host.errors import ToolError, UsageError
from frodov.kem import schemes
from frodov.measure import program

DEFAULT_SCHEME = "FrodoKEM-640-SHAKE"
SOURCE_SUFFIXES = (".c", ".S", ".s")
COMPILED_SUFFIXES = (".o", ".a")
_RELOCATABLE = b"\1\0"  # ELF's type for an object file.
_LIBRARY_OPTIONS = ("strategy", "param", *switches.NAMES)
_COMPILER_OPTIONS = ("I", "D", "O")
_LINKER_OPTIONS = ("ram", "stack", "library_in_ram", "elf")


def _definition(text: str) -> str:
    if not re.match(r"[A-Za-z_]\w*(?:$|[=(])", text):
        raise argparse.ArgumentTypeError(f"{text!r} is no definition; write it as in DEBUG or N=4")
    return text


def add_programs(parser: options.Parser) -> None:
    parser.add_argument(
        "programs",
        nargs="+",
        type=Path,
        metavar="PROGRAM",
        help="an ELF file, or .c and .S sources to compile, with any .o and .a files",
    )


def add_options(parser: options.Parser, default_ram: str) -> None:
    source = parser.add_argument_group("when PROGRAM is a source")
    source.add_argument(
        "-I", action="append", default=[], type=Path, metavar="DIR", help="look there for headers"
    )
    source.add_argument(
        "-D",
        action="append",
        default=[],
        type=_definition,
        metavar="NAME[=VALUE]",
        help="define a macro, or set one of the library's FRODO_ options",
    )
    source.add_argument(
        "-O",
        choices=("0", "1", "2", "3", "s", "g"),
        help="GCC's level, for the sources and the library (default: 2)",
    )
    source.add_argument(
        "--scheme",
        help=f"the library's scheme (default: the program's FRODO_SCHEME, else {DEFAULT_SCHEME})",
    )
    options.add_library(source)
    source.add_argument(
        "--ram",
        type=options.byte_count,
        metavar="BYTES",
        help=f"link for this much RAM (default: {default_ram})",
    )
    source.add_argument(
        "--stack", type=options.byte_count, metavar="BYTES", help="of which stack (default: 64k)"
    )
    source.add_argument(
        "--library-in-ram",
        action="store_true",
        help="run the library from RAM, where the flash's wait states do not slow it",
    )
    source.add_argument(
        "--elf", type=options.output_path, metavar="OUT", help="keep the linked program"
    )


def _given(arguments: argparse.Namespace, *names: str) -> list[str]:
    flags = {
        name: f"-{name}" if name in _COMPILER_OPTIONS else switches.flag(name) for name in names
    }
    return [flag for name, flag in flags.items() if getattr(arguments, name)]


def _level(arguments: argparse.Namespace) -> list[str]:
    return [f"-O{arguments.O}"] if arguments.O else []


def _own_flags(arguments: argparse.Namespace) -> list[str]:
    """The library's options are not among them."""
    own = [text for text in arguments.D if not text.startswith("FRODO_")]
    flags = [f"-I{folder.resolve()}" for folder in arguments.I]
    return [*flags, *(f"-D{text}" for text in own), *_level(arguments)]


def _defining(values: Mapping[str, str]) -> list[str]:
    return [f"-D{name}={value}" for name, value in sorted(values.items())]


class _Survey(NamedTuple):
    named: run_library.Named
    spellings: dict[str, str]
    """The options as the sources write them. Any other text would be a redefinition."""
    guards: set[str]
    """They tell which of the library's headers the sources include."""


def _survey(arguments: argparse.Namespace, defaults: dict[str, str]) -> _Survey:
    """Of all the sources together, which must agree on the library's options."""
    found = _Survey(run_library.on_command_line(arguments), {}, set())
    flags = [*_defining(defaults | found.named.values), *_own_flags(arguments)]
    for source in (path for path in arguments.programs if path.suffix in SOURCE_SUFFIXES):
        macros = run_macros.of(source.resolve(), flags)
        for name, text in macros.options.items():
            found.named.add(name, macros.expanded(text, (name,)), f"in {source}")
        found.spellings.update(macros.options)
        found.guards.update(macros.of_library)
    return found


def _scheme(arguments: argparse.Namespace, defaults: dict[str, str]) -> schemes.Scheme | None:
    """None if none is named, and no source includes frodo.h."""
    default = schemes.by_name(DEFAULT_SCHEME)
    try:
        found = _survey(arguments, defaults | {"FRODO_EXPERIMENTAL": "1"})
    except ToolError:
        # A source may count on the default. Any other mistake shows again with that.
        return run_library.on_command_line(arguments).scheme or default
    return found.named.scheme or (default if "FRODO_H" in found.guards else None)


def _library(arguments: argparse.Namespace, core: cores.Core, has_coins: bool) -> list[str | Path]:
    """The parts whose headers the sources include, and the options for those sources."""
    defaults = run_library.defaults(core)
    if scheme := _scheme(arguments, defaults):
        defaults["FRODO_SCHEME"] = scheme.c_name
        if scheme.family.is_experimental:
            defaults["FRODO_EXPERIMENTAL"] = "1"
    found = _survey(arguments, defaults)
    if scheme := found.named.scheme or scheme:
        run_library.configs(found.named, scheme, core)
        options.warn_of_experimental([scheme])
    elif given := _given(arguments, *_LIBRARY_OPTIONS):
        raise UsageError(f"{given[0]} needs a --scheme, or a program that includes frodo.h")
    values = defaults | found.named.values
    flags = [*_defining(values), *_level(arguments)]
    objects = firmware.library(flags) if scheme else []
    has_objects = any(path.suffix in COMPILED_SUFFIXES for path in arguments.programs)
    if scheme and ("FRODO_LOOKUP_H" in found.guards or has_objects):
        objects += firmware.lookup(flags)
    may_draw = not has_coins and entropy.has_source(core)
    if found.guards & {"FRODO_HASH_H", "FRODO_RANDOM_H"} or has_objects or may_draw:
        objects += firmware.hashes(run_library.used_core(found.named, core), flags)
    if arguments.library_in_ram:
        if not objects:
            raise UsageError(
                "--library-in-ram needs a program that includes frodo.h or frodo_hash.h"
            )
        objects = firmware.for_ram(objects)
    constants = firmware.constants(scheme) if scheme else []
    return [*_defining(values | found.spellings), *objects, *constants]


def _check_encoding(path: Path) -> None:
    data = reading.read_limited(path, program.MAX_ELF_BYTES, "the program")
    if not (encoding := reading.encoding_of(data).upper()).startswith("UTF-8"):
        raise UsageError(f"{path} is saved as {encoding}, which GCC cannot read; save it as UTF-8")


def _compile(
    arguments: argparse.Namespace, core: cores.Core, elf: Path, ram_bytes: int, has_coins: bool
) -> None:
    for path in arguments.programs:
        _check_encoding(path)
    if absent := [folder for folder in arguments.I if not folder.is_dir()]:
        raise UsageError(f"-I names {absent[0]}, which is no folder")
    parts: list[str | Path] = [path.resolve() for path in arguments.programs]
    parts += ["-Wall", "-g", f"-Wa,-I{Path.cwd()}", *_own_flags(arguments)]
    for name, size in (("ram", arguments.ram or ram_bytes), ("stack", arguments.stack)):
        if size is not None:
            if size % 16 or size > ram_bytes:
                raise UsageError(f"--{name} must be a multiple of 16, up to {ram_bytes}")
            parts.append(f"-Wl,--defsym=__{name}_bytes={size}")
    try:
        parts += _library(arguments, core, has_coins)
        if warnings := firmware.link(elf, parts).strip():
            progress.say(warnings)
    except ToolError as error:
        blamed = re.findall(r"^(/.+?):\d+:\d+: ", str(error), re.MULTILINE)
        for header in filter(Path.is_file, map(Path, blamed)):
            _check_encoding(header)
        if re.search(r"undefined reference to .e?frodokem", str(error)):
            hint = (
                "a run links one scheme: see --scheme. Some functions need --streamed, "
                "--short-key or --streamed-input"
            )
            raise ToolError(f"{error}\n{hint}") from error
        raise


def _is_linked(path: Path) -> bool:
    """A linked program may have any name but a source's."""
    if path.suffix not in COMPILED_SUFFIXES:
        return path.suffix not in SOURCE_SUFFIXES
    data = reading.read_limited(path, program.MAX_ELF_BYTES, "the program")
    return data.startswith(program.ELF_MAGIC) and data[16:18] != _RELOCATABLE


def load(
    arguments: argparse.Namespace,
    core: cores.Core,
    ram_bytes: int = len(program.RAM),
    has_coins: bool = True,
) -> tuple[program.Program, bytes]:
    """The program, and its ELF file if it was compiled here.

    Unless it `has_coins`, the board's randombytes gets the library's random source.
    """
    first, *further = arguments.programs
    if not further and _is_linked(first):
        names = ("scheme", *_LIBRARY_OPTIONS, *_COMPILER_OPTIONS, *_LINKER_OPTIONS)
        if given := _given(arguments, *names):
            raise UsageError(f"{given[0]} needs a source to compile, and {first} is none")
        return program.load(first), b""
    for path in arguments.programs:
        if path.suffix not in (*SOURCE_SUFFIXES, *COMPILED_SUFFIXES):
            raise UsageError(
                f"{path} is no .c, .S, .o or .a file, and an ELF file must stand alone"
            )
    with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
        elf = Path(scratch, "program.elf")
        _compile(arguments, core, elf, ram_bytes, has_coins)
        return program.load(elf), elf.read_bytes()
