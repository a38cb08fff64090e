/* The only multiplications that meet a secret in plain C. Each is right modulo 2^16. */
#ifndef FRODO_PLAIN_PRODUCT_H
#define FRODO_PLAIN_PRODUCT_H

#include "../../common/constant_time.h"

/* Without a multiplier, the compiler would call a routine that stops at the last set bit. */
#if MUST_NOT_MULTIPLY_SECRETS

/* `factor` is signed and has `bits` bits. */
INLINE uint32_t shift_and_add(uint32_t entry, uint32_t factor, unsigned bits) {
  uint32_t product = 0;
  for (unsigned bit = 0; bit < bits; bit++) {
    const uint32_t term = entry << bit & launder(0u - (launder(factor >> bit) & 1));
    product = bit + 1 < bits ? product + term : product - term;
  }
  return product;
}

/* A sample is at most 12 in size. */
INLINE uint32_t times_sample(uint32_t entry, uint32_t sample) {
  return shift_and_add(entry, sample, 5);
}

INLINE uint32_t times_entry(uint32_t entry, uint32_t other) {
  return shift_and_add(entry, other, 16);
}

#else

INLINE uint32_t times_sample(uint32_t entry, uint32_t sample) { return entry * sample; }
INLINE uint32_t times_entry(uint32_t entry, uint32_t other) { return entry * other; }

#endif

#endif
