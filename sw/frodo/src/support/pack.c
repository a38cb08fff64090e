/* Both directions go four entries at a time. With 15 bits, such a quad starts in the middle of a
 * byte if its number in the row is odd.
 *
 * `launder` keeps GCC from finding byte swaps here, which this core does more slowly.
 */
#include "pack.h"

/* Without this mask, all bytes would be zero. So it goes into the endings. */
#define LOW_BYTES FRODO_IF(LOG_Q == 16 && !FRODO_USE_TILE, 0x00ff00ffu, 0)

INLINE uint32_t swap_bytes_of_entries(uint32_t word, uint32_t low_bytes) {
#if FRODO_USE_TILE
  (void)low_bytes;
  return xfrodo_tile_pack16(word);
#else
  return (word & low_bytes) << 8 | (word >> 8 & low_bytes);
#endif
}

INLINE void store_big_endian(uint8_t *out, uint32_t bits, unsigned bytes) {
  bits = launder(bits);
  UNROLL(4)
  for (unsigned i = 0; i < bytes; i++) out[i] = (uint8_t)(bits >> (24 - 8 * i));
}

/* Returns the end of what it wrote. `pending` has the half byte between quads in bits 7:4. */
INLINE uint8_t *pack_quad(uint8_t *out, uint32_t a, uint32_t b, unsigned odd, uint32_t *pending,
                          uint32_t low_bytes) {
  if (LOG_Q == 16) {
    store_word(out, swap_bytes_of_entries(a, low_bytes));
    store_word(out + 4, swap_bytes_of_entries(b, low_bytes));
    return out + 8;
  }
  const uint32_t second = a << 1 >> 17, third = b << 17, fourth = b << 1 >> 17;
  if (odd) {
    store_big_endian(out, *pending << 24 | a << 17 >> 4 | second >> 2, 4);
    store_big_endian(out + 4, second << 30 | third >> 2 | fourth, 4);
    return out + 8;
  }
  store_big_endian(out, a << 17 | second << 2 | third >> 30, 4);
  *pending = third << 2 | fourth << 4;
  store_big_endian(out + 4, *pending, 3);
  return out + 7;
}

INTERNAL uint32_t pack(uint8_t *out, const uint32_t *in, unsigned stride, unsigned first,
                       unsigned words, uint8_t *carry) {
  const uint32_t low_bytes = LOW_BYTES ? as_is(LOW_BYTES) : 0;
  uint32_t pending = *carry;
  if (LOG_Q < 16 && first & 2) {
    out = pack_quad(out, in[0], in[stride], 1, &pending, low_bytes);
    in += 2 * stride;
    words -= 2;
  }
  for (const uint32_t *const end = in + words / 4 * 4 * stride; in < end;) {
    out = pack_quad(out, in[0], in[stride], 0, &pending, low_bytes);
    ADVANCE(in, 2 * stride);
    out = pack_quad(out, in[0], in[stride], 1, &pending, low_bytes);
    ADVANCE(in, 2 * stride);
    KEEP_AS_IS(out);
  }
  if (words & 2) {
    out = pack_quad(out, in[0], in[stride], 0, &pending, low_bytes);
    in += 2 * stride;
  }
  *carry = (uint8_t)pending;
  return as_number(out) + as_number(in) + (low_bytes - LOW_BYTES);
}

/* Shifts `bytes` more bytes into `bits`. */
INLINE uint32_t load_big_endian(uint32_t bits, const uint8_t *in, unsigned bytes) {
  UNROLL(4)
  for (unsigned i = 0; i < bytes; i++) bits = launder(bits << 8) | in[i];
  return bits;
}

/* Returns the byte in which the next quad starts. */
INLINE const uint8_t *unpack_quad(uint32_t *out, unsigned stride, const uint8_t *in, unsigned odd,
                                  uint32_t low_bytes) {
  if (LOG_Q == 16) {
    const uint32_t a = load_word(in), b = load_word(in + 4);
    out[0] = swap_bytes_of_entries(a, low_bytes);
    out[stride] = swap_bytes_of_entries(b, low_bytes);
    return in + 8;
  }
  const uint32_t front = load_big_endian(in[0], in + 1, 3),
                 back = load_big_endian(in[4], in + 5, 3);
  if (odd) {
    out[0] = front << 3 >> 16 | (front << 2 | back >> 30) << 16;
    out[stride] = back << 1 >> 16 | back << 16;
    return in + 8;
  }
  out[0] = front >> 17 | front >> 2 << 16;
  out[stride] = front << 30 >> 17 | back >> 19 | back >> 4 << 16;
  return in + 7;
}

INTERNAL uint32_t unpack(uint32_t *block, unsigned stride, unsigned rows, const uint8_t *in,
                         size_t row_bytes, unsigned first, unsigned words) {
  const uint32_t low_bytes = LOW_BYTES ? as_is(LOW_BYTES) : 0;
  const unsigned odd_words = LOG_Q < 16 ? first & 2 : 0, paired = words - odd_words;
  uint32_t ending = 0;
  in += PACKED_BYTES(2 * first);
  for (const uint32_t *const block_end = block + rows; block != block_end;
       block++, in += row_bytes) {
    const uint8_t *from = in;
    uint32_t *out = block;
    if (odd_words) {
      from = unpack_quad(out, stride, from, 1, low_bytes);
      out += 2 * stride;
    }
    for (const uint32_t *const end = out + paired / 4 * 4 * stride; out < end;) {
      from = unpack_quad(out, stride, from, 0, low_bytes);
      ADVANCE(out, 2 * stride);
      from = unpack_quad(out, stride, from, 1, low_bytes);
      ADVANCE(out, 2 * stride);
      KEEP_AS_IS(from);
    }
    if (paired & 2) {
      from = unpack_quad(out, stride, from, 0, low_bytes);
      out += 2 * stride;
    }
    ending += as_number(out) + as_number(from);
  }
  return ending + (low_bytes - LOW_BYTES);
}
