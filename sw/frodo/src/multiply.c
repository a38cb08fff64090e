/* The three products, in assembly if the core has pq.mac2. `a` is a block of A, B or B', `words`
 * wide, and `words` is even. All run in constant time.
 *
 * multiply_as    sums[r][column + k] += a[r] . s[k], for KG_BLOCK rows and KG_COLUMNS columns.
 *                `sums` has plain rows of 8 entries. _row takes the block's first row only.
 * multiply_dot   the same for DOT_BLOCK rows and 4 columns, with `s` pointing into the S^T of sk.
 * multiply_share the same, with `s` pointing to a share: columns of FRODO_SHARE_WORDS words.
 * multiply_sa    sums[k] += s[k][i] * a[i], for ENC_ROWS rows k and ENC_BLOCK rows i.
 *                _tail takes ENC_TAIL rows i, and _last takes ENC_LAST_ROWS rows k.
 */

#define MULTIPLY_AS(name)                                                             \
  void SYMBOL(name)(uint32_t *sums, const uint32_t *a, const void *s, unsigned words, \
                    unsigned column)
#define MULTIPLY_SA(name) \
  void SYMBOL(name)(const void *s, const uint32_t *a, uint32_t *sums, unsigned words)

#if FRODO_USE_MAC

MULTIPLY_AS(multiply_as);
MULTIPLY_AS(multiply_as_row);
MULTIPLY_AS(multiply_dot);
MULTIPLY_AS(multiply_share);
MULTIPLY_SA(multiply_sa);
MULTIPLY_SA(multiply_sa_tail);
MULTIPLY_SA(multiply_sa_last);

#else

/* A product's low half depends only on its factors' low halves, so a word serves as its own first
 * entry, and 32-bit sums may wrap. */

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

/* Up to 16 sums stay in registers while the words go by. */
#define AS_COLUMNS_AT_ONCE (KG_COLUMNS < 4 ? KG_COLUMNS : 4)

INLINE void multiply_as_rows(uint32_t *sums, const uint32_t *a, const int8_t *s, unsigned words,
                             unsigned column, unsigned rows) {
  uint32_t totals[KG_BLOCK][AS_COLUMNS_AT_ONCE] = {{0}};
  for (const uint32_t *const end = a + words * KG_BLOCK; a != end;
       a += KG_BLOCK, s += 2 * KG_COLUMNS) {
    UNROLL(2)
    for (unsigned half = 0; half < 2; half++) {
      uint32_t factors[AS_COLUMNS_AT_ONCE];
      UNROLL(4)
      for (unsigned k = 0; k < AS_COLUMNS_AT_ONCE; k++)
        factors[k] = (uint32_t)s[half * KG_COLUMNS + k];
      UNROLL(5)
      for (unsigned r = 0; r < rows; r++) {
        const uint32_t entry = a[r] >> 16 * half;
        UNROLL(4)
        for (unsigned k = 0; k < AS_COLUMNS_AT_ONCE; k++) {
          totals[r][k] = launder(totals[r][k] + entry * factors[k]);
        }
      }
    }
  }
  UNROLL(5)
  for (unsigned r = 0; r < rows; r++)
    add_to_row(sums + 4 * r, column, totals[r], AS_COLUMNS_AT_ONCE);
}

#if !KG_READS_SK
static OPAQUE OPTIONAL MULTIPLY_AS(multiply_as) {
  for (unsigned k = 0; k < KG_COLUMNS; k += AS_COLUMNS_AT_ONCE) {
    multiply_as_rows(sums, a, (const int8_t *)s + k, words, column + k, KG_BLOCK);
  }
}

static OPAQUE OPTIONAL MULTIPLY_AS(multiply_as_row) {
  for (unsigned k = 0; k < KG_COLUMNS; k += AS_COLUMNS_AT_ONCE) {
    multiply_as_rows(sums, a, (const int8_t *)s + k, words, column + k, 1);
  }
}
#endif

INLINE void multiply_columns(uint32_t *sums, const uint32_t *a, const void *s, unsigned words,
                             unsigned column, unsigned column_bytes) {
  for (unsigned first = column; first < column + 4; first += 2) {
    const uint8_t *from = (const uint8_t *)s + first * column_bytes;
    uint32_t totals[DOT_BLOCK][2] = {{0}};
    for (const uint32_t *block = a; block != a + words * DOT_BLOCK; block += DOT_BLOCK, from += 4) {
      UNROLL(2)
      for (unsigned k = 0; k < 2; k++) {
        const uint8_t *const bytes = from + k * column_bytes;
        const uint32_t low = bytes[0] | (uint32_t)bytes[1] << 8,
                       high = bytes[2] | (uint32_t)bytes[3] << 8;
        UNROLL(4)
        for (unsigned r = 0; r < DOT_BLOCK; r++)
          totals[r][k] += block[r] * low + (block[r] >> 16) * high;
      }
    }
    UNROLL(4)
    for (unsigned r = 0; r < DOT_BLOCK; r++) add_to_row(sums + 4 * r, first, totals[r], 2);
  }
}

static OPAQUE OPTIONAL MULTIPLY_AS(multiply_dot) {
  multiply_columns(sums, a, s, words, column, 2 * N);
}

static OPAQUE OPTIONAL MULTIPLY_AS(multiply_share) {
  multiply_columns(sums, a, s, words, column, 4 * FRODO_SHARE_WORDS);
}

/* Two rows of S' stay in registers while the words go by. */
INLINE void multiply_sa_rows(const int8_t *s, const uint32_t *a, uint32_t *sums, unsigned words,
                             unsigned rows, unsigned depth) {
  uint32_t factors[2][ENC_BLOCK];
  UNROLL(2)
  for (unsigned k = 0; k < rows; k++) {
    UNROLL(8)
    for (unsigned i = 0; i < depth; i++) factors[k][i] = (uint32_t)s[i * ENC_ROWS + k];
  }
  for (const uint32_t *const end = a + words * ENC_BLOCK; a != end;
       a += ENC_BLOCK, sums += ENC_ROWS) {
    uint32_t low[2], high[2];
    UNROLL(2)
    for (unsigned k = 0; k < rows; k++) low[k] = sums[k], high[k] = sums[k] >> 16;
    UNROLL(8)
    for (unsigned i = 0; i < depth; i++) {
      UNROLL(2)
      for (unsigned k = 0; k < rows; k++) {
        low[k] = launder(low[k] + a[i] * factors[k][i]);
        high[k] = launder(high[k] + (a[i] >> 16) * factors[k][i]);
      }
    }
    UNROLL(2)
    for (unsigned k = 0; k < rows; k++) sums[k] = (low[k] & 0xffff) | high[k] << 16;
  }
}

#define DEFINE_MULTIPLY_SA(name, rows, depth)                                              \
  static OPAQUE OPTIONAL MULTIPLY_SA(name) {                                               \
    unsigned k = 0;                                                                        \
    for (; k + 2 <= (rows); k += 2)                                                        \
      multiply_sa_rows((const int8_t *)s + k, a, sums + k, words, 2, depth);               \
    if ((rows) % 2) multiply_sa_rows((const int8_t *)s + k, a, sums + k, words, 1, depth); \
  }

DEFINE_MULTIPLY_SA(multiply_sa, ENC_ROWS, ENC_BLOCK)
#if ENC_TAIL
DEFINE_MULTIPLY_SA(multiply_sa_tail, ENC_ROWS, ENC_TAIL)
#endif
#if ENC_LAST_ROWS
DEFINE_MULTIPLY_SA(multiply_sa_last, ENC_LAST_ROWS, ENC_BLOCK)
#endif

#endif
