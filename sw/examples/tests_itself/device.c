/* FrodoKEM-976 in 6 KB of RAM, from reset to a shared secret. The device tests itself, makes a key
 * from the core's entropy source, checks the pair, and takes a ciphertext. It has no room for its
 * public key, so the PC sends that back for the check.
 */
#include <stdio.h>

#include "../in_six_kb/protocol.h"
#include "frodo_random.h"

static uint32_t workspace[FRODO_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
static uint32_t scratch[FRODO_STREAMED_TEST_BYTES(FRODO_SCHEME) / 4];
static uint8_t key[FRODO_SHORT_KEY_BYTES(FRODO_SCHEME)], piece[16];

static const frodo_context context = {frodo_zkr_random, NULL, workspace, sizeof workspace};

static int send(void *user, const uint8_t *bytes, size_t count) {
  (void)user;
  return fwrite(bytes, 1, count, stdout) == count ? 0 : -1;
}

/* The key and the ciphertext are whole pieces. */
static int receive(void *user, size_t offset, const uint8_t **bytes, size_t *count) {
  (void)user, (void)offset;
  *bytes = piece, *count = sizeof piece;
  return fread(piece, sizeof piece, 1, stdin) ? 0 : -1;
}

static int receive_secret(uint8_t *ss) {
  int status = frodokem976shake_decaps_start(&context, key, sizeof key, 0);
  for (size_t at = 0; at < CRYPTO_CIPHERTEXTBYTES && status == FRODO_OK; at += sizeof piece) {
    if (!fread(piece, sizeof piece, 1, stdin)) {
      frodokem976shake_decaps_abandon(&context);
      return FRODO_ERROR_LENGTH;
    }
    status = frodokem976shake_decaps_feed(&context, piece, sizeof piece);
  }
  return status == FRODO_OK ? frodokem976shake_decaps_finish(&context, ss) : status;
}

int main(void) {
  static const frodo_writer to_pc = {send, NULL};
  static const frodo_key_reader from_pc = {receive, NULL, NULL};
  uint8_t ss[CRYPTO_BYTES];

  int status = frodokem976shake_self_test_streamed(&context, scratch);
  if (status == FRODO_OK) status = frodokem976shake_keygen_short_streamed(&context, &to_pc, key);
  if (status == FRODO_OK)
    status = frodokem976shake_check_key_pair_streamed(&context, scratch, &from_pc, key);
  if (status == FRODO_OK) status = receive_secret(ss);
  for (size_t i = 0; i < sizeof ss && status == FRODO_OK; i++) putchar(greeting[i] ^ ss[i]);
  return -status;
}
