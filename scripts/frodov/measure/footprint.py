"""Reads from a link map how much of a program is the library's."""

import re
from dataclasses import dataclass
from pathlib import Path

_SECTION = re.compile(r"^ (\.\S+|COMMON)\s+0x[0-9a-f]+\s+(0x[0-9a-f]+) (.+)$", re.MULTILINE)
_LIBRARY_OBJECT = re.compile(r"/frodo\w*\.o$")
# What a compiler may call on the library's behalf.
_HELPER_OBJECT = re.compile(r"libgcc\.a\(|libc\.a\(.*mem(cpy|set|move)")


@dataclass(frozen=True)
class Footprint:
    code_bytes: int
    static_bytes: int


def of_program(elf: Path) -> Footprint:
    linked = elf.with_name("link.map").read_text().partition("Linker script and memory map")[2]
    code = static = 0
    for section, size, source in _SECTION.findall(linked):
        if _LIBRARY_OBJECT.search(source) or _HELPER_OBJECT.search(source):
            if section.startswith((".text", ".rodata", ".srodata")):
                code += int(size, 16)
            elif section.startswith(
                (".data", ".sdata", ".bss", ".sbss", ".tdata", ".tbss", "COMMON")
            ):
                static += int(size, 16)
    return Footprint(code, static)
