/* backend.h's products, in plain C.
 *
 * A product's low half depends only on its factors' low halves, so a word serves as its own first
 * entry, and 32-bit sums may wrap.
 *
 * A product goes over the words in several passes. Each has the ending of the whole product, and
 * adds to that what a fault has made it differ by.
 */
#include "../backend.h"
#include "product.h"

#if !FRODO_USE_MAC

#define MOST_BLOCK_ROWS 8

INLINE void add_to_row(uint32_t *row, unsigned column, const uint32_t *totals, unsigned count) {
  if (count == 1) {
    row[column / 2] =
        add_entries(row[column / 2], column % 2 ? 0 : *totals, column % 2 ? *totals : 0);
  }
  UNROLL(4)
  for (unsigned k = 0; k + 1 < count; k += 2) {
    row[(column + k) / 2] = add_entries(row[(column + k) / 2], totals[k], totals[k + 1]);
  }
}

/* ---- A S, with a piece of S as bytes ---- */

#if IN_BLOCKS(KEYGEN) && !KEYGEN(READS_SK)

/* Up to 16 sums stay in registers while the words go by. */
#define COLUMNS_AT_ONCE FRODO_MIN(KEYGEN(COLUMNS), 4)

INLINE uint32_t multiply_some_columns(uint32_t *sums, const uint32_t *a, const int8_t *s,
                                      unsigned words, unsigned column, unsigned rows) {
  uint32_t totals[KEYGEN(BLOCK_ROWS)][COLUMNS_AT_ONCE] = {{0}};
  for (const uint32_t *const end = a + words * KEYGEN(BLOCK_ROWS); a < end;) {
    UNROLL(2)
    for (unsigned half = 0; half < 2; half++) {
      uint32_t factors[COLUMNS_AT_ONCE];
      UNROLL(4)
      for (unsigned k = 0; k < COLUMNS_AT_ONCE; k++) {
        factors[k] = (uint32_t)s[half * KEYGEN(COLUMNS) + k];
      }
      UNROLL(5)
      for (unsigned r = 0; r < rows; r++) {
        const uint32_t entry = a[r] >> 16 * half;
        UNROLL(4)
        for (unsigned k = 0; k < COLUMNS_AT_ONCE; k++) {
          totals[r][k] = launder(totals[r][k] + times_sample(entry, factors[k]));
        }
      }
    }
    ADVANCE(a, KEYGEN(BLOCK_ROWS));
    ADVANCE(s, 2 * KEYGEN(COLUMNS));
  }
  ADVANCE(sums, column / 2);
  UNROLL(5)
  for (unsigned r = 0; r < rows; r++) {
    add_to_row(sums + NBAR_WORDS * r, column % 2, totals[r], COLUMNS_AT_ONCE);
  }
  return as_number(sums) + 2 * (column % 2) + as_number(a) + as_number(s);
}

INLINE uint32_t multiply_all_columns(uint32_t *sums, const uint32_t *a, const int8_t *s,
                                     unsigned words, unsigned column, unsigned rows) {
  const uint32_t of_each = ending_of_as(sums, a, s, words, column);
  uint32_t ending = of_each - KEYGEN(COLUMNS);
  for (unsigned k = 0; k < KEYGEN(COLUMNS); k += COLUMNS_AT_ONCE) {
    ending += multiply_some_columns(sums, a, s + k, words, column + k, rows) - 3 * k - of_each;
    ADVANCE(ending, COLUMNS_AT_ONCE);
  }
  return ending;
}

#define DEFINE_MULTIPLY_AS(name, rows)                                                             \
  INTERNAL uint32_t KERNEL(name)(uint32_t *sums, const uint32_t *a, const void *s, unsigned words, \
                                 unsigned column) {                                                \
    return multiply_all_columns(sums, a, (const int8_t *)s, words, column, rows);                  \
  }

DEFINE_MULTIPLY_AS(multiply_as, KEYGEN(BLOCK_ROWS))
DEFINE_MULTIPLY_AS(multiply_as_row, 1)

#endif

/* ---- A S and B' S, with S as 16-bit entries ---- */

INLINE uint32_t multiply_four_columns(uint32_t *sums, const uint32_t *a, const void *s,
                                      unsigned words, unsigned column, unsigned column_bytes) {
  const uint32_t of_each = ending_of_dot(sums, a, s, words, column);
  uint32_t ending = of_each - 4;
  for (unsigned first = column; first < column + 4; first += 2) {
    const uint32_t *block = a;
    const uint8_t *from = (const uint8_t *)s + first * column_bytes;
    uint32_t totals[DOT_ROWS][2] = {{0}};
    while (block < a + words * DOT_ROWS) {
      UNROLL(2)
      for (unsigned k = 0; k < 2; k++) {
        const uint8_t *const bytes = from + k * column_bytes;
        const uint32_t low = bytes[0] | (uint32_t)bytes[1] << 8;
        const uint32_t high = bytes[2] | (uint32_t)bytes[3] << 8;
        UNROLL(4)
        for (unsigned r = 0; r < DOT_ROWS; r++) {
          totals[r][k] += times_entry(block[r], low) + times_entry(block[r] >> 16, high);
        }
      }
      ADVANCE(block, DOT_ROWS);
      ADVANCE(from, 4);
    }
    uint32_t *pair = sums;
    ADVANCE(pair, first / 2);
    UNROLL(4)
    for (unsigned r = 0; r < DOT_ROWS; r++) add_to_row(pair + NBAR_WORDS * r, 0, totals[r], 2);
    const uint32_t of_pass = as_number(pair) + as_number(block) + as_number(from);
    ending += of_pass + 3 * column_bytes - (first - column) * (column_bytes + 2) - of_each;
    ADVANCE(ending, 2);
  }
  return ending;
}

INTERNAL uint32_t KERNEL(multiply_dot)(uint32_t *sums, const uint32_t *a, const void *s,
                                       unsigned words, unsigned column) {
  return multiply_four_columns(sums, a, s, words, column, SECRET_COLUMN_BYTES);
}

INTERNAL uint32_t KERNEL(multiply_share)(uint32_t *sums, const uint32_t *a, const void *s,
                                         unsigned words, unsigned column) {
  return multiply_four_columns(sums, a, s, words, column, 4 * SHARE_WORDS);
}

/* ---- S' A and S' B ---- */

/* How the operands are interleaved, and how much of them a product takes. */
typedef struct {
  unsigned s_stride, a_stride;
  unsigned s_rows, a_rows;
} product_shape;

/* One or two rows of S' stay in registers while the words go by. */
INLINE uint32_t multiply_some_rows(const int8_t *s, const uint32_t *a, uint32_t *sums,
                                   unsigned words, unsigned rows, product_shape shape) {
  /* Without the mask, half of all sums would be zero. So it goes into the ending. */
  const uint32_t low_half = launder(0xffff);
  uint32_t factors[2][MOST_BLOCK_ROWS];
  KEEP_AS_IS(s);
  UNROLL(2)
  for (unsigned k = 0; k < rows; k++) {
    UNROLL(8)
    for (unsigned i = 0; i < shape.a_rows; i++) factors[k][i] = (uint32_t)s[i * shape.s_stride + k];
  }
  for (const uint32_t *const end = a + words * shape.a_stride; a < end;) {
    uint32_t low[2], high[2];
    UNROLL(2)
    for (unsigned k = 0; k < rows; k++) low[k] = sums[k], high[k] = sums[k] >> 16;
    UNROLL(8)
    for (unsigned i = 0; i < shape.a_rows; i++) {
      UNROLL(2)
      for (unsigned k = 0; k < rows; k++) {
        low[k] = launder(low[k] + times_sample(a[i], factors[k][i]));
        high[k] = launder(high[k] + times_sample(a[i] >> 16, factors[k][i]));
      }
    }
    UNROLL(2)
    for (unsigned k = 0; k < rows; k++) sums[k] = (low[k] & low_half) | high[k] << 16;
    ADVANCE(a, shape.a_stride);
    ADVANCE(sums, shape.s_stride);
  }
  return as_number(s) + as_number(a) + as_number(sums) + (low_half - 0xffff);
}

INLINE uint32_t multiply_all_rows(const int8_t *s, const uint32_t *a, uint32_t *sums,
                                  unsigned words, product_shape shape) {
  const uint32_t of_each = ending_of_sa(s, a, sums, words, shape.s_stride + shape.a_stride);
  uint32_t ending = of_each - shape.s_rows / 2;
  unsigned k = 0;
  for (; k + 2 <= shape.s_rows; k += 2) {
    ending += multiply_some_rows(s + k, a, sums + k, words, 2, shape) - 5 * k - of_each;
    ADVANCE(ending, 1);
  }
  if (shape.s_rows % 2) {
    ending += multiply_some_rows(s + k, a, sums + k, words, 1, shape) - 5 * k - of_each;
  }
  return ending;
}

#define DEFINE_PRODUCT_FROM_LEFT(name, OP, of_s, of_a)                                     \
  INTERNAL uint32_t KERNEL(name)(const void *s, const uint32_t *a, uint32_t *sums,         \
                                 unsigned words) {                                         \
    const product_shape shape = {                                                          \
        .s_stride = OP(ROWS), .a_stride = OP(BLOCK_ROWS), .s_rows = of_s, .a_rows = of_a}; \
    return multiply_all_rows((const int8_t *)s, a, sums, words, shape);                    \
  }

#define DEFINE_MULTIPLY_SA(op, OP)                                         \
  DEFINE_PRODUCT_FROM_LEFT(multiply_sa_##op, OP, OP(ROWS), OP(BLOCK_ROWS)) \
  DEFINE_PRODUCT_FROM_LEFT(multiply_sa_rest_##op, OP, OP(LAST_ROWS), OP(LAST_BLOCK_ROWS))

FOR_EACH_ENCRYPTION_IN_BLOCKS(DEFINE_MULTIPLY_SA)

#endif
