/* Saves and restores the extension's state, for an interrupt handler or a task switch that uses
 * the Keccak unit. The other units have no state. A permutation in progress finishes first. */
#ifndef XFRODO_CONTEXT_H
#define XFRODO_CONTEXT_H

#include "xfrodo.h"

/* May hold secrets of the interrupted code. */
typedef struct {
  uint32_t keccak[50];
} xfrodo_context;

/* Also clears the unit, so that its next user sees none of those secrets. */
static inline void xfrodo_save(xfrodo_context *context) {
  for (uint32_t i = 0; i < 50; i += 2) {
    context->keccak[i] = xfrodo_keccak_read(0, i);
    context->keccak[i + 1] = xfrodo_keccak_read(1, i);
  }
  xfrodo_keccak_clear();
}

/* Also wipes `context`. */
static inline void xfrodo_restore(xfrodo_context *context) {
  volatile uint32_t *const saved = context->keccak;
  xfrodo_keccak_clear();
  for (uint32_t i = 0; i < 50; i += 2) {
    const uint32_t first = saved[i], second = saved[i + 1];
    xfrodo_keccak_xor(first, 0, i);
    xfrodo_keccak_xor(second, 1, i);
    saved[i] = 0;
    saved[i + 1] = 0;
  }
}

#endif
