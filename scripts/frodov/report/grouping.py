"""What a result is called, and which results belong together."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from frodov.design import cores
from frodov.design.switches import Switches, word
from frodov.kem.schemes import OPS, SIZES, Family
from frodov.results.sweep_file import Result, switches_of

_Key = TypeVar("_Key", bound=Hashable)
_Item = TypeVar("_Item")
_SCHEME = re.compile(r"(e?)FrodoKEM-([0-9]{1,6})-(.+)")
_EXPERIMENTAL = {family.value for family in Family if family.is_experimental}
_STANDARD = {family.value for family in Family if family.is_standard}
_MEMORY_NOTE = (
    "Memory is RAM (stack, workspace and static data) and the extension's state, "
    "without the caller's buffers."
)
_ENGINE_UNKNOWN = "Some of these results do not record the extension's state, and count RAM alone."
NOT_STANDARD_NOTE = (
    "Only the standard schemes, SHAKE and AES, interoperate with other FrodoKEM implementations."
)
EXPERIMENTAL_NOTE = (
    "Experimental schemes are for research only: they do not interoperate with FrodoKEM, "
    "and some weaken its security argument."
)


def group(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def cost(result: Result) -> float:
    """Cycles, or instructions where the simulator has no timing."""
    return float(result["instret"] if result["cycles"] is None else result["cycles"])


def memory(result: Result) -> int:
    """RAM and the extension's state, so that a core gains nothing by moving data there."""
    return int(result["ram_bytes"] + (result["engine_bytes"] or 0))


def memory_note(results: Iterable[Result]) -> list[str]:
    """Sentences for a caption."""
    return [_MEMORY_NOTE] + [_ENGINE_UNKNOWN] * any(r["engine_bytes"] is None for r in results)


def params_text(result: Result, without: str | None = None) -> str:
    return " ".join(f"{k}={value}" for k, value in result["params"].items() if k != without)


@dataclass(frozen=True, order=True)
class Size:
    """A scheme with an unknown name is a size of its own, so that it is compared with no other."""

    is_unknown: bool
    n: int
    label: str

    @staticmethod
    def of(result: Result) -> "Size":
        if match := _SCHEME.fullmatch(result["scheme"]):
            return Size(False, int(match[2]), f"FrodoKEM-{int(match[2])}")
        return Size(True, 0, result["scheme"])


@dataclass(frozen=True, order=True)
class Machine:
    """Where a result was measured."""

    core: str
    units: tuple[str, ...]
    lanes: float
    rounds: float
    tile_memory: float
    engine_clock: float
    """Each of these four is 0 without its unit."""
    sim: str
    wait_states: float
    flash_wait_states: float
    counts_cycles: bool

    @staticmethod
    def of(result: Result) -> "Machine":
        return Machine(
            result["core"],
            tuple(result["units"]),
            result["lanes"] or 0,
            result["rounds"] or 0,
            result["tile_memory"] or 0,
            result["engine_clock"] or 0,
            result["sim"],
            result["wait_states"],
            result["flash_wait_states"],
            result["cycles"] is not None,
        )

    @property
    def sizes(self) -> tuple[float, ...]:
        return self.lanes, self.rounds, self.tile_memory, self.engine_clock

    def is_core(self, core: cores.Core) -> bool:
        sizes = tuple(size or 0 for size in core.sizes.values())
        return (self.core, self.sizes) == (core.name, sizes)

    @property
    def timing(self) -> tuple[str, float, float, bool]:
        """All but the core."""
        return self.sim, self.wait_states, self.flash_wait_states, self.counts_cycles

    @property
    def is_plain_rtl(self) -> bool:
        is_slowed = self.wait_states or self.flash_wait_states
        return self.counts_cycles and self.sim != "spike" and not is_slowed

    @property
    def is_main(self) -> bool:
        """One of the extended presets, as it comes."""
        main = (cores.PQ, cores.PQ_TILE, cores.PQ_WIDE)
        return self.is_plain_rtl and any(map(self.is_core, main))

    @property
    def is_like_the_papers(self) -> bool:
        return self.is_plain_rtl and self.is_core(cores.PQ)

    @property
    def measure(self) -> str:
        return "cycles" if self.counts_cycles else "instructions"

    @property
    def conditions(self) -> list[str]:
        """Where it departs from the RTL with single-cycle memory."""
        counts = {"wait state": self.wait_states, "flash wait state": self.flash_wait_states}
        waits = [f"{count} {what}{'s' * (count != 1)}" for what, count in counts.items() if count]
        return [self.sim] * (self.sim != "verilator") + waits

    @property
    def core_label(self) -> str:
        return cores.label(self.core, self.units, *self.sizes)

    @property
    def label(self) -> str:
        return ", ".join([self.core_label, *self.conditions])


@dataclass(frozen=True, order=True)
class Series:
    """A strategy on a family of schemes, whatever the size and the parameters."""

    strategy: str
    ephemeral: bool
    switches: Switches
    family: str
    run: str
    """The sweep's label."""

    @staticmethod
    def of(result: Result) -> "Series":
        match = _SCHEME.fullmatch(result["scheme"])
        ephemeral, family = (bool(match[1]), match[3]) if match else (False, "")
        return Series(result["strategy"], ephemeral, switches_of(result), family, result["label"])

    @property
    def is_experimental(self) -> bool:
        return self.family in _EXPERIMENTAL

    @property
    def is_standard(self) -> bool:
        return self.family in _STANDARD

    @property
    def details(self) -> str:
        """All but the strategy."""
        marks = {
            "experimental": self.is_experimental,
            "eFrodoKEM": self.ephemeral,
            **{word(name): True for name in self.switches.names},
        }
        return ", ".join(filter(None, [self.family, *(mark for mark in marks if marks[mark])]))

    @property
    def label(self) -> str:
        what = f"{self.strategy} ({self.details})" if self.details else self.strategy
        return f"{self.run}: {what}" if self.run else what


def is_standard(result: Result) -> bool:
    """Whether its keys and ciphertexts work with other implementations."""
    return Size.of(result).n in SIZES and Series.of(result).is_standard


def family_text(family: str) -> str:
    return f"{family}{' (experimental)' * (family in _EXPERIMENTAL)}"


def scheme_text(result: Result) -> str:
    return f"{result['scheme']}{' (experimental)' * Series.of(result).is_experimental}"


def strategy_text(result: Result) -> str:
    return " ".join([result["strategy"], *map(word, switches_of(result).names)])


def label_text(result: Result) -> str:
    return f"({result['label']})" if result["label"] else ""


def experimental_note(results: Iterable[Result]) -> list[str]:
    """A sentence for a caption, if one is needed."""
    return [EXPERIMENTAL_NOTE] * any(Series.of(result).is_experimental for result in results)


def with_swept_params(results: Sequence[Result]) -> tuple[list[Result], list[str]]:
    """Each with only the parameters that tell it from others, and notes that give the rest."""

    def build(result: Result) -> str:
        machine = Machine.of(result).label
        return f"{result['scheme']} {result['op']} {strategy_text(result)} on {machine}"

    fixed = {
        name: {
            key: value
            for key, value in first["params"].items()
            if all(other["params"].get(key) == value for other in others)
        }
        for name, (first, *others) in group(results, build).items()
    }
    narrowed = [
        result | {"params": {k: v for k, v in result["params"].items() if k not in fixed[name]}}
        for result, name in zip(results, map(build, results), strict=True)
    ]
    notes = [f"{name}: {params_text({'params': rest})}" for name, rest in fixed.items() if rest]
    return narrowed, notes


def setting(result: Result, without: str | None = None) -> str:
    """As in "B (Blockwise) t_k=40 t_c=8"."""
    return f"{Series.of(result).label} {params_text(result, without)}".strip()


@dataclass(frozen=True)
class View:
    """Results that compete with each other: a Pareto front never reaches beyond one view."""

    size: Size
    machine: Machine
    op: str
    results: Sequence[Result]

    @property
    def title(self) -> str:
        return f"{self.size.label} {self.op} on {self.machine.label}"


def views(results: Iterable[Result]) -> list[View]:
    groups = group(results, lambda r: (Size.of(r), Machine.of(r), r["op"]))
    return sorted(
        (View(*key, members) for key, members in groups.items()),
        key=lambda v: (v.size, not v.machine.is_like_the_papers, v.machine, OPS.index(v.op)),
    )
