/* FrodoKEM in little memory.
 *
 * Each scheme's functions carry its name, as in frodokem640shake_encaps, and each size macro takes
 * that name. Buffers need no alignment. Inputs are never written, so they may lie in flash. A call
 * refuses NULL, an output that overlaps another argument, and memory in the tile engine's window,
 * where the core shows the engine's memory as RAM. There is no malloc and no writable global.
 *
 * This file, frodo_status.h, frodo_lock.h, frodo_der.h, frodo_hash.h, frodo_random.h,
 * frodo_lookup.h and the options in docs/library.md are the interface. The other headers' macros
 * may change.
 */
#ifndef FRODO_H
#define FRODO_H

#include <stddef.h>
#include <stdint.h>

#include "frodo_config.h"
#include "frodo_lock.h"
#include "frodo_status.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "frodo_link.h"

/* 10000 * major + 100 * minor + patch */
#define FRODO_VERSION 300

#define FRODO_PUBLIC_KEY_BYTES(s) \
  (FRODO_SEED_A_BYTES + FRODO_PACKED_BYTES(s, FRODO_N(s) * FRODO_NBAR))
#define FRODO_SECRET_KEY_BYTES(s) \
  (2 * FRODO_LEN_BYTES(s) + FRODO_PUBLIC_KEY_BYTES(s) + 2 * FRODO_NBAR * FRODO_N(s))
#define FRODO_CIPHERTEXT_BYTES(s) \
  (FRODO_PACKED_BYTES(s, FRODO_NBAR * (FRODO_N(s) + FRODO_NBAR)) + FRODO_SALT_BYTES(s))
#define FRODO_SHARED_SECRET_BYTES(s) FRODO_LEN_BYTES(s)
#define FRODO_KEYGEN_COINS_BYTES(s) \
  (FRODO_LEN_BYTES(s) + FRODO_NOISE_SEED_BYTES(s) + FRODO_SEED_A_BYTES)
#define FRODO_ENCAPS_COINS_BYTES(s) (FRODO_LEN_BYTES(s) + FRODO_SALT_BYTES(s))

/* A key's seed is its keygen coins. The short key is the seed and then the hash of pk. */
#define FRODO_SEED_BYTES(s) FRODO_KEYGEN_COINS_BYTES(s)
#define FRODO_KEY_HASH_BYTES(s) FRODO_LEN_BYTES(s)
#define FRODO_SHORT_KEY_BYTES(s) (FRODO_SEED_BYTES(s) + FRODO_KEY_HASH_BYTES(s))

/* For the vault. A split key is a short key whose s and seedSE are XORed with a mask, and then that
 * mask. A split secret is two halves whose XOR is the shared secret. */
#define FRODO_SPLIT_KEY_BYTES(s) \
  (FRODO_SHORT_KEY_BYTES(s) + FRODO_LEN_BYTES(s) + FRODO_NOISE_SEED_BYTES(s))
#define FRODO_SPLIT_SECRET_BYTES(s) (2 * FRODO_LEN_BYTES(s))

/* These depend on the build options too. Each is a multiple of 4. */
#define FRODO_DECAPS_COINS_BYTES(s) (FRODO_MASKED * FRODO_LEN_BYTES(s))
#define FRODO_KEYGEN_WORKSPACE_BYTES(s) FRODO_KEYGEN_NEEDED_BYTES(s)
#define FRODO_ENCAPS_WORKSPACE_BYTES(s) FRODO_ENCAPS_NEEDED_BYTES(s)
#if FRODO_ONE_PASS
#define FRODO_DECAPS_WORKSPACE_BYTES(s) \
  FRODO_MAX(FRODO_DECAPS_NEEDED_BYTES(s), FRODO_DECAPS_ONE_PASS_BYTES(s))
#else
#define FRODO_DECAPS_WORKSPACE_BYTES(s) FRODO_DECAPS_NEEDED_BYTES(s)
#endif

/* Enough for every function. */
#define FRODO_WORKSPACE_BYTES(s)                                                         \
  FRODO_MAX(FRODO_MAX(FRODO_KEYGEN_WORKSPACE_BYTES(s), FRODO_ENCAPS_WORKSPACE_BYTES(s)), \
            FRODO_DECAPS_WORKSPACE_BYTES(s))

/* What _self_test takes beside its workspace. */
#define FRODO_SELF_TEST_BYTES(s) (FRODO_SECRET_KEY_BYTES(s) + FRODO_CIPHERTEXT_BYTES(s))

/* What _self_test_streamed and _check_key_pair_streamed take beside it, aligned to 4 bytes. */
#define FRODO_STREAMED_TEST_BYTES(s) FRODO_DECAPS_LOOP_BACK_BYTES(s)

/* The only flag of _decaps_start. With it, a wide engine keeps S between the calls of a decaps, and
 * any code on the core can read it there. If other code uses the engine, S is loaded again. */
#define FRODO_KEEP_ENGINE 1

/* The units stay the call's while it calls the program. A KEM call from there gets
 * FRODO_ERROR_BUSY, and a hash runs without the unit. If the program changes what the call keeps in
 * a unit, the call ends with FRODO_ERROR_DISTURBED. */

typedef struct {
  /* Fills `out` with secret random bytes and returns 0. Keygen and encaps call it once, as
   * decaps does if FRODO_MASKED. */
  int (*random)(void *user, uint8_t *out, size_t bytes);
  void *user;
  /* Aligned to 4 bytes. The call leaves it zeroed, unless a decaps in pieces is to go on. */
  void *workspace;
  size_t workspace_bytes;
} frodo_context;

typedef struct {
  /* Takes the next piece of an output and returns 0. It may use the Keccak unit. It must save the
   * tile engine to use it in an encaps on the engine, or in any build with strategy wide. */
  int (*write)(void *user, const uint8_t *piece, size_t bytes);
  void *user;
} frodo_writer;

typedef struct {
  /* Points *piece at some bytes of the public key from `offset` on, sets *bytes to how many, and
   * returns 0. They must stay until it is called again or the call ends. Each offset is where the
   * last piece ended, or 0 to start anew. After an empty piece it is asked again, so it must fail
   * if no more will come. */
  int (*read)(void *user, size_t offset, const uint8_t **piece, size_t *bytes);
  void *user;
  /* The key's hash, or NULL. With it the key is read once, and else twice. */
  const uint8_t *pkh;
} frodo_key_reader;

#ifdef FRODO_HOOK
/* Gets the context's `user`, or NULL from a crypto_kem_ function or a hash, and returns 0 to go on.
 */
int FRODO_HOOK(void *user);
#endif

/* The crypto_kem_ functions draw from the program's randombytes. */
#ifndef FRODO_INSIDE_LIBRARY
#include "frodo_randombytes.h"
#endif

/* clang-format off */

/* Some functions exist only if the library was built with an option:
 *
 *   FRODO_STREAMED=1         _keygen_streamed and _encaps_streamed
 *   FRODO_SHORT_KEY=1        those with _short, and _derive_keys, which skips outputs that are NULL
 *   FRODO_STREAMED_INPUT=1   _encaps_from_reader, and _decaps_start to _decaps_abandon
 *   the first and the last   _encaps_from_reader_streamed
 *   all three                _self_test_streamed and _check_key_pair_streamed
 *   FRODO_USE_VAULT=1        those with _split (docs/vault.md), under the same options as the others
 *
 * _derive_keys takes a seed or a short key, and _decaps_start a short or a long key. Both tell them
 * by their length. _derive_keys checks a short key before any output, and can turn a seed into a
 * short key in place.
 *
 * After _decaps_start, _decaps_feed takes the whole ciphertext, cut anywhere, and _decaps_finish
 * gives the secret. That, _decaps_abandon or an error ends the decaps and wipes it. Only after
 * FRODO_ERROR_BUSY has nothing ended: repeat that call. A short key is copied. A long key and the
 * workspace must stay until the end, and if the key changes, the result is FRODO_ERROR_BAD_KEY.
 *
 * Decaps cannot tell a key that was damaged beforehand from a rejected ciphertext; _check_key can.
 *
 * The checks and the self-tests take a workspace of FRODO_WORKSPACE_BYTES. _check_key and _check_key_pair
 * take a short key too if the build has those. Only _check_key_pair finds an entry of S that is wrong
 * but small. _check_key_pair_streamed reads pk once, and ignores the reader's pkh. The experimental
 * schemes have no self-test.
 *
 * The crypto_kem_ functions put the workspace on the stack.
 *
 * src/kem defines each function once, with frodo in the place of `s`, as in frodo_decaps_short. */
#define FRODO_DECLARE(s) \
  int s##_keygen(const frodo_context *context, uint8_t *pk, uint8_t *sk); \
  int s##_encaps(const frodo_context *context, uint8_t *ct, uint8_t *ss, const uint8_t *pk); \
  int s##_decaps(const frodo_context *context, uint8_t *ss, const uint8_t *ct, const uint8_t *sk); \
  int s##_keygen_streamed(const frodo_context *context, const frodo_writer *pk, \
                          const frodo_writer *sk); \
  int s##_encaps_streamed(const frodo_context *context, const frodo_writer *ct, uint8_t *ss, \
                          const uint8_t *pk); \
  int s##_keygen_short(const frodo_context *context, uint8_t *pk, uint8_t *short_key); \
  int s##_keygen_short_streamed(const frodo_context *context, const frodo_writer *pk, \
                                uint8_t *short_key); \
  int s##_derive_keys(const frodo_context *context, uint8_t *pk, uint8_t *sk, uint8_t *short_key, \
                      const uint8_t *key, size_t key_bytes); \
  int s##_derive_keys_streamed(const frodo_context *context, const frodo_writer *pk, \
                               const frodo_writer *sk, uint8_t *short_key, const uint8_t *key, \
                               size_t key_bytes); \
  int s##_encaps_from_reader(const frodo_context *context, uint8_t *ct, uint8_t *ss, \
                             const frodo_key_reader *pk); \
  int s##_encaps_from_reader_streamed(const frodo_context *context, const frodo_writer *ct, \
                                      uint8_t *ss, const frodo_key_reader *pk); \
  int s##_decaps_short(const frodo_context *context, uint8_t *ss, const uint8_t *ct, \
                       const uint8_t *short_key); \
  int s##_decaps_start(const frodo_context *context, const uint8_t *key, size_t key_bytes, \
                       unsigned flags); \
  int s##_decaps_feed(const frodo_context *context, const uint8_t *piece, size_t bytes); \
  int s##_decaps_finish(const frodo_context *context, uint8_t *ss); \
  int s##_decaps_abandon(const frodo_context *context); \
  int s##_split_key(const frodo_context *context, uint8_t *split_key, const uint8_t *key, \
                    size_t key_bytes); \
  int s##_keygen_split(const frodo_context *context, uint8_t *pk, uint8_t *split_key); \
  int s##_keygen_split_streamed(const frodo_context *context, const frodo_writer *pk, \
                                uint8_t *split_key); \
  int s##_encaps_split(const frodo_context *context, uint8_t *ct, uint8_t *split_ss, \
                       const uint8_t *pk); \
  int s##_encaps_split_streamed(const frodo_context *context, const frodo_writer *ct, \
                                uint8_t *split_ss, const frodo_key_reader *pk); \
  int s##_decaps_split(const frodo_context *context, uint8_t *split_ss, const uint8_t *ct, \
                       const uint8_t *key, size_t key_bytes); \
  int s##_decaps_finish_split(const frodo_context *context, uint8_t *split_ss); \
  int s##_check_key(const frodo_context *context, const uint8_t *key, size_t key_bytes); \
  int s##_check_key_pair(const frodo_context *context, uint8_t *ct, const uint8_t *pk, \
                         const uint8_t *key, size_t key_bytes); \
  int s##_check_key_pair_streamed(const frodo_context *context, void *scratch, \
                                  const frodo_key_reader *pk, const uint8_t *short_key); \
  int s##_self_test(const frodo_context *context, uint8_t *scratch); \
  int s##_self_test_streamed(const frodo_context *context, void *scratch); \
  int s##_crypto_kem_keypair(uint8_t *pk, uint8_t *sk); \
  int s##_crypto_kem_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins); \
  int s##_crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk); \
  int s##_crypto_kem_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, \
                                const uint8_t *coins); \
  int s##_crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);

/* frodokem{640,976,1344}{shake,aes}, and the same with efrodokem. ISO's standard lacks 640.
 * eFrodoKEM has no salt: do not use it where one key may see 256 ciphertexts or more. */
FRODO_FOR_EACH_STANDARD_SCHEME(FRODO_DECLARE)

/* frodokem{640,976,1344}{tileda,blockwise} do not interoperate with standard FrodoKEM, although
 * their keys have the same sizes. */
FRODO_FOR_EACH_TILED_SCHEME(FRODO_DECLARE)

/* Nor do those that FRODO_EXPERIMENTAL=1 adds, and some weaken the security argument. They are for
 * research only. */
FRODO_FOR_EACH_EXPERIMENTAL_SCHEME(FRODO_DECLARE)
FRODO_FOR_EACH_TEST_SCHEME(FRODO_DECLARE)
/* clang-format on */

/* Short names, for the scheme that FRODO_SCHEME names where they are used. */
#ifdef FRODO_SCHEME
#define FRODO_NAME(name) FRODO_PASTE(FRODO_SCHEME, _##name)
#define CRYPTO_PUBLICKEYBYTES FRODO_PUBLIC_KEY_BYTES(FRODO_SCHEME)
#define CRYPTO_SECRETKEYBYTES FRODO_SECRET_KEY_BYTES(FRODO_SCHEME)
#define CRYPTO_CIPHERTEXTBYTES FRODO_CIPHERTEXT_BYTES(FRODO_SCHEME)
#define CRYPTO_BYTES FRODO_SHARED_SECRET_BYTES(FRODO_SCHEME)
#define CRYPTO_ALGNAME FRODO_TITLE(FRODO_SCHEME)
#define crypto_kem_keypair FRODO_NAME(crypto_kem_keypair)
#define crypto_kem_keypair_derand FRODO_NAME(crypto_kem_keypair_derand)
#define crypto_kem_enc FRODO_NAME(crypto_kem_enc)
#define crypto_kem_enc_derand FRODO_NAME(crypto_kem_enc_derand)
#define crypto_kem_dec FRODO_NAME(crypto_kem_dec)
#endif

#ifdef __cplusplus
}
#endif

#endif
