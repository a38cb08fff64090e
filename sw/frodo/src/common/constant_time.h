/* Wiping secrets, and the barrier that keeps a compiler from branching on one. */
#ifndef FRODO_CONSTANT_TIME_H
#define FRODO_CONSTANT_TIME_H

#include "compiler.h"

/* Hides a value's origin, so that no branch can be made of it. */
INLINE uint32_t launder(uint32_t value) {
#ifdef __GNUC__
  __asm__ __volatile__("" : "+r"(value));
  return value;
#else
  volatile uint32_t hidden = value;
  return hidden;
#endif
}

#if FRODO_USE_VAULT
/* For a value that comes from secrets and tells nothing of them, such as whether two computations
 * agree. The instruction does nothing, and tells `frodov verify constant-time` that it is meant. */
INLINE uint32_t made_public(uint32_t value) {
  __asm__ __volatile__("slti zero, %0, 0" : "+r"(value));
  return value;
}
#endif

/* All ones if `value` is zero, and else zero. */
INLINE uint32_t mask_if_zero(uint32_t value) {
  return launder((launder(value | (0u - value)) >> 31) - 1);
}

INLINE void wipe(volatile uint32_t *words, size_t count) {
  volatile uint32_t *const end = words + count, *const blocks_end = words + (count & ~(size_t)15);
  for (; words != blocks_end; words += 16) {
    UNROLL(16)
    for (unsigned i = 0; i < 16; i++) words[i] = 0;
  }
  while (words != end) *words++ = 0;
}

#if defined(__riscv) && defined(__GNUC__)
#define ZERO_REGISTERS(...) \
  __asm__ __volatile__(".irp r, " #__VA_ARGS__ "\nli \\r, 0\n.endr" ::: __VA_ARGS__, "memory")
#else
#define ZERO_REGISTERS(...)
#endif

INLINE void wipe_scratch_registers(void) {
  ZERO_REGISTERS("a4", "a5", "t0", "t1", "t2");
#ifndef __riscv_32e
  ZERO_REGISTERS("a6", "a7", "t3", "t4", "t5", "t6");
#endif
}

/* Those that a call need not preserve. The others get the caller's values back when it returns. */
INLINE void wipe_registers(void) {
  ZERO_REGISTERS("a0", "a1", "a2", "a3");
  wipe_scratch_registers();
}

/* All but the first four arguments. The calling function keeps the saved ones in its frame. s0 may
 * be the frame pointer, so no assembly can name it. But it is then the only register left for that
 * function's values. */
INLINE void wipe_all_but_arguments(void) {
  wipe_scratch_registers();
  ZERO_REGISTERS("s1");
#ifndef __riscv_32e
  ZERO_REGISTERS("s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11");
#endif
}

#endif
