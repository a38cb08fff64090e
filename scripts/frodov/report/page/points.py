"""Gives each result a name on the page, and a command that writes to a folder of that name."""

import hashlib
import shlex
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from frodov.design import config, cores, switches
from frodov.host.errors import UsageError
from frodov.kem import schemes
from frodov.report import area_tables
from frodov.report.grouping import views
from frodov.results import changes
from frodov.results.sweep_file import Result, switches_of
from frodov.results.synth_file import Record, record_of


def _arguments(result: Result) -> list[str]:
    """Raises UsageError for a scheme or a platform that this frodov does not know."""
    name, units = (None, result["units"]) if result["core"] == "custom" else (result["core"], None)
    core = cores.choose(name, units, **{size: result[size] for size in cores.SIZE_NAMES})
    platform = config.Platform(core, result["sim"], **{n: result[n] for n in config.WAIT_NAMES})
    words = [schemes.by_name(result["scheme"]).name, "--op", result["op"]]
    words += ["--strategy", result["strategy"]]
    for parameter, value in result["params"].items():
        words += ["--param", f"{parameter}={value}"]
    words += [f"--label={result['label']}"] * bool(result["label"])
    return [*words, *map(switches.flag, switches_of(result).names), *platform.arguments]


@dataclass(frozen=True)
class Point:
    id: str
    """Follows from what was measured, so that a link outlives a new sweep."""
    result: Result
    record: Record | None

    @property
    def command(self) -> str:
        """From the fields. The stored command is anyone's text, and must not reach a shell."""
        try:
            words = _arguments(self.result)
        except UsageError:
            return ""
        return shlex.join(["frodov", "sweep", *words, "--out", f"point-{self.id}"])

    @property
    def milliseconds(self) -> float | None:
        return area_tables.milliseconds(self.result, self.record)


def of(results: Sequence[Result], records: Sequence[Record]) -> list[Point]:
    """By size, core and operation."""
    seen: Counter[str] = Counter()
    found = []
    for result in (result for view in views(results) for result in view.results):
        digest = hashlib.sha256(changes.key_of(result).encode()).hexdigest()[:8]
        seen[digest] += 1
        name = digest if seen[digest] == 1 else f"{digest}-{seen[digest]}"
        found.append(Point(name, result, record_of(result, records)))
    return found
