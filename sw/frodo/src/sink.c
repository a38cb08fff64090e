/* Where packed matrices go: into the caller's buffer, into a comparison, or to writers. */

typedef struct {
  uint8_t *buffer;
  const uint8_t *expected;
  uint32_t differing; /* From `expected`. Secret. */
#if FRODO_STREAMED
  /* What is streamed cannot be read back, so it is hashed on its way out. */
  const frodo_writer *writers[2];
  uint32_t *keccak, *hash;
  unsigned hash_at;
  int failed;
#endif
} sink;

#if FRODO_STREAMED
INLINE int sink_failed(const sink *to) { return to->failed; }

static void sink_write(sink *to, const frodo_writer *writer, const uint8_t *piece, size_t bytes) {
  if (writer && bytes && !to->failed) to->failed = writer->write(writer->user, piece, bytes) != 0;
}

static void sink_start_stream(sink *to, uint32_t *keccak, uint32_t *hash) {
  to->keccak = keccak;
  to->hash = hash;
  wipe(hash, KECCAK_WORDS);
}

static OPAQUE void sink_stream(sink *to, const uint8_t *piece, size_t bytes) {
  keccak_restore(to->keccak, to->hash);
  to->hash_at = shake_absorb(to->keccak, to->hash_at, piece, bytes);
  keccak_save(to->keccak, to->hash);
  sink_write(to, to->writers[0], piece, bytes);
  sink_write(to, to->writers[1], piece, bytes);
}
#else
INLINE int sink_failed(const sink *to) {
  (void)to;
  return 0;
}
#endif

/* Puts out a seed or a salt, which is never compared. */
INLINE void sink_bytes(sink *to, size_t offset, const uint8_t *piece, size_t bytes) {
#if FRODO_STREAMED
  if (!to->buffer) sink_stream(to, piece, bytes);
#endif
  if (to->buffer) copy(to->buffer + offset, piece, bytes);
}

/* Packs words `first` to `first + words` of the row that starts at `row_offset` in the output.
 * `scratch` holds a packed tile. */
static OPAQUE OPTIONAL void sink_row(sink *to, size_t row_offset, const uint32_t *in,
                                     unsigned stride, unsigned first, unsigned words,
                                     uint8_t *carry, uint8_t *scratch) {
  size_t offset = row_offset + PACKED_BYTES((size_t)2 * first);
  if (to->buffer) {
    pack(to->buffer + offset, in, stride, first, words, carry);
    return;
  }
  for (unsigned done = 0; done < words; done += TILE_WORDS) {
    const size_t bytes = pack(scratch, in + done * stride, stride, first + done,
                              smaller(words - done, TILE_WORDS), carry);
    if (to->expected) to->differing |= difference(scratch, to->expected + offset, bytes);
#if FRODO_STREAMED
    if (!to->expected) sink_stream(to, scratch, bytes);
#endif
    offset += bytes;
  }
}

/* Leaves the Keccak state with all `bytes` of the output absorbed, and returns shake's `at`. */
INLINE unsigned sink_absorbed(const sink *to, uint32_t *keccak, size_t bytes) {
#if FRODO_STREAMED
  if (to->hash) {
    keccak_restore(keccak, to->hash);
    return to->hash_at;
  }
#endif
  keccak_clear(keccak);
  return shake_absorb(keccak, 0, to->buffer ? to->buffer : to->expected, bytes);
}
