/* Encode and Decode, of the draft's section 6: mu in the top bits of an NBAR by NBAR matrix. */
#ifndef FRODO_MESSAGE_H
#define FRODO_MESSAGE_H

#include "../common/bytes.h"
#include "../common/params.h"

#define MESSAGE_ROW_BYTES (SECRET_BYTES / NBAR)

/* Unrolled, it takes 16 bytes more stack. Only beside an engine are the cycles worth that. */
#if USES_ENGINE
#define ENCODE_UNROLLING 4
#else
#define ENCODE_UNROLLING 1
#endif

/* Adds row `row` of Encode(mu) to the entries at `sums`, whose words lie `stride` apart. */
INLINE void encode_row(uint32_t *sums, unsigned stride, const uint8_t *mu, unsigned row) {
  uint32_t bits = 0;
  UNROLL(ENCODE_UNROLLING)
  for (unsigned i = 0; i < MESSAGE_ROW_BYTES; i++) {
    bits |= (uint32_t)mu[row * MESSAGE_ROW_BYTES + i] << 8 * i;
  }
  UNROLL(ENCODE_UNROLLING)
  for (unsigned word = 0; word < NBAR_WORDS; word++, bits >>= 2 * MESSAGE_BITS) {
    sums[word * stride] = add_entries(sums[word * stride], bits << (LOG_Q - MESSAGE_BITS),
                                      bits >> MESSAGE_BITS << (LOG_Q - MESSAGE_BITS));
  }
}

/* The matrix M, as two in plain rows that are yet to be subtracted. If decaps is masked, they are
 * its two shares. */
typedef struct {
  const uint32_t *minuend, *subtrahend;
} undecoded;

INTERNAL void decode(uint8_t *mu, undecoded matrix);

#endif
