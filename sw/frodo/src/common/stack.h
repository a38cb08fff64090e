/* Finds how deep a call's stack goes, and wipes it.
 *
 * No compiler promises the size of a frame, so the stack pointer is noted at run time. That happens
 * in the few functions that lie at the end of the deepest chains of calls: where noise or A is made
 * in C, where bytes are hashed or packed, before a callback, and where a failure ends a loop. Any
 * other chain ends at most UNNOTED_BYTES deeper. Each measurement checks that, and the tests do for
 * GCC and clang at each level of optimisation. No depth depends on a secret.
 *
 *   the public function   wipe_stack_bytes runs in this frame
 *   -------------------   <- its stack pointer
 *   the library's frames                          \
 *   -------------------   <- m->lowest_sp          | wiped
 *   UNNOTED_BYTES                                  |
 *   HANDLER_BYTES, if an interrupt can come       /
 */
#ifndef FRODO_STACK_H
#define FRODO_STACK_H

#include "machine.h"

#if defined(__riscv) && __riscv_xlen == 32 && defined(__GNUC__)
#define HAS_STACK_ASSEMBLY 1
#else
#define HAS_STACK_ASSEMBLY 0
#endif

/* A 64-bit CPU has a red zone, the C library's helpers, and the memory to cover callbacks too.
 * Without optimisation, each variable of each unrolled step has a place in the frame. The least is
 * for the compiler, the units and the options whose frames our measurements see. */
#if SIZE_MAX > UINT32_MAX
#define UNNOTED_BYTES 4096
#elif !defined(__OPTIMIZE__)
#define UNNOTED_BYTES (FRODO_USE_TILE ? 3072 : 1536)
#elif !HAS_STACK_ASSEMBLY || defined(__clang__)
#define UNNOTED_BYTES 512
#elif __GNUC__ != 12 || defined(__OPTIMIZE_SIZE__) || FRODO_EXPERIMENTAL || FRODO_MASKED || \
    !(FRODO_USE_KECCAK && FRODO_USE_MAC && FRODO_USE_SAMPLER && FRODO_USE_ZKNE)
#define UNNOTED_BYTES 192
#else
#define UNNOTED_BYTES 16
#endif

/* A task switch stores 31 registers and mepc, and calls a function that stores some of them again.
 */
#define HANDLER_BYTES 192

#if HAS_STACK_ASSEMBLY

/* An operand depends on the frame, so the compiler has made all of that by then. */
INLINE uint32_t stack_pointer(void) {
  uint32_t value;
#ifdef __clang__
  char in_frame;
  __asm__ __volatile__("mv %0, sp" : "=r"(value), "=m"(in_frame));
#else
  register uint32_t sp __asm__("sp");
  __asm__ __volatile__("mv %0, %1" : "=r"(value) : "r"(sp));
#endif
  return value;
}

/* Inline, so that it needs no frame itself. */
INLINE void wipe_stack_bytes(uint32_t bytes) {
  uint32_t at;
  __asm__ __volatile__(
      "mv %0, sp\n"
      "sub %1, sp, %1\n"
      "1: addi %0, %0, -16\n"
      "sw zero, 0(%0)\n"
      "sw zero, 4(%0)\n"
      "sw zero, 8(%0)\n"
      "sw zero, 12(%0)\n"
      "bgtu %0, %1, 1b"
      : "=&r"(at), "+r"(bytes)
      :
      : "memory");
}

#else

/* An address below the caller's frame. */
INTERNAL uint32_t stack_pointer(void);
INTERNAL void wipe_stack_bytes(uint32_t bytes);

#endif

/* Only on a core with our units is it sure that the library may read mstatus. */
INLINE int is_interruptible(void) {
#if HAS_UNITS
  uint32_t mstatus;
  XFRODO_ASM(XFRODO_SPELL(".option arch, +zicsr\ncsrr %0, mstatus",
                          ".insn i 0x73, 2, %0, x0, 0x300") : "=r"(mstatus));
  return mstatus >> 3 & 1;
#else
  return 1;
#endif
}

INLINE void start_noting_stack(machine *m) {
  m->lowest_sp = stack_pointer();
  m->was_interruptible = (uint8_t)is_interruptible();
}

INLINE void note_stack(machine *m) {
  const uint32_t sp = stack_pointer();
  if ((sp - m->lowest_sp) >> 31) m->lowest_sp = sp;
}

/* What wipe_stack_bytes must cover, if it runs in the caller's frame. */
INLINE uint32_t stack_bytes_to_wipe(const machine *m) {
  const uint32_t for_handlers = (m->was_interruptible | is_interruptible()) * HANDLER_BYTES;
  const uint32_t extra = FRODO_STACK_WIPE_EXTRA_BYTES;
  return stack_pointer() - m->lowest_sp + UNNOTED_BYTES +
         (extra > for_handlers ? extra : for_handlers);
}

#endif
