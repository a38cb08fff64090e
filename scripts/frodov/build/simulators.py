"""Links the harness in sim/ with the Verilated core, with Spike or with both."""

import os
from collections.abc import Mapping, Sequence
from functools import cache as remembered
from pathlib import Path

from frodov.build import rtl, spike_library
from frodov.design.boards import Board
from frodov.design.config import Variant
from frodov.design.cores import Core
from frodov.host import cache, paths, tools
from frodov.host.errors import ToolError

_FLAGS = ("-std=c++20", "-O2", "-Wall", "-Wextra", "-Werror", "-pthread")
_INCLUDES = (f"-I{paths.SIM / 'common'}", f"-I{paths.BSP}")


def _objects(part: str, flags: Sequence[str], depends_on: str = "") -> list[Path]:
    sources = sorted((paths.SIM / part).glob("*.cc"))

    def build(folder: Path) -> None:
        command = [tools.HOST_CXX.path(), *_FLAGS, *_INCLUDES, *flags, "-c", *map(str, sources)]
        tools.run(command, f"compiling sim/{part}", cwd=folder)

    inputs: Sequence[str | Path] = (
        paths.SIM / "common",
        paths.SIM / part,
        paths.BSP / "memory_map.h",
        *_FLAGS,
        *flags,
    )
    folder = cache.built("objects", (*inputs, depends_on, tools.HOST_CXX.version()), build)
    return [folder / f"{source.stem}.o" for source in sources]


def _harness(parts: Sequence[str | Path], own_main: bool = False) -> Path:
    arguments = [str(part) for part in (*(() if own_main else _objects("common", ())), *parts)]

    def build(folder: Path) -> None:
        command = [tools.HOST_CXX.path(), "-pthread", "-o", "harness", *arguments]
        tools.run(command, "linking the simulator", cwd=folder)

    return cache.built("harness", arguments, build) / "harness"


@remembered
def _verilator_includes() -> Path:
    command = [tools.VERILATOR.path(), "--getenv", "VERILATOR_ROOT"]
    return Path(tools.run(command, "locating Verilator").strip()) / "include"


def _compressors() -> list[str]:
    """Linker flags for what Verilator's FST writer needs. Older versions bring their own LZ4."""
    wanted = [("zlib.h", "zlib1g-dev", "-lz")]
    if (_verilator_includes() / "fstcpp").is_dir():
        wanted.append(("lz4.h", "liblz4-dev", "-llz4"))
    for header, package, _ in wanted:
        try:
            tools.run([tools.HOST_CXX.path(), "-xc", "-M", "-include", header, os.devnull], header)
        except ToolError as error:
            raise ToolError(
                f"waves need {header}: install Debian's package {package} or its equivalent"
            ) from error
    return [flag for _, _, flag in wanted]


def _model_includes(model: Path) -> list[str]:
    includes = _verilator_includes()
    return [f"-isystem{folder}" for folder in (model, includes, includes / "vltstd")]


def _verilator_parts(core: Core, variant: Variant, purpose: rtl.Purpose) -> list[str | Path]:
    waves = purpose is rtl.Purpose.WAVES
    compressors = _compressors() if waves else []
    model = rtl.model(core, variant, purpose)
    objects = _objects("verilator", [*_model_includes(model), *["-DFRODOV_WAVES"] * waves])
    return [*objects, *(model / name for name in rtl.libraries(purpose)), *compressors]


def verilator(core: Core, variant: Variant, purpose: rtl.Purpose) -> Path:
    return _harness(_verilator_parts(core, variant, purpose))


def power() -> Path:
    """Counts the bit flips in any core's gates."""
    link = [file for file in _objects("common", ()) if file.name == "link.o"]
    # Its vectors cross no boundary between files.
    return _harness([*_objects("power", ["-Wno-psabi"]), *link], own_main=True)


def board(chosen: Board, parameters: Mapping[str, int]) -> Path:
    """Drives a board's top level through its pins."""
    model = rtl.board_model(chosen, parameters)
    libraries = [*model.glob("*.a"), *sorted(model.glob("*.o"))]
    return _harness([*_objects("board", _model_includes(model)), *libraries], own_main=True)


@remembered
def _uses_cxx11_abi(library: Path) -> bool:
    """With the wrong ABI, an extension links and silently computes wrong results."""
    with library.open("rb") as file:
        # The dynamic symbols come first, before hundreds of megabytes of debug data.
        return b"disassembleB5cxx11" in file.read(1 << 24)


def _spike_parts() -> list[str | Path]:
    library = spike_library.path()
    flags = [
        "-O3",  # Vectorises the tile engine's model, which then takes a fifth of the time.
        f"-isystem{library.parents[1] / 'include'}",
        f"-D_GLIBCXX_USE_CXX11_ABI={int(_uses_cxx11_abi(library))}",
    ]
    objects = _objects("spike", flags, spike_library.version())
    return [*objects, library, "-Xlinker", "-rpath", "-Xlinker", library.parent]


def spike() -> Path:
    return _harness(_spike_parts())


def lockstep(core: Core, variant: Variant, purpose: rtl.Purpose) -> Path:
    sides = [*_verilator_parts(core, variant, purpose), *_spike_parts()]
    # Lock step brings its own make_machine.
    shared = [part for part in sides if Path(part).name != "make_machine.o"]
    return _harness([*_objects("lockstep", ()), *shared])
