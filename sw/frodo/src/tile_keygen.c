/* B = A S + E on the tile engine, which holds a span of S. RAM holds KG_HELD rows of B. */

typedef struct {
  uint32_t b[4 * KG_HELD];
} keygen_buffers;

#define SPAN_TILES FRODO_MIN(SPAN_WORDS / TILE_WORDS, TILES)
STATIC_ASSERT(spans_have_whole_tiles, TILES == SPANS * SPAN_TILES && SPAN_TILES > 1);

/* Multiplies the tile in the Keccak state, and starts on the span's next one. */
INLINE void dot_inner_tile(uint32_t indices, unsigned tile) {
  xfrodo_tile_dot(tile_run(0, TILE_WORDS, tile * TILE_WORDS));
  if (A_IS_TILED) xfrodo_tile_seed(indices + tile_indices(0, tile + 1));
  xfrodo_keccak_f1600_all();
}

/* Adds the span's share to `rows` rows of B. `b` holds uniform bits for E if `is_first`.
 *
 * A row's sums are fetched just before the next row's first product, which keeps the engine from
 * waiting. So one tile past the last row is begun too. */
static OPAQUE void fused_as(unsigned rows, unsigned words, uint32_t *b, unsigned row, unsigned tile,
                            int is_first) {
  const unsigned last_at = (SPAN_TILES - 1) * TILE_WORDS;
  const uint32_t last_run = tile_run(0, words - last_at, last_at);
  const uint32_t *const end = b + 4 * rows;
  uint32_t indices = tile_indices(row, tile);
  tile_seed(indices);
  tile_seek(tile);
  dot_inner_tile(indices, 0);
  do {
    UNROLL(4)
    for (unsigned i = 1; i < SPAN_TILES - 1; i++) dot_inner_tile(indices, i);
    indices++;
    xfrodo_tile_dot(last_run);
    tile_seed(indices);
    group sums = load_group(b);
    if (is_first) {
      UNROLL(4)
      for (unsigned i = 0; i < 4; i++) sums.words[i] = sample(sums.words[i]);
    }
    tile_seek(tile);
    sums = plus_sums(sums);
    dot_inner_tile(indices, 0);
    SCHEDULING_FENCE();
    store_group(b, sums);
    b += 4;
  } while (b != end);
  (void)plus_sums((group){{0}});
}

static OPAQUE void pack_rows(uint8_t *out, const uint32_t *b, unsigned rows) {
  for (const uint32_t *const end = b + 4 * rows; b != end; b += 16, out += 4 * GROUP_BYTES) {
    UNROLL(4)
    for (unsigned i = 0; i < 4; i++) pack_entries(out + i * GROUP_BYTES, load_group(b + 4 * i));
  }
}

/* Puts out the packed B, after seedA. Each batch of rows starts with the span that is loaded. */
INLINE void keygen_public_matrix(keygen_buffers *w, expander *x, sink *pk,
                                 const uint8_t *s_transposed) {
  unsigned span = 0;
  tile_start(x);
  tile_load_span(s_transposed, span);
  for (unsigned first = 0; first < N; first += KG_HELD) {
    const unsigned held = smaller(KG_HELD, N - first);
    noise_error(1, 4 * held, (noise_place)w->b, x, ERROR_E, 4 * first, AS_UNIFORM_WORDS);
    for (unsigned done = 0; done < SPANS; done++) {
      if (done > 0) {
        span = span + 1 == SPANS ? 0 : span + 1;
        tile_load_span(s_transposed, span);
      }
      fused_as(held, span_words(span), w->b, first, span * SPAN_TILES, done == 0);
    }
    pack_rows(pk->buffer + SEED_A_BYTES + first * GROUP_BYTES, w->b, held);
  }
}

/* Writes S^T into sk. Blockwise gives a tile at a time, and the others have it in one stream. */
INLINE void keygen_secret_matrix(keygen_buffers *w, expander *x, uint8_t *out, sink *to) {
  (void)w, (void)to;
  if (FAMILY != FRODO_BLOCKWISE) {
    noise_secret(1, 8 * ROW_WORDS, (noise_place)out, x, 0, 0, AS_KEY_WORDS);
    return;
  }
  for (unsigned row = 0; row < 8; row++) {
    for (unsigned first = 0; first < ROW_WORDS; first += TILE_WORDS) {
      noise_secret(1, smaller(TILE_WORDS, ROW_WORDS - first),
                   (noise_place)(out + 4 * (row * ROW_WORDS + first)), x, row, first, AS_KEY_WORDS);
    }
  }
}
