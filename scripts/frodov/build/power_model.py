"""A build of core pq that shows the signals in hw/power.vlt. Showing them makes it slower."""

import shutil
from pathlib import Path

from frodov.build import rtl
from frodov.host import cache, paths

_PROBES = paths.HW / "power.vlt"


def _build(folder: Path) -> None:
    with rtl.fusesoc("pq", [f"--verilator_options=../hw/{_PROBES.name}"]) as work:
        for pattern in ("*.h", *rtl.libraries(waves=False)):
            for file in work.glob(pattern):
                shutil.copy(file, folder)


def folder() -> Path:
    """Holds what that of `rtl.model` does."""
    inputs = (*rtl.model_inputs(), _PROBES, Path(__file__))
    return cache.built("rtl", inputs, _build, "building core pq for power with Verilator")
