"""Builds the library with a compiler and flags that the user names, and our start-up around it."""

import shlex
import shutil
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from frodov.build import firmware
from frodov.design.config import Config, library_flags
from frodov.host import paths, tools
from frodov.host.errors import UsageError

DEFAULT_FLAGS = "-O2"
_SOURCES = ("frodo.c", "frodo_kernels.S")
_TARGET = ("-march=rv32imc", "-mabi=ilp32", "-ffreestanding", "-ffunction-sections")


def _is_clang(program: str) -> bool:
    return "clang" in tools.version_of(program)


def command(compiler: str | None, flags: str) -> list[str]:
    """Both are as a shell would split them. The user's flags come last, and so they win."""
    try:
        words, own_flags = shlex.split(compiler or ""), shlex.split(flags)
    except ValueError as error:
        raise UsageError(f"--cc or --cflags cannot be split into words: {error}") from error
    found = shutil.which(words[0]) if words else tools.RISCV_GCC.path()
    if not found:
        raise UsageError(f"--cc names {words[0]}, which is not a program")
    program = str(Path(found).absolute())
    # Our linker is older than some relaxations that clang asks for.
    for_clang = ["--target=riscv32", "-mno-relax"] * _is_clang(program)
    return [program, *for_clang, *_TARGET, *words[1:], *own_flags]


def benches(
    configs: Mapping[str, Config],
    compiler: Sequence[str],
    library: Path,
    folder: Path,
    ops: Collection[str],
) -> list[Path]:
    """One for each of `ops`. They are not cached, as the flags may name files of the user's."""
    flags = [*library_flags(configs), f"-I{library / 'include'}", f"-I{paths.BSP}"]

    def made(name: str, *arguments: str | Path) -> Path:
        tools.run([*compiler, *arguments, "-o", folder / name], "compiling the library")
        return folder / name

    shared = [made(f"{name}.o", *flags, "-c", library / name) for name in _SOURCES]
    for op in ops:
        # The caller is compiled in the same way, since with -flto the library merges into it.
        caller = made(f"{op}.o", *flags, f"-DBENCH_OP={op}", "-c", paths.BENCH / "bench.c")
        objects = [caller, *shared]
        if any(word.startswith("-flto") for word in compiler):
            to_code = "-fuse-ld=lld" if _is_clang(compiler[0]) else "-flinker-output=nolto-rel"
            objects = [made(f"{op}-merged.o", to_code, "-nostdlib", "-r", *objects)]
        firmware.link(folder / f"{op}.elf", [*objects, *firmware.constants(configs[op].scheme)])
    return [folder / f"{op}.elf" for op in ops]
