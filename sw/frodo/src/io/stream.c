#include "stream.h"

#include "../common/units.h"

LOCAL void call_writer(machine *m, const frodo_writer *writer, const uint8_t *piece, size_t bytes) {
  prepare_for_callbacks(m);
  leave_units();
  const int failure = writer->write(writer->user, piece, bytes);
  enter_units();
  forget_marks_of_idle_units(m->engine_is_idle);
  if (failure) fail(m, FRODO_ERROR_WRITE);
}

/* What a failed or disturbed call has made could be plain noise, so none of it may get out. */
INTERNAL void stream_to_sink(machine *m, sink *taker, const uint8_t *piece, size_t bytes) {
  if (bytes == 0 || !goes_on(m) || !is_sound(m)) return;
  if (taker->writer) {
    call_writer(m, taker->writer, piece, bytes);
  } else if (taker->buffer) {
    taker->buffer += bytes;
    copy_bytes(taker->buffer - bytes, piece, bytes);
  }
}

INTERNAL void stream_public(machine *m, stream *to, const uint8_t *piece, size_t bytes) {
  stream_hashed(m, to, shake_absorb(m, stream_resume_hash(m, to), piece, bytes), piece, bytes);
}

INTERNAL void stream_hashed(machine *m, stream *to, unsigned at, const uint8_t *piece,
                            size_t bytes) {
  to->hash_at = at;
  keccak_save(m, to->hash);
  stream_to_sink(m, &to->for_key, piece, bytes);
  /* Last, so that this frame is gone when a small device's only writer runs. */
  stream_to_sink(m, &to->for_public, piece, bytes);
}
