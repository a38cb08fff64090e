/* The draft's SHAKE: SHAKE128 for n = 640, else SHAKE256. It works in the one Keccak state.
 *
 * A hash starts with keccak_clear and an `at` of 0. `at` counts the bytes in the current block.
 * Each function is a step (common/rehearsal.h).
 */
#ifndef FRODO_SHAKE_H
#define FRODO_SHAKE_H

#include "../backend/backend.h"
#include "../common/hook.h"

#define SHAKE_RATE_WORDS FRODO_IF(N <= 640, 42, 34)
#define SHAKE_RATE_BYTES (4 * SHAKE_RATE_WORDS)
#define SHAKE_SUFFIX 0x1fu
#define SHAKE_LAST_WORD 0x80000000u

/* Where the block starts that has word `position` of the noise, or of anything shorter. */
STATIC_ASSERT(the_noise_is_short_enough, (2 * NBAR + 1) * ROW_WORDS * SHAKE_RATE_WORDS < 1ul << 20);
INLINE unsigned block_start_of(unsigned position) {
  return small_quotient(position, SHAKE_RATE_WORDS) * SHAKE_RATE_WORDS;
}

/* Returns the new `at`. */
INTERNAL unsigned shake_absorb(machine *m, unsigned at, const uint8_t *in, size_t bytes);

/* Pads the input, and makes the first block of output. */
INTERNAL void shake_finish(machine *m, unsigned at);

/* Whole words of that block, from byte `at` on. No hash of the scheme needs more. */
INTERNAL void shake_squeeze(machine *m, unsigned at, uint8_t *out, size_t bytes);

INLINE unsigned shake_start(machine *m, const uint8_t *in, size_t bytes) {
  keccak_clear(m);
  return shake_absorb(m, 0, in, bytes);
}

/* These two keep a state while the Keccak state serves other ends. */
INTERNAL void keccak_save(machine *m, uint32_t *saved);
INTERNAL void keccak_restore(machine *m, const uint32_t *saved);

#endif
