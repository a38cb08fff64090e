"""That the memory figures are right, and that the caller's buffers are no scratch space."""

import re
from collections import defaultdict

import pytest

from frodov.build import firmware
from frodov.design import config
from frodov.host.errors import FrodovError
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import bench, footprint, program, simulate
from frodov.sweep import runner
from support import (
    PROGRAMS,
    RTL,
    SPIKE,
    STOCK_SPIKE,
    TILE_SPIKE,
    cases,
    each_core_on_spike,
    each_small_build,
    faulty_bench,
)

SMALL_BLOCKWISE = Scheme(schemes.TEST_SIZE, Family.BLOCKWISE)


@pytest.mark.parametrize("sim", ["verilator", "spike"])
def test_painting_finds_a_known_stack_use(frodov, sim):
    printed = frodov("run", PROGRAMS / "known_stack.c", "--sim", sim).stdout
    assert printed.split() == ["0", "16", "1008", "4800"]


@pytest.mark.parametrize(
    ("strategy", "platform", "streamed", "engine_bytes", "buffers"),
    [
        ("compact", STOCK_SPIKE, False, 0, ("pk", "ct", "ss")),
        ("compact", TILE_SPIKE, True, 200, ("pk", "ss")),
        ("tile", TILE_SPIKE, False, 200 + 1792 + 56 + 168 + 5, ("pk", "ct", "ss")),
    ],
)
def test_device_bytes_count_everything(strategy, platform, streamed, engine_bytes, buffers):
    scheme = Scheme(schemes.TEST_SIZE, Family.SHAKE)
    result = runner.measured(
        config.configure(scheme, "encaps", strategy, platform=platform, streamed=streamed)
    )
    assert result["engine_bytes"] == engine_bytes
    addressed = sum(scheme.sizes[name] for name in buffers)
    assert result["device_bytes"] == result["ram_bytes"] + engine_bytes + addressed


def misuses(chosen, elf=None):
    """Watches every store, and names each buffer that got one which it should not have."""
    inputs = model.sample_inputs(chosen.scheme, chosen.op)
    elf = elf or firmware.bench(chosen)
    watch = simulate.Watch(stores_from=program.load(elf).symbols["__heap_start"])
    call = bench.call(chosen, inputs, watch, bench.Placement(inputs_in_flash=False), elf)
    stored = defaultdict(list)
    for address, value in call.run.stores:
        if address < call.buffers["workspace"].start:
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


@pytest.mark.parametrize("op", cases(*schemes.OPS, short=["encaps"]))
def test_the_same_on_the_rtl_at_640(op):
    assert misuses(config.configure("FrodoKEM-640-Blockwise", op, platform=RTL)) == []


@pytest.mark.parametrize(
    ("fault", "found"),
    [("output as scratch", "ss is not written exactly once"), ("input written", "pk is written")],
)
def test_the_watch_catches(tmp_path, fault, found):
    chosen = config.configure(SMALL_BLOCKWISE, "encaps", platform=RTL)
    assert misuses(chosen, faulty_bench(tmp_path, chosen, fault)) == [found]


def test_the_guard_words_catch_an_overrun(tmp_path):
    chosen = config.configure(SMALL_BLOCKWISE, "keygen", platform=SPIKE)
    elf = faulty_bench(tmp_path, chosen, "wipes past the workspace")
    with pytest.raises(FrodovError, match="wrote outside its buffer workspace"):
        bench.call(chosen, model.sample_inputs(chosen.scheme, "keygen"), elf=elf)


KERNEL_FRAME = 64
"""The most that an assembly kernel takes."""


def static_bound(flags, function):
    """The deepest chain of frames below `function` in GCC's call graph."""
    graph = firmware.library(flags)[0].with_suffix(".ci").read_text()
    frames = {
        name: int(size) for name, size in re.findall(r'title: "([^"]+)".*?(\d+) bytes', graph)
    }
    callees = defaultdict(set, __indirect_call={name for name in frames if "layout_" in name})
    for caller, callee in re.findall(r'sourcename: "([^"]+)" targetname: "([^"]+)"', graph):
        # Only the noise calls our own code through a pointer.
        if callee != "__indirect_call" or "noise_" in caller:
            callees[caller].add(callee)

    def depth(name):
        own = frames.get(name, KERNEL_FRAME * ("multiply" in name or "_columns_" in name))
        return own + max(map(depth, callees[name]), default=0)

    return depth(function)


@each_small_build
def test_the_painted_stack_is_the_compiler_s_bound(scheme, strategy, platform):
    """The graph has every path of the build, so it can be a frame deeper than a call goes.

    The wipe goes a margin further than a call does.
    """
    margin = 2 * 192 if platform is STOCK_SPIKE else 192 if scheme.family.is_experimental else 16
    for op, chosen in config.configure_all(scheme, strategy, platform=platform).items():
        call = bench.call(chosen, model.sample_inputs(scheme, op), simulate.Watch(nothing=True))
        bound = static_bound(chosen.build_flags, f"{scheme.c_name}_{op}")
        assert bound - 32 <= call.painted_stack_bytes <= bound + margin


def test_the_library_has_no_static_data_and_the_map_would_show_it(tmp_path):
    chosen = config.configure(SMALL_BLOCKWISE, "keygen", platform=SPIKE)
    assert runner.measured(chosen)["static_bytes"] == 0
    assert footprint.of_program(faulty_bench(tmp_path, chosen, "static data")).static_bytes == 40


@pytest.mark.parametrize("strategy", ["compact", "buffered"])
@pytest.mark.parametrize("n", cases(*schemes.SIZES, short=[640, 1344]))  # The largest code.
@each_core_on_spike
def test_all_three_operations_fit_19_kb_of_code(tmp_path, n, strategy, platform):
    configs = config.configure_all(Scheme(n, Family.SHAKE), strategy, platform=platform)
    kept = [f"-Wl,--require-defined={chosen.scheme.c_name}_{op}" for op, chosen in configs.items()]
    one = footprint.of_program(firmware.bench(configs["keygen"])).code_bytes
    together = footprint.of_program(firmware.bench(configs["keygen"], extra=kept)).code_bytes
    assert 4000 < one < together <= 19 * 1024
