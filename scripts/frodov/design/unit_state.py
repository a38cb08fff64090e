"""The state that a core's units hold."""

from frodov.design.cores import Core
from frodov.isa import description

_VAULT_MEMORY_WORDS = 1 << 20
"""The harness takes a bit's number modulo the real size."""


def pieces(core: Core) -> list[tuple[str, str, int]]:
    """The name, the unit and the words of each, in the order of the harness's StatePiece."""
    sizes = description.load().geometry
    return [
        ("keccak", "keccak", sizes.keccak_words),
        ("tile_memory", "tile", (core.tile_memory or 0) // 4),
        ("tile_vector", "tile", sizes.tile_columns),
        ("tile_seed", "tile", sizes.tile_seed_words),
        ("trivium", "trivium", sizes.trivium_words),
        ("vault_x", "vault", _VAULT_MEMORY_WORDS),
        ("vault_y", "vault", _VAULT_MEMORY_WORDS),
        ("vault_hash", "vault", sizes.keccak_words),
        ("vault_control", "vault", 3),
    ]
