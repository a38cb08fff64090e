/* What the public functions of frodo_hash.h and frodo_random.h do around their work. */
#ifndef FRODO_HASH_CALL_H
#define FRODO_HASH_CALL_H

#include "../common/bytes.h"
#include "../common/stack.h"

/* Every one that handles data runs `work` in this way, on a machine `m` of its own. The order is
 * that of end_call, in kem/call.h. */
#define LEAVING_NOTHING(work)                            \
  {                                                      \
    machine of_call, *const m = &of_call;                \
    take_lock();                                         \
    start_noting_stack(m);                               \
    work;                                                \
    const uint32_t stack_bytes = stack_bytes_to_wipe(m); \
    wipe_registers();                                    \
    wipe_stack_bytes(stack_bytes);                       \
    give_lock();                                         \
  }

/* Whether a function that works on `*state` can take these bytes. */
#define ARE_USABLE(state, start, bytes)    \
  ((state) && ((start) || (bytes) == 0) && \
   !do_overlap((uintptr_t)(state), sizeof *(state), (uintptr_t)(start), bytes))

#endif
