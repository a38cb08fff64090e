"""Generates rules.h, which stops a build whose options its schedules cannot carry out."""

from collections.abc import Iterable, Iterator, Mapping

from frodov.design import switches
from frodov.design.strategies import c_expression, c_names
from frodov.design.strategies.c_expression import Names
from frodov.design.strategies.description import Description, Entry, Rule
from frodov.kem.schemes import OPS

# As params.h has them.
_SHORT_NAMES = {
    "n": "N",
    "tiles": "TILES",
    "family": "FAMILY",
    "tiled": "A_IS_TILED",
    "by_columns": "A_COMES_BY_COLUMNS",
}


def _names(described: Description, op: str | None = None) -> dict[str, int | str]:
    return c_names.of_build(described, op, "FRODO_SCHEME") | _SHORT_NAMES


def _stops(rules: Iterable[Rule], names: Names, options: Mapping[str, str]) -> list[str]:
    tests = [(c_expression.condition([r.holds], names, holds=False), r.message) for r in rules]
    lines = [
        f'if {broken}\n#error "{message.format_map(options)}"\n#include "the build stops here"'
        for broken, message in tests
        if broken != 0
    ]
    return ["#" + "\n#el".join(lines), "#endif"] if lines else []


def _where(conditions: Iterable[str], lines: list[str]) -> list[str]:
    return [f"\n#if {' || '.join(conditions)}", *lines, "#endif"] if lines else []


def _of_operation(described: Description, entry: Entry, op: str, rules: list[Rule]) -> list[str]:
    plan, names = entry.plans[op], _names(described, op)
    names |= {p.name: f"{op}(param_{p.name})".upper() for p in plan.parameters}
    names |= {name: f"{op}({name})".upper() for name in plan.sizes}
    options = {p.name: c_names.option(op, p.name, p.shared) for p in described.parameters(op)}
    return _stops(rules, names, options)


def _strategy(described: Description, entry: Entry) -> Iterator[str]:
    yield f"\n/* ---- Strategy {entry.name} ---- */"
    chosen = {op: f"HAS_STRATEGY({op.upper()}, {entry.name})" for op in OPS}
    unsuited = f"Strategy {entry.name} does not suit this scheme; `frodov list` shows those that do"
    yield from _where(
        chosen.values(), _stops([Rule(entry.suits, unsuited), *entry.needs], _names(described), {})
    )
    for op, plan in entry.plans.items():
        yield from _where([chosen[op]], _of_operation(described, entry, op, [*plan.own_rules]))


def _schedule(described: Description, entry: Entry) -> Iterator[str]:
    yield f"\n/* ---- Schedule {entry.schedule} ---- */"
    chosen = {op: f"HAS_SCHEDULE({op}, {entry.schedule})".upper() for op in OPS}
    for op, plan in entry.plans.items():
        rules = [*plan.schedule_rules]
        yield from _where([chosen[op]], _of_operation(described, entry, op, rules))


def _sharing(described: Description) -> Iterator[str]:
    yield "\n/* ---- Decaps runs the code of encaps if their schedules and sizes agree ---- */\n"
    keyword = "if"
    for schedule, entry in described.schedules.items():
        sizes = map(str.upper, entry.plans["encaps"].meanings)
        equal = " && \\\n  ".join(f"ENCAPS({size}) == DECAPS({size})" for size in sizes)
        name = schedule.upper()
        yield f"#{keyword} HAS_SCHEDULE(ENCAPS, {name}) && HAS_SCHEDULE(DECAPS, {name})"
        yield f"#define DECAPS_FOLLOWS_ENCAPS ({equal})"
        keyword = "elif"
    yield "#else\n#define DECAPS_FOLLOWS_ENCAPS 0\n#endif"


def _copies() -> Iterator[str]:
    yield "\n/* ---- Which operations need kernels of their own ---- */\n"
    for op in map(str.upper, OPS):
        define = f"#define FOR_{op}_IN_BLOCKS(define)"
        yield f"#if IN_BLOCKS({op})" + " && !DECAPS_FOLLOWS_ENCAPS" * (op == "DECAPS")
        yield f"{define} define({op.lower()}, {op})\n#else\n{define}\n#endif"


def header(described: Description, notice: str) -> str:
    options = {name: switches.option(name) for name in switches.NAMES}
    lines = _stops(described.rules, _names(described), options)
    lines += [line for entry in described.entries for line in _strategy(described, entry)]
    lines += [line for e in described.schedules.values() for line in _schedule(described, e)]
    body = "\n".join([*lines, *_sharing(described), *_copies()])
    return f"""\
/* {notice}
 *
 * Stops a build whose options break one of that file's rules. Then says which operations share
 * their code. params.h includes it.
 */
/* clang-format off */

{body}
"""
