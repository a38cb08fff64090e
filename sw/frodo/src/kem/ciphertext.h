/* What decaps needs of a ciphertext, from either of two sources:
 *
 *   in memory      It is read twice: to decrypt, and to compare each byte with the one made again.
 *                  The key is a long one.
 *   in one pass    arrival.c has taken it as it came, and kept B' S, c2, the salt and two hashes.
 *                  one_pass.h compares by those, with either form of key.
 *
 * The vault is a third, and on a core with it the only one.
 */
#ifndef FRODO_CIPHERTEXT_H
#define FRODO_CIPHERTEXT_H

#include "../schedule/schedule.h"

#if FRODO_USE_VAULT
#include "../vault/arrival.h"
#else
#include "one_pass.h"

/* Every function that takes it is inline, so each source compiles to its own code alone. */
typedef struct {
  const uint8_t *bytes;
  decaps_workspace *in_memory;
#if FRODO_ONE_PASS
  one_pass_workspace *passed;
  int has_passed;
#endif
  uint8_t *seed_se_prime; /* A buffer for seedSE', which is free once the message is decoded. */
  size_t compared_bytes;  /* What a verdict must count to accept. */
} ciphertext;

INLINE ciphertext ciphertext_in_memory(decaps_workspace *w, const uint8_t *bytes) {
  return (ciphertext){
      .bytes = bytes, .in_memory = w, .seed_se_prime = w->phase.seed_se, .compared_bytes = CT_SALT};
}

#if FRODO_ONE_PASS
INLINE ciphertext ciphertext_that_passed(one_pass_workspace *w) {
  return (ciphertext){.passed = w,
                      .has_passed = 1,
                      .seed_se_prime = w->phase.decrypt.phase.c2.seed_se,
                      .compared_bytes = SMALL_MATRIX_BYTES + sizeof(digest)};
}

#define IF_IT_PASSED(ct, result) \
  if ((ct).has_passed) return result
#else
#define IF_IT_PASSED(ct, result) (void)0
#endif

/* The two terms of M = C - B' S. */
INLINE undecoded ciphertext_decrypt(ciphertext ct, secret_key key) {
  IF_IT_PASSED(ct, one_pass_decrypt(ct.passed));
  decaps_workspace *const w = ct.in_memory;
#if FRODO_MASKED
  return decrypt_masked(w->phase.decrypt.schedule, &w->x.m, ct.bytes, key_matrix(key),
                        w->phase.decrypt.mask_coins);
#else
  return decrypt_unmasked(w->phase.decrypt.schedule, &w->x.m, ct.bytes, key_matrix(key));
#endif
}

INLINE const uint8_t *ciphertext_salt(ciphertext ct) {
  IF_IT_PASSED(ct, ct.passed->phase.decrypt.phase.c2.phase.c2_and_salt + (CT_SALT - CT_C2));
  return ct.bytes + CT_SALT;
}

/* Encrypts mu again, with the expander's noise and A, and compares. */
INLINE verdict ciphertext_compare(ciphertext ct, secret_key key, const uint8_t *mu) {
  IF_IT_PASSED(ct, one_pass_compare(ct.passed, key, mu));
  output comparison = output_to_comparison(ct.bytes);
  schedule_decaps(ct.in_memory->phase.schedule, &ct.in_memory->x, &comparison, key_pk(key), mu);
  return comparison.verdict;
}

/* Leaves the whole ciphertext absorbed in the Keccak state. Returns shake's `at`. */
INLINE unsigned ciphertext_absorbed(ciphertext ct) {
  IF_IT_PASSED(ct, one_pass_resume_hash(ct.passed));
  return shake_start(&ct.in_memory->x.m, ct.bytes, CT_BYTES);
}

#endif
#endif
