"""The board's top level, driven through its pins as a PC would, and the commands around it."""

import json
import re
import stat
import struct
import subprocess
import zlib
from pathlib import Path

import pytest

from frodov.build import simulators
from frodov.cli import fpga
from frodov.design import boards, cores, entropy
from frodov.generate import rom
from frodov.host import paths
from frodov.host.errors import FrodovError
from frodov.kem import model, schemes
from frodov.synth import bitstream, fmax, netlist
from support import EXAMPLES, PROGRAMS

MHZ, BAUD = 10, 1_000_000
LOADING, RUNNING, ENDED, FAILED = 1, 2, 4, 8
BOARD = ("--board", "ulx3s")


class Pins:
    def __init__(self, process):
        self.process, self.leds = process, None

    def talk(self, sent=b"", awaited=0, reset=False, rate=1.0, most_cycles=20_000_000):
        """Sends all, and returns what has arrived once that is `awaited` bytes."""
        bit_time = round(1000 * MHZ * 1e6 / BAUD / rate)
        request = struct.pack("<5I", reset, bit_time, len(sent), awaited, most_cycles)
        self.process.stdin.write(request + sent)
        self.process.stdin.flush()
        self.leds, count = struct.unpack("<II", self.process.stdout.read(8))
        return self.process.stdout.read(count)

    def rest(self, cycles=3000):
        return self.talk(awaited=1 << 20, most_cycles=cycles)


@pytest.fixture
def pins(request):
    parameters = cores.PQ.parameters | boards.clock_parameters(MHZ, BAUD)
    parameters |= getattr(request, "param", {})
    command = [simulators.board(boards.ULX3S, parameters), "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        board = Pins(process)
        assert board.talk(awaited=4, reset=True) == b"rdy\n"
        assert board.leds == LOADING
        yield board


@pytest.fixture
def image(frodov, tmp_path):
    def of(source, *flags):
        if isinstance(source, str):
            (tmp_path / "main.c").write_text(f'#include <stdio.h>\n#include "bsp.h"\n{source}\n')
            source = "main.c"
        frodov("image", source, *BOARD, "--out", "main.img", *flags)
        return (tmp_path / "main.img").read_bytes()

    return of


def test_a_key_exchange_through_the_pins(pins, image, tmp_path):
    scheme = schemes.by_name("FrodoKEM-640-SHAKE")
    pk, sk = model.keygen(scheme, model.sample_inputs(scheme, "keygen")["coins"])
    coins = bytes(range(scheme.coins_bytes("encaps")))
    ct, ss = model.encaps(scheme, pk, coins)
    loaded = image(EXAMPLES / "key_exchange" / "device.c", "--coins", coins.hex())
    assert stat.S_IMODE((tmp_path / "main.img").stat().st_mode) == 0o600

    assert pins.talk(loaded, 3) == b"ok\n"
    pins.rest()
    assert pins.leds == RUNNING
    reply = pins.talk(pk, len(ct) + len(ss))
    assert reply[: len(ct)] == ct
    secret = model.decaps(scheme, sk, reply[: len(ct)])
    greeting = bytes(a ^ b for a, b in zip(reply[len(ct) :], secret, strict=True))
    assert greeting == b"hello from RV32\0"
    assert pins.rest() == b"" and pins.leds == ENDED


def test_an_image_has_no_coins_unless_they_are_given(pins, image):
    source = """int randombytes(unsigned char *, unsigned);
    int main(void) { unsigned char coin = '-'; putchar(randombytes(&coin, 1) ? '!' : coin); }"""
    without = image(source)
    assert image(source) == without
    assert pins.talk(without, 4) == b"ok\n!"
    assert pins.talk(awaited=4, reset=True) == b"rdy\n"
    assert pins.talk(image(source, "--coins", b"c".hex()), 4) == b"ok\nc"


def test_without_a_claim_of_entropy_a_program_gets_the_raw_noise(pins, image):
    printed = pins.talk(image(EXAMPLES / "raw_noise.c", "-DLINES=1"), 8004)
    assert re.fullmatch(b"ok\n[01]{8000}\n", printed) and 3600 < printed.count(b"1") < 4400


@pytest.mark.long
@pytest.mark.parametrize("pins", [entropy.parameters_for(0.5)], indirect=True)
def test_with_a_claim_it_gets_coins_and_no_raw_noise(pins, image):
    source = """int randombytes(unsigned char *, unsigned);
    int main(void) {
      unsigned char coins[8];
      putchar(randombytes(coins, 8) ? '!' : '+'), fwrite(coins, 8, 1, stdout);
    }"""
    printed = pins.talk(image(source), 12)
    assert printed[:4] == b"ok\n+" and len(set(printed[4:])) > 4
    assert pins.talk(awaited=4, reset=True) == b"rdy\n"
    assert pins.talk(image(EXAMPLES / "raw_noise.c"), 15) == b"ok\nno raw noise"


@pytest.mark.parametrize("rate", [0.98, 1.02])
def test_timers_and_fast_printing_with_a_pc_whose_clock_is_off(pins, image, rate):
    expected = b"ok\nhigh word 7, on time\nabcdefghijklmnopqrstuvwxyz\n"
    loaded = b"noise on the line, FRD" + image(PROGRAMS / "devices.c")
    assert pins.talk(loaded, len(expected), rate=rate) == expected


def test_the_loader_refuses_a_damaged_image_and_takes_the_next(pins, image):
    loaded = image("int main(void) { return 3; }")
    assert pins.talk(loaded[:99] + bytes([loaded[99] ^ 1]) + loaded[100:], 4) == b"bad\n"
    beyond = struct.pack("<II4sI", 4, 0x2000_0000 + boards.ULX3S.flash_bytes, b"code", 0)
    assert pins.talk(b"FRDV" + beyond + struct.pack("<I", zlib.crc32(beyond)), 4) == b"bad\n"
    assert pins.talk(loaded[:7] + b"\x40", 4) == b"bad\n", "a length that no memory has"
    assert pins.talk(loaded[:99]) + pins.talk(b"\0", rate=0.5) + pins.rest() != b"", "a break"
    assert pins.leds == LOADING
    assert pins.talk(loaded, 3) == b"ok\n"
    pins.rest()
    assert pins.leds == FAILED
    assert pins.talk(awaited=4, reset=True) == b"rdy\n"


def test_a_glitch_on_the_line_is_no_byte(pins, image):
    assert pins.talk(image("int main(void) { putchar(getchar()); }"), 3) == b"ok\n"
    assert pins.talk(b"\xff", rate=5) + pins.rest() + pins.talk(b"a", 1) == b"a"


def test_a_program_cannot_write_the_flash(pins, image):
    source = """const char letter = 'a';
    int main(void) { *(volatile char *)&letter = 'b'; putchar(*(volatile char *)&letter); }"""
    assert pins.talk(image(source), 4) == b"ok\na"


@pytest.mark.parametrize(("sent", "printed"), [(1023, b"1023 whole\n"), (1030, b"1023 lost\n")])
def test_input_waits_in_the_queue_and_a_loss_is_reported(pins, image, sent, printed):
    source = """int main(void) {
      int count = 0;
      for (const uint64_t until = bsp_mtime() + 120000; bsp_mtime() < until;) {}
      while (!(BSP_DEVICE(DEVICE_INPUT) & DEVICE_INPUT_EMPTY)) count++;
      printf("%d ", count);
      puts(getchar() == EOF && ferror(stdin) ? "lost" : "whole");
    }"""
    assert pins.talk(image(source), 3) == b"ok\n"
    assert pins.talk(b"x" * sent, 5) + pins.talk(b"y", len(printed) - 5) == printed


def test_the_rom_holds_the_loader():
    assert rom.PACKAGE.read_text() == rom.package(), "run `make generate`"


def test_the_command_knows_the_board_s_sizes():
    top = (paths.HW / "boards" / "ulx3s" / "frodov_ulx3s.sv").read_text()
    sizes = [int(kib) << 10 for kib in re.findall(r"Bytes +\((\d+) << 10\)", top)]
    assert sizes == [boards.ULX3S.flash_bytes, boards.ULX3S.ram_bytes]


def test_a_program_that_does_not_fit_gets_no_image(frodov, tmp_path):
    def refusal(*arguments):
        printed = frodov("image", *arguments, *BOARD, "--out", "a.img", status=2).stderr
        assert not (tmp_path / "a.img").exists()
        return printed

    (tmp_path / "big.c").write_text(
        "const char a[200000] = {1}; int main(int i, char **v) { return a[i]; }"
    )
    assert "bytes of flash, and ulx3s has 131,072" in refusal("big.c")
    frodov("run", EXAMPLES / "hello.c", "--elf", "hello.elf", "--sim", "spike")
    assert "link it with --ram 128k" in refusal("hello.elf")
    assert "up to 131072" in refusal(EXAMPLES / "hello.c", "--ram", "256k")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--board", "arty"], "unknown board 'arty'; valid: ulx3s"),
        ([*BOARD, "--mhz", "7"], "cannot make 7 MHz; valid: 5, 6, 8,"),
        ([*BOARD, "--mhz", "10", "--baud", "2000000"], "at most 1000000 baud"),
        ([*BOARD, "--mhz", "12", "--baud", "960000"], "no rate within 2%"),
        ([*BOARD, "--out", "nowhere/a.bit"], "there is no folder nowhere"),
    ],
)
def test_fpga_refuses_before_it_builds(refused, flags, message):
    assert message in refused("fpga", *flags)


def test_a_design_that_misses_its_clock_gets_no_bitstream():
    routed = bitstream.Routed(Path("a.bit"), Path("a.log"), 19.9, {})
    fpga.check_clock(15, routed)
    with pytest.raises(FrodovError, match=r"19\.90 MHz and not 20.* try --mhz 15"):
        fpga.check_clock(20, routed)


def test_yosys_reads_the_board_with_its_pll_and_its_rings(monkeypatch):
    monkeypatch.setattr(fmax, "ecp5_commands", lambda: [f"tee -o {netlist.OUTPUT} stat"])
    cells = bitstream.synthesise(boards.ULX3S, cores.STOCK, {}).read_text()
    assert re.search(r"\b1 +EHXPLLL", cells) and re.search(r"\b15 +LUT4", cells)


@pytest.mark.long
def test_a_bitstream_for_stock(frodov, tmp_path):
    built = json.loads(frodov("fpga", *BOARD, "--core", "stock", "--json").stdout)
    assert built["fmax_mhz"] >= built["mhz"] == boards.ULX3S.default_mhz
    assert built["brams"] == 129
    stored = json.loads((paths.ROOT / "docs" / "source" / "ulx3s-stock.json").read_text())
    assert built | {"bitstream": None} == stored | {"bitstream": None}, "run `make figures`"
    assert b"LFE5U-85F" in (tmp_path / "ulx3s-stock.bit").read_bytes()[:64]
