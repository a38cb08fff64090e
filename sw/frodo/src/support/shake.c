#include "shake.h"

#include "../common/stack.h"
#include "absorb.h"

INTERNAL unsigned shake_absorb(machine *m, unsigned at, const uint8_t *in, size_t bytes) {
  note_stack(m);
  run_hook_before(m, bytes);
  while (bytes > 0) {
    unsigned run = smaller((unsigned)bytes, SHAKE_RATE_BYTES - at) & ~7u;
#if FRODO_USE_KECCAK
    if (run == SHAKE_RATE_BYTES) {
      for (; bytes >= SHAKE_RATE_BYTES; bytes -= SHAKE_RATE_BYTES, in += SHAKE_RATE_BYTES) {
        keccak_absorb_words(in, SHAKE_RATE_WORDS);
        keccak_permute(m);
      }
      continue;
    }
#endif
    if (run > 0 && at % 4 == 0) {
      absorb_pairs(m, at / 4, in, run / 8, 0, NULL);
    } else {
      KECCAK_XOR(m, at / 4, 0, (uint32_t)*in << 8 * (at % 4));
      run = 1;
    }
    at += run, in += run, bytes -= run;
    if (at == SHAKE_RATE_BYTES) {
      keccak_permute(m);
      at = 0;
    }
  }
  return at;
}

INTERNAL void shake_finish(machine *m, unsigned at) {
  KECCAK_XOR(m, at / 4, 0, SHAKE_SUFFIX << 8 * (at % 4));
  KECCAK_XOR(m, SHAKE_RATE_WORDS - 1, 0, SHAKE_LAST_WORD);
  keccak_permute(m);
}

INTERNAL void shake_squeeze(machine *m, unsigned at, uint8_t *out, size_t bytes) {
  for (unsigned i = 0; i < bytes / 4; i++) store_word(out + 4 * i, KECCAK_READ(m, at / 4 + i, 0));
}

/* In a straight line, these take half the time. Only beside an engine is that worth the code. */
INTERNAL void keccak_save(machine *m, uint32_t *saved) {
#if USES_ENGINE
  (void)m;
  keccak_store_all(saved);
#else
#define READ(k) const uint32_t word##k = KECCAK_READ(m, i, k);
#define SAVE(k) saved[i + k] = word##k;
  for (unsigned i = 0; i < KECCAK_WORDS; i += 5) {
    FIVE_TIMES(READ)
    FIVE_TIMES(SAVE)
  }
#endif
}

INTERNAL void keccak_restore(machine *m, const uint32_t *saved) {
#if USES_ENGINE
  (void)m;
  keccak_load_all(saved);
#else
  keccak_clear(m);
#define LOAD(k) const uint32_t word##k = saved[i + k];
#define RESTORE(k) KECCAK_XOR(m, i, k, word##k);
  for (unsigned i = 0; i < KECCAK_WORDS; i += 5) {
    FIVE_TIMES(LOAD)
    FIVE_TIMES(RESTORE)
  }
#endif
}
