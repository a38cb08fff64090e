/* The inner loop of shake_absorb, for a caller that cannot spare the call, or that wants a copy of
 * just the bytes that were hashed.
 */
#ifndef FRODO_ABSORB_H
#define FRODO_ABSORB_H

#include "shake.h"

/* Two words go to `index` + `offset`, a constant. `then` may use them as `first` and `second`. */
#define ABSORB_PAIR(m, index, offset, in, then)                         \
  {                                                                     \
    const uint32_t first = load_word(in), second = load_word((in) + 4); \
    SCHEDULING_FENCE();                                                 \
    KECCAK_XOR(m, index, offset, first);                                \
    KECCAK_XOR(m, index, offset + 1, second);                           \
    then;                                                               \
  }

#define COPY_PAIR(to) \
  if (has_copy) store_word(to, first), store_word((to) + 4, second)

/* Whole pairs of words, within one block. If HASHES_FAST, it jumps into an
 * unrolled loop. Its index may then be negative, as the unit counts modulo 64. */
INLINE void absorb_pairs(machine *m, unsigned index, const uint8_t *in, unsigned pairs,
                         int has_copy, uint8_t *copy) {
#if HASHES_FAST
#define ONE_PAIR(left)                                                      \
  case left:                                                                \
    if (2 * (left) <= SHAKE_RATE_WORDS)                                     \
      ABSORB_PAIR(m, index, SHAKE_RATE_WORDS - 2 * (left), in - 8 * (left), \
                  COPY_PAIR(copy - 8 * (left)))                             \
    __attribute__((fallthrough));
#define THREE_PAIRS(left) ONE_PAIR(left) ONE_PAIR(left - 1) ONE_PAIR(left - 2)
  in += 8 * pairs;
  if (has_copy) copy += 8 * pairs;
  index += 2 * pairs - SHAKE_RATE_WORDS;
  /* clang-format off */
  switch (pairs) {
    THREE_PAIRS(21) THREE_PAIRS(18) THREE_PAIRS(15) THREE_PAIRS(12) THREE_PAIRS(9) THREE_PAIRS(6)
    THREE_PAIRS(3)
    case 0: break;
    default: __builtin_unreachable();
  }
  /* clang-format on */
#else
  for (const uint8_t *const end = in + 8 * pairs; in != end; in += 8, index += 2) {
    ABSORB_PAIR(m, index, 0, in, COPY_PAIR(copy))
    if (has_copy) copy += 8;
  }
#endif
}

#endif
