/* Noticing a glitch that has left a step out, cut it short, or given it wrong operands.
 *
 * No secret steers the library, so a call's steps are known before it has any. Each call therefore
 * goes through them twice:
 *
 *   the rehearsal     A step does no work. It takes from a tally the ending that it would have.
 *   the performance   A step works, and adds to the tally the ending that it has had.
 *
 * An ending is a sum of where a step's pointers and counters stop. A single fault can change only
 * one of the two passes, and the tally then does not come back to zero. The loops around the steps
 * need no check of their own. Endings are public, so an error tells nothing about a secret. They
 * must not have the address of a variable that each pass declares anew.
 */
#ifndef FRODO_REHEARSAL_H
#define FRODO_REHEARSAL_H

#include "stack.h"

INLINE int is_rehearsal(const machine *m) { return m->is_rehearsal; }
INLINE void expect(machine *m, uint32_t ending) { m->tally -= ending; }
INLINE void account(machine *m, uint32_t ending) { m->tally += ending; }

/* A step whose `call` returns its ending. */
#define STEP(m, expected, call) (is_rehearsal(m) ? expect(m, expected) : account(m, call))

/* The same, if a function with the same arguments gives what is expected. */
#define STEP_OF(m, ending_of, function, ...) STEP(m, ending_of(__VA_ARGS__), function(__VA_ARGS__))

/* The first line of a function that is a step, and that ends with `account`. */
#define REHEARSE(m, expected) \
  if (is_rehearsal(m)) {      \
    expect(m, expected);      \
    return;                   \
  }

/* Work that is not rehearsed, though it has steps. `kept` holds the tally meanwhile. */
#define UNACCOUNTED(m, kept, work) \
  if (!is_rehearsal(m)) {          \
    kept = (m)->tally;             \
    work;                          \
    (m)->tally = kept;             \
  }

#define FRAME_ADDRESS (HAS_STACK_ASSEMBLY ? stack_pointer() : 0)

/* The work stands twice in the code, so that each pass works out its own arguments. Without the
 * fence, the way around the performance would lead around the check too. The stack pointer counts,
 * since with a wrong one the function would return to some other place. */
#define REHEARSED(m, ...)                                        \
  do {                                                           \
    (m)->tally = FRAME_ADDRESS, (m)->is_rehearsal = 1;           \
    __VA_ARGS__;                                                 \
    (m)->is_rehearsal = 0;                                       \
    if (!has_failed(m)) {                                        \
      __VA_ARGS__;                                               \
    }                                                            \
    SCHEDULING_FENCE();                                          \
    if ((m)->tally != FRAME_ADDRESS) fail(m, FRODO_ERROR_FAULT); \
  } while (0)

/* Ends a function that has a frame and no result, and whose last callee may have returned zero.
 * With a flipped stack pointer it could return into the program, where that is FRODO_OK. */
INLINE void leave_an_error_behind(void) {
#if FRODO_USE_VAULT
  __asm__ __volatile__("li a0, %0" : : "i"(FRODO_ERROR_FAULT) : "a0", "memory");
#endif
}

/* For a path that only an error may take. If a fault leads there, it gives one too. */
INLINE int as_error(int status) {
  status = (int)launder((uint32_t)status);
  return status | (FRODO_ERROR_FAULT & -(status == FRODO_OK));
}

#endif
