/* A flipped bit in the random source's arguments could put the coins elsewhere. So the 8 bytes at
 * each end of their buffer get a mark first, which the source must overwrite. */
#ifndef FRODO_VAULT_COINS_H
#define FRODO_VAULT_COINS_H

#include "../common/bytes.h"
#include "../common/constant_time.h"

#if FRODO_USE_VAULT

#define UNWRITTEN 0x6b72616du

INLINE void mark_end(uint8_t *end) { store_word(end, UNWRITTEN), store_word(end + 4, UNWRITTEN); }

INLINE uint32_t is_marked(const uint8_t *end) {
  return mask_if_zero((load_word(end) ^ UNWRITTEN) | (load_word(end + 4) ^ UNWRITTEN));
}

INLINE void mark_coins(uint8_t *coins, size_t bytes) {
  mark_end(coins);
  mark_end(coins + bytes - 8);
}

INLINE void check_coins(machine *m, const uint8_t *coins, size_t bytes) {
  if (!is_rehearsal(m) && made_public(is_marked(coins) | is_marked(coins + bytes - 8)))
    fail(m, FRODO_ERROR_FAULT);
}

/* The source's `user` shows no such trace. So it is noted in its register, as the last thing before
 * the call. */
INLINE void *noted_late(void *user, uint32_t *note) {
  register void *in_place __asm__("a0") = user;
  __asm__ __volatile__("mv %0, %1" : "=r"(*note), "+r"(in_place));
  return in_place;
}

#else
#define noted_late(user, note) (user)
#define mark_coins(coins, bytes) (void)0
#define check_coins(m, coins, bytes) (void)0
#endif

#endif
