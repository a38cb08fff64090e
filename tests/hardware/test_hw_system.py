"""The simulated system's timers, input and flash."""

import json

import pytest

from frodov.design.config import Platform
from frodov.design.cores import PQ
from frodov.measure import failures, simulate
from frodov.verify import frame
from support import EXAMPLES, PROGRAMS

LINE_BYTES = 16
TIMES = 64


@pytest.mark.parametrize("sim", ["lockstep", "spike"])
def test_the_machine_timer(frodov, sim):
    printed = frodov("run", PROGRAMS / "devices.c", "--sim", sim).stdout
    assert printed == "high word 7, on time\nabcdefghijklmnopqrstuvwxyz\n"


@pytest.mark.parametrize("flags", ["--sim=lockstep", "--sim=spike", "--wait-states=3"])
def test_input_arrives_through_the_uart_and_ends(frodov, tmp_path, flags):
    (tmp_path / "hex.c").write_text(
        "#include <stdio.h>\n"
        'int main(void) { for (int c; (c = getchar()) != EOF;) printf("%02x", c); }'
    )
    text = "".join(map(chr, (0, 0, 127, 1, 85, 0)))
    assert frodov("run", "hex.c", "--interactive", flags, input=text).stdout == text.encode().hex()


@pytest.mark.parametrize("sim", ["lockstep", "spike"])
@pytest.mark.parametrize(
    "access",
    [
        "li t0, MTIME_BASE; lb t0, 0(t0)",
        "li t0, MTIMECMP_BASE; sw t0, 8(t0)",
        "li t0, DEVICE_BASE; sw t0, DEVICE_INPUT(t0)",
        "li t0, DEVICE_BASE; lw t0, DEVICE_CONSOLE(t0)",
    ],
)
def test_no_register_takes_these(sim, access):
    with pytest.raises(failures.FirmwareError, match="access outside memory"):
        simulate.run(frame.link([access], PQ), Platform(PQ, sim), 10_000)


def cycles_for_each(step, setup="", **waits):
    """Of `step`, unrolled, once it is under way."""

    def cycles(times):
        body = [setup, ".option norvc", ".p2align 5", *[step] * times]
        return simulate.run(frame.link(body, PQ), Platform(PQ, "lockstep", **waits), 10**6).cycles

    return (cycles(2 * TIMES) - cycles(TIMES)) / TIMES


@pytest.mark.parametrize(("flash", "expected"), [(0, 4), (3, 4), (4, 5), (7, 8)])
def test_prefetch_hides_three_wait_states_from_straight_code(flash, expected):
    assert cycles_for_each("nop; nop; nop; nop", flash_wait_states=flash) == expected


def test_a_jump_past_the_prefetched_line_waits():
    jump = "j 1f; .skip 60; 1:"
    assert cycles_for_each(jump) == 2
    assert cycles_for_each(jump, flash_wait_states=3) == 8


def test_loads_from_flash_wait_once_for_each_line_and_those_from_ram_never():
    def in_a_loop(base, stride, flash):
        def cycles(times):
            body = [f"li s0, {base}; li s1, {times}", ".p2align 4"]
            body += [f"1: lw a0, 0(s0); addi s0, s0, {stride}; addi s1, s1, -1; bnez s1, 1b"]
            platform = Platform(PQ, "lockstep", flash_wait_states=flash)
            return simulate.run(frame.link(body, PQ), platform, 10**6).cycles

        return (cycles(2 * TIMES) - cycles(TIMES)) / TIMES

    plain = in_a_loop("RAM_BASE", 4, 0)
    assert in_a_loop("RAM_BASE", LINE_BYTES, 7) == plain
    each_line = in_a_loop("FLASH_BASE", LINE_BYTES, 7) - plain
    assert 4 <= each_line <= 7
    assert in_a_loop("FLASH_BASE", 4, 7) - plain == each_line / 4


def test_both_kinds_of_wait_state_add_up():
    line = "nop; nop; nop; nop"
    assert cycles_for_each(line, wait_states=1) == 8
    assert cycles_for_each(line, wait_states=1, flash_wait_states=11) == 12


def test_code_in_ram_does_not_wait_for_the_flash(frodov, tmp_path):
    (tmp_path / "timed.c").write_text(
        """#include <stdio.h>
        #include "bsp.h"
        #include "frodo_hash.h"
        BSP_IN_RAM static int work(uintptr_t lanes, uintptr_t b, uintptr_t c, uintptr_t d) {
          for (int i = 0; i < 50; i++) frodo_keccak_f1600((uint64_t *)lanes);
          return 0;
        }
        int main(void) {
          static uint64_t lanes[25];
          bsp_cost cost;
          bsp_measure(work, (uintptr_t[4]){(uintptr_t)lanes}, &cost);
          printf("%d %x", (int)cost.cycles, (unsigned)lanes[0]);
        }"""
    )
    slow = "--flash-wait-states=7"
    runs = [
        frodov("run", "timed.c", *f).stdout.split()
        for f in ([], [slow], [slow, "--library-in-ram"])
    ]
    plain, in_flash, in_ram = (int(cycles) for cycles, _ in runs)
    assert in_flash > 1.5 * plain and in_ram < 1.01 * plain
    assert len({result for _, result in runs}) == 1


def test_results_tell_flash_wait_states_apart(frodov, tmp_path):
    point = ("FrodoKEM-976-SHAKE", "--core=pq-wide", "--out=folder")
    frodov("sweep", *point)
    frodov("sweep", *point, "--flash-wait-states=3", "--append")
    results = json.loads((tmp_path / "folder" / "results.json").read_text())["results"]
    cycles = {(r["op"], r["flash_wait_states"]): r["cycles"] for r in results}
    for op in ("keygen", "encaps", "decaps"):
        assert cycles[op, 0] < cycles[op, 3] <= 1.5 * cycles[op, 0]
    assert {"--flash-wait-states 3" in r["command"] for r in results} == {True, False}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--flash-wait-states=256"], "256 flash wait states are out of range"),
        (["--flash-wait-states=1", "--sim=spike"], "flash wait states need --sim verilator"),
        (["--library-in-ram"], "needs a program that includes frodo.h"),
    ],
)
def test_refusals(refused, flags, message):
    assert message in refused("run", EXAMPLES / "hello.c", *flags)
