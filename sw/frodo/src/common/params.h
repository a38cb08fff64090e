/* Short names for the constants of the scheme and the options that are being compiled, for C and
 * assembly. Every file of the library starts from here.
 */
#ifndef FRODO_PARAMS_H
#define FRODO_PARAMS_H

#ifndef FRODO_SCHEME
#error "Name a scheme, as in -DFRODO_SCHEME=frodokem640shake"
#include "the build stops here"
#endif

#include "options.h"

/* ---- The scheme, with the draft's names beside ---- */

#define N FRODO_N(FRODO_SCHEME)
#define NBAR FRODO_NBAR                                                 /* nHat */
#define LOG_Q FRODO_LOG_Q(FRODO_SCHEME)                                 /* D */
#define MESSAGE_BITS (8 * SECRET_BYTES / (NBAR * NBAR))                 /* B */
#define SECRET_BYTES FRODO_LEN_BYTES(FRODO_SCHEME)                      /* lensec */
#define SALT_BYTES FRODO_SALT_BYTES(FRODO_SCHEME)                       /* lensalt */
#define NOISE_SEED_BYTES FRODO_NOISE_SEED_BYTES(FRODO_SCHEME)           /* lenSE */
#define SEED_A_BYTES FRODO_SEED_A_BYTES                                 /* lenA */
#define LARGEST_NOISE FRODO_IF(N <= 640, 12, FRODO_IF(N == 976, 10, 6)) /* d */
#define PACKED_BYTES(entries) FRODO_PACKED_BYTES(FRODO_SCHEME, entries)

#define FAMILY FRODO_FAMILY(FRODO_SCHEME)
#define A_IS_TILED FRODO_TILED(FRODO_SCHEME)
#define A_IS_SHAKE (A_IS_TILED || FAMILY == FRODO_SHAKE)
#define A_COMES_BY_COLUMNS FRODO_BY_COLUMNS(FRODO_SCHEME)
#define HAS_SELF_TEST (A_IS_SHAKE || FAMILY == FRODO_AES)
/* Decaps takes a ciphertext as it arrives: by kem/one_pass.h, or in the vault. */
#define HAS_ARRIVAL (FRODO_ONE_PASS || FRODO_USE_VAULT)
#define IN_ONE_PASS (FRODO_ONE_PASS && !FRODO_USE_VAULT)
#define HAS_STREAMED_TESTS (FRODO_SHORT_KEY && FRODO_STREAMED && FRODO_STREAMED_INPUT)

/* ---- Lengths in words of two entries. README.md shows how matrices lie in memory. ---- */

#define ROW_WORDS (N / 2)
#define NBAR_WORDS (NBAR / 2)
#define SMALL_MATRIX_WORDS (NBAR * NBAR_WORDS)
#define TILE_WORDS (FRODO_TILE(FRODO_SCHEME) / 2)
#define TILES FRODO_TILES(FRODO_SCHEME)
#define LAST_TILE_WORDS (ROW_WORDS - (TILES - 1) * TILE_WORDS)

/* ---- Each operation's sizes, by their names in strategies.yaml, as in KEYGEN(ROWS_HELD) ---- */

#define KEYGEN(size) FRODO_KEYGEN_##size(FRODO_SCHEME)
#define ENCAPS(size) FRODO_ENCAPS_##size(FRODO_SCHEME)
#define DECAPS(size) FRODO_DECAPS_##size(FRODO_SCHEME)
#define HAS_STRATEGY(OP, name) (FRODO_NUMBER_OF(OP(STRATEGY_OF)) == FRODO_##name##_NUMBER)
#define HAS_SCHEDULE(OP, NAME) (FRODO_NUMBER_OF(OP(SCHEDULE_OF)) == FRODO_##NAME##_NUMBER)
#define IN_BLOCKS(OP) HAS_SCHEDULE(OP, BLOCKS)
#define ON_ENGINE(OP) HAS_SCHEDULE(OP, ENGINE)
#define IS_WIDE(OP) HAS_STRATEGY(OP, wide)
#define USES_ENGINE (ON_ENGINE(KEYGEN) || ON_ENGINE(ENCAPS) || ON_ENGINE(DECAPS))
/* Beside fast products, hashing weighs enough to earn longer code. */
#define HASHES_FAST (USES_ENGINE || FRODO_USE_VAULT)
#define USES_WIDE (IS_WIDE(KEYGEN) || IS_WIDE(ENCAPS) || IS_WIDE(DECAPS))

#include "rules.h"

/* A short key is made as a stream (io/stream.h). On an engine, such a build makes every key so,
 * and the vault always does. */
#define KEYGEN_HAS_STREAM (FRODO_STREAMED || FRODO_SHORT_KEY || FRODO_USE_VAULT)
#define KEYGEN_ONLY_STREAMS (KEYGEN_HAS_STREAM && !IN_BLOCKS(KEYGEN))

/* The kernels of schedule blocks/ are unrolled for their sizes, so each operation has its own.
 * These run define(encaps, ENCAPS) and so on for each that needs them. */
#define FOR_EACH_ENCRYPTION_IN_BLOCKS(define) \
  FOR_ENCAPS_IN_BLOCKS(define) FOR_DECAPS_IN_BLOCKS(define)
#define FOR_EACH_OPERATION_IN_BLOCKS(define) \
  FOR_KEYGEN_IN_BLOCKS(define) FOR_EACH_ENCRYPTION_IN_BLOCKS(define)

/* ---- Functions that may be in assembly ---- */

/* Each has the scheme in its name. kernel_shape.h keeps the two halves from differing. */
#define KERNEL(name) FRODO_PASTE(FRODO_SCHEME, _##name)

/* Where the assembly finds `generator` in an expander. */
#define GENERATOR_OFFSET (12 + 8 * FRODO_HOOKED + 8 * FRODO_USE_VAULT)

/* The rows that multiply_dot takes. */
#define DOT_ROWS 4

/* From one column of S to the next: in a piece that secret/key.h gives, and in a share of S. */
#define SECRET_COLUMN_BYTES (2 * N)
#define SHARE_WORDS 32

#endif
