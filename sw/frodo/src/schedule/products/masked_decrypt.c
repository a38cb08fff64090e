/* M = C - B' S on two additive shares of S, as (C - B' (S - R)) - B' R. The mask R is the SHAKE of
 * the coins. S is shared a piece at a time, which keeps the RAM small.
 *
 * Only share_piece handles S itself, and only decode brings the two results together. In between,
 * no register or bus may take the two shares of one entry in turn, since the bits that flip would
 * tell of their sum. So each product runs over a whole piece before the next begins.
 */
#include "../schedule.h"

#if FRODO_MASKED

typedef struct {
  uint32_t products[2][SMALL_MATRIX_WORDS];
  union {
    uint32_t block[DOT_ROWS * SHARE_WORDS];
    uint32_t c[SMALL_MATRIX_WORDS];
  } phase;
  uint32_t shares[2][NBAR][SHARE_WORDS];
} decrypt_buffers;

STATIC_ASSERT(decrypt_buffers_are_as_described,
              sizeof(decrypt_buffers) == DECAPS(DECRYPT_BUFFER_BYTES));

INLINE uint32_t subtract_entries(uint32_t word, uint32_t other) {
#if FRODO_USE_MAC
  return xfrodo_pq_mac2(word, other, 0xffffffffu);
#else
  return add_entries(word, 0u - other, 0u - (other >> 16));
#endif
}

/* What the core holds of S would show when the products overwrite it. Besides the registers, that
 * is the load unit's copy of the last word that it read. */
INLINE void forget_s(const decrypt_buffers *d) {
  (void)*(volatile const uint32_t *)d->products[1];
  wipe_registers();
}

/* Each column takes the start of one block of the mask. `words` is a multiple of 8. */
LOCAL void share_piece(decrypt_buffers *d, machine *m, const uint8_t *s, unsigned words) {
  for (unsigned column = 0; column < NBAR; column++, s += SECRET_COLUMN_BYTES) {
    uint8_t *const masked = (uint8_t *)d->shares[0][column];
    uint8_t *const masks = (uint8_t *)d->shares[1][column];
    for (unsigned i = 0; i < words; i += 4) {
#define SHARE(k)                                                                         \
  const uint32_t mask##k = KECCAK_READ(m, i, k), secret##k = load_word(s + 4 * (i + k)); \
  store_word(masks + 4 * (i + k), mask##k);                                              \
  store_word(masked + 4 * (i + k), subtract_entries(secret##k, mask##k))
      SHARE(0);
      SHARE(1);
      SHARE(2);
      SHARE(3);
    }
    keccak_permute(m);
  }
  forget_s(d);
}

INTERNAL undecoded decrypt_masked(uint32_t *buffers, machine *m, const uint8_t *ct,
                                  const uint8_t *s, const uint8_t *mask_coins) {
  decrypt_buffers *const d = (decrypt_buffers *)buffers;
  shake_finish(m, shake_start(m, mask_coins, SECRET_BYTES));
  for (unsigned share = 0; share < 2; share++) wipe(d->products[share], SMALL_MATRIX_WORDS);
  for (unsigned first = 0; first < ROW_WORDS && goes_on(m); first += SHARE_WORDS) {
    const unsigned words = smaller(SHARE_WORDS, ROW_WORDS - first);
    share_piece(d, m, s + 4 * first, words);
    for (unsigned row = 0; row < NBAR; row += DOT_ROWS) {
      const uint8_t *const packed = ct + CT_C1 + row * PACKED_BYTES(N);
      unpack(d->phase.block, DOT_ROWS, DOT_ROWS, packed, PACKED_BYTES(N), first, words);
      for (unsigned share = 0; share < 2; share++) {
        uint32_t *const sums = d->products[share] + NBAR_WORDS * row;
        KERNEL(multiply_share)(sums, d->phase.block, d->shares[share], words, 0);
        KERNEL(multiply_share)(sums, d->phase.block, d->shares[share], words, NBAR / 2);
      }
    }
  }
  unpack(d->phase.c, 1, 1, ct + CT_C2, 0, 0, SMALL_MATRIX_WORDS);
  for (unsigned i = 0; i < SMALL_MATRIX_WORDS; i++) {
    d->phase.c[i] = subtract_entries(d->phase.c[i], d->products[0][i]);
  }
  return (undecoded){d->phase.c, d->products[1]};
}

#endif
