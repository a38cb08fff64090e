"""Where the sources and the cache are. No other module knows the layout of an installation."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the source folders inside the package; a checkout has them at its root.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

HW = ROOT / "hw"
FORK = HW / "cv32e40p-ext"
ISA_DESCRIPTION = FORK / "xfrodo.yaml"
TOOLCHAIN_PATCHES = ROOT / "toolchain-patches"
SIM = ROOT / "sim"
LIBRARY = ROOT / "sw" / "frodo"
BSP = ROOT / "sw" / "bsp"
BENCH = ROOT / "sw" / "bench"
PACKAGE = _PACKAGE


def cache_dir() -> Path:
    chosen = os.environ.get("FRODOV_CACHE")
    return Path(chosen).expanduser().resolve() if chosen else platformdirs.user_cache_path("frodov")
