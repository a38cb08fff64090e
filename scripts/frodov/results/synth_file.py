"""synth.json: the area and clock of some cores, kept in a result folder."""

import dataclasses
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec

from frodov.design import cores
from frodov.host import writing
from frodov.host.errors import UsageError
from frodov.results import typed
from frodov.results.sweep_file import Result
from frodov.results.typed import Text

FILE = "synth.json"
MAX_BYTES = 1 << 20
PLACEMENT, ROUTING = STAGES = ("placement", "routing")
"""After which of them Fmax was taken."""

_Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
_Figure = Annotated[float, msgspec.Meta(ge=0.01, le=10**6)]


@dataclass(frozen=True)
class Part:
    """Figures that a run gives only if asked, and the tools that they come from."""

    fields: tuple[str, ...]
    tools: tuple[str, ...]


FMAX = Part(("fmax_mhz", "fmax_stage", "fmax_mhz_by_seed"), ("yosys", "nextpnr"))
ASIC = Part(("kge", "sram_bits", "asic_ns", "sram_ns"), ("yosys", "osu018", "liberty", "opensta"))


@dataclass(frozen=True)
class Record:
    """docs/command.md lists the fields."""

    core: Text
    units: tuple[Text, ...]
    lanes: _Count | None
    luts: _Count
    ffs: _Count
    dsps: _Count
    brams: _Count
    fmax_mhz: _Figure | None
    fmax_stage: Text | None
    fmax_mhz_by_seed: tuple[_Figure, ...]
    tools: dict[Text, Text]
    rtl_hash: Text
    kge: _Figure | None = None
    sram_bits: _Count | None = None
    asic_ns: _Figure | None = None
    rounds: _Count | None = None
    tile_memory: _Count | None = None
    engine_clock: _Count | None = None
    sram_ns: Annotated[float, msgspec.Meta(ge=0, le=10**6)] | None = None
    label: Text = ""

    def has(self, part: Part) -> bool:
        return getattr(self, part.fields[0]) is not None

    def tools_of(self, part: Part) -> dict[str, str]:
        return {name: self.tools[name] for name in part.tools if name in self.tools}

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(getattr(self, name) or 0 for name in cores.SIZE_NAMES)

    @property
    def core_label(self) -> str:
        return cores.label(self.core, self.units, *self.sizes)

    @property
    def title(self) -> str:
        return f"{self.core_label} ({self.label})" if self.label else self.core_label

    @property
    def key(self) -> tuple[int, tuple[str, ...], tuple[int, ...], str]:
        """Tells entries apart, and sorts them."""
        return len(self.units), self.units, self.sizes, self.label

    @property
    def fmax_text(self) -> str:
        return f"{self.fmax_mhz:.1f} MHz after {self.fmax_stage}" if self.fmax_mhz else "-"


def record_of(result: Result, records: Sequence[Record]) -> Record | None:
    """Of its core and its label. Another run may have had other RTL."""
    sizes = tuple(result[name] or 0 for name in cores.SIZE_NAMES)
    wanted = (result["core"], tuple(result["units"]), sizes, result["label"])
    return next((r for r in records if (r.core, r.units, r.sizes, r.label) == wanted), None)


def _completed(newer: Record, old: Record) -> Record:
    if (old.rtl_hash, old.tools.get("yosys")) != (newer.rtl_hash, newer.tools.get("yosys")):
        return newer
    for part in (FMAX, ASIC):
        if old.has(part) and not newer.has(part):
            figures = {name: getattr(old, name) for name in part.fields}
            newer = dataclasses.replace(newer, **figures, tools=newer.tools | old.tools_of(part))
    return newer


def merged(older: Iterable[Record], newer: Record) -> list[Record]:
    """The newer record of a core wins, but keeps the figures that it lacks if they still hold."""
    by_core = {record.key: record for record in older}
    old = by_core.get(newer.key)
    by_core[newer.key] = _completed(newer, old) if old else newer
    return [by_core[key] for key in sorted(by_core)]


def as_json(records: Iterable[Record]) -> str:
    return typed.as_json("cores", list(map(dataclasses.asdict, records)))


def _record(entry: object, where: str) -> Record:
    record = typed.checked(cores.with_later_sizes(typed.as_object(entry, where)), Record, where)
    # Release 0.2.0 charged no access time, and wrote none.
    of_cells = [name for name in ASIC.fields if name != "sram_ns"]
    has_cells = any(getattr(record, name) is not None for name in ASIC.fields)
    agrees = {
        "fmax_stage": record.fmax_stage in (STAGES if record.has(FMAX) else [None]),
        "fmax_mhz_by_seed": bool(record.fmax_mhz_by_seed) == record.has(FMAX),
        **{name: (getattr(record, name) is not None) == has_cells for name in of_cells},
    }
    for name in agrees:
        if not agrees[name]:
            raise typed.bad_field(where, name)
    return record


def _entries(path: Path) -> list[Any]:
    return typed.entries(path, "cores", MAX_BYTES, "synthesis") if path.exists() else []


def load(folder: Path) -> list[Record]:
    """Nothing if the folder has no such file."""
    path = folder / FILE
    records = [_record(entry, f"{path}: core {i}") for i, entry in enumerate(_entries(path), 1)]
    keys = [record.key for record in records]
    if len(set(keys)) < len(keys):
        twice = next(record for record in records if keys.count(record.key) > 1)
        raise UsageError(f"{path} has core {twice.title:.60} twice")
    return sorted(records, key=lambda record: record.key)


def _is_within(old: object, new: object) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return all(_is_within(value, new.get(name)) for name, value in old.items())
    return old in (None, [], new)


def add(folder: Path, record: Record, backup: bool) -> bool:
    """Returns whether the file lost anything, which `backup` keeps."""
    with writing.taking_turns(folder):
        text = as_json(merged(load(folder), record))
        typed.check_size(folder / FILE, text, MAX_BYTES)
        new = json.loads(text)["cores"]
        loses = not all(any(_is_within(o, n) for n in new) for o in _entries(folder / FILE))
        loses |= typed.has_additions(folder / FILE, MAX_BYTES, "synthesis")
        writing.write([writing.Output(folder / FILE, text.encode())], backup=backup and loses)
    return loses
