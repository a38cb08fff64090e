/* Moves a row between the caller's bytes and the engine, or has the engine take it as an operand.
 *
 * A row is one of B' or C, or a column of S. Its first word is at `index` in the engine's memory,
 * and the others follow NBAR apart. Each function takes `words` words, which are whole groups.
 * Those that read bytes overwrite the Keccak state. Those that keygen or encaps uses are steps
 * (common/rehearsal.h).
 */
#ifndef FRODO_ROWS_H
#define FRODO_ROWS_H

#include "engine.h"

#if USES_ENGINE

INTERNAL uint32_t pack_words(machine *m, uint8_t *out, unsigned index, unsigned words,
                             unsigned stride);

/* In the view of pairs, the words lie only a `stride` of 2 apart. */
INLINE void pack_row(machine *m, uint8_t *out, unsigned index, unsigned words, unsigned stride) {
  STEP(m, as_number(out + PACKED_BYTES(2 * words)) + index + stride * words,
       pack_words(m, out, index, words, stride));
}

/* Counts the words that equal the packed ones in the low half of V[0], and the others in the high.
 */
INTERNAL void unpack_and_match_row(machine *m, const uint8_t *in, unsigned index, unsigned words);

#if ON_ENGINE(DECAPS)
/* Adds to V the product of the packed words with the first slots. */
INTERNAL void multiply_packed_row(machine *m, const uint8_t *in, unsigned words);
#endif

#if ON_ENGINE(DECAPS) || (ON_ENGINE(KEYGEN) && KEYGEN(READS_SK))
/* A span of S from a long key, to the first positions of `view`. `s` is the first column's part. */
INTERNAL void engine_load_span(machine *m, const uint8_t *s, uint32_t view, unsigned words);
#endif

#if IS_WIDE(KEYGEN) && !KEYGEN_ONLY_STREAMS
INTERNAL void engine_store_row(machine *m, uint8_t *out, unsigned index, unsigned words);
#endif

INLINE group read_group(unsigned index, unsigned stride) {
  group entries;
  UNROLL(4)
  for (unsigned i = 0; i < GROUP_WORDS; i++) {
    entries.words[i] = xfrodo_tile_read_far(0, index + i * stride);
  }
  return entries;
}

#endif
#endif
