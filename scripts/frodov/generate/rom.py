"""Writes the assembled loader into the SoC's ROM, so that building the SoC needs no assembler."""

import struct

from frodov.build import firmware
from frodov.host import paths, writing

PACKAGE = paths.SOC / "frodov_rom_pkg.sv"
_WORDS_IN_A_LINE = 6


def package() -> str:
    code = firmware.loader()
    # A power of two, with room for the words that the core fetches ahead.
    size = 1 << (len(code) + 15).bit_length()
    words = [f"32'h{word:08x}" for (word,) in struct.iter_unpack("<I", code.ljust(size, b"\0"))]
    lines = (words[at : at + _WORDS_IN_A_LINE] for at in range(0, len(words), _WORDS_IN_A_LINE))
    content = ",\n".join(f"    {', '.join(line)}" for line in lines)
    return f"""\
// Generated from sw/loader/loader.S by `make generate`. Do not edit.

package frodov_rom_pkg;

  localparam int RomWords = {len(words)};
  localparam logic [31:0] RomContent[RomWords] = '{{
{content}
  }};

endpackage
"""


if __name__ == "__main__":
    writing.write([writing.Output(PACKAGE, package().encode())], backup=False)
