"""A linked program: its memory images and its symbols."""

import io
import re
import struct
from dataclasses import dataclass, field, replace
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.constants import P_FLAGS, SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection
from elftools.elf.segments import Segment

from frodov.host import paths, reading
from frodov.host.errors import UsageError

ELF_MAGIC = b"\x7fELF"
MAX_ELF_BYTES = 64 << 20

_MAP = {
    name: int(value, 16)
    for name, value in re.findall(
        r"#define (\w+) (0x\w+)", (paths.BSP / "memory_map.h").read_text()
    )
}
FLASH = range(_MAP["FLASH_BASE"], _MAP["FLASH_BASE"] + _MAP["FLASH_BYTES"])
RAM = range(_MAP["RAM_BASE"], _MAP["RAM_BASE"] + _MAP["RAM_BYTES"])
DEBUGGER_FLASH = range(
    FLASH.start + _MAP["FLASH_DEBUG_BUFFER"], FLASH.start + _MAP["FLASH_DEBUG_ENTRY"] + 4
)


class Memory:
    """The content of flash and RAM."""

    def __init__(self) -> None:
        self.flash, self.ram = bytearray(len(FLASH)), bytearray(len(RAM))

    def _view(self, address: int, length: int) -> memoryview:
        for span, content in ((FLASH, self.flash), (RAM, self.ram)):
            if span.start <= address <= span.stop - length:
                return memoryview(content)[address - span.start :][:length]
        raise UsageError(
            f"{length} bytes at {address:#010x} lie outside flash (4 MB at {FLASH.start:#x}) "
            f"and RAM (1 MB at {RAM.start:#x})"
        )

    def read(self, address: int, length: int) -> bytes:
        return bytes(self._view(address, length))

    def write(self, address: int, data: bytes) -> None:
        self._view(address, len(data))[:] = data


@dataclass(frozen=True)
class Program:
    segments: tuple[tuple[int, bytes], ...]
    symbols: dict[str, int]
    functions: dict[int, str]
    labels: dict[int, str]
    """The functions, and assembly labels that have no type."""
    tohost: int | None = None
    """The word through which a foreign program ends."""
    copied_code: tuple[tuple[int, int, int], ...] = ()
    """Each part with code that start-up copies: its place in RAM and in flash, and its size."""
    sizes: dict[str, int] = field(default_factory=dict)
    """Of the variables."""

    def initial_value(self, variable: str) -> bytes:
        address, size = self.symbols[variable], self.sizes[variable]
        start, end = (self.symbols.get(f"__data_{name}", 0) for name in ("start", "end"))
        if start <= address < end:
            address += self.symbols["__data_source"] - start
        return self.memory().read(address, size)

    def memory(self) -> Memory:
        memory = Memory()
        for address, data in self.segments:
            memory.write(address, data)
        return memory

    def supplied(self, symbol: str, data: bytes, what: str) -> "Program":
        """With `data` in the free flash, and its place in `symbol`, as sw/bsp/input.c expects."""
        ends = [address + len(part) for address, part in self.segments if address in FLASH]
        start = max([*ends, self.symbols.get("__supplied_end", 0)])
        if len(data) > FLASH.stop - start:
            raise UsageError(
                f"{what} has {len(data):,} bytes, and the program leaves "
                f"{FLASH.stop - start:,} of the flash"
            )
        place = (self.symbols[symbol], struct.pack("<II", start, len(data)))
        return replace(self, segments=(*self.segments, (start, data), place))

    def _label_at(self, pc: int) -> str | None:
        start = max((address for address in self.labels if address <= pc), default=None)
        if start is None or (pc in FLASH) != (start in FLASH):
            return None
        return f"{self.labels[start]}{f'+{pc - start:#x}' if pc > start else ''}"

    def symbol_at(self, pc: int) -> str:
        """As in `main+0x4`, or else the address."""
        return self._label_at(pc) or f"{pc:#010x}"

    def locate(self, pc: int) -> str:
        """As in `0x20000310 (main+0x4)`."""
        return f"{pc:#010x} ({self._label_at(pc) or 'no symbol'})"


def _as_foreign(program: Program, entry: int) -> Program:
    """The core starts in the flash, so that gets a jump to the program's entry."""
    if entry not in RAM or any(address in FLASH for address, _ in program.segments):
        raise UsageError(
            f"it starts at {entry:#x}, and the core at {FLASH.start:#x}; link it with sw/bsp, "
            f"or all in the RAM at {RAM.start:#x}, or give its source"
        )
    lui_t0, jr_t0 = (entry + 0x800) & 0xFFFFF000 | 0x2B7, (entry & 0xFFF) << 20 | 0x28067
    jump = (FLASH.start, struct.pack("<II", lui_t0, jr_t0))
    return replace(
        program, segments=(jump, *program.segments), tohost=program.symbols.get("tohost")
    )


def _header_bytes(elf: ELFFile, segment: Segment) -> int:
    """Without a script, the linker loads the file's own headers too, below the program."""
    starts = [s["sh_offset"] for s in elf.iter_sections() if s["sh_flags"] & SH_FLAGS.SHF_ALLOC]
    return 0 if segment["p_offset"] else min(starts, default=0)


def _copied_code(elf: ELFFile) -> tuple[tuple[int, int, int], ...]:
    code = [s for s in elf.iter_segments("PT_LOAD") if s["p_flags"] & P_FLAGS.PF_X]
    parts = [(s["p_vaddr"], s["p_paddr"], s["p_filesz"]) for s in code if s["p_paddr"] in FLASH]
    return tuple(p for p in parts if p[2] and p[0] in RAM and p[0] + p[2] <= RAM.stop)


def _parse(elf: ELFFile) -> Program:
    if (elf["e_machine"], elf.elfclass, elf.little_endian) != ("EM_RISCV", 32, True):
        raise UsageError(
            f"it is for {elf.elfclass}-bit {elf.get_machine_arch()}, not 32-bit RISC-V"
        )
    segments = []
    for segment in elf.iter_segments("PT_LOAD"):
        if segment["p_filesz"] > len(FLASH) or len(segment.data()) != segment["p_filesz"]:
            raise UsageError("a segment is cut short, or larger than memory")
        if segment["p_filesz"]:
            skipped = _header_bytes(elf, segment)
            segments.append((segment["p_paddr"] + skipped, segment.data()[skipped:]))
    table = elf.get_section_by_name(".symtab")
    entries = list(table.iter_symbols()) if isinstance(table, SymbolTableSection) else []
    named = [(s["st_value"], s.name, s["st_info"]["type"]) for s in entries if s.name.isprintable()]
    functions = {address: name for address, name, kind in named if kind == "STT_FUNC"}
    plain = {a: name for a, name, kind in named if kind == "STT_NOTYPE" and name[:1].isalpha()}
    symbols = {name: address for address, name, _ in named}
    sizes = {s.name: s["st_size"] for s in entries if s["st_info"]["type"] == "STT_OBJECT"}
    program = Program(
        tuple(segments), symbols, functions, plain | functions, None, _copied_code(elf), sizes
    )
    program.memory()
    return program if elf["e_entry"] == FLASH.start else _as_foreign(program, elf["e_entry"])


def load(path: Path) -> Program:
    data = reading.read_limited(path, MAX_ELF_BYTES, "the program")
    try:
        if not data.startswith(ELF_MAGIC):
            raise UsageError("it is no ELF file, and no .c or .S source")
        return _parse(ELFFile(io.BytesIO(data)))
    except UsageError as error:
        raise UsageError(f"cannot run {path}: {error}") from error
    # On a damaged file, the ELF reader raises whatever its arithmetic runs into.
    except (
        ELFError,
        ArithmeticError,
        AssertionError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
    ) as error:
        raise UsageError(f"cannot run {path}: the ELF file is damaged or cut short") from error
