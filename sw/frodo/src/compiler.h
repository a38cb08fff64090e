/* What the library asks of the compiler. Without GNU extensions it stays right, but is slower. */

#define HAS_UNITS \
  (FRODO_USE_KECCAK || FRODO_USE_MAC || FRODO_USE_SAMPLER || FRODO_USE_ZKNE || FRODO_USE_TRIVIUM)
#if HAS_UNITS
#include "../isa/xfrodo.h"
#endif

#ifdef __GNUC__
#define INLINE static inline __attribute__((always_inline))
#define STRINGIFY(text) #text
#define UNROLL(times) _Pragma(STRINGIFY(GCC unroll times))
/* Keeps loads from moving up so far that their values must be spilled. */
#define SCHEDULING_FENCE() __asm__ __volatile__("" ::: "memory")
/* A building block that some combinations of scheme and strategy do without. */
#define OPTIONAL __attribute__((unused))
#else
#define INLINE static inline
#define UNROLL(times)
#define SCHEDULING_FENCE()
#define OPTIONAL
#endif

/* A function that keeps its name, frame and arguments: profiles and stack wiping rely on that. */
#if defined(__GNUC__) && !defined(__clang__)
#define OPAQUE __attribute__((noipa))
#elif defined(__GNUC__)
#define OPAQUE __attribute__((noinline))
#else
#define OPAQUE
#endif

#define STATIC_ASSERT(name, condition) typedef char name[(condition) ? 1 : -1]

INLINE unsigned smaller(unsigned a, unsigned b) { return a < b ? a : b; }
