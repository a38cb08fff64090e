/* A ciphertext that goes into the vault as it arrives, in the place of kem/one_pass.h. Every decaps
 * on the vault is of this kind. Between calls, its workspace holds no secret.
 */
#ifndef FRODO_VAULT_ARRIVAL_H
#define FRODO_VAULT_ARRIVAL_H

#include "../kem/workspace.h"
#include "../schedule/schedule.h"
#include "commands.h"

typedef struct {
  expander x;
  decaps_secrets kept;
  struct {
    uint32_t state;     /* UNDER_WAY, between the calls of decaps_api.c. */
    uint32_t last_word; /* What has come of it. */
    uint16_t received;  /* Bytes of the ciphertext. */
    uint8_t hash_at, key_is_short;
  } progress;
  uint32_t hash[KECCAK_WORDS]; /* Of the ciphertext. */
  uint8_t seed_a[SEED_A_BYTES];
  union {
    uint8_t public_part[SHORT_KEY_BYTES]; /* Of a short key. Its start stays zero. */
    struct {
      kept_address at;
      uint32_t sum_of_public_part;
    } long_one;
  } key;
} one_pass_workspace;

STATIC_ASSERT(one_pass_is_as_described, sizeof(one_pass_workspace) == DECAPS(NEEDED_BYTES));

INLINE secret_key key_of(const one_pass_workspace *w) {
  if (w->progress.key_is_short) return short_key(w->key.public_part);
  return long_key((const uint8_t *)address_kept_in(w->key.long_one.at).readable);
}

/* A step. It starts the vault's job, and hands over all of the key that is secret. */
INTERNAL void arrival_start(one_pass_workspace *w, secret_key key, int may_keep_engine);

/* Takes the next bytes, of which there are no more than the ciphertext has left. */
INTERNAL void arrival_take(one_pass_workspace *w, const uint8_t *piece, size_t bytes);

/* For accidents: the key is the caller's own. */
INLINE uint32_t sum_of_public_part(secret_key key) {
  return sum_of_words(key.bytes + SK_PK, PK_BYTES) + sum_of_words(key_pkh(key), SECRET_BYTES);
}

/* After the key's last use. Zero if the part of a long key that is read so late has stayed the
 * same. It has no frame, since with a flipped stack pointer it could then return into the program,
 * where zero is FRODO_OK. */
INLINE uint32_t arrival_changes_of_key(const one_pass_workspace *w) {
  if (w->progress.key_is_short) return 0;
  return w->key.long_one.sum_of_public_part ^ sum_of_public_part(key_of(w));
}

/* ---- As kem/ciphertext.h has them ---- */

typedef struct {
  one_pass_workspace *passed;
  uint8_t *seed_se_prime; /* Only for seedA. */
} ciphertext;

INLINE ciphertext ciphertext_that_passed(one_pass_workspace *w) {
  return (ciphertext){w, w->seed_a};
}

INLINE const uint8_t *ciphertext_salt(ciphertext ct) { return (void)ct, NULL; }

INLINE verdict ciphertext_compare(ciphertext ct, secret_key key, const uint8_t *mu) {
  schedule_decaps(NULL, &ct.passed->x, NULL, key.is_short ? NO_INPUT : key_pk(key), mu);
  return REJECTION;
}

INLINE unsigned ciphertext_absorbed(ciphertext ct) {
  keccak_restore(&ct.passed->x.m, ct.passed->hash);
  return ct.passed->progress.hash_at;
}

#endif
