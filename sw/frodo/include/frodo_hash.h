/* SHA-3 and SHAKE (FIPS 202) and KMAC (SP 800-185), on the Keccak unit or in plain C.
 *
 * Start a hash, absorb any number of pieces, and finish it. Buffers need no alignment. Between
 * calls the hash is all in its frodo_hash, so several can be under way, and one can be copied.
 * A call uses the Keccak unit if that has no owner, and else plain C. So it is
 * right in any task, handler or callback, and harms no other call. Its time depends on lengths and
 * on that choice alone. NULL, or bytes that overlap the frodo_hash, give FRODO_ERROR_ARGUMENT.
 */
#ifndef FRODO_HASH_H
#define FRODO_HASH_H

#include <stddef.h>
#include <stdint.h>

#include "frodo_lock.h"
#include "frodo_status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As secret as what it has absorbed. Only the library reads or writes the members. */
typedef struct {
  uint32_t words[50];
  uint32_t rate; /* In bytes. */
  uint32_t at;   /* The bytes of this block that have been absorbed, or squeezed. */
  uint32_t phase;
} frodo_hash;

void frodo_sha3_224_start(frodo_hash *hash);
void frodo_sha3_256_start(frodo_hash *hash);
void frodo_sha3_384_start(frodo_hash *hash);
void frodo_sha3_512_start(frodo_hash *hash);
void frodo_shake128_start(frodo_hash *hash);
void frodo_shake256_start(frodo_hash *hash);

/* The label is the standard's customization string, and may be empty. */
void frodo_kmac128_start(frodo_hash *hash, const uint8_t *key, size_t key_bytes,
                         const uint8_t *label, size_t label_bytes);
void frodo_kmac256_start(frodo_hash *hash, const uint8_t *key, size_t key_bytes,
                         const uint8_t *label, size_t label_bytes);

/* FRODO_ERROR_NOT_STARTED if the hash has been finished or squeezed. */
int frodo_hash_absorb(frodo_hash *hash, const uint8_t *piece, size_t bytes);

/* The next bytes of a SHAKE's output. FRODO_ERROR_NOT_STARTED for any other hash. */
int frodo_hash_squeeze(frodo_hash *hash, uint8_t *out, size_t bytes);

/* The digest, the KMAC of that length, or a SHAKE's last bytes. FRODO_ERROR_LENGTH if a SHA-3
 * digest has another length. It always wipes the hash, so 0 bytes abandon one. */
int frodo_hash_finish(frodo_hash *hash, uint8_t *out, size_t bytes);

/* Keccak-f[1600], for another library to call. Lane (x, y) is lanes[x + 5 * y]. */
void frodo_keccak_f1600(uint64_t lanes[25]);

/* Known answers for every hash and for frodo_random.h's generator, on the unit and in plain C.
 * FRODO_ERROR_SELF_TEST if one is wrong. */
int frodo_hash_self_test(void);

#ifdef __cplusplus
}
#endif

#endif
