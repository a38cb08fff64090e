"""That the memory figures are right, and that the caller's buffers are no scratch space."""

import re
from collections import defaultdict

import pytest

from frodov import config, model, schemes, sweep
from frodov.build import firmware
from frodov.errors import FrodovError
from frodov.measure import bench, footprint, point, program, simulate
from frodov.schemes import Family, Scheme
from support import PROGRAMS, RTL, SPIKE, each_core_on_spike, each_small_build, faulty_library

SMALL_BLOCKWISE = Scheme(schemes.TEST_SIZE, Family.BLOCKWISE)


@pytest.mark.parametrize("sim", ["verilator", "spike"])
def test_painting_finds_a_known_stack_use(frodov, sim):
    printed = frodov("run", PROGRAMS / "known_stack.c", "--sim", sim).stdout
    assert printed.split() == ["0", "16", "1008", "4800"]


def misuses(chosen, elf=None):
    """Watches every store, and names each buffer that got one which it should not have."""
    inputs = model.sample_inputs(chosen.scheme, chosen.op)
    watch = simulate.Watch(stores_from=program.RAM.start)
    call = bench.call(chosen, inputs, watch, bench.Placement(inputs_in_flash=False), elf)
    stored = defaultdict(list)
    for address, value in call.run.stores:
        stored[address].append(value)
    found = [
        f"{name} is written" for name in inputs if any(a in stored for a in call.buffers[name])
    ]
    for name, final in call.outputs.items():
        if [stored[address] for address in call.buffers[name]] != [[byte] for byte in final]:
            found.append(f"{name} is not written exactly once")
    return found


@each_small_build
def test_inputs_are_only_read_and_outputs_written_once(scheme, strategy, platform):
    for chosen in config.configure_all(scheme, strategy, platform=platform).values():
        assert misuses(chosen) == []


@pytest.mark.parametrize("op", schemes.OPS)
def test_the_same_on_the_rtl_at_640(op):
    assert misuses(config.configure("FrodoKEM-640-Blockwise", op, platform=RTL)) == []


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("pkh = w->k;", "pkh = ss;", "ss is not written exactly once"),
        (
            "  kem_encrypt(w, ct, pk, pkh);",
            "  copy((uint8_t *)pk, pk, 8);\n  kem_encrypt(w, ct, pk, pkh);",
            "pk is written",
        ),
    ],
    ids=["output-as-scratch", "input-written"],
)
def test_the_watch_catches(tmp_path, old, new, found):
    chosen = config.configure(SMALL_BLOCKWISE, "encaps", platform=RTL)
    elf = firmware.bench(chosen, faulty_library(tmp_path, "src/kem.c", old, new))
    assert misuses(chosen, elf) == [found]


def test_the_guard_words_catch_an_overrun(tmp_path):
    chosen = config.configure(SMALL_BLOCKWISE, "keygen", platform=SPIKE)
    library = faulty_library(
        tmp_path, "src/secret.c", "workspace, bytes / 4)", "workspace, bytes / 4 + 1)"
    )
    with pytest.raises(FrodovError, match="wrote outside its buffer workspace"):
        bench.call(
            chosen,
            model.sample_inputs(chosen.scheme, "keygen"),
            elf=firmware.bench(chosen, library),
        )


def static_bounds(flags):
    """Each function's deepest chain of frames in GCC's call graph."""
    graph = firmware.library(flags)[0].with_suffix(".ci").read_text()
    frames = {
        name: int(size) for name, size in re.findall(r'title: "([^"]+)".*?(\d+) bytes', graph)
    }
    callees = defaultdict(set)
    for caller, callee in re.findall(r'sourcename: "([^"]+)" targetname: "([^"]+)"', graph):
        callees[caller].add(callee)

    def depth(name):
        own = frames.get(
            name, COLUMNS_FRAME if "_columns_" in name else KERNEL_FRAME * ("multiply" in name)
        )
        return own + max(map(depth, callees[name]), default=0)

    return {name.rpartition(":")[2]: depth(name) for name in frames}


def unwiped_bytes(flags):
    bounds = static_bounds(flags)
    return max(bounds[f"kem_{op}"] for op in schemes.OPS) - bounds["wipe_stack"]


KERNEL_FRAME = 64
"""The most that src/kernel.inc takes: three slots and 13 saved registers."""
COLUMNS_FRAME = 48
"""That of src/matrix_xoshiro.inc."""


@each_small_build
def test_the_painted_stack_is_the_compiler_s_bound(scheme, strategy, platform):
    for op, chosen in config.configure_all(scheme, strategy, platform=platform).items():
        call = bench.call(chosen, model.sample_inputs(scheme, op), simulate.Watch(nothing=True))
        assert (
            call.painted_stack_bytes == static_bounds(chosen.build_flags)[f"{scheme.c_name}_{op}"]
        )
        assert unwiped_bytes(chosen.build_flags) <= 0


@each_core_on_spike
@pytest.mark.parametrize("level", ["-O0", "-Os", "-O3"])
def test_the_default_wipe_covers_other_optimisation_levels(platform, level):
    chosen = config.configure("FrodoKEM-1344-AES", "keygen", platform=platform, streamed=True)
    assert unwiped_bytes([*(f for f in chosen.build_flags if "TIGHT" not in f), level]) <= 0


def test_a_short_wipe_is_caught_by_the_bound_and_by_a_measurement(tmp_path, capsys):
    chosen = config.configure(SMALL_BLOCKWISE, "keygen", platform=SPIKE)
    assert unwiped_bytes([*chosen.build_flags, "-DFRODO_STACK_WIPE_BYTES=128"]) > 0
    elf = firmware.bench(chosen, faulty_library(tmp_path, "src/secret.c", "(288 + ", "(128 + "))
    point.measure(chosen, model.sample_inputs(chosen.scheme, "keygen"), elf)
    assert "more stack than" in capsys.readouterr().err


def test_the_library_has_no_static_data_and_the_map_would_show_it(tmp_path):
    chosen = config.configure(SMALL_BLOCKWISE, "keygen", platform=SPIKE)
    assert sweep.measured(chosen)["static_bytes"] == 0
    library = faulty_library(
        tmp_path,
        "src/api.c",
        "  to.buffer = pk;",
        "  static volatile char spare[40];\n  to.buffer = pk + spare[3];",
    )
    assert footprint.of_program(firmware.bench(chosen, library)).static_bytes == 40


@pytest.mark.parametrize("strategy", ["compact", "buffered"])
@pytest.mark.parametrize("n", schemes.SIZES)
@each_core_on_spike
def test_all_three_operations_fit_16_kb_of_code(tmp_path, n, strategy, platform):
    configs = config.configure_all(Scheme(n, Family.SHAKE), strategy, platform=platform)
    kept = [f"-Wl,--require-defined={chosen.scheme.c_name}_{op}" for op, chosen in configs.items()]
    one = footprint.of_program(firmware.bench(configs["keygen"])).code_bytes
    together = footprint.of_program(firmware.bench(configs["keygen"], extra=kept)).code_bytes
    assert 4000 < one < together <= 16 * 1024
