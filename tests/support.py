"""Ways to run the library, and the cases that many tests go through."""

import ctypes
import json
from pathlib import Path

import pytest

from frodov.build import firmware, master_matrix
from frodov.design import config, cores, strategies
from frodov.host import cache, paths, tools
from frodov.kem import schemes
from frodov.kem.schemes import Family, Scheme
from frodov.measure import bench, simulate
from frodov.results import sweep_file, synth_file
from library_faults import faulty_library

HERE = Path(__file__).parent
PROGRAMS = HERE / "programs"
EXAMPLES = paths.ROOT / "sw" / "examples"
KNOWN_ANSWERS = json.loads((HERE / "data" / "known-answers.json").read_text())

RTL, SPIKE = config.Platform(), config.Platform(sim="spike")
STOCK_RTL, STOCK_SPIKE = config.Platform(cores.STOCK), config.Platform(cores.STOCK, "spike")
TILE_RTL, TILE_SPIKE = config.Platform(cores.PQ_TILE), config.Platform(cores.PQ_TILE, "spike")
WIDE_RTL, WIDE_SPIKE = config.Platform(cores.PQ_WIDE), config.Platform(cores.PQ_WIDE, "spike")
VAULT_RTL, VAULT_SPIKE = config.Platform(cores.PQ_VAULT), config.Platform(cores.PQ_VAULT, "spike")
ESTABLISHED = [family for family in Family if not family.is_experimental]
EXPERIMENTAL = [family for family in Family if family.is_experimental]
ON_ENGINE = (Family.SHAKE, Family.TILED_A, Family.BLOCKWISE)
UNWATCHED = simulate.Watch(nothing=True)
HOST_FLAGS = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror")


def long_unless(is_short):
    """A case's marks. `make test` has a few cases of each check, and `make test-long` the rest."""
    return [] if is_short else [pytest.mark.long]


def cases(*values, short):
    """Parameters of a test, of which only those in `short` run in `make test`."""
    return [
        pytest.param(*v if isinstance(v, tuple) else [v], marks=long_unless(v in short))
        for v in values
    ]


def strategies_at(*sizes, families=ESTABLISHED, is_short=lambda scheme, strategy: True):
    """Each family with each of the strategies that need no tile engine."""
    return [
        pytest.param(
            scheme,
            s.name,
            id=f"{scheme.name}-{s.name}",
            marks=long_unless(is_short(scheme, s.name)),
        )
        for scheme in (Scheme(n, family) for n in sizes for family in families)
        for s in strategies.for_scheme(scheme)
    ]


def is_typical(scheme, strategy):
    """Between them, these two run nearly every line of the blocks schedule."""
    return (scheme.family, strategy) in ((Family.SHAKE, "compact"), (Family.BLOCKWISE, "B"))


each_small_strategy = pytest.mark.parametrize(
    ("scheme", "strategy"), strategies_at(schemes.TEST_SIZE)
)
# The same cases, for a check that is too slow to run on all of them in `make test`.
mostly_long_strategies = pytest.mark.parametrize(
    ("scheme", "strategy"), strategies_at(schemes.TEST_SIZE, is_short=is_typical)
)
each_core_on_spike = pytest.mark.parametrize("platform", [SPIKE, STOCK_SPIKE], ids=["pq", "stock"])


def _small_builds():
    """`make test` has each strategy of the established families on its fastest core."""
    for platform in (SPIKE, STOCK_SPIKE):
        for case in strategies_at(schemes.TEST_SIZE):
            is_short = platform is SPIKE or case.values == (
                Scheme(schemes.TEST_SIZE, Family.BLOCKWISE),
                "C",
            )
            name = f"{case.id}-{platform.core.name}"
            yield pytest.param(*case.values, platform, id=name, marks=long_unless(is_short))
    for families, strategy, platform in (
        (ON_ENGINE, "tile", TILE_SPIKE),
        (ESTABLISHED, "wide", WIDE_SPIKE),
        (EXPERIMENTAL, "buffered", SPIKE),
    ):
        for scheme in (Scheme(schemes.TEST_SIZE, family) for family in families):
            name, marks = f"{scheme.name}-{strategy}", long_unless(strategy != "buffered")
            yield pytest.param(scheme, strategy, platform, id=name, marks=marks)


each_small_build = pytest.mark.parametrize(
    ("scheme", "strategy", "platform"), list(_small_builds())
)


def drawn_parameters(strategy, op, generator):
    params = {}
    for parameter in strategy.parameters(op):
        values = strategy.values(op, parameter, params)
        params[parameter.name] = generator.choice(values[: generator.choice([12, len(values)])])
    return params


def outputs_of(chosen, inputs, **options):
    call = bench.call(chosen, inputs, UNWATCHED, **options)
    assert call.returned == 0
    return call.outputs


def save_results(folder, results):
    (folder / sweep_file.FILE).write_text(sweep_file.as_json(results))
    (folder / sweep_file.TABLE).write_text(sweep_file.as_csv(results))


def save_cores(folder, records):
    (folder / synth_file.FILE).write_text(synth_file.as_json(records))


def flip(data, bit):
    """Bit 0 is the top bit of byte 0, as Pack counts."""
    changed = bytearray(data)
    changed[bit // 8] ^= 0x80 >> bit % 8
    return bytes(changed)


def faulty_bench(folder, chosen, fault, **options):
    """The benchmark, with a fault of library_faults.py in its library."""
    objects = firmware.library(chosen.build_flags, faulty_library(folder, fault))
    return firmware.bench(chosen, objects, **options)


def rv32_objects(compiler, flags, library=paths.LIBRARY):
    """The library as a user's own compiler and assembler build it."""
    command = [tools.RISCV_GCC.path()] if compiler == "gcc" else [compiler, "--target=riscv32"]
    command += ["-march=rv32imc", "-mabi=ilp32", "-ffreestanding", "-ffunction-sections"]
    command += ["-mno-relax"] * (compiler != "gcc") + [*firmware.STRICT, *flags]

    def build(folder):
        sources = [library / name for name in firmware.LIBRARY_SOURCES]
        tools.run([*command, "-c", *sources], "compiling", folder)

    return sorted(cache.built("tests", (library, *command), build).glob("*.o"))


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
