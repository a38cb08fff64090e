"""The memory that a call needs besides its own RAM: in the extension, and for its buffers."""

from frodov.design import cores
from frodov.design.config import Config
from frodov.isa import description
from frodov.kem import schemes

_FACTOR_BITS = 5
_AES_BYTES = 32
"""The block in the making, and its round key."""
_VAULT_BYTES = 2 * 2 * 8 * (1344 + 1392) + 2 * 200 + 168 + _AES_BYTES
"""Both shares of X, of Y and of its Keccak state, and the copy of a block. A job wipes all."""
PIECE_BYTES = 256
"""Of an input that arrives in pieces, as sw/bench has it."""


def engine_bytes(config: Config) -> int:
    """The state of the units that the call uses."""
    sizes, units = description.load().geometry, config.platform.core.units
    used = 0
    if "keccak" in units:
        used += 4 * sizes.keccak_words
    if "trivium" in units and config.scheme.family is schemes.Family.TRIVIUM:
        used += 4 * sizes.trivium_words
    if config.described.entry.schedule == "engine":
        copies = 4 * sizes.tile_run_words + sizes.tile_columns * _FACTOR_BITS // 8
        used += 4 * sizes.tile_state_words + copies
    if config.strategy == "wide":
        # Every operation wipes as much as encaps fills.
        used += cores.memory_for(config.scheme.n) - cores.TILE_MEMORIES[0]
        used += _AES_BYTES * (config.scheme.family is schemes.Family.AES)
    if config.strategy == "vault":
        used += _VAULT_BYTES
    return used


def written_bytes(config: Config) -> int:
    """The outputs that are not streamed."""
    streamable = ("pk", "ct") if config.switches.short_key else ("pk", "sk", "ct")
    streamed = streamable if config.switches.streamed else ()
    return sum(config.sizes[name] for name in schemes.OUTPUTS[config.op] if name not in streamed)


def read_bytes(config: Config) -> int:
    """The inputs that lie in memory, or a piece of each. Coins do not: a callback brings them."""
    pieces = {"pk": PIECE_BYTES, "ct": PIECE_BYTES} if config.switches.streamed_input else {}
    sizes = config.sizes | pieces
    return sum(sizes[name] for name in schemes.INPUTS[config.op] if name != "coins")


def bytes_beside_ram(config: Config) -> int:
    """What device_bytes has more than ram_bytes."""
    return engine_bytes(config) + written_bytes(config) + read_bytes(config)
