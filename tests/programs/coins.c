/* Prints the status of each way to draw coins, and the coins. */
#include <stdio.h>

#include "frodo.h"
#include "frodo_random.h"

static void show(int status, const uint8_t *bytes, size_t count) {
  printf("%d ", status);
  for (size_t i = 0; i < count; i++) printf("%02x", bytes[i]);
  putchar('\n');
}

int main(void) {
  static uint32_t workspace[FRODO_KEYGEN_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
  static uint8_t coins[40] = {1}, pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
  const frodo_context context = {frodo_zkr_random, NULL, workspace, sizeof workspace};
  show(frodo_zkr_randombytes(coins, sizeof coins), coins, sizeof coins);
#ifndef ONCE
  show(randombytes(coins, sizeof coins), coins, sizeof coins);
  show(FRODO_NAME(keygen)(&context, pk, sk), sk, CRYPTO_BYTES);
#endif
  (void)context, (void)pk, (void)sk;
  return 0;
}
