/* The three algorithms. Each runs between BEGIN_CALL and end_call (call.h), and in REHEARSED
 * (common/rehearsal.h). It leaves an error in the machine, and its result in the workspace: pkh, or
 * the shared secret in the place of k.
 *
 * `coins` take the place of the random source, unless they are NULL.
 */
#ifndef FRODO_KEM_H
#define FRODO_KEM_H

#include "../vault/coins.h"
#include "ciphertext.h"

/* A step. */
INTERNAL void call_random_source(machine *m, uint8_t *out, size_t bytes,
                                 const frodo_context *context);

INLINE int has_chosen(const frodo_context *context, const uint8_t *coins, void *out, size_t bytes) {
  machine *const m = &((expander *)context->workspace)->m;
  if (coins) {
    copy_step(m, (uint8_t *)out, coins, bytes);
  } else {
    mark_coins((uint8_t *)out, bytes);
    call_random_source(m, (uint8_t *)out, bytes, context);
    check_coins(m, (const uint8_t *)out, bytes);
  }
  return !has_failed(m);
}

INTERNAL void kem_keygen(const frodo_context *context, const uint8_t *coins, output *pk,
                         output *sk);
INTERNAL void kem_encaps(const frodo_context *context, const uint8_t *coins, output *ct, input pk);

/* Decaps, for each source of ciphertext.h. */
#if !FRODO_USE_VAULT
INTERNAL void kem_decaps_in_memory(const frodo_context *context, const uint8_t *ct,
                                   const uint8_t *sk);
#endif
#if HAS_ARRIVAL
INTERNAL void kem_decaps_in_one_pass(one_pass_workspace *w);
#endif

#endif
