/* backend.h's sampler, in plain C. */
#ifndef FRODO_PLAIN_SAMPLE_H
#define FRODO_PLAIN_SAMPLE_H

#include "../../common/bytes.h"
#include "../../common/params.h"

/* The draft's T_X, without the last entry, which nothing exceeds. */
#if N <= 640
#define THRESHOLDS 4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766
#elif N == 976
#define THRESHOLDS 5638, 15915, 23689, 28571, 31116, 32217, 32613, 32731, 32760, 32766
#else
#define THRESHOLDS 9142, 23462, 30338, 32361, 32725, 32765
#endif

#define SAMPLE_ONES 0x00010001u

/* Both halves at once: each sum carries into its bit 15 if the half exceeds the threshold. */
INLINE uint32_t sample_with(uint32_t ones, uint32_t uniform) {
  static const uint16_t thresholds[] = {THRESHOLDS};
  const uint32_t signs = launder(uniform & ones), values = (uniform ^ signs) >> 1;
  uint32_t counts = 0;
  UNROLL(12)
  for (unsigned i = 0; i < sizeof thresholds / sizeof *thresholds; i++) {
    counts += (values + (0x7fffu - thresholds[i]) * SAMPLE_ONES) >> 15 & ones;
  }
  /* The second barrier keeps a compiler from finding a multiplication by 15. */
  const uint32_t negative = counts & (launder(signs << 4) - signs), tops = ones << 15;
  return ((counts | tops) - 2 * negative) ^ tops;
}

#endif
