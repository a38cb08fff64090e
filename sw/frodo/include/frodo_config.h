/* Build options, and the sizes that follow from them. docs/library.md describes the options.
 *
 * Compile the library and its callers with the same options. Every macro here takes a scheme's
 * name, and is valid in C, in #if and in assembly.
 */
#ifndef FRODO_CONFIG_H
#define FRODO_CONFIG_H

#include "frodo_schemes.h"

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

/* Wipe only as much stack as GCC 12 uses at -O2. The RAM figures are measured with this. */
#ifndef FRODO_TIGHT_STACK_WIPE
#define FRODO_TIGHT_STACK_WIPE 0
#endif

/* Decaps computes C - B' S on two shares of S. */
#ifndef FRODO_MASKED
#define FRODO_MASKED 0
#endif

/* ---- The strategy and its parameters: the order of work ---- */

#ifndef FRODO_STREAMED
#define FRODO_STREAMED 0
#endif

#ifdef FRODO_STRATEGY
#define FRODO_STRATEGY_OF(s) FRODO_STRATEGY
#elif FRODO_USE_TILE && !FRODO_STREAMED
#define FRODO_STRATEGY_OF(s) FRODO_FIELD(FRODO_FIELD_ON_TILE, s)
#else
#define FRODO_STRATEGY_OF(s) FRODO_FIELD(FRODO_FIELD_STRATEGY, s)
#endif

#ifdef FRODO_KEYGEN_STRATEGY
#define FRODO_KEYGEN_STRATEGY_OF(s) FRODO_KEYGEN_STRATEGY
#else
#define FRODO_KEYGEN_STRATEGY_OF(s) FRODO_STRATEGY_OF(s)
#endif

/* Each strategy's loop nests, and its column in the tables below. The tile engine's nests use no
 * table but that of the bookmarks. */
#define FRODO_IN_BLOCKS 0
#define FRODO_ON_ENGINE 1
#define FRODO_STRATEGY_A        FRODO_IN_BLOCKS, FRODO_COLUMN_1
#define FRODO_STRATEGY_B        FRODO_IN_BLOCKS, FRODO_COLUMN_2
#define FRODO_STRATEGY_C        FRODO_IN_BLOCKS, FRODO_COLUMN_3
#define FRODO_STRATEGY_bos      FRODO_IN_BLOCKS, FRODO_COLUMN_4
#define FRODO_STRATEGY_buffered FRODO_IN_BLOCKS, FRODO_COLUMN_5
#define FRODO_STRATEGY_compact  FRODO_IN_BLOCKS, FRODO_COLUMN_6
#define FRODO_STRATEGY_tile     FRODO_ON_ENGINE, FRODO_COLUMN_6

#define FRODO_COLUMN_1(a, ...) (a)
#define FRODO_COLUMN_2(a, b, ...) (b)
#define FRODO_COLUMN_3(a, b, c, ...) (c)
#define FRODO_COLUMN_4(a, b, c, d, ...) (d)
#define FRODO_COLUMN_5(a, b, c, d, e, ...) (e)
#define FRODO_COLUMN_6(a, b, c, d, e, f, ...) (f)

#define FRODO_FIELD_NESTS(nests, column) nests
#define FRODO_FIELD_COLUMN(nests, column) column
#define FRODO_STRATEGY_FIELD(field, strategy) FRODO_APPLY(field, FRODO_PASTE(FRODO_STRATEGY_, strategy))
#define FRODO_KG_NESTS(s) FRODO_STRATEGY_FIELD(FRODO_FIELD_NESTS, FRODO_KEYGEN_STRATEGY_OF(s))
#define FRODO_ENC_NESTS(s) FRODO_STRATEGY_FIELD(FRODO_FIELD_NESTS, FRODO_STRATEGY_OF(s))
/* Picks the value for the strategy, out of A, B, C, bos, buffered and compact. */
#define FRODO_BY(s, ...) \
  FRODO_STRATEGY_FIELD(FRODO_FIELD_COLUMN, FRODO_STRATEGY_OF(s))(__VA_ARGS__, 0)
#define FRODO_KG_BY(s, ...) \
  FRODO_STRATEGY_FIELD(FRODO_FIELD_COLUMN, FRODO_KEYGEN_STRATEGY_OF(s))(__VA_ARGS__, 0)

#ifdef FRODO_T_K
#define FRODO_PARAM_T_K(s) (FRODO_T_K)
#else
#define FRODO_PARAM_T_K(s) \
  FRODO_IF(FRODO_KG_NESTS(s) == FRODO_ON_ENGINE, FRODO_IF(FRODO_N(s) <= 640, 128, 152), \
           FRODO_KG_BY(s, 1, 40, FRODO_N(s), 40, 1, FRODO_IF(FRODO_STREAMED, 32, 16)))
#endif

#ifdef FRODO_T_C
#define FRODO_PARAM_T_C(s) (FRODO_T_C)
#else
#define FRODO_PARAM_T_C(s) 8
#endif

#ifdef FRODO_T_S
#define FRODO_PARAM_T_S(s) (FRODO_T_S)
#else
#define FRODO_PARAM_T_S(s) FRODO_IF(FRODO_STREAMED, 2, FRODO_MIN(4, FRODO_TILES(s)))
#endif

#ifdef FRODO_T_RP
#define FRODO_PARAM_T_RP(s) (FRODO_T_RP)
#else
#define FRODO_PARAM_T_RP(s) \
  FRODO_BY(s, 1, FRODO_IF(FRODO_STREAMED, 2, 4), 8, 8, 8, FRODO_IF(FRODO_STREAMED, 2, 8))
#endif

#ifdef FRODO_W
#define FRODO_PARAM_W(s) (FRODO_W)
#else
#define FRODO_PARAM_W(s) FRODO_IF(FRODO_STREAMED & (FRODO_PARAM_T_RP(s) > 1), FRODO_TILES(s), 1)
#endif

#ifdef FRODO_T_ED
#define FRODO_PARAM_T_ED(s) (FRODO_T_ED)
#else
#define FRODO_PARAM_T_ED(s) FRODO_BY(s, 1, 1, FRODO_TILES(s), 7, 1, 1)
#endif

#ifdef FRODO_T_IP
#define FRODO_PARAM_T_IP(s) (FRODO_T_IP)
#else
#define FRODO_PARAM_T_IP(s) 8
#endif

#ifdef FRODO_T_SP
#define FRODO_PARAM_T_SP(s) (FRODO_T_SP)
#else
#define FRODO_PARAM_T_SP(s) \
  FRODO_IF(FRODO_ENC_NESTS(s) == FRODO_ON_ENGINE, FRODO_IF(FRODO_N(s) <= 640, 160, 152), 80)
#endif

#ifdef FRODO_FUSED
#define FRODO_PARAM_FUSED(s) (FRODO_FUSED)
#else
#define FRODO_PARAM_FUSED(s) 1
#endif

/* The strategies in blocks share two loop nests (src/keygen.c, src/encrypt.c). Each is one column
 * of the tables below, in the order A, B, C, bos, buffered, compact. */

/* Keygen: the rows of B that are held in RAM, and those that one pass of S serves. */
#define FRODO_KG_HELD(s) \
  FRODO_KG_BY(s, 1, FRODO_PARAM_T_K(s), FRODO_N(s), FRODO_PARAM_T_K(s), FRODO_N(s), \
              FRODO_PARAM_T_K(s))
#define FRODO_KG_WINDOW(s) \
  FRODO_KG_BY(s, 1, FRODO_PARAM_T_K(s), FRODO_PARAM_T_K(s), FRODO_PARAM_T_K(s), FRODO_N(s), \
              FRODO_PARAM_T_K(s))
/* The columns of S that one pass of A serves. */
#define FRODO_KG_COLUMNS(s) FRODO_KG_BY(s, 1, FRODO_PARAM_T_C(s), 8, 1, 8, 8)
/* The length of the buffered pieces of A and S, in tiles. */
#define FRODO_KG_SPAN(s) FRODO_KG_BY(s, 1, 1, 1, 1, FRODO_TILES(s), FRODO_PARAM_T_S(s))
/* The rows of A that are buffered: as many as the registers serve. Left-over rows go one by one. */
#define FRODO_KG_BEST_BLOCK(rows) \
  FRODO_IF(FRODO_USE_MAC & (((rows) % 5 == 0) | ((rows) >= 40)), 5, FRODO_MIN(rows, 4))
#define FRODO_KG_BLOCK(s) \
  FRODO_IF(FRODO_ORDER(s) == FRODO_COLUMN_BY_COLUMN, 2 - FRODO_PARAM_FUSED(s), \
  FRODO_IF(FRODO_KG_BY(s, 0, 0, 0, 0, 0, 1), 4, FRODO_KG_BEST_BLOCK(FRODO_KG_WINDOW(s))))
/* Whether S is read back from sk, and whether the place in the noise stream is kept. */
#define FRODO_KG_READS_SK(s) FRODO_KG_BY(s, 0, 0, 0, 0, 0, 1 - FRODO_STREAMED)
#define FRODO_KG_BOOKMARK(s) FRODO_KG_BY(s, 1, 1, 0, 1, 1, 1)

/* Encaps and decaps: the rows of S' that one pass of A serves. */
#define FRODO_ENC_ROWS(s) \
  FRODO_BY(s, FRODO_PARAM_T_RP(s), FRODO_PARAM_T_RP(s), 8, FRODO_PARAM_T_ED(s) + 1, 8, \
           FRODO_PARAM_T_RP(s))
/* The width of B' that is held in RAM, and the width that one pass of S' serves, in tiles. */
#define FRODO_ENC_HELD(s) \
  FRODO_BY(s, FRODO_PARAM_T_ED(s), FRODO_PARAM_W(s), FRODO_TILES(s), \
           FRODO_IF(FRODO_STREAMED & (FRODO_PARAM_T_ED(s) > 0), FRODO_TILES(s), 1), \
           FRODO_TILES(s), FRODO_PARAM_W(s))
#define FRODO_ENC_WINDOW(s) \
  FRODO_BY(s, FRODO_PARAM_T_ED(s), FRODO_PARAM_W(s), FRODO_PARAM_T_ED(s), FRODO_TILES(s), \
           FRODO_TILES(s), FRODO_PARAM_W(s))
/* The buffered block of A: its width in tiles, and its rows. */
#define FRODO_ENC_BATCH(s) \
  FRODO_IF(FRODO_ORDER(s) == FRODO_COLUMN_BY_COLUMN, \
           FRODO_IF(FRODO_PARAM_FUSED(s), 1, (FRODO_TILES(s) + 3) / 4), \
           FRODO_BY(s, 1, FRODO_PARAM_T_ED(s), 1, 1, FRODO_TILES(s), FRODO_PARAM_T_ED(s)))
#define FRODO_ENC_BLOCK(s) FRODO_BY(s, 4, 8, 8, 8, 8, FRODO_PARAM_T_IP(s))
/* The length of the buffered piece of S', in entries. */
#define FRODO_ENC_SPAN(s) FRODO_BY(s, 84, 84, 84, FRODO_N(s), FRODO_N(s), FRODO_PARAM_T_SP(s))
#define FRODO_ENC_BOOKMARK(s) FRODO_BY(s, 0, 0, 0, 1, 1, 0)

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
  FRODO_IF(FRODO_KG_NESTS(s) == FRODO_ON_ENGINE, 16 * FRODO_PARAM_T_K(s), \
           FRODO_KG_B_BYTES(s) + FRODO_KG_A_BYTES(s) + FRODO_KG_S_BYTES(s))

#define FRODO_ENC_B_BYTES(s) (2 * FRODO_ENC_ROWS(s) * FRODO_ENTRIES(s, FRODO_ENC_HELD(s)))
#define FRODO_ENC_A_BYTES(s) (2 * FRODO_ENC_BLOCK(s) * FRODO_ENTRIES(s, FRODO_ENC_BATCH(s)))
#define FRODO_ENC_S_BYTES(s) (FRODO_ENC_ROWS(s) * FRODO_ENC_SPAN(s))
/* The tile engine's piece of S', in entries. Blockwise gives a tile at a time. */
#define FRODO_ENC_PIECE(s) FRODO_IF(FRODO_FAMILY(s) == FRODO_BLOCKWISE, 84, FRODO_PARAM_T_SP(s))
#define FRODO_ENC_BYTES(s) \
  FRODO_IF(FRODO_ENC_NESTS(s) == FRODO_ON_ENGINE, 16 * FRODO_ENC_PIECE(s), \
           FRODO_ENC_B_BYTES(s) + FRODO_ENC_A_BYTES(s) + FRODO_ENC_S_BYTES(s) + 8)

#define FRODO_SHARE_WORDS 32
#define FRODO_DEC_BYTES(s) \
  FRODO_IF(FRODO_MASKED, 256 + 80 * FRODO_SHARE_WORDS, \
           FRODO_IF(FRODO_ENC_NESTS(s) == FRODO_ON_ENGINE, 256, 128 + 8 * FRODO_TILE(s)))

#endif
