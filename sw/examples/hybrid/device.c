/* X25519 and FrodoKEM-976 in a hybrid, on a device with 6 KB of RAM.
 *
 *   device -> PC   the X25519 public key, then the FrodoKEM public key
 *   PC -> device   its X25519 public key, then the ciphertext
 *   device -> PC   a greeting under the session's key, then the cycles of each part as text
 *
 * The first two messages are the transcript, which a hash absorbs as they pass. Neither side
 * proves who it is, so a product needs authentication on top.
 */
#define FRODO_SCHEME frodokem976shake

#include <stdio.h>

#include "bsp.h"
#include "frodo.h"
#include "frodo_hash.h"
#include "monocypher.h"

enum { X_BYTES = 32, KEY_BYTES = 32, PIECE_BYTES = 136 };

static const char greeting[KEY_BYTES] = "hello from both halves";
static const uint8_t label[] = "frodo-v hybrid example 1";

static union {
  uint32_t keygen[FRODO_KEYGEN_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
  uint32_t decaps[FRODO_DECAPS_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
} workspace;

static struct {
  uint8_t short_key[FRODO_SHORT_KEY_BYTES(FRODO_SCHEME)], x_key[X_BYTES];
  uint8_t ss[CRYPTO_BYTES], x_ss[X_BYTES], session_key[KEY_BYTES];
} secret;

static frodo_hash transcript;
static uint8_t piece[PIECE_BYTES];

/* ---- Counting cycles ---- */

typedef enum { FRODO, X25519, HASHING, LINE, PARTS } part;
static uint32_t cycles[PARTS];

/* From now on, the cycles count for `next`. */
static void turn_to(part next) {
  static part current = LINE;
  static uint32_t since;
  const uint32_t now = (uint32_t)bsp_cycles();
  cycles[current] += now - since;
  current = next, since = now;
}

/* ---- The line ---- */

static int absorb(const uint8_t *bytes, size_t count) {
  turn_to(HASHING);
  const int status = frodo_hash_absorb(&transcript, bytes, count);
  turn_to(FRODO);
  return status;
}

static int send(void *user, const uint8_t *bytes, size_t count) {
  (void)user;
  turn_to(LINE);
  return fwrite(bytes, 1, count, stdout) != count || absorb(bytes, count);
}

static int receive_piece(size_t count) {
  turn_to(LINE);
  return fread(piece, 1, count, stdin) != count || absorb(piece, count);
}

static int draw(void *user, uint8_t *out, size_t count) {
  (void)user;
  return randombytes(out, count);
}

static const frodo_context context = {draw, NULL, &workspace, sizeof workspace};

/* ---- The exchange. Each step returns 0, or else has failed. ---- */

static int send_public_keys(void) {
  const frodo_writer line = {send, NULL};
  if (randombytes(secret.x_key, X_BYTES)) return 1;
  turn_to(X25519);
  crypto_x25519_public_key(piece, secret.x_key);
  return send(NULL, piece, X_BYTES) ||
         frodokem976shake_keygen_short_streamed(&context, &line, secret.short_key);
}

static int receive_classical_secret(void) {
  static const uint8_t zeros[X_BYTES];
  if (receive_piece(X_BYTES)) return 1;
  turn_to(X25519);
  crypto_x25519(secret.x_ss, secret.x_key, piece);
  turn_to(FRODO);
  /* A point of low order gives zeros, whatever our key is. */
  return crypto_verify32(secret.x_ss, zeros) == 0;
}

static int receive_frodo_secret(void) {
  int has_failed =
      frodokem976shake_decaps_start(&context, secret.short_key, sizeof secret.short_key, 0);
  for (size_t left = CRYPTO_CIPHERTEXTBYTES, count; left > 0 && !has_failed; left -= count) {
    count = left < sizeof piece ? left : sizeof piece;
    has_failed = receive_piece(count) || frodokem976shake_decaps_feed(&context, piece, count);
  }
  if (has_failed) frodokem976shake_decaps_abandon(&context);
  return has_failed || frodokem976shake_decaps_finish(&context, secret.ss);
}

/* SHA3-256(transcript || ss || x_ss || label) */
static int derive_session_key(void) {
  turn_to(HASHING);
  return frodo_hash_absorb(&transcript, secret.ss, sizeof secret.ss) ||
         frodo_hash_absorb(&transcript, secret.x_ss, sizeof secret.x_ss) ||
         frodo_hash_absorb(&transcript, label, sizeof label - 1) ||
         frodo_hash_finish(&transcript, secret.session_key, KEY_BYTES);
}

int main(void) {
  frodo_sha3_256_start(&transcript);
  const int has_failed = send_public_keys() || receive_classical_secret() ||
                         receive_frodo_secret() || derive_session_key();
  turn_to(LINE);
  for (size_t i = 0; i < KEY_BYTES && !has_failed; i++)
    putchar(greeting[i] ^ secret.session_key[i]);
  crypto_wipe(&secret, sizeof secret);
  frodo_hash_finish(&transcript, NULL, 0);
  if (has_failed) return 1;
  printf("cycles: FrodoKEM %lu, X25519 %lu, transcript %lu\n", cycles[FRODO], cycles[X25519],
         cycles[HASHING]);
  return 0;
}
