/* What each operation keeps in the caller's workspace.
 *
 * The members of a `phase` share their memory, and are used in the order in which they stand. So
 * the seeds are dead once the schedule begins: by then the expander has what it needs of them.
 */
#ifndef FRODO_WORKSPACE_H
#define FRODO_WORKSPACE_H

#include "../common/expander.h"

/* Of the shared secret, as it is made. */
#define SHARES (1 + FRODO_USE_VAULT)

typedef struct {
  uint8_t s[SECRET_BYTES], seed_se[NOISE_SEED_BYTES], z[SEED_A_BYTES];
#if FRODO_USE_VAULT
  uint8_t pkh[SECRET_BYTES], mask[SECRET_BYTES + NOISE_SEED_BYTES]; /* As in a split key. */
#endif
} keygen_coins;

typedef struct {
  expander x;
#if KEYGEN_HAS_STREAM
  uint32_t stream_hash[KECCAK_WORDS];
#endif
#if FRODO_USE_VAULT
  keygen_coins first; /* Of vault/keys.h. */
  uint32_t fence;     /* A wipe that a fault has led over both copies takes this too. */
  keygen_coins second;
  uint32_t first_sum;
#endif
  union {
    struct {
      keygen_coins coins;
      uint8_t seed_a[SEED_A_BYTES];
    } seeds;
    uint32_t schedule[KEYGEN(BUFFER_BYTES) / 4];
    uint8_t pkh[SECRET_BYTES];
  } phase;
} keygen_workspace;

/* What lasts until the shared secret is made, which takes the place of k. */
typedef struct {
  uint8_t mu_and_salt[SECRET_BYTES + SALT_BYTES]; /* One array, as eFrodoKEM's salt is empty. */
#if FRODO_USE_VAULT
  uint8_t mask[SECRET_BYTES]; /* Of mu. */
#endif
  uint8_t k[SHARES * SECRET_BYTES];
} encaps_secrets;

typedef struct {
  uint8_t mu[SECRET_BYTES], k[SHARES * SECRET_BYTES];
  uint32_t tally; /* While work goes unaccounted (common/rehearsal.h). */
} decaps_secrets;

typedef struct {
  expander x;
#if FRODO_STREAMED || FRODO_STREAMED_INPUT
  uint32_t stream_hash[KECCAK_WORDS];
#endif
  encaps_secrets kept;
  union {
    struct {
      uint8_t pkh[SECRET_BYTES], seed_a[SEED_A_BYTES], seed_se[NOISE_SEED_BYTES];
    } seeds;
    uint32_t schedule[ENCAPS(SCHEDULE_BYTES) / 4];
  } phase;
} encaps_workspace;

typedef struct {
  expander x;
  decaps_secrets kept;
  union {
    struct {
      uint8_t mask_coins[SECRET_BYTES];
      uint32_t schedule[DECAPS(DECRYPT_BUFFER_BYTES) / 4];
    } decrypt;
    uint8_t seed_se[NOISE_SEED_BYTES];
    uint32_t schedule[DECAPS(BUFFER_BYTES) / 4];
  } phase;
} decaps_workspace;

STATIC_ASSERT(keygen_coins_have_no_gaps,
              offsetof(keygen_coins, z) == SECRET_BYTES + NOISE_SEED_BYTES);
STATIC_ASSERT(keygen_is_as_described, sizeof(keygen_workspace) == KEYGEN(NEEDED_BYTES));
STATIC_ASSERT(encaps_is_as_described, sizeof(encaps_workspace) == ENCAPS(NEEDED_BYTES));
STATIC_ASSERT(decaps_is_as_described,
              FRODO_USE_VAULT || sizeof(decaps_workspace) == DECAPS(NEEDED_BYTES));

#endif
