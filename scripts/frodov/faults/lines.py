"""Reads from a program's debug information which source line each instruction comes from."""

from itertools import pairwise
from pathlib import Path

from elftools.elf.elffile import ELFFile

from frodov.measure.program import FLASH


def of_program(elf: Path) -> dict[int, tuple[str, int]]:
    """The file's name and the line, for the address of each halfword that has them."""
    found: dict[int, tuple[str, int]] = {}
    with elf.open("rb") as file:
        dwarf = ELFFile(file).get_dwarf_info()
        for table in filter(None, map(dwarf.line_program_for_CU, dwarf.iter_CUs())):
            names = [Path(entry.name.decode()).name for entry in table["file_entry"]]
            first_number = 0 if table["version"] >= 5 else 1
            rows = [entry.state for entry in table.get_entries() if entry.state]
            for row, following in pairwise(rows):
                if not row.end_sequence and row.address in FLASH:
                    line = (names[row.file - first_number], row.line)
                    found |= dict.fromkeys(range(row.address, following.address, 2), line)
    return found
