/* The secret key, and so where S comes from. It has two forms:
 *
 *   the long key    sk = s || pk || S^T || pkh          the draft's
 *   the short key        s || seedSE || z || pkh        its seed, which is keygen's coins, and pkh
 *
 * The vault also takes a split key: a short key whose s || seedSE is XORed with a mask, and that
 * mask.
 */
#ifndef FRODO_KEY_H
#define FRODO_KEY_H

#include "../io/input.h"
#include "../io/output.h"
#include "noise.h"

#define SK_S 0
#define SK_PK (SK_S + SECRET_BYTES)
#define SK_S_TRANSPOSED (SK_PK + PK_BYTES)
#define SK_PKH (SK_S_TRANSPOSED + NBAR * SECRET_COLUMN_BYTES)
#define SK_BYTES (SK_PKH + SECRET_BYTES)

#define SHORT_SEED_SE (SK_S + SECRET_BYTES)
#define SHORT_Z (SHORT_SEED_SE + NOISE_SEED_BYTES)
#define SHORT_PKH (SHORT_Z + SEED_A_BYTES)
#define SEED_BYTES SHORT_PKH
#define SHORT_KEY_BYTES (SHORT_PKH + SECRET_BYTES)
#define MASK_BYTES SHORT_Z
#define SPLIT_KEY_BYTES (SHORT_KEY_BYTES + MASK_BYTES)

/* seedA = SHAKE(z) */
INLINE void derive_seed_a(machine *m, uint8_t *seed_a, const uint8_t *z) {
  shake_finish(m, shake_start(m, z, SEED_A_BYTES));
  shake_squeeze(m, 0, seed_a, SEED_A_BYTES);
}

/* ---- Reading a key of either form ---- */

typedef struct {
  const uint8_t *bytes;
  int is_short; /* IS_SPLIT if it is that too. */
} TWO_WORDS secret_key;

#define IS_SPLIT 2

INLINE secret_key long_key(const uint8_t *bytes) { return (secret_key){bytes, 0}; }
INLINE secret_key short_key(const uint8_t *bytes) { return (secret_key){bytes, 1}; }

INLINE int is_split_length(size_t bytes) { return FRODO_USE_VAULT && bytes == SPLIT_KEY_BYTES; }

INLINE secret_key key_of_length(const uint8_t *bytes, size_t length) {
  return (secret_key){bytes, is_split_length(length) ? IS_SPLIT : length == SHORT_KEY_BYTES};
}

/* Or NULL. */
INLINE const uint8_t *key_mask(secret_key key) {
  return key.is_short == IS_SPLIT ? key.bytes + SHORT_KEY_BYTES : NULL;
}

INLINE const uint8_t *key_s(secret_key key) { return key.bytes + SK_S; }

INLINE const uint8_t *key_pkh(secret_key key) {
  return key.bytes + (key.is_short ? SHORT_PKH : SK_PKH);
}

/* That of a short key is made in `room`. */
INLINE const uint8_t *key_seed_a(machine *m, secret_key key, uint8_t *room) {
  if (!key.is_short) return key.bytes + SK_PK + PK_SEED_A;
  derive_seed_a(m, room, key.bytes + SHORT_Z);
  return room;
}

/* Only a long key has these two. S^T has signed 16-bit little-endian entries at any address, with
 * the columns of S lying SECRET_COLUMN_BYTES apart. */
INLINE input key_pk(secret_key key) { return input_in_memory(key.bytes + SK_PK); }
INLINE const uint8_t *key_matrix(secret_key key) { return key.bytes + SK_S_TRANSPOSED; }

/* A short key has the expander give its S and E instead. */
INLINE void key_start_noise(expander *x, secret_key key) {
  noise_start(x, KEYGEN_SEPARATOR, key.bytes + SHORT_SEED_SE);
}

/* ---- Writing a key ----
 *
 * `sk` is a buffer, or the same stream as pk. A stream needs the order s, all of pk, S^T, the rest.
 * Only a stream can give a short key's seed. Its pkh is the call's result (kem/call.h).
 */

/* Puts s, and the seed that starts with it. */
INTERNAL void key_put_start(machine *m, output *sk, const uint8_t *seed);

/* Samples S^T into a buffer, from where it can then be read back. */
INTERNAL const uint8_t *key_store_matrix(expander *x, output *sk, bookmark *mark);

/* Samples S^T into a stream, in pieces of up to `scratch_words`, which is even and at least a tile.
 */
INTERNAL void key_stream_matrix(expander *x, output *sk, bookmark *mark, uint32_t *scratch,
                                unsigned scratch_words);

/* The engine's schedule has time to spare, and fills two parts of a buffer by itself: S^T, and the
 * b in its copy of pk. */
#define KEYGEN_PUTS_B_IN_KEY (ON_ENGINE(KEYGEN) && !KEYGEN_ONLY_STREAMS)
INLINE uint8_t *key_room_for_matrix(const output *sk) { return sk->to.buffer + SK_S_TRANSPOSED; }
INLINE uint8_t *key_room_for_b(const output *sk) { return sk->to.buffer + SK_PK + PK_B; }

/* Once all of pk is out. */
INTERNAL void key_put_rest(machine *m, output *sk, const output *pk, const uint8_t *pkh);

#endif
