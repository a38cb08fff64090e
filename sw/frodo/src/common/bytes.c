#include "bytes.h"

INTERNAL uint32_t copy_bytes(uint8_t *out, const uint8_t *in, size_t bytes) {
  const uint8_t *const end = in + bytes, *const words_end = end - bytes % 8;
  /* Only beside the engine's products does copying take long enough to earn this code. */
  for (; FRODO_USE_TILE && end - in >= 32; in += 32) {
    uint32_t words[8];
    UNROLL(8)
    for (unsigned i = 0; i < 8; i++) words[i] = load_word(in + 4 * i);
    UNROLL(8)
    for (unsigned i = 0; i < 8; i++) store_word(out + 4 * i, words[i]);
    ADVANCE(out, 32);
    KEEP_AS_IS(in);
  }
  while (in < words_end) {
    const uint32_t first = load_word(in), second = load_word(in + 4);
    store_word(out, first);
    store_word(out + 4, second);
    ADVANCE(in, 8);
    ADVANCE(out, 8);
  }
  /* Volatile, or a compiler would call memcpy, whose code other tasks run too (units.h). */
  while (in < end) {
    *(volatile uint8_t *)out = *in++;
    ADVANCE(out, 1);
  }
  return as_number(in) + as_number(out);
}

INTERNAL void copy_step(machine *m, uint8_t *out, const uint8_t *in, size_t bytes) {
  STEP(m, as_number(in + bytes) + as_number(out + bytes), copy_bytes(out, in, bytes));
}

#if FRODO_USE_VAULT
INTERNAL uint32_t sum_of_words(const uint8_t *in, size_t bytes) {
  uint32_t sum = 0;
  for (const uint8_t *const end = in + bytes; in < end; in += 8) {
    const uint32_t first = load_word(in), second = load_word(in + 4);
    sum += first + second;
  }
  return sum;
}
#endif

INTERNAL void zero_bytes(uint8_t *out, size_t bytes) {
#ifdef __GNUC__
  for (const uint8_t *const end = out + bytes; out != end; out += 8) {
    store_word(out, 0);
    store_word(out + 4, 0);
    __asm__ __volatile__("" : : "r"(out) : "memory");
  }
#else
  for (volatile uint8_t *at = out; bytes > 0; bytes--) *at++ = 0;
#endif
}
