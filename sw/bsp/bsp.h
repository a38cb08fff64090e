/* Board support for the SoC: counters, stack measurement and the timers. */
#ifndef BSP_H
#define BSP_H

#include <stdint.h>

#include "memory_map.h"

#define BSP_DEVICE(offset) (*(volatile uint32_t *)(DEVICE_BASE + (offset)))

/* Before a function: start-up copies it to RAM, where the flash's wait states do not slow it. */
#define BSP_IN_RAM __attribute__((section(".ramfunc"), noinline))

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

/* RISC-V's machine timer counts cycles. It raises the same interrupt while mtime >= mtimecmp. */
static inline uint64_t bsp_mtime(void) {
  const volatile uint32_t *const mtime = (const volatile uint32_t *)MTIME_BASE;
  uint32_t low, high;
  do high = mtime[1], low = mtime[0];
  while (high != mtime[1]);
  return (uint64_t)high << 32 | low;
}

/* UINT64_MAX stops the timer. In this order, no value between the old and the new one is earlier.
 */
static inline void bsp_set_mtimecmp(uint64_t time) {
  volatile uint32_t *const mtimecmp = (volatile uint32_t *)MTIMECMP_BASE;
  mtimecmp[0] = UINT32_MAX;
  mtimecmp[1] = (uint32_t)(time >> 32);
  mtimecmp[0] = (uint32_t)time;
}

#endif
