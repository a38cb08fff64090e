"""A call that fails half-way skips its deepest functions, and must still wipe all of its stack."""

from dataclasses import replace

import pytest

from frodov.build import firmware
from frodov.design import config, cores
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import bench, profile, program, simulate
from library_faults import faulty_library
from support import PROGRAMS, long_unless

HOOK = ["-DFRODO_HOOK=gives_up"]
WRITER = ["-DBENCH_WRITE_STATUS=({ int gives_up(void *); gives_up(user); })"]
STREAMED = {"streamed": True}
IN_PIECES = {"streamed": True, "short_key": True, "streamed_input": True}
# The first few callbacks, when little stack has been used, and then ever fewer.
COUNTS = (*range(1, 9), 12, 20, 40, 80, 160)


def chosen_build(core, op, switches, family=Family.SHAKE):
    scheme, platform = Scheme(schemes.TEST_SIZE, family), config.Platform(core, "spike")
    return config.configure_all(scheme, platform=platform, **switches)[op]


def unwiped(chosen, callback, monkeypatch, *library):
    """The bytes, for each number of callbacks after which the call then failed."""
    objects = firmware.library([*chosen.build_flags, *HOOK * (callback is HOOK)], *library)
    elf = firmware.bench(chosen, objects, [*callback, PROGRAMS / "gives_up.c"])
    inputs = model.sample_inputs(chosen.scheme, chosen.op, is_short=chosen.switches.short_key)
    loaded, found = program.load(elf), {}
    for count in COUNTS:
        given = (loaded.symbols["calls_left"], count.to_bytes(4, "little"))
        with_count = replace(loaded, segments=(*loaded.segments, given))
        monkeypatch.setattr(program, "load", lambda _, result=with_count: result)
        call = bench.call(chosen, inputs, simulate.Watch(calls=True), elf=elf)
        if call.returned == 0:
            break
        found[count] = profile.of_call(call, chosen.scheme).unwiped_stack_bytes
    assert found
    return {count: size for count, size in found.items() if size > 0}


def builds():
    for core in (cores.PQ, cores.PQ_TILE, cores.PQ_WIDE):
        for family in (Family.SHAKE, Family.BLOCKWISE):
            for op in schemes.OPS:
                ways = [(HOOK, {}), (HOOK, IN_PIECES)]
                ways += [(WRITER, STREAMED), (WRITER, IN_PIECES)] * (op != "decaps")
                for callback, switches in ways:
                    chosen = chosen_build(core, op, switches, family)
                    is_short = (core, family, callback) == (cores.PQ_WIDE, Family.SHAKE, WRITER)
                    name = f"{'hook' if callback is HOOK else 'writer'}-{chosen.label}"
                    yield pytest.param(chosen, callback, id=name, marks=long_unless(is_short))


@pytest.mark.parametrize(("chosen", "callback"), list(builds()))
def test_it_wipes_as_deep_as_it_went(chosen, callback, monkeypatch):
    assert unwiped(chosen, callback, monkeypatch) == {}


def test_a_loop_that_ends_unnoted_is_caught(tmp_path, monkeypatch):
    library = faulty_library(tmp_path, "a loop that ends early is not noted")
    assert unwiped(chosen_build(cores.PQ_WIDE, "keygen", IN_PIECES), HOOK, monkeypatch, library)


def test_a_depth_that_only_the_rehearsal_reaches_is_caught(tmp_path, monkeypatch):
    chosen = chosen_build(cores.PQ, "keygen", IN_PIECES)
    library = faulty_library(tmp_path, "the rehearsal of a writer is not noted")
    assert unwiped(chosen, WRITER, monkeypatch, library)
    monkeypatch.undo()
    assert unwiped(chosen, WRITER, monkeypatch) == {}
