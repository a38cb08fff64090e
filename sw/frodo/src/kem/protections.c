/* A symbol for each protection that this build has. include/frodo_link.h says why. */
#include "names.h"

/* All schemes of a library define the symbol that has no scheme in its name, so that one is weak.
 */
#ifdef __GNUC__
#define DEFINE_SYMBOL(name)          \
  const char name(FRODO_SCHEME) = 1; \
  __attribute__((weak)) const char name(frodo) = 1
#else
#define DEFINE_SYMBOL(name) const char name(FRODO_SCHEME) = 1
#endif

#if FRODO_MASKED
DEFINE_SYMBOL(FRODO_HAS_MASKING);
#endif
#if FRODO_USE_VAULT
DEFINE_SYMBOL(FRODO_HAS_VAULT);
#endif
#if FRODO_SOFT_MULTIPLY
DEFINE_SYMBOL(FRODO_HAS_SOFT_MULTIPLY);
#endif
#if FRODO_LOCKED
DEFINE_SYMBOL(FRODO_HAS_LOCK);
#endif
#if FRODO_STACK_WIPE_EXTRA_BYTES
DEFINE_SYMBOL(FRODO_HAS_EXTRA_WIPE);
#endif
