/* The loop of a layout (noise.h), and the layouts that sample a piece into memory. */
#ifndef FRODO_LAYOUTS_H
#define FRODO_LAYOUTS_H

#include "noise.h"

/* Goes through a run of the Keccak state: take(k, fetch(k)) for its word at `index` + k, and
 * advance(count) after each few. A word from a unit comes a cycle late, so two are fetched at a
 * time. Without the sampler, unrolling would be too much code. */
#define TAKE_TWO(k, l, fetch, take)                     \
  {                                                     \
    const uint32_t first = fetch(k), second = fetch(l); \
    take(k, first) take(l, second)                      \
  }
#define TAKE_RUN(run, fetch, take, advance)                                              \
  {                                                                                      \
    unsigned index = (run).index;                                                        \
    const unsigned unrolled_end = index + (FRODO_USE_SAMPLER ? (run).words / 8 * 8 : 0); \
    for (; index != unrolled_end; index += 8) {                                          \
      TAKE_TWO(0, 1, fetch, take)                                                        \
      TAKE_TWO(2, 3, fetch, take)                                                        \
      TAKE_TWO(4, 5, fetch, take)                                                        \
      TAKE_TWO(6, 7, fetch, take)                                                        \
      advance(8);                                                                        \
      KEEP_TO_STATE(m);                                                                  \
      KEEP_AS_IS(index);                                                                 \
    }                                                                                    \
    for (; index != (run).index + (run).words; index += 2) {                             \
      TAKE_TWO(0, 1, fetch, take)                                                        \
      advance(2);                                                                        \
      KEEP_TO_STATE(m);                                                                  \
      KEEP_AS_IS(index);                                                                 \
    }                                                                                    \
  }
#define FETCH_UNIFORM(k) KECCAK_READ(m, index, k)

typedef enum {
  AS_BYTES,    /* A signed byte for each entry. */
  AS_WORDS,    /* Aligned words of two entries. */
  AS_KEY_BYTES /* The same, but little-endian at any address, as sk has S^T. */
} sample_format;

/* Stores two entries. A piece interleaves `rows` rows. */
INLINE void store_samples(uint8_t *out, uint32_t samples, sample_format format, unsigned rows) {
  if (format == AS_BYTES) {
    out[0] = (uint8_t)samples;
    out[rows] = (uint8_t)(samples >> 16);
  } else if (format == AS_WORDS) {
    *(uint32_t *)(void *)out = samples;
  } else {
    store_word(out, samples);
  }
}

/* rehearse_layout, of which these layouts share one copy. */
INTERNAL unsigned rehearse_sampling(machine *m, unsigned position, unsigned block_end,
                                    unsigned words, uint32_t rest);

INLINE unsigned sample_row(machine *m, noise_cursor at, unsigned words, void *piece, unsigned row,
                           sample_format format, unsigned rows) {
#define STORE_SAMPLES(k, uniform) \
  store_samples(out + k * step, sample_with(ones, uniform), format, rows);
#define ADVANCE_IN_PIECE(count) \
  ADVANCE(out, count *step);    \
  if (SAMPLE_ONES) KEEP_AS_IS(ones)
  const unsigned step = (format == AS_BYTES ? 2 : 4) * rows;
  uint8_t *out = (uint8_t *)piece + (format == AS_BYTES ? 1 : 4) * row;
  if (is_rehearsal(m)) {
    return rehearse_sampling(m, at.position, at.block_end, words, as_number(out) + words * step);
  }
  uint32_t ones = SAMPLE_ONES ? as_is(SAMPLE_ONES) : 0;
  while (words > 0) {
    const noise_run run = noise_next(m, &at, words);
    TAKE_RUN(run, FETCH_UNIFORM, STORE_SAMPLES, ADVANCE_IN_PIECE)
    words -= run.words;
    /* Only a fault leads past the block, and the next run would make up for the permutation. */
    at.ending += as_is(run.index + run.words) > SHAKE_RATE_WORDS;
  }
  account(m, ending_of_cursor(at) + as_number(out) + (ones - SAMPLE_ONES));
  return at.block_end;
}

/* Defines the layout `name`, for a piece that interleaves `rows` rows. */
#define DEFINE_LAYOUT(kind, name, format, rows)                                                    \
  kind NOISE_LAYOUT(name) {                                                                        \
    return sample_row(m, (noise_cursor){position, block_end, 0}, words, piece, row, format, rows); \
  }

/* The operations share these where they can, to save code. */
INTERNAL NOISE_LAYOUT(layout_of_words);    /* AS_WORDS, one row */
INTERNAL NOISE_LAYOUT(layout_of_all_rows); /* AS_BYTES, NBAR rows */

#endif
