"""Where the sources and the cache are. No other module knows the layout of an installation."""

import importlib.metadata
import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the sources inside the package, laid out as in the checkout.
ROOT = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parents[1]

HW = ROOT / "hw"
FORK = HW / "cv32e40p-ext"
SOC = HW / "soc"
ISA_DESCRIPTION = FORK / "xfrodo.yaml"
TOOLCHAIN_PATCHES = ROOT / "toolchain-patches"
SIM = ROOT / "sim"
LIBRARY = ROOT / "sw" / "frodo"
STRATEGIES = LIBRARY / "strategies.yaml"
BSP = ROOT / "sw" / "bsp"
LOADER = ROOT / "sw" / "loader" / "loader.S"
BENCH = ROOT / "sw" / "bench"


def licence() -> Path:
    """A wheel has it among the package's metadata."""
    installed = (
        file for file in importlib.metadata.files("frodov") or () if file.name == "LICENSE"
    )
    return ROOT / "LICENSE" if (ROOT / "LICENSE").exists() else Path(next(installed).locate())


def cache_dir() -> Path:
    chosen = os.environ.get("FRODOV_CACHE")
    return Path(chosen).expanduser().resolve() if chosen else platformdirs.user_cache_path("frodov")
