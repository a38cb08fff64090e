/* The public functions that check a key. All that they tell of a secret is their verdict. */
#include "loop_back.h"

/* All ones if pkh is the hash of the key's own pk, and Sample can give each entry of S. */
LOCAL uint32_t long_key_is_whole(machine *m, secret_key key) {
  const uint32_t below_q = (1ul << LOG_Q) - 1;
  uint8_t pkh[SECRET_BYTES], seed_a[SEED_A_BYTES];
  input_start(m, key_pk(key), pkh, seed_a);
  uint32_t counted = count_if_equal(pkh, key_pkh(key), SECRET_BYTES);

  for (unsigned column = 0; column < NBAR && goes_on(m); column++) {
    uint32_t wrong = 0;
    for (unsigned i = 0; i < ROW_WORDS; i++) {
      const uint32_t word = load_word(key_matrix(key) + column * SECRET_COLUMN_BYTES + 4 * i);
      /* These are negative unless the entry is one that Sample gives, modulo q. */
      const uint32_t low = 2 * LARGEST_NOISE - ((word + LARGEST_NOISE) & below_q);
      const uint32_t high = 2 * LARGEST_NOISE - (((word >> 16) + LARGEST_NOISE) & below_q);
      wrong = launder(wrong | (low | high) >> 31);
    }
    counted += SECRET_COLUMN_BYTES & mask_if_zero(wrong);
  }
  return mask_if_zero(counted ^ (SECRET_BYTES + NBAR * SECRET_COLUMN_BYTES));
}

INLINE int is_key_length(size_t bytes) {
  return bytes == SK_BYTES || (FRODO_SHORT_KEY && bytes == SHORT_KEY_BYTES);
}

int frodo_check_key(const frodo_context *context, const uint8_t *key, size_t key_bytes) {
  uint32_t is_whole = 0;
  if (!is_key_length(key_bytes) && !(FRODO_SHORT_KEY && is_split_length(key_bytes)))
    return FRODO_ERROR_LENGTH;
  BEGIN_CALL(context, WORKSPACE_BYTES, reads(key, key_bytes));
  if (key_bytes == SK_BYTES) is_whole = long_key_is_whole(machine_of(context), long_key(key));
#if FRODO_SHORT_KEY
  if (key_bytes != SK_BYTES) is_whole = short_key_is_whole(context, key_of_length(key, key_bytes));
#endif
  return or_verdict_on_key(end_call(context, WORKSPACE_BYTES, NO_RESULT), is_whole);
}

/* A call of its own, so that it leaves neither secret on the stack or in a register. */
LOCAL int compare_secrets(const frodo_context *context, const uint8_t *a, const uint8_t *b) {
  BEGIN_CALL(context, WORKSPACE_BYTES, reads(NULL, 0));
  const uint32_t are_the_same = are_equal(a, b, SECRET_BYTES);
  return or_verdict_on_key(end_call(context, WORKSPACE_BYTES, NO_RESULT), are_the_same);
}

int frodo_check_key_pair(const frodo_context *context, uint8_t *ct, const uint8_t *pk,
                         const uint8_t *key, size_t key_bytes) {
  uint8_t sent[SECRET_BYTES], received[SECRET_BYTES];
  int (*decaps)(const frodo_context *, uint8_t *, const uint8_t *, const uint8_t *) = frodo_decaps;
#if FRODO_SHORT_KEY
  if (key_bytes == SHORT_KEY_BYTES) decaps = frodo_decaps_short;
#endif
  if (!is_key_length(key_bytes)) return FRODO_ERROR_LENGTH;
  int status = REFUSAL_OF(context, WORKSPACE_BYTES, writes(ct, CT_BYTES), reads(key, key_bytes));
  if (status == FRODO_OK) status = frodo_encaps(context, ct, sent, pk);
  if (status == FRODO_OK) status = decaps(context, received, ct, key);
  if (status == FRODO_OK) status = compare_secrets(context, sent, received);
  zero_bytes(sent, SECRET_BYTES);
  zero_bytes(received, SECRET_BYTES);
  return status;
}

#if HAS_STREAMED_TESTS
int frodo_check_key_pair_streamed(const frodo_context *context, void *scratch,
                                  const frodo_key_reader *pk, const uint8_t *short_key) {
  uint8_t sent[SECRET_BYTES], received[SECRET_BYTES];
  int status = refusal_of_scratch(context, scratch, reads(short_key, SHORT_KEY_BYTES));
  if (status == FRODO_OK && !pk) status = FRODO_ERROR_ARGUMENT;
  if (status != FRODO_OK) return status;
  const frodo_key_reader of_key = {pk->read, pk->user, short_key + SHORT_PKH};
  status = loop_back_encaps(context, (loop_back *)scratch, sent, &of_key, short_key);
  if (status == FRODO_ERROR_KEY_HASH) status = FRODO_ERROR_BAD_KEY;
  if (status == FRODO_OK) status = loop_back_decaps(context, (loop_back *)scratch, received);
  if (status == FRODO_OK) status = compare_secrets(context, sent, received);
  wipe((uint32_t *)scratch, sizeof(loop_back) / 4);
  zero_bytes(sent, SECRET_BYTES);
  zero_bytes(received, SECRET_BYTES);
  return status;
}
#endif
