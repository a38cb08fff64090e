/* mu = Decode(C - B' S). */

typedef struct {
  uint32_t product[8 * 4];
  uint32_t block[DOT_BLOCK * TILE_WORDS];
} decrypt_buffers;

/* Rounds to the nearest multiple of q / 2^MESSAGE_BITS, and a tie upwards. */
INLINE uint32_t decode_entry(uint32_t entry) {
  return (entry + (1u << (LOG_Q - MESSAGE_BITS - 1))) >> (LOG_Q - MESSAGE_BITS) &
         ((1u << MESSAGE_BITS) - 1);
}

static OPAQUE void decrypt(decrypt_buffers *d, uint8_t *mu, const uint8_t *ct,
                           const uint8_t *s_transposed) {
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
  for (unsigned row = 0; row < 8; row++) {
    uint32_t bits = 0;
    for (unsigned word = 0; word < 4; word++) {
      const uint32_t c = d->block[4 * row + word], product = d->product[4 * row + word];
      const uint32_t pair = decode_entry(c - product) | decode_entry((c >> 16) - (product >> 16))
                                                            << MESSAGE_BITS;
      bits |= pair << 2 * MESSAGE_BITS * word;
    }
    for (unsigned i = 0; i < MESSAGE_BITS; i++) *mu++ = (uint8_t)(bits >> 8 * i);
  }
}
