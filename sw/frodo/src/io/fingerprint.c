#include "fingerprint.h"

#if IN_ONE_PASS

/* Neither SHAKE's nor SHA-3's, so that no digest is a hash that the scheme makes elsewhere. */
#define CHAIN_SUFFIX 0x01u

INTERNAL void reduce_entries(uint32_t *words, unsigned count) {
  for (unsigned i = 0; i < count; i++) words[i] &= WORD_MASK;
}

INTERNAL unsigned chain_absorb(machine *m, unsigned at, uint32_t *words, unsigned count) {
  if (LOG_Q < 16) reduce_entries(words, count);
  return shake_absorb(m, at, (const uint8_t *)words, 4 * count);
}

INTERNAL void chain_finish(machine *m, unsigned at, digest *chain) {
  at = shake_absorb(m, at, (const uint8_t *)chain, sizeof *chain);
  /* Cancels the suffix that shake_finish adds. */
  KECCAK_XOR(m, at / 4, 0, SHAKE_SUFFIX ^ CHAIN_SUFFIX);
  shake_finish(m, at);
  shake_squeeze(m, 0, (uint8_t *)chain, sizeof *chain);
}

INTERNAL void chain_close(machine *m, digest *whole, digest *chain) {
  chain_finish(m, shake_start(m, (const uint8_t *)chain, sizeof *chain), whole);
  wipe(chain->words, sizeof *chain / 4);
}

#endif
