/* Makes one call of the library, on inputs that the host lays into RAM, and does nothing else. On
 * the vault, all of its secrets are in two shares. */
#include "frodo.h"

/* Start-up would take cycles to clear these. */
#define FOR_THE_HOST __attribute__((section(".noinit"), aligned(4)))

uint8_t leakage_coins[FRODO_SPLIT_KEY_BYTES(FRODO_SCHEME)] FOR_THE_HOST;
uint8_t leakage_pk[CRYPTO_PUBLICKEYBYTES] FOR_THE_HOST;
uint8_t leakage_ct[CRYPTO_CIPHERTEXTBYTES] FOR_THE_HOST;
uint8_t leakage_sk[CRYPTO_SECRETKEYBYTES] FOR_THE_HOST;
uint8_t leakage_ss[FRODO_SPLIT_SECRET_BYTES(FRODO_SCHEME)] FOR_THE_HOST;
static uint8_t workspace[FRODO_WORKSPACE_BYTES(FRODO_SCHEME)] FOR_THE_HOST;

static int host_coins(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  while (bytes--) out[bytes] = leakage_coins[bytes];
  return 0;
}

int main(void) {
  const frodo_context context = {host_coins, NULL, workspace, sizeof workspace};
#if defined(LEAKAGE_KEYGEN) && FRODO_USE_VAULT
  return FRODO_NAME(keygen_split)(&context, leakage_pk, leakage_sk);
#elif defined(LEAKAGE_KEYGEN)
  return FRODO_NAME(keygen_short)(&context, leakage_pk, leakage_sk);
#elif defined(LEAKAGE_ENCAPS) && FRODO_USE_VAULT
  return FRODO_NAME(encaps_split)(&context, leakage_ct, leakage_ss, leakage_pk);
#elif defined(LEAKAGE_ENCAPS)
  return FRODO_NAME(encaps)(&context, leakage_ct, leakage_ss, leakage_pk);
#elif FRODO_USE_VAULT
  return FRODO_NAME(decaps_split)(&context, leakage_ss, leakage_ct, leakage_sk,
                                  FRODO_SPLIT_KEY_BYTES(FRODO_SCHEME));
#elif FRODO_SHORT_KEY
  return FRODO_NAME(decaps_short)(&context, leakage_ss, leakage_ct, leakage_sk);
#else
  return FRODO_NAME(decaps)(&context, leakage_ss, leakage_ct, leakage_sk);
#endif
}
