"""A rough model of the loop nests' cycles."""

from collections.abc import Mapping
from math import ceil, hypot

from frodov.design.config import Config
from frodov.kem.schemes import Family

# Hashing, packing and the small products, for each row. They matter only beside an engine.
_AROUND_A = {"keygen": 30, "encaps": 40, "decaps": 48}
_AROUND_A_IN_VAULT = {"keygen": 330, "encaps": 165, "decaps": 260}


def _on_engine(config: Config, sizes: Mapping[str, int]) -> float:
    """The products, the permutations that they do not hide, and each further piece's seeking."""
    n, tiles, params = config.scheme.n, config.scheme.tiles, dict(config.params)
    is_standard, seek = config.scheme.family.is_standard, 8 * n / (84 if n <= 640 else 68) * 24
    products = 8 * n * n / (config.platform.core.lanes or 1)
    if config.op == "keygen":
        reload = 6 * n if sizes["reads_sk"] else 4 * n + ceil(n / 336) * seek
        return products + is_standard * n * 2.5 * tiles**2 + ceil(n / params["t_k"]) * reload
    if sizes["streamed"]:
        # Four passes, whose pieces fill what the stream leaves of the buffer.
        stripes, pieces = (
            ceil(n / 448),
            ceil(4 * n / (sizes["buffer_bytes"] - sizes["waiting_bytes"])),
        )
        return 4 * (n * 12 * stripes * (tiles + 2) + stripes * pieces * seek / 2)
    stripes = ceil(n / 112) if is_standard else tiles
    pieces = ceil(n / params["t_sp"]) if "t_sp" in params else 1
    permutations = is_standard * n * 12 * stripes * (tiles + 2)
    # The two overlap least where they take equally long.
    return hypot(products, permutations) + stripes * (pieces * seek + 10 * n)


def _on_wide_engine(config: Config) -> float:
    """The parameters change only the number of pieces, and each piece has its seeking."""
    n, params = config.scheme.n, dict(config.params)
    pieces = ceil(n / params.get("t_k", params.get("t_sp", n)))
    core, is_aes = config.platform.core, config.scheme.family is Family.AES
    making = 10 * n / 8 if is_aes else 24 / (core.rounds or 1) * config.scheme.tiles
    row = max(making, 8 * n / (core.lanes or 1)) / (core.engine_clock or 1)
    return n * row + pieces * (500 if config.op == "keygen" else 2 * n)


def _in_vault(config: Config) -> float:
    """Each share has half of the lanes, and a key is made twice."""
    n, is_aes = config.scheme.n, config.scheme.family is Family.AES
    row = max(10 * n / 8 * is_aes, 16 * n / (config.platform.core.lanes or 1))
    return (1 + (config.op == "keygen")) * n * (row + _AROUND_A_IN_VAULT[config.op])


def cycles(config: Config, sizes: Mapping[str, int]) -> float:
    """Cycles, well enough to rank by. The constants are instruction counts, or measured."""
    if config.strategy == "vault":
        return _in_vault(config)
    if config.strategy == "wide":
        return _on_wide_engine(config) + _AROUND_A[config.op] * config.scheme.n
    if config.strategy == "tile":
        return _on_engine(config, sizes) + _AROUND_A[config.op] * config.scheme.n
    scheme, units = config.scheme, config.platform.core.units
    if scheme.family is Family.XOSHIRO:
        return -dict(config.params)["fused"] + 16 * scheme.n**2
    n, tiles = scheme.n, scheme.tiles
    permutation = 24 if "keccak" in units else 14_000
    mac, sample = (1 if "mac" in units else 6), (7 if "sampler" in units else 65)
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
        return 4 * n * sample + streams * 8 * n / rate * permutation + 8 * ceil(n / span) * 130

    if config.op == "keygen":
        window, columns, span = sizes["rows_served"], sizes["columns"], sizes["piece_tiles"]
        block, reads_sk = sizes["block_rows"], sizes["reads_sk"]
        windows = ceil(n / window)
        blocks = sum(
            rows // block + rows % block for rows in [window] * (n // window) + [n % window]
        )
        steps = 8 // columns * (n * n / 2 * (columns * mac + 1) + blocks * n * columns / 4)
        calls = (
            8
            // columns
            * blocks
            * ceil(tiles / span)
            * (300 if reads_sk else 110 if columns == 8 else 250)
        )
        secret = n * n * 2 if reads_sk else windows * pass_of_s(84 * span, 1)
        secret *= 2 if config.strategy == "bos" else 1  # As measured on pq.
        return steps + calls + secret + 8 // columns * pass_of_a(span) + 600 * windows
    rows, window, batch = sizes["rows"], sizes["tiles_served"], sizes["block_tiles"]
    block, span = sizes["block_rows"], sizes["piece_entries"]
    groups = ceil(8 / rows)
    products = n * n / 2 * (8 * mac + groups + 16 / block)
    overhead = groups * n / block * ceil(tiles / batch) * 90
    passes = 1 if span == n else ceil(tiles / window) + 1
    return products + overhead + groups * pass_of_a(batch) + passes * pass_of_s(span, groups)
