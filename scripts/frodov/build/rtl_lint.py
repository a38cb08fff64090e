"""Checks our RTL with two front ends, Verilator and slang, and against two rules of our own.

Simulators differ on an `x`, and on a function that reads a signal besides its arguments: some
do not evaluate it again when that signal changes.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyslang
from pyslang import ast, driver

from frodov.build import rtl
from frodov.design import boards
from frodov.host.errors import FrodovError, ToolError

_X_DIGIT = re.compile(r"'(?:x|s?[bodh][0-9a-f_?z]*x)", re.IGNORECASE)
_SIGNALS = (ast.SymbolKind.Variable, ast.SymbolKind.Net)

Finding = tuple[pyslang.SourceLocation, str]


def _signals_beside_arguments(function: Any) -> Iterator[Finding]:
    own, used = function.syntax.sourceRange, list[Any]()
    function.visit(lambda node: used.append(node))
    for node in used:
        if isinstance(node, ast.ValueExpressionBase) and node.symbol.kind in _SIGNALS:
            place = node.symbol.location
            if place.buffer != own.start.buffer or not own.start <= place <= own.end:
                message = f"{function.name} reads {node.symbol.name}, which is not its argument"
                yield node.sourceRange.start, message


def _breaches(compilation: ast.Compilation) -> Iterator[Finding]:
    nodes = list[Any]()
    compilation.getRoot().visit(lambda node: nodes.append(node))
    for node in nodes:
        if isinstance(node, ast.SubroutineSymbol) and node.syntax:
            yield from _signals_beside_arguments(node)
        elif isinstance(node, ast.IntegerLiteral | ast.UnbasedUnsizedIntegerLiteral) and (
            _X_DIGIT.search(str(node.value)) or str(node.value) == "x"
        ):
            yield node.sourceRange.start, "a value has an x"


def _findings(work: Path) -> list[str]:
    design = rtl.design_in(work)
    slang = driver.Driver()
    slang.addStandardArgs()
    # The generated decoder casts each immediate, whatever its width.
    words = ["slang", f"--top {design.top}", "-D XFRODO_ASSERT_ON", "-Wextra -Wno-useless-cast"]
    words += [f"-G {name}={value}" for name, value in design.parameters.items()]
    words += [f'"{work / name}"' for name in design.sources]
    if not (slang.parseCommandLine(" ".join(words)) and slang.processOptions()):
        raise ToolError("slang refuses its options")
    slang.parseAllSources()
    compilation, engine, places = slang.createCompilation(), slang.diagEngine, slang.sourceManager
    found = [
        (note.location, engine.formatMessage(note))
        for note in compilation.getAllDiagnostics()
        if engine.getSeverity(note.code, note.location) != pyslang.DiagnosticSeverity.Ignored
    ]
    return [
        f"{Path(places.getFileName(at)).name}:{places.getLineNumber(at)}: {message}"
        for at, message in (*found, *_breaches(compilation))
        if "/upstream/" not in places.getFileName(at)
    ]


def check() -> None:
    systems = (rtl.SYSTEM, *(board.system for board in boards.BOARDS.values()))
    for target, system in (*(("lint", each) for each in systems), ("lint-vault", rtl.SYSTEM)):
        with rtl.fusesoc(target, system=system) as work:
            if findings := _findings(work):
                raise ToolError("\n".join(["slang's lint failed:", *dict.fromkeys(findings)]))


if __name__ == "__main__":
    try:
        check()
    except FrodovError as error:
        sys.exit(f"error: {error}")
