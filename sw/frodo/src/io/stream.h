/* Output that goes out in order. It cannot be read back, so its public part is hashed on the way.
 */
#ifndef FRODO_STREAM_H
#define FRODO_STREAM_H

#include "../support/shake.h"

/* A writer, or the place in a buffer that is next. With neither, what it gets is dropped. */
typedef struct {
  const frodo_writer *writer;
  uint8_t *buffer;
} sink;

INLINE sink writer_sink(const frodo_writer *writer) { return (sink){writer, NULL}; }
INLINE sink buffer_sink(uint8_t *buffer) { return (sink){NULL, buffer}; }
INLINE int sink_is_given(sink to) { return to.writer || to.buffer; }
INLINE int sink_lacks_its_function(sink to) { return to.writer && !to.writer->write; }

typedef struct {
  sink for_public; /* For pk or ct. */
  sink for_key;    /* For the long sk, which has pk inside. */
  uint8_t *seed;   /* The start of a short key, or NULL. */
  uint32_t *hash;  /* The hash's saved Keccak state. */
  unsigned hash_at;
} stream;

/* The next piece of pk or ct. This overwrites the Keccak state. */
INTERNAL void stream_public(machine *m, stream *to, const uint8_t *piece, size_t bytes);

/* The same in two halves, for a caller that absorbs the piece in between. `at` is shake's. */
INLINE unsigned stream_resume_hash(machine *m, const stream *to) {
  keccak_restore(m, to->hash);
  return to->hash_at;
}
INTERNAL void stream_hashed(machine *m, stream *to, unsigned at, const uint8_t *piece,
                            size_t bytes);

/* The next piece for one sink alone, and not for the hash. A writer may overwrite the Keccak state.
 */
INTERNAL void stream_to_sink(machine *m, sink *taker, const uint8_t *piece, size_t bytes);

#endif
