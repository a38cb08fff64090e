/* The PC's side, on the plain-C library. Its standard input and output are the serial line. */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <string.h>
#include <sys/random.h>

#include "protocol.h"

int randombytes(uint8_t *out, size_t bytes) { return getentropy(out, bytes); }

static int fail(const char *cause) {
  fprintf(stderr, "pc: %s\n", cause);
  return 1;
}

int main(void) {
  uint8_t pk[CRYPTO_PUBLICKEYBYTES], ct[CRYPTO_CIPHERTEXTBYTES], ss[CRYPTO_BYTES];
  uint8_t answer[CRYPTO_BYTES];

  if (!fread(pk, sizeof pk, 1, stdin)) return fail("the device sent no public key");
#ifdef SENDS_KEY_BACK
  if (!fwrite(pk, sizeof pk, 1, stdout)) return fail("the line is closed");
#endif
  if (crypto_kem_enc(ct, ss, pk) != FRODO_OK) return fail("the random source failed");
  if (!fwrite(ct, sizeof ct, 1, stdout) || fflush(stdout)) return fail("the line is closed");
  if (!fread(answer, sizeof answer, 1, stdin)) return fail("the device gave no answer");
  for (size_t i = 0; i < sizeof ss; i++) answer[i] ^= ss[i];
  if (memcmp(answer, greeting, sizeof greeting) != 0) return fail("the secrets differ");
  fprintf(stderr, "the device says: %s\n", (const char *)answer);
  return 0;
}
