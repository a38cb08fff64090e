"""Generates the encodings and sizes that the Spike model, lock step and the profiler use."""

from frodov.isa.description import Extension, Instruction, Operand


def _extractor(operand: Operand) -> str:
    terms, width = [], 0
    for high, low in reversed(operand.pieces):
        terms.append(f"(bits >> {low} & {(1 << high - low + 1) - 1:#x}) << {width}")
        width += high - low + 1
    value = f"int32_t({' | '.join(terms)})"
    if operand.signed:
        value = f"({value} ^ {1 << width - 1}) - {1 << width - 1}"
    if operand.shift:
        value = f"({value}) * {1 << operand.shift}"
    return f"constexpr int32_t {operand.key}(uint32_t bits) {{ return {value}; }}"


def _set(name: str, members: list[Instruction]) -> str:
    tests = " ||\n         ".join(f"is_{insn.identifier}(bits)" for insn in members)
    return f"constexpr bool {name}(uint32_t bits) {{\n  return {tests};\n}}"


def _units(insn: Instruction) -> str:
    return f"({' | '.join(f'kUnit{unit.name.title()}' for unit in insn.units)})"


def header(extension: Extension, notice: str) -> str:
    immediates = dict.fromkeys(imm for insn in extension.custom for imm in insn.immediates)
    extractors = "\n".join(_extractor(operand) for operand in immediates)
    units = "\n".join(
        f"constexpr uint32_t kUnit{unit.name.title()} = {1 << unit.bit:#x};"
        for unit in extension.units
    )
    sizes = "\n".join(
        f"constexpr unsigned k{name.title().replace('_', '')} = {number};"
        for name, number in (
            extension.geometry.constants | extension.owner | extension.long_run | extension.vault
        ).items()
    )
    sets = "\n".join(_set(*each) for each in extension.sets.items())
    tests = "\n".join(
        f"constexpr bool is_{insn.identifier}(uint32_t bits) "
        f"{{ return (bits & {insn.mask:#010x}) == {insn.match:#010x}; }}"
        for insn in extension.custom
    )
    rows = " \\\n".join(
        f"  X({insn.identifier}, {_units(insn)}, {pattern.match:#010x}, {pattern.mask:#010x})"
        for insn in extension.custom
        for pattern in insn.patterns()
    )
    return f"""\
// {notice}
// clang-format off
#pragma once

#include <cstdint>

namespace xfrodo {{

constexpr uint32_t kInfoCsr = {extension.csr_address:#x};
constexpr uint32_t kInfoVersion = {extension.csr_version:#010x};

{units}

{sizes}

{extractors}

{tests}

{sets}

}}  // namespace xfrodo

// X(instruction, the units of which it needs one, match, mask)
#define XFRODO_ENCODINGS(X) \\
{rows}
"""
