"""Lists every name that a user's program can depend on. Run it to print the list."""

import argparse
import dataclasses
import inspect
import re
from xml.etree import ElementTree

import frodov
from frodov.cli import main
from frodov.debug import gdb
from frodov.design import boards, cores, strategies
from frodov.host import paths, tools
from frodov.isa import description
from frodov.kem import key_files, schemes
from frodov.results import synth_file
from frodov.sweep import presets

INCLUDE = paths.LIBRARY / "include"


def instruction_set():
    extension = description.load()
    major, minor = extension.version
    for earlier in range(minor + 1):
        arch = f"{extension.name.lower()}{major}p{earlier}"
        yield f"extension {arch}, CSR {extension.csr_name} at {extension.csr_address:#x}"
    for unit in extension.units:
        yield f"unit {unit.name}, bit {unit.bit}, parameter {unit.parameter}"
    for insn in extension.instructions:
        fields = {operand.key: f"{operand.name}{list(operand.pieces)}" for operand in insn.operands}
        operands = insn.syntax.format_map(fields).replace(" ", "")
        yield f"instruction {insn.mnemonic} {insn.match:#010x} {operands}".rstrip()
    for name in (*cores.PQ_WIDE.parameters, *cores.ONE_CLOCK_WIDE.parameters, "XFRODO_TILE_BASE"):
        yield f"parameter {name}"


def library():
    public = [
        INCLUDE / f"frodo{part}.h"
        for part in ("", "_status", "_der", "_hash", "_random", "_lookup")
    ]
    header = "".join(file.read_text().partition("The rest may change")[0] for file in public)
    command = ["gcc", "-E", "-P", "-DFRODO_EXPERIMENTAL=1", *public]
    text = " ".join(tools.run(command, "preprocessing").split())
    for name in re.findall(r"int (e?frodokem\w+)_keygen\(", text):
        yield f"C scheme {name}"
    for prototype in re.findall(r"int (?:frodokem640shake_\w+|randombytes)\(.*?\)", text):
        yield f"C function {prototype.replace('frodokem640shake', 'SCHEME')}"
    for prototype in re.findall(r"(?:int |void |size_t |const \w+ \*)frodo_\w+\(.*?\)", text):
        yield f"C function {prototype}"
    for members, name in re.findall(r"typedef struct \{([^{}]*)\} (frodo_\w+);", text):
        yield f"C type {name} {{{members}}}"
    for name, value in re.findall(r"#define (\w+)( \(?-?\d+\)?(?=\s))?", header):
        yield from [f"C macro {name}{value}"] * (not name.endswith("_H"))
    parts = [*INCLUDE.glob("*.h"), *paths.LIBRARY.glob("*.c"), paths.LIBRARY / "isa" / "xfrodo.h"]
    options = "".join(part.read_text() for part in parts)
    for name in re.findall(r"(?:#ifn?def |defined\()(X?FRODO_\w+)", options):
        yield from [f"C option {name}"] * (not name.endswith(("_H", "_INSIDE_LIBRARY")))
    for name in re.findall(r"#define (XFRODO_\w+) \d", options):
        yield f"C macro {name}"
    context = (paths.LIBRARY / "isa" / "xfrodo_context.h").read_text()
    for prototype in re.findall(r"void xfrodo_\w+_(?:save|restore)(?:_far)?\(.*?\)", context):
        yield f"C function {prototype}"
    guard = (paths.LIBRARY / "isa" / "xfrodo_guard.h").read_text()
    yield from (f"C macro {name}" for name in re.findall(r"#define (\w+)\(", guard))


def board_support():
    header = (paths.BSP / "bsp.h").read_text()
    yield from (f"C name {name}" for name in re.findall(r"\b(?:bsp|BSP)_(?!H\b)\w+", header))
    addresses = (paths.BSP / "memory_map.h").read_text()
    for name, value in re.findall(r"#define (\w+) (0x\w+)", addresses):
        yield from [f"address {name} {value}"] * (name != "DEVICE_BYTES")
    soc = (paths.SOC / "frodov_soc.sv").read_text().partition("\n);")[0]
    for name in re.findall(r"(?:parameter|input|output) +\w+ +(?:\[.*?\] )?(\w+)", soc):
        yield f"frodov_soc {name}"
    yield from (f"board {name}" for name in boards.BOARDS)


def command(parser, words="frodov"):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield from command(inner, f"{words} {name}")
        else:
            for flag in action.option_strings:
                yield from [f"command {words} {flag}"] * (flag not in ("-h", "--help"))
    yield f"command {words}"


def choices():
    yield from (f"scheme {name}" for name in schemes.SCHEMES)
    yield from (f"core {name}: {' '.join(units)}".rstrip() for name, units in cores.PRESETS.items())
    yield from (f"key format {name}" for name in key_files.FORMATS)
    target = ElementTree.fromstring(gdb.target(cores.with_units(*cores.ALL_BUT_THE_VAULT)))
    yield from (
        f"GDB register {r.get('name')}" for r in target.iter("reg") if "_words" in r.get("type", "")
    )
    yield from (f"preset {name}" for name in presets.PRESETS)
    for family in schemes.Family:
        for strategy in strategies.for_scheme(schemes.Scheme(640, family), cores.PQ_WIDE):
            yield f"strategy {strategy.name} for {family}"
            for op in ("keygen", "encaps"):
                yield from (
                    f"strategy {strategy.name}, {op} {p.name}" for p in strategy.parameters(op)
                )


def the_rest():
    makefile = (paths.ROOT / "Makefile").read_text()
    yield from (f"make {name}" for name in re.findall(r"^([a-z-]+):.*## ", makefile, re.MULTILINE))
    yield from (f"synth.json field {field.name}" for field in dataclasses.fields(synth_file.Record))
    for name in frodov.__all__:
        value = getattr(frodov, name)
        yield f"Python frodov.{name}"
        for parameter in inspect.signature(value).parameters if inspect.isfunction(value) else ():
            yield f"Python frodov.{name}({parameter})"
    for source in paths.PACKAGE.rglob("*.py"):
        for name in re.findall(r'"(FRODOV_[A-Z0-9_]+)"', source.read_text()):
            yield f"environment {name}"


def names():
    parts = (instruction_set, library, board_support, choices, the_rest)
    return {*command(main._parser()), *(name for part in parts for name in part())}


if __name__ == "__main__":
    print(*sorted(names()), sep="\n")
