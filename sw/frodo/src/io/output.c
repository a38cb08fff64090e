#include "output.h"

#include "../support/pack.h"

INTERNAL void output_bytes(machine *m, output *out, size_t offset, const uint8_t *piece,
                           size_t bytes) {
  if (output_streams(out)) {
    stream_public(m, out->to.stream, piece, bytes);
  } else {
    copy_step(m, out->to.buffer + offset, piece, bytes);
  }
}

#if IN_ONE_PASS
INLINE void add_to_chain(machine *m, digest *chain, const row_part *part, uint32_t *scratch) {
  const uint32_t *from = part->words;
  unsigned at = 0;
  keccak_clear(m);
  for (unsigned done = 0; done < part->count && goes_on(m); done += TILE_WORDS) {
    const unsigned words = smaller(part->count - done, TILE_WORDS);
    for (unsigned i = 0; i < words; i++, from += part->stride) scratch[i] = *from;
    at = chain_absorb(m, at, scratch, words);
  }
  chain_finish(m, at, chain);
}
#endif

/* A step: `words` words of the part, after the first `done`. */
INLINE void pack_some(machine *m, uint8_t *out, const row_part *part, unsigned done, unsigned words,
                      uint8_t *carry) {
  const uint32_t *const in = part->words + done * part->stride;
  STEP(m, ending_of_pack(out, in, part->stride, part->first + done, words),
       pack(out, in, part->stride, part->first + done, words, carry));
}

/* A whole number of bytes, and some 25,000 cycles. */
#define WORDS_PACKED_IN_A_STEP 2048

INTERNAL void output_row(machine *m, output *out, size_t row_offset, const row_part *part,
                         uint8_t *carry, uint8_t *scratch) {
  size_t offset = row_offset + PACKED_BYTES((size_t)2 * part->first);
#if IN_ONE_PASS
  if (out->kind == TO_FINGERPRINT) {
    add_to_chain(m, &out->to.fingerprint->chain, part, (uint32_t *)(void *)scratch);
    return;
  }
#endif
  if (out->kind == TO_BUFFER) {
    IN_STEPS(
        m, done, words, part->count, WORDS_PACKED_IN_A_STEP,
        pack_some(m, out->to.buffer + offset + PACKED_BYTES(2 * done), part, done, words, carry))
    return;
  }
  for (unsigned done = 0; done < part->count && goes_on(m); done += TILE_WORDS) {
    const unsigned words = smaller(part->count - done, TILE_WORDS);
    const size_t bytes = bytes_completed(part->first + done, words);
    pack_some(m, scratch, part, done, words, carry);
    if (output_streams(out)) {
      stream_public(m, out->to.stream, scratch, bytes);
    } else {
      verdict_compare(&out->verdict, scratch, out->to.expected + offset, bytes, offset);
    }
    offset += bytes;
  }
}
