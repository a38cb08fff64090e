/* What the loop nests on the tile engine share. docs/tile-engine.md has the plan and its timing.
 *
 * The engine's memory is a row of slots. A slot has a word for each of the NBAR columns of S or
 * rows of B'. A strategy says how many slots it uses. They hold one of these:
 *   a span    part of each column of S. If that is not all of it, a slot has three fields.
 *   a stripe  part of each row of B', or four times as much of each of a pair of rows.
 * With strategy wide, one span is all of S, and one stripe all of B'.
 *
 * Every engine has the 56 near slots. A wide one has far slots after them, which tile.clear leaves
 * alone. isa/xfrodo.h calls the memory M, and the eight words of factors or sums beside it V.
 *
 * One command multiplies a row of A, and has the first block of the next row made. So each loop
 * gives that command first, and does its other work behind it.
 */
#ifndef FRODO_ENGINE_H
#define FRODO_ENGINE_H

#include "../schedule.h"

#if USES_ENGINE

#include "groups.h"

STATIC_ASSERT(the_engine_fits_the_scheme,
              XFRODO_TILE_COLUMNS == NBAR && (!A_IS_SHAKE || XFRODO_TILE_RUN_WORDS == TILE_WORDS));
STATIC_ASSERT(the_least_memory_is_known, FRODO_LEAST_TILE_MEMORY == 4 * XFRODO_TILE_VECTOR_INDEX);

/* Between two runs of the hook. With 4 lanes, a row of 1344 takes 2,700 cycles. */
#define ROWS_IN_A_STEP FRODO_IF(USES_WIDE, 16, 32)

/* A place in the engine's memory, as a run has it. `view` is an XFRODO_VIEW_... */
INLINE uint32_t engine_place(uint32_t view, unsigned word) {
  const unsigned gaps = view == XFRODO_VIEW_FIELDS ? small_quotient(word, XFRODO_TILE_SLOTS) : 0;
  return view | (word + gaps * (XFRODO_TILE_FIELD_STRIDE - XFRODO_TILE_SLOTS)) << 16;
}

/* `words` words of a stream meet the engine's from `place` on. The first is word `first` of K. */
INLINE uint32_t engine_run(unsigned first, unsigned words, uint32_t place) {
  return first | (first + words) << 6 | place;
}

/* Its top bits, for an ending (common/rehearsal.h). A sum of many runs would lose them. */
INLINE uint32_t choices_in(uint32_t run) { return run >> 28; }

/* ---- Making A ---- */

/* Clears the near slots and V, and gives the engine seedA: as the start of a block of SHAKE128, or
 * as the AES key. */
INLINE void engine_start(const expander *x) {
  if (is_rehearsal(&x->m)) return;
  xfrodo_tile_clear();
  for (unsigned i = 0; i < SHAKE128_SEED_WORDS; i++) {
    xfrodo_tile_write(x->generator[i], A_IS_TILED, XFRODO_TILE_SEED_INDEX + i);
  }
}

/* The same columns of each row of A, as tile.mac.row and tile.dot.row take them. */
typedef struct {
  uint32_t run;
  uint32_t indices; /* Of the row and, unless a row is one stream, of the first block's column. */
  unsigned skipped; /* The blocks of that stream that lie before them. */
} columns_of_a;

INLINE void skip_blocks(columns_of_a a) {
  for (unsigned left = a.skipped; left > 0; left--) xfrodo_keccak_f1600_all();
}

/* `words` words of `row`, from word `begin` on. */
INLINE columns_of_a columns_from(unsigned row, unsigned begin, unsigned words, uint32_t place) {
  const unsigned block_words = A_IS_SHAKE ? TILE_WORDS : XFRODO_TILE_AES_WORDS;
  const unsigned block = small_quotient(begin, block_words), first = begin - block * block_words;
  const int is_stream = FAMILY == FRODO_SHAKE;
  const uint32_t source = is_stream    ? XFRODO_SOURCE_STREAM
                          : A_IS_TILED ? XFRODO_SOURCE_TILES
                                       : XFRODO_SOURCE_AES;
  return (columns_of_a){engine_run(first, words, place) | source,
                        is_stream ? row : row | 2 * (begin - first) << 16, is_stream ? block : 0};
}

/* Has the first block made. */
INLINE void start_columns(columns_of_a a) {
  if (A_IS_SHAKE) {
    xfrodo_tile_seed(a.indices);
    xfrodo_keccak_f1600_all();
  } else {
    xfrodo_tile_aes(a.indices);
  }
  skip_blocks(a);
}

/* Of `rows` rows (common/rehearsal.h). Each row's command counts its run. */
INLINE uint32_t ending_of_rows(columns_of_a a, unsigned rows) {
  return rows * (a.run + 1) + choices_in(a.run) + a.indices;
}

/* Adds what the engine has summed up in V, and sets that to zero. */
INLINE group plus_sums(group entries) {
  group sums;
  sums.words[0] = xfrodo_tile_sum(entries.words[0], 0);
  sums.words[1] = xfrodo_tile_sum(entries.words[1], 1);
  sums.words[2] = xfrodo_tile_sum(entries.words[2], 2);
  sums.words[3] = xfrodo_tile_sum(entries.words[3], 3);
  return sums;
}

#endif
#endif
