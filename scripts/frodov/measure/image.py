"""A program as the ROM's loader takes it. sw/loader/loader.S defines the format."""

import struct
import zlib

from frodov.design.boards import Board
from frodov.host.errors import UsageError
from frodov.measure.program import FLASH, RAM, Program

_MAGIC = b"FRDV"


def _blocks(program: Program) -> list[tuple[int, bytes]]:
    """One for each memory in use. The gaps are sent too, since the simulator has zeros there."""
    memory, blocks = program.memory(), []
    for span in (FLASH, RAM):
        ends = [address + len(data) for address, data in program.segments if address in span]
        ends += [program.symbols.get("__supplied_end", span.start)] * (span is FLASH)
        if ends:
            blocks.append((span.start, memory.read(span.start, max(ends) - span.start)))
    return blocks


def of(program: Program, board: Board) -> bytes:
    blocks = _blocks(program)
    used = {FLASH.start: 0, RAM.start: 0} | {address: len(data) for address, data in blocks}
    linked_for = program.symbols.get("__heap_end", RAM.start) - RAM.start
    if used[FLASH.start] > board.flash_bytes:
        raise UsageError(
            f"the program, with its input and coins, takes {used[FLASH.start]:,} bytes of flash, "
            f"and {board.name} has {board.flash_bytes:,}"
        )
    if (ram := max(used[RAM.start], linked_for)) > board.ram_bytes:
        raise UsageError(
            f"the program is linked for {ram:,} bytes of RAM, and {board.name} has "
            f"{board.ram_bytes:,}; give its source, or link it with --ram {board.ram_bytes >> 10}k"
        )
    body = b"".join(struct.pack("<II", len(data), address) + data for address, data in blocks)
    body += struct.pack("<I", 0)
    return _MAGIC + body + struct.pack("<I", zlib.crc32(body))
