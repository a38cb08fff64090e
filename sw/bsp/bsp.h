/* Board support for the simulated system: counters, stack measurement and the timer. */
#ifndef BSP_H
#define BSP_H

#include <stdint.h>

#include "memory_map.h"

#define BSP_DEVICE(offset) (*(volatile uint32_t *)(DEVICE_BASE + (offset)))

typedef struct {
  uint64_t cycles;
  uint64_t instructions;
  uint32_t stack_bytes;
  int32_t returned;
} bsp_cost;

typedef int bsp_function(uintptr_t, uintptr_t, uintptr_t, uintptr_t);

/* Calls `function` with four arguments, and measures the call. The counts include the few
 * cycles of the jump and of stopping the counters, and restart bsp_cycles and bsp_instructions.
 * The stack is painted beforehand, so `stack_bytes` reaches to the deepest word that it wrote. */
void bsp_measure(bsp_function *function, const uintptr_t arguments[4], bsp_cost *cost);

uint64_t bsp_cycles(void);
uint64_t bsp_instructions(void);

/* Raises the machine timer interrupt after `cycles`. Any call lowers it, and 0 stops the timer. */
static inline void bsp_set_timer(uint32_t cycles) { BSP_DEVICE(DEVICE_TIMER) = cycles; }

#endif
