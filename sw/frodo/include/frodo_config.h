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

/* Wipe only as much stack as GCC 12 uses at -O2. The RAM figures are measured with this. */
#ifndef FRODO_TIGHT_STACK_WIPE
#define FRODO_TIGHT_STACK_WIPE 0
#endif

/* ---- Arithmetic that the assembler understands too: it has no ?:, and its true is -1 ---- */

#define FRODO_IF(test, yes, no) (((test) & 1) * (yes) + (1 - ((test) & 1)) * (no))
#define FRODO_MIN(a, b) FRODO_IF((a) < (b), a, b)
#define FRODO_MAX(a, b) FRODO_IF((a) < (b), b, a)
#define FRODO_PASTE_NOW(a, b) a##b
#define FRODO_PASTE(a, b) FRODO_PASTE_NOW(a, b)
#define FRODO_APPLY(macro, ...) macro(__VA_ARGS__)

/* ---- The scheme: the bytes ---- */

#define FRODO_SHAKE 1
#define FRODO_AES 2
#define FRODO_TILED_A 3
#define FRODO_BLOCKWISE 4

/* n, family, salted, default strategy, title */
#define FRODO_SCHEME_frodokem640shake      640,  FRODO_SHAKE,     1, compact, "FrodoKEM-640-SHAKE"
#define FRODO_SCHEME_frodokem976shake      976,  FRODO_SHAKE,     1, compact, "FrodoKEM-976-SHAKE"
#define FRODO_SCHEME_frodokem1344shake     1344, FRODO_SHAKE,     1, compact, "FrodoKEM-1344-SHAKE"
#define FRODO_SCHEME_frodokem640aes        640,  FRODO_AES,       1, compact, "FrodoKEM-640-AES"
#define FRODO_SCHEME_frodokem976aes        976,  FRODO_AES,       1, compact, "FrodoKEM-976-AES"
#define FRODO_SCHEME_frodokem1344aes       1344, FRODO_AES,       1, compact, "FrodoKEM-1344-AES"
#define FRODO_SCHEME_efrodokem640shake     640,  FRODO_SHAKE,     0, compact, "eFrodoKEM-640-SHAKE"
#define FRODO_SCHEME_efrodokem976shake     976,  FRODO_SHAKE,     0, compact, "eFrodoKEM-976-SHAKE"
#define FRODO_SCHEME_efrodokem1344shake    1344, FRODO_SHAKE,     0, compact, "eFrodoKEM-1344-SHAKE"
#define FRODO_SCHEME_efrodokem640aes       640,  FRODO_AES,       0, compact, "eFrodoKEM-640-AES"
#define FRODO_SCHEME_efrodokem976aes       976,  FRODO_AES,       0, compact, "eFrodoKEM-976-AES"
#define FRODO_SCHEME_efrodokem1344aes      1344, FRODO_AES,       0, compact, "eFrodoKEM-1344-AES"
#define FRODO_SCHEME_frodokem640tileda     640,  FRODO_TILED_A,   1, bos,     "FrodoKEM-640-TiledA"
#define FRODO_SCHEME_frodokem976tileda     976,  FRODO_TILED_A,   1, bos,     "FrodoKEM-976-TiledA"
#define FRODO_SCHEME_frodokem1344tileda    1344, FRODO_TILED_A,   1, bos,     "FrodoKEM-1344-TiledA"
#define FRODO_SCHEME_frodokem640blockwise  640,  FRODO_BLOCKWISE, 1, C,       "FrodoKEM-640-Blockwise"
#define FRODO_SCHEME_frodokem976blockwise  976,  FRODO_BLOCKWISE, 1, C,       "FrodoKEM-976-Blockwise"
#define FRODO_SCHEME_frodokem1344blockwise 1344, FRODO_BLOCKWISE, 1, C,       "FrodoKEM-1344-Blockwise"
#ifdef FRODO_INSECURE_TEST_SIZE
#define FRODO_SCHEME_frodokem176shake      176,  FRODO_SHAKE,     1, compact, "FrodoKEM-176-SHAKE"
#define FRODO_SCHEME_frodokem176aes        176,  FRODO_AES,       1, compact, "FrodoKEM-176-AES"
#define FRODO_SCHEME_frodokem176tileda     176,  FRODO_TILED_A,   1, bos,     "FrodoKEM-176-TiledA"
#define FRODO_SCHEME_frodokem176blockwise  176,  FRODO_BLOCKWISE, 1, C,       "FrodoKEM-176-Blockwise"
#endif

#define FRODO_FIELD_N(n, family, salted, strategy, title) n
#define FRODO_FIELD_FAMILY(n, family, salted, strategy, title) family
#define FRODO_FIELD_SALTED(n, family, salted, strategy, title) salted
#define FRODO_FIELD_STRATEGY(n, family, salted, strategy, title) strategy
#define FRODO_FIELD_TITLE(n, family, salted, strategy, title) title
#define FRODO_FIELD(field, s) FRODO_APPLY(field, FRODO_PASTE(FRODO_SCHEME_, s))

#define FRODO_N(s) FRODO_FIELD(FRODO_FIELD_N, s)
#define FRODO_FAMILY(s) FRODO_FIELD(FRODO_FIELD_FAMILY, s)
#define FRODO_SALTED(s) FRODO_FIELD(FRODO_FIELD_SALTED, s)
#define FRODO_LOG_Q(s) FRODO_IF(FRODO_N(s) <= 640, 15, 16)
#define FRODO_SECRET_BYTES(s) FRODO_IF(FRODO_N(s) <= 640, 16, FRODO_IF(FRODO_N(s) == 976, 24, 32))
#define FRODO_SALT_BYTES(s) (2 * FRODO_SALTED(s) * FRODO_SECRET_BYTES(s))
#define FRODO_NOISE_SEED_BYTES(s) ((1 + FRODO_SALTED(s)) * FRODO_SECRET_BYTES(s))

/* A tile is what one SHAKE128 block gives, or ten AES blocks. */
#define FRODO_TILE(s) FRODO_IF(FRODO_FAMILY(s) == FRODO_AES, 80, 84)
#define FRODO_TILES(s) ((FRODO_N(s) + FRODO_TILE(s) - 1) / FRODO_TILE(s))
#define FRODO_ENTRIES(s, tiles) FRODO_MIN((tiles) * FRODO_TILE(s), FRODO_N(s))

/* ---- The strategy and its parameters: the order of work ---- */

#ifndef FRODO_STREAMED
#define FRODO_STREAMED 0
#endif

#ifdef FRODO_STRATEGY
#define FRODO_STRATEGY_OF(s) FRODO_STRATEGY
#else
#define FRODO_STRATEGY_OF(s) FRODO_FIELD(FRODO_FIELD_STRATEGY, s)
#endif

#ifdef FRODO_KEYGEN_STRATEGY
#define FRODO_KEYGEN_STRATEGY_OF(s) FRODO_KEYGEN_STRATEGY
#else
#define FRODO_KEYGEN_STRATEGY_OF(s) FRODO_STRATEGY_OF(s)
#endif

#define FRODO_BY_A(a, b, c, bos, buffered, compact) (a)
#define FRODO_BY_B(a, b, c, bos, buffered, compact) (b)
#define FRODO_BY_C(a, b, c, bos, buffered, compact) (c)
#define FRODO_BY_bos(a, b, c, bos, buffered, compact) (bos)
#define FRODO_BY_buffered(a, b, c, bos, buffered, compact) (buffered)
#define FRODO_BY_compact(a, b, c, bos, buffered, compact) (compact)
/* Picks the value for the strategy, out of A, B, C, bos, buffered and compact. */
#define FRODO_BY(s, ...) FRODO_PASTE(FRODO_BY_, FRODO_STRATEGY_OF(s))(__VA_ARGS__)
#define FRODO_KG_BY(s, ...) FRODO_PASTE(FRODO_BY_, FRODO_KEYGEN_STRATEGY_OF(s))(__VA_ARGS__)

#ifdef FRODO_T_K
#define FRODO_PARAM_T_K(s) (FRODO_T_K)
#else
#define FRODO_PARAM_T_K(s) \
  FRODO_KG_BY(s, 1, 40, FRODO_N(s), 40, 1, FRODO_IF(FRODO_STREAMED, 32, 16))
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
#define FRODO_PARAM_T_SP(s) 80
#endif

/* All strategies run the same two loop nests (src/keygen.c, src/encrypt.c). A strategy is one
 * column of the tables below, in the order A, B, C, bos, buffered, compact. */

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
  FRODO_IF(FRODO_KG_BY(s, 0, 0, 0, 0, 0, 1), 4, FRODO_KG_BEST_BLOCK(FRODO_KG_WINDOW(s)))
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
  FRODO_BY(s, 1, FRODO_PARAM_T_ED(s), 1, 1, FRODO_TILES(s), FRODO_PARAM_T_ED(s))
#define FRODO_ENC_BLOCK(s) FRODO_BY(s, 4, 8, 8, 8, 8, FRODO_PARAM_T_IP(s))
/* The length of the buffered piece of S', in entries. */
#define FRODO_ENC_SPAN(s) FRODO_BY(s, 84, 84, 84, FRODO_N(s), FRODO_N(s), FRODO_PARAM_T_SP(s))
#define FRODO_ENC_BOOKMARK(s) FRODO_BY(s, 0, 0, 0, 1, 1, 0)

/* ---- The workspace's parts, in bytes. src/kem.c checks the sums against its structures. ---- */

#define FRODO_KECCAK_STATE_BYTES FRODO_IF(FRODO_USE_KECCAK, 4, 200)
#define FRODO_MATRIX_SEED_BYTES(s) FRODO_IF(FRODO_FAMILY(s) == FRODO_AES, 176, 20)
#define FRODO_COMMON_BYTES(s, bookmark) \
  (FRODO_MATRIX_SEED_BYTES(s) + FRODO_KECCAK_STATE_BYTES + FRODO_NOISE_SEED_BYTES(s) + 8 + \
   204 * (bookmark) + 200 * FRODO_STREAMED)

#define FRODO_KG_B_BYTES(s) (16 * FRODO_KG_HELD(s))
#define FRODO_KG_A_BYTES(s) (2 * FRODO_KG_BLOCK(s) * FRODO_ENTRIES(s, FRODO_KG_SPAN(s)))
#define FRODO_KG_S_BYTES(s) \
  ((1 - FRODO_KG_READS_SK(s)) * FRODO_KG_COLUMNS(s) * FRODO_ENTRIES(s, FRODO_KG_SPAN(s)))

#define FRODO_ENC_B_BYTES(s) (2 * FRODO_ENC_ROWS(s) * FRODO_ENTRIES(s, FRODO_ENC_HELD(s)))
#define FRODO_ENC_A_BYTES(s) (2 * FRODO_ENC_BLOCK(s) * FRODO_ENTRIES(s, FRODO_ENC_BATCH(s)))
#define FRODO_ENC_S_BYTES(s) (FRODO_ENC_ROWS(s) * FRODO_ENC_SPAN(s))
#define FRODO_ENC_BYTES(s) (FRODO_ENC_B_BYTES(s) + FRODO_ENC_A_BYTES(s) + FRODO_ENC_S_BYTES(s) + 8)
#define FRODO_DEC_BYTES(s) (128 + 8 * FRODO_TILE(s))

#endif
