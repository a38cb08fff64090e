/* Hash_DRBG, of section 10.1.1 of SP 800-90A, on SHA3-256. Each function may leave secrets on the
 * stack. */
#ifndef FRODO_DRBG_H
#define FRODO_DRBG_H

#include "../../include/frodo_random.h"
#include "../hash/sponge.h"

#define DIGEST_BYTES 32

/* Instantiates, or reseeds if `has_state`. */
INTERNAL void drbg_seed(machine *m, frodo_drbg *drbg, int has_state, const uint8_t *seed,
                        size_t seed_bytes);

/* XORs the next bytes onto `out`. */
INTERNAL void drbg_add_output(machine *m, frodo_drbg *drbg, uint8_t *out, size_t bytes);

INLINE void clear_output(volatile uint8_t *out, size_t bytes) {
  for (; bytes > 0; bytes--) *out++ = 0;
}

#endif
