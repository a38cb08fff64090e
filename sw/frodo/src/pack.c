/* Pack and unpack: LOG_Q bits of each entry, most significant first.
 *
 * Both go four entries at a time. With 15 bits, such a group starts in the middle of a byte if its
 * number in the row is odd. `first` is the number of the first word in its row, and is even.
 */

INLINE void store_big_endian(uint8_t *out, uint32_t bits, unsigned bytes) {
  UNROLL(4)
  for (unsigned i = 0; i < bytes; i++) out[i] = (uint8_t)(bits >> (24 - 8 * i));
}

/* Writes the bytes that these words complete, and returns how many. Half a byte may be left in
 * `carry`, for the call that goes on with the row. */
static OPAQUE size_t pack(uint8_t *out, const uint32_t *in, unsigned stride, unsigned first,
                          unsigned words, uint8_t *carry) {
  uint8_t *const start = out;
  uint32_t pending = *carry;
  for (unsigned word = first; word != first + words; word += 2, in += 2 * stride) {
    const uint32_t a = in[0], b = in[stride];
    if (LOG_Q == 16) {
      UNROLL(8)
      for (unsigned i = 0; i < 8; i++) out[i] = (uint8_t)((i < 4 ? a : b) >> 8 * (i % 4 ^ 1));
      out += 8;
      continue;
    }
    const uint32_t front = a << 17 | a << 1 >> 17 << 2 | b << 17 >> 30;
    const uint32_t back = b << 19 | b << 1 >> 17 << 4;
    if (word & 2) {
      store_big_endian(out, pending << 24 | front >> 4, 4);
      store_big_endian(out + 4, front << 28 | back >> 4, 4);
      out += 8;
    } else {
      store_big_endian(out, front, 4);
      store_big_endian(out + 4, back, 3);
      pending = back;
      out += 7;
    }
  }
  *carry = (uint8_t)pending;
  return (size_t)(out - start);
}

/* The entry that starts at bit `bit`. Bits above LOG_Q are junk, which arithmetic mod q ignores. */
INLINE uint32_t unpack_entry(const uint8_t *in, unsigned bit) {
  const unsigned first = bit / 8, last = (bit + LOG_Q - 1) / 8;
  uint32_t bits = 0;
  UNROLL(3)
  for (unsigned i = first; i <= last; i++) bits = bits << 8 | in[i];
  return bits >> (8 * (last + 1) - bit - LOG_Q);
}

INLINE void unpack_group(uint32_t *out, unsigned stride, const uint8_t *in, unsigned bit) {
  const uint32_t a = (unpack_entry(in, bit) & 0xffff) | unpack_entry(in, bit + LOG_Q) << 16;
  const uint32_t b =
      (unpack_entry(in, bit + 2 * LOG_Q) & 0xffff) | unpack_entry(in, bit + 3 * LOG_Q) << 16;
  out[0] = a;
  out[stride] = b;
}

/* Fills a block of `stride` interleaved rows from packed rows that lie `row_bytes` apart. */
static OPAQUE void unpack(uint32_t *block, unsigned stride, unsigned rows, const uint8_t *in,
                          size_t row_bytes, unsigned first, unsigned words) {
  in += PACKED_BYTES(2 * first);
  for (unsigned r = 0; r < rows; r++, in += row_bytes) {
    const uint8_t *from = in;
    uint32_t *out = block + r;
    for (unsigned word = first; word != first + words; word += 2, out += 2 * stride) {
      if (LOG_Q == 15 && word & 2) {
        unpack_group(out, stride, from, 4);
        from += 8;
      } else {
        unpack_group(out, stride, from, 0);
        from += PACKED_BYTES(4);
      }
    }
  }
}
