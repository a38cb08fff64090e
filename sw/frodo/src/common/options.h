/* The options as the library's own files see them, and the checks that need no scheme. */
#ifndef FRODO_OPTIONS_H
#define FRODO_OPTIONS_H

#define FRODO_INSIDE_LIBRARY
#include "../../include/frodo_config.h"

#define UNIT_SWITCHES                                                                       \
  (FRODO_USE_KECCAK | FRODO_USE_MAC | FRODO_USE_SAMPLER | FRODO_USE_ZKNE | FRODO_USE_TILE | \
   FRODO_USE_TRIVIUM | FRODO_USE_AES | FRODO_USE_VAULT)
#define ALL_SWITCHES                                                                            \
  (UNIT_SWITCHES | FRODO_STREAMED | FRODO_STREAMED_INPUT | FRODO_SOFT_MULTIPLY | FRODO_MASKED | \
   FRODO_SHORT_KEY)
#define HAS_UNITS (UNIT_SWITCHES != 0)
/* The tile engine needs the Keccak unit, and the other units have no state. */
#define HAS_OWNER (FRODO_USE_KECCAK || FRODO_USE_TRIVIUM)

#if ALL_SWITCHES & ~1
#error "FRODO_USE_..., _SOFT_MULTIPLY, _MASKED, _SHORT_KEY and _STREAMED... must be 0 or 1"
#include "the build stops here"
#endif

#if HAS_UNITS && !(defined(__riscv) && __riscv_xlen == 32)
#error "The units (a CORE other than stock, FRODO_USE_...) need a compiler for 32-bit RISC-V"
#include "the build stops here"
#endif

#if FRODO_STACK_WIPE_EXTRA_BYTES < 0
#error "FRODO_STACK_WIPE_EXTRA_BYTES must not be negative"
#endif

/* These are no options. Ignoring them would wipe less, or stream otherwise, than the build asks. */
#ifdef FRODO_STACK_WIPE_BYTES
#error "Use FRODO_STACK_WIPE_EXTRA_BYTES instead of FRODO_STACK_WIPE_BYTES"
#endif
#if defined(FRODO_KEYGEN_STREAMED) || defined(FRODO_ENCAPS_STREAMED) || \
    defined(FRODO_ENCAPS_STREAMED_INPUT) || defined(FRODO_DECAPS_STREAMED_INPUT)
#error "Use FRODO_STREAMED and FRODO_STREAMED_INPUT, which hold for all operations"
#endif

#ifndef __ASSEMBLER__
/* To #if, a word such as ON or yes is 0. Here it is an undeclared name. */
enum { switches_must_be_numbers = ALL_SWITCHES + FRODO_TILE_MEMORY };
#endif

/* The time of the CPU's multiplication, or of the compiler's routine, may depend on its operands.
 */
#if FRODO_SOFT_MULTIPLY || (defined(__riscv) && !defined(__riscv_mul))
#define MUST_NOT_MULTIPLY_SECRETS 1
#else
#define MUST_NOT_MULTIPLY_SECRETS 0
#endif

#endif
