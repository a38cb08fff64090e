"""frodov run --gdb, with a real GDB."""

import hashlib
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from frodov.host import tools

GDB = tools.Tool("gdb-multiarch", "gdb-multiarch")
PROGRAM = """\
#include <stdio.h>
#include "bsp.h"
#include "xfrodo.h"
#include "frodo.h"
volatile int counter = 40, fate;
int twice(int value) { return 2 * value; }
BSP_IN_RAM int in_ram(int value) { return value; }
int main(void) {
  xfrodo_keccak_xor(0x1f, 0, 0);
  xfrodo_keccak_xor(0x80000000, 41, 0);
  xfrodo_tile_write_far(0xabcd, 3, 800);
  xfrodo_keccak_f1600_all();
  int result = twice(counter);
  printf("%d\\n", result);
  if (fate == 1) *(volatile int *)0x40000000 = 1;
  while (fate == 2) counter++;
  return fate == 3 ? randombytes(0, 0) : in_ram(counter);
}
"""
each_simulator = pytest.mark.parametrize("sim", ["verilator", "spike"])


@contextmanager
def waiting(folder, *flags):
    """Gives the running command, and the address that it printed."""
    (folder / "debugged.c").write_text(PROGRAM)
    command = [sys.executable, "-m", "frodov", "run", "debugged.c", "-O0", "--core", "pq-wide"]
    command += ["--elf", "debugged.elf", "--gdb", "0", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, text=True, **pipes) as run:
        try:
            yield run, next(line for line in run.stderr if "waiting for GDB" in line).split()[-1]
        finally:
            run.kill()


def gdb(folder, address, script):
    commands = [f"-ex={line.strip()}" for line in f"target remote {address};{script}".split(";")]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = [GDB.path(), "-nx", "-batch", "debugged.elf", *commands]
    return subprocess.Popen(command, cwd=folder, text=True, **pipes)


def session(folder, script, *flags):
    """What GDB printed, and the command's status, output and last words."""
    with waiting(folder, *flags) as (run, address):
        printed = gdb(folder, address, script).communicate(timeout=120)[0]
        return printed, run.wait(60), run.stdout.read(), run.stderr.read()


def values(printed):
    return re.findall(r"^\$\d+ = (.*)", printed, re.MULTILINE)


@pytest.mark.parametrize("flags", ["--sim=verilator", "--wait-states=3", "--sim=spike"])
def test_breakpoints_steps_registers_memory_and_units(tmp_path, flags):
    script = """print/x $pc; stepi; print/x $pc; break twice; continue; backtrace; print value;
        print/x $keccak[0]; print/x $tile_memory[803]; print/x ((int *)0x30000000)[803];
        set var value = 11; finish; set $a0 = -5; set $mscratch = 0x12345fff; next; next;
        print result; print/x $mscratch; set var counter = 7; x/x 0x40000000; continue"""
    printed, status, output, _ = session(tmp_path, script, flags)
    first_word = int.from_bytes(hashlib.shake_128().digest(4), "little")
    assert values(printed) == [
        *("0x20000000", "0x20000004", "40", hex(first_word), "0xabcd", "0xabcd"),
        *("-5", "0x12345fff"),
    ]
    assert re.search(r"#1 .* main \(\) at .*debugged.c:13", printed)
    assert "Value returned is $7 = 22" in printed
    assert "Cannot access memory at address 0x40000000" in printed
    assert "exited with code 07" in printed
    assert (status, output) == (7, "-5\n")


@each_simulator
def test_a_fault_halts_it_and_then_ends_the_run(tmp_path, sim):
    script = "break main; continue; set var fate = 1; continue; print result; continue"
    printed, status, _, said = session(tmp_path, script, "--sim", sim)
    assert "received signal SIGSEGV" in printed
    assert (values(printed), status) == (["80"], 125)
    assert "store to 0x40000000" in said


@each_simulator
def test_ctrl_c_halts_it_and_it_runs_on_alone(tmp_path, sim):
    script = "break main; continue; set var fate = 2; continue; set var fate = counter = 0; detach"
    with waiting(tmp_path, "--sim", sim, "--max-cycles", "10_000_000_000") as (run, address):
        debugger = gdb(tmp_path, address, script)
        assert run.stdout.readline() == "80\n"
        debugger.send_signal(signal.SIGINT)
        assert "received signal SIGINT" in debugger.communicate(timeout=60)[0]
        run.wait(60)
        assert "exit status" in run.stderr.read()


@each_simulator
@pytest.mark.parametrize("before", ["", "break main; continue;"])
def test_a_breakpoint_in_ram_survives_the_start_up_code(tmp_path, sim, before):
    script = f"break in_ram; {before} continue; print value; continue"
    printed, status, *_ = session(tmp_path, script, "--sim", sim)
    assert (values(printed), status) == (["40"], 40)


@each_simulator
def test_it_calls_a_function(tmp_path, sim):
    script = "break main; continue; print twice(21); print in_ram(3); continue"
    printed, status, *_ = session(tmp_path, script, "--sim", sim)
    assert (values(printed), status) == (["42", "3"], 40)


def test_loading_again_keeps_the_coins(tmp_path):
    script = "load; break main; continue; print ((int *)&bsp_coins)[1]"
    assert values(session(tmp_path, script, "--coins", "010203")[0]) == ["3"]


def test_it_listens_on_the_loopback_alone_and_ends_with_gdb(tmp_path):
    with waiting(tmp_path, "--sim", "spike") as (run, address):
        assert address.startswith("127.0.0.1:")
        gdb(tmp_path, address, "break twice; continue").communicate(timeout=60)
        assert run.wait(60) == 125
        assert re.search(r"the debugger ended the run at pc \w+ \(twice", run.stderr.read())


def test_what_cannot_be_debugged_is_refused(frodov, refused, tmp_path):
    (tmp_path / "empty.c").write_text("int main(void) { return 0; }")
    assert "not a port" in refused("run", "empty.c", "--gdb", "65536")
    assert "with --sim lockstep" in refused("run", "empty.c", "--gdb", "0", "--sim", "lockstep")
    assert "with --trace" in refused("run", "empty.c", "--gdb", "0", "--trace")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "in use" in frodov("run", "empty.c", "--gdb", port, "--sim=spike", status=1).stderr
