/* Turns words of the Keccak state into noise, and lays it out as a loop nest wants it. */

typedef enum {
  AS_KEYGEN_BYTES,  /* A byte for each entry, among KG_COLUMNS interleaved rows. */
  AS_ENCRYPT_BYTES, /* The same among ENC_ROWS. */
  AS_ENCRYPT_WORDS, /* Words, among ENC_ROWS. */
  AS_PLAIN_WORDS,
  AS_KEY_WORDS,    /* The same at any alignment. This and the next two serve the tile engine. */
  AS_ENGINE_SUMS,  /* Into its memory, a row to each of a slot's columns. */
  AS_UNIFORM_WORDS /* Not sampled yet, in rows of PIECE_WORDS. */
} noise_layout;

/* An address, or with AS_ENGINE_SUMS an index in the engine. */
typedef uintptr_t noise_place;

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

INLINE unsigned between_words(noise_layout layout) {
  return !KG_ON_ENGINE && layout == AS_KEYGEN_BYTES     ? 2 * KG_COLUMNS
         : !ENC_ON_ENGINE && layout == AS_ENCRYPT_BYTES ? 2 * ENC_ROWS
         : !ENC_ON_ENGINE && layout == AS_ENCRYPT_WORDS ? 4 * ENC_ROWS
         : ENC_ON_ENGINE && layout == AS_ENGINE_SUMS    ? 8
                                                        : 4;
}

INLINE unsigned between_rows(noise_layout layout) {
  return ENC_ON_ENGINE && layout == AS_UNIFORM_WORDS ? 4 * PIECE_WORDS
         : layout == AS_ENCRYPT_WORDS                ? 4
                                                     : 1;
}

INLINE void store_samples(noise_place out, noise_layout layout, uint32_t samples) {
  if (layout == AS_KEYGEN_BYTES || layout == AS_ENCRYPT_BYTES) {
    ((uint8_t *)out)[0] = (uint8_t)samples;
    ((uint8_t *)out)[between_words(layout) / 2] = (uint8_t)(samples >> 16);
  } else if (layout == AS_KEY_WORDS) {
    store_word((uint8_t *)out, samples);
  } else {
    *(uint32_t *)out = samples;
  }
}

#if USES_ENGINE
#define STORE_SAMPLES(k, samples)                     \
  if (layout == AS_ENGINE_SUMS) {                     \
    xfrodo_tile_write(samples, 8 * (k), out);         \
  } else {                                            \
    store_samples(out + (k) * step, layout, samples); \
  }
#else
#define STORE_SAMPLES(k, samples) store_samples(out + (k) * step, layout, samples);
#endif

INLINE void sample_words(const uint32_t *state, unsigned index, unsigned words, noise_place out,
                         noise_layout layout) {
#define SAMPLE(k) STORE_SAMPLES(k, sample(KECCAK_READ(state, index, k)))
  const unsigned end = index + words, step = between_words(layout);
  if (FRODO_USE_SAMPLER) {
    for (const unsigned stop = index + words / 8 * 8; index != stop; index += 8, out += 8 * step) {
      SAMPLE(0) SAMPLE(1) SAMPLE(2) SAMPLE(3) SAMPLE(4) SAMPLE(5) SAMPLE(6) SAMPLE(7)
    }
  }
  for (; index != end; index += 2, out += 2 * step) {
    SAMPLE(0) SAMPLE(1)
  }
}

#if USES_ENGINE
/* keccak.sw takes its word as a constant, so this jumps into a run of them: one that ends with
 * the block, or one that goes down to its start. */
INLINE void store_uniform(unsigned index, unsigned words, noise_place out) {
  /* clang-format off */
#define STORE_PAIR(word, entry)                        \
  __attribute__((fallthrough));                        \
  case entry:                                          \
    if ((word) < XOF_RATE_WORDS) {                     \
      xfrodo_keccak_sw(word, 4 * (word), block);       \
      xfrodo_keccak_sw(word + 1, 4 * (word) + 4, block); \
    }
#define UP(word) STORE_PAIR(word, word)
#define DOWN(word) STORE_PAIR(word, word + 2)
  const noise_place block = out - 4 * index;
  if (index + words == XOF_RATE_WORDS) {
    switch (index) {
      default: UP(0) UP(2) UP(4) UP(6) UP(8) UP(10) UP(12) UP(14) UP(16) UP(18) UP(20) UP(22) UP(24)
          UP(26) UP(28) UP(30) UP(32) UP(34) UP(36) UP(38) UP(40)
    }
  } else if (index == 0) {
    switch (words) {
      default: DOWN(38) DOWN(36) DOWN(34) DOWN(32) DOWN(30) DOWN(28) DOWN(26) DOWN(24) DOWN(22)
          DOWN(20) DOWN(18) DOWN(16) DOWN(14) DOWN(12) DOWN(10) DOWN(8) DOWN(6) DOWN(4) DOWN(2) DOWN(0)
    }
  } else {
    for (unsigned i = 0; i < words; i++) ((uint32_t *)out)[i] = xfrodo_keccak_read(0, index + i);
  }
  /* clang-format on */
}
#endif

/* Takes an even number of the block's words, from an even `index` on. Each call below has a
 * constant layout, and is only compiled if a nest needs it. */
INLINE void sample_block(const uint32_t *state, unsigned index, unsigned words, noise_place out,
                         noise_layout layout) {
#define IF_WANTED(needed, constant)                   \
  if ((needed) && layout == constant) {               \
    sample_words(state, index, words, out, constant); \
    return;                                           \
  }
#if USES_ENGINE
  if (layout == AS_UNIFORM_WORDS) {
    store_uniform(index, words, out);
    return;
  }
#endif
  IF_WANTED(!KG_ON_ENGINE, AS_KEYGEN_BYTES)
  IF_WANTED(!ENC_ON_ENGINE, AS_ENCRYPT_BYTES)
  IF_WANTED(!ENC_ON_ENGINE, AS_ENCRYPT_WORDS)
  IF_WANTED(KG_ON_ENGINE, AS_KEY_WORDS)
  IF_WANTED(ENC_ON_ENGINE, AS_ENGINE_SUMS)
  sample_words(state, index, words, out, AS_PLAIN_WORDS);
}
