"""Hash_DRBG, as plain C and as the model."""

import ctypes
import json
import random

import pytest
from calling import ERROR_ARGUMENT, ERROR_LENGTH, ERROR_NOT_STARTED, OK

from frodov.host import cache, paths, tools
from frodov.kat.hash_drbg import HashDrbg
from library_faults import faulty_library
from support import HERE, HOST_FLAGS

NIST = json.loads((HERE / "data" / "hash-drbg.json").read_text())["cases"]
ERROR_SELF_TEST, STATE_BYTES = -11, 116


def built(library=paths.LIBRARY):
    def build(folder):
        command = ["gcc", *HOST_FLAGS, "-O1", "-shared", "-fPIC", library / "frodo_hash.c"]
        tools.run([*command, "-o", "library"], "compiling", folder)

    return ctypes.CDLL(cache.built("tests", (library, "generator"), build) / "library")


class InC:
    def __init__(self, seed=None):
        self.library, self.state = built(), (ctypes.c_uint32 * (STATE_BYTES // 4))()
        if seed:
            assert self.call("start", seed) == OK

    def call(self, name, *buffers):
        arguments = [part for each in buffers for part in (each, ctypes.c_size_t(len(each)))]
        return getattr(self.library, f"frodo_drbg_{name}")(self.state, *arguments)

    def reseed(self, seed):
        assert self.call("reseed", seed) == OK

    def generate(self, length, additional=b""):
        out = ctypes.create_string_buffer(b"\xee" * length, length)
        assert self.call("generate", out, additional) == OK
        return out.raw


@pytest.mark.parametrize("kind", [InC, HashDrbg])
@pytest.mark.parametrize("case", NIST, ids=lambda case: case["tcId"])
def test_nist_s_vectors(kind, case):
    def given(*names):
        return bytes.fromhex("".join(case[name] for name in names))

    generator, expected = kind(given("entropyInput", "nonce", "persoString")), given("returnedBits")
    generator.reseed(given("reseedEntropyInput", "reseedAdditionalInput"))
    generator.generate(len(expected), given("firstAdditionalInput"))
    assert generator.generate(len(expected), given("secondAdditionalInput")) == expected


def test_any_lengths_give_the_model_s_bytes():
    dice = random.Random(1)
    seed = dice.randbytes(48)
    ours, model = InC(seed), HashDrbg(seed)
    for length in (0, 1, 31, 32, 33, 88, 65536, *(dice.randrange(200) for _ in range(300))):
        additional = dice.randbytes(dice.choice([0, 0, 1, 80, 136]))
        assert ours.generate(length, additional) == model.generate(length, additional)


def test_what_it_refuses():
    generator, out = InC(), ctypes.create_string_buffer(65537)
    assert generator.call("generate", out, b"") == ERROR_NOT_STARTED
    assert generator.call("reseed", bytes(32)) == ERROR_NOT_STARTED
    assert generator.call("start", bytes(47)) == ERROR_LENGTH
    assert generator.call("start", bytes(48)) == OK
    assert generator.call("reseed", bytes(31)) == ERROR_LENGTH
    assert generator.call("generate", out, b"") == ERROR_LENGTH
    assert generator.call("generate", generator.state, b"") == ERROR_ARGUMENT
    assert not any(out.raw)
    generator.state[-1] = 2**32 - 1
    assert generator.call("generate", ctypes.create_string_buffer(1), b"") == ERROR_NOT_STARTED
    generator.library.frodo_drbg_wipe(generator.state)
    assert not any(generator.state)


@pytest.mark.parametrize("fault", [None, "the generator forgets C", "KMAC ignores its key"])
def test_the_self_test_of_the_hashes(tmp_path, fault):
    library = built(faulty_library(tmp_path, fault)) if fault else built()
    assert library.frodo_hash_self_test() == (ERROR_SELF_TEST if fault else OK)
