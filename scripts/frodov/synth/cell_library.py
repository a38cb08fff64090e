"""The standard cells: a user's own, or Oklahoma State University's for 0.18 µm, from qflow."""

import json
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frodov.build import yosys
from frodov.host import cache, paths, tools
from frodov.host.errors import ToolError, UsageError

MAX_BYTES = 256 << 20
NAME = "cells.lib"
"""Scripts find the Liberty file under this name."""

_DEBIAN_FILE = Path("/usr/share/qflow/tech/osu018/osu018_stdcells.lib")
_PROBE = paths.HW / "synth" / "library_probe.v"
_PROBING = f"""\
read_liberty -ignore_miss_func -ignore_miss_data_latch -ignore_buses -ignore_redef {NAME}
opt_clean; write_json cells.json; design -reset
read_liberty -lib -ignore_redef {NAME}
read_verilog {_PROBE.name}; proc; techmap
dfflibmap -liberty {NAME}; abc -liberty {NAME} -script +strash;amap; opt_clean -purge
tee -o gate.json stat -json -liberty {NAME} gate
select top; write_verilog -selected -noattr -noexpr registers.v
"""


@dataclass(frozen=True)
class Library:
    file: Path
    tool: str
    """Its name among a record's tools."""
    nand_area: float
    buffer: str
    """The smallest. It stands for whatever drives an input."""
    registers: Path
    """A netlist of two flip-flops in a row."""

    @property
    def version(self) -> str:
        return version_of(self.file)


def path() -> Path:
    """Of the OSU cells: the file that the user names, or else the distribution's."""
    if chosen := os.environ.get("FRODOV_OSU018"):
        file = Path(chosen).expanduser().absolute()
        if not file.is_file() or b"osu018_stdcells" not in _start_of(file):
            problem = f"FRODOV_OSU018 names {chosen}, which is not {_DEBIAN_FILE.name}"
            raise tools.MissingError(problem, "correct it, or run `unset FRODOV_OSU018`")
        return file
    if not _DEBIAN_FILE.is_file():
        fix = tools.install_command("qflow-tech-osu018")
        raise tools.MissingError("the cell library osu018 is missing", fix)
    return _DEBIAN_FILE


def _start_of(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(1 << 16)


def version_of(file: Path) -> str:
    """A hash, since a Liberty file need not state a version."""
    return cache.fingerprint([file])[:8]


def version() -> str:
    return version_of(path())


def _check(file: Path) -> None:
    if not file.is_file():
        raise UsageError(f"the cell library {file} is no file")
    if file.stat().st_size > MAX_BYTES:
        raise UsageError(f"{file} is larger than the limit of {MAX_BYTES >> 20} MiB")
    if not re.search(rb"\blibrary\s*\(", _start_of(file)):
        raise UsageError(f"{file} is no Liberty text; unpack it if it is compressed")


def _smallest_buffer(cells: dict[str, Any]) -> str | None:
    def is_buffer(cell: dict[str, Any]) -> bool:
        bits = [port["bits"] for port in cell["ports"].values()]
        return len(bits) == 2 and bits[0] == bits[1] and "area" in cell["attributes"]

    buffers = [(float(c["attributes"]["area"]), name) for name, c in cells.items() if is_buffer(c)]
    return min(buffers)[1] if buffers else None


def load(own: Path | None = None) -> Library:
    if own:
        _check(own)
    file = own or path()

    def build(folder: Path) -> None:
        shutil.copy(file, folder / NAME)
        shutil.copy(_PROBE, folder)
        yosys.run(_PROBING, folder, "reading the cell library")
        (folder / NAME).unlink()

    inputs: list[str | Path] = [file, _PROBE, _PROBING, yosys.version()]
    try:
        folder = cache.built("netlist", inputs, build, "reading the cell library with Yosys")
    except ToolError as error:
        cause = re.search(r"ERROR: (.*)", str(error))
        raise UsageError(
            f"{file} is no usable cell library: {cause[1] if cause else error}"
        ) from error
    (gate,) = json.loads((folder / "gate.json").read_text())["modules"].values()
    buffer = _smallest_buffer(json.loads((folder / "cells.json").read_text())["modules"])
    if not buffer or gate["num_cells"] != 1 or not gate.get("area"):
        raise UsageError(f"{file} must have a buffer and a NAND gate of two inputs, with areas")
    tool = "liberty" if own else "osu018"
    return Library(file, tool, gate["area"], buffer, folder / "registers.v")
