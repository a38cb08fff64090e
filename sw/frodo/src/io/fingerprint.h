/* A hash of B' that can be made both row by row, as a ciphertext arrives, and stripe by stripe, as
 * a schedule makes B' again. Decaps in one pass compares the two (docs/small-devices.md).
 *
 * A stripe is STRIPE_ROWS rows of some columns. It has a chain of its own, over its rows:
 *
 *           stripe 0   stripe 1
 *   row 0  | part    | part     | ...        chain = H(part || chain)
 *   row 1  | part    | part     | ...
 *               |         |
 *             chain     chain     ...        whole = H(chain || whole)
 *
 * Every digest starts as zero. H is SHAKE's sponge with a suffix of its own, and a digest is twice
 * as long as a secret, so a collision costs as much as the scheme's level. A part is its entries
 * modulo q, in this CPU's byte order. What is made again is secret, and steers nothing here.
 */
#ifndef FRODO_FINGERPRINT_H
#define FRODO_FINGERPRINT_H

#include "../support/shake.h"

typedef struct {
  uint32_t words[2 * SECRET_BYTES / 4];
} digest;

typedef struct {
  digest whole, chain;
} fingerprint;

/* The bits of a word that count modulo q. */
#define WORD_MASK ((((uint32_t)1 << LOG_Q) - 1) * 0x10001)

#if IN_ONE_PASS

/* The first word of a stripe, or ROW_WORDS for any past the last. */
INLINE unsigned stripe_start(unsigned stripe) {
  if (stripe == 0) return 0;
  return smaller((DECAPS(FIRST_STRIPE_ENTRIES) + (stripe - 1) * DECAPS(STRIPE_ENTRIES)) / 2,
                 ROW_WORDS);
}

/* Clears the bits that do not count. */
INTERNAL void reduce_entries(uint32_t *words, unsigned count);

/* Goes on with the hash of a part, which starts with keccak_clear and an `at` of 0. This reduces
 * `words`. Returns the new `at`. */
INTERNAL unsigned chain_absorb(machine *m, unsigned at, uint32_t *words, unsigned count);

/* Ends that hash with `chain`, and replaces that. */
INTERNAL void chain_finish(machine *m, unsigned at, digest *chain);

/* After a stripe's last row. Sets `chain` to zero. */
INTERNAL void chain_close(machine *m, digest *whole, digest *chain);

#endif
#endif
