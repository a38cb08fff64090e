"""The code of docs/around-the-kem.md and peers.md, in a program."""

import hashlib
import re

from frodov.host import paths
from frodov.kem import key_files, model, schemes

SCHEME = schemes.by_name("FrodoKEM-976-SHAKE")
MANUAL = "".join((paths.ROOT / "docs" / n).read_text() for n in ("around-the-kem.md", "peers.md"))
MAIN = r"""
static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
static uint32_t workspace[FRODO_WORKSPACE_BYTES(FRODO_SCHEME) / 4];

static int zeros(void *user, uint8_t *out, size_t bytes) { return !memset(out, 0, bytes); }

static int print(void *user, const uint8_t *piece, size_t bytes) {
  while (bytes--) printf("%02x", *piece++);
  return printf("\n") < 0;
}

int main(void) {
  const frodo_context context = {zeros, NULL, workspace, sizeof workspace};
  const frodo_writer link = {print, NULL};
  static uint8_t ct[CRYPTO_CIPHERTEXTBYTES], ss[CRYPTO_BYTES];
  uint64_t lanes[25] = {0x1f, [20] = 1ull << 63};
  if (!passes_self_test(&context) || frodokem976shake_keygen(&context, pk, sk)) return 1;
  if (!has_good_keys(&context, pk, sk)) return 2;
  send_as_der(&link, pk);
  if (answer(&context, CRYPTO_ALGNAME, pk, sizeof pk, ct, ss) != sizeof ct) return 4;
  print(NULL, ss, sizeof ss);
  KeccakF1600_StatePermute(lanes);
  print(NULL, (const uint8_t *)lanes, 16);
  sk[sizeof sk - 1] ^= 1;
  return has_good_keys(&context, pk, sk) ? 3 : 0;
}
"""


def test_the_manual_s_code(frodov, tmp_path):
    headers = '#include <stdio.h>\n#include <string.h>\n#include "frodo.h"\n'
    code = "".join(re.findall(r"```c\n(.*?)```", MANUAL, re.DOTALL))
    (tmp_path / "product.c").write_text(headers + code + MAIN)
    printed = frodov("run", "product.c", "--scheme", SCHEME.name, "--core=pq-wide", "--sim=spike")
    prefix, body, ss, lanes = map(bytes.fromhex, printed.stdout.split())

    pk, _ = model.keygen(SCHEME, bytes(SCHEME.seed_bytes))
    assert prefix + body == key_files.encoded(SCHEME, "pk", pk, "der")
    assert ss == model.encaps(SCHEME, pk, bytes(SCHEME.coins_bytes("encaps")))[1]
    assert lanes == hashlib.shake_128().digest(16)
