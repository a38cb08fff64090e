"""The library's options in frodov run and frodov image: each takes effect, or is refused.

A flag, a -D and a #define are three ways to name one option. The library gets what is named, as
in any other build, and the core's units where they are not.
"""

import argparse
import difflib
from collections.abc import Iterator
from dataclasses import dataclass, field

from frodov.cli import options, run_macros
from frodov.design import config, cores, strategies, switches
from frodov.design.strategies import description
from frodov.host.errors import UsageError
from frodov.kem import schemes
from frodov.leakage import tested

_SCHEME, _STRATEGY, _MEMORY = "FRODO_SCHEME", "FRODO_STRATEGY", "FRODO_TILE_MEMORY"
_UNITS = {unit: f"FRODO_USE_{unit.upper()}" for unit in cores.UNITS}


@dataclass
class Named:
    """The options that the user names."""

    values: dict[str, str] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)

    def add(self, name: str, value: str, place: str) -> None:
        if self.values.setdefault(name, value) != value:
            raise UsageError(
                f"{name} is {value} {place}, but {self.values[name]} {self.places[name]}"
            )
        self.places.setdefault(name, place)

    def number(self, name: str, default: int = 0) -> int:
        try:
            return int(self.values.get(name, str(default)).strip("() "), 0)
        except ValueError:
            raise UsageError(
                f"{name} is {self.values[name]!r} {self.places[name]}; give a plain number"
            ) from None

    @property
    def scheme(self) -> schemes.Scheme | None:
        by_c_name = {scheme.c_name: scheme for scheme in schemes.SCHEMES.values()}
        if (c_name := self.values.get(_SCHEME)) not in (None, *by_c_name):
            raise UsageError(
                f"{_SCHEME} is {c_name}, which is no scheme; valid: {', '.join(by_c_name)}"
            )
        return by_c_name.get(c_name or "")


def _parameter_names() -> list[str]:
    described = description.load()
    return list(dict.fromkeys(p.name for op in schemes.OPS for p in described.parameters(op)))


def _of_flags(arguments: argparse.Namespace) -> Iterator[tuple[str, str, str]]:
    if arguments.scheme:
        yield _SCHEME, schemes.by_name(arguments.scheme).c_name, "by --scheme"
    if (strategy := arguments.strategy) is not None:
        if strategy not in (valid := [entry.name for entry in description.load().entries]):
            raise UsageError(f"there is no strategy {strategy!r}; valid: {', '.join(valid)}")
        yield _STRATEGY, strategy, "by --strategy"
    for name, value in options.parameters(arguments.param).items():
        if name not in (valid := _parameter_names()):
            raise UsageError(f"there is no parameter {name!r}; valid: {', '.join(valid)}")
        yield f"FRODO_{name.upper()}", str(value), "by --param"
    for name in switches.NAMES:
        if getattr(arguments, name):
            yield switches.option(name), "1", f"by {switches.flag(name)}"


def on_command_line(arguments: argparse.Namespace) -> Named:
    named, known = Named(), run_macros.option_names()
    for name, value, place in _of_flags(arguments):
        named.add(name, value, place)
    for name, equals, value in (text.partition("=") for text in arguments.D):
        if name in known:
            named.add(name, value if equals else "1", "by -D")
        elif name.startswith("FRODO_"):
            near = difflib.get_close_matches(name, known, n=1, cutoff=0.8)
            hint = f"; did you mean {near[0]}?" if near else ""
            raise UsageError(f"-D names {name}, which is no option of the library{hint}")
    return named


def core(arguments: argparse.Namespace) -> cores.Core:
    """Unless a flag chooses one, the default with the further units that -D names."""
    chosen, named = options.core(arguments), on_command_line(arguments)
    if options.names_a_core(arguments):
        return chosen
    units = [unit for unit, option in _UNITS.items() if named.number(option)]
    memory = named.number(_MEMORY) if "tile" in units else 0
    return cores.with_units(*chosen.units, *units, tile_memory=memory or None)


def defaults(hardware: cores.Core) -> dict[str, str]:
    memory = {_MEMORY: str(hardware.tile_memory)} if hardware.has_window else {}
    return {_UNITS[unit]: "1" for unit in hardware.units} | memory


def used_core(named: Named, hardware: cores.Core) -> cores.Core:
    """The part of the hardware that the library may use."""
    own = hardware.units
    units = [unit for unit, name in _UNITS.items() if named.number(name, int(unit in own))]
    for unit in units:
        if unit not in own:
            raise UsageError(
                f"{_UNITS[unit]} is on {named.places[_UNITS[unit]]}, but core {hardware.label} "
                f"has no unit {unit}; see --core"
            )
    sizes = {
        s.name: hardware.sizes[s.name] for s in cores.sizes_for(hardware.units) if s.unit in units
    }
    if _MEMORY in named.values and "tile" in units:
        sizes["tile_memory"] = memory = named.number(_MEMORY)
        if memory > (hardware.tile_memory or 0):
            raise UsageError(
                f"{_MEMORY} is {memory} {named.places[_MEMORY]}, but the core has "
                f"{hardware.tile_memory}; see --tile-memory"
            )
    return cores.with_units(*units, **sizes)


def _switches(named: Named) -> switches.Switches:
    return switches.Switches(*(bool(named.number(switches.option(n))) for n in switches.NAMES))


def _parameter_options(named: Named, op: str) -> dict[str, str]:
    """The option that gives each parameter to this operation, by the rules of docs/library.md."""
    is_apart = "FRODO_DECAPS_STRATEGY" in named.values or _switches(named).streamed
    found = {}
    for parameter in description.load().parameters(op):
        names = [f"FRODO_{parameter.name.upper()}"]
        if op == "decaps" and not parameter.shared:
            names = [*([] if is_apart else names), f"FRODO_DECAPS_{parameter.name.upper()}"]
        if given := [name for name in names if name in named.values]:
            found[parameter.name] = given[-1]
    return found


def configs(named: Named, scheme: schemes.Scheme, hardware: cores.Core) -> list[config.Config]:
    """What each operation is built as. The library alone would ignore a needless parameter."""
    used, on = used_core(named, hardware), _switches(named)
    for each in (hardware, used):
        tested.check(each, on)
    found, offered, taken = [], set[str](), set[str]()
    for op in schemes.OPS:
        given = _parameter_options(named, op)
        name = named.values.get(f"FRODO_{op.upper()}_STRATEGY", named.values.get(_STRATEGY))
        strategy = strategies.by_name(scheme, name, used, on, op)
        own = {p.name: given[p.name] for p in strategy.parameters(op) if p.name in given}
        params = {parameter: named.number(option) for parameter, option in own.items()}
        found.append(
            config.configure(scheme, op, strategy.name, params, config.Platform(used), *on)
        )
        offered.update(given.values())
        taken.update(own.values())
    if option := min(offered - taken, default=None):
        names = " or ".join(dict.fromkeys(each.strategy for each in found))
        valid = ", ".join(dict.fromkeys(name for each in found for name, _ in each.params))
        raise UsageError(
            f"{option} is set {named.places[option]}, but strategy {names} has no such parameter; "
            f"valid: {valid or 'none'}"
        )
    return found
