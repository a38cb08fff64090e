#include "shake.h"

#include "../common/stack.h"
#include "absorb.h"

/* No secret is longer, nor the salt that follows one. They take the plain loop, since its ending
 * shows what it has absorbed. */
#define SHORT_INPUT_BYTES (2 * SECRET_BYTES)

INTERNAL unsigned shake_absorb(machine *m, unsigned at, const uint8_t *in, size_t bytes) {
  const uint8_t *const end = in + bytes;
  uint32_t permuted = 0;
  note_stack(m);
  if (is_rehearsal(m)) {
    expect(m, as_number(end) + at + (uint32_t)bytes);
    return at + (unsigned)bytes - 4 * block_start_of((at + (unsigned)bytes) / 4);
  }
  run_hook_before(m, bytes);
  while (in < end) {
    const unsigned run = smaller((unsigned)(end - in), SHAKE_RATE_BYTES - at) & ~7u;
#if FRODO_USE_KECCAK
    if (run == SHAKE_RATE_BYTES) {
      do {
        keccak_absorb_words(in, SHAKE_RATE_WORDS);
        permuted = keccak_permute_and_count(m, permuted, SHAKE_RATE_BYTES);
        ADVANCE(in, SHAKE_RATE_BYTES);
      } while (end - in >= SHAKE_RATE_BYTES);
      continue;
    }
#endif
    if (run == 0 || at % 4 != 0) {
      KECCAK_XOR(m, at / 4, 0, (uint32_t)*in << 8 * (at % 4));
      at++, in++;
    } else if (HASHES_FAST && run > SHORT_INPUT_BYTES) {
      absorb_pairs(m, at / 4, in, run / 8, 0, NULL);
      at += run, in += run;
    } else {
      unsigned index = at / 4;
      for (const uint8_t *const run_end = in + run; in < run_end;) {
        ABSORB_PAIR(m, index, 0, in, (void)0)
        ADVANCE(in, 8);
        ADVANCE(index, 2);
        KEEP_TO_STATE(m);
      }
      at = 4 * index;
    }
    if (at == SHAKE_RATE_BYTES) {
      permuted = keccak_permute_and_count(m, permuted, SHAKE_RATE_BYTES);
      at = 0;
    }
  }
  account(m, as_number(in) + permuted + at);
  return at;
}

INTERNAL void shake_finish(machine *m, unsigned at) {
  REHEARSE(m, at + SHAKE_LAST_WORD)
  KECCAK_XOR(m, at / 4, 0, SHAKE_SUFFIX << 8 * (at % 4));
  KECCAK_XOR(m, SHAKE_RATE_WORDS - 1, 0, SHAKE_LAST_WORD);
  account(m, keccak_permute_and_count(m, at, SHAKE_LAST_WORD));
}

INTERNAL void shake_squeeze(machine *m, unsigned at, uint8_t *out, size_t bytes) {
  const uint8_t *const end = out + bytes;
  unsigned index = at / 4;
  REHEARSE(m, as_number(end) + index + (uint32_t)bytes / 4)
  do {
    store_word(out, KECCAK_READ(m, index, 0));
    ADVANCE(out, 4);
    ADVANCE(index, 1);
    KEEP_TO_STATE(m);
  } while (out < end);
  account(m, as_number(out) + index);
}

/* In a straight line, these take half the time. */
INTERNAL void keccak_save(machine *m, uint32_t *saved) {
  REHEARSE(m, as_number(saved + KECCAK_WORDS) + KECCAK_WORDS)
#if HASHES_FAST
  keccak_store_all(saved);
  account(m, as_number(saved + KECCAK_WORDS) + KECCAK_WORDS);
#else
#define READ(k) const uint32_t word##k = KECCAK_READ(m, i, k);
#define SAVE(k) saved[k] = word##k;
  unsigned i = 0;
  do {
    FIVE_TIMES(READ)
    FIVE_TIMES(SAVE)
    KEEP_TO_STATE(m);
    ADVANCE(saved, 5);
    ADVANCE(i, 5);
  } while (i < KECCAK_WORDS);
  account(m, as_number(saved) + i);
#endif
}

INTERNAL void keccak_restore(machine *m, const uint32_t *saved) {
  REHEARSE(m, as_number(saved + KECCAK_WORDS) + KECCAK_WORDS)
  /* The state may be the saved one, and the two would cancel. So it is cleared twice. */
  if (FRODO_USE_KECCAK) keccak_clear(m);
#if HASHES_FAST
  keccak_load_all(saved);
  account(m, as_number(saved + KECCAK_WORDS) + KECCAK_WORDS);
#else
#define LOAD(k) const uint32_t word##k = saved[k];
#define RESTORE(k) KECCAK_XOR(m, i, k, word##k);
  unsigned i = 0;
  keccak_clear(m);
  do {
    FIVE_TIMES(LOAD)
    FIVE_TIMES(RESTORE)
    KEEP_TO_STATE(m);
    ADVANCE(saved, 5);
    ADVANCE(i, 5);
  } while (i < KECCAK_WORDS);
  account(m, as_number(saved) + i);
#endif
}
