"""Writes the patched core for use in another design."""

import json
import shutil
import tempfile
from pathlib import Path

import yaml

from frodov.build import rtl
from frodov.design import cores
from frodov.host import paths
from frodov.host.errors import FrodovError, UsageError

CORE_FILE = "cv32e40p-ext.core"
FILE_LIST = "cv32e40p-ext.f"
_LITEX = "litex/frodo_v"
_NOTICE = """\
This is CV32E40P with the Xfrodo extension of Frodo-V.

upstream/ is CV32E40P (OpenHW Group, ETH Zurich, University of Bologna), under the Solderpad
Hardware License 0.51; see upstream/LICENSE. Its files are changed as patches/ shows.

All else is under the Apache License 2.0; see LICENSE.
"""


def _filesets() -> dict[str, list[str]]:
    """In the order of compilation. In the core file, a name may be the key of its attributes."""
    core = yaml.safe_load((paths.FORK / CORE_FILE).read_text(encoding="utf-8"))
    return {
        name: [file if isinstance(file, str) else next(iter(file)) for file in fileset["files"]]
        for name, fileset in core["filesets"].items()
    }


def _for_litex() -> dict[str, bytes]:
    """A variant's name becomes part of a macro's. Each has one clock, and no noise source."""
    left_out = ("XFRODO_ENGINE_CLOCK", "ZKR_SAMPLES_PER_BIT")
    named = {name.replace("-", "_"): cores.preset(name) for name in cores.PRESETS}
    del named["pq_vault"]  # It refuses to work without noise.
    variants = {
        name: {key: value for key, value in core.parameters.items() if key not in left_out}
        for name, core in ({"standard": cores.PQ} | named).items()
    }
    files = {file.name: file.read_bytes() for file in (paths.HW / _LITEX).glob("*.py")}
    files["clock_gate.sv"] = (paths.HW / "rtl" / "frodov_fpga_clock_gate.sv").read_bytes()
    files["variants.json"] = json.dumps(variants, indent=1).encode()
    return {f"{_LITEX}/{name}": data for name, data in files.items()}


def _contents() -> dict[str, bytes]:
    filesets = _filesets()
    names = [
        CORE_FILE,
        "upstream/LICENSE",
        *(name for files in filesets.values() for name in files),
    ]
    names += [f"patches/{patch.name}" for patch in sorted(paths.FORK.glob("patches/*.patch"))]
    with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
        staged = Path(scratch, "hw")
        rtl.stage(staged)
        contents = {name: (staged / paths.FORK.name / name).read_bytes() for name in names}
    return (
        contents
        | _for_litex()
        | {
            FILE_LIST: "".join(f"{name}\n" for name in filesets["rtl"]).encode(),
            "LICENSE": paths.licence().read_bytes(),
            "NOTICE": _NOTICE.encode(),
        }
    )


def write(folder: Path) -> None:
    """Fills a new or empty folder, or leaves it as it was."""
    existed = folder.exists()
    if existed and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} exists and is no empty folder; remove it or choose another")
    contents = _contents()
    try:
        for name, data in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except BaseException as error:
        if folder.is_dir():
            for entry in folder.iterdir() if existed else [folder]:
                (shutil.rmtree if entry.is_dir() else Path.unlink)(entry)
        if isinstance(error, OSError):
            raise FrodovError(f"cannot write {folder}: {error.strerror}") from error
        raise
