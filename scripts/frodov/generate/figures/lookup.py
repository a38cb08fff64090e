"""Finds the stored results that a page asks for, and notes which it has asked for."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from frodov.design import config, cores
from frodov.design.switches import NAMES
from frodov.host.errors import FrodovError
from frodov.kem.schemes import OPS
from frodov.results import sweep_file, synth_file
from frodov.results.sweep_file import Result
from frodov.results.synth_file import Record


def _read_json(file: Path) -> Any:
    return json.loads(file.read_bytes())


class Lookup:
    """Without a folder it gives stand-ins, so that a first pass shows what must be measured."""

    def __init__(self, folder: Path | None) -> None:
        self.has_results = folder is not None
        self.asked: dict[config.Config, None] = {}
        self._results = {r["command"]: r for r in (sweep_file.load(folder) if folder else ())}
        self._folder = folder
        stored = sorted(folder.glob("ulx3s-*.json")) if folder else []
        self.boards = {board["core"]: board for board in map(_read_json, stored)}
        """What `frodov fpga --json` printed, for each core that routes."""
        self._records = synth_file.load(folder) if folder else []

    def results(self, configs: Iterable[config.Config]) -> list[Result]:
        return [self._result(chosen) for chosen in configs]

    def _result(self, chosen: config.Config) -> Result:
        self.asked[chosen] = None
        if not self.has_results:
            return defaultdict(lambda: 1, cycles_by_phase=defaultdict(int))
        if chosen.command not in self._results:
            raise FrodovError(f"no result is stored for {chosen.label}; run `make figures`")
        return self._results[chosen.command]

    def one(
        self, op: str, scheme: str, core: cores.Core, strategy: str | None = None, **choices: Any
    ) -> Result:
        """`choices` are switches, wait states and the strategy's parameters."""
        waits = {name: choices.pop(name, 0) for name in config.WAIT_NAMES}
        switches = [choices.pop(name, False) for name in NAMES]
        platform = config.Platform(core, **waits)
        each = config.configure_all(f"FrodoKEM-{scheme}", strategy, choices, platform, *switches)
        return self._result(each[op])

    def three(self, *build: Any, **choices: Any) -> list[Result]:
        """For keygen, encaps and decaps."""
        return [self.one(op, *build, **choices) for op in OPS]

    def record(self, core: cores.Core) -> Any:
        if not self.has_results:
            return defaultdict(lambda: 1, fmax_mhz_by_seed=())
        for record in self._records:
            sizes = tuple(size or 0 for size in core.sizes.values())
            if (record.units, record.sizes) == (core.units, sizes):
                return record
        raise FrodovError(f"no area is stored for core {core.label}; run `make figures`")

    def hashes(self, core: cores.Core) -> list[int]:
        """The cycles that sw/bench/hashes.c printed."""
        if not self._folder:
            return [1, 1, 1]
        printed = (self._folder / f"hashes-{core.name}.txt").read_text(encoding="utf-8")
        return [int(line.split()[-1]) for line in printed.splitlines()]

    @property
    def records(self) -> list[Record]:
        return self._records
