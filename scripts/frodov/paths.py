"""Where the sources and the cache are. No other module knows the layout of an installation."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE.parents[1]

HW = ROOT / "hw"
FORK = HW / "cv32e40p-ext"
ISA_DESCRIPTION = FORK / "xfrodo.yaml"
TOOLCHAIN_PATCHES = ROOT / "toolchain-patches"
SIM = ROOT / "sim"
LIBRARY = ROOT / "sw" / "frodo"
BSP = ROOT / "sw" / "bsp"
BENCH = ROOT / "sw" / "bench"


def cache_dir() -> Path:
    chosen = os.environ.get("FRODOV_CACHE")
    return Path(chosen).expanduser().resolve() if chosen else platformdirs.user_cache_path("frodov")
