#include "call.h"

#include "../common/kernel_shape.h"
#include "../vault/commands.h"

/* More than any optimised call takes of the stack. */
#define STACK_ROOM (1024 + UNNOTED_BYTES + HANDLER_BYTES + FRODO_STACK_WIPE_EXTRA_BYTES)

INLINE int is_misplaced(argument each) {
  return !each.start || lies_in_engine((uintptr_t)each.start, each.bytes);
}

INLINE int clashes_with(argument each, const void *start, size_t bytes, int is_written) {
  return (each.is_written || is_written) &&
         do_overlap((uintptr_t)each.start, each.bytes, (uintptr_t)start, bytes);
}

INTERNAL int refusal_of(const frodo_context *context, size_t workspace_bytes, const argument *list,
                        size_t count) {
  if (!context) return FRODO_ERROR_ARGUMENT;
  if (!context->workspace || (uintptr_t)context->workspace % 4 != 0) return FRODO_ERROR_WORKSPACE;
  if (context->workspace_bytes < workspace_bytes) return FRODO_ERROR_WORKSPACE;
#if USES_WIDE
  /* A missing unit traps. Too small a memory would give wrong bytes instead. */
  if (xfrodo_tile_slots() < ENGINE_SLOTS) return FRODO_ERROR_HARDWARE;
#endif
  const argument itself = reads(context, sizeof *context);
  if (is_misplaced(itself) || clashes_with(itself, context->workspace, workspace_bytes, 1) ||
      lies_in_engine((uintptr_t)context->workspace, workspace_bytes) ||
      lies_in_engine(stack_pointer() - STACK_ROOM, STACK_ROOM)) {
    return FRODO_ERROR_ARGUMENT;
  }
  for (const argument *each = list; each != list + count; each++) {
    if (each->bytes == 0) continue;
    if (is_misplaced(*each) || clashes_with(*each, context->workspace, workspace_bytes, 1) ||
        clashes_with(*each, context, sizeof *context, 0)) {
      return FRODO_ERROR_ARGUMENT;
    }
    for (const argument *other = list; other != each; other++) {
      if (clashes_with(*each, other->start, other->bytes, other->is_written))
        return FRODO_ERROR_ARGUMENT;
    }
  }
  return FRODO_OK;
}

INTERNAL int open_call(const frodo_context *context) {
  /* Here, since every public function links this one. */
  require_kernel_shape();
  take_lock();
  if (!claim_units()) {
    give_lock();
    return FRODO_ERROR_BUSY;
  }
  machine *const m = machine_of(context);
  m->status = FRODO_OK;
  m->tally = m->is_rehearsal = 0;
  set_splitting(m, 0);
#if FRODO_HOOKED
  m->hook_user = keep_address(context->user);
#endif
  start_noting_stack(m);
  watch_units(m);
  if (FRODO_STREAMED_INPUT) {
    /* With a wrong `m`, the above may have hit the saved registers of a caller that has more steps
     * to make. */
    SCHEDULING_FENCE();
    if (machine_of(context) != m) machine_of(context)->status = FRODO_ERROR_FAULT;
  }
  return FRODO_OK;
}

/* Returns where it ends. `count` is not zero. */
INLINE uint32_t wipe_by_count(volatile uint32_t *words, size_t count) {
  do {
    *words = 0;
    ADVANCE(words, 1);
    ADVANCE(count, (size_t)-1);
  } while (count != 0);
  return (uint32_t)(uintptr_t)words;
}

INTERNAL int close_call(const frodo_context *context, size_t workspace_bytes, uint8_t *out,
                        size_t at, uint32_t due) {
  machine *const m = machine_of(context);
#if FRODO_USE_VAULT
  /* A result comes from a job that has run to its end. */
  const int has_result = at || due;
  if (has_result && is_sound(m) && vault_step(m) != XFRODO_VAULT_DONE) fail(m, FRODO_ERROR_FAULT);
  if (has_result && !at) due -= as_number(m);
#endif
  const size_t bytes = result_bytes(splits(m));
  if (is_sound(m) && at) due -= copy_bytes(out, (const uint8_t *)m + at, bytes);
  SCHEDULING_FENCE();
  if (due != 0 && !has_failed(m)) {
    fail(m, FRODO_ERROR_FAULT);
    if (out) zero_bytes(out, bytes);
  }
  int status = m->status;

#if FRODO_USE_VAULT
  vault_end_job(m);
  /* A wipe that a fault has led elsewhere may have hit a key. */
  const uint32_t end = wipe_by_count((uint32_t *)m, workspace_bytes / 4);
  if (end == as_number(context->workspace) + workspace_bytes) workspace_bytes = 0;
  if (workspace_bytes != 0 && status == FRODO_OK) {
    if (out) zero_bytes(out, bytes);
    status = FRODO_ERROR_FAULT;
  }
  /* `due` again, since a flipped return address can lead past the line that sets its error. */
  if (has_result && status == FRODO_OK && launder(due) == 0) status = SEAL;
#endif
  start_wiping_engine();
  wipe((uint32_t *)context->workspace, workspace_bytes / 4);
  finish_wiping_engine();
  if (FRODO_USE_KECCAK) keccak_clear(m);
  release_units(0);
  return status;
}
