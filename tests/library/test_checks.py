"""Checking a key, and the self-test, as plain C."""

import ctypes
import random
import subprocess

import pytest
from calling import (
    ERROR_ABANDONED,
    ERROR_BAD_KEY,
    ERROR_LENGTH,
    ERROR_RANDOM,
    ERROR_READ,
    ERROR_WORKSPACE,
    OK,
    Callback,
    Device,
)

from frodov.design import config
from frodov.generate import known_digests
from frodov.host import paths
from frodov.kem import model, schemes
from frodov.kem.schemes import Family, Scheme
from library_faults import faulty_library
from support import PROGRAMS, STOCK_SPIKE, cases, flip, host_program, long_unless

ERROR_SELF_TEST = -11
SMALL = Scheme(schemes.TEST_SIZE, Family.SHAKE)
each_size = pytest.mark.parametrize(
    "scheme",
    [
        pytest.param(Scheme(n, Family.SHAKE), id=str(n), marks=long_unless(n == SMALL.n))
        for n in (SMALL.n, *schemes.SIZES)
    ],
)


def check_key(device, key):
    status = device.call("check_key", key, ctypes.c_size_t(len(key)))
    assert device.is_wiped
    return status


def check_pair(device, pk, key):
    status = device.call("check_key_pair", device.buffer("ct"), pk, key, ctypes.c_size_t(len(key)))
    assert device.is_wiped
    return status


def with_entry(device, index, value):
    at = device.scheme.secret_bytes + len(device.pk) + 2 * index
    return device.sk[:at] + (value % 65536).to_bytes(2, "little") + device.sk[at + 2 :]


@each_size
def test_a_damaged_key_is_found(scheme):
    device = Device(scheme)
    largest, size = len(model.THRESHOLDS[max(scheme.n, 640)]), scheme.secret_bytes
    assert check_key(device, device.sk) == check_key(device, device.short_key) == OK
    for index in (0, 1, 8 * scheme.n - 2, 8 * scheme.n - 1):
        for value in (-largest, largest):
            assert check_key(device, with_entry(device, index, value)) == OK
        for value in (-largest - 1, largest + 1, 0x4000, 0x0100):
            assert check_key(device, with_entry(device, index, value)) == ERROR_BAD_KEY
    for byte in (size, size + len(device.pk) - 1, len(device.sk) - size, len(device.sk) - 1):
        assert check_key(device, flip(device.sk, 8 * byte)) == ERROR_BAD_KEY
    for byte in (size, scheme.seed_bytes - 1, len(device.short_key) - 1):
        assert check_key(device, flip(device.short_key, 8 * byte)) == ERROR_BAD_KEY
    assert check_key(device, device.sk[:-1]) == ERROR_LENGTH


def test_a_check_that_skips_the_hash_is_caught(tmp_path):
    device = Device(SMALL, library=faulty_library(tmp_path, "pkh is not checked"))
    assert check_key(device, flip(device.sk, 8 * len(device.sk) - 1)) == OK


@each_size
def test_keys_that_are_no_pair_are_found(scheme):
    device = Device(scheme)
    other_pk, _ = model.keygen(scheme, bytes(scheme.seed_bytes))
    for key in (device.sk, device.short_key):
        assert check_pair(device, device.pk, key) == OK
        assert check_pair(device, other_pk, key) == ERROR_BAD_KEY
    in_range = next(key for key in (with_entry(device, 5, v) for v in (0, 1)) if key != device.sk)
    assert (check_key(device, in_range), check_pair(device, device.pk, in_range)) == (
        OK,
        ERROR_BAD_KEY,
    )
    assert check_pair(device, device.pk, device.sk[1:]) == ERROR_LENGTH
    device.context.random = Callback()
    assert check_pair(device, device.pk, device.sk) == ERROR_RANDOM


def scratch_for(device):
    return ctypes.create_string_buffer(
        ctypes.c_size_t.in_dll(device.library, "scratch_bytes").value
    )


@each_size
def test_a_pair_is_checked_without_room_for_its_public_key(scheme):
    device, dice = Device(scheme), random.Random(0)

    def check(pk, key, **options):
        scratch, reader = scratch_for(device), device.reader(dice, pk, **options)
        status = device.call("check_key_pair_streamed", scratch, reader, key)
        assert device.is_wiped and not any(scratch.raw)
        return status

    assert (check(device.pk, device.short_key), device.readings) == (OK, 1)
    assert check(flip(device.pk, 999), device.short_key) == ERROR_BAD_KEY
    assert check(device.pk, flip(device.short_key, 8 * scheme.secret_bytes)) == ERROR_BAD_KEY
    assert check(device.pk, device.short_key, fails_from=(1, 500)) == ERROR_READ


def test_each_check_needs_its_workspace_and_can_be_abandoned():
    device = Device(SMALL)
    scratch = ctypes.create_string_buffer(len(device.sk) + len(device.ct))
    key = (device.sk, ctypes.c_size_t(len(device.sk)))
    for call in (
        ("check_key", *key),
        ("check_key_pair", scratch, device.pk, *key),
        ("self_test", scratch),
        ("self_test_streamed", scratch_for(device)),
    ):
        device.hook.runs = device.hook.abandons_at = 0
        assert device.call(*call) == OK
        for run in (1, device.hook.runs // 2, device.hook.runs):
            device.hook.runs, device.hook.abandons_at = 0, run
            assert (device.call(*call), device.is_wiped) == (ERROR_ABANDONED, True)
        device.context.workspace_bytes -= 4
        assert device.call(*call) == ERROR_WORKSPACE
        device.context.workspace_bytes += 4


def self_test(scheme, is_streamed=False, masked=False, library=paths.LIBRARY, has_hashes=False):
    switches = dict.fromkeys(("streamed", "short_key", "streamed_input"), is_streamed)
    configs = config.configure_all(scheme, platform=STOCK_SPIKE, masked=masked, **switches)
    flags = ["-O1", *config.library_flags(configs)]
    sources = [PROGRAMS / "self_test.c", *[library / "frodo_hash.c"] * has_hashes]
    return -subprocess.run(host_program(sources, flags, library=library)).returncode


@pytest.mark.parametrize(
    "scheme",
    [
        pytest.param(scheme, id=name, marks=long_unless(name == "eFrodoKEM-640-AES"))
        for name, scheme in schemes.SCHEMES.items()
        if not scheme.family.is_experimental
    ],
)
def test_the_self_test_passes(scheme):
    assert self_test(scheme) == self_test(scheme, is_streamed=True, has_hashes=True) == OK


def test_a_masked_build_passes_it_without_a_random_source():
    assert self_test(SMALL, masked=True) == OK


@pytest.mark.parametrize(
    ("fault", "is_streamed"),
    cases(
        *(
            (fault, False)
            for fault in ("wrong threshold", "always rejects", "compare skips a byte")
        ),
        *((fault, True) for fault in ("wrong threshold", "C is not checked", "B' is not checked")),
        ("B' always matches", False),
        *(("KMAC ignores its key", is_streamed) for is_streamed in (False, True)),
        short=[
            ("B' always matches", False),
            ("B' is not checked", True),
            ("KMAC ignores its key", False),
        ],
    ),
)
def test_it_fails_on_a_faulty_library(tmp_path, fault, is_streamed):
    library = faulty_library(tmp_path, fault)
    assert (
        self_test(SMALL, is_streamed, library=library, has_hashes="KMAC" in fault)
        == ERROR_SELF_TEST
    )


def test_the_digests_are_the_model_s():
    assert known_digests.HEADER.read_text() == known_digests.header()
