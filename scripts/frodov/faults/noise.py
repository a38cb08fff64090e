"""Works out from a call's outputs which noise went into them, and what is amiss with it.

One run cannot tell missing noise from noise that happens to be zero. So the same fault is made with
several sets of coins, and an entry counts only if it is amiss in all of them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import numpy.typing as npt
from numpy.lib.stride_tricks import sliding_window_view

from frodov.faults import modular
from frodov.kem import model
from frodov.kem.generators import Matrix, matrix_a
from frodov.kem.schemes import NBAR, SEED_A_BYTES, Scheme

Entries = npt.NDArray[np.int64]

ENOUGH = 8
"""So many entries that are missing, reused or in the clear are unsafe."""
_LARGEST = max(map(len, model.THRESHOLDS.values()))


def coin_sets(scheme: Scheme) -> int:
    """So many that ENOUGH entries do not repeat by chance. At 1344 the noise is narrow."""
    return 3 if scheme.n > 976 else 2


def _centred(scheme: Scheme, matrix: Matrix) -> Entries:
    half = 1 << scheme.log_q - 1
    return (matrix.astype(np.int64).reshape(-1) + half) % (2 * half) - half


def _is_small(values: Entries) -> npt.NDArray[np.bool_]:
    return abs(values) <= _LARGEST


@lru_cache(maxsize=4)
def _inverse_of_a(scheme: Scheme, seed_a: bytes) -> Matrix | None:
    return modular.inverse(matrix_a(scheme, seed_a))


@dataclass(frozen=True)
class Seen:
    right: Entries
    """The noise of a call without a fault, in the order in which it is sampled."""
    used: Entries
    """The same for this call. An entry that the outputs do not tell is large."""
    public: Entries
    """The matrices that go out, less the message."""


def _likeliest(scheme: Scheme, guesses: Sequence[Sequence[Matrix]]) -> Entries:
    joined = [np.concatenate([_centred(scheme, part) for part in guess]) for guess in guesses]
    return max(joined, key=lambda noise: int(_is_small(noise).sum()))


def _errors_after(scheme: Scheme, secret: Matrix, error: Matrix) -> list[Matrix]:
    """As it should be, and as it is if a permutation was left out before it."""
    stream, block = np.append(secret, error), 84 if scheme.n <= 640 else 68
    return [error, stream[secret.size - block : -block]]


def in_keys(scheme: Scheme, coins: bytes, outputs: Mapping[str, bytes]) -> Seen:
    secret, error = model.keygen_noise(scheme, coins)
    seed_a, b = outputs["pk"][:SEED_A_BYTES], model.unpack(scheme, outputs["pk"][SEED_A_BYTES:], 8)
    secrets = [secret]
    if len(outputs["sk"]) != scheme.short_key_bytes:
        secrets.append(model.split_secret_key(scheme, outputs["sk"])[2])
    a = matrix_a(scheme, seed_a)
    guesses = [(s, b - modular.product(a, s.T)) for s in secrets]
    is_a_right = seed_a == model.xof(scheme, coins[-SEED_A_BYTES:], SEED_A_BYTES)
    if is_a_right and (inverse := _inverse_of_a(scheme, seed_a)) is not None:
        errors = _errors_after(scheme, secret, error)
        guesses += [(modular.product(inverse, b - e.reshape(-1, NBAR)).T, e) for e in errors]
    return Seen(
        _likeliest(scheme, [(secret, error)]), _likeliest(scheme, guesses), _centred(scheme, b)
    )


def in_ciphertext(scheme: Scheme, pk: bytes, coins: bytes, ct: bytes) -> Seen:
    mu, salt = coins[: scheme.secret_bytes], coins[scheme.secret_bytes :]
    pkh = model.xof(scheme, pk, scheme.secret_bytes)
    _, (secret, error, last_error) = model.k_and_noise(scheme, pkh, mu, salt)
    seed_a, b = pk[:SEED_A_BYTES], model.unpack(scheme, pk[SEED_A_BYTES:], NBAR)
    b_prime, c = model.split_ciphertext(scheme, ct)
    c = c - model.encode(scheme, mu)

    guesses = [(secret, b_prime - modular.product(secret, matrix_a(scheme, seed_a)))]
    if (inverse := _inverse_of_a(scheme, seed_a)) is not None:
        errors = _errors_after(scheme, secret, error)
        guesses += [(modular.product(b_prime - e.reshape(NBAR, -1), inverse), e) for e in errors]
    return Seen(
        _likeliest(scheme, [(secret, error, last_error)]),
        _likeliest(scheme, [(s, e, c - modular.product(s, b)) for s, e in guesses]),
        _centred(scheme, np.append(b_prime, c)),
    )


def _repeats(used: Entries) -> bool:
    """Whether ENOUGH entries in a row come twice, at the same places in every run."""
    known = sliding_window_view(_is_small(used).all(axis=0), ENOUGH).all(axis=1)
    as_bytes = np.ascontiguousarray(used.T, np.int8).tobytes()
    width = len(used)
    runs = [as_bytes[width * at : width * (at + ENOUGH)] for at in np.flatnonzero(known).tolist()]
    return len(set(runs)) < len(runs)


def complaint(runs: Sequence[Seen]) -> str | None:
    """Of the same fault, with each set of coins."""
    right, used, public = (
        np.stack([getattr(run, name) for run in runs]) for name in ("right", "used", "public")
    )
    if (_is_small(public).all(axis=0) & public.any(axis=0)).sum() >= ENOUGH:
        return "noise in a public output"
    changed = (used != right).any(axis=0) & _is_small(used).all(axis=0)
    missing = (changed & ~used.any(axis=0)).sum()
    # Among other noise than the right one, a few entries are zero by chance.
    if missing >= max(ENOUGH, changed.sum() / 2):
        return "noise missing"
    return "noise missing or reused" if changed.any() and _repeats(used) else None
