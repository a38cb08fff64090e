/* The build options and their defaults. docs/library.md describes them.
 *
 * Compile the library and its callers with the same options. Every macro here is valid in C, in #if
 * and in assembly.
 */
#ifndef FRODO_CONFIG_H
#define FRODO_CONFIG_H

/* ---- The core: which units may be used ---- */

#ifndef FRODO_USE_KECCAK
#define FRODO_USE_KECCAK 0
#endif
#ifndef FRODO_USE_MAC
#define FRODO_USE_MAC 0
#endif
#ifndef FRODO_USE_SAMPLER
#define FRODO_USE_SAMPLER 0
#endif
#ifndef FRODO_USE_ZKNE
#define FRODO_USE_ZKNE 0
#endif
#ifndef FRODO_USE_TILE
#define FRODO_USE_TILE 0
#endif
#ifndef FRODO_USE_TRIVIUM
#define FRODO_USE_TRIVIUM 0
#endif
#ifndef FRODO_USE_AES
#define FRODO_USE_AES 0
#endif
#ifndef FRODO_USE_VAULT
#define FRODO_USE_VAULT 0
#endif

/* The bytes of the tile engine's memory. */
#define FRODO_LEAST_TILE_MEMORY 1792
#ifndef FRODO_TILE_MEMORY
#define FRODO_TILE_MEMORY FRODO_LEAST_TILE_MEMORY
#endif

/* Multiply secrets by shifts and masks, for a CPU whose multiplication takes a varying time. */
#ifndef FRODO_SOFT_MULTIPLY
#define FRODO_SOFT_MULTIPLY 0
#endif

/* ---- What is built ---- */

/* Each of these two makes further schemes known. */
#ifndef FRODO_EXPERIMENTAL
#define FRODO_EXPERIMENTAL 0
#endif
#ifndef FRODO_INSECURE_TEST_SIZE
#define FRODO_INSECURE_TEST_SIZE 0
#endif

/* Decaps computes C - B' S on two shares of S. */
#ifndef FRODO_MASKED
#define FRODO_MASKED 0
#endif

/* Adds the functions that hand their output to a writer. */
#ifndef FRODO_STREAMED
#define FRODO_STREAMED 0
#endif

/* Adds the functions that take the public key or the ciphertext in pieces. */
#ifndef FRODO_STREAMED_INPUT
#define FRODO_STREAMED_INPUT 0
#endif

/* Adds the functions that make and take a short key. */
#ifndef FRODO_SHORT_KEY
#define FRODO_SHORT_KEY 0
#endif

#define FRODO_ONE_PASS (FRODO_SHORT_KEY | FRODO_STREAMED_INPUT)

/* Names a function that runs now and then during every call. frodo.h has its prototype. */
#ifdef FRODO_HOOK
#define FRODO_HOOKED 1
#else
#define FRODO_HOOKED 0
#endif

/* FRODO_LOCK and FRODO_UNLOCK name two functions, which turn FRODO_ERROR_BUSY into waiting. */
#if defined(FRODO_LOCK) && defined(FRODO_UNLOCK)
#define FRODO_LOCKED 1
#elif defined(FRODO_LOCK) || defined(FRODO_UNLOCK)
#error "Define both FRODO_LOCK and FRODO_UNLOCK, or neither"
#else
#define FRODO_LOCKED 0
#endif

/* ---- Wiping the stack: a call wipes as deep as it went ---- */

/* If an interrupt can come, it wipes 192 bytes more. This names a larger number, in decimal, for
 * handlers with larger frames. It is wiped whether interrupts are on or off. */
#ifndef FRODO_STACK_WIPE_EXTRA_BYTES
#define FRODO_STACK_WIPE_EXTRA_BYTES 0
#endif

/* clang-format off */
#include "frodo_sizes.h"
#include "frodo_strategies.h"
/* clang-format on */

#endif
