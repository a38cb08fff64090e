"""Disassembles one instruction with the patched binutils."""

import tempfile
from pathlib import Path

from frodov import tools
from frodov.build import binutils
from frodov.isa import description
from frodov.measure.program import Memory


def disassemble(memory: Memory, pc: int) -> str:
    length = 4 if memory.read(pc, 1)[0] & 3 == 3 else 2
    bits = int.from_bytes(memory.read(pc, length), "little")
    extension = description.load()
    standard = sorted({insn.standard for insn in extension.instructions if insn.standard})
    arch = "_".join(["rv32imc_zicsr_zifencei", *standard, extension.arch])
    programs = binutils.folder()
    with tempfile.TemporaryDirectory(prefix="frodov-") as scratch:
        folder = Path(scratch)
        # objdump learns of the extension only from an object's attributes.
        (folder / "one.s").write_text(
            f".insn {bits:#x}\n" if _is_sized(bits) else f".word {bits}\n"
        )
        assemble: list[str | Path] = [programs / "as", f"-march={arch}", "-mabi=ilp32", "one.s"]
        tools.run(assemble, "assembling an instruction", folder)
        dump: list[str | Path] = [
            programs / "objdump",
            "-dz",
            "-Mnumeric",
            f"--adjust-vma={pc}",
            "a.out",
        ]
        listing = tools.run(dump, "disassembling an instruction", folder)
    line = next(line for line in listing.splitlines() if line.startswith(f"{pc:x}:"))
    return " ".join(line.partition("<")[0].split()[2:])


def _is_sized(bits: int) -> bool:
    """Otherwise the low bits announce more than 32, and `.insn` refuses the word."""
    return bits & 0x1F != 0x1F
