/* Any piece of S, S', E, E' or E'', from seedSE.
 *
 * Blockwise has a stream for each tile of the secret and one for each error. All other schemes
 * have a single stream, and reach a piece by permuting past what lies before it.
 */

#define KEYGEN_SEPARATOR (0x5f + FRODO_FIELD(FRODO_FIELD_GAIN, FRODO_SCHEME))
#define ENCRYPT_SEPARATOR (0x96 + FRODO_FIELD(FRODO_FIELD_GAIN, FRODO_SCHEME))

/* The values are Blockwise's first index. */
typedef enum { ERROR_E = 8, ERROR_E_DOUBLE_PRIME = 9 } error_matrix;

static void noise_start(expander *x, uint8_t separator, const uint8_t *seed,
                        uint32_t has_bookmark) {
  uint32_t carried = separator;
  for (unsigned i = 0; i < NOISE_SEED_BYTES / 4; i++) {
    const uint32_t word = load_word(seed + 4 * i);
    x->noise_seed[i] = carried | word << 8;
    carried = word >> 24;
  }
  x->noise_seed[NOISE_SEED_BYTES / 4] = carried | SHAKE_SUFFIX
                                                      << (FAMILY == FRODO_BLOCKWISE ? 24 : 8);
  x->has_bookmark = has_bookmark;
  if (has_bookmark) bookmark_of(x)->block_end = 0;
}

/* `indices` holds Blockwise's two bytes, and is 0 for the other schemes. */
INLINE void noise_absorb(expander *x, uint32_t indices) {
  keccak_clear(x->keccak);
  UNROLL(8)
  for (unsigned i = 0; i < NOISE_SEED_BYTES / 4; i += 2) {
    const uint32_t first = x->noise_seed[i], second = x->noise_seed[i + 1];
    KECCAK_XOR(x->keccak, i, 0, first);
    KECCAK_XOR(x->keccak, i, 1, second);
  }
  KECCAK_XOR(x->keccak, 0, NOISE_SEED_BYTES / 4,
             x->noise_seed[NOISE_SEED_BYTES / 4] | indices << 8);
  KECCAK_XOR(x->keccak, 0, XOF_RATE_WORDS - 1, SHAKE_LAST_WORD);
}

/* Samples the stream's words from `position` on. The Keccak state holds the block that ends at
 * `block_end`, or the absorbed input if that is 0. Returns where the block ends afterwards. */
static OPAQUE unsigned sample_stream(uint32_t *state, unsigned block_end, unsigned position,
                                     unsigned words, noise_place out, noise_layout layout) {
  while (words > 0) {
    for (; position >= block_end; block_end += XOF_RATE_WORDS) keccak_permute(state);
    const unsigned run = smaller(words, block_end - position);
    const unsigned index = position + XOF_RATE_WORDS - block_end;
    sample_block(state, index, run, out, layout);
    out += run * between_words(layout);
    position += run;
    words -= run;
  }
  return block_end;
}

/* `words` words of each of `rows` rows, which lie `row_words` apart in one stream. */
INLINE void sample_rows(expander *x, uint32_t indices, unsigned position, unsigned row_words,
                        unsigned rows, unsigned words, noise_place out, noise_layout layout) {
  bookmark *const mark = bookmark_of(x);
  unsigned block_end = 0;
  if (mark && mark->block_end != 0 && mark->block_end <= position + XOF_RATE_WORDS) {
    keccak_restore(x->keccak, mark->state);
    block_end = mark->block_end;
  } else {
    noise_absorb(x, indices);
  }
  /* The next request will follow the last of several whole rows, or else the first part row. */
  const unsigned marked_row = words == row_words ? rows - 1 : 0;
  for (unsigned r = 0; r < rows; r++, position += row_words, out += between_rows(layout)) {
    block_end = sample_stream(x->keccak, block_end, position, words, out, layout);
    if (mark && r == marked_row) {
      keccak_save(x->keccak, mark->state);
      mark->block_end = block_end;
    }
  }
}

#if USES_ENGINE
/* A whole tile of a Blockwise secret, as AS_UNIFORM_WORDS. */
INLINE void store_uniform_tile(expander *x, uint32_t indices, noise_place out) {
#define STORE_WORD(i)                                       \
  if ((i) % XOF_RATE_WORDS == 0) keccak_permute(x->keccak); \
  xfrodo_keccak_sw((i) % XOF_RATE_WORDS, 4 * (i), out);
  noise_absorb(x, indices);
  FOR_EACH_RATE_WORD(STORE_WORD)
}
#endif

/* A piece of S^T or S', from word `first` of row `row` on. Blockwise gives a tile at a time. */
static OPAQUE void noise_secret(unsigned rows, unsigned words, noise_place out, expander *x,
                                unsigned row, unsigned first, noise_layout layout) {
  if (FAMILY != FRODO_BLOCKWISE) {
    sample_rows(x, 0, row * ROW_WORDS + first, ROW_WORDS, rows, words, out, layout);
    return;
  }
#if USES_ENGINE
  if (layout == AS_UNIFORM_WORDS) {
    uint32_t indices = row | first / TILE_WORDS << 8;
    for (; rows > 0; rows--, out += between_rows(layout)) store_uniform_tile(x, indices++, out);
    return;
  }
#endif
  for (unsigned r = 0; r < rows; r++) {
    noise_absorb(x, (row + r) | first / TILE_WORDS << 8);
    sample_stream(x->keccak, 0, 0, words, out + r * between_rows(layout), layout);
  }
}

/* A piece of an error matrix, from word `first` of the whole matrix on. */
static OPAQUE void noise_error(unsigned rows, unsigned words, noise_place out, expander *x,
                               error_matrix matrix, unsigned first, noise_layout layout) {
  const unsigned is_last = matrix == ERROR_E_DOUBLE_PRIME;
  const unsigned position =
      FAMILY == FRODO_BLOCKWISE ? first : (1 + is_last) * 8 * ROW_WORDS + first;
  sample_rows(x, FAMILY == FRODO_BLOCKWISE ? (uint32_t)matrix : 0, position,
              is_last ? 4 : ROW_WORDS, rows, words, out, layout);
}
