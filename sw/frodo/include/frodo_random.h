/* Coins from the core's entropy source, and the generator that makes them. frodo_hash.c has both.
 * As with the hashes, a call is right in any task, handler or callback.
 */
#ifndef FRODO_RANDOM_H
#define FRODO_RANDOM_H

#include <stddef.h>
#include <stdint.h>

#include "frodo_lock.h"
#include "frodo_status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Fills `out` with secret random bytes, from Zkr's `seed` CSR. It keeps no state, so each call has
 * entropy of its own. If the source is dead, or stays silent, it gives FRODO_ERROR_RANDOM and
 * zeros. It exists with FRODO_USE_KECCAK, and serves as FRODO_RANDOMBYTES. */
int frodo_zkr_randombytes(uint8_t *out, size_t bytes);

/* The same, as a context's `random`. It ignores `user`. */
int frodo_zkr_random(void *user, uint8_t *out, size_t bytes);

/* Hash_DRBG of SP 800-90A on SHA3-256, for another source or another CPU. It is secret. */
typedef struct {
  uint8_t v[55], c[55];
  uint32_t requests; /* 1 more than those since it was seeded, or 0 if it never was. */
} frodo_drbg;

#define FRODO_DRBG_MOST_BYTES 65536

/* `seed` is the entropy input, the nonce and any personalization string, one after the other. They
 * must hold 384 bits of entropy, so fewer than 48 bytes give FRODO_ERROR_LENGTH. */
int frodo_drbg_start(frodo_drbg *drbg, const uint8_t *seed, size_t seed_bytes);

/* `seed` is the entropy input, with 256 bits of entropy, and then any additional input. */
int frodo_drbg_reseed(frodo_drbg *drbg, const uint8_t *seed, size_t seed_bytes);

/* At most FRODO_DRBG_MOST_BYTES. The additional input may be empty. FRODO_ERROR_NOT_STARTED if the
 * generator has no seed, or needs a new one after 2^32 - 2 requests. */
int frodo_drbg_generate(frodo_drbg *drbg, uint8_t *out, size_t bytes, const uint8_t *additional,
                        size_t additional_bytes);

void frodo_drbg_wipe(frodo_drbg *drbg);

#ifdef __cplusplus
}
#endif

#endif
