"""The model of the library's generator: Hash_DRBG of SP 800-90A, on SHA3-256."""

import hashlib

_SEED_BYTES, _DIGEST_BYTES = 55, 32


def _hash(data: bytes) -> bytes:
    return hashlib.sha3_256(data).digest()


def _derived(data: bytes) -> bytes:
    bits = (8 * _SEED_BYTES).to_bytes(4)
    return b"".join(_hash(bytes([block]) + bits + data) for block in (1, 2))[:_SEED_BYTES]


def _sum(*numbers: bytes) -> bytes:
    return (sum(map(int.from_bytes, numbers)) % (1 << 8 * _SEED_BYTES)).to_bytes(_SEED_BYTES)


class HashDrbg:
    def __init__(self, seed: bytes) -> None:
        self._seed(seed)

    def _seed(self, material: bytes) -> None:
        self._v, self._requests = _derived(material), 1
        self._c = _derived(b"\0" + self._v)

    def reseed(self, seed: bytes) -> None:
        self._seed(b"\1" + self._v + seed)

    def generate(self, length: int, additional: bytes = b"") -> bytes:
        v = _sum(self._v, _hash(b"\2" + self._v + additional)) if additional else self._v
        blocks = (_hash(_sum(v, i.to_bytes(4))) for i in range(-(-length // _DIGEST_BYTES)))
        self._v = _sum(v, _hash(b"\3" + v), self._c, self._requests.to_bytes(4))
        self._requests += 1
        return b"".join(blocks)[:length]
