/* Build options, and the sizes that follow from them. docs/library.md describes the options.
 *
 * Compile the library and its callers with the same options. Every macro here takes a scheme's
 * name, and is valid in C, in #if and in assembly.
 */
#ifndef FRODO_CONFIG_H
#define FRODO_CONFIG_H

/* clang-format off */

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

/* ---- The switches ---- */

/* Wipe only as much stack as GCC 12 uses at -O2. The RAM figures are measured with this. */
#ifndef FRODO_TIGHT_STACK_WIPE
#define FRODO_TIGHT_STACK_WIPE 0
#endif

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

#include "frodo_schemes.h"
#include "frodo_strategies.h"

/* ---- The workspace's parts, in bytes. src/kem.c checks the sums against its structures. ---- */

#define FRODO_KECCAK_STATE_BYTES FRODO_IF(FRODO_USE_KECCAK, 4, 200)
#define FRODO_COMMON_BYTES(s, bookmark) \
  (FRODO_MATRIX_SEED_BYTES(s) + FRODO_KECCAK_STATE_BYTES + FRODO_NOISE_SEED_BYTES(s) + 8 + \
   204 * (bookmark) + 200 * FRODO_STREAMED)

#define FRODO_KG_B_BYTES(s) (16 * FRODO_KG_HELD(s))
#define FRODO_KG_A_BYTES(s) (2 * FRODO_KG_BLOCK(s) * FRODO_ENTRIES(s, FRODO_KG_SPAN(s)))
#define FRODO_KG_S_BYTES(s) \
  ((1 - FRODO_KG_READS_SK(s)) * FRODO_KG_COLUMNS(s) * FRODO_ENTRIES(s, FRODO_KG_SPAN(s)))
#define FRODO_KG_BYTES(s) \
  FRODO_IF(FRODO_KG_NESTS(s) == FRODO_ON_ENGINE, FRODO_KG_B_BYTES(s), \
           FRODO_KG_B_BYTES(s) + FRODO_KG_A_BYTES(s) + FRODO_KG_S_BYTES(s))

#define FRODO_ENC_B_BYTES(s) (2 * FRODO_ENC_ROWS(s) * FRODO_ENTRIES(s, FRODO_ENC_HELD(s)))
#define FRODO_ENC_A_BYTES(s) (2 * FRODO_ENC_BLOCK(s) * FRODO_ENTRIES(s, FRODO_ENC_BATCH(s)))
#define FRODO_ENC_S_BYTES(s) (FRODO_ENC_ROWS(s) * FRODO_ENC_SPAN(s))
#define FRODO_ENC_BYTES(s) \
  FRODO_IF(FRODO_ENC_NESTS(s) == FRODO_ON_ENGINE, 16 * FRODO_ENC_SPAN(s), \
           FRODO_ENC_B_BYTES(s) + FRODO_ENC_A_BYTES(s) + FRODO_ENC_S_BYTES(s) + 8)

#define FRODO_SHARE_WORDS 32
#define FRODO_DEC_BYTES(s) \
  FRODO_IF(FRODO_MASKED, 256 + 80 * FRODO_SHARE_WORDS, \
           FRODO_IF(FRODO_ENC_NESTS(s) == FRODO_ON_ENGINE, 256, 128 + 8 * FRODO_TILE(s)))

#endif
