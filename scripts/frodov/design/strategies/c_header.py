"""Generates frodo_strategies.h: each operation's strategy, and the sizes that follow from it."""

from collections.abc import Iterable, Iterator

from frodov.design.strategies import c_expression, c_names
from frodov.design.strategies.description import Description, Entry
from frodov.kem.schemes import OPS, Scheme

_Tests = dict[tuple[str, str], str]
"""For a strategy and the condition on which it can run, the macro that tests that."""
# Encaps and decaps share their formulas, so those take the operation as `op`.
_PARTS = {"keygen": "KEYGEN", "encaps": "ENCRYPTION"}
_SWITCHES_OF_ENCRYPTION = {
    "streamed": "HAS_WRITER",
    "reader": "HAS_READER",
    "one_pass": "IN_ONE_PASS",
}


def _heading(title: str) -> str:
    return f"\n/* ---- {title} ---- */\n"


def _default(described: Description, scheme: Scheme, op: str, tests: _Tests) -> str:
    """The first strategy that suits the scheme and can run. Adds its conditions to `tests`."""
    # An engine without the Keccak unit is a mistake, so it is left for rules.h to report.
    names = c_names.of_build(described, op) | c_names.common_to(described, [scheme]) | {"keccak": 1}
    opened: list[str] = []
    for entry in (entry for entry in described.entries if entry.suits(described.scope(scheme))):
        can_run = c_expression.condition([need.holds for need in entry.needs], names)
        # The vault is the only thing that can rule out the last ones, and rules.h reports that.
        if c_expression.condition([need.holds for need in entry.needs], names | {"vault": 0}) == 1:
            return f"{''.join(opened)}FRODO_{entry.name}{')' * len(opened)}"
        if isinstance(can_run, str):
            test = tests.setdefault((entry.name, can_run), f"FRODO_{entry.name}_OR_{len(tests)}")
            opened.append(f"{test}(")
    raise ValueError(f"{scheme.name} has no strategy that runs on every core")


def _defaults(described: Description) -> Iterator[str]:
    tests: _Tests = {}
    rows = []
    for scheme in c_names.EVERY_SCHEME:
        choices = [_default(described, scheme, op, tests) for op in OPS]
        row = f"FRODO_ALL({choices[0]})" if len(set(choices)) == 1 else ", ".join(choices)
        rows.append(f"#define FRODO_DEFAULTS_{scheme.c_name} {row}")
    yield _heading("Each of these is its strategy if the build can run that, and else the next")
    for (strategy, condition), test in tests.items():
        yield f"#if {condition}\n#define {test}(next) FRODO_{strategy}"
        yield f"#else\n#define {test}(next) next\n#endif"
    yield _heading("Each scheme's default strategies, for keygen, encaps and decaps")
    yield "#define FRODO_ALL(strategy) strategy, strategy, strategy"
    yield from rows


def _choice(described: Description) -> Iterator[str]:
    yield _heading("Each operation's strategy: as an option names it, or else the default")
    for number, entry in enumerate(described.entries, 1):
        yield f"#define FRODO_{entry.name}_NUMBER {number}"
    valid = ", ".join(entry.name for entry in described.entries)
    yield "#define FRODO_NUMBER_OF(strategy) FRODO_PASTE(strategy, _NUMBER)"
    for name in c_names.STRATEGY_OPTIONS:
        yield f"\n#ifdef {name}\n#if !FRODO_NUMBER_OF(FRODO_PASTE(FRODO_, {name}))"
        yield f'#error "{name} is unknown; valid: {valid}"'
        yield '#include "the build stops here"\n#endif\n#endif'
    for op in OPS:
        prefix = f"FRODO_{op.upper()}"
        define, keyword = f"#define {prefix}_STRATEGY_OF(s)", "if"
        yield f"\n#define {prefix}_OF_THREE({', '.join(OPS)}) {op}"
        for name in (f"{prefix}_STRATEGY", "FRODO_STRATEGY"):
            if name in c_names.STRATEGY_OPTIONS:
                yield f"#{keyword} defined({name})\n{define} FRODO_PASTE(FRODO_, {name})"
                keyword = "elif"
        default = f"FRODO_APPLY({prefix}_OF_THREE, FRODO_PASTE(FRODO_DEFAULTS_, s))"
        yield f"#else\n{define} {default}\n#endif"


def _given_parameters(described: Description) -> Iterator[str]:
    yield _heading("Each parameter: as an option gives it, or else the strategy's default")
    yield "/* What suits a streamed encaps, or another strategy, would not suit decaps. */"
    yield "#if FRODO_STREAMED || defined(FRODO_DECAPS_STRATEGY)"
    yield "#define FRODO_DECAPS_INHERITS 0\n#else\n#define FRODO_DECAPS_INHERITS 1\n#endif"
    for op in OPS:
        for p in described.parameters(op):
            given, general = c_names.option(op, p.name, p.shared), c_names.option("encaps", p.name)
            define = f"#define FRODO_{op.upper()}_{p.name.upper()}_OR(usual)"
            yield f"#ifdef {given}\n{define} ({given})"
            if given != general:
                yield f"#elif defined({general}) && FRODO_DECAPS_INHERITS\n{define} ({general})"
            yield f"#else\n{define} usual\n#endif"


def _own(op: str, name: str) -> str:
    """How a formula of keygen, or one of encryption, refers to its operation's macro."""
    return f"{'FRODO_KEYGEN' if op == 'keygen' else 'op##'}_{name.upper()}"


def _names_in_formulas(described: Description, entry: Entry, op: str) -> dict[str, int | str]:
    plan, names = entry.plans[op], c_names.of_build(described, op)
    if op != "keygen":
        names |= {name: _own(op, macro) for name, macro in _SWITCHES_OF_ENCRYPTION.items()}
    names |= {p.name: f"{_own(op, f'param_{p.name}')}(s)" for p in plan.parameters}
    return names | {name: f"{_own(op, name)}(s)" for name in plan.sizes}


def _macro(owner: str, op: str, name: str) -> str:
    """Of a strategy's or a schedule's formula."""
    return f"FRODO_{owner}_{_PARTS[op]}_{name.upper()}({'s' if op == 'keygen' else 's, op'})"


def _formula(owner: str, op: str, name: str, value: int | str) -> str:
    return f"#define {_macro(owner, op, name)} {value}"


def _chosen_by_strategies(described: Description, op: str) -> set[str]:
    """The sizes that are not left to a schedule's formulas."""
    return {name for entry in described.entries for name in entry.plans[op].meanings}


def _strategy(described: Description, entry: Entry) -> Iterator[str]:
    yield _heading(f"Strategy {entry.name}")
    yield f"#define FRODO_{entry.name}_SCHEDULE FRODO_{entry.schedule.upper()}"
    suited = [scheme for scheme in c_names.EVERY_SCHEME if entry.suits(described.scope(scheme))]
    known = c_names.common_to(described, suited)
    for op in _PARTS:
        plan, names = entry.plans[op], _names_in_formulas(described, entry, op) | known
        for p in plan.parameters:
            value = f"{_own(op, p.name)}_OR({c_expression.value(p.default, names)})"
            yield _formula(entry.name, op, f"param_{p.name}", value)
        for name, size in plan.sizes.items():
            if name in _chosen_by_strategies(described, op):
                yield _formula(entry.name, op, name, c_expression.value(size, names))


def _schedule(described: Description, entry: Entry, number: int) -> Iterator[str]:
    owner = entry.schedule.upper()
    yield _heading(f"What schedule {entry.schedule} derives from a strategy's sizes")
    yield f"#define FRODO_{owner}_NUMBER {number}"
    for op in _PARTS:
        names = _names_in_formulas(described, entry, op)
        for name, size in entry.plans[op].sizes.items():
            if name not in _chosen_by_strategies(described, op):
                value = c_expression.value(size, names)
                names[name] = value if isinstance(value, int) else _macro(owner, op, name)
                yield _formula(owner, op, name, value)


def _operation(described: Description, op: str) -> Iterator[str]:
    prefix, plans = f"FRODO_{op.upper()}", [entry.plans[op] for entry in described.entries]
    part, arguments = ("KEYGEN", "s") if op == "keygen" else ("ENCRYPTION", f"s, {prefix}")
    names = c_names.of_build(described, op)

    def taken_from(owner: str, wanted: Iterable[str]) -> Iterator[str]:
        for name in map(str.upper, wanted):
            formula = f"FRODO_PASTE({prefix}_{owner}_OF(s), _{part}_{name})"
            yield f"#define {prefix}_{name}(s) {formula}({arguments})"

    yield _heading(f"The values of {op}, where its strategy has them")
    if op != "keygen":
        for name, macro in _SWITCHES_OF_ENCRYPTION.items():
            yield f"#define {prefix}_{macro} {names[name]}"
    yield f"#define {prefix}_SCHEDULE_OF(s) FRODO_PASTE({prefix}_STRATEGY_OF(s), _SCHEDULE)"
    sizes = dict.fromkeys(name for plan in plans for name in plan.sizes)
    chosen = _chosen_by_strategies(described, op)
    yield from taken_from("STRATEGY", (f"param_{p.name}" for p in described.parameters(op)))
    yield from taken_from("STRATEGY", (name for name in sizes if name in chosen))
    yield from taken_from("SCHEDULE", (name for name in sizes if name not in chosen))

    yield _heading(f"The workspace of {op}")
    names |= {name: f"{prefix}_{name.upper()}(s)" for name in (*sizes, *plans[0].workspace)}
    for name, size in plans[0].workspace.items():
        yield f"#define {names[name]} {c_expression.value(size, names)}"


def header(described: Description, notice: str) -> str:
    lines = [*_defaults(described), *_choice(described), *_given_parameters(described)]
    lines += [line for entry in described.entries for line in _strategy(described, entry)]
    for number, entry in enumerate(described.schedules.values(), 1):
        lines += _schedule(described, entry, number)
    lines += [line for op in OPS for line in _operation(described, op)]
    body = "\n".join(lines)
    return f"""\
/* {notice}
 *
 * That file says what the names mean. `s` is a scheme, and `op` is FRODO_ENCAPS or FRODO_DECAPS,
 * which share the formulas of encryption. Include frodo_config.h, not this header.
 */
#ifndef FRODO_STRATEGIES_H
#define FRODO_STRATEGIES_H

/* clang-format off */
{body}

#endif
"""
