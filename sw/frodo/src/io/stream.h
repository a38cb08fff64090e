/* Output that goes out in order. It cannot be read back, so its public part is hashed on the way.
 */
#ifndef FRODO_STREAM_H
#define FRODO_STREAM_H

#include "../common/constant_time.h"
#include "../support/shake.h"
/* After the library's own headers, which give the functions their plain names. */
#include "../../include/frodo.h"

/* A writer, or the place in a buffer that is next. With neither, what it gets is dropped. */
typedef struct {
  const frodo_writer *writer;
  uint8_t *buffer;
} sink;

INLINE sink sink_of_writer(const frodo_writer *writer) { return (sink){writer, NULL}; }
INLINE sink sink_of_buffer(uint8_t *buffer) { return (sink){NULL, buffer}; }

typedef struct {
  sink for_public;    /* For pk or ct. */
  sink for_key;       /* For the long sk, which has pk inside. */
  uint8_t *short_key; /* Or NULL. */
  uint32_t *hash;     /* The hash's saved Keccak state. */
  unsigned hash_at;
  int status; /* After an error, neither writer is called again. */
} stream;

INLINE stream stream_to(sink for_public, sink for_key, uint8_t *short_key, uint32_t *hash) {
  wipe(hash, KECCAK_WORDS);
  return (stream){for_public, for_key, short_key, hash, 0, FRODO_OK};
}

/* The next piece of pk or ct. This overwrites the Keccak state. */
INTERNAL void stream_public(machine *m, stream *to, const uint8_t *piece, size_t bytes);

/* The same in two halves, for a caller that absorbs the piece in between. `at` is shake's. */
INLINE unsigned stream_resume_hash(machine *m, const stream *to) {
  keccak_restore(m, to->hash);
  return to->hash_at;
}
INTERNAL void stream_hashed(machine *m, stream *to, unsigned at, const uint8_t *piece,
                            size_t bytes);

/* The next piece of what only sk has. A writer may overwrite the Keccak state. */
INTERNAL void stream_secret(machine *m, stream *to, const uint8_t *piece, size_t bytes);

#endif
