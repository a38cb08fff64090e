/* Pack and unpack with the tile engine's instructions. A group takes LOG_Q whole bytes. */

#define GROUP_BYTES LOG_Q

/* With 15 bits, the last word has three bytes. */
INLINE group packed(group entries) {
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

INLINE group unpack_entries(const uint8_t *in) {
  const group bytes = load_packed(in);
  const uint32_t *const w = bytes.words;
  if (LOG_Q == 16) return packed(bytes);
  return (group){{xfrodo_tile_unpack15(w[0], 0, 0), xfrodo_tile_unpack15(w[0], w[1], 30),
                  xfrodo_tile_unpack15(w[1], w[2], 28), xfrodo_tile_unpack15(w[3], 0, 2)}};
}

INLINE void pack_entries(uint8_t *out, group entries) {
  const group bytes = packed(entries);
  UNROLL(4)
  for (unsigned i = 0; i < GROUP_BYTES / 4; i++) store_word(out + 4 * i, bytes.words[i]);
  if (LOG_Q == 15) {
    __asm__("sh %1, %0" : "=m"(*(uint8_t (*)[2])(out + 12)) : "r"(bytes.words[3]));
    out[14] = (uint8_t)(bytes.words[3] >> 16);
  }
}

/* Zero if the entries pack to the bytes at `expected`. */
INLINE uint32_t packed_difference(const uint8_t *expected, group entries) {
  const group theirs = load_packed(expected);
  group ours = packed(entries);
  if (LOG_Q == 15) ours.words[3] = xfrodo_tile_pack15(entries.words[2], entries.words[3], 28);
  uint32_t differing = 0;
  UNROLL(4)
  for (unsigned i = 0; i < 4; i++) differing |= ours.words[i] ^ theirs.words[i];
  return differing;
}
