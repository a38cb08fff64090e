"""What the names of strategies.yaml are called in the library."""

from frodov.design.cores import TILE_MEMORIES
from frodov.design.strategies.description import FAMILY_NUMBERS, Description
from frodov.kem.schemes import NBAR, SCHEMES, SEED_A_BYTES, TEST_SIZE, Family, Scheme

STRATEGY_OPTIONS = ("FRODO_STRATEGY", "FRODO_KEYGEN_STRATEGY", "FRODO_DECAPS_STRATEGY")
TEST_SCHEMES = tuple(Scheme(TEST_SIZE, family) for family in Family)
EVERY_SCHEME = (*SCHEMES.values(), *TEST_SCHEMES)

_OF_SCHEME = {
    "family": "FRODO_FAMILY",
    "n": "FRODO_N",
    "secret_bytes": "FRODO_LEN_BYTES",
    "salt_bytes": "FRODO_SALT_BYTES",
    "noise_seed_bytes": "FRODO_NOISE_SEED_BYTES",
    "tile": "FRODO_TILE",
    "tiles": "FRODO_TILES",
}
_OF_BUILD: dict[str, int | str] = {
    "nbar": NBAR,
    "seed_a_bytes": SEED_A_BYTES,
    "least_tile_memory": TILE_MEMORIES[0],
    "keccak": "FRODO_USE_KECCAK",
    "mac": "FRODO_USE_MAC",
    "tile_engine": "FRODO_USE_TILE",
    "aes_unit": "FRODO_USE_AES",
    "vault": "FRODO_USE_VAULT",
    "tile_memory": "FRODO_TILE_MEMORY",
    "masked": "FRODO_MASKED",
    "short_key": "FRODO_SHORT_KEY",
    "hooked": "FRODO_HOOKED",
    "streamed": "FRODO_STREAMED",
    "reader": "FRODO_STREAMED_INPUT",
    "one_pass": "FRODO_ONE_PASS",
    **{name: f"FRODO_{name.upper()}" for name in FAMILY_NUMBERS},
}
# The switches that mean nothing to an operation.
_OFF = {
    "keygen": ("reader", "one_pass"),
    "encaps": ("one_pass",),
    "decaps": ("streamed", "reader"),
}


def option(op: str, name: str, shared: bool = False) -> str:
    """The option that sets a parameter for this operation."""
    return f"FRODO_{'DECAPS_' * (op == 'decaps' and not shared)}{name.upper()}"


def scheme_macros(described: Description) -> dict[str, str]:
    """For each name that follows from the scheme alone, its macro in frodo_schemes.h."""
    of_generator = described.generators[Family.SHAKE]
    return _OF_SCHEME | {name: f"FRODO_{name.upper()}" for name in of_generator}


def of_build(described: Description, op: str | None = None, s: str = "s") -> dict[str, int | str]:
    """The names that every expression can use, for one operation or the build, and scheme `s`."""
    names = _OF_BUILD | {name: f"{macro}({s})" for name, macro in scheme_macros(described).items()}
    return names | dict.fromkeys(_OFF[op] if op else (), 0)


def common_to(described: Description, schemes: list[Scheme]) -> dict[str, int]:
    """The names that have one value in all of these schemes."""
    first, *rest = (described.scope(scheme) for scheme in schemes)
    common = [
        name for name in scheme_macros(described) if all(s[name] == first[name] for s in rest)
    ]
    # A family stays a name unless it is compared with one that is known.
    return {name: first[name] for name in common} | (FAMILY_NUMBERS if "family" in common else {})
