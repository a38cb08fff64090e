/* Calls the library's decaps, on inputs that the host lays into RAM, and does nothing else. */
#include "frodo.h"

#define FROM_HOST __attribute__((section(".noinit"), aligned(4)))

uint8_t leakage_coins[FRODO_LEN_BYTES(FRODO_SCHEME)] FROM_HOST;
uint8_t leakage_ct[FRODO_CIPHERTEXT_BYTES(FRODO_SCHEME)] FROM_HOST;
uint8_t leakage_sk[FRODO_SECRET_KEY_BYTES(FRODO_SCHEME)] FROM_HOST;
/* Start-up would take cycles to clear it. */
static uint8_t workspace[FRODO_DECAPS_WORKSPACE_BYTES(FRODO_SCHEME)] FROM_HOST;

static int host_coins(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  while (bytes--) out[bytes] = leakage_coins[bytes];
  return 0;
}

int main(void) {
  const frodo_context context = {host_coins, NULL, workspace, sizeof workspace};
  uint8_t ss[FRODO_LEN_BYTES(FRODO_SCHEME)];
  return FRODO_NAME(decaps)(&context, ss, leakage_ct, leakage_sk);
}
