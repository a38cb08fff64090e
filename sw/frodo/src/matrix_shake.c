/* A from SHAKE128: one stream for each row, or for each tile if A_IS_TILED. */

#define MATRIX_SEED_WORDS 5

/* Lays out the input block's words around the place of the indices, with the suffix. */
static void matrix_start(expander *x, const uint8_t *seed_a) {
  uint32_t carried = 0;
  for (unsigned i = 0; i < MATRIX_SEED_WORDS; i++) {
    const uint32_t word = i < SEED_A_BYTES / 4 ? load_word(seed_a + 4 * i) : SHAKE_SUFFIX;
    x->matrix_seed[i] = A_IS_TILED ? word : carried | word << 16;
    carried = word >> 16;
  }
}

#if FRODO_USE_KECCAK

MATRIX_FILL(matrix_fill_keygen);
MATRIX_FILL(matrix_fill_encrypt);

#else

static void matrix_absorb(expander *x, uint32_t indices) {
  keccak_clear(x->keccak);
  for (unsigned i = 0; i < MATRIX_SEED_WORDS; i++) x->keccak[A_IS_TILED + i] = x->matrix_seed[i];
  x->keccak[0] ^= indices;
  x->keccak[TILE_WORDS - 1] = SHAKE_LAST_WORD;
}

INLINE void matrix_row(uint32_t *out, unsigned stride, expander *x, unsigned row, unsigned tile,
                       unsigned words) {
  if (!A_IS_TILED) {
    matrix_absorb(x, row);
    for (unsigned skipped = 0; skipped < tile; skipped++) keccak_permute(x->keccak);
  }
  for (; words > 0; tile++) {
    const unsigned run = smaller(words, TILE_WORDS);
    if (A_IS_TILED) matrix_absorb(x, row | (uint32_t)(2 * TILE_WORDS * tile) << 16);
    keccak_permute(x->keccak);
    for (unsigned i = 0; i < run; i += 2, out += 2 * stride) {
      out[0] = x->keccak[i];
      out[stride] = x->keccak[i + 1];
    }
    words -= run;
  }
}

DEFINE_MATRIX_FILL(matrix_fill_keygen, KG_BLOCK)
DEFINE_MATRIX_FILL(matrix_fill_encrypt, ENC_BLOCK)

#endif
