"""The part of frodov run and frodov image that compiles the user's sources and the library."""

import argparse
import re
import tempfile
from pathlib import Path

from frodov.build import firmware
from frodov.cli import options
from frodov.design import config, switches
from frodov.host import progress, reading
from frodov.host.errors import ToolError, UsageError
from frodov.kem import schemes
from frodov.measure import program

DEFAULT_SCHEME = "FrodoKEM-640-SHAKE"
SOURCE_SUFFIXES = (".c", ".S", ".s")
COMPILED_SUFFIXES = (".o", ".a")
_RELOCATABLE = b"\1\0"  # ELF's type for an object file.
# Options that have no flag, and that a program may define itself.
_OWN_OPTIONS = (
    "FRODO_SOFT_MULTIPLY",
    "FRODO_STACK_WIPE_EXTRA_BYTES",
    "FRODO_HOOK",
    "FRODO_LOCK",
    "FRODO_UNLOCK",
)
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
        help="define a macro",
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
    flags = [f"-I{folder.resolve()}" for folder in arguments.I]
    return [*flags, *(f"-D{text}" for text in arguments.D), *_level(arguments)]


def _macros(arguments: argparse.Namespace, flags: list[str]) -> dict[str, str]:
    """Those of all the sources together, which must agree on the library's options."""
    merged: dict[str, str] = {}
    for source in (path for path in arguments.programs if path.suffix in SOURCE_SUFFIXES):
        macros = firmware.macros(source.resolve(), [*flags, *_own_flags(arguments)])
        for name in ("FRODO_SCHEME", *_OWN_OPTIONS):
            if name in merged and macros.get(name, merged[name]) != merged[name]:
                raise UsageError(
                    f"{name} is {macros[name]} in {source}, but {merged[name]} in an earlier source"
                )
        merged |= macros
    return merged


def _scheme_in(macros: dict[str, str]) -> str | None:
    """None if no source includes frodo.h."""
    if "FRODO_H" not in macros:
        return None
    if "FRODO_SCHEME" not in macros:
        return DEFAULT_SCHEME
    names = {scheme.c_name: scheme.name for scheme in schemes.SCHEMES.values()}
    if (c_name := macros["FRODO_SCHEME"]) not in names:
        raise UsageError(f"FRODO_SCHEME is {c_name}, which is no scheme; valid: {', '.join(names)}")
    return names[c_name]


def _own_options(macros: dict[str, str]) -> list[str]:
    return [f"-D{name}={macros[name]}" for name in _OWN_OPTIONS if macros.get(name, "0") != "0"]


def _placed(arguments: argparse.Namespace, objects: list[Path]) -> list[Path]:
    return firmware.for_ram(objects) if arguments.library_in_ram else objects


def _kem(arguments: argparse.Namespace, platform: config.Platform, name: str) -> list[str | Path]:
    params = options.parameters(arguments.param)
    configs = config.configure_all(
        name, arguments.strategy, params, platform, *options.switches(arguments)
    )
    flags, scheme = config.library_flags(configs), configs["keygen"].scheme
    macros = _macros(arguments, flags)
    for switch in switches.NAMES:
        option, flag = switches.option(switch), switches.flag(switch)
        if macros.get(option, "0") != "0" and not getattr(arguments, switch):
            raise UsageError(f"the program defines {option}; add {flag}")
    if (defined := macros.get("FRODO_SCHEME")) not in (None, scheme.c_name):
        raise UsageError(f"--scheme is {scheme.name}, but the program's FRODO_SCHEME is {defined}")
    flags += _own_options(macros)
    options.warn_of_experimental([scheme])
    library = _placed(arguments, firmware.library([*flags, *_level(arguments)]))
    return [*flags, *library, *firmware.constants(scheme)]


def _library(arguments: argparse.Namespace, platform: config.Platform) -> list[str | Path]:
    """The parts whose headers the sources include."""
    macros = _macros(arguments, ["-DFRODO_EXPERIMENTAL=1"])
    parts: list[str | Path] = []
    if name := arguments.scheme or _scheme_in(macros):
        parts += _kem(arguments, platform, name)
    elif given := _given(arguments, *_LIBRARY_OPTIONS):
        raise UsageError(f"{given[0]} needs a --scheme, or a program that includes frodo.h")
    if "FRODO_HASH_H" in macros or any(p.suffix in COMPILED_SUFFIXES for p in arguments.programs):
        flags = [*_own_options(macros), *_level(arguments)]
        parts += _placed(arguments, firmware.hashes(platform.core, flags))
    if arguments.library_in_ram and not parts:
        raise UsageError("--library-in-ram needs a program that includes frodo.h or frodo_hash.h")
    return parts


def _refuse_utf_16(path: Path) -> None:
    data = reading.read_limited(path, program.MAX_ELF_BYTES, "the program")
    if reading.encoding_of(data) == "utf-16" or reading.is_unmarked_utf_16(data):
        raise UsageError(f"{path} is saved as UTF-16, which GCC cannot read; save it as UTF-8")


def _compile(
    arguments: argparse.Namespace, platform: config.Platform, elf: Path, ram_bytes: int
) -> None:
    for path in arguments.programs:
        _refuse_utf_16(path)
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
        parts += _library(arguments, platform)
        if warnings := firmware.link(elf, parts).strip():
            progress.say(warnings)
    except ToolError as error:
        blamed = re.findall(r"^(/.+?):\d+:\d+: ", str(error), re.MULTILINE)
        for header in filter(Path.is_file, map(Path, blamed)):
            _refuse_utf_16(header)
        if re.search(r"undefined reference to .e?frodokem", str(error)):
            hint = (
                "a run links one scheme: see --scheme. Some functions need --streamed, "
                "--short-key or --streamed-input. "
                "Give the library's options as flags, and do not define them in the program"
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
    arguments: argparse.Namespace, platform: config.Platform, ram_bytes: int = len(program.RAM)
) -> tuple[program.Program, bytes]:
    """The program, and its ELF file if it was compiled here."""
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
        _compile(arguments, platform, elf, ram_bytes)
        return program.load(elf), elf.read_bytes()
