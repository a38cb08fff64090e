/* Any piece of S, S', E, E' or E'', from seedSE.
 *
 * Blockwise has a stream for each tile of the secret and one for each error. All other schemes
 * have a single stream, and reach a piece by permuting past what lies before it.
 */

#define KEYGEN_SEPARATOR 0x5f
#define ENCRYPT_SEPARATOR 0x96

/* The values are Blockwise's first index. */
typedef enum { ERROR_E = 8, ERROR_E_DOUBLE_PRIME = 9 } error_matrix;

/* How the samples are stored: as bytes or as words, and among how many interleaved rows. */
typedef enum { AS_KEYGEN_BYTES, AS_ENCRYPT_BYTES, AS_ENCRYPT_WORDS, AS_PLAIN_WORDS } noise_layout;

/* Two samples from two halves. */
INLINE uint32_t sample(uint32_t uniform) {
#if FRODO_USE_SAMPLER && N <= 640
  return xfrodo_pq_frodo_640(uniform);
#elif FRODO_USE_SAMPLER && N == 976
  return xfrodo_pq_frodo_976(uniform);
#elif FRODO_USE_SAMPLER
  return xfrodo_pq_frodo_1344(uniform);
#else
  static const uint16_t thresholds[] = {
#if N <= 640
      4643,  13363, 20579, 25843, 29227, 31145, 32103,
      32525, 32689, 32745, 32762, 32766
#elif N == 976
      5638,  15915, 23689, 28571, 31116, 32217,
      32613, 32731, 32760, 32766
#else
      9142,  23462, 30338, 32361,
      32725, 32765
#endif
  };
  /* Both halves at once: each sum carries into its bit 15 if the half exceeds the threshold. */
  const uint32_t ones = 0x00010001, values = uniform >> 1 & 0x7fff * ones;
  uint32_t counts = 0;
  UNROLL(12)
  for (unsigned i = 0; i < sizeof thresholds / sizeof *thresholds; i++) {
    counts += (values + (0x7fffu - thresholds[i]) * ones) >> 15 & ones;
  }
  const uint32_t signs = launder(uniform & ones);
  return add_entries(counts ^ ((signs << 16) - signs), signs, signs >> 16);
#endif
}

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

INLINE void store_samples(uint8_t *out, unsigned word, unsigned as_bytes, unsigned stride,
                          uint32_t samples) {
  if (as_bytes) {
    out[2 * word * stride] = (uint8_t)samples;
    out[(2 * word + 1) * stride] = (uint8_t)(samples >> 16);
  } else {
    ((uint32_t *)(void *)out)[word * stride] = samples;
  }
}

/* Samples an even number of the block's words. */
INLINE void sample_block(const uint32_t *state, unsigned index, unsigned words, uint8_t *out,
                         unsigned as_bytes, unsigned stride) {
#define SAMPLE(k) store_samples(out, k, as_bytes, stride, sample(KECCAK_READ(state, index, k)))
  const unsigned end = index + words, step = (as_bytes ? 2 : 4) * stride;
  if (FRODO_USE_SAMPLER) {
    for (const unsigned stop = index + words / 8 * 8; index != stop; index += 8, out += 8 * step) {
      SAMPLE(0), SAMPLE(1), SAMPLE(2), SAMPLE(3), SAMPLE(4), SAMPLE(5), SAMPLE(6), SAMPLE(7);
    }
  }
  for (; index != end; index += 2, out += 2 * step) SAMPLE(0), SAMPLE(1);
}

INLINE unsigned bytes_between_words(noise_layout layout) {
  return layout == AS_KEYGEN_BYTES    ? 2 * KG_COLUMNS
         : layout == AS_ENCRYPT_BYTES ? 2 * ENC_ROWS
         : layout == AS_ENCRYPT_WORDS ? 4 * ENC_ROWS
                                      : 4;
}

INLINE unsigned bytes_between_rows(noise_layout layout) {
  return layout == AS_ENCRYPT_WORDS ? 4 : 1;
}

/* Samples the stream's words from `position` on. The Keccak state holds the block that ends at
 * `block_end`, or the absorbed input if that is 0. Returns where the block ends afterwards. */
static OPAQUE unsigned sample_stream(uint32_t *state, unsigned block_end, unsigned position,
                                     unsigned words, uint8_t *out, noise_layout layout) {
  while (words > 0) {
    for (; position >= block_end; block_end += XOF_RATE_WORDS) keccak_permute(state);
    const unsigned run = smaller(words, block_end - position);
    const unsigned index = position + XOF_RATE_WORDS - block_end;
    if (layout == AS_KEYGEN_BYTES)
      sample_block(state, index, run, out, 1, KG_COLUMNS);
    else if (layout == AS_ENCRYPT_BYTES)
      sample_block(state, index, run, out, 1, ENC_ROWS);
    else if (layout == AS_ENCRYPT_WORDS)
      sample_block(state, index, run, out, 0, ENC_ROWS);
    else
      sample_block(state, index, run, out, 0, 1);
    out += run * bytes_between_words(layout);
    position += run;
    words -= run;
  }
  return block_end;
}

/* `words` words of each of `rows` rows, which lie `row_words` apart in one stream. */
INLINE void sample_rows(expander *x, uint32_t indices, unsigned position, unsigned row_words,
                        unsigned rows, unsigned words, uint8_t *out, noise_layout layout) {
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
  for (unsigned r = 0; r < rows; r++, position += row_words, out += bytes_between_rows(layout)) {
    block_end = sample_stream(x->keccak, block_end, position, words, out, layout);
    if (mark && r == marked_row) {
      keccak_save(x->keccak, mark->state);
      mark->block_end = block_end;
    }
  }
}

/* A piece of S^T or S', from word `first` of row `row` on. Blockwise gives a tile at a time. */
static OPAQUE void noise_secret(unsigned rows, unsigned words, void *out, expander *x, unsigned row,
                                unsigned first, noise_layout layout) {
  if (FAMILY != FRODO_BLOCKWISE) {
    sample_rows(x, 0, row * ROW_WORDS + first, ROW_WORDS, rows, words, (uint8_t *)out, layout);
    return;
  }
  for (unsigned r = 0; r < rows; r++) {
    noise_absorb(x, (row + r) | first / TILE_WORDS << 8);
    sample_stream(x->keccak, 0, 0, words, (uint8_t *)out + r * bytes_between_rows(layout), layout);
  }
}

/* A piece of an error matrix, from word `first` of the whole matrix on. */
static OPAQUE void noise_error(unsigned rows, unsigned words, uint32_t *out, expander *x,
                               error_matrix matrix, unsigned first, noise_layout layout) {
  const unsigned is_last = matrix == ERROR_E_DOUBLE_PRIME;
  const unsigned position =
      FAMILY == FRODO_BLOCKWISE ? first : (1 + is_last) * 8 * ROW_WORDS + first;
  sample_rows(x, FAMILY == FRODO_BLOCKWISE ? (uint32_t)matrix : 0, position,
              is_last ? 4 : ROW_WORDS, rows, words, (uint8_t *)out, layout);
}
