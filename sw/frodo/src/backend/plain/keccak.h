/* Keccak-f[1600] in C, and with that, backend.h's Keccak state in the workspace. */
#ifndef FRODO_PLAIN_KECCAK_H
#define FRODO_PLAIN_KECCAK_H

#include "../../common/stack.h"

/* Lane (x, y) is number x + 5 y, and has two words. */
INLINE uint64_t get_lane(const uint32_t *state, unsigned lane) {
  return state[2 * lane] | (uint64_t)state[2 * lane + 1] << 32;
}

INLINE void set_lane(uint32_t *state, unsigned lane, uint64_t value) {
  state[2 * lane] = (uint32_t)value;
  state[2 * lane + 1] = (uint32_t)(value >> 32);
}

INTERNAL uint32_t permute_in_c(machine *m, uint32_t *state, uint32_t callers_sp);

/* Returns the state's address, unless a fault has changed the rounds or their memory. */
INLINE uint32_t permute_words(machine *m, uint32_t *state) {
  const uint32_t ending = permute_in_c(m, state, HAS_STACK_ASSEMBLY ? stack_pointer() : 0);
  /* A tail call would give up this frame first. */
  SCHEDULING_FENCE();
  return ending;
}

#if !FRODO_USE_KECCAK

#define KECCAK_READ(m, index, offset) ((m)->keccak[(index) + (offset)])
#define KECCAK_XOR(m, index, offset, word) ((m)->keccak[(index) + (offset)] ^= (word))
#define KEEP_TO_STATE(m) KEEP_AS_IS(m)

INLINE void keccak_clear(machine *m) {
  UNROLL(50)
  for (unsigned i = 0; i < KECCAK_WORDS; i++) m->keccak[i] = 0;
}

INLINE void keccak_permute(machine *m) { permute_words(m, m->keccak); }

INLINE uint32_t keccak_permute_and_count(machine *m, uint32_t count, uint32_t by) {
  return count + by +
         (permute_words(m, m->keccak) - as_is(as_number(m)) - (uint32_t)offsetof(machine, keccak));
}

#endif
#endif
