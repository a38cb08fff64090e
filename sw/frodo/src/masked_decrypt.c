/* C - B' S on two additive shares of S, as (C - B' (S - R)) - B' R. The mask R is the XOF of the
 * coins. S is shared a piece at a time, which keeps the RAM small.
 *
 * Only share_piece handles S itself, and only decode brings the two results together. In between,
 * no register or bus may take the two shares of one entry in turn, since the bits that flip would
 * tell of their sum. So each product runs over a whole piece before the next begins.
 */

#define SHARE_WORDS FRODO_SHARE_WORDS

typedef struct {
  uint32_t products[2][8 * 4];
  uint32_t block[DOT_BLOCK * SHARE_WORDS];
  uint32_t shares[2][8][SHARE_WORDS];
} decrypt_buffers;

INLINE uint32_t subtract_entries(uint32_t word, uint32_t other) {
#if FRODO_USE_MAC
  return xfrodo_pq_mac2(word, other, 0xffffffffu);
#else
  return add_entries(word, 0u - other, 0u - (other >> 16));
#endif
}

/* Each column takes the start of one block of the XOF. `words` is a multiple of 8. */
static OPAQUE void share_piece(decrypt_buffers *d, uint32_t *keccak, const uint8_t *s,
                               unsigned words) {
  for (unsigned column = 0; column < 8; column++, s += 2 * N) {
    uint8_t *const masked = (uint8_t *)d->shares[0][column], *const masks =
                                                                 masked + sizeof *d->shares;
    for (unsigned i = 0; i < words; i += 4) {
#define SHARE(k)                                                                              \
  const uint32_t secret##k = load_word(s + 4 * (i + k)), mask##k = KECCAK_READ(keccak, i, k); \
  store_word(masks + 4 * (i + k), mask##k);                                                   \
  store_word(masked + 4 * (i + k), subtract_entries(secret##k, mask##k))
      SHARE(0);
      SHARE(1);
      SHARE(2);
      SHARE(3);
    }
    keccak_permute(keccak);
  }
  /* What the core holds of S would show when the products overwrite it. Besides the registers, that
   * is the load unit's copy of the last word that it read. */
  (void)*(volatile const uint32_t *)d->products[1];
  wipe_registers();
}

/* The Keccak state holds the first block of the XOF. */
static OPAQUE undecoded decrypt(decrypt_buffers *d, expander *x, const uint8_t *ct,
                                const uint8_t *s_transposed) {
  for (unsigned share = 0; share < 2; share++) wipe(d->products[share], 8 * 4);
  for (unsigned first = 0; first < ROW_WORDS; first += SHARE_WORDS) {
    const unsigned words = smaller(SHARE_WORDS, ROW_WORDS - first);
    share_piece(d, x->keccak, s_transposed + 4 * first, words);
    for (unsigned row = 0; row < 8; row += DOT_BLOCK) {
      unpack(d->block, DOT_BLOCK, DOT_BLOCK, ct + row * PACKED_BYTES(N), PACKED_BYTES(N), first,
             words);
      for (unsigned share = 0; share < 2; share++) {
        SYMBOL(multiply_share)(d->products[share] + 4 * row, d->block, d->shares[share], words, 0);
        SYMBOL(multiply_share)(d->products[share] + 4 * row, d->block, d->shares[share], words, 4);
      }
    }
  }
  unpack(d->block, 1, 1, ct + PACKED_BYTES(8 * N), 0, 0, 8 * 4);
  for (unsigned i = 0; i < 8 * 4; i++)
    d->block[i] = subtract_entries(d->block[i], d->products[0][i]);
  return (undecoded){d->block, d->products[1]};
}
