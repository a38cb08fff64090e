"""frodov run."""

import re
import shutil

import pytest

each_simulator = pytest.mark.parametrize("sim", ["verilator", "spike"])
OFFSET = r"(\+0x[0-9a-f]+)?\)"


@pytest.fixture
def source(tmp_path):
    def write(text):
        (tmp_path / "program.c").write_text(f"#include <assert.h>\n#include <stdio.h>\n{text}\n")
        return "program.c"

    return write


@each_simulator
@pytest.mark.parametrize(("returned", "status"), [(0, 0), (42, 42), (-1, 255), (256, 1)])
def test_the_status_is_the_firmware_s(frodov, source, sim, returned, status):
    text = f'int data = 5; int main(void) {{ printf("%d\\n", data); return {returned}; }}'
    finished = frodov("run", source(text), "--sim", sim, status=status)
    assert finished.stdout == "5\n"
    assert f"exit status {returned} " in finished.stderr


def test_the_same_elf_runs_on_both_simulators(frodov, source):
    text = "#include <errno.h>\n#include <stdlib.h>\nchar zeros[99];\n"
    text += "int main(void) { errno = 3; return malloc(9) && !zeros[0] ? errno : 0; }"
    frodov("run", source(text), "--elf", "kept.elf", status=3)
    frodov("run", "kept.elf", "--sim", "spike", status=3)


def test_a_failed_assertion_says_where(frodov, source):
    finished = frodov("run", source("int main(void) { assert(1 > 2); }"), status=134)
    assert "1 > 2" in finished.stdout


@each_simulator
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('__asm__("unimp");', rf"trap at pc 0x2000\w+ \(culprit{OFFSET}: illegal instruction"),
        ('__asm__("ecall");', rf"trap at pc \w+ \(culprit{OFFSET}: ecall"),
        (
            "*(volatile int *)0x40000000;",
            rf"access outside memory at pc \w+ \(culprit{OFFSET}: load from 0x40000000",
        ),
        (
            "*(volatile int *)0x7ffffff0 = 1;",
            rf"access outside memory .*culprit{OFFSET}: store to 0x7ffffff0",
        ),
        (
            "((void (*)(void))0x40000000)();",
            rf"access outside memory .*culprit{OFFSET}: jump to 0x40000000",
        ),
        ("*(volatile int *)0x20000400 = 1;", rf"store to read-only flash .*culprit{OFFSET}"),
        (
            "volatile char frame[99]; frame[0] = 1; if (frame[0]) culprit(); frame[1] = 0;",
            rf"stack overflow .*culprit{OFFSET}",
        ),
        (
            "volatile char frame[500000]; frame[0] = 1; frame[0];",
            rf"stack overflow .*culprit{OFFSET}",
        ),
        ("for (;;);", rf"hang .*culprit{OFFSET}: a jump to itself"),
        ('__asm__("wfi");', rf"hang .*culprit{OFFSET}: wfi"),
        (
            "for (volatile unsigned i = 0;; i++);",
            rf"hang .*culprit{OFFSET}: still running after 50000 ",
        ),
    ],
    ids=[
        "illegal",
        "ecall",
        "load",
        "store",
        "jump",
        "flash",
        "recursion",
        "frame",
        "spin",
        "wfi",
        "loop",
    ],
)
def test_each_failure_has_its_message(frodov, source, sim, body, message):
    text = (
        f"__attribute__((noipa)) void culprit(void) {{ {body} }}\nint main(void) {{ culprit(); }}"
    )
    finished = frodov("run", source(text), "--sim", sim, "--max-cycles", 50000, status=125)
    assert re.search(message, finished.stderr.splitlines()[-1])


@each_simulator
@pytest.mark.parametrize(
    ("address", "message"),
    [("0x20000400", "store to read-only flash"), ("0x40000000", "access out")],
)
def test_a_small_number_in_sp_is_no_stack_overflow(frodov, source, sim, address, message):
    text = f'int main(void) {{ __asm__("li sp, 30; li t0, {address}; sw sp, 0(t0)"); }}'
    assert f"error: {message}" in frodov("run", source(text), "--sim", sim, status=125).stderr


@pytest.mark.parametrize("sim", ["verilator", "spike", "lockstep"])
def test_a_handler_needs_the_core_s_alignment(frodov, tmp_path, sim):
    for offset, status in ((0, 7), (4, 125)):
        (tmp_path / "p.S").write_text(
            ".option arch, +zicsr\n.globl main\n"
            "main: lw t0, address; csrrw t0, mtvec, t0; ecall\n"
            f".balign 256; .fill {offset // 2}, 2, 0xa001 /* c.j . */\n"
            "handler: li a0, 7; tail exit\n.balign 4; address: .word handler\n"
        )
        said = frodov("run", "p.S", "--sim", sim, status=status).stderr
    assert re.search(r"hang .* given 0x\w+04 \(handler\), but .* alignment of 256 bytes", said)
    assert "put `.align 8` before the handler" in said


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_a_utf_16_source_is_named(refused, tmp_path, encoding):
    (tmp_path / "p.c").write_text("int main(void) { return 0; }", encoding=encoding)
    assert "p.c is saved as UTF-16" in refused("run", "p.c")
    (tmp_path / "p.h").write_text("#define STATUS 0\n", encoding=encoding)
    (tmp_path / "p.c").write_text('#include "p.h"\nint main(void) { return STATUS; }')
    assert "p.h is saved as UTF-16" in refused("run", "p.c")


@each_simulator
def test_our_instructions_trap_on_stock(frodov, source, sim):
    text = '#include "xfrodo.h"\nint main(void) { xfrodo_keccak_clear(); }'
    frodov("run", source(text), "--sim", sim)
    assert (
        "illegal instruction"
        in frodov("run", "program.c", "--sim", sim, "--core", "stock", status=125).stderr
    )


def test_a_compiler_error_is_shown(frodov, source):
    assert "undeclared" in frodov("run", source("int main(void) { return x; }"), status=1).stderr


def test_what_is_no_program_is_refused(frodov, refused, source, tmp_path):
    frodov("run", source("int main(void) { return 0; }"), "--elf", "whole.elf", "--sim", "spike")
    (tmp_path / "cut.elf").write_bytes((tmp_path / "whole.elf").read_bytes()[:4200])
    (tmp_path / "text").write_text("hello")
    assert "cut short" in refused("run", "cut.elf")
    assert "no ELF file" in refused("run", "text")
    assert "not 32-bit RISC-V" in refused("run", shutil.which("true"))
    assert "No such file" in refused("run", "absent.c")
    assert "larger than the limit" in refused("run", "/dev/zero")
    assert "needs a source" in refused("run", "whole.elf", "--ram", "8k")
