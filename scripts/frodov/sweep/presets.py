"""Named sweeps."""

from collections.abc import Callable, Iterator, Sequence

from frodov.design import cores
from frodov.design.config import Config, Platform, configure
from frodov.design.switches import Switches
from frodov.host.errors import UsageError
from frodov.kem import schemes
from frodov.kem.schemes import OPS, Family, Scheme
from frodov.sweep import grids


def _points(
    scheme: Scheme,
    ops: Sequence[str],
    strategy: str,
    streamed: bool = False,
    **params: Sequence[int],
) -> list[Config]:
    return grids.of([scheme], ops, [strategy], params, switches=Switches(streamed)).configs


def _each_strategy(n: int) -> Iterator[Config]:
    """At its defaults."""
    for family, names in (
        (Family.BLOCKWISE, ("C", "B", "A")),
        (Family.TILED_A, ("bos",)),
        (Family.SHAKE, ("buffered", "compact")),
    ):
        yield from grids.of([Scheme(n, family)], OPS, names).configs


def _smallest() -> list[Config]:
    least = {"t_k": (4,), "t_s": (1,), "t_rp": (4,), "t_ip": (2,), "t_sp": (16,)}
    return grids.of([Scheme(640, Family.SHAKE)], OPS, ["compact"], least).configs


def _curves() -> Iterator[Config]:
    """FrodoKEM-640 with each strategy, over enough parameters to draw its curves."""
    blockwise, tiled = Scheme(640, Family.BLOCKWISE), Scheme(640, Family.TILED_A)
    yield from _each_strategy(640)
    yield from _smallest()
    yield from _points(blockwise, ["keygen"], "C", t_k=(1, 2, 5, 10, 20, 40, 160))
    yield from _points(blockwise, ["encaps"], "C", t_ed=(1, 2, 3, 4))
    yield from _points(blockwise, ["keygen"], "B", t_k=(5, 10, 160))
    yield from _points(blockwise, ["keygen"], "B", t_k=(10,), t_c=(2, 4))
    yield from _points(blockwise, ["encaps"], "B", t_rp=(2, 8))
    yield from _points(blockwise, ["encaps"], "B", t_rp=(8,), w=(4,))
    yield from _points(blockwise, ["encaps"], "A", t_rp=(2,))
    yield from _points(tiled, ["keygen"], "bos", t_k=(2, 10, 20, 640))
    yield from _points(tiled, ["encaps"], "bos", t_ed=(0, 1, 3))


def _on_engine(sizes: Sequence[int], core: cores.Core = cores.PQ_TILE) -> list[Config]:
    chosen = [Scheme(n, family) for family in (Family.SHAKE, Family.BLOCKWISE) for n in sizes]
    return grids.of(chosen, OPS, platform=Platform(core)).configs


def _standard_on_wide(sizes: Sequence[int], family: Family = Family.SHAKE) -> list[Config]:
    return grids.of(
        [Scheme(n, family) for n in sizes], OPS, platform=Platform(cores.PQ_WIDE)
    ).configs


def _on_engine_in_less_ram() -> list[Config]:
    chosen = [Scheme(640, Family.SHAKE), Scheme(640, Family.BLOCKWISE)]
    smaller = {"t_k": (16, 64), "t_sp": (32, 80)}
    return grids.of(chosen, OPS, params=smaller, platform=Platform(cores.PQ_TILE)).configs


def _in_little_memory() -> Iterator[Config]:
    """What `fit` finds on pq-tile for 3, 4 and 6 KB, so that a front has those points."""
    for n, params in (
        (976, {"t_k": (8, 72, 196), "t_sp": (16, 80, 200)}),
        (1344, {"t_k": (8, 72, 192), "t_sp": (8, 16, 72, 80, 192)}),
    ):
        on_tile = Platform(cores.PQ_TILE)
        yield from grids.of([Scheme(n, Family.SHAKE)], OPS, params=params, platform=on_tile).configs


def _default() -> Iterator[Config]:
    yield from _curves()
    yield from _on_engine([640])
    yield from _on_engine_in_less_ram()


def _headline() -> Iterator[Config]:
    """The main figures of the README and the manual, which a test holds."""
    yield from _standard_on_wide(schemes.SIZES)
    yield from _standard_on_wide([976], Family.AES)
    yield from _on_engine([640])
    yield from grids.of([Scheme(640, Family.SHAKE)], OPS, ["compact", "buffered"]).configs
    yield from _points(Scheme(640, Family.BLOCKWISE), OPS, "C")
    for core in (cores.PQ_TILE, cores.PQ):
        yield from grids.of([Scheme(976, Family.SHAKE)], OPS, platform=Platform(core)).configs


def _figure_3(n: int) -> Iterator[Config]:
    scheme = Scheme(n, Family.BLOCKWISE)
    yield from _points(scheme, ["keygen"], "C", t_k=(1, 2, 5, 10, 20, 40, 160, n))
    t_ed = (1, 2, -(-scheme.tiles // 2), scheme.tiles)
    yield from _points(scheme, ["encaps", "decaps"], "C", t_ed=t_ed)


def _figure_4_and_tables() -> Iterator[Config]:
    blockwise, tiled = Scheme(640, Family.BLOCKWISE), Scheme(640, Family.TILED_A)
    yield from _points(blockwise, ["keygen"], "B", t_k=(5, 40, 160), t_c=(1, 2, 4, 8))
    yield from _points(blockwise, ["encaps", "decaps"], "A", t_rp=(1, 2), t_ed=(1, 2))
    yield from _points(blockwise, ["encaps", "decaps"], "B", t_rp=(2, 4, 8), w=(1, 4))
    yield from _points(blockwise, ["encaps"], "B", t_rp=(4,), w=(4,), t_ed=(2, 4))
    yield from _points(tiled, ["keygen"], "bos", t_k=(1, 5, 160))
    yield from _points(tiled, ["encaps"], "bos", t_ed=range(8))
    yield from _points(tiled, ["decaps"], "bos", t_ed=(0, 1, 3))


def _families() -> Iterator[Config]:
    """What each instruction family buys: none, each alone, and all three (which is pq)."""
    for units in ((), ("keccak",), ("mac",), ("sampler",)):
        for op in OPS:
            yield configure(
                "FrodoKEM-640-Blockwise", op, platform=Platform(cores.with_units(*units))
            )


def _paper() -> Iterator[Config]:
    yield from _curves()
    yield from _figure_4_and_tables()
    for n in schemes.SIZES:
        yield from _each_strategy(n)
        yield from _figure_3(n)
    yield from _families()


def _standard() -> Iterator[Config]:
    """Standard FrodoKEM: the defaults, the smallest settings, streaming, and the plain core."""
    shake = Scheme(640, Family.SHAKE)
    for n in schemes.SIZES:
        yield from _points(Scheme(n, Family.SHAKE), OPS, "compact")
    yield from _points(Scheme(640, Family.AES), OPS, "compact")
    yield from _smallest()
    yield from _points(shake, ["keygen", "encaps"], "compact", streamed=True)
    yield from _points(shake, OPS, "buffered")
    yield from grids.of([shake], OPS, ["buffered"], platform=Platform(cores.STOCK)).configs


def _tile() -> Iterator[Config]:
    """The tile engine for each n and size, in less RAM, and beside pq and stock."""
    for core in cores.ENGINES:
        has_few_lanes = core.name == "pq-tile" and core != cores.PQ_TILE
        yield from _on_engine([640] if has_few_lanes else schemes.SIZES, core)
    yield from _standard_on_wide(schemes.SIZES, Family.AES)
    yield from _on_engine_in_less_ram()
    yield from _in_little_memory()
    yield from grids.of([Scheme(640, Family.SHAKE), Scheme(640, Family.BLOCKWISE)], OPS).configs
    yield from grids.of([Scheme(n, Family.SHAKE) for n in (976, 1344)], OPS).configs
    smaller = [Scheme(n, Family.SHAKE) for n in (640, 976)]
    yield from grids.of(smaller, OPS, ["buffered"], platform=Platform(cores.STOCK)).configs


def _device() -> Iterator[Config]:
    """With a short key, and no key or ciphertext in memory."""
    switches = Switches(streamed=True, short_key=True, streamed_input=True)
    for n, core in ((976, cores.PQ), (976, cores.PQ_TILE), (976, cores.PQ_WIDE), (1344, cores.PQ)):
        yield from grids.of(
            [Scheme(n, Family.SHAKE)], OPS, (), {}, Platform(core), switches
        ).configs


def _generators() -> Iterator[Config]:
    """Each way to make A with the one strategy that all have, and Trivium on its unit."""
    compared = [Scheme(640, f) for f in Family if f.is_standard or f.is_experimental]
    for core in (cores.STOCK, cores.PQ):
        yield from grids.of(compared, OPS, ["buffered"], {"fused": (1, 0)}, Platform(core)).configs
    with_unit = Platform(cores.with_units(*cores.PQ.units, "trivium"))
    yield from grids.of([Scheme(640, Family.TRIVIUM)], OPS, platform=with_unit).configs


PRESETS: dict[str, Callable[[], Iterator[Config]]] = {
    "default": _default,
    "headline": _headline,
    "paper": _paper,
    "standard": _standard,
    "tile": _tile,
    "device": _device,
    "generators": _generators,
}


def configs(name: str) -> list[Config]:
    if name not in PRESETS:
        raise UsageError(f"unknown preset {name!r}; valid: {', '.join(PRESETS)}")
    return list(dict.fromkeys(PRESETS[name]()))
