/* The functions that only the vault has, and what a decaps in pieces does to other calls. It prints
 * each check that fails. The coins count up, so that two calls can make the same key. */
#include <stdio.h>
#include <string.h>

#include "frodo.h"
#include "xfrodo.h"

#define CHECK(condition) \
  (void)((condition) || (failures++, printf("%d: %s\n", __LINE__, #condition)))
#define IS_OK(function, ...) CHECK(FRODO_NAME(function)(__VA_ARGS__) == FRODO_OK)

enum {
  SS = CRYPTO_BYTES,
  SHORT = FRODO_SHORT_KEY_BYTES(FRODO_SCHEME),
  SPLIT = FRODO_SPLIT_KEY_BYTES(FRODO_SCHEME),
  WORDS = FRODO_WORKSPACE_BYTES(FRODO_SCHEME) / 4
};

static int failures;
static uint32_t workspace[WORDS], other_workspace[WORDS];
static uint32_t scratch[FRODO_SELF_TEST_BYTES(FRODO_SCHEME) / 4];
static uint8_t pk[CRYPTO_PUBLICKEYBYTES], pk_again[CRYPTO_PUBLICKEYBYTES],
    sk[CRYPTO_SECRETKEYBYTES];
static uint8_t ct[CRYPTO_CIPHERTEXTBYTES], ct_again[CRYPTO_CIPHERTEXTBYTES];
static uint8_t key[SPLIT], renewed[SPLIT], plain[SHORT], sent[2 * SS], shares[2 * SS], ss[SS];

static int counting(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  for (size_t i = 0; i < bytes; i++) out[i] = (uint8_t)(i * i + 3 * i + 1);
  return 0;
}

static int append(void *user, const uint8_t *piece, size_t bytes) {
  uint8_t **const next = user;
  *next = (uint8_t *)memcpy(*next, piece, bytes) + bytes;
  return 0;
}

static int read_pk(void *user, size_t offset, const uint8_t **piece, size_t *bytes) {
  *piece = (const uint8_t *)user + offset, *bytes = FRODO_MIN((size_t)101, sizeof pk - offset);
  return 0;
}

static const frodo_context context = {counting, NULL, workspace, sizeof workspace};
static const frodo_context other = {counting, NULL, other_workspace, sizeof other_workspace};

static int joins_to(const uint8_t *split, const uint8_t *joined, size_t bytes, size_t masked) {
  int is_masked = 0, is_right = 1;
  for (size_t i = 0; i < bytes; i++) {
    is_right &= (split[i] ^ (i < masked ? split[bytes + i] : 0)) == joined[i];
    is_masked |= split[i] != joined[i];
  }
  return is_right && is_masked;
}

static void split_keys(void) {
  uint8_t *next = pk_again;
  IS_OK(keygen_split, &context, pk, key);
  IS_OK(keygen_split_streamed, &context, &(frodo_writer){append, &next}, renewed);
  CHECK(!memcmp(pk, pk_again, sizeof pk) && !memcmp(key, renewed, SPLIT));
  for (size_t i = 0; i < SHORT; i++) plain[i] = key[i] ^ (i < SPLIT - SHORT ? key[SHORT + i] : 0);
  IS_OK(derive_keys, &context, pk_again, sk, NULL, plain, SHORT);
  CHECK(!memcmp(pk, pk_again, sizeof pk));

  IS_OK(split_key, &context, renewed, key, SPLIT);
  CHECK(joins_to(renewed, plain, SHORT, SPLIT - SHORT) && memcmp(key, renewed, SS));
  IS_OK(split_key, &context, key, plain, SHORT);
  CHECK(joins_to(key, plain, SHORT, SPLIT - SHORT));
  CHECK(FRODO_NAME(split_key)(&context, key, key, SPLIT) == FRODO_ERROR_ARGUMENT);
  CHECK(FRODO_NAME(split_key)(&context, renewed, sk, sizeof sk) == FRODO_ERROR_LENGTH);

  memset(pk_again, 0, sizeof pk);
  IS_OK(derive_keys, &context, pk_again, NULL, NULL, key, SPLIT);
  CHECK(!memcmp(pk, pk_again, sizeof pk));
  CHECK(FRODO_NAME(derive_keys)(&context, NULL, sk, NULL, key, SPLIT) == FRODO_ERROR_ARGUMENT);
  IS_OK(check_key, &context, key, SPLIT);
  renewed[SPLIT - 1] ^= 1;
  CHECK(FRODO_NAME(check_key)(&context, renewed, SPLIT) == FRODO_ERROR_BAD_KEY);
  CHECK(FRODO_NAME(derive_keys)(&context, pk_again, NULL, NULL, renewed, SPLIT) ==
        FRODO_ERROR_BAD_KEY);

  memcpy(renewed, plain, FRODO_SEED_BYTES(FRODO_SCHEME));
  memset(renewed + FRODO_SEED_BYTES(FRODO_SCHEME), 0, SS);
  IS_OK(derive_keys, &context, NULL, NULL, renewed, renewed, FRODO_SEED_BYTES(FRODO_SCHEME));
  IS_OK(derive_keys, &context, NULL, NULL, renewed, renewed, SHORT);
  CHECK(!memcmp(renewed, plain, SHORT));
}

static void split_secrets(void) {
  uint8_t *next = ct_again;
  IS_OK(encaps_split, &context, ct, sent, pk);
  IS_OK(encaps_split_streamed, &context, &(frodo_writer){append, &next}, shares,
        &(frodo_key_reader){read_pk, pk, NULL});
  IS_OK(decaps, &context, ss, ct, sk);
  CHECK(!memcmp(ct, ct_again, sizeof ct) && joins_to(sent, ss, SS, SS) &&
        joins_to(shares, ss, SS, SS));

  const uint8_t *const keys[] = {key, plain, sk};
  const size_t lengths[] = {SPLIT, SHORT, sizeof sk};
  for (unsigned i = 0; i < 3; i++) {
    IS_OK(decaps_split, &context, shares, ct, keys[i], lengths[i]);
    CHECK(joins_to(shares, ss, SS, SS) && memcmp(shares, sent, SS));
    IS_OK(decaps_start, &context, keys[i], lengths[i], 0);
    for (size_t at = 0, piece = 0; at < sizeof ct;
         at += piece, piece = 2 * piece + i % 2 + !piece) {
      IS_OK(decaps_feed, &context, ct + at, FRODO_MIN(piece, sizeof ct - at));
    }
    IS_OK(decaps_finish_split, &context, sent);
    CHECK(joins_to(sent, ss, SS, SS));
  }
}

static void start_in_pieces(const uint8_t *with, size_t bytes) {
  IS_OK(decaps_start, &context, with, bytes, 0);
  IS_OK(decaps_feed, &context, ct, 7);
}

static int finish_in_pieces(void) {
  const int status = FRODO_NAME(decaps_feed)(&context, ct + 7, sizeof ct - 7);
  return status != FRODO_OK ? status : FRODO_NAME(decaps_finish)(&context, shares);
}

static void one_job_at_a_time(void) {
  start_in_pieces(key, SPLIT);
  memset(ct_again, 1, sizeof ct);
  CHECK(FRODO_NAME(encaps)(&other, ct_again, sent, pk) == FRODO_ERROR_BUSY && ct_again[0] == 1);
  CHECK(FRODO_NAME(keygen_short)(&other, ct_again, renewed) == FRODO_ERROR_BUSY &&
        ct_again[0] == 1);
  CHECK(FRODO_NAME(decaps_start)(&other, key, SPLIT, 0) == FRODO_ERROR_BUSY);
  IS_OK(decaps_abandon, &other);
  CHECK(finish_in_pieces() == FRODO_OK && !memcmp(shares, ss, SS));

  start_in_pieces(key, SPLIT);
  IS_OK(decaps_abandon, &context);
  IS_OK(encaps, &other, ct_again, sent, pk);

  start_in_pieces(key, SPLIT);
  CHECK(FRODO_NAME(decaps_feed)(&context, NULL, 1) == FRODO_ERROR_ARGUMENT);
  IS_OK(encaps, &other, ct_again, sent, pk);

  start_in_pieces(key, SPLIT);
  xfrodo_vault_clear();
  CHECK(finish_in_pieces() == FRODO_ERROR_DISTURBED);

  start_in_pieces(key, SPLIT);
  CHECK(xfrodo_vault_get() == 0 && finish_in_pieces() == FRODO_ERROR_FAULT);

  start_in_pieces(sk, sizeof sk);
  sk[SS + 100] ^= 1;
  CHECK(finish_in_pieces() == FRODO_ERROR_BAD_KEY);
}

int main(void) {
  split_keys();
  split_secrets();
  one_job_at_a_time();
  IS_OK(check_key_pair, &context, ct, pk, plain, SHORT);
  IS_OK(check_key_pair_streamed, &context, scratch, &(frodo_key_reader){read_pk, pk, NULL}, plain);
  IS_OK(self_test, &context, (uint8_t *)scratch);
  IS_OK(self_test_streamed, &context, scratch);
  return failures;
}
