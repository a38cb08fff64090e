/* Known answers for keygen, encaps, and decaps of a valid ciphertext and of two changed ones. Each
 * change leaves the message as it is, so that only one comparison can reject it: that of C, or that
 * of B'. No value here is a secret.
 *
 * scripts/frodov/generate/known_digests.py takes the same steps with the model, to make the
 * answers.
 */
#include "known_digests.h"
#include "loop_back.h"

#if HAS_SELF_TEST

#define DIGEST_BYTES 16

/* They are tested if the program has them. */
#if defined(__GNUC__) && defined(__ELF__)
__attribute__((weak)) int frodo_hash_self_test(void);
INLINE int test_hashes(void) { return frodo_hash_self_test ? frodo_hash_self_test() : FRODO_OK; }
#else
INLINE int test_hashes(void) { return FRODO_OK; }
#endif

static int counting_coins(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  for (size_t i = 0; i < bytes; i++) out[i] = (uint8_t)i;
  return 0;
}

INLINE frodo_context with_counting_coins(const frodo_context *context) {
  return (frodo_context){counting_coins, context->user, context->workspace,
                         context->workspace_bytes};
}

enum { OF_SK, OF_PK, OF_CT, OF_SS, OF_CHANGED_C, OF_CHANGED_B_PRIME, OF_STREAMED };

/* Checks an output of the calls that have returned `status`. */
LOCAL int with_digest(const frodo_context *context, int status, unsigned which, const uint8_t *made,
                      size_t bytes) {
  static const uint32_t known[][DIGEST_BYTES / 4] = {FRODO_PASTE(DIGESTS_OF_, FRODO_SCHEME)};
  if (status != FRODO_OK) return status;
  BEGIN_CALL(context, WORKSPACE_BYTES, reads(made, bytes));
  machine *const m = machine_of(context);
  /* In halves, as a secret key is longer than anything else that is hashed between two hooks. */
  shake_finish(m, shake_absorb(m, shake_start(m, made, bytes / 2), made + bytes / 2, bytes / 2));
  uint32_t differing = 0;
  for (unsigned i = 0; i < DIGEST_BYTES / 4; i++)
    differing |= KECCAK_READ(m, i, 0) ^ known[which][i];
  if (is_sound(m) && differing) fail(m, FRODO_ERROR_SELF_TEST);
  return end_call(context, WORKSPACE_BYTES, NO_RESULT);
}

/* ---- With long keys, in memory ---- */

INLINE int with_decaps(const frodo_context *context, int status, unsigned which, const uint8_t *ct,
                       const uint8_t *sk) {
  uint8_t received[SECRET_BYTES] = {0};
  if (status == FRODO_OK) status = frodo_decaps(context, received, ct, sk);
  return with_digest(context, status, which, received, SECRET_BYTES);
}

int frodo_self_test(const frodo_context *context, uint8_t *scratch) {
  int status = REFUSAL_OF(context, WORKSPACE_BYTES, writes(scratch, CT_BYTES),
                          writes(scratch ? scratch + CT_BYTES : NULL, SK_BYTES));
  if (status != FRODO_OK) return status;
  const frodo_context known = with_counting_coins(context);
  /* The ciphertext takes the place of pk, of which sk has a copy. */
  uint8_t *const sk = scratch, *const pk = scratch + SK_BYTES, *const ct = pk;
  uint8_t sent[SECRET_BYTES];

  status = frodo_keygen(&known, pk, sk);
  status = with_digest(&known, status, OF_SK, sk, SK_BYTES);
  status = with_digest(&known, status, OF_PK, pk, PK_BYTES);

  if (status == FRODO_OK) status = frodo_encaps(&known, ct, sent, sk + SK_PK);
  status = with_digest(&known, status, OF_CT, ct, CT_BYTES);
  status = with_digest(&known, status, OF_SS, sent, SECRET_BYTES);
  status = with_decaps(&known, status, OF_SS, ct, sk);
  if (status != FRODO_OK) return status;

  /* The lowest bit of the last entry, of C and then of B'. */
  ct[CT_SALT - 1] ^= 1;
  status = with_decaps(&known, status, OF_CHANGED_C, ct, sk);
  ct[CT_SALT - 1] ^= 1, ct[CT_C2 - 1] ^= 1;
  status = with_decaps(&known, status, OF_CHANGED_B_PRIME, ct, sk);
  return status == FRODO_OK ? test_hashes() : status;
}

/* ---- With a short key, streamed ----
 *
 * Nothing holds the public key. So encaps gets another with the same seedA, and the short key gets
 * that one's hash. Its c1 is then the right one, and the right c2 is among the known answers.
 */
#if HAS_STREAMED_TESTS

#define ROW_BYTES PACKED_BYTES(NBAR)

static const struct {
  uint8_t seed_a[SEED_A_BYTES], pkh[SECRET_BYTES], c2[NBAR * ROW_BYTES];
  /* A short key's check of C depends on B', and holds with this last row if B' is changed. */
  uint8_t row_for_changed_b_prime[ROW_BYTES];
} streamed = FRODO_PASTE(STREAMED_ANSWERS_OF_, FRODO_SCHEME);

/* All that the steps give, for one digest. */
typedef struct {
  uint8_t folded_pk[8], key[SHORT_KEY_BYTES], sent[SECRET_BYTES], received[3][SECRET_BYTES];
} streamed_outputs;

/* XORs each byte onto the first of eight, and turns those by one. */
static int fold_pk(void *user, const uint8_t *piece, size_t bytes) {
  uint8_t *const folded = (uint8_t *)user;
  uint32_t low = load_word(folded), high = load_word(folded + 4);
  for (size_t i = 0; i < bytes; i++) {
    const uint32_t turned = (low ^ piece[i]) << 24;
    low = low >> 8 | high << 24, high = high >> 8 | turned;
  }
  store_word(folded, low), store_word(folded + 4, high);
  return 0;
}

/* seedA, over and over. */
static int read_other_pk(void *user, size_t offset, const uint8_t **piece, size_t *bytes) {
  (void)user, (void)offset;
  *piece = streamed.seed_a, *bytes = SEED_A_BYTES;
  return 0;
}

int frodo_self_test_streamed(const frodo_context *context, void *scratch) {
  int status = refusal_of_scratch(context, scratch, reads(NULL, 0));
  if (status != FRODO_OK) return status;
  const frodo_context known = with_counting_coins(context);
  const frodo_key_reader other_pk = {read_other_pk, NULL, streamed.pkh};
  loop_back *const loop = (loop_back *)scratch;
  uint8_t *const c2 = loop->tail + (CT_C2 - TAIL_START);
  streamed_outputs made;
  zero_bytes((uint8_t *)&made, sizeof made);

  status = frodo_keygen_short_streamed(&known, &(frodo_writer){fold_pk, made.folded_pk}, made.key);
  for (unsigned i = 0; i < SECRET_BYTES; i++) {
    made.folded_pk[i % sizeof made.folded_pk] ^= made.key[SHORT_PKH + i];
    made.key[SHORT_PKH + i] = streamed.pkh[i];
  }
  if (status == FRODO_OK) status = loop_back_encaps(&known, loop, made.sent, &other_pk, made.key);

  copy_bytes(c2, streamed.c2, sizeof streamed.c2);
  if (status == FRODO_OK) status = loop_back_decaps(&known, loop, made.received[0]);
  c2[sizeof streamed.c2 - 1] ^= 1;
  if (status == FRODO_OK) status = loop_back_decaps(&known, loop, made.received[1]);
  c2[-1] ^= 1;
  copy_bytes(c2 + (NBAR - 1) * ROW_BYTES, streamed.row_for_changed_b_prime, ROW_BYTES);
  if (status == FRODO_OK) status = loop_back_decaps(&known, loop, made.received[2]);

  status = with_digest(&known, status, OF_STREAMED, (const uint8_t *)&made, sizeof made);
  return status == FRODO_OK ? test_hashes() : status;
}

#endif
#endif
