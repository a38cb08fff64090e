#include "stream.h"

#include "../common/units.h"

/* A step. The piece comes in the registers in which the writer takes it. */
LOCAL void call_writer(machine *m, const uint8_t *piece, size_t bytes, const frodo_writer *writer) {
  /* The halves of prepare_for_callbacks: a call that is cut short may have been this deep in its
   * rehearsal alone. */
  note_stack(m);
  REHEARSE(m, as_number(piece) + (uint32_t)bytes + as_number(writer->user) + 1)
  wipe_all_but_arguments();
  void *user = writer->user;
  KEEP_AS_IS(user);
  account(m, as_number(piece) + (uint32_t)bytes + as_number(user));
  leave_units();
  await_callback();
  const int failure = writer->write(user, piece, bytes);
  account(m, callback_has_run());
  enter_units();
  forget_marks_of_idle_units(m->engine_is_idle);
  if (failure) fail(m, FRODO_ERROR_WRITE);
  leave_an_error_behind();
}

/* What a failed or disturbed call has made could be plain noise, so none of it may get out. */
INTERNAL void stream_to_sink(machine *m, sink *taker, const uint8_t *piece, size_t bytes) {
  if (bytes == 0 || !goes_on(m) || !is_sound(m)) return;
  if (taker->writer) {
    call_writer(m, piece, bytes, taker->writer);
  } else if (taker->buffer) {
    taker->buffer += bytes;
    copy_step(m, taker->buffer - bytes, piece, bytes);
  }
#if FRODO_USE_VAULT
  if (sink_is_given(*taker) && !is_rehearsal(m)) {
    const uint32_t words = sum_of_words(piece, bytes), sum = m->delivered + words;
    /* Mixed, or a flip of the top bit would cancel between two sinks. */
    m->delivered = (sum ^ sum >> 15) * 0x9e3779b1u;
    if (!taker->writer) m->in_buffers += words;
  }
#endif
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
