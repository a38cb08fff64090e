"""Refuses encodings that collide with each other, the base ISA or CORE-V's XCV extensions."""

from collections.abc import Iterator
from itertools import combinations

from frodov.isa.description import Extension, Pattern

CORE_CSRS = (*range(0xCC0, 0xCC7), *range(0xCD0, 0xCD3))
CUSTOM_READ_ONLY_CSRS = range(0xCC0, 0xD00)

_CUSTOM_0, _CUSTOM_1, _CUSTOM_2, _CUSTOM_3, _OP = 0x0B, 0x2B, 0x5B, 0x7B, 0x33


def _taken() -> Iterator[tuple[str, Pattern]]:
    """Whole opcodes or planes, so that an instruction which is added to them later is safe too."""
    for quadrant in range(3):
        yield "the compressed instructions", Pattern(quadrant, 0b11)
    for opcode in range(0b11, 0x80, 4):
        if opcode in (_CUSTOM_0, _CUSTOM_2, _CUSTOM_3):
            yield "XCV", Pattern(opcode, 0x7F)
        elif opcode not in (_CUSTOM_1, _OP):
            yield "the base ISA", Pattern(opcode, 0x7F)
    for funct7 in (0x00, 0x01, 0x20):
        yield "the base ISA", Pattern(funct7 << 25 | _OP, 0xFE00_007F)
    for funct3 in (0, 1, 2, 4):
        yield "XCV", Pattern(funct3 << 12 | _CUSTOM_1, 0x707F)
    for funct7 in range(0x4A):
        yield "XCV", Pattern(funct7 << 25 | 3 << 12 | _CUSTOM_1, 0xFE00_707F)


def collisions(extension: Extension) -> list[str]:
    spans = {insn.mnemonic: Pattern(insn.match, insn.mask) for insn in extension.instructions}
    found = [
        f"{first} overlaps {second}"
        for first, second in combinations(spans, 2)
        if spans[first].overlaps(spans[second])
    ]
    taken = [*_taken()]
    for insn in extension.instructions:
        span = spans[insn.mnemonic]
        owners = {owner for owner, pattern in taken if pattern.overlaps(span)}
        if not insn.standard and span.overlaps(Pattern(_OP, 0x7F)):
            owners.add("the base ISA")
        found += [f"{insn.mnemonic} overlaps {owner}" for owner in sorted(owners)]
    if extension.csr_address in CORE_CSRS or extension.csr_address not in CUSTOM_READ_ONLY_CSRS:
        found.append(f"CSR {extension.csr_address:#x} is not a free custom read-only CSR")
    return found
