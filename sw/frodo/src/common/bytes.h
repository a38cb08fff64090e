/* Little-endian words at any address, and copying and zeroing by such words. */
#ifndef FRODO_BYTES_H
#define FRODO_BYTES_H

#include "rehearsal.h"

/* A core with any of the units is a CV32E40P, which takes misaligned words in its stride. */
#if HAS_UNITS
typedef struct {
  uint8_t bytes[4];
} word_bytes;

INLINE uint32_t load_word(const uint8_t *in) {
  uint32_t word;
  __asm__("lw %0, %1" : "=r"(word) : "m"(*(const word_bytes *)in));
  return word;
}

INLINE void store_word(uint8_t *out, uint32_t word) {
  __asm__("sw %z1, %0" : "=m"(*(word_bytes *)out) : "rJ"(word));
}
#else
INLINE uint32_t load_word(const uint8_t *in) {
  return in[0] | (uint32_t)in[1] << 8 | (uint32_t)in[2] << 16 | (uint32_t)in[3] << 24;
}

INLINE void store_word(uint8_t *out, uint32_t word) {
  UNROLL(4)
  for (unsigned i = 0; i < 4; i++) out[i] = (uint8_t)(word >> 8 * i);
}
#endif

/* Adds to the two entries of a word, each modulo 2^16. It takes no mask, since a loop would load
 * that just once, and one fault could then zero all entries. */
INLINE uint32_t add_entries(uint32_t word, uint32_t low, uint32_t high) {
  return as_is((word + low) << 16) >> 16 | ((word >> 16) + high) << 16;
}

INLINE int do_overlap(uintptr_t a, size_t a_bytes, uintptr_t b, size_t b_bytes) {
  return a_bytes != 0 && b_bytes != 0 && (a - b < b_bytes || b - a < a_bytes);
}

/* Returns the sum of where the two end. */
INTERNAL uint32_t copy_bytes(uint8_t *out, const uint8_t *in, size_t bytes);

/* The same, as a step (rehearsal.h). */
INTERNAL void copy_step(machine *m, uint8_t *out, const uint8_t *in, size_t bytes);

#if FRODO_USE_VAULT
/* Modulo 2^32. `bytes` is a multiple of 8. */
INTERNAL uint32_t sum_of_words(const uint8_t *in, size_t bytes);
#endif

/* No compiler may leave this out. `bytes` is a multiple of 8, as every key and ciphertext is. */
INTERNAL void zero_bytes(uint8_t *out, size_t bytes);

#endif
