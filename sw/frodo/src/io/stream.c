#include "stream.h"

#include "../common/bytes.h"
#include "../common/hook.h"
#include "../common/lock.h"
#include "../common/stack.h"

/* A writer may use the units, unless a wide schedule keeps its matrix in the engine. */
INLINE int written(const frodo_writer *writer, const uint8_t *piece, size_t bytes) {
  int status = FRODO_OK;
  if (!USES_WIDE && claim_ends_disturbed()) {
    status = FRODO_ERROR_DISTURBED;
  } else if (writer->write(writer->user, piece, bytes) != 0) {
    status = FRODO_ERROR_WRITE;
  }
  if (!USES_WIDE) resume_claim();
  return status;
}

/* What an abandoned call has left half made could be plain noise, so none of it may get out. */
INLINE void hand_to(machine *m, sink *taker, stream *to, const uint8_t *piece, size_t bytes) {
  if (bytes == 0 || to->status != FRODO_OK || !goes_on(m)) return;
  if (taker->writer) {
    to->status = written(taker->writer, piece, bytes);
  } else if (taker->buffer) {
    copy_any_bytes(m, taker->buffer, piece, bytes);
    taker->buffer += bytes;
  }
}

INTERNAL void stream_public(machine *m, stream *to, const uint8_t *piece, size_t bytes) {
  note_stack(m);
  stream_hashed(m, to, shake_absorb(m, stream_resume_hash(m, to), piece, bytes), piece, bytes);
}

INTERNAL void stream_hashed(machine *m, stream *to, unsigned at, const uint8_t *piece,
                            size_t bytes) {
  note_stack(m);
  to->hash_at = at;
  keccak_save(m, to->hash);
  hand_to(m, &to->for_public, to, piece, bytes);
  hand_to(m, &to->for_key, to, piece, bytes);
}

INTERNAL void stream_secret(machine *m, stream *to, const uint8_t *piece, size_t bytes) {
  note_stack(m);
  hand_to(m, &to->for_key, to, piece, bytes);
}
