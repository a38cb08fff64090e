/* Ending a call early, and the program's hook (FRODO_HOOK), which runs between its steps.
 *
 * Every loop that can take long asks goes_on before each step. Where it does so depends on no
 * secret. Once the call has failed, the loops end, and what they leave is of no use.
 */
#ifndef FRODO_HOOK_H
#define FRODO_HOOK_H

#include "params.h"
#include "stack.h"

/* Only a callback or the vault can fail a call in the middle, so other builds need not ask. The
 * functions that would have noted the stack are then left out, so this one does. */
INLINE int is_cut_short(machine *m) {
  if (!(FRODO_HOOKED || FRODO_STREAMED || HAS_ARRIVAL) || !has_failed(m)) return 0;
  note_stack(m);
  return 1;
}

/* Runs the hook, unless the call is cut short. */
#if FRODO_HOOKED
INTERNAL int goes_on(machine *m);
#else
INLINE int goes_on(machine *m) { return !is_cut_short(m); }
#endif

/* Does `work` on a range of `total` items, in steps of `step` items from item `first` on. A step
 * has at most `most`, but without a hook there is just one. */
#define IN_STEPS(m, first, step, total, most, work)                            \
  if (FRODO_HOOKED) {                                                          \
    for (unsigned first = 0; first < (total) && goes_on(m); first += (most)) { \
      const unsigned step = smaller(most, (total) - first);                    \
      work;                                                                    \
    }                                                                          \
  } else {                                                                     \
    const unsigned first = 0, step = (total);                                  \
    work;                                                                      \
  }

/* Hashing or copying more than 1 KB is a step of its own. */
INLINE void run_hook_before(machine *m, size_t bytes) {
  if (FRODO_HOOKED && bytes > 1024) (void)goes_on(m);
}

#endif
