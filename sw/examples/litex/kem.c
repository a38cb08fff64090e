/* A key exchange in a LiteX SoC. LiteX's BIOS starts it from the main RAM. */
#define FRODO_SCHEME frodokem976shake
#include <generated/csr.h>
#include <string.h>

#include "frodo.h"

static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], ct[CRYPTO_CIPHERTEXTBYTES];

static void print(const char *text) {
  for (; *text != '\0'; text++) {
    while (uart_txfull_read()) continue;
    uart_rxtx_write((uint8_t)*text);
  }
  while (!uart_txempty_read()) continue;
}

/* This SoC has no noise source, so the coins are 0, 1, 2, ... and nothing here is secret. */
static int exchange(uint8_t *sent, uint8_t *received) {
  uint8_t coins[FRODO_KEYGEN_COINS_BYTES(FRODO_SCHEME)];
  for (size_t i = 0; i < sizeof coins; i++) coins[i] = (uint8_t)i;
  return crypto_kem_keypair_derand(pk, sk, coins) || crypto_kem_enc_derand(ct, sent, pk, coins) ||
         crypto_kem_dec(received, ct, sk);
}

int main(void) {
  uint8_t sent[CRYPTO_BYTES], received[CRYPTO_BYTES];
  __asm__ volatile("csrw mie, zero"); /* The BIOS's handler is not ours. */
  if (exchange(sent, received) != 0 || memcmp(sent, received, sizeof sent) != 0) {
    print("the exchange failed\n");
  } else {
    print("both sides have ");
    for (size_t i = 0; i < sizeof sent; i++) {
      const char *const digits = "0123456789abcdef";
      print((const char[]){digits[sent[i] >> 4], digits[sent[i] & 15], '\0'});
    }
    print("\n");
  }
  sim_finish_finish_write(1);
  return 0;
}
