/* The Keccak state as 50 words: in the unit, or in `state` if there is none.
 * In KECCAK_READ and KECCAK_XOR, `offset` must be a constant. */

#define KECCAK_WORDS 50

#if FRODO_USE_KECCAK

#define KECCAK_READ(state, index, offset) ((void)(state), xfrodo_keccak_read(offset, index))
#define KECCAK_XOR(state, index, offset, word) \
  do {                                         \
    (void)(state);                             \
    xfrodo_keccak_xor(word, offset, index);    \
  } while (0)

INLINE void keccak_clear(uint32_t *state) {
  (void)state;
  xfrodo_keccak_clear();
}

INLINE void keccak_permute(uint32_t *state) {
  (void)state;
  xfrodo_keccak_f1600_all();
}

#else

#include "keccak_permute.c"

#define KECCAK_READ(state, index, offset) ((state)[(index) + (offset)])
#define KECCAK_XOR(state, index, offset, word) ((state)[(index) + (offset)] ^= (word))

INLINE void keccak_clear(uint32_t *state) {
  UNROLL(50)
  for (unsigned i = 0; i < KECCAK_WORDS; i++) state[i] = 0;
}

#endif

#define FIVE_TIMES(step) \
  step(0);               \
  step(1);               \
  step(2);               \
  step(3);               \
  step(4)

/* Runs step(i) for the words of a SHAKE128 block, with each `i` a constant. */
/* clang-format off */
#define SEVEN_FROM(step, i) step(i) step(i + 1) step(i + 2) step(i + 3) step(i + 4) step(i + 5) step(i + 6)
#define FOR_EACH_RATE_WORD(step) \
  SEVEN_FROM(step, 0) SEVEN_FROM(step, 7) SEVEN_FROM(step, 14) SEVEN_FROM(step, 21) \
  SEVEN_FROM(step, 28) SEVEN_FROM(step, 35)
/* clang-format on */

static OPTIONAL void keccak_save(const uint32_t *state, uint32_t *saved) {
#define SAVE(k) saved[i + k] = KECCAK_READ(state, i, k)
  for (unsigned i = 0; i < KECCAK_WORDS; i += 5) {
    FIVE_TIMES(SAVE);
  }
}

static OPTIONAL void keccak_restore(uint32_t *state, const uint32_t *saved) {
#define LOAD(k) const uint32_t word##k = saved[i + k]
#define RESTORE(k) KECCAK_XOR(state, i, k, word##k)
  keccak_clear(state);
  for (unsigned i = 0; i < KECCAK_WORDS; i += 5) {
    FIVE_TIMES(LOAD);
    FIVE_TIMES(RESTORE);
  }
}
