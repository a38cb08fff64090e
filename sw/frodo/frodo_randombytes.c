/* The functions that need the program's randombytes. They are apart from frodo.c, so that a
 * program which does not call them links without it. */
#include "include/frodo.h"

static int draw(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  return randombytes(out, bytes);
}

int crypto_kem_keypair(uint8_t *pk, uint8_t *sk) {
  uint32_t workspace[FRODO_KEYGEN_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
  const frodo_context context = {draw, NULL, workspace, sizeof workspace};
  return FRODO_NAME(keygen)(&context, pk, sk);
}

int crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
  uint32_t workspace[FRODO_ENCAPS_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
  const frodo_context context = {draw, NULL, workspace, sizeof workspace};
  return FRODO_NAME(encaps)(&context, ct, ss, pk);
}

#if FRODO_MASKED
int crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
  uint32_t workspace[FRODO_DECAPS_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
  const frodo_context context = {draw, NULL, workspace, sizeof workspace};
  return FRODO_NAME(decaps)(&context, ss, ct, sk);
}
#endif
