"""The AES-256 CTR_DRBG (SP 800-90A, no derivation function) behind NIST's test records."""

from Crypto.Cipher import AES

SEED_BYTES = 48


class Drbg:
    def __init__(self, seed: bytes) -> None:
        self._key, self._counter = bytes(32), 0
        self._update(seed)

    def _stream(self, length: int) -> bytes:
        first, count = self._counter + 1, -(-length // 16)
        self._counter += count
        blocks = b"".join(((first + i) % 2**128).to_bytes(16, "big") for i in range(count))
        return AES.new(self._key, AES.MODE_ECB).encrypt(blocks)[:length]

    def _update(self, data: bytes) -> None:
        state = bytes(a ^ b for a, b in zip(self._stream(SEED_BYTES), data, strict=True))
        self._key, self._counter = state[:32], int.from_bytes(state[32:], "big")

    def draw(self, length: int) -> bytes:
        output = self._stream(length)
        self._update(bytes(SEED_BYTES))
        return output


def record_seeds(count: int) -> list[bytes]:
    generator = Drbg(bytes(range(SEED_BYTES)))
    return [generator.draw(SEED_BYTES) for _ in range(count)]
