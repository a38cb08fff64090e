/* Pack and Unpack, of the draft's section 6: LOG_Q bits of each entry, most significant first.
 *
 * Both work on part of a row: `words` words from word `first` on. Both numbers are even. With 15
 * bits, such a part may start and end in the middle of a byte.
 */
#ifndef FRODO_PACK_H
#define FRODO_PACK_H

#include "../common/bytes.h"
#include "../common/params.h"

/* Takes words that lie `stride` apart, and writes the bytes that they complete. Half a byte may be
 * left in `carry`, for the call that goes on with the row. */
INTERNAL uint32_t pack(uint8_t *out, const uint32_t *in, unsigned stride, unsigned first,
                       unsigned words, uint8_t *carry);

INLINE size_t bytes_completed(unsigned first, unsigned words) {
  return PACKED_BYTES(2 * (first % 4 + words)) - PACKED_BYTES(2 * (first % 4));
}

/* Fills `rows` rows of a block that interleaves `stride`. The packed rows start at `in`, and lie
 * `row_bytes` apart. Bit 15 of a 15-bit entry is junk, which arithmetic modulo q ignores. */
INTERNAL uint32_t unpack(uint32_t *block, unsigned stride, unsigned rows, const uint8_t *in,
                         size_t row_bytes, unsigned first, unsigned words);

/* What the two return (common/rehearsal.h). That of unpack is for a `first` of 0. */
INLINE uint32_t ending_of_pack(const uint8_t *out, const uint32_t *in, unsigned stride,
                               unsigned first, unsigned words) {
  return as_number(out + bytes_completed(first, words)) + as_number(in) + 4 * stride * words;
}

INLINE uint32_t ending_of_unpack(const uint32_t *block, unsigned stride, unsigned rows,
                                 const uint8_t *in, size_t row_bytes, unsigned words) {
  return rows * (as_number(block) + 4 * stride * words + as_number(in) + PACKED_BYTES(2 * words)) +
         rows * (rows - 1) / 2 * (4 + (uint32_t)row_bytes);
}

/* Where the packed bytes of `words` words may lie, so that unpack can overwrite them as it goes: at
 * the end of the words. `words` is a multiple of 4. */
INLINE uint8_t *place_to_unpack(uint32_t *row, unsigned words) {
  return (uint8_t *)(row + words) - PACKED_BYTES(2 * words);
}

#endif
