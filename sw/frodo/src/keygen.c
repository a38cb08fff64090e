/* B = A S + E, in the order that the KG_ constants give. */

typedef struct {
  uint32_t b[FRODO_KG_B_BYTES(FRODO_SCHEME) / 4];
  uint32_t a[FRODO_KG_A_BYTES(FRODO_SCHEME) / 4]; /* Scratch space too, between products. */
#if !KG_READS_SK
  uint32_t s[FRODO_KG_S_BYTES(FRODO_SCHEME) / 4];
#endif
} keygen_buffers;

/* Adds to `rows` rows of B what the span of S from `tile` on gives for one group of columns. */
INLINE void keygen_span(keygen_buffers *w, expander *x, uint32_t *b, unsigned row, unsigned rows,
                        unsigned tile, unsigned column, const uint8_t *s_transposed) {
  const unsigned words = smaller(WORDS_OF(KG_SPAN), ROW_WORDS - tile * TILE_WORDS);
  const unsigned end = row + rows;
#if KG_READS_SK
  const uint8_t *const s = s_transposed + 4 * TILE_WORDS * tile;
  for (; row != end; row += KG_BLOCK, b += 4 * KG_BLOCK) {
    SYMBOL(matrix_fill_keygen)(KG_BLOCK, words, w->a, x, row, tile);
    SYMBOL(multiply_dot)(b, w->a, s, words, column);
    SYMBOL(multiply_dot)(b, w->a, s, words, column + 4);
  }
#else
  (void)s_transposed;
  noise_secret(KG_COLUMNS, words, (noise_place)w->s, x, column, tile * TILE_WORDS, AS_KEYGEN_BYTES);
#if ORDER == FRODO_COLUMN_BY_COLUMN
  (void)end;
  matrix_times_secret(b, w->s, w->a, x);
#else
  for (; row + KG_BLOCK <= end; row += KG_BLOCK, b += 4 * KG_BLOCK) {
    SYMBOL(matrix_fill_keygen)(KG_BLOCK, words, w->a, x, row, tile);
    SYMBOL(multiply_as)(b, w->a, w->s, words, column);
  }
  for (; KG_BLOCK > 1 && row != end; row++, b += 4) {
    SYMBOL(matrix_fill_keygen)(1, words, w->a, x, row, tile);
    SYMBOL(multiply_as_row)(b, w->a, w->s, words, column);
  }
#endif
#endif
}

/* Puts out the packed B, after seedA. `s_transposed` is needed if KG_READS_SK. */
INLINE void keygen_public_matrix(keygen_buffers *w, expander *x, sink *pk,
                                 const uint8_t *s_transposed) {
  for (unsigned first = 0; first < N && !sink_failed(pk); first += KG_HELD) {
    const unsigned held = smaller(KG_HELD, N - first);
    uint8_t carry = 0;
    noise_error(1, 4 * held, (noise_place)w->b, x, ERROR_E, 4 * first, AS_PLAIN_WORDS);
    for (unsigned row = 0; row < held; row += KG_WINDOW) {
      for (unsigned column = 0; column < 8; column += KG_COLUMNS) {
        for (unsigned tile = 0; tile < TILES; tile += KG_SPAN) {
          keygen_span(w, x, w->b + 4 * row, first + row, smaller(KG_WINDOW, held - row), tile,
                      column, s_transposed);
        }
      }
    }
    sink_row(pk, SEED_A_BYTES, w->b, 1, 4 * first, 4 * held, &carry, (uint8_t *)w->a);
  }
}

/* Puts out S^T as sk holds it: at `out`, or else to the sink's second writer. */
static OPAQUE void keygen_secret_matrix(keygen_buffers *w, expander *x, uint8_t *out, sink *to) {
  (void)to;
  for (unsigned row = 0; row < 8; row++) {
    for (unsigned first = 0; first < ROW_WORDS; first += WORDS_OF(KG_SPAN)) {
      const unsigned words = smaller(WORDS_OF(KG_SPAN), ROW_WORDS - first);
      uint8_t *const piece = out ? out + 4 * (row * ROW_WORDS + first) : (uint8_t *)w->a;
      noise_secret(1, words, (noise_place)w->a, x, row, first, AS_PLAIN_WORDS);
      for (unsigned i = 0; i < words; i += 2) {
        const uint32_t low = w->a[i], high = w->a[i + 1];
        store_word(piece + 4 * i, low);
        store_word(piece + 4 * i + 4, high);
      }
#if FRODO_STREAMED
      if (!out) sink_write(to, to->writers[1], piece, 4 * words);
#endif
    }
  }
}
