"""Waits for GDB, and describes the registers that sim/common/gdb_server.cc serves."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, SubElement, tostring

from frodov.design import unit_state
from frodov.design.config import Platform
from frodov.design.cores import Core
from frodov.host import progress
from frodov.host.errors import FrodovError, UsageError
from frodov.measure.program import DEBUGGER_FLASH, Program
from frodov.measure.simulate import Debugger, harness

LOOPBACK = "127.0.0.1"
_FIRST_CSR = 65
_FIRST_STATE_PIECE = _FIRST_CSR + 4096
_CSRS = {
    "mstatus": 0x300,
    "mie": 0x304,
    "mtvec": 0x305,
    "mscratch": 0x340,
    "mepc": 0x341,
    "mcause": 0x342,
    "mtval": 0x343,
    "mip": 0x344,
}
_DRET = bytes.fromhex("7300207b")


def _add_register(
    feature: Element, name: str, number: int, words: int = 1, kind: str = "int"
) -> None:
    size = str(32 * words)
    register = SubElement(feature, "reg", name=name, regnum=str(number), bitsize=size, type=kind)
    # GDB would write them back after it has called a function, and the units' state is read-only.
    if number >= _FIRST_STATE_PIECE:
        register.set("save-restore", "no")


def target(core: Core) -> str:
    root = Element("target", version="1.0")
    SubElement(root, "architecture").text = "riscv:rv32"
    SubElement(root, "osabi").text = "none"
    cpu = SubElement(root, "feature", name="org.gnu.gdb.riscv.cpu")
    for number, name in enumerate([*(f"x{n}" for n in range(32)), "pc"]):
        _add_register(cpu, name, number)
    csrs = SubElement(root, "feature", name="org.gnu.gdb.riscv.csr")
    for name, address in _CSRS.items():
        _add_register(csrs, name, _FIRST_CSR + address)
    for number, (name, unit, words) in enumerate(unit_state.pieces(core), _FIRST_STATE_PIECE):
        if unit in core.units and unit != "vault":
            feature = SubElement(root, "feature", name=f"frodov.{name}")
            SubElement(feature, "vector", id=f"{name}_words", type="uint32", count=str(words))
            _add_register(feature, name, number, words, f"{name}_words")
    return tostring(root, encoding="unicode")


def _check_room(program: Program) -> None:
    taken = program.memory().read(DEBUGGER_FLASH.start, len(DEBUGGER_FLASH))
    if any(taken.removesuffix(_DRET)):
        raise UsageError(
            f"on the RTL, --gdb needs the flash from {DEBUGGER_FLASH.start:#x} to "
            f"{DEBUGGER_FLASH.stop:#x}, which the program fills; link it with sw/bsp, "
            "or add --sim spike"
        )


@contextmanager
def attached(port: int, program: Program, platform: Platform) -> Iterator[Debugger]:
    """Port 0 is any that is free."""
    if platform.counts_cycles:
        _check_room(program)
    harness(platform)  # GDB would not wait for a build.
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise FrodovError(f"cannot listen on port {port}: {error.strerror}") from error
    with listener:
        progress.say(f"waiting for GDB: target remote {LOOPBACK}:{listener.getsockname()[1]}")
        connection, _ = listener.accept()
    with connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield Debugger(connection, target(platform.core))
