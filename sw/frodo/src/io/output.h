/* Where output goes: the public key or the ciphertext that a call makes.
 *
 * An output is one of four kinds:
 *   a buffer      takes its parts in any order, and can be read back
 *   a comparison  takes them in any order, and counts in a verdict those that equal a ciphertext's
 *   a stream      takes them from first to last, and may overwrite the Keccak state each time
 *   a fingerprint takes B' a stripe at a time, hashes it, and so overwrites that state too
 *
 * Each byte is put out once. Nothing that is put out steers a branch or an address.
 */
#ifndef FRODO_OUTPUT_H
#define FRODO_OUTPUT_H

#include "../common/verdict.h"
#include "fingerprint.h"
#include "format.h"
#include "stream.h"

typedef struct {
  enum { TO_BUFFER, TO_COMPARISON, TO_STREAM, TO_FINGERPRINT } kind;
  union {
    uint8_t *buffer;
    const uint8_t *expected;
    stream *stream;
    fingerprint *fingerprint;
  } to;
  verdict verdict; /* Of a comparison. */
} output;

INLINE output output_to_buffer(uint8_t *buffer) {
  return (output){.kind = TO_BUFFER, .to.buffer = buffer};
}

INLINE output output_to_comparison(const uint8_t *expected) {
  return (output){.kind = TO_COMPARISON, .to.expected = expected, .verdict = REJECTION};
}

/* In place, since a compiler may keep a second structure on the stack for an assignment. */
INLINE void output_turn_to_stream(output *out, stream *to) {
  wipe(to->hash, KECCAK_WORDS);
  out->kind = TO_STREAM, out->to.stream = to;
}

INLINE output output_to_fingerprint(fingerprint *to) {
  wipe(to->whole.words, sizeof(digest) / 4);
  wipe(to->chain.words, sizeof(digest) / 4);
  return (output){.kind = TO_FINGERPRINT, .to.fingerprint = to};
}

INLINE int output_streams(const output *out) { return KEYGEN_HAS_STREAM && out->kind == TO_STREAM; }

/* Puts out bytes as they are, to a buffer or a stream. */
INTERNAL void output_bytes(machine *m, output *out, size_t offset, const uint8_t *piece,
                           size_t bytes);

/* Some words of a row of a matrix. */
typedef struct {
  const uint32_t *words;
  unsigned stride; /* From one word to the next. */
  unsigned first;  /* The number of the first word in its row. Even, like `count`. */
  unsigned count;
} row_part;

/* Packs and puts out a part of the row that starts at `row_offset` in the output. `carry` is as in
 * pack.h, and `scratch` is aligned, with room for a tile. */
INTERNAL void output_row(machine *m, output *out, size_t row_offset, const row_part *part,
                         uint8_t *carry, uint8_t *scratch);

/* After the last row of each stripe of B' that went through output_row. */
INLINE void output_end_stripe(machine *m, output *out) {
  (void)m, (void)out;
#if IN_ONE_PASS
  if (out->kind == TO_FINGERPRINT) {
    chain_close(m, &out->to.fingerprint->whole, &out->to.fingerprint->chain);
  }
#endif
}

/* Starts a hash with all `bytes` bytes of a buffer or a stream. Returns shake's `at`. */
INLINE unsigned output_absorbed(machine *m, const output *out, size_t bytes) {
  if (output_streams(out)) return stream_resume_hash(m, out->to.stream);
  return shake_start(m, out->to.buffer, bytes);
}

#endif
