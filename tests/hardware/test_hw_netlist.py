"""The SoC as gates in a four-state simulator, where memories and unreset registers start at X."""

import struct
from pathlib import Path

import pytest

from frodov.build import firmware, rtl
from frodov.design import boards, cores
from frodov.design.config import Platform
from frodov.host import tools
from frodov.measure import program, simulate
from frodov.synth import netlist
from support import PROGRAMS

pytestmark = pytest.mark.long

CORE = cores.with_units(
    *cores.ALL_BUT_THE_VAULT, lanes=4, engine_clock=2, tile_memory=cores.memory_for(640)
)
FLASH_BYTES = 4096
STACK_BYTES = 256
SOC = {"BootAddress": program.FLASH.start, "FlashBytes": FLASH_BYTES, "RamBytes": 1024}
GATES = (
    "synth -flatten -run :fine",
    "opt -fast -full; techmap; opt -fast; abc; opt -fast; splitnets; opt_clean -purge",
    "write_verilog -noattr output.v",
    f"tee -o {netlist.OUTPUT} stat -json",
)


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    settings = CORE.parameters | SOC | {"ClocksPerBit": 1}
    output = netlist.synthesise(
        ["--top frodov_soc", *(f"-G {name}={value}" for name, value in settings.items())],
        GATES,
        "synthesising the SoC to gates",
        around=netlist.Surroundings(boards.ULX3S.system, rtl.board_sources(boards.ULX3S)),
    )
    result = tmp_path_factory.mktemp("netlist") / "soc.vvp"
    bench = Path(__file__).with_name("netlist_bench.v")
    tools.run(["iverilog", "-g2012", "-o", result, bench, output.with_suffix(".v")], "Icarus")
    return result


def on_gates(compiled, folder, *flags):
    """What Icarus prints, and the program."""
    sizes = f"-Wl,--defsym=__stack_bytes={STACK_BYTES}"
    firmware.link(
        folder / "units.elf", [*firmware.STRICT, *flags, sizes, PROGRAMS / "every_unit.c"]
    )
    linked = program.load(folder / "units.elf")
    words = struct.iter_unpack("<I", linked.memory().read(program.FLASH.start, FLASH_BYTES))
    (folder / "flash.hex").write_text("".join(f"{word:08x}\n" for (word,) in words))
    printed = tools.run(["vvp", "-n", compiled], "Icarus", folder)
    return [line for line in printed.splitlines() if "$finish" not in line], linked


def test_every_unit_gives_what_it_gives_on_spike(compiled, tmp_path):
    printed, linked = on_gates(compiled, tmp_path)
    console = simulate.run(linked, Platform(CORE, "spike"), 10_000).console
    expected = [f"byte {ord(letter):02x}" for letter in console]
    assert len(expected) == 96
    assert printed == [*expected, "ended"]


def test_the_engine_gives_x_unless_the_start_up_code_clears_it(compiled, tmp_path):
    printed, _ = on_gates(compiled, tmp_path, "-Wl,--wrap=bsp_clear_units")
    assert printed[-1] == "an output is X"
    assert len(printed) > 32, "the units before the engine still work"
