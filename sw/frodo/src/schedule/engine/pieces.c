#include "pieces.h"

#if USES_ENGINE

INTERNAL NOISE_LAYOUT(layout_in_engine) {
  enum { TABLE = N <= 640 ? 0 : N == 976 ? 1 : 2 };
  const uint32_t place = *(const uint32_t *)piece;
  noise_cursor at = {position, block_end, 0};
  /* The engine permutes as far as the last word. That counts twice, as in ending_of_cursor. */
  const unsigned new_end = block_end_after(position + words);
  if (is_rehearsal(m)) {
    const uint32_t run = engine_run(position - block_start_of(position), words, place);
    rehearse_layout(m, position, block_end, 1, run + choices_in(run) + row + 2 * new_end);
  } else {
    const uint32_t run = engine_run(noise_next(m, &at, words).index, words, place);
    account(m, xfrodo_tile_noise(ending_of_cursor(at), run, row, TABLE) + choices_in(run) + row +
                   2 * new_end);
  }
  return new_end;
}

/* keccak.sw takes its word as a constant, so this jumps into a row of them: one that ends with the
 * block, or one that goes down to its start. Returns where `out` ends. Meanwhile it lies `LEAD`
 * ahead, which shows if a fault has led into a row by another way. */
INLINE uint32_t *store_run(noise_run run, uint32_t *out) {
  enum { LEAD = 64 };
#define STORE_PAIR(word, word_at_out)                                \
  if ((word) >= 0 && (word) < SHAKE_RATE_WORDS) {                    \
    xfrodo_keccak_sw(word, 4 * (word - (word_at_out)), out);         \
    xfrodo_keccak_sw(word + 1, 4 * (word + 1 - (word_at_out)), out); \
  }
#define JUMP_TO_LAST(words) JUMP_TO(store_last_##words, words, entered)
#define JUMP_TO_FIRST(words) JUMP_TO(store_first_##words, words, entered)
#define STORE_LAST(words) \
  store_last_##words : STORE_PAIR(SHAKE_RATE_WORDS - words, SHAKE_RATE_WORDS + LEAD)
#define STORE_FIRST(words) store_first_##words : STORE_PAIR(words - 2, LEAD)
  const unsigned first = launder(run.index);
  unsigned entered = 0;
  if (run.index + run.words == SHAKE_RATE_WORDS) {
    ADVANCE(out, run.words + LEAD);
    switch (FROM_THE_TOP(run.words, 42)) {
      JUMP_TO_LAST(42) EVEN_FROM_40_TO_2(JUMP_TO_LAST) default : return NULL;
    }
    STORE_LAST(42)
    EVEN_FROM_40_TO_2(STORE_LAST) return out + (entered + first) - (SHAKE_RATE_WORDS + LEAD);
  }
  if (run.index == 0) {
    ADVANCE(out, LEAD);
    switch (FROM_THE_TOP(run.words, 40)) { EVEN_FROM_40_TO_2(JUMP_TO_FIRST) default : return NULL; }
    EVEN_FROM_40_TO_2(STORE_FIRST)
    return out + entered + first - LEAD;
  }
  /* Only after a fault. A later row would make up for the permutation. */
  if (first + run.words > SHAKE_RATE_WORDS) return NULL;
  for (unsigned index = run.index; index < run.index + run.words; index++) {
    *out = xfrodo_keccak_read(0, index);
    ADVANCE(out, 1);
  }
  return out;
}

/* Returns where `out` ends. */
INLINE uint32_t *store_row(machine *m, noise_cursor *at, unsigned words, uint32_t *out) {
#define STORE_WORD_OF_BLOCK(i) \
  if ((i) < SHAKE_RATE_WORDS) xfrodo_keccak_sw(i, 4 * (i), out);
  do {
    const noise_run run = noise_next(m, at, words);
    out = store_run(run, out);
    words -= run.words;
    /* A wide engine's permutation is too short to hide the sums that find a run. */
    for (; USES_WIDE && words >= SHAKE_RATE_WORDS; words -= SHAKE_RATE_WORDS) {
      at->ending = keccak_permute_and_count(m, at->ending, SHAKE_RATE_WORDS);
      at->position += SHAKE_RATE_WORDS, at->block_end += SHAKE_RATE_WORDS;
      FOR_EACH_SHAKE128_WORD(STORE_WORD_OF_BLOCK)
      ADVANCE(out, SHAKE_RATE_WORDS);
    }
  } while (words > 0);
  return out;
}

/* A layout for `rows` rows at once, which lie `row_words` apart in memory. */
LOCAL unsigned store_rows(machine *m, unsigned position, unsigned block_end, unsigned words,
                          uint32_t *out, unsigned rows, unsigned row_words) {
  noise_cursor at = {position, block_end, 0};
  if (is_rehearsal(m)) {
    uint32_t ending = as_number(out + rows * row_words);
    for (; rows > 1; rows--, position += ROW_WORDS) ending += position - block_start_of(position);
    return rehearse_layout(m, position, block_end, words, ending + position + ROW_WORDS);
  }
  for (; rows > 0; rows--) {
    out = store_row(m, &at, words, out) + (row_words - words);
    at.position += ROW_WORDS - words;
  }
  account(m, ending_of_cursor(at) + at.position + as_number(out));
  return at.block_end;
}

INTERNAL NOISE_LAYOUT(layout_uniform) {
  (void)row;
  return store_rows(m, position, block_end, words, (uint32_t *)piece, 1, words);
}

/* A tile of each row of a Blockwise S'. */
INLINE void store_tiles(unsigned rows, unsigned words, expander *x, uint32_t *out, unsigned row,
                        unsigned first) {
#define STORE_WORD(i)                                                                   \
  if ((i) == LAST_TILE_WORDS && words == LAST_TILE_WORDS) continue;                     \
  if ((i) % SHAKE_RATE_WORDS == 0) blocks = keccak_permute_and_count(&x->m, blocks, 1); \
  xfrodo_keccak_sw((i) % SHAKE_RATE_WORDS, 4 * (i), out);
  uint32_t number = noise_tile_stream(row, first), blocks = 0;
  REHEARSE(&x->m, number + as_number(out + rows * TILE_WORDS) +
                      rows * (1 + block_end_after(words) / SHAKE_RATE_WORDS))
  for (; rows > 0; rows--, number = as_is(number + 1), out += TILE_WORDS) {
    KEEP_AS_IS(out);
    noise_absorb(x, number);
    FOR_EACH_SHAKE128_WORD(STORE_WORD)
  }
  account(&x->m, number + as_number(out) + blocks);
}

INTERNAL unsigned noise_secret_uniform(unsigned rows, unsigned words, expander *x, uint32_t *out,
                                       unsigned row_words, unsigned row, unsigned first) {
  unsigned block_end = 0;
  if (FAMILY == FRODO_BLOCKWISE) {
    store_tiles(rows, words, x, out, row, first);
    return block_end;
  }
  note_stack(&x->m);
  noise_start_stream(x, 0);
  IN_STEPS(&x->m, done, step, rows, 1,
           block_end = store_rows(&x->m, (row + done) * ROW_WORDS + first, block_end, words,
                                  out + done * row_words, step, row_words))
  return block_end;
}

#endif
