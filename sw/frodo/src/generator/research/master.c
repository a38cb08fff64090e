/* A whose rows are windows on a ring of entries: on the master matrix's rows (Fixed, Rotated), or
 * on one fresh vector (Windowed).
 *
 * x->generator holds each row's offset in 16 bits, then the vector, then a bit for each offset
 * that is taken. Drawing the offsets takes a time that depends on seedA, which is public.
 */
#include "../../support/shake.h"
#include "../generator.h"

#if FAMILY == FRODO_FIXED || FAMILY == FRODO_ROTATED || FAMILY == FRODO_WINDOWED

#if FAMILY == FRODO_WINDOWED
#define RING 2048
#define RING_OF(x, row) ((x)->generator + ROW_WORDS)
#else
/* From master/make_master.c. */
#define MASTER FRODO_PASTE(frodo_master_, N)
extern const uint32_t MASTER[N][ROW_WORDS];
#define RING N
#define RING_OF(x, row) MASTER[row]
#endif

#define OFFSET_MASK FRODO_IF(RING <= 256, 255, FRODO_IF(RING <= 1024, 1023, 2047))

/* The next word of SHAKE128(seedA). `at` starts at TILE_WORDS. */
INLINE uint32_t squeeze_word(expander *x, unsigned *at) {
  if (*at == TILE_WORDS) {
    keccak_permute(&x->m);
    *at = 0;
  }
  return KECCAK_READ(&x->m, (*at)++, 0);
}

INTERNAL void generator_start(expander *x, const uint8_t *seed_a) {
  if (FAMILY == FRODO_FIXED) return;
  unsigned at = TILE_WORDS;
  keccak_clear(&x->m);
  for (unsigned i = 0; i < SEED_A_BYTES / 4; i++)
    KECCAK_XOR(&x->m, i, 0, load_word(seed_a + 4 * i));
  KECCAK_XOR(&x->m, 0, SEED_A_BYTES / 4, SHAKE_SUFFIX);
  KECCAK_XOR(&x->m, 0, TILE_WORDS - 1, SHAKE_LAST_WORD);
#if FAMILY == FRODO_WINDOWED
  uint32_t *const taken = RING_OF(x, 0) + RING / 2;
  for (unsigned i = 0; i < RING / 2; i++) RING_OF(x, 0)[i] = squeeze_word(x, &at);
  wipe(taken, RING / 32);
#endif
  for (unsigned row = 0; row < N;) {
    uint32_t candidates = squeeze_word(x, &at);
    for (unsigned half = 0; half < 2 && row < N; half++, candidates >>= 16) {
      const uint32_t offset = candidates & OFFSET_MASK;
#if FAMILY == FRODO_WINDOWED
      if (taken[offset / 32] >> offset % 32 & 1) continue;
      taken[offset / 32] |= (uint32_t)1 << offset % 32;
#else
      if (offset >= RING) continue;
#endif
      x->generator[row / 2] = row % 2 ? x->generator[row / 2] | offset << 16 : offset;
      row++;
    }
  }
}

/* Entries 1 and 2 of the four at `in`. */
INLINE uint32_t middle_word(const uint32_t *in) {
  return HAS_UNITS ? load_word((const uint8_t *)in + 2) : in[0] >> 16 | in[1] << 16;
}

INLINE void copy_run(uint32_t *out, unsigned stride, const uint32_t *in, unsigned words,
                     unsigned odd) {
  for (const uint32_t *const end = in + words / 14 * 14; in != end; in += 14, out += 14 * stride) {
    uint32_t fetched[14];
    UNROLL(14)
    for (unsigned i = 0; i < 14; i++) fetched[i] = odd ? middle_word(in + i) : in[i];
    UNROLL(14)
    for (unsigned i = 0; i < 14; i++) out[i * stride] = fetched[i];
  }
  for (const uint32_t *const end = in + words % 14; in != end; in++, out += stride) {
    *out = odd ? middle_word(in) : *in;
  }
}

INLINE uint32_t *fill_row(uint32_t *out, unsigned stride, expander *x, unsigned row, unsigned tile,
                          unsigned words) {
  const uint32_t *const ring = RING_OF(x, row);
  unsigned entry = 2 * TILE_WORDS * tile;
  if (FAMILY != FRODO_FIXED) entry += x->generator[row / 2] >> 16 * (row % 2) & 0xffff;
  if (entry >= RING) entry -= RING;
  for (const unsigned odd = entry % 2;; entry = odd) {
    const unsigned run = smaller(words, (RING - entry) / 2);
    if (odd)
      copy_run(out, stride, ring + entry / 2, run, 1);
    else
      copy_run(out, stride, ring + entry / 2, run, 0);
    if (run == words) return out + run * stride;
    if (odd) out[run * stride] = ring[RING / 2 - 1] >> 16 | ring[0] << 16;
    out += (run + odd) * stride;
    words -= run + odd;
  }
}

FOR_EACH_OPERATION_IN_BLOCKS(DEFINE_FILL)

#endif
