"""Reads sw/frodo/strategies.yaml, which explains its own fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from frodov.design.cores import STOCK, TILE_MEMORIES, Core
from frodov.design.strategies.expression import Expression, Scope
from frodov.design.switches import ALL_OFF, Switches
from frodov.host import paths
from frodov.host.errors import UsageError
from frodov.kem.schemes import NBAR, OPS, SEED_A_BYTES, Family, Scheme

FAMILY_NUMBERS = {family.value: number for number, family in enumerate(Family, 1)}
Expressions = dict[str, Expression]


@dataclass(frozen=True)
class Rule:
    holds: Expression = field(compare=False)
    message: str


@dataclass(frozen=True)
class Parameter:
    name: str
    meaning: str
    exists: Expression
    shared: bool
    choices: tuple[int, ...] | None
    bounds: tuple[Expression, Expression, int] | None
    """The first value, the last and the step, if there are no `choices`."""
    default: Expression

    def offered(self, scope: Scope) -> Sequence[int]:
        if not self.bounds:
            return self.choices or ()
        first, last, step = self.bounds
        return range(first(scope), last(scope) + 1, step)


@dataclass(frozen=True)
class Plan:
    """How a strategy carries out one operation."""

    parameters: tuple[Parameter, ...]
    sizes: Expressions
    """The strategy's, then those that the schedule derives from them."""
    meanings: dict[str, str]
    workspace: Expressions
    own_rules: tuple[Rule, ...]
    schedule_rules: tuple[Rule, ...]
    held: str
    passes_of_a: Expression
    passes_of_s: Expression
    passes_are_bounds: bool

    def evaluated(self, scope: Scope, given: Mapping[str, int]) -> dict[str, int]:
        """`scope` with the parameters, at their defaults unless given, and all sizes."""
        names = dict(scope)
        for parameter in self.parameters:
            is_given = parameter.name in given
            names[parameter.name] = given[parameter.name] if is_given else parameter.default(names)
        for name, size in (*self.sizes.items(), *self.workspace.items()):
            names[name] = size(names)
        return names

    def allows(self, evaluated: Scope) -> bool:
        return all(rule.holds(evaluated) for rule in (*self.own_rules, *self.schedule_rules))


@dataclass(frozen=True)
class Entry:
    name: str
    schedule: str
    suits: Expression
    needs: tuple[Rule, ...]
    plans: dict[str, Plan]

    def can_run(self, scope: Scope) -> bool:
        return all(need.holds(scope) for need in self.needs)


@dataclass(frozen=True)
class Description:
    rules: tuple[Rule, ...]
    generators: dict[Family, Expressions]
    entries: tuple[Entry, ...]

    @property
    def schedules(self) -> dict[str, Entry]:
        """For each, one of its strategies. Their plans have all that the schedule says."""
        return {entry.schedule: entry for entry in self.entries}

    def parameters(self, op: str) -> list[Parameter]:
        """One for each name."""
        return list({p.name: p for e in self.entries for p in e.plans[op].parameters}.values())

    def scope(
        self,
        scheme: Scheme,
        core: Core = STOCK,
        switches: Switches = ALL_OFF,
        op: str | None = None,
    ) -> dict[str, int]:
        """The names that every expression can use, for one operation or for the build."""
        names = FAMILY_NUMBERS | {
            "n": scheme.n,
            "nbar": NBAR,
            "tile": scheme.tile,
            "tiles": scheme.tiles,
            "family": FAMILY_NUMBERS[scheme.family],
            "secret_bytes": scheme.secret_bytes,
            "salt_bytes": scheme.salt_bytes,
            "noise_seed_bytes": scheme.noise_seed_bytes,
            "seed_a_bytes": SEED_A_BYTES,
            "keccak": "keccak" in core.units,
            "mac": "mac" in core.units,
            "tile_engine": "tile" in core.units,
            "aes_unit": "aes" in core.units,
            "vault": "vault" in core.units,
            "tile_memory": core.tile_memory or 0,
            "least_tile_memory": TILE_MEMORIES[0],
            "masked": switches.masked,
            "short_key": switches.short_key,
            "hooked": False,
            "streamed": switches.streamed and op != "decaps",
            "reader": switches.streamed_input and op in (None, "encaps"),
            "one_pass": switches.one_pass and op in (None, "decaps"),
        }
        return names | {k: value(names) for k, value in self.generators[scheme.family].items()}


def _expressions(entries: Mapping[str, str | int]) -> Expressions:
    return {name: Expression(source) for name, source in entries.items()}


def _rules(entries: Mapping[str, str]) -> tuple[Rule, ...]:
    return tuple(Rule(Expression(holds), message) for holds, message in entries.items())


def _parameter(name: str, entry: dict[str, Any]) -> Parameter:
    values, choices, bounds = entry["values"], None, None
    if isinstance(values, list):
        choices = tuple(values)
    else:
        bounds = (Expression(values["from"]), Expression(values["to"]), values.get("step", 1))
    exists, default = Expression(entry.get("if", 1)), Expression(entry["default"])
    return Parameter(
        name, entry["meaning"], exists, entry.get("shared", False), choices, bounds, default
    )


def _plan(data: dict[str, Any], strategy: dict[str, Any], op: str) -> Plan:
    part = "keygen" if op == "keygen" else "encryption"
    own, schedule = strategy[part], data["schedules"][strategy["schedule"]][part]
    sizes = {name: own["sizes"][name] for name in schedule["sizes"]}
    return Plan(
        parameters=tuple(_parameter(*item) for item in own.get("parameters", {}).items()),
        sizes=_expressions(sizes | schedule["derived"]),
        meanings=schedule["sizes"],
        workspace=_expressions(data["workspace"]["all"] | data["workspace"][op]),
        own_rules=_rules(own.get("rules", {})),
        schedule_rules=_rules(schedule["rules"]),
        held=own["held"],
        passes_of_a=Expression(own["passes"]["of_a"]),
        passes_of_s=Expression(own["passes"]["of_s"]),
        passes_are_bounds=own["passes"].get("at_most", False),
    )


@cache
def load(path: Path = paths.STRATEGIES) -> Description:
    try:
        data = yaml.safe_load(path.read_text(encoding="utf-8"))
        generators = data["generators"]
        return Description(
            _rules(data["rules"]),
            {f: _expressions(generators["default"] | generators.get(f, {})) for f in Family},
            tuple(
                Entry(
                    name,
                    entry["schedule"],
                    Expression(entry["suits"]),
                    _rules(entry.get("needs", {})),
                    {op: _plan(data, entry, op) for op in OPS},
                )
                for name, entry in data["strategies"].items()
            ),
        )
    except KeyError as error:
        raise UsageError(f"{path}: {error} is missing or not defined") from error
    except (yaml.YAMLError, SyntaxError, TypeError) as error:
        raise UsageError(f"{path}: {' '.join(str(error).split())}") from error
