/* C - B' S, with S read where sk has it. */

typedef struct {
  uint32_t product[8 * 4];
  uint32_t block[DOT_BLOCK * TILE_WORDS];
} decrypt_buffers;

static OPAQUE undecoded decrypt(decrypt_buffers *d, expander *x, const uint8_t *ct,
                                const uint8_t *s_transposed) {
  (void)x;
  wipe(d->product, 8 * 4);
  for (unsigned row = 0; row < 8; row += DOT_BLOCK) {
    for (unsigned first = 0; first < ROW_WORDS; first += TILE_WORDS) {
      const unsigned words = smaller(TILE_WORDS, ROW_WORDS - first);
      unpack(d->block, DOT_BLOCK, DOT_BLOCK, ct + row * PACKED_BYTES(N), PACKED_BYTES(N), first,
             words);
      SYMBOL(multiply_dot)(d->product + 4 * row, d->block, s_transposed + 4 * first, words, 0);
      SYMBOL(multiply_dot)(d->product + 4 * row, d->block, s_transposed + 4 * first, words, 4);
    }
  }
  unpack(d->block, 1, 1, ct + PACKED_BYTES(8 * N), 0, 0, 8 * 4);
  return (undecoded){d->block, d->product};
}
