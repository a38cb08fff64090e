/* Groups of eight entries, which pack to whole bytes: a row of B or C, or part of a row of B'.
 * Pack and Unpack here use the tile engine's instructions. Include engine.h, not this header.
 */
#ifndef FRODO_GROUPS_H
#define FRODO_GROUPS_H

#include "../../common/params.h"

#define GROUP_WORDS 4
#define GROUP_BYTES PACKED_BYTES(2 * GROUP_WORDS)

STATIC_ASSERT(a_row_of_b_is_a_group, NBAR_WORDS == GROUP_WORDS);

typedef struct {
  uint32_t words[GROUP_WORDS];
} group;

INLINE group load_group(const uint32_t *in) { return (group){{in[0], in[1], in[2], in[3]}}; }

INLINE void store_group(uint32_t *out, group entries) {
  UNROLL(4)
  for (unsigned i = 0; i < GROUP_WORDS; i++) out[i] = entries.words[i];
}

/* With 15 bits, the last word has three bytes. */
INLINE group as_packed(group entries) {
  const uint32_t *const w = entries.words;
  if (LOG_Q == 16) {
    return (group){{xfrodo_tile_pack16(w[0]), xfrodo_tile_pack16(w[1]), xfrodo_tile_pack16(w[2]),
                    xfrodo_tile_pack16(w[3])}};
  }
  return (group){{xfrodo_tile_pack15(w[0], w[1], 0), xfrodo_tile_pack15(w[1], w[2], 2),
                  xfrodo_tile_pack15(w[2], w[3], 4), xfrodo_tile_pack15(w[3], 0, 6)}};
}

/* Its last word overlaps the one before it if the group has 15 bytes. */
INLINE group load_packed(const uint8_t *in) {
  return (group){
      {load_word(in), load_word(in + 4), load_word(in + 8), load_word(in + GROUP_BYTES - 4)}};
}

INLINE group as_unpacked(group bytes) {
  const uint32_t *const w = bytes.words;
  if (LOG_Q == 16) return as_packed(bytes);
  return (group){{xfrodo_tile_unpack15(w[0], 0, 0), xfrodo_tile_unpack15(w[0], w[1], 30),
                  xfrodo_tile_unpack15(w[1], w[2], 28), xfrodo_tile_unpack15(w[3], 0, 2)}};
}

INLINE group unpack_group(const uint8_t *in) { return as_unpacked(load_packed(in)); }

INLINE void store_packed(uint8_t *out, group bytes) {
  UNROLL(4)
  for (unsigned i = 0; i < GROUP_BYTES / 4; i++) store_word(out + 4 * i, bytes.words[i]);
  if (LOG_Q == 15) {
    __asm__("sh %1, %0" : "=m"(*(uint8_t (*)[2])(out + 12)) : "r"(bytes.words[3]));
    out[14] = (uint8_t)(bytes.words[3] >> 16);
  }
}

INLINE void pack_group(uint8_t *out, group entries) { store_packed(out, as_packed(entries)); }

#endif
