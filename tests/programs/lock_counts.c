/* Calls each public function, also so that it fails, and prints how it used the lock. */
#define FRODO_LOCK count_lock
#define FRODO_UNLOCK count_unlock
#define FRODO_HOOK watch

#include <stdio.h>
#include <string.h>

#include "frodo.h"
#include "frodo_hash.h"
#include "xfrodo.h"

static int depth, locks, faults, abandons, has_no_coins, is_hashing;

void count_lock(void) { faults += depth++ != 0, locks++; }

/* The next task must find nothing in the unit. */
void count_unlock(void) {
  faults += --depth != 0;
  for (unsigned i = 0; i < XFRODO_KECCAK_WORDS; i++) faults += xfrodo_keccak_read(0, i) != 0;
}

int watch(void *user) {
  (void)user;
  faults += depth != !is_hashing; /* A hash lets other tasks in between its pieces. */
  return abandons;
}

static int coins(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  memset(out, 7, bytes);
  return has_no_coins;
}

static int drop(void *fails, const uint8_t *piece, size_t bytes) {
  (void)piece, (void)bytes;
  return fails != NULL;
}

static int read_all(void *pk, size_t offset, const uint8_t **piece, size_t *bytes) {
  *piece = pk, *bytes = CRYPTO_PUBLICKEYBYTES - offset;
  return pk == NULL;
}

static void report(const char *call, int status) {
  printf("%s: %d %d %d\n", call, status, locks, faults + (depth != 0));
  locks = faults = 0;
}

#define KEM(name, ...) report(#name, FRODO_NAME(name)(__VA_ARGS__))
#define DONE(name, ...) report(#name, (name(__VA_ARGS__), 0))

static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], ct[CRYPTO_CIPHERTEXTBYTES];
static uint8_t key[FRODO_SHORT_KEY_BYTES(FRODO_SCHEME)], ss[32];
static uint8_t scratch[FRODO_SELF_TEST_BYTES(FRODO_SCHEME)];
static uint32_t small_scratch[FRODO_STREAMED_TEST_BYTES(FRODO_SCHEME) / 4];
static uint32_t workspace[FRODO_WORKSPACE_BYTES(FRODO_SCHEME) / 4];

static void call_the_kem(const frodo_context *c, const frodo_writer *out,
                         const frodo_key_reader *in) {
  KEM(keygen_streamed, c, out, out);
  KEM(keygen_short_streamed, c, out, key);
  KEM(keygen_short, c, pk, key);
  KEM(derive_keys_streamed, c, out, NULL, NULL, key, sizeof key);
  KEM(derive_keys, c, pk, NULL, NULL, key, sizeof key);
  KEM(check_key_pair_streamed, c, small_scratch, in, key);
  KEM(keygen, c, pk, sk);
  KEM(encaps_streamed, c, out, ss, pk);
  KEM(encaps_from_reader_streamed, c, out, ss, in);
  KEM(encaps_from_reader, c, ct, ss, in);
  KEM(encaps, c, ct, ss, pk);
  KEM(decaps, c, ss, ct, sk);
  KEM(decaps_short, c, ss, ct, key);
  KEM(decaps_start, c, key, sizeof key, FRODO_KEEP_ENGINE);
  KEM(decaps_feed, c, ct, sizeof ct);
  KEM(decaps_finish, c, ss);
  KEM(decaps_abandon, c);
  KEM(check_key, c, sk, sizeof sk);
  KEM(check_key, c, key, sizeof key);
  KEM(check_key_pair, c, ct, pk, sk, sizeof sk);
  KEM(self_test, c, scratch);
  KEM(self_test_streamed, c, small_scratch);
#if FRODO_USE_VAULT
  static uint8_t split[2][FRODO_SPLIT_KEY_BYTES(FRODO_SCHEME)];
  KEM(keygen_split_streamed, c, out, split[0]);
  KEM(keygen_split, c, pk, split[0]);
  KEM(split_key, c, split[1], split[0], sizeof split[0]);
  KEM(encaps_split_streamed, c, out, ss, in);
  KEM(encaps_split, c, ct, ss, pk);
  KEM(decaps_split, c, ss, ct, split[1], sizeof split[1]);
  KEM(decaps_start, c, split[1], sizeof split[1], 0);
  KEM(decaps_feed, c, ct, sizeof ct);
  KEM(decaps_finish_split, c, ss);
#endif
}

static void call_out_of_turn(const frodo_context *c) {
  KEM(decaps_start, c, key, 1, 0);
  KEM(decaps_feed, c, ct, 1);
  KEM(decaps_finish, c, ss);
  KEM(check_key, c, sk, 1);
  KEM(check_key_pair, c, ct, pk, sk, 1);
}

static void call_the_hashes(void) {
  frodo_hash hash;
  uint64_t lanes[25] = {0};
  DONE(frodo_kmac128_start, &hash, key, sizeof key, NULL, 0);
  DONE(frodo_kmac256_start, &hash, key, sizeof key, NULL, 0);
  frodo_shake128_start(&hash);
  is_hashing = 1;
  DONE(frodo_hash_absorb, &hash, pk, sizeof pk);
  is_hashing = 0;
  DONE(frodo_hash_squeeze, &hash, ss, sizeof ss);
  DONE(frodo_hash_finish, &hash, ss, sizeof ss);
  DONE(frodo_keccak_f1600, lanes);
}

int main(void) {
  const frodo_context good = {coins, NULL, workspace, sizeof workspace};
  const frodo_context too_small = {coins, NULL, workspace, 4};
  const frodo_writer out = {drop, NULL}, broken_out = {drop, pk};
  const frodo_key_reader in = {read_all, pk, NULL}, broken_in = {read_all, NULL, NULL};

  call_the_kem(&good, &out, &in);
  call_the_hashes();
  printf("\n");

  call_the_kem(&too_small, &out, &in);
  call_out_of_turn(&good);
  call_the_kem(&good, &broken_out, &broken_in);
  has_no_coins = 1;
  call_the_kem(&good, &out, &in);
  has_no_coins = 0, abandons = 1;
  call_the_kem(&good, &out, &in);
  return 0;
}
