/* Known answers for the hashes and the generator. No value here is a secret.
 *
 * Each function takes the output of the one before it, so one answer covers them all.
 * scripts/frodov/generate/known_digests.py takes the same steps, to make that answer.
 */
#include "../../include/frodo_random.h"
#include "../common/verdict.h"
#include "../kem/known_digests.h"
#include "call.h"
#include "sponge.h"

#define CHAIN_BYTES 64

/* Six times the chain, so that it takes whole blocks at every rate. */
LOCAL void hash_chain(frodo_hash *hash, uint8_t *chain, size_t digest_bytes) {
  uint8_t message[6 * CHAIN_BYTES];
  for (size_t i = 0; i < sizeof message; i++) message[i] = chain[i % CHAIN_BYTES];
  (void)frodo_hash_absorb(hash, message, sizeof message);
  (void)frodo_hash_finish(hash, chain, digest_bytes);
}

LOCAL void put_through_hashes(uint8_t *chain) {
  frodo_hash hash;
  frodo_sha3_224_start(&hash), hash_chain(&hash, chain, 28);
  frodo_sha3_256_start(&hash), hash_chain(&hash, chain, 32);
  frodo_sha3_384_start(&hash), hash_chain(&hash, chain, 48);
  frodo_sha3_512_start(&hash), hash_chain(&hash, chain, 64);
  frodo_shake128_start(&hash), hash_chain(&hash, chain, CHAIN_BYTES);
  frodo_shake256_start(&hash), hash_chain(&hash, chain, CHAIN_BYTES);
  frodo_kmac128_start(&hash, chain, 32, chain + 32, 8), hash_chain(&hash, chain, CHAIN_BYTES);
  frodo_kmac256_start(&hash, chain, 32, chain + 32, 8), hash_chain(&hash, chain, CHAIN_BYTES);
}

LOCAL void put_through_generator(uint8_t *chain) {
  frodo_drbg drbg;
  (void)frodo_drbg_start(&drbg, chain, CHAIN_BYTES);
  (void)frodo_drbg_generate(&drbg, chain, CHAIN_BYTES, NULL, 0);
  (void)frodo_drbg_reseed(&drbg, chain, CHAIN_BYTES);
  (void)frodo_drbg_generate(&drbg, chain, CHAIN_BYTES / 2, chain + CHAIN_BYTES / 2,
                            CHAIN_BYTES / 2);
}

LOCAL int has_known_answer(void) {
  static const uint8_t known[] = ANSWER_OF_HASHES;
  uint8_t chain[CHAIN_BYTES];
  for (unsigned i = 0; i < CHAIN_BYTES; i++) chain[i] = (uint8_t)i;
  put_through_hashes(chain);
  put_through_generator(chain);
  return are_equal(chain, known, sizeof known) != 0;
}

int frodo_hash_self_test(void) {
  int is_right = has_known_answer();
  if (FRODO_USE_KECCAK) LEAVING_NOTHING(is_right &= do_both_ways_agree(m))
  return is_right ? FRODO_OK : FRODO_ERROR_SELF_TEST;
}
