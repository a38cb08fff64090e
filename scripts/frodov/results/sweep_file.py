"""results.json, and the same as results.csv."""

import csv
import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from frodov.design import cores, switches
from frodov.host.errors import UsageError
from frodov.results import typed
from frodov.results.typed import Text

Result = dict[str, Any]
"""docs/command.md lists the fields."""

FILE, TABLE = "results.json", "results.csv"
MAX_BYTES = 64 << 20
_MOST_LABEL_CHARACTERS = 80

_IN_RANGE = msgspec.Meta(ge=0, le=2**53)
_Number = Annotated[int, _IN_RANGE] | Annotated[float, _IN_RANGE]


class _Stored(msgspec.Struct, kw_only=True):
    """The fields that we read. A result that lacks one with a default is given that."""

    scheme: Text
    op: Literal["keygen", "encaps", "decaps"]
    strategy: Text
    params: dict[Text, _Number]
    streamed: bool = False
    masked: bool = False
    short_key: bool = False
    streamed_input: bool = False
    core: Text
    units: list[Text] = []
    lanes: _Number | None = None
    rounds: _Number | None
    tile_memory: _Number | None
    engine_clock: _Number | None
    sim: Text
    wait_states: _Number = 0
    flash_wait_states: _Number = 0
    label: Text = ""
    cycles: _Number | None
    instret: _Number
    stack_bytes: _Number
    workspace_bytes: _Number
    static_bytes: _Number
    ram_bytes: _Number
    io_bytes: _Number
    code_bytes: _Number
    engine_bytes: _Number | None = None
    device_bytes: _Number | None = None
    permutations: _Number | None = None
    a_passes: _Number | None = None
    s_passes: _Number | None = None
    cycles_by_phase: dict[Text, _Number] | None = None
    build_flags: Text = ""
    command: Text = ""
    tools: dict[Text, Text] = {}
    source_hash: Text = ""


def checked_label(text: str) -> str:
    label = text.strip()
    if len(label) > _MOST_LABEL_CHARACTERS or not label.isprintable():
        raise UsageError(
            f"a label is one line of up to {_MOST_LABEL_CHARACTERS} printable characters"
        )
    return label


def switches_of(result: Result) -> switches.Switches:
    return switches.Switches(*(result[name] for name in switches.NAMES))


def _cell(value: object) -> object:
    if isinstance(value, dict | list | bool):
        return json.dumps(value)
    # A spreadsheet would take such text for a formula.
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value


def as_csv(results: Sequence[Result]) -> str:
    widest_first = sorted(results, key=len, reverse=True)
    names = dict.fromkeys(name for row in widest_first for name in row)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, names))
    writer.writerows([_cell(row.get(name)) for name in names] for row in results)
    return text.getvalue()


def as_json(results: Sequence[Result]) -> str:
    return typed.as_json("results", list(results))


def _result(entry: object, where: str) -> Result:
    given = cores.with_later_sizes(typed.as_object(entry, where))
    defaults = msgspec.structs.asdict(typed.checked(given, _Stored, where))
    return given | {name: value for name, value in defaults.items() if name not in given}


def load(folder: Path) -> list[Result]:
    path = folder / FILE
    entries = typed.entries(path, "results", MAX_BYTES, "result")
    return [_result(entry, f"{path}: result {number}") for number, entry in enumerate(entries, 1)]
