/* B' = S' A + E' and C = S' B + E'' + Encode(mu), in the order that the ENC_ constants give. */

typedef struct {
  uint32_t b[FRODO_ENC_B_BYTES(FRODO_SCHEME) / 4];
  uint32_t a[FRODO_ENC_A_BYTES(FRODO_SCHEME) / 4]; /* Scratch space too, between products. */
  uint32_t s[FRODO_ENC_S_BYTES(FRODO_SCHEME) / 4];
  uint8_t carries[8];
} encrypt_buffers;

#define S_IS_HELD_WHOLE (ENC_SPAN == N)

INLINE unsigned group_rows(unsigned row) {
  return ENC_LAST_ROWS ? smaller(ENC_ROWS, 8 - row) : ENC_ROWS;
}

/* Multiplies `depth` rows in e->a by the entries of e->s from `at` on. */
INLINE void encrypt_multiply(encrypt_buffers *e, uint32_t *sums, unsigned words, unsigned rows,
                             unsigned at, unsigned depth) {
  const int8_t *const s = (const int8_t *)e->s + at * ENC_ROWS;
  (void)rows, (void)depth;
#if ENC_TAIL
  if (depth < ENC_BLOCK) {
    SYMBOL(multiply_sa_tail)(s, e->a, sums, words);
    return;
  }
#elif ENC_LAST_ROWS
  if (rows < ENC_ROWS) {
    SYMBOL(multiply_sa_last)(s, e->a, sums, words);
    return;
  }
#endif
  SYMBOL(multiply_sa)(s, e->a, sums, words);
}

INLINE unsigned block_depth(unsigned left) {
  return ENC_TAIL ? smaller(ENC_BLOCK, left) : ENC_BLOCK;
}

#if ORDER == FRODO_COLUMN_BY_COLUMN
INLINE void encrypt_window(encrypt_buffers *e, expander *x, uint32_t *sums, unsigned row,
                           unsigned tile, unsigned end) {
  (void)row, (void)tile, (void)end;
  secret_times_matrix(sums, e->s, e->a, x);
}
#else
/* One pass of S': adds its product with the tiles of A from `tile` to `end` to `sums`. */
INLINE void encrypt_window(encrypt_buffers *e, expander *x, uint32_t *sums, unsigned row,
                           unsigned tile, unsigned end) {
  for (unsigned first = 0; first < N; first += ENC_SPAN) {
    const unsigned span = smaller(ENC_SPAN, N - first);
    if (!S_IS_HELD_WHOLE)
      noise_secret(group_rows(row), span / 2, (noise_place)e->s, x, row, first / 2,
                   AS_ENCRYPT_BYTES);
    for (unsigned batch = tile; batch < end; batch += ENC_BATCH) {
      const unsigned words =
          smaller(smaller(ENC_BATCH, end - batch) * TILE_WORDS, ROW_WORDS - batch * TILE_WORDS);
      uint32_t *const batch_sums = sums + (batch - tile) * TILE_WORDS * ENC_ROWS;
      for (unsigned at = 0; at < span; at += ENC_BLOCK) {
        SYMBOL(matrix_fill_encrypt)(block_depth(span - at), words, e->a, x, first + at, batch);
        encrypt_multiply(e, batch_sums, words, group_rows(row), at, block_depth(span - at));
      }
    }
  }
}
#endif

static OPAQUE void encrypt_b_prime(encrypt_buffers *e, expander *x, sink *ct) {
  for (unsigned k = 0; k < 8; k++) e->carries[k] = 0;
  for (unsigned row = 0; row < 8 && !sink_failed(ct); row += ENC_ROWS) {
    const unsigned rows = group_rows(row);
    if (S_IS_HELD_WHOLE)
      noise_secret(rows, ROW_WORDS, (noise_place)e->s, x, row, 0, AS_ENCRYPT_BYTES);
    for (unsigned held = 0; held < TILES; held += ENC_HELD) {
      const unsigned end = smaller(held + ENC_HELD, TILES), first = held * TILE_WORDS;
      const unsigned words = smaller(WORDS_OF(ENC_HELD), ROW_WORDS - first);
      noise_error(rows, words, (noise_place)e->b, x, ERROR_E, row * ROW_WORDS + first,
                  AS_ENCRYPT_WORDS);
      for (unsigned tile = held; tile < end; tile += ENC_WINDOW) {
        encrypt_window(e, x, e->b + (tile - held) * TILE_WORDS * ENC_ROWS, row, tile,
                       smaller(tile + ENC_WINDOW, end));
      }
      for (unsigned k = 0; k < rows; k++) {
        sink_row(ct, (row + k) * PACKED_BYTES(N), e->b + k, ENC_ROWS, first, words, &e->carries[k],
                 (uint8_t *)e->a);
      }
    }
  }
}

/* A further pass of S', so that C needs no RAM of its own. */
static OPAQUE void encrypt_c(encrypt_buffers *e, expander *x, sink *ct, const uint8_t *packed_b,
                             const uint8_t *mu) {
  for (unsigned row = 0; row < 8; row += ENC_ROWS) {
    const unsigned rows = group_rows(row);
    noise_error(rows, 4, (noise_place)e->b, x, ERROR_E_DOUBLE_PRIME, 4 * row, AS_ENCRYPT_WORDS);
    for (unsigned first = 0; first < N; first += ENC_SPAN) {
      const unsigned span = smaller(ENC_SPAN, N - first);
      if (!S_IS_HELD_WHOLE || ENC_ROWS < 8)
        noise_secret(rows, span / 2, (noise_place)e->s, x, row, first / 2, AS_ENCRYPT_BYTES);
      for (unsigned at = 0; at < span; at += ENC_BLOCK) {
        const unsigned depth = block_depth(span - at);
        unpack(e->a, ENC_BLOCK, depth, packed_b + (first + at) * PACKED_BYTES(8), PACKED_BYTES(8),
               0, 4);
        encrypt_multiply(e, e->b, 4, rows, at, depth);
      }
    }
    for (unsigned k = 0; k < rows; k++) {
      encode_row(e->b + k, ENC_ROWS, mu + (row + k) * MESSAGE_BITS);
      sink_row(ct, PACKED_BYTES(8 * N) + (row + k) * PACKED_BYTES(8), e->b + k, ENC_ROWS, 0, 4,
               &e->carries[k], (uint8_t *)e->a);
    }
  }
}
