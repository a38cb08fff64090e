"""Random instructions that run straight on, with registers chosen to collide."""

import random
from collections import deque
from collections.abc import Sequence

from frodov.isa.description import Instruction

ZERO, DATA = "x0", "x2"
WINDOW_BASE = "WINDOW_BASE"
"""As memory_map.h has it."""
ALL_REGISTERS = tuple(f"x{number}" for number in range(1, 32) if f"x{number}" != DATA)

_COMPRESSIBLE = tuple(f"x{number}" for number in range(8, 16))
_CORNERS = (0, 1, 0x7F, 0x80, 0xFF, 0x7FFF, 0x8000, 0xFFFE, 0xFFFF)
_REGISTER_OPS = ("add", "sub", "xor", "add", "xor", "or", "and", "sll", "srl", "sra", "slt", "sltu")
_IMMEDIATE_OPS = ("addi", "xori", "addi", "ori", "andi", "slti", "sltiu")
LOADS = ("lw", "lw", "lw", "lh", "lhu", "lb", "lbu")
STORES = ("sw", "sw", "sh", "sb")


class Instructions:
    """Each method gives one line of assembly. The assembler compresses it where it can."""

    def __init__(self, dice: random.Random, registers: Sequence[str] = ALL_REGISTERS) -> None:
        self.dice, self.registers = dice, registers
        self._written = deque(registers[:3], maxlen=3)

    def _register(self, recent: float) -> str:
        luck = self.dice.random()
        if luck < recent:
            return self.dice.choice(self._written)
        if luck > 0.96:
            return ZERO
        return self.dice.choice(_COMPRESSIBLE if luck > 0.75 else self.registers)

    @property
    def last_written(self) -> str:
        return self._written[-1]

    def source(self) -> str:
        return self._register(recent=0.55)

    def destination(self, recent: float = 0.15) -> str:
        self._written.append(self._register(recent))
        return self._written[-1]

    def _offset(self) -> int:
        luck = self.dice.random()
        if luck < 0.5:  # Few addresses, so that loads meet stores.
            return self.dice.randrange(0, 32, 4)
        return self.dice.randrange(-2048, 2048, 4 if luck < 0.7 else 1)

    def constant(self) -> str:
        def half() -> int:
            corner = self.dice.random() < 0.3
            return self.dice.choice(_CORNERS) if corner else self.dice.getrandbits(16)

        return f"li {self.destination()}, {half() << 16 | half():#x}"

    def upper(self) -> str:
        mnemonic = self.dice.choice(("lui", "auipc"))
        return f"{mnemonic} {self.destination()}, {self.dice.getrandbits(20)}"

    def alu(self, rd: str | None = None) -> str:
        first, second, luck = self.source(), self.source(), self.dice.random()
        rd = rd or self.destination()
        first = rd if self.dice.random() < 0.3 else first
        if luck < 0.6:
            return f"{self.dice.choice(_REGISTER_OPS)} {rd}, {first}, {second}"
        if luck < 0.7:
            shift = self.dice.choice(("slli", "srli", "srai"))
            return f"{shift} {rd}, {first}, {self.dice.randrange(1, 32)}"
        limit = self.dice.choice((32, 2048))
        value = self.dice.randrange(-limit, limit)
        return f"{self.dice.choice(_IMMEDIATE_OPS)} {rd}, {first}, {value}"

    def _binary(self, *mnemonics: str) -> str:
        first, second = self.source(), self.source()
        return f"{self.dice.choice(mnemonics)} {self.destination()}, {first}, {second}"

    def multiply(self) -> str:
        return self._binary("mul", "mul", "mulh", "mulhsu", "mulhu")

    def divide(self) -> str:
        return self._binary("div", "divu", "rem", "remu")

    def load(self, base: str = DATA) -> str:
        return f"{self.dice.choice(LOADS)} {self.destination()}, {self._offset()}({base})"

    def store(self, base: str = DATA) -> str:
        return f"{self.dice.choice(STORES)} {self.source()}, {self._offset()}({base})"

    def ours(self, insn: Instruction, **fixed: str | int) -> str:
        """`fixed` sets operands by their names."""
        if insn.accesses_memory:
            fixed = {"rs1": DATA} | fixed
        values: dict[str, str | int] = {}
        # Sources first, since they depend on earlier destinations only.
        for operand in sorted(insn.operands, key=lambda operand: operand.name == "rd"):
            if operand.name in fixed:
                values[operand.key] = fixed[operand.name]
            elif operand.name == "rd":
                values[operand.key] = self.destination(0.5 if insn.accumulates else 0.15)
            elif operand.is_register:
                values[operand.key] = self.source()
            else:
                values[operand.key] = self.dice.choice(operand.values)
        return f"{insn.mnemonic} {insn.syntax.format(**values)}"
