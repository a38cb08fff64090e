"""A user's own program, with a fixed secret against random ones. It defines these arrays."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from frodov.design.config import Platform
from frodov.design.cores import Core
from frodov.host.errors import FrodovError, UsageError
from frodov.leakage import scope, whole_call
from frodov.leakage.tvla import Experiment, Inputs, Outputs
from frodov.measure import program, simulate

SECRET, MASK, RANDOM = "leakage_secret", "leakage_mask", "leakage_random"
_MOST_BYTES = 1 << 16


class OwnProgram(Experiment):
    """The fixed secret is the array's own initial value. The program checks its own results."""

    def __init__(self, core: Core, elf: Path) -> None:
        loaded = program.load(elf)
        self._sizes = {n: loaded.sizes[n] for n in (SECRET, MASK, RANDOM) if n in loaded.sizes}
        if not self._sizes.get(SECRET) or "main" not in loaded.symbols:
            raise UsageError(f"{elf} needs a function main, and an array {SECRET} that it uses")
        if self._sizes.get(MASK, self._sizes[SECRET]) != self._sizes[SECRET]:
            raise UsageError(f"{MASK} must be as long as {SECRET}")
        for name, size in self._sizes.items():
            if size > _MOST_BYTES or loaded.symbols[name] not in program.RAM:
                raise UsageError(f"{name} must not be const, and has at most {_MOST_BYTES:,} bytes")
        run = simulate.run(
            loaded, Platform(core), scope.MAX_CYCLES, watch=simulate.Watch(nothing=True)
        )
        if run.status != 0:
            raise FrodovError(f"the program has ended with status {run.status}")
        self.setup, self.cycles = scope.Setup(core, loaded), run.cycles
        self._fixed = loaded.initial_value(SECRET)

    def draw(self, random: np.random.Generator, is_first_kind: bool) -> Inputs:
        inputs = {name: random.bytes(size) for name, size in self._sizes.items()}
        secret = self._fixed if is_first_kind else inputs[SECRET]
        return inputs | {SECRET: whole_call.xor(secret, inputs.get(MASK, b""))}

    def check(self, inputs: Inputs, outputs: Outputs, public: NDArray[np.uint16]) -> None:
        """Each trace has ended with status 0."""
