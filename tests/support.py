"""Ways to run the library, and the cases that many tests go through."""

import ctypes
import json
import shutil
from pathlib import Path

import pytest

from frodov import cache, config, cores, paths, schemes, strategies, tools
from frodov.build import master_matrix
from frodov.measure import bench, simulate
from frodov.schemes import Family, Scheme

HERE = Path(__file__).parent
PROGRAMS = HERE / "programs"
EXAMPLES = paths.ROOT / "sw" / "examples"
KNOWN_ANSWERS = json.loads((HERE / "data" / "known-answers.json").read_text())

RTL, SPIKE = config.Platform(), config.Platform(sim="spike")
STOCK_RTL, STOCK_SPIKE = config.Platform(cores.STOCK), config.Platform(cores.STOCK, "spike")
TILE_RTL, TILE_SPIKE = config.Platform(cores.PQ_TILE), config.Platform(cores.PQ_TILE, "spike")
ESTABLISHED = [family for family in Family if not family.is_experimental]
EXPERIMENTAL = [family for family in Family if family.is_experimental]
ON_ENGINE = (Family.SHAKE, Family.TILED_A, Family.BLOCKWISE)
UNWATCHED = simulate.Watch(nothing=True)
HOST_FLAGS = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror")


def strategies_at(*sizes, families=ESTABLISHED):
    """Each family with each of the strategies that need no tile engine."""
    return [
        pytest.param(scheme, strategy.name, id=f"{scheme.name}-{strategy.name}")
        for scheme in (Scheme(n, family) for n in sizes for family in families)
        for strategy in strategies.for_scheme(scheme)
    ]


each_small_strategy = pytest.mark.parametrize(
    ("scheme", "strategy"), strategies_at(schemes.TEST_SIZE)
)
each_core_on_spike = pytest.mark.parametrize("platform", [SPIKE, STOCK_SPIKE], ids=["pq", "stock"])


def _small_builds():
    for platform in (SPIKE, STOCK_SPIKE):
        for case in strategies_at(schemes.TEST_SIZE):
            yield pytest.param(*case.values, platform, id=f"{case.id}-{platform.core.name}")
    for families, strategy, platform in (
        (ON_ENGINE, "tile", TILE_SPIKE),
        (EXPERIMENTAL, "buffered", SPIKE),
    ):
        for scheme in (Scheme(schemes.TEST_SIZE, family) for family in families):
            yield pytest.param(scheme, strategy, platform, id=f"{scheme.name}-{strategy}")


each_small_build = pytest.mark.parametrize(
    ("scheme", "strategy", "platform"), list(_small_builds())
)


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


def host_constants(scheme):
    return [master_matrix.source(scheme.n)] * scheme.family.has_master_matrix


class Native:
    """The plain C, on this computer, through its NIST-style functions."""

    def __init__(self, configs):
        self.scheme = configs["keygen"].scheme
        flags = ["-O1", "-shared", "-fPIC", *config.library_flags(configs)]
        self.library = ctypes.CDLL(host_program(host_constants(self.scheme), flags))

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
