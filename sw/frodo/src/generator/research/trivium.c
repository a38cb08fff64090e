/* A from Trivium's stream, row by row. The key is seedA's first 10 bytes, and the IV the rest. */
#include "../generator.h"

#if FAMILY == FRODO_TRIVIUM

#define WARM_UP_WORDS (4 * 288 / 32)

/* The key and the IV as little-endian numbers of 80 bits, each moved up by 16. */
typedef struct {
  uint32_t key[3], iv[3];
} trivium_input;

INLINE trivium_input split_seed(const uint8_t *seed_a) {
  const uint32_t w[4] = {load_word(seed_a), load_word(seed_a + 4), load_word(seed_a + 8),
                         load_word(seed_a + 12)};
  return (trivium_input){{w[0] << 16, w[0] >> 16 | w[1] << 16, w[1] >> 16 | w[2] << 16},
                         {w[2] & 0xffff0000, w[3], 0}};
}

#if FRODO_USE_TRIVIUM

INTERNAL void generator_start(expander *x, const uint8_t *seed_a) {
  (void)x;
  const trivium_input in = split_seed(seed_a);
  const uint32_t state[XFRODO_TRIVIUM_WORDS] = {
      7,         0,         0,        in.iv[0] << 3, in.iv[0] >> 29 | in.iv[1] << 3, in.iv[1] >> 29,
      in.key[0], in.key[1], in.key[2]};
  UNROLL(9)
  for (unsigned i = 0; i < XFRODO_TRIVIUM_WORDS; i++) (void)xfrodo_trivium_shift(state[i]);
  for (unsigned i = 0; i < WARM_UP_WORDS; i++) (void)xfrodo_trivium_next();
}

INLINE void trivium_words(uint32_t *out, unsigned stride, expander *x, unsigned words) {
  (void)x;
  for (const uint32_t *const end = out + words * stride; out != end; out += 8 * stride) {
    UNROLL(8)
    for (unsigned i = 0; i < 8; i++) out[i * stride] = xfrodo_trivium_next();
  }
}

#else

/* x->generator holds the last 96, 96 and 128 bits that entered the three registers, with the
 * newest on top. A register ends where the next begins. */
enum { END_OF_A = 3, END_OF_B = 6, END_OF_C = 10 };

/* What the register's cell `cell`, counted from 1, holds in the next 32 steps. */
INLINE uint32_t tap(const uint32_t *s, unsigned end, unsigned cell) {
  const unsigned bit = 32 * end - cell;
  return s[bit / 32] >> bit % 32 | s[bit / 32 + 1] << (32 - bit % 32);
}

INLINE uint32_t trivium_next(uint32_t *s) {
#define A(i) tap(s, END_OF_A, i)
#define B(i) tap(s, END_OF_B, i - 93)
#define C(i) tap(s, END_OF_C, i - 177)
  const uint32_t t1 = A(66) ^ A(93), t2 = B(162) ^ B(177), t3 = C(243) ^ C(288);
  const uint32_t into_a = t3 ^ (C(286) & C(287)) ^ A(69);
  const uint32_t into_b = t1 ^ (A(91) & A(92)) ^ B(171);
  const uint32_t into_c = t2 ^ (B(175) & B(176)) ^ C(264);
#undef A
#undef B
#undef C
  UNROLL(9)
  for (unsigned i = 0; i + 1 < END_OF_C; i++) s[i] = s[i + 1];
  s[END_OF_A - 1] = into_a;
  s[END_OF_B - 1] = into_b;
  s[END_OF_C - 1] = into_c;
  return t1 ^ t2 ^ t3;
}

LOCAL void trivium_words(uint32_t *out, unsigned stride, expander *x, unsigned words) {
  uint32_t s[END_OF_C];
  UNROLL(10)
  for (unsigned i = 0; i < END_OF_C; i++) s[i] = x->generator[i];
  for (; words > 0; words -= 4) {
    UNROLL(4)
    for (unsigned i = 0; i < 4; i++, out += stride) {
      *out = trivium_next(s);
      SCHEDULING_FENCE();
    }
  }
  UNROLL(10)
  for (unsigned i = 0; i < END_OF_C; i++) x->generator[i] = s[i];
}

INTERNAL void generator_start(expander *x, const uint8_t *seed_a) {
  const trivium_input in = split_seed(seed_a);
  uint32_t *const s = x->generator, discarded;
  for (unsigned i = 0; i < 3; i++) {
    s[i] = in.key[i];
    s[END_OF_A + i] = in.iv[i];
    s[END_OF_B + 1 + i] = 0;
  }
  s[END_OF_B] = 7ul << 17;
  trivium_words(&discarded, 0, x, WARM_UP_WORDS);
}

#endif

INLINE uint32_t *fill_row(uint32_t *out, unsigned stride, expander *x, unsigned row, unsigned tile,
                          unsigned words) {
  (void)row, (void)tile;
  trivium_words(out, stride, x, words);
  return out + words * stride;
}

FOR_EACH_OPERATION_IN_BLOCKS(DEFINE_FILL)

#endif
