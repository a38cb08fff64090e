/* C - B' S on the tile engine: the rows of B' take the place that those of A have in keygen. */

typedef struct {
  uint32_t c[8 * 4], product[8 * 4];
} decrypt_buffers;

/* The whole pairs of groups that the Keccak state's rate holds. */
#define CHUNK_WORDS 40

/* Leaves the product of `words` words of a row with the span in the engine's sums. */
static OPAQUE void multiply_b_prime(const uint8_t *in, unsigned words) {
  for (unsigned done = 0; done < words; done += CHUNK_WORDS) {
    const unsigned chunk = smaller(CHUNK_WORDS, words - done);
    xfrodo_keccak_clear();
    for (unsigned index = 0; index != chunk; index += 8, in += 2 * GROUP_BYTES) {
      absorb_group(index, unpack_entries(in));
      absorb_group(index + 4, unpack_entries(in + GROUP_BYTES));
    }
    xfrodo_tile_dot(tile_run(0, chunk, done));
  }
}

static OPAQUE undecoded decrypt(decrypt_buffers *d, expander *x, const uint8_t *ct,
                                const uint8_t *s_transposed) {
  (void)x;
  xfrodo_tile_clear();
  for (unsigned row = 0; row < 8; row++) {
    store_group(d->c + 4 * row, unpack_entries(ct + PACKED_BYTES(8 * N) + row * GROUP_BYTES));
  }
  wipe(d->product, 8 * 4);
  for (unsigned span = 0; span < SPANS; span++) {
    tile_load_span(s_transposed, span);
    for (unsigned row = 0; row < 8; row++) {
      multiply_b_prime(ct + row * PACKED_BYTES(N) + span * PACKED_BYTES(2 * SPAN_WORDS),
                       span_words(span));
      store_group(d->product + 4 * row, plus_sums(load_group(d->product + 4 * row)));
    }
  }
  return (undecoded){d->c, d->product};
}
