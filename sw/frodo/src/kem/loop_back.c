#include "loop_back.h"

#if HAS_STREAMED_TESTS && FRODO_USE_VAULT

static int write_to_tail(void *user, const uint8_t *piece, size_t bytes) {
  uint8_t **const next = (uint8_t **)user;
  copy_bytes(*next, piece, bytes);
  *next += bytes;
  return 0;
}

INTERNAL int loop_back_encaps(const frodo_context *context, loop_back *loop, uint8_t *ss,
                              const frodo_key_reader *pk, const uint8_t *short_key) {
  uint8_t *next = loop->tail;
  copy_bytes(loop->short_key, short_key, SHORT_KEY_BYTES);
  wipe_registers();
  return frodo_encaps_from_reader_streamed(context, &(frodo_writer){write_to_tail, &next}, ss, pk);
}

INTERNAL int loop_back_decaps(const frodo_context *context, const loop_back *loop, uint8_t *ss) {
  return frodo_decaps_short(context, ss, loop->tail, loop->short_key);
}

#elif HAS_STREAMED_TESTS

typedef struct {
  loop_back *loop;
  size_t received;
} loop_writer;

INLINE one_pass_workspace *arrival_of(loop_back *loop) {
  return (one_pass_workspace *)(void *)loop->arrival;
}

/* A writer may use the Keccak unit, and this arrival needs no other. It does so as the owner, so
 * that it notices other code. */
static int write_to_arrival(void *user, const uint8_t *piece, size_t bytes) {
  loop_writer *const to = (loop_writer *)user;
  one_pass_workspace *const w = arrival_of(to->loop);
  const size_t early = to->received < TAIL_START
                           ? smaller((unsigned)bytes, (unsigned)(TAIL_START - to->received))
                           : 0;
  start_noting_stack(&w->x.m);
  enter_units();
  arrival_take(w, piece, early);
  (void)is_sound(&w->x.m);
  leave_units();
  const uint32_t stack_bytes = stack_bytes_to_wipe(&w->x.m);
  wipe_registers();
  wipe_stack_bytes(stack_bytes);
  if (early < bytes)
    copy_bytes(to->loop->tail + (to->received + early - TAIL_START), piece + early, bytes - early);
  to->received += bytes;
  return w->x.m.status;
}

INTERNAL int loop_back_encaps(const frodo_context *context, loop_back *loop, uint8_t *ss,
                              const frodo_key_reader *pk, const uint8_t *short_key) {
  int status = frodo_decaps_start(context, short_key, SHORT_KEY_BYTES, 0);
  if (status != FRODO_OK) return status;
  copy_bytes((uint8_t *)loop->arrival, (const uint8_t *)context->workspace, sizeof loop->arrival);
  wipe_registers();
  arrival_of(loop)->progress.is_cramped = 1;
  wipe((uint32_t *)context->workspace, DECAPS_WORKSPACE_BYTES / 4);

  loop_writer to = {loop, 0};
  status =
      frodo_encaps_from_reader_streamed(context, &(frodo_writer){write_to_arrival, &to}, ss, pk);
  return has_failed(&arrival_of(loop)->x.m) ? arrival_of(loop)->x.m.status : status;
}

INTERNAL int loop_back_decaps(const frodo_context *context, const loop_back *loop, uint8_t *ss) {
  copy_bytes((uint8_t *)context->workspace, (const uint8_t *)loop->arrival, sizeof loop->arrival);
  wipe_registers();
  int status = frodo_decaps_feed(context, loop->tail, TAIL_BYTES);
  if (status == FRODO_OK) status = frodo_decaps_finish(context, ss);
  /* The units may have been busy, which ends nothing. */
  wipe((uint32_t *)context->workspace, DECAPS_WORKSPACE_BYTES / 4);
  return status;
}

#endif
