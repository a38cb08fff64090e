/* The three algorithms. Each runs between BEGIN_CALL and end_call (call.h), and in REHEARSED
 * (common/rehearsal.h). It leaves an error in the machine, and its result in the workspace: pkh, or
 * the shared secret in the place of k.
 *
 * `coins` take the place of the random source, unless they are NULL.
 */
#ifndef FRODO_KEM_H
#define FRODO_KEM_H

#include "ciphertext.h"

INTERNAL void kem_keygen(const frodo_context *context, const uint8_t *coins, output *pk,
                         output *sk);
INTERNAL void kem_encaps(const frodo_context *context, const uint8_t *coins, output *ct, input pk);

/* Decaps, for each source of ciphertext.h. */
INTERNAL void kem_decaps_in_memory(const frodo_context *context, const uint8_t *ct,
                                   const uint8_t *sk);
#if FRODO_ONE_PASS
INTERNAL void kem_decaps_in_one_pass(one_pass_workspace *w);
#endif

#endif
