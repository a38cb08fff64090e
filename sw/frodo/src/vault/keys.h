/* Making keys on the vault. A key with one wrong entry can give S away, and passes a pairwise test.
 * So each is made twice, from two copies of its coins, and only the second time does it go out:
 *
 *   coins --+--> first  --> keygen --> to nobody      --> the sum of its words --+
 *           +--> second --> keygen --> to the caller  --> the sum of its words --+--> equal?
 *
 * What has gone to a buffer is then read back.
 */
#ifndef FRODO_VAULT_KEYS_H
#define FRODO_VAULT_KEYS_H

#include "../kem/kem.h"

#if FRODO_USE_VAULT

typedef struct {
  sink pk, sk;
  uint8_t *short_key; /* Or NULL. It is a split key if the machine splits. */
  /* A seed, a short key or a split key. Without bytes, the random source gives the coins. */
  const uint8_t *from;
  size_t from_bytes;
} key_order;

/* It runs in REHEARSED, and fails unless a key that it is given has the right pkh. */
INTERNAL void keygen_twice(const frodo_context *context, const key_order *order);

#endif
#endif
