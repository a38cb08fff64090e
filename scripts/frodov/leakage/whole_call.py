"""Whole calls with a short key. On the vault, secrets come and go as two shares.

All that is public is the same in both kinds of run, or is drawn in the same way.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from frodov.design import config
from frodov.design.cores import Core
from frodov.host import paths
from frodov.host.errors import FrodovError
from frodov.kem import model
from frodov.kem.schemes import SEED_A_BYTES, TEST_SIZE, Family, Scheme
from frodov.leakage import driver, scope
from frodov.leakage.tvla import Experiment, Inputs, Outputs
from frodov.measure import bench, simulate

SCHEME = Scheme(TEST_SIZE, Family.SHAKE)
_SIZE = SCHEME.secret_bytes
_MASKED = SCHEME.seed_bytes - SEED_A_BYTES
"""The bytes of s and seedSE."""


def xor(data: bytes, mask: bytes) -> bytes:
    """The mask may be the shorter."""
    return bytes(a ^ b for a, b in zip(data, mask.ljust(len(data), b"\0"), strict=True))


class _Call(Experiment):
    """The seed chooses what is fixed."""

    op: str

    def __init__(self, core: Core, seed: int = 0, library: Path = paths.LIBRARY) -> None:
        chosen = config.configure(SCHEME, self.op, platform=config.Platform(core), short_key=True)
        self._has_vault = "vault" in core.units
        self._given = model.sample_inputs(SCHEME, self.op, str(seed), is_short=True)
        self._fixed_pk = model.sample_inputs(SCHEME, "encaps", str(seed))["pk"]
        self.cycles = bench.call(chosen, self._given, simulate.Watch(nothing=True)).cycles
        sizes = {"pk": SCHEME.sizes["pk"], "ct": SCHEME.sizes["ct"]}
        sizes["sk"] = SCHEME.short_key_bytes + _MASKED * self._has_vault
        sizes["ss"] = _SIZE + _SIZE * self._has_vault
        names = {"keygen": ("pk", "sk"), "encaps": ("ct", "ss"), "decaps": ("ss",)}[self.op]
        outputs: dict[str | None, int] = {f"leakage_{name}": sizes[name] for name in names}
        self.setup = scope.Setup(core, driver.of(chosen, library), outputs)

    def _split(self, random: np.random.Generator, data: bytes, secret_bytes: int) -> bytes:
        mask = random.bytes(secret_bytes * self._has_vault)
        return xor(data, mask) + mask

    def _joined(self, shares: bytes, secret_bytes: int) -> bytes:
        end = len(shares) - secret_bytes * self._has_vault
        return xor(shares[:end], shares[end:])

    def _expect(self, found: object, expected: object) -> None:
        if found != expected:
            raise FrodovError(f"{self.op} differs from the Python model")

    def _as_the_cpu_has(self, data: bytes, start: int, public: NDArray[np.uint16]) -> bytes:
        """With zeros for what the vault has revealed from `start` on."""
        packed = model.pack(SCHEME, public)
        self._expect((data[start:][: len(packed)], bool(packed)), (packed, self._has_vault))
        return data[:start] + bytes(len(packed)) + data[start + len(packed) :]


class Keygen(_Call):
    """A fixed s and seedSE, against random ones."""

    op = "keygen"

    def draw(self, random: np.random.Generator, is_first_kind: bool) -> Inputs:
        seed = self._given["coins"]
        seed = seed if is_first_kind else random.bytes(_MASKED) + seed[_MASKED:]
        return {"leakage_coins": self._split(random, seed + bytes(_SIZE), _MASKED)}

    def check(self, inputs: Inputs, outputs: Outputs, public: NDArray[np.uint16]) -> None:
        seed = self._joined(inputs["leakage_coins"], _MASKED)[: SCHEME.seed_bytes]
        first, second = np.split(public, 2)
        self._expect(first.tolist(), second.tolist())
        pk = self._as_the_cpu_has(model.keygen(SCHEME, seed)[0], SEED_A_BYTES, second)
        found = outputs["leakage_pk"], self._joined(outputs["leakage_sk"], _MASKED)
        self._expect(found, (pk, seed + model.xof(SCHEME, pk, _SIZE)))


class Encaps(_Call):
    """A fixed message, against random ones."""

    op = "encaps"

    def draw(self, random: np.random.Generator, is_first_kind: bool) -> Inputs:
        coins = self._given["coins"]
        coins = coins if is_first_kind else random.bytes(_SIZE) + coins[_SIZE:]
        return {"leakage_coins": self._split(random, coins, _SIZE), "leakage_pk": self._fixed_pk}

    def s_prime(self, inputs: Inputs) -> NDArray[np.uint16]:
        coins, pkh = (
            self._joined(inputs["leakage_coins"], _SIZE),
            model.xof(SCHEME, self._fixed_pk, _SIZE),
        )
        return model.k_and_noise(SCHEME, pkh, coins[:_SIZE], coins[_SIZE:])[1][0]

    def check(self, inputs: Inputs, outputs: Outputs, public: NDArray[np.uint16]) -> None:
        coins, pk = self._joined(inputs["leakage_coins"], _SIZE), self._fixed_pk
        ct, k = model.encrypt(
            SCHEME, pk, model.xof(SCHEME, pk, _SIZE), coins[:_SIZE], coins[_SIZE:]
        )
        ct = self._as_the_cpu_has(ct, 0, public)
        found = outputs["leakage_ct"], self._joined(outputs["leakage_ss"], _SIZE)
        self._expect(found, (ct, model.xof(SCHEME, ct + k, _SIZE)))


class DecapsByKey(_Call):
    """One ciphertext: with its own key, against a random s and seedSE."""

    op = "decaps"

    def draw(self, random: np.random.Generator, is_first_kind: bool) -> Inputs:
        key = self._given["sk"]
        key = key if is_first_kind else random.bytes(_MASKED) + key[_MASKED:]
        return {"leakage_sk": self._split(random, key, _MASKED), "leakage_ct": self._given["ct"]}

    def check(self, inputs: Inputs, outputs: Outputs, public: NDArray[np.uint16]) -> None:
        ss = model.decaps(SCHEME, self._joined(inputs["leakage_sk"], _MASKED), inputs["leakage_ct"])
        self._expect((self._joined(outputs["leakage_ss"], _SIZE), public.size), (ss, 0))


class DecapsByVerdict(DecapsByKey):
    """One key: valid ciphertexts, against such with one entry changed by 1. The message stays."""

    def draw(self, random: np.random.Generator, is_first_kind: bool) -> Inputs:
        coins = random.bytes(SCHEME.coins_bytes("encaps"))
        matrices = model.split_ciphertext(SCHEME, model.encaps(SCHEME, self._fixed_pk, coins)[0])
        if not is_first_kind:
            changed = matrices[random.integers(2)].reshape(-1)
            changed[[random.integers(changed.size)]] += 1
        ct = b"".join(model.pack(SCHEME, matrix) for matrix in matrices) + coins[_SIZE:]
        return {"leakage_sk": self._split(random, self._given["sk"], _MASKED), "leakage_ct": ct}


TESTS: dict[str, type[_Call]] = {
    "keygen": Keygen,
    "encaps": Encaps,
    "decaps": DecapsByKey,
    "decaps_verdict": DecapsByVerdict,
}
