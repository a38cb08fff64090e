"""Compiles programs for the simulated system."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from elftools.elf.elffile import ELFFile

from frodov.build import binutils, master_matrix
from frodov.design.config import Config
from frodov.design.cores import Core
from frodov.host import cache, paths, tools
from frodov.kem.schemes import Scheme

# No extension in -march: GCC would pick the wrong libraries. The sources use `.option arch`.
FLAGS = (
    "-march=rv32imc",
    "-mabi=ilp32",
    "-O2",
    "-ffunction-sections",
    "-fdata-sections",
    "-DXFRODO_MNEMONICS",
)
# In this version of the ISA, I still has the CSR instructions and fence.i.
_WITH_ZICSR = "-misa-spec=2.2"
STRICT = ("-Wall", "-Wextra", "-Werror")
LIBRARY_SOURCES = ("frodo.c", "frodo_kernels.S", "frodo_randombytes.c")
_INCLUDES = (paths.LIBRARY / "include", paths.LIBRARY / "isa", paths.BSP)
_BENCH_STACK_BYTES = 12288


def _gcc(arguments: Sequence[str | Path], purpose: str, folder: Path) -> str:
    command = [tools.RISCV_GCC.path(), "--specs=picolibc.specs", f"-B{binutils.folder()}/", *FLAGS]
    return tools.run([*command, *(f"-I{path}" for path in _INCLUDES), *arguments], purpose, folder)


def _objects(sources: Sequence[Path], flags: Sequence[str], depends_on: Path) -> list[Path]:
    def build(folder: Path) -> None:
        _gcc([*STRICT, *flags, "-c", *sources], f"compiling {depends_on.name}", folder)

    toolchain = (tools.RISCV_GCC.version(), binutils.folder().name, *FLAGS)
    folder = cache.built("objects", (depends_on, *flags, *toolchain), build)
    return [folder / f"{source.stem}.o" for source in sources]


def library(flags: Sequence[str], folder: Path = paths.LIBRARY) -> list[Path]:
    """The objects of one scheme. Beside them, frodo.ci has each function's frame and callees."""
    sources = [folder / name for name in LIBRARY_SOURCES]
    return _objects(sources, ["-fcallgraph-info=su", *flags], folder)


def hashes(core: Core, flags: Sequence[str] = (), folder: Path = paths.LIBRARY) -> list[Path]:
    """The object of frodo_hash.h's functions."""
    unit = f"-DFRODO_USE_KECCAK={int('keccak' in core.units)}"
    return _objects([folder / "frodo_hash.c"], [unit, *flags], folder)


def lookup(flags: Sequence[str]) -> list[Path]:
    """The object of frodo_lookup.h's functions, for the scheme that `flags` name."""
    return _objects([paths.LIBRARY / "frodo_lookup.c"], flags, paths.LIBRARY)


def for_ram(objects: Sequence[Path]) -> list[Path]:
    """Copies under names that make sw/bsp/link.ld put their code in RAM."""
    names = [f"{file.stem}.ram.o" for file in objects]

    def build(folder: Path) -> None:
        for file, name in zip(objects, names, strict=True):
            shutil.copy(file, folder / name)

    folder = cache.built("objects", (*objects, *names), build)
    return [folder / name for name in names]


def loader() -> bytes:
    """The ROM's program. It runs at any address."""
    with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
        folder = Path(scratch)
        bare = ("-nostdlib", f"-T{os.devnull}", "-Wl,--entry=_start")
        _gcc([*STRICT, *bare, paths.LOADER, "-o", "rom.elf"], "assembling the loader", folder)
        with (folder / "rom.elf").open("rb") as file:
            return b"".join(s.data() for s in ELFFile(file).iter_sections() if s.name == ".text")


def constants(scheme: Scheme) -> list[Path]:
    """The objects that a scheme needs besides the library's."""
    if not scheme.family.has_master_matrix:
        return []
    source = master_matrix.source(scheme.n)
    return _objects([source], (), source)


def preprocessed(source: Path, flags: Sequence[str]) -> str:
    """With its definitions of macros in place."""
    # To a file, or the text would bury the compiler's message when it fails.
    with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
        listing = Path(scratch, "macros")
        arguments: list[str | Path] = [*flags, "-w", "-E", "-dD", source, "-o", listing]
        _gcc(arguments, "compiling the program", source.parent)
        return listing.read_text(encoding="utf-8", errors="replace")


def link(output: Path, inputs: Sequence[str | Path]) -> str:
    """Compiles and links `inputs` with the board support. Returns the compiler's warnings."""
    board = _objects(sorted(paths.BSP.glob("*.[cS]")), (), paths.BSP)
    layout: list[str | Path] = [
        "-nostartfiles",
        "-T",
        paths.BSP / "link.ld",
        "-Wl,--gc-sections",
        "-Wl,-Map=link.map",
        "-Wl,--no-warn-rwx-segments",
    ]
    arguments = [_WITH_ZICSR, *inputs, *layout, *board, "-o", output]
    return _gcc(arguments, "compiling the program", output.parent)


def bench(
    config: Config,
    objects: Sequence[Path] = (),
    extra: Sequence[str | Path] = (),
    flags: Sequence[str] = (),
) -> Path:
    """The program that measures one operation. Its link map lies beside it.

    `objects` take the place of the library's, and `flags` that of the configuration's.
    """
    flags = flags or config.build_flags
    inputs: list[str | Path] = [*STRICT, *flags, f"-DBENCH_OP={config.op}", *extra]
    inputs += [f"-Wl,--defsym=__stack_bytes={_BENCH_STACK_BYTES}"]
    inputs += map(str, [*(objects or library(flags)), *constants(config.scheme)])

    def build(folder: Path) -> None:
        link(folder / "bench.elf", [paths.BENCH / "bench.c", *inputs])

    return cache.built("bench", (paths.BENCH, paths.BSP, *inputs), build) / "bench.elf"
