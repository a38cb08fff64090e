"""Builds sw/leakage/driver.c, which makes one call of the library."""

from pathlib import Path

from frodov.build import firmware
from frodov.design.config import Config
from frodov.host import cache, paths
from frodov.measure import program

_SOURCE = paths.ROOT / "sw" / "leakage" / "driver.c"
_STACK_BYTES = 4096


def of(config: Config, library: Path = paths.LIBRARY) -> program.Program:
    """It links the very objects that the benchmark does."""
    inputs = [*firmware.STRICT, *config.build_flags, f"-DLEAKAGE_{config.op.upper()}"]
    inputs += [f"-Wl,--defsym=__stack_bytes={_STACK_BYTES}"]
    inputs += map(str, firmware.library(config.build_flags, library))

    def build(folder: Path) -> None:
        firmware.link(folder / "driver.elf", [_SOURCE, *inputs])

    return program.load(cache.built("bench", (_SOURCE, paths.BSP, *inputs), build) / "driver.elf")
