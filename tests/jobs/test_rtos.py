"""Tasks, handlers and callbacks that share the units, with FRODO_LOCK or without."""

import hashlib
import re
import shutil

import pytest

from frodov.host import paths
from frodov.kem import model, schemes
from support import EXAMPLES, PROGRAMS

SCHEME = schemes.by_name("FrodoKEM-640-SHAKE")
SOURCES = ("main.c", "scheduler.c", "switch.S")
ALL_FUNCTIONS = ("--streamed", "--short-key", "--streamed-input")


def session_key(task):
    keygen, encaps = (
        bytes([task]).ljust(SCHEME.coins_bytes(op), b"\0") for op in ("keygen", "encaps")
    )
    ct, ss = model.encaps(SCHEME, model.keygen(SCHEME, keygen)[0], encaps)
    return f"key {task} = {hashlib.sha3_256(ss + ct).hexdigest()}"


@pytest.mark.parametrize(
    "core", ["pq-wide", *(pytest.param(core, marks=pytest.mark.long) for core in ("pq", "pq-tile"))]
)
def test_two_tasks_share_the_units(frodov, core):
    printed = frodov("run", *(EXAMPLES / "two_tasks" / name for name in SOURCES), "--core", core)
    assert printed.stdout.splitlines() == [session_key(0), session_key(1)]


@pytest.mark.parametrize(
    "core", ["pq-wide", *(pytest.param(core, marks=pytest.mark.long) for core in ("pq", "pq-tile"))]
)
def test_a_scheduler_may_save_what_is_dirty_instead(frodov, core):
    sources = (EXAMPLES / "two_tasks" / name for name in SOURCES)
    printed = frodov("run", *sources, "-DSAVES_UNITS", "--core", core)
    assert printed.stdout.splitlines() == [session_key(0), session_key(1)]


def run_changed(frodov, tmp_path, file, pattern, replacement, *flags):
    folder = shutil.copytree(EXAMPLES, tmp_path / "examples") / "two_tasks"
    changed, count = re.subn(pattern, replacement, (folder / file).read_text())
    assert count
    (folder / file).write_text(changed)
    sources = (folder / name for name in SOURCES)
    return frodov("run", *sources, "--core=pq-wide", *flags, status=1).stdout.splitlines()


def test_without_the_lock_the_second_call_is_refused(frodov, tmp_path):
    printed = run_changed(frodov, tmp_path, "main.c", r"(take|give)\(&units\)", "(void)units")
    assert printed == [session_key(0), "key 1 = error -12"]


def test_a_scheduler_that_skips_a_dirty_unit_gets_errors(frodov, tmp_path):
    skipped = (r"xfrodo_dirty_units\(\)", "xfrodo_dirty_units() & XFRODO_UNIT_KECCAK")
    printed = run_changed(frodov, tmp_path, "swap_units.h", *skipped, "-DSAVES_UNITS")
    assert printed == ["key 0 = error -13", "key 1 = error -13"]


@pytest.mark.parametrize("sim", [pytest.param("lockstep", marks=pytest.mark.long), "spike"])
def test_a_disturbed_call_fails_and_the_next_works(frodov, sim):
    options = ("--scheme", SCHEME.name, *ALL_FUNCTIONS, "--core=pq-wide", "--sim", sim)
    assert frodov("run", PROGRAMS / "disturbing.c", *options).stdout.splitlines() == [
        "calls in callbacks, interrupts off: -12 in 0",
        "calls in callbacks, interrupts on: -12 in 0",
        "nothing: 0, right",
        "a permutation: -13, none",
        "the engine's clearing: -13, none",
        "a permutation, and then a saver: -13, none",
        "a hash: 0, right",
        "a saver: 0, right",
        "a saver without xfrodo_context.h: -13, none",
        "a call: 0, right",
        "the handler's call: -12",
        "a permutation while a piece is fed: -13, and then -8",
        "a call between pieces: 0, right",
        "the engine's clearing between pieces: 0, right",
        "a store to the window between pieces: 0, right",
        "another key between pieces: 0, right",
        "a refusal while S is kept: -14, dirty 0",
        "after a jump out of a callback: -12, none",
        "and a release: 0, right",
        "dirty: 0",
    ]


def test_a_writer_may_use_the_units_and_gets_nothing_once_they_are_disturbed(frodov):
    options = ("--scheme", SCHEME.name, "--streamed", "--core=pq-tile", "--sim=spike")
    assert frodov("run", PROGRAMS / "disturbing_writer.c", *options).stdout.splitlines() == [
        "a writer on the units: 0, 9616 bytes, the same key",
        "a handler on the units: -13, fewer bytes",
    ]


@pytest.mark.parametrize("sim", ["spike", pytest.param("verilator", marks=pytest.mark.long)])
@pytest.mark.parametrize("core", ["pq", "pq-tile", "pq-wide"])
def test_a_soft_reset_leaves_nothing_and_frees_the_units(frodov, core, sim):
    printed = frodov("run", PROGRAMS / "soft_reset.c", "--core", core, "--sim", sim).stdout
    assert printed == "units 0, stack 0, keygen 0\n"


@pytest.mark.parametrize("sim", ["spike", pytest.param("verilator", marks=pytest.mark.long)])
def test_memory_in_the_call_s_part_of_the_window_is_refused(frodov, sim):
    options = ("--streamed-input", "--core=pq-wide", "--sim", sim)
    assert frodov("run", PROGRAMS / "in_the_window.c", *options).stdout.splitlines() == [
        "an output: -14, window kept",
        "an input: -14, window kept",
        "the last byte: -14, window kept",
        "the workspace: -14, window kept",
        "the stack: -14, window kept",
        "a reader's piece: -14, window changed",
        "past that part: 0, window changed",
    ]


def calls_in(text):
    """Each call's name, status, number of locks, and number of faults in their use."""
    lines = (line.split(": ") for line in text.splitlines())
    return [(name, *map(int, counts.split())) for name, counts in lines]


@pytest.mark.parametrize("core", ["pq-wide", "pq-vault"])
def test_every_function_locks_and_unlocks(frodov, core):
    options = ("--scheme", SCHEME.name, *ALL_FUNCTIONS, f"--core={core}", "--sim=spike")
    printed = frodov("run", PROGRAMS / "lock_counts.c", *options).stdout
    good, failing = map(calls_in, printed.split("\n\n"))
    assert [call for call in good if call[1] != 0 or call[2] == 0] == []
    assert [call for call in good + failing if call[3] != 0] == []
    assert {status for _, status, _, _ in failing} >= {-1, -2, -3, -5, -7, -8, -9}

    names = (paths.ROOT / "tests" / "release" / "names.txt").read_text()
    public = set(re.findall(r"int SCHEME_(\w+)\(const frodo_context", names))
    public = {name for name in public if core == "pq-vault" or "split" not in name}
    assert public and public <= {name for name, *_ in good}


def test_one_hook_without_the_other_is_refused(frodov, tmp_path):
    (tmp_path / "half.c").write_text('#define FRODO_LOCK take\n#include "frodo.h"\nint main() {}\n')
    message = frodov("run", "half.c", status=1).stderr
    assert "Define both FRODO_LOCK and FRODO_UNLOCK" in message and "#define" not in message
