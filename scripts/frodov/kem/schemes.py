"""The schemes: their names and sizes. docs/schemes.md defines their bytes."""

from dataclasses import dataclass, replace
from enum import StrEnum

from frodov.host.errors import UsageError

OPS = ("keygen", "encaps", "decaps")
SIZES = (640, 976, 1344)
NBAR = 8
SEED_A_BYTES = 16
TEST_SIZE = 176
"""Insecure, and only for tests: 640's other parameters, with rows of two tiles and a part."""


class Family(StrEnum):
    """New ones go last, since their order gives their separators."""

    SHAKE = "SHAKE"
    AES = "AES"
    TILED_A = "TiledA"
    BLOCKWISE = "Blockwise"
    XOSHIRO = "Xoshiro"
    TRIVIUM = "Trivium"
    ROTATED = "Rotated"
    WINDOWED = "Windowed"
    FIXED = "Fixed"

    @property
    def is_standard(self) -> bool:
        return self in (Family.SHAKE, Family.AES)

    @property
    def is_experimental(self) -> bool:
        """Only for comparing ways to make A. Some weaken the security argument."""
        return not self.is_standard and self not in (Family.TILED_A, Family.BLOCKWISE)

    @property
    def separator_gain(self) -> int:
        """Added to the noise's two separators, so that the same coins give another secret."""
        experimental = [family for family in Family if family.is_experimental]
        return experimental.index(self) + 1 if self.is_experimental else 0

    @property
    def has_master_matrix(self) -> bool:
        return self in (Family.ROTATED, Family.FIXED)


@dataclass(frozen=True)
class Scheme:
    n: int
    family: Family
    salted: bool = True

    @property
    def name(self) -> str:
        return f"{'' if self.salted else 'e'}FrodoKEM-{self.n}-{self.family}"

    @property
    def c_name(self) -> str:
        return self.name.lower().replace("-", "")

    @property
    def log_q(self) -> int:
        return 15 if self.n <= 640 else 16

    @property
    def secret_bytes(self) -> int:
        return {976: 24, 1344: 32}.get(self.n, 16)

    @property
    def salt_bytes(self) -> int:
        return 2 * self.secret_bytes if self.salted else 0

    @property
    def noise_seed_bytes(self) -> int:
        return 2 * self.secret_bytes if self.salted else self.secret_bytes

    @property
    def tile(self) -> int:
        """The entries of A that one SHAKE128 block gives, or ten AES blocks."""
        return 80 if self.family is Family.AES else 84

    @property
    def tiles(self) -> int:
        """The tiles in a row."""
        return -(-self.n // self.tile)

    @property
    def sizes(self) -> dict[str, int]:
        """The bytes of pk, sk, ct and ss."""
        pk = SEED_A_BYTES + self.n * self.log_q
        return {
            "pk": pk,
            "sk": 2 * self.secret_bytes + pk + 16 * self.n,
            "ct": (self.n + 8) * self.log_q + self.salt_bytes,
            "ss": self.secret_bytes,
        }

    @property
    def seed_bytes(self) -> int:
        """A key's seed is its keygen coins."""
        return self.coins_bytes("keygen")

    @property
    def short_key_bytes(self) -> int:
        return self.seed_bytes + self.secret_bytes

    def coins_bytes(self, op: str) -> int:
        """Decaps draws them only if it is masked."""
        further = {"keygen": self.noise_seed_bytes + SEED_A_BYTES, "encaps": self.salt_bytes}
        return self.secret_bytes + further.get(op, 0)


SCHEMES = {
    scheme.name: scheme
    for salted in (True, False)
    for family in Family
    for scheme in (Scheme(n, family, salted) for n in SIZES)
    if salted or family.is_standard
}

INPUTS = {"keygen": ("coins",), "encaps": ("coins", "pk"), "decaps": ("sk", "ct")}
OUTPUTS = {"keygen": ("pk", "sk"), "encaps": ("ct", "ss"), "decaps": ("ss",)}


def by_name(name: str, with_test_size: bool = False) -> Scheme:
    small = [replace(scheme, n=TEST_SIZE) for scheme in SCHEMES.values()] * with_test_size
    for scheme in (*SCHEMES.values(), *small):
        if scheme.name.lower() == name.lower():
            return scheme
    raise UsageError(
        f"unknown scheme {name!r}; valid: FrodoKEM-{{640,976,1344}}-{{{','.join(Family)}}} "
        "and eFrodoKEM-{640,976,1344}-{SHAKE,AES}"
    )


def check_op(op: str) -> str:
    if op not in OPS:
        raise UsageError(f"unknown operation {op!r}; valid: {', '.join(OPS)}")
    return op
