/* The generator of A: the draft's Gen, a piece at a time.
 *
 * The scheme's family chooses one file of this folder. A is public, so a generator's time and
 * addresses may depend on seedA. It may overwrite the Keccak state, and keeps all else in
 * x->generator, whose size strategies.yaml gives. That file also says in which order it can give A:
 *
 *   in any order      any piece at any time
 *   by_rows           it is asked for each whole row once, in turn
 *   by_columns        it defines the two products below instead of the fill functions
 *
 * A schedule on the engine makes A in hardware instead, from what generator_start has kept.
 */
#ifndef FRODO_GENERATOR_H
#define FRODO_GENERATOR_H

#include "../backend/backend.h"
#include "../common/expander.h"
#include "../common/hook.h"

INTERNAL void generator_start(expander *x, const uint8_t *seed_a);

#if A_COMES_BY_COLUMNS

/* Both are steps (common/rehearsal.h).
 *
 * B += A S, with B in plain rows and all of S as bytes. `buffer` is the schedule's block of A. */
INTERNAL void generator_times_secret(expander *x, uint32_t *b, const void *s, uint32_t *buffer);

/* B' += S' A, with all rows of both interleaved. */
INTERNAL void secret_times_generator(expander *x, uint32_t *b, const void *s, uint32_t *buffer);

#else

/* Writes `words` words of each of `rows` rows of A, from tile `tile` of row `row` on. There is one
 * such function for each operation in blocks, and `block` interleaves that one's BLOCK_ROWS. */
typedef uint32_t generator_fill(unsigned rows, unsigned words, uint32_t *block, expander *x,
                                unsigned row, unsigned tile);

/* With a wrong address of a Keccak state in RAM, a generator would clear some other buffer. */
INLINE uint32_t place_of_state(const expander *x) { return FRODO_USE_KECCAK ? 0 : as_number(x); }

/* What a fill returns (common/rehearsal.h). It has the address of each row. */
INLINE uint32_t ending_of_fill(unsigned rows, unsigned words, const uint32_t *block,
                               const expander *x, unsigned row, unsigned tile) {
  return words + row + tile + rows * as_number(block) + 2 * rows * (rows - 1) + place_of_state(x);
}

#if A_IS_SHAKE && FRODO_USE_KECCAK
#define DECLARE_FILL(op, OP) extern generator_fill KERNEL(generator_fill_##op);
#else
#define DECLARE_FILL(op, OP) INTERNAL generator_fill KERNEL(generator_fill_##op);
#endif
FOR_EACH_OPERATION_IN_BLOCKS(DECLARE_FILL)

/* Defines one of them from the generator's own
 *   uint32_t *fill_row(uint32_t *out, unsigned stride, expander *x, unsigned row, unsigned tile,
 *                      unsigned words)
 * which returns where `out` ends.
 */
#define DEFINE_FILL(op, OP)                                                                     \
  INTERNAL uint32_t KERNEL(generator_fill_##op)(unsigned rows, unsigned words, uint32_t *block, \
                                                expander *x, unsigned row, unsigned tile) {     \
    uint32_t ending = words + row + tile;                                                       \
    for (unsigned r = 0; r < rows && goes_on(&x->m); r++) {                                     \
      ending += as_number(fill_row(block + r, OP(BLOCK_ROWS), x, row + r, tile, words)) -       \
                4 * OP(BLOCK_ROWS) * words;                                                     \
      KEEP_TO_STATE(x);                                                                         \
    }                                                                                           \
    return ending + place_of_state(x);                                                          \
  }

#endif

/* With SHAKE128, x->generator holds the words of the input block that seedA and the suffix fill.
 * The indices of a row or tile go into word 0, and if A_IS_TILED the seed's words follow that. */
#define SHAKE128_SEED_WORDS 5

#endif
