"""Chooses a strategy and its parameters, from the description that the library is built from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from frodov.design.cores import PQ, PQ_TILE, PQ_VAULT, PQ_WIDE, Core, memory_for
from frodov.design.strategies import description
from frodov.design.strategies.description import Entry, Parameter
from frodov.design.strategies.expression import Scope
from frodov.design.switches import ALL_OFF, NAMES, Switches, flag
from frodov.host.errors import UsageError
from frodov.kem.schemes import OPS, Scheme


@dataclass(frozen=True)
class Strategy:
    """As it is for one scheme and build."""

    entry: Entry
    scopes: Mapping[str, Scope]
    """For each operation."""
    switches: Switches

    @property
    def name(self) -> str:
        return self.entry.name

    def parameters(self, op: str) -> list[Parameter]:
        return [p for p in self.entry.plans[op].parameters if p.exists(self.scopes[op])]

    def sizes(self, op: str, params: Mapping[str, int]) -> dict[str, int]:
        """Every name of the description. Parameters that are not given have their defaults."""
        return self.entry.plans[op].evaluated(self.scopes[op], params)

    def allows(self, op: str, params: Mapping[str, int]) -> bool:
        return self.entry.plans[op].allows(self.sizes(op, params))

    def workspace_bytes(self, op: str, params: Mapping[str, int]) -> int:
        """As frodo.h has it, in a build that names these parameters for this operation."""
        own = self.sizes(op, params)
        if op == "decaps" and self.switches.one_pass:
            return max(own["needed_bytes"], own["one_pass_bytes"])
        return own["needed_bytes"]

    def values(self, op: str, parameter: Parameter, earlier: Mapping[str, int]) -> Sequence[int]:
        """The valid ones, given the parameters that are listed before it."""
        offered = parameter.offered({**self.scopes[op], **earlier})
        valid = [v for v in offered if self.allows(op, {**earlier, parameter.name: v})]
        return offered if len(valid) == len(offered) else valid

    def settings(self, op: str) -> Iterator[dict[str, int]]:
        """Every combination of offered values. Some may break a rule."""

        def extended(chosen: dict[str, int], rest: list[Parameter]) -> Iterator[dict[str, int]]:
            if not rest:
                yield chosen
                return
            for value in rest[0].offered({**self.scopes[op], **chosen}):
                yield from extended(chosen | {rest[0].name: value}, rest[1:])

        return extended({}, self.parameters(op))


def refusal(scheme: Scheme, switches: Switches, core: Core = PQ) -> str | None:
    """Why no strategy can have these switches on this core."""
    described = description.load()
    scope = described.scope(scheme, core, switches)
    broken = (rule.message for rule in described.rules if not rule.holds(scope))
    flags = {name: flag(name) for name in NAMES}
    return next(((m[0].lower() + m[1:]).format_map(flags) for m in broken), None)


def for_scheme(
    scheme: Scheme, core: Core = PQ, switches: Switches = ALL_OFF, ops: Sequence[str] = OPS
) -> list[Strategy]:
    """Those that can carry out all of `ops`, in the order in which they are preferred."""
    described = description.load()
    scopes = {op: described.scope(scheme, core, switches, op) for op in OPS}
    return [
        Strategy(entry, scopes, switches)
        for entry in described.entries
        if all(entry.suits(scopes[op]) and entry.can_run(scopes[op]) for op in ops)
    ]


def by_name(
    scheme: Scheme,
    name: str | None,
    core: Core = PQ,
    switches: Switches = ALL_OFF,
    op: str = "encaps",
) -> Strategy:
    """Without a name, the default."""
    if reason := refusal(scheme, switches, core):
        raise UsageError(reason)
    fitting = for_scheme(scheme, core, switches, [op])
    for strategy in fitting:
        if name in (None, strategy.name):
            return strategy
    valid = ", ".join(strategy.name for strategy in fitting)
    if "vault" in core.units:
        raise UsageError(f"on the vault, every operation is masked; valid strategy: {valid}")
    for where, lack in (
        (PQ_VAULT, "needs --core pq-vault"),
        (PQ_TILE, "needs --core pq-tile"),
        (PQ_WIDE, f"needs --core pq-wide, with a --tile-memory of {memory_for(scheme.n)} or more"),
    ):
        if any(strategy.name == name for strategy in for_scheme(scheme, where)):
            raise UsageError(f"strategy {name} {lack}; valid here: {valid}")
    raise UsageError(f"{scheme.name} has no strategy {name!r}; valid: {valid}")


def describe_values(values: Sequence[int]) -> str:
    if not isinstance(values, range) or len(values) < 3:
        return ", ".join(map(str, values))
    return f"{values[0]}..{values[-1]}" + (f" in steps of {values.step}" if values.step > 1 else "")


def resolve(
    scheme: Scheme, strategy: Strategy, op: str, given: Mapping[str, int]
) -> dict[str, int]:
    """All of the operation's parameters: those given, checked, and defaults for the rest."""
    streamed = strategy.scopes[op]["streamed"]
    where = f"{scheme.name} {'streamed ' if streamed else ''}{op} with strategy {strategy.name}"
    names = [parameter.name for parameter in strategy.parameters(op)]
    for name in given:
        if name not in names:
            raise UsageError(
                f"{where} has no parameter {name!r}; valid: {', '.join(names) or 'none'}"
            )
    chosen: dict[str, int] = {}
    for parameter in strategy.parameters(op):
        scope = {**strategy.scopes[op], **chosen}
        value = given.get(parameter.name, parameter.default(scope))
        is_offered = value in parameter.offered(scope)
        if not is_offered or not strategy.allows(op, chosen | {parameter.name: value}):
            others = "".join(f", {name}={number}" for name, number in chosen.items())
            raise UsageError(
                f"{parameter.name}={value} is out of range for {where}{others}; "
                f"valid: {describe_values(strategy.values(op, parameter, chosen))}"
            )
        chosen[parameter.name] = value
    return chosen
