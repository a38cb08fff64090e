/* A from xoshiro128** 1.1, column by column, and the two products that take it in that order.
 *
 * A single column would leave nothing in registers long enough. So a second generator starts half
 * way through the stream, and columns j and j + n/2 are multiplied together. x->generator holds
 * the two states.
 */
#include "../../backend/plain/product.h"
#include "../../common/stack.h"
#include "../generator.h"

#if FAMILY == FRODO_XOSHIRO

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
INTERNAL void generator_start(expander *x, const uint8_t *seed_a) {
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
  uint32_t state[4], *const half_way = x->generator + 4;
  for (unsigned i = 0; i < 4; i++) {
    x->generator[i] = state[i] = load_word(seed_a + 4 * i);
    half_way[i] = 0;
  }
  for (unsigned step = 0; step < 128; step++) {
    const uint32_t mask = 0u - (summed[step / 32] >> step % 32 & 1);
    UNROLL(4)
    for (unsigned i = 0; i < 4; i++) half_way[i] ^= state[i] & mask;
    xoshiro_next(state);
  }
}

/* The kernels take the next two columns, which are `words` words long: from the states at `source`
 * if A_IS_FUSED, else from a buffer there.
 *
 * columns_as   adds their products with the rows of S at `s` and `s` + 4 n to B, at `sums`.
 * columns_sa   sets the two rows of NBAR entries at `sums` to their products with S'.
 */
#define A_IS_FUSED KEYGEN(PARAM_FUSED)
#if A_IS_FUSED
#define COLUMNS_AS KERNEL(fused_columns_as)
#define COLUMNS_SA KERNEL(fused_columns_sa)
#else
#define COLUMNS_AS KERNEL(multiply_columns_as)
#define COLUMNS_SA KERNEL(multiply_columns_sa)
#endif
#define COLUMNS_KERNEL(name) \
  void name(machine *m, unsigned words, uint32_t *source, uint32_t *sums, const int8_t *s)

#define COPY_BOTH_STATES(to, from) \
  UNROLL(8)                        \
  for (unsigned i = 0; i < 2 * 4; i++) to[i] = from[i]

#if FRODO_USE_MAC

COLUMNS_KERNEL(COLUMNS_AS);
COLUMNS_KERNEL(COLUMNS_SA);

#else

INLINE uint32_t next_of(unsigned column, uint32_t *states, const uint32_t *buffer, unsigned word) {
  return A_IS_FUSED ? xoshiro_next(states + 4 * column) : buffer[2 * word + column];
}

LOCAL COLUMNS_KERNEL(COLUMNS_AS) {
  note_stack(m);
  uint32_t states[2 * 4];
  COPY_BOTH_STATES(states, source);
  for (unsigned word = 0; word < words; word++, sums += 2 * NBAR_WORDS) {
    const uint32_t a = next_of(0, states, source, word), b = next_of(1, states, source, word);
    UNROLL(4)
    for (unsigned pair = 0; pair < NBAR_WORDS; pair++) {
      const int8_t *const for_a = s + 2 * pair, *const for_b = for_a + NBAR * N / 2;
      const uint32_t low_a = (uint32_t)for_a[0], high_a = (uint32_t)for_a[1];
      const uint32_t low_b = (uint32_t)for_b[0], high_b = (uint32_t)for_b[1];
      UNROLL(2)
      for (unsigned row = 0; row < 2; row++) {
        const uint32_t entry_a = a >> 16 * row, entry_b = b >> 16 * row;
        uint32_t *const sum = sums + NBAR_WORDS * row + pair;
        *sum = add_entries(*sum, times_sample(entry_a, low_a) + times_sample(entry_b, low_b),
                           times_sample(entry_a, high_a) + times_sample(entry_b, high_b));
      }
    }
  }
  if (A_IS_FUSED) COPY_BOTH_STATES(source, states);
}

LOCAL COLUMNS_KERNEL(COLUMNS_SA) {
  note_stack(m);
  for (unsigned column = 0; column < 2; column++) {
    uint32_t state[4], totals[NBAR] = {0};
    for (unsigned i = 0; i < 4; i++) state[i] = source[4 * column + i];
    for (unsigned word = 0; word < words; word++) {
      const uint32_t entries = A_IS_FUSED ? xoshiro_next(state) : source[2 * word + column];
      const int8_t *const factors = s + 2 * NBAR * word;
      UNROLL(8)
      for (unsigned k = 0; k < NBAR; k++) {
        totals[k] = launder(totals[k] + times_sample(entries, (uint32_t)factors[k]) +
                            times_sample(entries >> 16, (uint32_t)factors[NBAR + k]));
      }
    }
    for (unsigned i = 0; i < NBAR_WORDS; i++) {
      sums[NBAR_WORDS * column + i] = add_entries(0, totals[2 * i], totals[2 * i + 1]);
    }
    for (unsigned i = 0; A_IS_FUSED && i < 4; i++) source[4 * column + i] = state[i];
  }
}

#endif

LOCAL void generator_fill_columns(expander *x, uint32_t *out) {
  note_stack(&x->m);
  uint32_t states[2 * 4];
  COPY_BOTH_STATES(states, x->generator);
  for (const uint32_t *const end = out + 2 * ROW_WORDS; out != end; out += 16) {
    UNROLL(16)
    for (unsigned i = 0; i < 16; i++) out[i] = xoshiro_next(states + 4 * (i % 2));
  }
  COPY_BOTH_STATES(x->generator, states);
}

INLINE uint32_t *next_columns(expander *x, uint32_t *buffer) {
  if (A_IS_FUSED) return x->generator;
  generator_fill_columns(x, buffer);
  return buffer;
}

INTERNAL void generator_times_secret(expander *x, uint32_t *b, const void *s, uint32_t *buffer) {
  REHEARSE(&x->m, N / 2 * (as_number(b) + as_number(s)))
  for (unsigned column = 0; column < N / 2; column++) {
    account(&x->m, as_number(b) + as_number(s));
    COLUMNS_AS(&x->m, ROW_WORDS, next_columns(x, buffer), b, (const int8_t *)s + NBAR * column);
  }
}

INTERNAL void secret_times_generator(expander *x, uint32_t *b, const void *s, uint32_t *buffer) {
  REHEARSE(&x->m, N / 2 * (as_number(b) + as_number(s)))
  for (unsigned column = 0; column < N / 2; column++) {
    account(&x->m, as_number(b) + as_number(s));
    uint32_t sums[2 * NBAR_WORDS];
    COLUMNS_SA(&x->m, ROW_WORDS, next_columns(x, buffer), sums, (const int8_t *)s);
    for (unsigned i = 0; i < 2 * NBAR_WORDS; i++) {
      const unsigned word = column / 2 + i / NBAR_WORDS * (ROW_WORDS / 2),
                     shift = 16 * (column % 2);
      uint32_t *const pair = b + NBAR * word + 2 * (i % NBAR_WORDS);
      const uint32_t first = (sums[i] & 0xffff) << shift, second = sums[i] >> 16 << shift;
      pair[0] = add_entries(pair[0], first, first >> 16);
      pair[1] = add_entries(pair[1], second, second >> 16);
    }
  }
}

#endif
