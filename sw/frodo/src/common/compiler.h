/* What the library asks of the compiler. Without GNU extensions it stays right, but is slower.
 *
 * A function is one of three kinds:
 *   INLINE    becomes part of its caller
 *   LOCAL     has a frame of its own, and serves one file
 *   INTERNAL  has a frame of its own, and is declared in a header for other files
 */
#ifndef FRODO_COMPILER_H
#define FRODO_COMPILER_H

#include <stddef.h>
#include <stdint.h>

#include "options.h"

#if HAS_UNITS
#include "../../isa/xfrodo_guard.h"
#endif

#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline, unused))
#define STRINGIFY(text) #text
#define UNROLL(times) _Pragma(STRINGIFY(GCC unroll times))
/* Keeps loads from moving up so far that their values must be spilled. */
#define SCHEDULING_FENCE() __asm__ __volatile__("" ::: "memory")
/* The compiler must take the variable as it is here, and cannot work its value out another way. */
#define KEEP_AS_IS(variable) __asm__("" : "+r"(variable))
/* From here on, the compiler must store the variable before each call, and load it again after. */
#define KEEP_IN_MEMORY(variable) __asm__ __volatile__("" : : "r"(&(variable)) : "memory")
/* Without it, GCC copies such a structure through the stack wherever it is passed. */
#define TWO_WORDS __attribute__((aligned(8)))
#else
#define INLINE static inline
#define UNROLL(times)
#define SCHEDULING_FENCE()
#define KEEP_AS_IS(variable) (void)0
#define KEEP_IN_MEMORY(variable) (void)0
#define TWO_WORDS
#endif

/* Keeps a function apart from its callers. Some builds have no use for it. */
#if defined(__GNUC__) && !defined(__clang__)
#define OPAQUE __attribute__((noipa, unused))
#elif defined(__GNUC__)
#define OPAQUE __attribute__((noinline, unused))
#else
#define OPAQUE
#endif

#define LOCAL static OPAQUE
#ifdef FRODO_ONE_UNIT
#define INTERNAL static OPAQUE
#else
#define INTERNAL OPAQUE
#endif

#define STATIC_ASSERT(name, condition) typedef char name[(condition) ? 1 : -1]

/* Each runs step(i) with every `i` a constant, as an instruction's immediate must be. */
/* clang-format off */
#define FIVE_TIMES(step) step(0) step(1) step(2) step(3) step(4)
#define EIGHT_TIMES(step) FIVE_TIMES(step) step(5) step(6) step(7)
#define SEVEN_FROM(step, i) step(i) step(i + 1) step(i + 2) step(i + 3) step(i + 4) step(i + 5) step(i + 6)
#define FOR_EACH_SHAKE128_WORD(step) \
  SEVEN_FROM(step, 0) SEVEN_FROM(step, 7) SEVEN_FROM(step, 14) SEVEN_FROM(step, 21) \
  SEVEN_FROM(step, 28) SEVEN_FROM(step, 35)
#define EVEN_FROM_40_TO_2(step) \
  step(40) step(38) step(36) step(34) step(32) step(30) step(28) step(26) step(24) step(22) \
  step(20) step(18) step(16) step(14) step(12) step(10) step(8) step(6) step(4) step(2)
/* clang-format on */

/* For a variable that goes into a step's ending (rehearsal.h), which must show where it stopped. */
#define ADVANCE(variable, by) \
  do {                        \
    (variable) += (by);       \
    KEEP_AS_IS(variable);     \
  } while (0)

INLINE uint32_t as_number(const void *pointer) { return (uint32_t)(uintptr_t)pointer; }

INLINE uint32_t as_is(uint32_t value) {
  KEEP_AS_IS(value);
  return value;
}

INLINE unsigned smaller(unsigned a, unsigned b) { return a < b ? a : b; }

/* By a constant, where `number * divisor` is below 2^20. A division would take 35 cycles. */
INLINE unsigned small_quotient(unsigned number, unsigned divisor) {
  return number * ((1u << 20) / divisor + 1) >> 20;
}

#endif
