"""The instructions that a program ran, as text."""

from collections.abc import Sequence

from frodov.measure.disassembly import Instruction, disassemble_all
from frodov.measure.program import Program


def _line(program: Program, pc: int, instruction: Instruction) -> str:
    bits = f"{instruction.bits:0{2 * instruction.length}x}"
    target = "" if instruction.target is None else f" <{program.symbol_at(instruction.target)}>"
    return f"{pc:08x}  {bits:8}  {program.symbol_at(pc):32}  {instruction.text}{target}"


def listing(program: Program, trace: Sequence[tuple[int, int, int]]) -> str:
    """One line each: cycle, PC, encoding, symbol and assembly."""
    instructions = disassemble_all((pc, word) for _, pc, word in trace)
    lines = {key: _line(program, key[0], instruction) for key, instruction in instructions.items()}
    return "".join(f"{cycle:10}  {lines[pc, word]}\n" for cycle, pc, word in trace)
