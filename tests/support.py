"""Ways to run the library, and the cases that many tests go through."""

import ctypes
import json
import shutil
from pathlib import Path

import pytest

from frodov import cache, config, cores, paths, schemes, strategies, tools
from frodov.build import firmware
from frodov.measure import bench, simulate
from frodov.schemes import Family, Scheme

HERE = Path(__file__).parent
PROGRAMS = HERE / "programs"
EXAMPLES = paths.ROOT / "sw" / "examples"
KNOWN_ANSWERS = json.loads((HERE / "data" / "known-answers.json").read_text())

RTL, SPIKE = config.Platform(), config.Platform(sim="spike")
STOCK_RTL, STOCK_SPIKE = config.Platform(cores.STOCK), config.Platform(cores.STOCK, "spike")
UNWATCHED = simulate.Watch(nothing=True)
HOST_FLAGS = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror")


def strategies_at(*sizes):
    """Each family with each of its strategies."""
    return [
        pytest.param(scheme, strategy.name, id=f"{scheme.name}-{strategy.name}")
        for scheme in (Scheme(n, family) for n in sizes for family in Family)
        for strategy in strategies.for_scheme(scheme)
    ]


each_small_strategy = pytest.mark.parametrize(
    ("scheme", "strategy"), strategies_at(schemes.TEST_SIZE)
)
each_core_on_spike = pytest.mark.parametrize("platform", [SPIKE, STOCK_SPIKE], ids=["pq", "stock"])


def outputs_of(chosen, inputs, **options):
    call = bench.call(chosen, inputs, UNWATCHED, **options)
    assert call.returned == 0
    return call.outputs


def flip(data, bit):
    """Bit 0 is the top bit of byte 0, as Pack counts."""
    changed = bytearray(data)
    changed[bit // 8] ^= 0x80 >> bit % 8
    return bytes(changed)


def faulty_library(folder, file, old, new):
    """A copy of the library with one planted fault."""
    copy = shutil.copytree(paths.LIBRARY, folder / "frodo")
    source = (copy / file).read_text()
    assert source.count(old) == 1, f"the fault must apply to {file} exactly once"
    (copy / file).write_text(source.replace(old, new))
    return copy


def library_sources(folder=paths.LIBRARY):
    return [folder / name for name in firmware.LIBRARY_SOURCES]


def host_program(sources, flags, compiler="gcc", library=paths.LIBRARY):
    """Compiles `sources` together with the library, for this computer unless `compiler` differs."""

    def build(folder):
        files = [*sources, library / "frodo.c"]
        command = [
            compiler,
            *HOST_FLAGS,
            f"-I{library / 'include'}",
            *flags,
            *files,
            "-o",
            "program",
        ]
        tools.run(command, "compiling", folder)

    return cache.built("tests", (library, *sources, compiler, *flags), build) / "program"


class Native:
    """The plain C, on this computer, through its NIST-style functions."""

    def __init__(self, configs):
        self.scheme = configs["keygen"].scheme
        flags = ["-O1", "-shared", "-fPIC", *config.library_flags(configs)]
        self.library = ctypes.CDLL(host_program([], flags))

    def outputs(self, op, inputs):
        name, order = {
            "keygen": ("keypair_derand", ["coins"]),
            "encaps": ("enc_derand", ["pk", "coins"]),
            "decaps": ("dec", ["ct", "sk"]),
        }[op]
        buffers = {
            k: ctypes.create_string_buffer(self.scheme.sizes[k]) for k in schemes.OUTPUTS[op]
        }
        function = getattr(self.library, f"{self.scheme.c_name}_crypto_kem_{name}")
        assert function(*buffers.values(), *(inputs[key] for key in order)) == 0
        return {key: buffer.raw for key, buffer in buffers.items()}
