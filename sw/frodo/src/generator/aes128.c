/* A from AES-128, as in the draft: a block of eight entries for each (row, column).
 * x->generator holds the round keys. */
#include "../common/stack.h"
#include "generator.h"

#if FAMILY == FRODO_AES

/* Column `i` of the state after a round. */
#define AES_COLUMN(step, key, in, i)                                                           \
  step(step(step(step((key)[i], (in)[i], 0), (in)[((i) + 1) % 4], 1), (in)[((i) + 2) % 4], 2), \
       (in)[((i) + 3) % 4], 3)

INTERNAL void generator_start(expander *x, const uint8_t *seed_a) {
  uint32_t *const keys = x->generator;
  uint32_t round_constant = 1;
  for (unsigned i = 0; i < 4; i++) keys[i] = load_word(seed_a + 4 * i);
  for (unsigned i = 4; i < 44; i++) {
    uint32_t word = keys[i - 1];
    if (i % 4 == 0) {
      const uint32_t turned = word >> 8 | word << 24;
      word = AES_LAST_STEP(round_constant, turned, 0);
      word = AES_LAST_STEP(word, turned, 1);
      word = AES_LAST_STEP(word, turned, 2);
      word = AES_LAST_STEP(word, turned, 3);
      round_constant = round_constant << 1 ^ (round_constant >> 7) * 0x11b;
    }
    keys[i] = keys[i - 4] ^ word;
  }
}

typedef struct {
  uint32_t of[4];
} four_words;

/* All at once, or each load would stand just before its use and stall it. */
INLINE four_words fetch_round_key(const uint32_t *keys, unsigned round) {
  SCHEDULING_FENCE();
  const four_words key = {
      {keys[4 * round], keys[4 * round + 1], keys[4 * round + 2], keys[4 * round + 3]}};
  SCHEDULING_FENCE();
  return key;
}

/* Along a row only the two bytes of the column change. They reach two columns of the state in
 * round 1, so 14 of its steps and 8 of round 2's are done once for the whole row. */
LOCAL uint32_t *fill_row(uint32_t *out, unsigned stride, expander *x, unsigned row, unsigned tile,
                         unsigned words) {
  note_stack(&x->m);
  const uint32_t *const keys = x->generator;
  const uint32_t start[4] = {keys[0] ^ row, keys[1], keys[2], keys[3]};
  const uint32_t first0 = AES_COLUMN(AES_STEP, keys + 4, start, 0);
  const uint32_t first3 = AES_COLUMN(AES_STEP, keys + 4, start, 3);
  const uint32_t fixed1 =
      AES_STEP(AES_STEP(AES_STEP(keys[5], start[1], 0), start[2], 1), start[3], 2);
  const uint32_t fixed2 =
      AES_STEP(AES_STEP(AES_STEP(keys[6], start[2], 0), start[3], 1), start[1], 3);
  const uint32_t fixed[4] = {
      AES_STEP(AES_STEP(keys[8], first0, 0), first3, 3),
      AES_STEP(AES_STEP(keys[9], first3, 2), first0, 3),
      AES_STEP(AES_STEP(keys[10], first3, 1), first0, 2),
      AES_STEP(AES_STEP(keys[11], first3, 0), first0, 1),
  };

  uint32_t column = (uint32_t)(2 * TILE_WORDS * tile) << 16;
  for (const uint32_t end = column + ((uint32_t)words << 17); column != end; column += 8ul << 16) {
    const uint32_t first1 = AES_STEP(fixed1, start[0] ^ column, 3);
    const uint32_t first2 = AES_STEP(fixed2, start[0] ^ column, 2);
    four_words state = {{
        AES_STEP(AES_STEP(fixed[0], first1, 1), first2, 2),
        AES_STEP(AES_STEP(fixed[1], first1, 0), first2, 1),
        AES_STEP(AES_STEP(fixed[2], first2, 0), first1, 3),
        AES_STEP(AES_STEP(fixed[3], first1, 2), first2, 3),
    }};
    UNROLL(7)
    for (unsigned round = 3; round < 10; round++) {
      const four_words in = state, key = fetch_round_key(keys, round);
      UNROLL(4)
      for (unsigned i = 0; i < 4; i++) state.of[i] = AES_COLUMN(AES_STEP, key.of, in.of, i);
    }
    const four_words key = fetch_round_key(keys, 10);
    UNROLL(4)
    for (unsigned i = 0; i < 4; i++)
      out[i * stride] = AES_COLUMN(AES_LAST_STEP, key.of, state.of, i);
    ADVANCE(out, 4 * stride);
  }
  return out;
}

FOR_EACH_OPERATION_IN_BLOCKS(DEFINE_FILL)

#endif
