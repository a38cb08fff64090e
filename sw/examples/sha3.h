/* SHA3-256 on the Keccak unit, a byte at a time. The unit is the whole state but for `at`. */
#ifndef SHA3_H
#define SHA3_H

#include <stddef.h>

#include "xfrodo.h"

#define SHA3_RATE 136
#define SHA3_BYTES 32

/* Returns the new `at`. A hash starts with xfrodo_keccak_clear and an `at` of 0. */
static inline unsigned sha3_absorb(unsigned at, const uint8_t *in, size_t bytes) {
  for (size_t i = 0; i < bytes; i++) {
    xfrodo_keccak_xor((uint32_t)in[i] << 8 * (at % 4), 0, at / 4);
    if (++at == SHA3_RATE) {
      xfrodo_keccak_f1600_all();
      at = 0;
    }
  }
  return at;
}

static inline void sha3_finish(unsigned at, uint8_t digest[SHA3_BYTES]) {
  xfrodo_keccak_xor(0x06u << 8 * (at % 4), 0, at / 4);
  xfrodo_keccak_xor(0x80000000, SHA3_RATE / 4 - 1, 0);
  xfrodo_keccak_f1600_all();
  for (unsigned i = 0; i < SHA3_BYTES; i++) digest[i] = xfrodo_keccak_read(0, i / 4) >> 8 * (i % 4);
}

#endif
