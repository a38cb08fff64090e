/* The public functions of frodo_hash.h: SHA-3, SHAKE and KMAC on the one sponge. */
#include "call.h"
#include "sponge.h"

/* A wiped hash is ENDED. */
enum { ENDED, IN_SHA3, IN_SHAKE, IN_KMAC, SQUEEZING };

INLINE void wipe_hash(frodo_hash *hash) {
  wipe(hash->words, KECCAK_WORDS);
  hash->rate = hash->at = 0;
  hash->phase = ENDED;
}

LOCAL void start(frodo_hash *hash, uint32_t phase, unsigned strength) {
  if (!hash) return;
  sponge_start(hash, strength);
  hash->phase = phase;
}

void frodo_sha3_224_start(frodo_hash *hash) { start(hash, IN_SHA3, 224); }
void frodo_sha3_256_start(frodo_hash *hash) { start(hash, IN_SHA3, 256); }
void frodo_sha3_384_start(frodo_hash *hash) { start(hash, IN_SHA3, 384); }
void frodo_sha3_512_start(frodo_hash *hash) { start(hash, IN_SHA3, 512); }
void frodo_shake128_start(frodo_hash *hash) { start(hash, IN_SHAKE, 128); }
void frodo_shake256_start(frodo_hash *hash) { start(hash, IN_SHAKE, 256); }

/* ---- KMAC, with the names of SP 800-185 ---- */

typedef enum { LEFT_ENCODE, RIGHT_ENCODE } encoding;

/* The number's bytes from the highest down, and their count before or after them. */
LOCAL void absorb_number(machine *m, sponge *s, encoding side, uint64_t number) {
  uint8_t encoded[1 + sizeof number + 1], *const end = encoded + 1 + sizeof number, *first = end;
  do {
    *--first = (uint8_t)number;
    number >>= 8;
  } while (number != 0);
  first[-1] = *end = (uint8_t)(end - first);
  sponge_absorb(m, s, side == LEFT_ENCODE ? first - 1 : first, (size_t)(end - first) + 1);
}

/* encode_string */
INLINE void absorb_string(machine *m, sponge *s, const uint8_t *string, size_t bytes) {
  absorb_number(m, s, LEFT_ENCODE, (uint64_t)bytes * 8);
  sponge_absorb(m, s, string, bytes);
}

LOCAL void absorb_label_and_key(machine *m, sponge *s, const uint8_t *key, size_t key_bytes,
                                const uint8_t *label, size_t label_bytes) {
  /* bytepad(encode_string("KMAC") || encode_string(label), rate) */
  absorb_number(m, s, LEFT_ENCODE, s->rate);
  absorb_string(m, s, (const uint8_t *)"KMAC", 4);
  absorb_string(m, s, label, label_bytes);
  sponge_end_block(m, s);

  /* bytepad(encode_string(key), rate) */
  absorb_number(m, s, LEFT_ENCODE, s->rate);
  absorb_string(m, s, key, key_bytes);
  sponge_end_block(m, s);
}

/* With a key or a label that it cannot read, it leaves a hash that takes no input. */
LOCAL void start_kmac(frodo_hash *hash, unsigned strength, const uint8_t *key, size_t key_bytes,
                      const uint8_t *label, size_t label_bytes) {
  const int can_start = ARE_USABLE(hash, key, key_bytes) && ARE_USABLE(hash, label, label_bytes);
  start(hash, can_start ? IN_KMAC : ENDED, strength);
  if (can_start) LEAVING_NOTHING(absorb_label_and_key(m, hash, key, key_bytes, label, label_bytes))
}

void frodo_kmac128_start(frodo_hash *hash, const uint8_t *key, size_t key_bytes,
                         const uint8_t *label, size_t label_bytes) {
  start_kmac(hash, 128, key, key_bytes, label, label_bytes);
}

void frodo_kmac256_start(frodo_hash *hash, const uint8_t *key, size_t key_bytes,
                         const uint8_t *label, size_t label_bytes) {
  start_kmac(hash, 256, key, key_bytes, label, label_bytes);
}

/* ---- Every hash ---- */

/* The hook runs between pieces of a long input or output, where no register holds a secret. It
 * cannot end a hash, since most callers of one do not look at its status. */
#if FRODO_HOOKED
int FRODO_HOOK(void *user);
#define PIECE_BYTES ((size_t)4096)
#define run_hook() (void)FRODO_HOOK(NULL)
#else
#define PIECE_BYTES SIZE_MAX
#define run_hook() (void)0
#endif

INLINE int has_further_pieces(size_t bytes) { return FRODO_HOOKED && bytes > PIECE_BYTES; }

int frodo_hash_absorb(frodo_hash *hash, const uint8_t *piece, size_t bytes) {
  if (!ARE_USABLE(hash, piece, bytes)) return FRODO_ERROR_ARGUMENT;
  if (hash->phase < IN_SHA3 || hash->phase > IN_KMAC) return FRODO_ERROR_NOT_STARTED;
  for (; has_further_pieces(bytes); piece += PIECE_BYTES, bytes -= PIECE_BYTES) {
    LEAVING_NOTHING(sponge_absorb(m, hash, piece, PIECE_BYTES))
    run_hook();
  }
  LEAVING_NOTHING(sponge_absorb(m, hash, piece, bytes))
  return FRODO_OK;
}

/* The first output ends the input. */
LOCAL void put_piece(machine *m, frodo_hash *hash, uint8_t *out, size_t bytes, size_t all_bytes) {
  if (hash->phase == IN_KMAC) {
    absorb_number(m, hash, RIGHT_ENCODE, (uint64_t)all_bytes * 8);
    sponge_finish(m, hash, SUFFIX_OF_CSHAKE);
  } else if (hash->phase != SQUEEZING) {
    sponge_finish(m, hash, hash->phase == IN_SHA3 ? SUFFIX_OF_SHA3 : SUFFIX_OF_SHAKE);
  }
  hash->phase = SQUEEZING;
  sponge_squeeze(m, hash, out, bytes);
}

INLINE void put_out(frodo_hash *hash, uint8_t *out, size_t bytes) {
  for (; has_further_pieces(bytes); out += PIECE_BYTES, bytes -= PIECE_BYTES) {
    LEAVING_NOTHING(put_piece(m, hash, out, PIECE_BYTES, bytes))
    run_hook();
  }
  LEAVING_NOTHING(put_piece(m, hash, out, bytes, bytes))
}

int frodo_hash_squeeze(frodo_hash *hash, uint8_t *out, size_t bytes) {
  if (!ARE_USABLE(hash, out, bytes)) return FRODO_ERROR_ARGUMENT;
  if (hash->phase != IN_SHAKE && hash->phase != SQUEEZING) return FRODO_ERROR_NOT_STARTED;
  put_out(hash, out, bytes);
  return FRODO_OK;
}

int frodo_hash_finish(frodo_hash *hash, uint8_t *out, size_t bytes) {
  int status = FRODO_OK;
  if (!hash) return FRODO_ERROR_ARGUMENT;
  if (!ARE_USABLE(hash, out, bytes)) {
    status = FRODO_ERROR_ARGUMENT;
  } else if (hash->phase == ENDED || hash->phase > SQUEEZING) {
    status = FRODO_ERROR_NOT_STARTED;
  } else if (bytes != 0 && hash->phase == IN_SHA3 &&
             bytes != (sizeof hash->words - hash->rate) / 2) {
    status = FRODO_ERROR_LENGTH;
  } else if (bytes != 0) {
    put_out(hash, out, bytes);
  }
  wipe_hash(hash);
  return status;
}

void frodo_keccak_f1600(uint64_t lanes[25]) { LEAVING_NOTHING(permute_lanes(m, lanes)) }
