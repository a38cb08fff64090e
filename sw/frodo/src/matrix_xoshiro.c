/* A from xoshiro128** 1.1, column by column, and the two products that take it in that order.
 *
 * A single column would leave nothing in registers long enough. So a second generator starts half
 * way through the stream, and columns j and j + n/2 are multiplied together. x->matrix_seed holds
 * the two states.
 */

INLINE uint32_t rotate_word(uint32_t word, unsigned distance) {
  return word << distance | word >> (32 - distance);
}

INLINE uint32_t xoshiro_next(uint32_t *s) {
  const uint32_t output = rotate_word(s[1] * 5, 7) * 9, shifted = s[1] << 9;
  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = rotate_word(s[3], 11);
  return output;
}

/* The step is linear, so the state after n^2 / 4 steps is a sum of some of the first 128. */
static void matrix_start(expander *x, const uint8_t *seed_a) {
  static const uint32_t summed[4] = {
#if N == 640
      0x973d6532, 0x374ff979, 0x2a0f4b7b, 0x9b9a0bd3
#elif N == 976
      0xd4ce0fde, 0x9d80ab3b, 0xda1b0b32, 0x2630c122
#elif N == 1344
      0x9b13375e, 0xb4092b45, 0xc8518e84, 0x2bae894f
#else
      0x420c2dac, 0xc78238ed, 0x021a456a, 0xae31506c
#endif
  };
  uint32_t state[4], *const half_way = x->matrix_seed + 4;
  for (unsigned i = 0; i < 4; i++) {
    x->matrix_seed[i] = state[i] = load_word(seed_a + 4 * i);
    half_way[i] = 0;
  }
  for (unsigned step = 0; step < 128; step++) {
    const uint32_t mask = 0u - (summed[step / 32] >> step % 32 & 1);
    UNROLL(4)
    for (unsigned i = 0; i < 4; i++) half_way[i] ^= state[i] & mask;
    xoshiro_next(state);
  }
}

/* The kernels take the next `words` words of two columns: from the states at `source` if
 * A_IS_FUSED, else from a buffer there. `columns` is 2, for the profile.
 *
 * columns_as   adds their products with the rows of S at `s` and `s` + 4 n to B, at `sums`.
 * columns_sa   sets the two rows of 8 entries at `sums` to their products with S'.
 */
#if A_IS_FUSED
#define COLUMNS_AS SYMBOL(fused_columns_as)
#define COLUMNS_SA SYMBOL(fused_columns_sa)
#else
#define COLUMNS_AS SYMBOL(multiply_columns_as)
#define COLUMNS_SA SYMBOL(multiply_columns_sa)
#endif
#define COLUMNS_KERNEL(name) \
  void name(unsigned columns, unsigned words, uint32_t *source, uint32_t *sums, const int8_t *s)

#define FOR_BOTH_STATES(to, from) \
  UNROLL(8)                       \
  for (unsigned i = 0; i < 8; i++) to[i] = from[i]

#if FRODO_USE_MAC

COLUMNS_KERNEL(COLUMNS_AS);
COLUMNS_KERNEL(COLUMNS_SA);

#else

INLINE uint32_t next_of(unsigned column, uint32_t *states, const uint32_t *buffer, unsigned word) {
  return A_IS_FUSED ? xoshiro_next(states + 4 * column) : buffer[2 * word + column];
}

static OPAQUE COLUMNS_KERNEL(COLUMNS_AS) {
  uint32_t states[8];
  (void)columns;
  FOR_BOTH_STATES(states, source);
  for (unsigned word = 0; word < words; word++, sums += 8) {
    const uint32_t a = next_of(0, states, source, word), b = next_of(1, states, source, word);
    UNROLL(4)
    for (unsigned pair = 0; pair < 4; pair++) {
      const uint32_t low_a = (uint32_t)s[2 * pair], high_a = (uint32_t)s[2 * pair + 1];
      const uint32_t low_b = (uint32_t)s[4 * N + 2 * pair],
                     high_b = (uint32_t)s[4 * N + 2 * pair + 1];
      UNROLL(2)
      for (unsigned row = 0; row < 2; row++) {
        const uint32_t entry_a = a >> 16 * row, entry_b = b >> 16 * row;
        sums[4 * row + pair] = add_entries(sums[4 * row + pair], entry_a * low_a + entry_b * low_b,
                                           entry_a * high_a + entry_b * high_b);
      }
    }
  }
  if (A_IS_FUSED) FOR_BOTH_STATES(source, states);
}

static OPAQUE COLUMNS_KERNEL(COLUMNS_SA) {
  for (unsigned column = 0; column < columns; column++) {
    uint32_t state[4], totals[8] = {0};
    for (unsigned i = 0; i < 4; i++) state[i] = source[4 * column + i];
    for (unsigned word = 0; word < words; word++) {
      const uint32_t entries = A_IS_FUSED ? xoshiro_next(state) : source[2 * word + column];
      UNROLL(8)
      for (unsigned k = 0; k < 8; k++) {
        totals[k] = launder(totals[k] + entries * (uint32_t)s[16 * word + k] +
                            (entries >> 16) * (uint32_t)s[16 * word + 8 + k]);
      }
    }
    for (unsigned i = 0; i < 4; i++) {
      sums[4 * column + i] = add_entries(0, totals[2 * i], totals[2 * i + 1]);
      if (A_IS_FUSED) source[4 * column + i] = state[i];
    }
  }
}

#endif

static OPAQUE OPTIONAL void matrix_fill_columns(unsigned columns, unsigned words, uint32_t *out,
                                                expander *x) {
  uint32_t states[8];
  FOR_BOTH_STATES(states, x->matrix_seed);
  for (const uint32_t *const end = out + columns * words; out != end; out += 16) {
    UNROLL(16)
    for (unsigned i = 0; i < 16; i++) out[i] = xoshiro_next(states + 4 * (i % 2));
  }
  FOR_BOTH_STATES(x->matrix_seed, states);
}

INLINE uint32_t *next_columns(uint32_t *buffer, expander *x) {
  if (A_IS_FUSED) return x->matrix_seed;
  matrix_fill_columns(2, ROW_WORDS, buffer, x);
  return buffer;
}

/* B += A S, with B in plain rows and S as bytes. Unless A_IS_FUSED, `buffer` holds two columns. */
INLINE void matrix_times_secret(uint32_t *b, const void *s, uint32_t *buffer, expander *x) {
  for (unsigned column = 0; column < N / 2; column++) {
    COLUMNS_AS(2, ROW_WORDS, next_columns(buffer, x), b, (const int8_t *)s + 8 * column);
  }
}

/* B' += S' A, with the 8 rows of both interleaved. */
INLINE void secret_times_matrix(uint32_t *b, const void *s, uint32_t *buffer, expander *x) {
  for (unsigned column = 0; column < N / 2; column++) {
    uint32_t sums[2 * 4];
    COLUMNS_SA(2, ROW_WORDS, next_columns(buffer, x), sums, (const int8_t *)s);
    for (unsigned i = 0; i < 2 * 4; i++) {
      uint32_t *const pair = b + 8 * (column / 2 + i / 4 * (ROW_WORDS / 2)) + 2 * (i % 4);
      const unsigned shift = 16 * (column % 2);
      const uint32_t first = (sums[i] & 0xffff) << shift, second = sums[i] >> 16 << shift;
      pair[0] = add_entries(pair[0], first, first >> 16);
      pair[1] = add_entries(pair[1], second, second >> 16);
    }
  }
}
