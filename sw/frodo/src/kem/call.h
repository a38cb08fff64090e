/* What every public function does around the KEM.
 *
 *   BEGIN_CALL   checks the arguments, takes the program's lock, and claims the units
 *   end_call     gives the result if all is sound, wipes the workspace and the units,
 *                releases those, wipes the registers and the stack, and unlocks
 *
 * So the frames of FRODO_LOCK and FRODO_UNLOCK, which nobody wipes, hold no secret.
 */
#ifndef FRODO_CALL_H
#define FRODO_CALL_H

#include "../common/units.h"
#include "../schedule/schedule.h"
#include "../vault/seal.h"
#include "names.h"

/* An enum, since the compiler would work a macro out again at each use. */
enum {
  KEYGEN_WORKSPACE_BYTES = FRODO_KEYGEN_WORKSPACE_BYTES(FRODO_SCHEME),
  ENCAPS_WORKSPACE_BYTES = FRODO_ENCAPS_WORKSPACE_BYTES(FRODO_SCHEME),
  DECAPS_WORKSPACE_BYTES = FRODO_DECAPS_WORKSPACE_BYTES(FRODO_SCHEME),
  WORKSPACE_BYTES = FRODO_WORKSPACE_BYTES(FRODO_SCHEME)
};

/* Every workspace begins with the expander. */
INLINE machine *machine_of(const frodo_context *context) {
  return &((expander *)context->workspace)->m;
}

/* Memory of the caller's that a call uses. It may be NULL only if it has no bytes. */
typedef struct {
  const void *start;
  uint16_t bytes, is_written;
} argument;

INLINE argument reads(const void *start, size_t bytes) {
  return (argument){start, (uint16_t)bytes, 0};
}
INLINE argument writes(void *start, size_t bytes) { return (argument){start, (uint16_t)bytes, 1}; }

INLINE argument sink_takes(sink to, size_t bytes) {
  return to.writer ? reads(to.writer, sizeof *to.writer) : writes(to.buffer, to.buffer ? bytes : 0);
}

STATIC_ASSERT(the_longest_argument_fits, SK_BYTES <= UINT16_MAX);

/* Why a call cannot take this workspace and these arguments, or FRODO_OK. */
INTERNAL int refusal_of(const frodo_context *context, size_t workspace_bytes, const argument *list,
                        size_t count);
#define REFUSAL_OF(context, workspace_bytes, ...)                       \
  refusal_of(context, workspace_bytes, (const argument[]){__VA_ARGS__}, \
             sizeof((argument[]){__VA_ARGS__}) / sizeof(argument))

/* A public function begins by putting its arguments aside, where a fault could change one for both
 * passes. So it takes their sum first, and again once the call is open. */
INLINE uint32_t noted(const void *pointer) { return launder(as_number(pointer)); }
INLINE uint32_t noted_sink(sink to) { return launder(as_number(to.writer) + as_number(to.buffer)); }

/* On the vault, a flipped bit counts too, and one in the context could move the wipe onto a result.
 */
INLINE uint32_t noted_context(const frodo_context *context) {
  return FRODO_USE_VAULT && context ? noted(context->workspace) + noted(context->user) : 0;
}

INLINE void check_arguments(const frodo_context *context, uint32_t first_sum, uint32_t second_sum) {
  if (first_sum != second_sum) fail(machine_of(context), FRODO_ERROR_FAULT);
}

/* On the vault it takes that sum once more, after the work, so that no flipped bit goes unseen. */
#define CHECK_ARGUMENTS_AGAIN(context, first_sum, last_sum) \
  if (FRODO_USE_VAULT) check_arguments(context, first_sum, last_sum)

/* Where a call's result goes: the shared secret, or pkh. It has SECRET_BYTES, or twice that if the
 * machine splits, at `at` in the workspace. */
typedef struct {
  uint8_t *out;
  size_t at;    /* 0 if there is none. */
  uint32_t due; /* The ending of the copy (common/rehearsal.h). */
} result;

#define NO_RESULT ((result){NULL, 0, 0})

/* For a call on the vault that has put out all by itself. It only checks where the wipe will be. */
INLINE result result_is_out(const frodo_context *context) {
  return (result){NULL, 0, noted(context->workspace)};
}

INLINE size_t result_bytes(int is_split) { return is_split ? 2 * SECRET_BYTES : SECRET_BYTES; }

/* This comes before the work, so that a fault which changes `out` meanwhile is noticed. */
INLINE result result_to(const frodo_context *context, uint8_t *out, size_t at, int is_split) {
  set_splitting(machine_of(context), is_split);
  return (result){out, at,
                  launder(as_number(out) + as_number(context->workspace) +
                          (uint32_t)(at + 2 * result_bytes(is_split)))};
}

/* The parts of the two steps that need not be in the public function's own frame. */
INTERNAL int open_call(const frodo_context *context);
INTERNAL int close_call(const frodo_context *context, size_t workspace_bytes, uint8_t *out,
                        size_t at, uint32_t due);

/* Both return from the public function if the call is refused. Otherwise it must end in end_call.
 */
#define OPEN_CALL(context)                                       \
  do {                                                           \
    if (open_call(context) != FRODO_OK) return FRODO_ERROR_BUSY; \
    enter_units();                                               \
  } while (0)
#define BEGIN_CALL(context, workspace_bytes, ...)                          \
  do {                                                                     \
    const int refusal = REFUSAL_OF(context, workspace_bytes, __VA_ARGS__); \
    if (refusal != FRODO_OK) return as_error(refusal);                     \
    OPEN_CALL(context);                                                    \
  } while (0)

/* The stack comes last, since until the registers are clear, an interrupt would put them there. */
INLINE void wipe_stack_and_unlock(uint32_t stack_bytes) {
  wipe_registers();
  wipe_stack_bytes(stack_bytes);
  give_lock();
}

/* Returns the call's error, or else FRODO_OK. With a result, it gives that and returns SEAL. */
INLINE int end_call(const frodo_context *context, size_t workspace_bytes, result its) {
  const uint32_t stack_bytes = stack_bytes_to_wipe(machine_of(context));
  const int status = close_call(context, workspace_bytes, its.out, its.at, its.due);
  wipe_stack_and_unlock(stack_bytes);
  return status;
}

/* These errors come once the output is begun, and what is half made could give a secret away. */
INLINE int spoils_output(int status) {
  return status == FRODO_ERROR_WRITE || status == FRODO_ERROR_ABANDONED ||
         status == FRODO_ERROR_DISTURBED || status == FRODO_ERROR_FAULT;
}

INLINE void zero_if_given(uint8_t *buffer, size_t bytes) {
  if (buffer) zero_bytes(buffer, bytes);
}

#if FRODO_SHORT_KEY
/* Makes the key pair of a short key and drops it. All ones if the key has that pair's pkh. */
INTERNAL uint32_t short_key_is_whole(const frodo_context *context, secret_key key);
#endif

/* `status`, or if that is FRODO_OK, the verdict on a key. No branch is made of the latter. */
INLINE int or_verdict_on_key(int status, uint32_t accepts) {
  return status != FRODO_OK ? status : -(int)launder(~accepts & -FRODO_ERROR_BAD_KEY);
}

#endif
