"""Rewrites the answers of the library's self-tests, from the model (`make generate`).

It takes the steps of self_test.c, in sw/frodo/src/kem and in sw/frodo/src/hash.
"""

import hashlib
import struct

from Crypto.Hash import KMAC128, KMAC256

from frodov.host import paths, writing
from frodov.kat.hash_drbg import HashDrbg
from frodov.kem import model
from frodov.kem.schemes import NBAR, SCHEMES, SEED_A_BYTES, TEST_SIZE, Family, Scheme

HEADER = paths.LIBRARY / "src" / "kem" / "known_digests.h"
_CHAIN_BYTES, _FOLDED_BYTES, _BYTES_IN_A_LINE = 64, 8, 32


def _counting(scheme: Scheme, op: str) -> bytes:
    return bytes(range(scheme.coins_bytes(op)))


def _flipped(scheme: Scheme, ct: bytes, of_b_prime: bool) -> bytes:
    """In the lowest bit of the last entry of B′, or of C."""
    changed = bytearray(ct)
    changed[-scheme.salt_bytes - NBAR * scheme.log_q * of_b_prime - 1] ^= 1
    return bytes(changed)


def _folded(*parts: bytes) -> bytes:
    folded = bytearray(_FOLDED_BYTES)
    for index, byte in enumerate(b"".join(parts)):
        folded[index % _FOLDED_BYTES] ^= byte
    return bytes(folded)


def _streamed(scheme: Scheme, pk: bytes, sk: bytes) -> tuple[list[bytes], bytes]:
    """The members of `streamed`, and the `streamed_outputs`."""
    size, coins, seed_a = scheme.secret_bytes, _counting(scheme, "encaps"), pk[:SEED_A_BYTES]
    other_pk = seed_a * (len(pk) // SEED_A_BYTES)
    pkh = model.xof(scheme, other_pk, size)
    valid, _ = model.encrypt(scheme, pk, pkh, coins[:size], coins[size:])

    changed = _flipped(scheme, valid, of_b_prime=True)
    (b_prime, c), (other_b_prime, _) = (model.split_ciphertext(scheme, t) for t in (valid, changed))
    c_to_match = c + (other_b_prime - b_prime) @ model.split_secret_key(scheme, sk)[2].T
    c2 = model.pack(scheme, c_to_match)
    changed = model.pack(scheme, other_b_prime) + c2 + coins[size:]

    texts = (valid, _flipped(scheme, valid, of_b_prime=False), changed)
    outputs = [_folded(pk, sk[-size:]), _counting(scheme, "keygen"), pkh]
    outputs += [model.encaps(scheme, other_pk, coins)[1]]
    outputs += [model.decaps(scheme, sk[:-size] + pkh, ct) for ct in texts]
    return [seed_a, pkh, model.pack(scheme, c), c2[-scheme.log_q :]], b"".join(outputs)


def _initialiser(data: bytes) -> str:
    lines = (data[at : at + _BYTES_IN_A_LINE] for at in range(0, len(data), _BYTES_IN_A_LINE))
    return "  {" + ", \\\n   ".join(",".join(map(str, line)) for line in lines) + "}"


def definition(scheme: Scheme) -> str:
    pk, sk = model.keygen(scheme, _counting(scheme, "keygen"))
    ct, ss = model.encaps(scheme, pk, _counting(scheme, "encaps"))
    rejections = [model.decaps(scheme, sk, _flipped(scheme, ct, each)) for each in (False, True)]
    answers, of_streamed = _streamed(scheme, pk, sk)
    outputs = (sk, pk, ct, ss, *rejections, of_streamed)
    digests = (struct.unpack("<4I", model.xof(scheme, part, 16)) for part in outputs)
    rows = ("  {" + ", ".join(f"{word:#010x}" for word in digest) + "}" for digest in digests)
    text = f"#define DIGESTS_OF_{scheme.c_name} \\\n" + ", \\\n".join(rows) + "\n"
    members = ", \\\n".join(map(_initialiser, answers))
    return text + f"#define STREAMED_ANSWERS_OF_{scheme.c_name} {{ \\\n{members}}}\n"


def answer_of_hashes() -> bytes:
    chain = bytes(range(_CHAIN_BYTES))
    for bits in (224, 256, 384, 512):
        chain = hashlib.new(f"sha3_{bits}", 6 * chain).digest() + chain[bits // 8 :]
    for shake in (hashlib.shake_128, hashlib.shake_256):
        chain = shake(6 * chain).digest(_CHAIN_BYTES)
    for kmac in (KMAC128, KMAC256):
        mac = kmac.new(key=chain[:32], data=6 * chain, mac_len=_CHAIN_BYTES, custom=chain[32:40])
        chain = mac.digest()
    generator = HashDrbg(chain)
    chain = generator.generate(_CHAIN_BYTES)
    generator.reseed(chain)
    return generator.generate(16, chain[_CHAIN_BYTES // 2 :])


def header() -> str:
    every = [*SCHEMES.values(), *(Scheme(TEST_SIZE, family) for family in Family)]
    body = "".join(definition(scheme) for scheme in every if not scheme.family.is_experimental)
    return f"""\
/* Generated from scripts/frodov/generate/known_digests.py by `make generate`. Do not edit.
 *
 * What the self-tests check. A digest is the first words of the scheme's SHAKE of an output.
 */
#ifndef FRODO_KNOWN_DIGESTS_H
#define FRODO_KNOWN_DIGESTS_H

/* clang-format off */

#define ANSWER_OF_HASHES \\
{_initialiser(answer_of_hashes())}

{body}
#endif
"""


if __name__ == "__main__":
    writing.write([writing.Output(HEADER, header().encode())], backup=False)
