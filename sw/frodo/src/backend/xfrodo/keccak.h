/* backend.h's Keccak state, in the unit. A permutation runs in the background. */
#ifndef FRODO_XFRODO_KECCAK_H
#define FRODO_XFRODO_KECCAK_H

#include "../../common/bytes.h"
#include "../../common/machine.h"

#define KECCAK_READ(m, index, offset) ((void)(m), xfrodo_keccak_read(offset, index))
#define KECCAK_XOR(m, index, offset, word)  \
  do {                                      \
    (void)(m);                              \
    xfrodo_keccak_xor(word, offset, index); \
  } while (0)
#define KEEP_TO_STATE(m) (void)0

INLINE void keccak_clear(machine *m) {
  (void)m;
  xfrodo_keccak_clear();
}

INLINE void keccak_permute(machine *m) {
  (void)m;
  xfrodo_keccak_f1600_all();
}

INLINE uint32_t keccak_permute_and_count(machine *m, uint32_t count, uint32_t by) {
  (void)m;
  return xfrodo_keccak_f1600_count(count, by);
}

/* For a jump into a row of instructions. The number is made on the way there, so it tells where the
 * jump has gone. */
#define JUMP_TO(label, entry, entered)                              \
  case entry:                                                       \
    __asm__ __volatile__("li %0, %1" : "=r"(entered) : "n"(entry)); \
    goto label;
/* Without this hint GCC breaks the row up, and jumps from each part to the next. */
#define FROM_THE_TOP(entry, top) __builtin_expect(entry, top)

/* Adds `words` words, a constant, to the start of the state. */
INLINE void keccak_absorb_words(const uint8_t *in, unsigned words) {
#define ABSORB_STATE_WORD(i) \
  if ((i) < words) xfrodo_keccak_lw(i, 4 * (i), in);
  FOR_EACH_SHAKE128_WORD(ABSORB_STATE_WORD)
  SEVEN_FROM(ABSORB_STATE_WORD, 42) ABSORB_STATE_WORD(49)
}

/* These two move the whole state, in a straight line. The core is little-endian, so it may be words
 * or lanes. */

INLINE void keccak_store_all(void *state) {
#define STORE_STATE_WORD(i) xfrodo_keccak_sw(i, 4 * (i), state);
  FOR_EACH_SHAKE128_WORD(STORE_STATE_WORD)
  SEVEN_FROM(STORE_STATE_WORD, 42) STORE_STATE_WORD(49)
}

INLINE void keccak_load_all(const void *state) {
  xfrodo_keccak_clear();
  keccak_absorb_words((const uint8_t *)state, KECCAK_WORDS);
}

#endif
