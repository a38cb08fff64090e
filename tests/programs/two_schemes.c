/* Two schemes in one program, through the NIST-style names. It is valid C and C++. */
#include <stdio.h>
#include <string.h>

#define FRODO_SCHEME frodokem640shake
#include "frodo.h"

int randombytes(uint8_t *out, size_t bytes) {
  memset(out, 7, bytes);
  return 0;
}

#define EXCHANGE()                                                               \
  do {                                                                           \
    static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES],         \
        ct[CRYPTO_CIPHERTEXTBYTES];                                              \
    uint8_t sent[CRYPTO_BYTES], received[CRYPTO_BYTES];                          \
    if (crypto_kem_keypair(pk, sk) || crypto_kem_enc(ct, sent, pk) ||            \
        crypto_kem_dec(received, ct, sk) || memcmp(sent, received, sizeof sent)) \
      return 1;                                                                  \
    printf("%s ", CRYPTO_ALGNAME);                                               \
    for (size_t i = 0; i < sizeof sent; i++) printf("%02x", sent[i]);            \
    printf("\n");                                                                \
  } while (0)

int main(void) {
  EXCHANGE();
#undef FRODO_SCHEME
#define FRODO_SCHEME efrodokem976aes
  EXCHANGE();
  return 0;
}
