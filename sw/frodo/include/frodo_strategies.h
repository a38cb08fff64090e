/* The strategies: the order of the work, and what is buffered. docs/strategies.md describes them.
 *
 * A strategy is one row in each of three tables. All that work in blocks run the same two loop
 * nests (src/keygen.c, src/encrypt.c), and differ only in the sizes that their rows give.
 * Include frodo_config.h instead of this file.
 */
#ifndef FRODO_STRATEGIES_H
#define FRODO_STRATEGIES_H

/* clang-format off */

#define FRODO_IN_BLOCKS 0
#define FRODO_ON_ENGINE 1

#define FRODO_IS_BLOCKWISE(s) (FRODO_FAMILY(s) == FRODO_BLOCKWISE)
#define FRODO_CAN_SEEK(s) (FRODO_ORDER(s) == FRODO_ANY_ORDER)
#define FRODO_IF_STREAMED(yes, no) FRODO_IF(FRODO_STREAMED, yes, no)

/* Its loop nests, the schemes that it suits, and its defaults for t_k, t_rp, t_ed and t_sp. */
#define FRODO_STRATEGY_A(s) FRODO_IN_BLOCKS, FRODO_IS_BLOCKWISE(s), 1, 1, 1, 0
#define FRODO_STRATEGY_B(s) FRODO_IN_BLOCKS, FRODO_IS_BLOCKWISE(s), 40, FRODO_IF_STREAMED(2, 4), 1, 0
#define FRODO_STRATEGY_C(s) FRODO_IN_BLOCKS, FRODO_IS_BLOCKWISE(s), FRODO_N(s), 8, FRODO_TILES(s), 0
#define FRODO_STRATEGY_bos(s) FRODO_IN_BLOCKS, FRODO_FAMILY(s) == FRODO_TILED_A, 40, 8, 7, 0
#define FRODO_STRATEGY_buffered(s) FRODO_IN_BLOCKS, 1 - FRODO_A_IS_TILED(s), 1, 8, 1, 0
#define FRODO_STRATEGY_compact(s) FRODO_IN_BLOCKS, (1 - FRODO_A_IS_TILED(s)) & FRODO_CAN_SEEK(s), \
  FRODO_IF_STREAMED(32, 16), FRODO_IF_STREAMED(2, 8), 1, 80
#define FRODO_STRATEGY_tile(s) FRODO_ON_ENGINE, FRODO_A_IS_SHAKE(s), \
  FRODO_IF(FRODO_N(s) <= 640, 128, 152), 8, 1, FRODO_IF(FRODO_N(s) <= 640, 160, 152)

/* Keygen.
 *   held      the rows of B in RAM
 *   window    the rows of B that one pass of S serves
 *   columns   the columns of S that one pass of A serves
 *   span      the length of the buffered pieces of A and S, in tiles
 *   block     the rows of A that are buffered; left-over rows go one by one
 *   reads sk  whether S is read back from sk
 *   bookmark  whether the place in the noise stream is kept */
#define FRODO_KEYGEN_A(s) 1, 1, 1, 1, 1, 0, 1
#define FRODO_KEYGEN_B(s) FRODO_PARAM_T_K(s), FRODO_PARAM_T_K(s), FRODO_PARAM_T_C(s), 1, \
  FRODO_BEST_BLOCK(FRODO_PARAM_T_K(s)), 0, 1
#define FRODO_KEYGEN_C(s) FRODO_N(s), FRODO_PARAM_T_K(s), 8, 1, \
  FRODO_BEST_BLOCK(FRODO_PARAM_T_K(s)), 0, 0
#define FRODO_KEYGEN_bos(s) FRODO_PARAM_T_K(s), FRODO_PARAM_T_K(s), 1, 1, \
  FRODO_BEST_BLOCK(FRODO_PARAM_T_K(s)), 0, 1
#define FRODO_KEYGEN_buffered(s) FRODO_N(s), FRODO_N(s), 8, FRODO_TILES(s), \
  FRODO_IF_BY_COLUMNS(s, 1, 2, FRODO_BEST_BLOCK(FRODO_N(s))), 0, 1
#define FRODO_KEYGEN_compact(s) FRODO_PARAM_T_K(s), FRODO_PARAM_T_K(s), 8, FRODO_PARAM_T_S(s), \
  4, 1 - FRODO_STREAMED, 1
#define FRODO_KEYGEN_tile(s) FRODO_PARAM_T_K(s), FRODO_PARAM_T_K(s), 8, 1, 4, 1, 1

/* Encaps and decaps.
 *   rows      the rows of S' that one pass of A serves
 *   held      the width of B' in RAM, in tiles
 *   window    the width of B' that one pass of S' serves, in tiles
 *   batch     the width of the buffered block of A, in tiles
 *   block     its rows
 *   span      the length of the buffered piece of S', in entries
 *   bookmark  as above */
#define FRODO_ENCAPS_A(s) FRODO_PARAM_T_RP(s), FRODO_PARAM_T_ED(s), FRODO_PARAM_T_ED(s), 1, 4, 84, 0
#define FRODO_ENCAPS_B(s) FRODO_PARAM_T_RP(s), FRODO_PARAM_W(s), FRODO_PARAM_W(s), \
  FRODO_PARAM_T_ED(s), 8, 84, 0
#define FRODO_ENCAPS_C(s) 8, FRODO_TILES(s), FRODO_PARAM_T_ED(s), 1, 8, 84, 0
#define FRODO_ENCAPS_bos(s) FRODO_PARAM_T_ED(s) + 1, \
  FRODO_IF(FRODO_STREAMED & (FRODO_PARAM_T_ED(s) > 0), FRODO_TILES(s), 1), FRODO_TILES(s), \
  1, 8, FRODO_N(s), 1
#define FRODO_ENCAPS_buffered(s) 8, FRODO_TILES(s), FRODO_TILES(s), \
  FRODO_IF_BY_COLUMNS(s, 1, (FRODO_TILES(s) + 3) / 4, FRODO_TILES(s)), 8, FRODO_N(s), 1
#define FRODO_ENCAPS_compact(s) FRODO_PARAM_T_RP(s), FRODO_PARAM_W(s), FRODO_PARAM_W(s), \
  FRODO_PARAM_T_ED(s), FRODO_PARAM_T_IP(s), FRODO_PARAM_T_SP(s), 0
#define FRODO_ENCAPS_tile(s) 8, 1, 1, 1, 8, FRODO_IF(FRODO_IS_BLOCKWISE(s), 84, FRODO_PARAM_T_SP(s)), 0

/* As many rows of A as the registers serve. */
#define FRODO_BEST_BLOCK(rows) \
  FRODO_IF(FRODO_USE_MAC & (((rows) % 5 == 0) | ((rows) >= 40)), 5, FRODO_MIN(rows, 4))
/* Column by column, the buffer of A is only scratch space, or else holds two columns. */
#define FRODO_IF_BY_COLUMNS(s, fused, unfused, otherwise) \
  FRODO_IF(FRODO_ORDER(s) == FRODO_COLUMN_BY_COLUMN, \
           FRODO_IF(FRODO_PARAM_FUSED(s), fused, unfused), otherwise)

/* ---- The chosen strategies' rows ---- */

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

#define FRODO_PLACE_1(f1, ...) (f1)
#define FRODO_PLACE_2(f1, f2, ...) (f2)
#define FRODO_PLACE_3(f1, f2, f3, ...) (f3)
#define FRODO_PLACE_4(f1, f2, f3, f4, ...) (f4)
#define FRODO_PLACE_5(f1, f2, f3, f4, f5, ...) (f5)
#define FRODO_PLACE_6(f1, f2, f3, f4, f5, f6, ...) (f6)
#define FRODO_PLACE_7(f1, f2, f3, f4, f5, f6, f7, ...) (f7)

/* Two macros, since the second's rows use the first. */
#define FRODO_OF_STRATEGY(place, strategy, s) \
  FRODO_APPLY(FRODO_PLACE_##place, FRODO_PASTE(FRODO_STRATEGY_, strategy)(s), 0)
#define FRODO_OF_SIZES(place, table, strategy, s) \
  FRODO_APPLY(FRODO_PLACE_##place, FRODO_PASTE(table, strategy)(s), 0)

#define FRODO_KG_NESTS(s) FRODO_OF_STRATEGY(1, FRODO_KEYGEN_STRATEGY_OF(s), s)
#define FRODO_KG_SUITS(s) FRODO_OF_STRATEGY(2, FRODO_KEYGEN_STRATEGY_OF(s), s)
#define FRODO_KG_HELD(s) FRODO_OF_SIZES(1, FRODO_KEYGEN_, FRODO_KEYGEN_STRATEGY_OF(s), s)
#define FRODO_KG_WINDOW(s) FRODO_OF_SIZES(2, FRODO_KEYGEN_, FRODO_KEYGEN_STRATEGY_OF(s), s)
#define FRODO_KG_COLUMNS(s) FRODO_OF_SIZES(3, FRODO_KEYGEN_, FRODO_KEYGEN_STRATEGY_OF(s), s)
#define FRODO_KG_SPAN(s) FRODO_OF_SIZES(4, FRODO_KEYGEN_, FRODO_KEYGEN_STRATEGY_OF(s), s)
#define FRODO_KG_BLOCK(s) FRODO_OF_SIZES(5, FRODO_KEYGEN_, FRODO_KEYGEN_STRATEGY_OF(s), s)
#define FRODO_KG_READS_SK(s) FRODO_OF_SIZES(6, FRODO_KEYGEN_, FRODO_KEYGEN_STRATEGY_OF(s), s)
#define FRODO_KG_BOOKMARK(s) FRODO_OF_SIZES(7, FRODO_KEYGEN_, FRODO_KEYGEN_STRATEGY_OF(s), s)

#define FRODO_ENC_NESTS(s) FRODO_OF_STRATEGY(1, FRODO_STRATEGY_OF(s), s)
#define FRODO_ENC_SUITS(s) FRODO_OF_STRATEGY(2, FRODO_STRATEGY_OF(s), s)
#define FRODO_ENC_ROWS(s) FRODO_OF_SIZES(1, FRODO_ENCAPS_, FRODO_STRATEGY_OF(s), s)
#define FRODO_ENC_HELD(s) FRODO_OF_SIZES(2, FRODO_ENCAPS_, FRODO_STRATEGY_OF(s), s)
#define FRODO_ENC_WINDOW(s) FRODO_OF_SIZES(3, FRODO_ENCAPS_, FRODO_STRATEGY_OF(s), s)
#define FRODO_ENC_BATCH(s) FRODO_OF_SIZES(4, FRODO_ENCAPS_, FRODO_STRATEGY_OF(s), s)
#define FRODO_ENC_BLOCK(s) FRODO_OF_SIZES(5, FRODO_ENCAPS_, FRODO_STRATEGY_OF(s), s)
#define FRODO_ENC_SPAN(s) FRODO_OF_SIZES(6, FRODO_ENCAPS_, FRODO_STRATEGY_OF(s), s)
#define FRODO_ENC_BOOKMARK(s) FRODO_OF_SIZES(7, FRODO_ENCAPS_, FRODO_STRATEGY_OF(s), s)

/* ---- The parameters: as given, or else their defaults ---- */

#ifdef FRODO_T_K
#define FRODO_PARAM_T_K(s) (FRODO_T_K)
#else
#define FRODO_PARAM_T_K(s) FRODO_OF_STRATEGY(3, FRODO_KEYGEN_STRATEGY_OF(s), s)
#endif

#ifdef FRODO_T_C
#define FRODO_PARAM_T_C(s) (FRODO_T_C)
#else
#define FRODO_PARAM_T_C(s) 8
#endif

#ifdef FRODO_T_S
#define FRODO_PARAM_T_S(s) (FRODO_T_S)
#else
#define FRODO_PARAM_T_S(s) FRODO_IF_STREAMED(2, FRODO_MIN(4, FRODO_TILES(s)))
#endif

#ifdef FRODO_T_RP
#define FRODO_PARAM_T_RP(s) (FRODO_T_RP)
#else
#define FRODO_PARAM_T_RP(s) FRODO_OF_STRATEGY(4, FRODO_STRATEGY_OF(s), s)
#endif

#ifdef FRODO_W
#define FRODO_PARAM_W(s) (FRODO_W)
#else
#define FRODO_PARAM_W(s) FRODO_IF(FRODO_STREAMED & (FRODO_PARAM_T_RP(s) > 1), FRODO_TILES(s), 1)
#endif

#ifdef FRODO_T_ED
#define FRODO_PARAM_T_ED(s) (FRODO_T_ED)
#else
#define FRODO_PARAM_T_ED(s) FRODO_OF_STRATEGY(5, FRODO_STRATEGY_OF(s), s)
#endif

#ifdef FRODO_T_IP
#define FRODO_PARAM_T_IP(s) (FRODO_T_IP)
#else
#define FRODO_PARAM_T_IP(s) 8
#endif

#ifdef FRODO_T_SP
#define FRODO_PARAM_T_SP(s) (FRODO_T_SP)
#else
#define FRODO_PARAM_T_SP(s) FRODO_OF_STRATEGY(6, FRODO_STRATEGY_OF(s), s)
#endif

#ifdef FRODO_FUSED
#define FRODO_PARAM_FUSED(s) (FRODO_FUSED)
#else
#define FRODO_PARAM_FUSED(s) 1
#endif

#endif
