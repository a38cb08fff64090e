/* What the PC and the device agree on. The PC sends a public key, and the device answers with a
 * `reply`. Neither proves who it is, so a product needs authentication on top.
 */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#define FRODO_SCHEME frodokem640shake
#include "frodo.h"

static const char greeting[CRYPTO_BYTES] = "hello from RV32";

typedef struct {
  uint8_t ct[CRYPTO_CIPHERTEXTBYTES];
  uint8_t greeting[CRYPTO_BYTES]; /* Under the shared secret, as a one-time pad. */
} reply;

#endif
