"""A plain model of the schemes, with whole matrices. Every run's output is checked against it."""

import hashlib
from collections.abc import Mapping

import numpy as np

from frodov.kem.generators import TILE, Matrix, entries, matrix_a
from frodov.kem.schemes import SEED_A_BYTES, Family, Scheme

THRESHOLDS = {
    640: (4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766),
    976: (5638, 15915, 23689, 28571, 31116, 32217, 32613, 32731, 32760, 32766),
    1344: (9142, 23462, 30338, 32361, 32725, 32765),
}
_KEYGEN_SEPARATOR, _ENCRYPT_SEPARATOR = 0x5F, 0x96


def xof(scheme: Scheme, data: bytes, length: int) -> bytes:
    return (hashlib.shake_128 if scheme.n <= 640 else hashlib.shake_256)(data).digest(length)


def sample(scheme: Scheme, uniform: bytes) -> Matrix:
    words = entries(uniform)
    counts = (words[:, None] >> 1 > np.array(THRESHOLDS[max(scheme.n, 640)])).sum(axis=1)
    samples: Matrix = np.where(words & 1, -counts, counts).astype(np.uint16)
    return samples


def noise(scheme: Scheme, separator: int, seed: bytes) -> tuple[Matrix, Matrix, Matrix]:
    """The secret (8 by n), then the entries of the two errors (8n and 64 of them)."""
    n, prefix = scheme.n, bytes([separator + scheme.family.separator_gain]) + seed
    if scheme.family is Family.BLOCKWISE:
        rows = (
            b"".join(xof(scheme, prefix + bytes([i, b]), 2 * TILE) for b in range(scheme.tiles))
            for i in range(8)
        )
        stream = b"".join(row[: 2 * n] for row in rows)
        stream += xof(scheme, prefix + b"\x08\0", 16 * n) + xof(scheme, prefix + b"\x09\0", 128)
    else:
        stream = xof(scheme, prefix, 32 * n + 128)
    samples = sample(scheme, stream)
    return samples[: 8 * n].reshape(8, n), samples[8 * n : 16 * n], samples[16 * n :]


def pack(scheme: Scheme, matrix: Matrix) -> bytes:
    bits = np.unpackbits(matrix.astype(">u2").reshape(-1).view(np.uint8)).reshape(-1, 16)
    return np.packbits(bits[:, 16 - scheme.log_q :]).tobytes()


def unpack(scheme: Scheme, data: bytes, columns: int) -> Matrix:
    bits = np.unpackbits(np.frombuffer(data, np.uint8)).reshape(-1, scheme.log_q)
    values: Matrix = (bits @ (1 << np.arange(scheme.log_q)[::-1])).astype(np.uint16)
    return values.reshape(-1, columns)


def encode(scheme: Scheme, mu: bytes) -> Matrix:
    width, number = scheme.secret_bytes // 8, int.from_bytes(mu, "little")
    groups = [(number >> width * index) % (1 << width) for index in range(64)]
    return np.array([group << scheme.log_q - width for group in groups], np.uint16).reshape(8, 8)


def decode(scheme: Scheme, matrix: Matrix) -> bytes:
    width = scheme.secret_bytes // 8
    step = 1 << scheme.log_q - width
    groups = [(int(entry) + step // 2) // step % (1 << width) for entry in matrix.flat]
    number = sum(group << width * index for index, group in enumerate(groups))
    return number.to_bytes(scheme.secret_bytes, "little")


def split_secret_key(scheme: Scheme, sk: bytes) -> tuple[bytes, bytes, Matrix, bytes]:
    """s, pk, S transposed and pkh."""
    size = scheme.secret_bytes
    pk_end = size + scheme.sizes["pk"]
    return sk[:size], sk[size:pk_end], entries(sk[pk_end:-size]).reshape(8, -1), sk[-size:]


def split_ciphertext(scheme: Scheme, ct: bytes) -> tuple[Matrix, Matrix]:
    """B' and C."""
    c_start, salt_start = scheme.n * scheme.log_q, len(ct) - scheme.salt_bytes
    return unpack(scheme, ct[:c_start], scheme.n), unpack(scheme, ct[c_start:salt_start], 8)


def keygen_noise(scheme: Scheme, coins: bytes) -> tuple[Matrix, Matrix]:
    """S transposed, and the entries of E."""
    return noise(scheme, _KEYGEN_SEPARATOR, coins[scheme.secret_bytes : -SEED_A_BYTES])[:2]


def keygen(scheme: Scheme, coins: bytes) -> tuple[bytes, bytes]:
    size = scheme.secret_bytes
    s, seed_a = coins[:size], xof(scheme, coins[-SEED_A_BYTES:], SEED_A_BYTES)
    s_transposed, e = keygen_noise(scheme, coins)
    pk = seed_a + pack(scheme, matrix_a(scheme, seed_a) @ s_transposed.T + e.reshape(-1, 8))
    return pk, s + pk + s_transposed.astype("<u2").tobytes() + xof(scheme, pk, size)


def short_key(scheme: Scheme, seed: bytes) -> bytes:
    return seed + keygen(scheme, seed)[1][-scheme.secret_bytes :]


def _long_key(scheme: Scheme, sk: bytes) -> bytes:
    """Of a key in either form."""
    if len(sk) != scheme.short_key_bytes:
        return sk
    return (
        keygen(scheme, sk[: scheme.seed_bytes])[1][: -scheme.secret_bytes] + sk[scheme.seed_bytes :]
    )


def k_and_noise(
    scheme: Scheme, pkh: bytes, mu: bytes, salt: bytes
) -> tuple[bytes, tuple[Matrix, Matrix, Matrix]]:
    seeds = xof(scheme, pkh + mu + salt, scheme.noise_seed_bytes + scheme.secret_bytes)
    seed_se, k = seeds[: scheme.noise_seed_bytes], seeds[scheme.noise_seed_bytes :]
    return k, noise(scheme, _ENCRYPT_SEPARATOR, seed_se)


def encrypt(scheme: Scheme, pk: bytes, pkh: bytes, mu: bytes, salt: bytes) -> tuple[bytes, bytes]:
    """ct and k."""
    k, (s_prime, e_prime, e_last) = k_and_noise(scheme, pkh, mu, salt)
    b_prime = s_prime @ matrix_a(scheme, pk[:SEED_A_BYTES]) + e_prime.reshape(8, -1)
    c = s_prime @ unpack(scheme, pk[SEED_A_BYTES:], 8) + e_last.reshape(8, 8) + encode(scheme, mu)
    return pack(scheme, b_prime) + pack(scheme, c) + salt, k


def encaps(scheme: Scheme, pk: bytes, coins: bytes) -> tuple[bytes, bytes]:
    size = scheme.secret_bytes
    ct, k = encrypt(scheme, pk, xof(scheme, pk, size), coins[:size], coins[size:])
    return ct, xof(scheme, ct + k, size)


def decaps(scheme: Scheme, sk: bytes, ct: bytes) -> bytes:
    s, pk, s_transposed, pkh = split_secret_key(scheme, _long_key(scheme, sk))
    b_prime, c = split_ciphertext(scheme, ct)
    mu = decode(scheme, c - b_prime @ s_transposed.T)
    again, k = encrypt(scheme, pk, pkh, mu, ct[len(ct) - scheme.salt_bytes :])
    return xof(scheme, ct + (k if again == ct else s), scheme.secret_bytes)


def outputs(
    scheme: Scheme, op: str, inputs: Mapping[str, bytes], is_short: bool = False
) -> dict[str, bytes]:
    """If `is_short`, keygen gives the short key."""
    if op == "keygen":
        pk, sk = keygen(scheme, inputs["coins"])
        return {"pk": pk, "sk": short_key(scheme, inputs["coins"]) if is_short else sk}
    if op == "encaps":
        return dict(zip(("ct", "ss"), encaps(scheme, inputs["pk"], inputs["coins"]), strict=True))
    return {"ss": decaps(scheme, inputs["sk"], inputs["ct"])}


def sample_inputs(
    scheme: Scheme, op: str, seed: str = "", is_short: bool = False
) -> dict[str, bytes]:
    """Valid inputs that depend only on the scheme and `seed`. They are no secret."""

    def coins(purpose: str) -> bytes:
        label = f"{scheme.name} {purpose} {seed}".encode()
        return hashlib.shake_128(label).digest(scheme.coins_bytes(purpose))

    if op == "keygen":
        return {"coins": coins("keygen")}
    pk, sk = keygen(scheme, coins("keygen"))
    if op == "encaps":
        return {"coins": coins("encaps"), "pk": pk}
    sk = short_key(scheme, coins("keygen")) if is_short else sk
    return {"coins": coins("decaps"), "sk": sk, "ct": encaps(scheme, pk, coins("encaps"))[0]}
