/* Makes a program fail to link if it asks for a protection that the library was built without.
 *
 * The library defines a symbol for each protection that it has (src/kem/protections.c). Each file
 * that includes frodo.h refers to the symbols of those that its own options ask for, so the linker
 * says:
 *
 *   undefined reference to `frodokem976shake_has_masking'
 *
 * That takes GNU C. Include frodo.h, not this header.
 */
#ifndef FRODO_LINK_H
#define FRODO_LINK_H

/* The symbols' names, after a prefix. */
#define FRODO_HAS_MASKING(prefix) FRODO_PASTE(prefix, _has_masking)
#define FRODO_HAS_VAULT(prefix) FRODO_PASTE(prefix, _has_vault)
#define FRODO_HAS_SOFT_MULTIPLY(prefix) FRODO_PASTE(prefix, _has_soft_multiply)
#define FRODO_HAS_LOCK(prefix) FRODO_PASTE(prefix, _has_lock)
#define FRODO_HAS_EXTRA_WIPE(prefix) \
  FRODO_PASTE(FRODO_PASTE(prefix, _has_extra_wipe_), FRODO_STACK_WIPE_EXTRA_BYTES)

#if defined(__GNUC__) && !defined(FRODO_INSIDE_LIBRARY)

/* A file that names no scheme is content with the symbol of any. */
#ifdef FRODO_SCHEME
#define FRODO_SYMBOL_PREFIX FRODO_SCHEME
#else
#define FRODO_SYMBOL_PREFIX frodo
#endif

/* Nothing reads the pointer. `used` keeps it from the compiler, and `retain` from --gc-sections. */
#define FRODO_REFER_TO(symbol) \
  extern const char symbol;    \
  static const char *const FRODO_PASTE(symbol, _is_needed) __attribute__((used, retain)) = &symbol

/* Compilers before GCC 11 and clang 13 do not know `retain`. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wattributes"
#if FRODO_MASKED
FRODO_REFER_TO(FRODO_HAS_MASKING(FRODO_SYMBOL_PREFIX));
#endif
#if FRODO_USE_VAULT
FRODO_REFER_TO(FRODO_HAS_VAULT(FRODO_SYMBOL_PREFIX));
#endif
#if FRODO_SOFT_MULTIPLY
FRODO_REFER_TO(FRODO_HAS_SOFT_MULTIPLY(FRODO_SYMBOL_PREFIX));
#endif
#if FRODO_LOCKED
FRODO_REFER_TO(FRODO_HAS_LOCK(FRODO_SYMBOL_PREFIX));
#endif
#if FRODO_STACK_WIPE_EXTRA_BYTES
FRODO_REFER_TO(FRODO_HAS_EXTRA_WIPE(FRODO_SYMBOL_PREFIX));
#endif
#pragma GCC diagnostic pop

#endif

#endif
