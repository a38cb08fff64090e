/* The one place where a comparison chooses between two secrets.
 *
 * A skipped instruction leaves a register's old value in use. If that were the verdict, it would
 * decide whether the call ends with an error. So it waits in memory, and not in the registers that
 * calls preserve. The others are wiped around the selection.
 */
#ifndef FRODO_SELECTION_H
#define FRODO_SELECTION_H

#include "verdict.h"

/* A step. It replaces `secret` with `otherwise` unless `difference` is zero, and returns all ones
 * if the secret has stayed. Both have SECRET_BYTES. */
INTERNAL uint32_t replace_unless_zero(machine *m, uint8_t *secret, const uint8_t *otherwise,
                                      uint32_t difference);

/* Replaces `secret` with `otherwise`, unless both counts have `all_bytes` bytes. */
INLINE void verdict_select(machine *m, uint8_t *secret, const uint8_t *otherwise, verdict v,
                           size_t all_bytes) {
  KEEP_IN_MEMORY(v);
  replace_unless_zero(m, secret, otherwise, v.first_count - weight_of(0, all_bytes));
  replace_unless_zero(m, secret, otherwise, v.second_count - weight_of(0, all_bytes));
  wipe_registers();
}

#endif
