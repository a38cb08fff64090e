/* A from SHAKE128: one stream for each row, as in the draft, or for each tile if A_IS_TILED. */
#include "../support/shake.h"
#include "generator.h"

#if A_IS_SHAKE

INTERNAL void generator_start(expander *x, const uint8_t *seed_a) {
  uint32_t carried = 0;
  for (unsigned i = 0; i < SHAKE128_SEED_WORDS; i++) {
    const uint32_t word = i < SEED_A_BYTES / 4 ? load_word(seed_a + 4 * i) : SHAKE_SUFFIX;
    x->generator[i] = A_IS_TILED ? word : carried | word << 16;
    carried = word >> 16;
  }
}

#if FRODO_USE_KECCAK

/* shake128.inc has the rest. */
STATIC_ASSERT(the_assembly_finds_the_seed, offsetof(expander, generator) == GENERATOR_OFFSET);

#else

LOCAL void absorb_seed_a(expander *x, uint32_t indices) {
  keccak_clear(&x->m);
  UNROLL(SHAKE128_SEED_WORDS) /* GCC would call memcpy. */
  for (unsigned i = 0; i < SHAKE128_SEED_WORDS; i++) x->m.keccak[A_IS_TILED + i] = x->generator[i];
  x->m.keccak[0] ^= indices;
  x->m.keccak[TILE_WORDS - 1] = SHAKE_LAST_WORD;
}

INLINE uint32_t *fill_row(uint32_t *out, unsigned stride, expander *x, unsigned row, unsigned tile,
                          unsigned words) {
  uint32_t astray = 0; /* Stays 0 unless a fault has led a permutation to other memory. */
  if (!A_IS_TILED) {
    absorb_seed_a(x, row);
    for (unsigned skipped = 0; skipped < tile; skipped++)
      astray = keccak_permute_and_count(&x->m, astray, 0);
  }
  for (; words > 0; tile++) {
    const unsigned run = smaller(words, TILE_WORDS);
    if (A_IS_TILED) absorb_seed_a(x, row | (uint32_t)(2 * TILE_WORDS * tile) << 16);
    astray = keccak_permute_and_count(&x->m, astray, 0);
    for (unsigned i = 0; i < run; i += 2) {
      out[0] = x->m.keccak[i];
      out[stride] = x->m.keccak[i + 1];
      ADVANCE(out, 2 * stride);
    }
    words -= run;
  }
  return out + (astray != 0);
}

FOR_EACH_OPERATION_IN_BLOCKS(DEFINE_FILL)

#endif
#endif
