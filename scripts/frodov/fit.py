"""Finds the fastest configuration within a RAM budget.

The library's own macros give each candidate's workspace. A rough model of its loop nests ranks
those that fit, and the RTL decides between the best few.
"""

import ctypes
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache as remembered
from itertools import islice
from math import ceil
from pathlib import Path
from typing import NamedTuple

from frodov import cache, paths, strategies, sweep, tools
from frodov.config import Config, Platform
from frodov.errors import FrodovError
from frodov.results import Result
from frodov.schemes import Family, Scheme

_FINALISTS = 3
_PARAMETERS = ("t_k", "t_c", "t_s", "t_rp", "w", "t_ed", "t_ip", "t_sp", "fused")
_SHAPE = {
    "keygen": (
        "KEYGEN_WORKSPACE_BYTES",
        "KG_WINDOW",
        "KG_COLUMNS",
        "KG_SPAN",
        "KG_BLOCK",
        "KG_READS_SK",
    ),
    "encaps": (
        "ENCAPS_WORKSPACE_BYTES",
        "ENC_ROWS",
        "ENC_WINDOW",
        "ENC_BATCH",
        "ENC_BLOCK",
        "ENC_SPAN",
    ),
}
# Bounds on any call's stack. Only between them must a candidate run to show whether it fits.
_LEAST_STACK, _MOST_STACK = 200, 1024


class Build(NamedTuple):
    """What all candidates share."""

    platform: Platform
    streamed: bool = False
    masked: bool = False


@dataclass(frozen=True)
class Candidate:
    config: Config
    workspace_bytes: int
    estimate: float


@remembered
def _shape_function(flags: tuple[str, ...], macros: tuple[str, ...]) -> Callable[..., None]:
    """Compiles frodo_config.h with variables for its parameters."""
    source = "".join(
        f"#define FRODO_{name.upper()} in[{i}]\n" for i, name in enumerate(_PARAMETERS)
    )
    source += '#include "frodo.h"\nextern "C" void shape(const int *in, int *out) {\n'
    source += "".join(f"  *out++ = FRODO_{macro}(FRODO_SCHEME);\n" for macro in macros) + "}\n"

    def build(folder: Path) -> None:
        (folder / "shape.cc").write_text(source)
        command = [
            tools.HOST_CXX.path(),
            "-shared",
            "-fPIC",
            f"-I{paths.LIBRARY / 'include'}",
            *flags,
        ]
        tools.run([*command, "shape.cc", "-o", "shape.so"], "compiling the library's sizes", folder)

    folder = cache.built("shapes", (paths.LIBRARY / "include", source, *flags), build)
    return ctypes.CDLL(str(folder / "shape.so")).shape


def shape(config: Config) -> Sequence[int]:
    """The workspace's bytes, then the loop nest's sizes as _SHAPE lists them."""
    params, macros = dict(config.params), _SHAPE["keygen" if config.op == "keygen" else "encaps"]
    named = tuple(f"-DFRODO_{name.upper()}=" for name in _PARAMETERS)
    flags = tuple(flag for flag in config.build_flags if not flag.startswith(named))
    values = (ctypes.c_int * len(_PARAMETERS))(*(params.get(name, 1) for name in _PARAMETERS))
    sizes = (ctypes.c_int * len(macros))()
    _shape_function(flags, macros)(values, sizes)
    return list(sizes)


def _estimate_on_engine(config: Config) -> float:
    """The products, the permutations that they do not hide, and each further piece's seeking."""
    n, tiles, params = config.scheme.n, config.scheme.tiles, dict(config.params)
    is_standard, seek = config.scheme.family.is_standard, 8 * n / (84 if n <= 640 else 68) * 24
    products = 8 * n * n / (config.platform.core.lanes or 1)
    if config.op == "keygen":
        return products + is_standard * n * 2.5 * tiles**2 + ceil(n / params["t_k"]) * 8 * n
    stripes = ceil(n / 112) if is_standard else tiles
    pieces = ceil(n / params["t_sp"]) if "t_sp" in params else 1
    permutations = is_standard * n * 12 * stripes * (tiles + 2)
    return max(products, permutations) + stripes * (pieces * seek + 10 * n)


def _estimate(config: Config, sizes: Sequence[int]) -> float:
    """Cycles, well enough to rank by. The constants are instruction counts of the kernels."""
    if config.strategy == "tile":
        return _estimate_on_engine(config)
    scheme, units = config.scheme, config.platform.core.units
    if scheme.family is Family.XOSHIRO:
        return -dict(config.params)["fused"] + 16 * scheme.n**2
    n, tiles = scheme.n, scheme.tiles
    permutation = 24 if "keccak" in units else 14_000
    mac, sample = (1 if "mac" in units else 4.5), (7 if "sampler" in units else 65)
    tile_of_a = permutation + 55
    if scheme.family is Family.AES:
        tile_of_a = 1900 if "zkne" in units else 9000

    def pass_of_a(kept: int) -> float:
        seeks = sum(range(0, tiles, kept)) if scheme.family is Family.SHAKE else 0
        return n * (tiles * tile_of_a + seeks * permutation + 12 * ceil(tiles / kept))

    def pass_of_s(span: int, groups: int) -> float:
        rate = 84 if n <= 640 else 68
        streams: float = (
            1
            if scheme.family is Family.BLOCKWISE or config.strategy == "bos"
            else ceil(n / span) * (groups + 1) / 2
        )
        return 4 * n * sample + streams * 8 * n / rate * permutation + 8 * ceil(n / span) * 70

    if config.op == "keygen":
        _, window, columns, span, block, reads_sk = sizes
        windows = ceil(n / window)
        blocks = sum(
            rows // block + rows % block for rows in [window] * (n // window) + [n % window]
        )
        steps = 8 // columns * (n * n / 2 * (columns * mac + 1) + blocks * n * columns / 4)
        calls = 8 // columns * blocks * ceil(tiles / span) * (300 if reads_sk else 110)
        secret = n * n * 2 if reads_sk else windows * pass_of_s(84 * span, 1)
        return steps + calls + secret + 8 // columns * pass_of_a(span) + 600 * windows
    _, rows, window, batch, block, span = sizes
    groups = ceil(8 / rows)
    products = n * n / 2 * (8 * mac + groups + 16 / block)
    overhead = groups * n / block * ceil(tiles / batch) * 90
    passes = 1 if span == n else ceil(tiles / window) + 1
    return products + overhead + groups * pass_of_a(batch) + passes * pass_of_s(span, groups)


def _settings(
    scheme: Scheme,
    parameters: Sequence[strategies.Parameter],
    streamed: bool,
    earlier: Mapping[str, int],
) -> Iterator[dict[str, int]]:
    if not parameters:
        yield dict(earlier)
        return
    first = parameters[0]
    values = first.values(strategies.Setting(scheme, streamed, earlier))
    if first.name == "t_sp":
        # A longer piece that needs as many seeks only costs RAM.
        values = sorted({ceil(scheme.n / value): value for value in reversed(values)}.values())
    for value in values:
        yield from _settings(scheme, parameters[1:], streamed, {**earlier, first.name: value})


def candidates(scheme: Scheme, op: str, build: Build) -> list[Candidate]:
    """Every strategy and setting, the fastest estimate first."""
    found, (platform, streamed, masked) = [], build
    for strategy in strategies.for_scheme(scheme, platform.core, streamed):
        for params in _settings(scheme, strategy.parameters(op), streamed, {}):
            config = Config(
                scheme, op, strategy.name, tuple(params.items()), streamed, platform, masked
            )
            sizes = shape(config)
            found.append(Candidate(config, sizes[0], _estimate(config, sizes)))
    return sorted(found, key=lambda candidate: (candidate.estimate, candidate.workspace_bytes))


def _measure(chosen: Sequence[Candidate], sim: str | None = None) -> list[Result]:
    configs = [candidate.config for candidate in chosen]
    if sim:
        configs = [replace(c, platform=Platform(c.platform.core, sim)) for c in configs]
    outcome = sweep.run(configs)
    if outcome.failures:
        raise FrodovError(outcome.failures[0])
    return outcome.results


def _finalists(ranked: Sequence[Candidate], budget: int) -> Iterator[Candidate]:
    """Those that fit, best first, each smaller than the last of its strategy. Spike checks RAM."""
    smallest: dict[str, int] = {}
    for candidate in ranked:
        size, strategy = candidate.workspace_bytes, candidate.config.strategy
        if size + _LEAST_STACK <= budget and size < smallest.get(strategy, budget):
            smallest[strategy] = size
            if (
                size + _MOST_STACK <= budget
                or _measure([candidate], "spike")[0]["ram_bytes"] <= budget
            ):
                yield candidate


def fastest(scheme: Scheme, op: str, budget: int, build: Build) -> Result | None:
    finalists = list(islice(_finalists(candidates(scheme, op, build), budget), _FINALISTS))
    close = [
        candidate for candidate in finalists if candidate.estimate < 1.1 * finalists[0].estimate
    ]
    fitting = (
        [result for result in _measure(close) if result["ram_bytes"] <= budget] if close else []
    )
    return min(fitting, key=lambda result: result["cycles"], default=None)


def least_ram(scheme: Scheme, op: str, build: Build) -> Result:
    """Measured on Spike, since only its memory is of interest."""
    ranked = candidates(scheme, op, build)
    least = min(candidate.workspace_bytes for candidate in ranked)
    smallest = [candidate for candidate in ranked if candidate.workspace_bytes == least]
    return min(_measure(smallest[:_FINALISTS], "spike"), key=lambda result: result["ram_bytes"])
