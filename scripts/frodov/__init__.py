"""Frodo-V: build, run and measure FrodoKEM on an extended CV32E40P.

The names in `__all__` are the Python interface. The modules are internal and may change.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from frodov.api import FrodovError, compare_results, load_results, run_sweep

__all__ = ["FrodovError", "compare_results", "load_results", "run_sweep"]


def __getattr__(name: str) -> object:
    # On first use, so that importing one module does not load them all.
    if name not in __all__:
        raise AttributeError(f"module 'frodov' has no attribute {name!r}")
    from frodov import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
