/* A ciphertext that passes by only once, as a source for decaps (ciphertext.h). Neither B' is kept
 * nor, with a short key, B. docs/small-devices.md shows that this accepts what the draft accepts.
 *
 * While it arrives, arrival.c makes its hash, B' S, and the fingerprint of B'. The functions at the
 * end of this file then decrypt and compare by those.
 */
#ifndef FRODO_ONE_PASS_H
#define FRODO_ONE_PASS_H

#include "../schedule/products/products.h"
#include "workspace.h"

#if IN_ONE_PASS

/* c1 is collected a stretch at a time: a whole row if there is room for it. Otherwise that is an
 * even number of the row's stripes, so that it starts on a whole byte. */
enum {
  SMALL_MATRIX_BYTES = 4 * SMALL_MATRIX_WORDS,
  DECRYPT_ROOM = DECAPS(PHASES_BYTES) - SHORT_KEY_BYTES - SMALL_MATRIX_BYTES,
  CHAINS = DECAPS(STRIPES),
  STRETCH_ROOM = DECRYPT_ROOM - CHAINS * sizeof(digest),
  STRIPES_AT_ONCE = STRETCH_ROOM >= 2 * N ? CHAINS
                                          : STRETCH_ROOM / (4 * DECAPS(STRIPE_ENTRIES)) * 2,
  CHECK_ROOM = DECRYPT_ROOM - SMALL_MATRIX_BYTES - NOISE_SEED_BYTES
};

/* A long key is too long to copy, so each use is followed by a hash of what was used. */
typedef struct {
  kept_address at;
  uint32_t tag_of_matrix, tag_of_rest;
  uint32_t changes; /* Not zero if a tag has ever differed from the first. Secret. */
} long_key_watch;

typedef struct {
  uint32_t state;      /* UNDER_WAY, between the calls of decaps_api.c. */
  uint32_t sum_of_s;   /* Of a short key. A stray store could make a rejection predictable. */
  uint16_t received;   /* Bytes of the ciphertext. */
  uint16_t collected;  /* Those of this stretch. After the last row, those of c2 and the salt. */
  uint8_t row, stripe; /* Where this stretch starts. */
  uint8_t hash_at;
  uint8_t key_is_short : 1;
  uint8_t keeps_engine : 1; /* S is in the engine from the start on, also between calls. */
  uint8_t is_cramped : 1;   /* A stretch has only two stripes (loop_back.h). */
} arrival_progress;

/* The members of a `phase` share their memory, and are used in the order in which they stand. */
typedef struct {
  expander x;
  decaps_secrets kept;
  arrival_progress progress;
  uint32_t hash[KECCAK_WORDS]; /* Of the ciphertext. */
  digest arrived;              /* The fingerprint of its B'. */
  union {
    struct {
      union {
        uint8_t copy[SHORT_KEY_BYTES]; /* Of a short key, so that the caller's may change. */
        long_key_watch watch;
      } key;
      uint32_t product[SMALL_MATRIX_WORDS]; /* B' S */
      union {
        struct {
          digest chains[CHAINS];
          uint32_t stretch[STRETCH_ROOM / 4];
        } c1;
        struct {
          uint32_t c[SMALL_MATRIX_WORDS];
          uint8_t seed_se[NOISE_SEED_BYTES];
          union {
            uint8_t c2_and_salt[CT_BYTES - CT_C2];
            uint32_t pieces[CHECK_ROOM / 4];
          } phase;
        } c2;
      } phase;
    } decrypt;
    struct {
      /* Keeps the start of decrypt.key, which is still read: a short key's s, or the watch. */
      uint8_t kept_key[FRODO_MAX(SECRET_BYTES, sizeof(long_key_watch))];
      fingerprint rebuilt;
      uint32_t schedule[DECAPS(BUFFER_BYTES) / 4];
    } encrypt;
  } phase;
} one_pass_workspace;

STATIC_ASSERT(one_pass_is_as_described, sizeof(one_pass_workspace) == DECAPS(ONE_PASS_BYTES));
STATIC_ASSERT(s_outlasts_the_rest_of_a_short_key, SK_S == 0);

INLINE secret_key key_of(const one_pass_workspace *w) {
  if (w->progress.key_is_short) return short_key(w->phase.decrypt.key.copy);
  return long_key((const uint8_t *)address_kept_in(w->phase.decrypt.key.watch.at).readable);
}

/* ---- arrival.c ---- */

/* A step (common/rehearsal.h). If `may_keep_engine`, S goes into a wide engine now. Otherwise the
 * engine is unused until all of the ciphertext has come. */
INTERNAL void arrival_start(one_pass_workspace *w, secret_key key, int may_keep_engine);

/* Puts S in the engine. */
INTERNAL void arrival_hold_secret(one_pass_workspace *w);

/* Takes the next bytes, of which there are no more than the ciphertext has left. */
INTERNAL void arrival_take(one_pass_workspace *w, const uint8_t *piece, size_t bytes);

/* After the key's last use. Zero if a long key, or the `s` of a short one, has stayed the same. */
INTERNAL uint32_t arrival_changes_of_key(one_pass_workspace *w);

/* ---- Once all have come ---- */

INLINE undecoded one_pass_decrypt(one_pass_workspace *w) {
  uint32_t *const c = w->phase.decrypt.phase.c2.c;
  unpack(c, 1, 1, w->phase.decrypt.phase.c2.phase.c2_and_salt, 0, 0, SMALL_MATRIX_WORDS);
  return (undecoded){c, w->phase.decrypt.product};
}

/* Counts the bytes of C if C = C', which is the first of these equations:
 *
 *   long key:    C        =        S' B + E'' + Encode(mu)
 *   short key:   C + E' S = B' S + S' E + E'' + Encode(mu)
 *
 * A short key has no B. But S' B = S' A S + S' E = (B'' - E') S + S' E, so the two say the same if
 * B' = B''. If not, the fingerprints differ, and the verdict rejects whatever is counted here.
 */
INLINE void one_pass_compare_c(one_pass_workspace *w, verdict *v, secret_key key,
                               const uint8_t *mu) {
  uint32_t *const left = w->phase.decrypt.phase.c2.c, *const right = w->phase.decrypt.product;
  const uint8_t *const seed_se_prime = w->phase.decrypt.phase.c2.seed_se;
  const room pieces = {w->phase.decrypt.phase.c2.phase.pieces, CHECK_ROOM};

  if (key.is_short) {
    if (CAN_HOLD_SECRET && !w->progress.keeps_engine) arrival_hold_secret(w);
    add_e_prime_times_secret(&w->x, left, pieces, key, seed_se_prime);
    add_s_prime_times_e(&w->x, right, pieces, key, seed_se_prime);
  } else {
    wipe(right, SMALL_MATRIX_WORDS);
    add_s_prime_times_b(&w->x, right, pieces, key_pk(key));
  }
  add_last_error_and_message(&w->x, right, pieces, mu);

  /* Apart, so that one fault cannot zero both. */
  if (LOG_Q < 16)
    reduce_entries(left, SMALL_MATRIX_WORDS), reduce_entries(right, SMALL_MATRIX_WORDS);
  verdict_compare(v, left, right, SMALL_MATRIX_BYTES, 0);
}

/* C comes first, since making B'' takes the room of all that its check needs. */
INLINE verdict one_pass_compare(one_pass_workspace *w, secret_key key, const uint8_t *mu) {
  fingerprint *const rebuilt = &w->phase.encrypt.rebuilt;
  verdict v = REJECTION;
  KEEP_IN_MEMORY(v);
  one_pass_compare_c(w, &v, key, mu);

  /* B' = B'' if their fingerprints are equal, but for a collision of the hash. */
  output to_fingerprint = output_to_fingerprint(rebuilt);
  schedule_decaps(w->phase.encrypt.schedule, &w->x, &to_fingerprint, NO_INPUT, NULL);
  verdict_compare(&v, &rebuilt->whole, &w->arrived, sizeof(digest), SMALL_MATRIX_BYTES);
  return v;
}

INLINE unsigned one_pass_resume_hash(one_pass_workspace *w) {
  keccak_restore(&w->x.m, w->hash);
  return w->progress.hash_at;
}

#endif
#endif
