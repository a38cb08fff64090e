"""The noise behind the `seed` CSR: what a simulator feeds it, and what a user claims of it."""

from dataclasses import dataclass

from frodov.design.cores import Core
from frodov.host.errors import UsageError

PARAMETER = "ZKR_SAMPLES_PER_BIT"
SAMPLES_PER_BIT = (2, 4, 8, 16)
KINDS = ("system", "repeatable", "stuck", "biased", "absent")
"""In the order of sim/common/machine.h."""
_SEEDS = range(1 << 32)


@dataclass(frozen=True)
class Noise:
    kind: str = "system"
    seed: int = 0


def noise_from(text: str) -> Noise:
    """A number is the seed of repeatable noise."""
    if text.isdecimal() and len(text) <= len(str(_SEEDS[-1])) and int(text) in _SEEDS:
        return Noise("repeatable", int(text))
    if text not in (named := [kind for kind in KINDS if kind != "repeatable"]):
        raise UsageError(f"there is no noise {text!r}; valid: {', '.join(named)}, 0..{_SEEDS[-1]}")
    return Noise(text)


def has_source(core: Core) -> bool:
    return "keccak" in core.units


def check_source(core: Core, flag: str) -> None:
    if not has_source(core):
        raise UsageError(
            f"{flag} needs the `seed` CSR, which comes with the Keccak unit; see --core"
        )


def parameters_for(bits_per_sample: float) -> dict[str, int]:
    """They claim no more than this min-entropy."""
    enough = [samples for samples in SAMPLES_PER_BIT if samples * bits_per_sample >= 1]
    if not enough or bits_per_sample > 1:
        least = 1 / SAMPLES_PER_BIT[-1]
        raise UsageError(f"an entropy of {bits_per_sample} is out of range; valid: {least} to 1")
    return {PARAMETER: enough[0]}


def as_simulated(core: Core) -> dict[str, int]:
    """The core's parameters with the simulator's source, so that its area is counted."""
    return core.parameters | ({PARAMETER: SAMPLES_PER_BIT[0]} if has_source(core) else {})
