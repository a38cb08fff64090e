/* The noise: any piece of S, S', E, E' or E'', from seedSE. This is the draft's
 *
 *   r = SHAKE(separator || seedSE)   and   SampleMatrix(r),
 *
 * of which no more is ever in memory than a schedule asks for. In r, each matrix lies row by row:
 *
 *   keygen    | S^T | E  |
 *   encrypt   | S'  | E' | E'' |
 *
 * A piece is reached by permuting past what lies before it. Only Blockwise has a stream for each
 * tile of the secret, and one for each error (docs/schemes.md).
 *
 * Making a piece overwrites the Keccak state. Its time depends on the piece's place alone.
 */
#ifndef FRODO_NOISE_H
#define FRODO_NOISE_H

#include "../common/expander.h"
#include "../support/shake.h"

/* The gain is 0 but for the research generators. */
#define KEYGEN_SEPARATOR (0x5f + FRODO_PASTE(FRODO_SEPARATOR_GAIN_, FAMILY))
#define ENCRYPT_SEPARATOR (0x96 + FRODO_PASTE(FRODO_SEPARATOR_GAIN_, FAMILY))

/* A step (common/rehearsal.h). */
INTERNAL void noise_start(expander *x, uint8_t separator, const uint8_t *seed_se);

/* ---- How a piece gets into memory ---- */

/* A place in a stream, in words. The Keccak state holds the block that ends at `block_end`, or the
 * absorbed input if that is 0. */
typedef struct {
  unsigned position, block_end;
  uint32_t ending; /* Of the step so far (common/rehearsal.h). */
} noise_cursor;

/* Words of the Keccak state. Both numbers are even. */
typedef struct {
  unsigned index, words;
} noise_run;

/* Gives as many of the next `words` words as one block holds, and moves past them. */
INLINE noise_run noise_next(machine *m, noise_cursor *at, unsigned words) {
  for (; at->position >= at->block_end; at->block_end += SHAKE_RATE_WORDS) {
    at->ending = keccak_permute_and_count(m, at->ending, SHAKE_RATE_WORDS);
  }
  const noise_run run = {at->position + SHAKE_RATE_WORDS - at->block_end,
                         smaller(words, at->block_end - at->position)};
  at->position += run.words;
  at->ending += run.index;
  return run;
}

/* It has block_end, or the next layout would make up for a permutation that was left out. */
INLINE uint32_t ending_of_cursor(noise_cursor at) { return at.ending + 2 * at.block_end; }

/* Where the block ends that has the word before `position`. */
INLINE unsigned block_end_after(unsigned position) {
  return block_start_of(position + SHAKE_RATE_WORDS - 1);
}

/* A layout's rehearsal. It expects the ending of its cursor, and `rest`. */
INLINE unsigned rehearse_layout(machine *m, unsigned position, unsigned block_end, unsigned words,
                                uint32_t rest) {
  const unsigned new_end = block_end_after(position + words);
  const unsigned index = position - block_start_of(position);
  expect(m, ending_of_cursor((noise_cursor){0, new_end, new_end - block_end + index}) + rest);
  return new_end;
}

/* A layout stores `words` words from a cursor on as row `row` of `piece`, in the way that a
 * schedule wants them. It is a step, and returns the new block_end. layouts.h has the usual ones.
 */
#define NOISE_LAYOUT(name)                                                                      \
  unsigned name(machine *m, unsigned position, unsigned block_end, unsigned words, void *piece, \
                unsigned row)
typedef NOISE_LAYOUT(noise_layout);

/* A place in the stream that is kept between pieces, to spare the next one most of its seeking. */
typedef struct {
  uint32_t block_end; /* 0 while there is none. */
  uint32_t state[KECCAK_WORDS];
} bookmark;

INLINE void noise_clear_bookmark(bookmark *mark_or_null) {
  if (mark_or_null) mark_or_null->block_end = 0;
}

/* Where a piece goes. */
typedef struct {
  noise_layout *layout;
  void *piece;
  bookmark *mark; /* Or NULL. */
} noise_target;

/* ---- The pieces: `words` words of each of `rows` rows ---- */

/* The words of a row of S^T or S' that come from one stream. No piece reaches into a second. */
#define SECRET_STREAM_WORDS FRODO_IF(FAMILY == FRODO_BLOCKWISE, TILE_WORDS, ROW_WORDS)

/* Of S^T or S', from word `first` of row `row` on. With Blockwise, a piece starts with its tile.
 * Returns the block_end where it stopped. */
INTERNAL unsigned noise_secret(unsigned rows, unsigned words, expander *x, const noise_target *to,
                               unsigned row, unsigned first);

/* The values are Blockwise's first index. */
typedef enum { ERROR_E_OR_E_PRIME = NBAR, ERROR_E_DOUBLE_PRIME } error_matrix;

/* Of an error, from word `first` of the whole matrix on. E counts as a single long row. If the
 * Keccak state is as an earlier piece left it, the `block_end` that it returned spares seeking from
 * the start. Otherwise that is 0. */
INTERNAL unsigned noise_error(unsigned rows, unsigned words, expander *x, const noise_target *to,
                              error_matrix matrix, unsigned first, unsigned block_end);

/* ---- For a schedule that reads a stream by itself ---- */

/* The number of the stream for a tile of a Blockwise secret. Every other family has only stream 0.
 */
INLINE uint32_t noise_tile_stream(unsigned row, unsigned first) {
  return row | first / TILE_WORDS << 8;
}

/* Leaves a stream's input absorbed and padded. */
INLINE void noise_absorb(expander *x, uint32_t stream_number) {
  keccak_clear(&x->m);
  UNROLL(8)
  for (unsigned i = 0; i < NOISE_SEED_BYTES / 4; i += 2) {
    const uint32_t first = x->noise_seed[i], second = x->noise_seed[i + 1];
    KECCAK_XOR(&x->m, i, 0, first);
    KECCAK_XOR(&x->m, i, 1, second);
  }
  KECCAK_XOR(&x->m, 0, NOISE_SEED_BYTES / 4,
             x->noise_seed[NOISE_SEED_BYTES / 4] | stream_number << 8);
  KECCAK_XOR(&x->m, 0, SHAKE_RATE_WORDS - 1, SHAKE_LAST_WORD);
}

/* The same, as a step. */
INLINE void noise_start_stream(expander *x, uint32_t number) {
  REHEARSE(&x->m, number + 1)
  noise_absorb(x, number);
  account(&x->m, number + 1);
}

#endif
