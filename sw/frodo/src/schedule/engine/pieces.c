#include "pieces.h"

#if USES_ENGINE

INTERNAL NOISE_LAYOUT(layout_in_engine) {
  enum { TABLE = N <= 640 ? 0 : N == 976 ? 1 : 2 };
  noise_cursor at = {position, block_end};
  const unsigned first = noise_next(m, &at, words).index;
  xfrodo_tile_noise(engine_run(first, words, *(const uint32_t *)piece), row, TABLE);
  /* The engine permutes as far as the last word. */
  return at.block_end + (first + words - 1) / SHAKE_RATE_WORDS * SHAKE_RATE_WORDS;
}

/* keccak.sw takes its word as a constant, so this jumps into a row of them: one that ends with the
 * block, or one that goes down to its start. */
INLINE void store_run(noise_run run, uint32_t *out) {
  /* clang-format off */
#define STORE_PAIR(entry, word, base, word_at_base)                      \
  case entry:                                                            \
    if ((word) < SHAKE_RATE_WORDS) {                                     \
      xfrodo_keccak_sw(word, 4 * (word - (word_at_base)), base);         \
      xfrodo_keccak_sw(word + 1, 4 * (word + 1 - (word_at_base)), base); \
    }                                                                    \
    __attribute__((fallthrough));
#define UP(word) STORE_PAIR(word, word, out + run.words, SHAKE_RATE_WORDS)
#define DOWN(word) STORE_PAIR(word + 2, word, out, 0)
  if (run.index + run.words == SHAKE_RATE_WORDS) {
    switch (run.index) {
      UP(0) UP(2) UP(4) UP(6) UP(8) UP(10) UP(12) UP(14) UP(16) UP(18) UP(20) UP(22) UP(24) UP(26)
      UP(28) UP(30) UP(32) UP(34) UP(36) UP(38) UP(40) default: break;
    }
  } else if (run.index == 0) {
    switch (run.words) {
      DOWN(38) DOWN(36) DOWN(34) DOWN(32) DOWN(30) DOWN(28) DOWN(26) DOWN(24) DOWN(22) DOWN(20)
      DOWN(18) DOWN(16) DOWN(14) DOWN(12) DOWN(10) DOWN(8) DOWN(6) DOWN(4) DOWN(2) DOWN(0)
      default: break;
    }
  } else {
    for (unsigned i = 0; i < run.words; i++) out[i] = xfrodo_keccak_read(0, run.index + i);
  }
  /* clang-format on */
}

INTERNAL NOISE_LAYOUT(layout_uniform) {
  noise_cursor at = {position, block_end};
  const uniform_rows *const rows = (const uniform_rows *)piece;
  uint32_t *out = rows->words + row * rows->row_words;
  while (words > 0) {
    const noise_run run = noise_next(m, &at, words);
    store_run(run, out);
    out += run.words;
    words -= run.words;
    /* A wide engine's permutation is too short to hide the sums that find a run. */
    for (; USES_WIDE && words >= SHAKE_RATE_WORDS; words -= SHAKE_RATE_WORDS) {
      keccak_permute(m);
      at.position = at.block_end += SHAKE_RATE_WORDS;
      store_run((noise_run){0, SHAKE_RATE_WORDS}, out);
      out += SHAKE_RATE_WORDS;
    }
  }
  return at.block_end;
}

/* What noise_secret and the layout would do for a tile of each row of a Blockwise S', with less
 * bookkeeping. That saves encaps at 640 5.5% on pq-tile. */
LOCAL void noise_secret_uniform(unsigned rows, unsigned words, expander *x, uint32_t *out,
                                unsigned row, unsigned first) {
#define STORE_WORD(i)                                               \
  if ((i) == LAST_TILE_WORDS && words == LAST_TILE_WORDS) continue; \
  if ((i) % SHAKE_RATE_WORDS == 0) keccak_permute(&x->m);           \
  xfrodo_keccak_sw((i) % SHAKE_RATE_WORDS, 4 * (i), out);
  for (uint32_t number = noise_tile_stream(row, first); rows > 0;
       rows--, number++, out += TILE_WORDS) {
    noise_absorb(x, number);
    FOR_EACH_SHAKE128_WORD(STORE_WORD)
  }
}

INTERNAL unsigned store_uniform_piece(unsigned rows, unsigned words, expander *x, uniform_rows *to,
                                      unsigned row, unsigned first) {
  const noise_target target = {layout_uniform, to, NULL};
  if (FAMILY != FRODO_BLOCKWISE) return noise_secret(rows, words, x, &target, row, first);
  noise_secret_uniform(rows, words, x, to->words, row, first);
  return 0;
}

#endif
