/* The device's side: reads a public key, and writes the reply. */
#include <stdio.h>

#include "protocol.h"

int main(void) {
  uint8_t pk[CRYPTO_PUBLICKEYBYTES], ss[CRYPTO_BYTES];
  reply answer;

  if (fread(pk, 1, sizeof pk, stdin) != sizeof pk) return 1;
  if (crypto_kem_enc(answer.ct, ss, pk) != FRODO_OK) return 1;
  for (size_t i = 0; i < sizeof ss; i++) answer.greeting[i] = (uint8_t)greeting[i] ^ ss[i];
  fwrite(&answer, sizeof answer, 1, stdout);
  return 0;
}
