/* An encaps whose ciphertext goes straight into a decaps, for a device that cannot hold it.
 *
 *   reader --> encaps, in the workspace --> writer --> the arrival of a decaps, in the scratch
 *
 * That takes all of the ciphertext but its tail: the last entry of B', c2 and the salt. The arrival
 * then moves to the workspace, and the public functions go on with it.
 *
 * The vault runs one job at a time. So with it, all of the ciphertext is the tail.
 */
#ifndef FRODO_LOOP_BACK_H
#define FRODO_LOOP_BACK_H

#include "call.h"
#include "ciphertext.h"

#if HAS_STREAMED_TESTS

#if FRODO_USE_VAULT
enum { TAIL_START = 0 };

typedef struct {
  uint8_t short_key[SHORT_KEY_BYTES], tail[CT_BYTES];
} loop_back;
#else
enum {
  TAIL_START = CT_C2 - 2,
  TAIL_BYTES = CT_BYTES - TAIL_START,
  CRAMPED_BYTES = offsetof(one_pass_workspace, phase.decrypt.phase.c1.stretch) +
      4 * FRODO_MIN(DECAPS(STRIPE_ENTRIES), ROW_WORDS)
};

typedef struct {
  uint32_t arrival[CRAMPED_BYTES / 4]; /* The start of a one_pass_workspace. */
  uint8_t tail[4 + 4 * SMALL_MATRIX_WORDS + SALT_BYTES];
} loop_back;
#endif

STATIC_ASSERT(the_loop_back_is_as_described,
              sizeof(loop_back) == FRODO_STREAMED_TEST_BYTES(FRODO_SCHEME));

/* Why the call cannot take this workspace and scratch, or FRODO_OK. */
INLINE int refusal_of_scratch(const frodo_context *context, void *scratch, argument other) {
  if ((uintptr_t)scratch % 4 != 0) return FRODO_ERROR_WORKSPACE;
  return REFUSAL_OF(context, WORKSPACE_BYTES, writes(scratch, sizeof(loop_back)), other);
}

/* Both leave secrets in `loop`. */
INTERNAL int loop_back_encaps(const frodo_context *context, loop_back *loop, uint8_t *ss,
                              const frodo_key_reader *pk, const uint8_t *short_key);
INTERNAL int loop_back_decaps(const frodo_context *context, const loop_back *loop, uint8_t *ss);

#endif
#endif
