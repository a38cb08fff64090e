/* The schemes, and the constants that follow from a scheme alone. docs/schemes.md has their bytes.
 *
 * Include frodo_config.h instead of this file.
 */
#ifndef FRODO_SCHEMES_H
#define FRODO_SCHEMES_H

/* clang-format off */

/* ---- Arithmetic that the assembler understands too: it has no ?:, and its true is -1 ---- */

#define FRODO_IF(test, yes, no) (((test) & 1) * (yes) + (1 - ((test) & 1)) * (no))
#define FRODO_MIN(a, b) FRODO_IF((a) < (b), a, b)
#define FRODO_MAX(a, b) FRODO_IF((a) < (b), b, a)
#define FRODO_PASTE_NOW(a, b) a##b
#define FRODO_PASTE(a, b) FRODO_PASTE_NOW(a, b)
#define FRODO_APPLY(macro, ...) macro(__VA_ARGS__)

/* ---- The families: how A and the noise are made ---- */

#define FRODO_SHAKE 1
#define FRODO_AES 2
#define FRODO_TILED_A 3
#define FRODO_BLOCKWISE 4
#define FRODO_XOSHIRO 5
#define FRODO_TRIVIUM 6
#define FRODO_ROTATED 7
#define FRODO_WINDOWED 8
#define FRODO_FIXED 9

/* The order in which a generator can give A: any tile at any time, or each entry once in turn. */
#define FRODO_ANY_ORDER 0
#define FRODO_ROW_BY_ROW 1
#define FRODO_COLUMN_BY_COLUMN 2

/* family, order, default strategy, the same with the tile engine, what the noise's separators gain */
#define FRODO_SHAKE_FIELDS     FRODO_SHAKE,     FRODO_ANY_ORDER,        compact,  tile,     0
#define FRODO_AES_FIELDS       FRODO_AES,       FRODO_ANY_ORDER,        compact,  compact,  0
#define FRODO_TILED_A_FIELDS   FRODO_TILED_A,   FRODO_ANY_ORDER,        bos,      tile,     0
#define FRODO_BLOCKWISE_FIELDS FRODO_BLOCKWISE, FRODO_ANY_ORDER,        C,        tile,     0
#define FRODO_XOSHIRO_FIELDS   FRODO_XOSHIRO,   FRODO_COLUMN_BY_COLUMN, buffered, buffered, 1
#define FRODO_TRIVIUM_FIELDS   FRODO_TRIVIUM,   FRODO_ROW_BY_ROW,       buffered, buffered, 2
#define FRODO_ROTATED_FIELDS   FRODO_ROTATED,   FRODO_ANY_ORDER,        compact,  compact,  3
#define FRODO_WINDOWED_FIELDS  FRODO_WINDOWED,  FRODO_ANY_ORDER,        compact,  compact,  4
#define FRODO_FIXED_FIELDS     FRODO_FIXED,     FRODO_ANY_ORDER,        compact,  compact,  5

/* ---- The schemes: n, salted, family, title ---- */

#define FRODO_SCHEME_frodokem640shake      640,  1, FRODO_SHAKE_FIELDS,     "FrodoKEM-640-SHAKE"
#define FRODO_SCHEME_frodokem976shake      976,  1, FRODO_SHAKE_FIELDS,     "FrodoKEM-976-SHAKE"
#define FRODO_SCHEME_frodokem1344shake     1344, 1, FRODO_SHAKE_FIELDS,     "FrodoKEM-1344-SHAKE"
#define FRODO_SCHEME_frodokem640aes        640,  1, FRODO_AES_FIELDS,       "FrodoKEM-640-AES"
#define FRODO_SCHEME_frodokem976aes        976,  1, FRODO_AES_FIELDS,       "FrodoKEM-976-AES"
#define FRODO_SCHEME_frodokem1344aes       1344, 1, FRODO_AES_FIELDS,       "FrodoKEM-1344-AES"
#define FRODO_SCHEME_efrodokem640shake     640,  0, FRODO_SHAKE_FIELDS,     "eFrodoKEM-640-SHAKE"
#define FRODO_SCHEME_efrodokem976shake     976,  0, FRODO_SHAKE_FIELDS,     "eFrodoKEM-976-SHAKE"
#define FRODO_SCHEME_efrodokem1344shake    1344, 0, FRODO_SHAKE_FIELDS,     "eFrodoKEM-1344-SHAKE"
#define FRODO_SCHEME_efrodokem640aes       640,  0, FRODO_AES_FIELDS,       "eFrodoKEM-640-AES"
#define FRODO_SCHEME_efrodokem976aes       976,  0, FRODO_AES_FIELDS,       "eFrodoKEM-976-AES"
#define FRODO_SCHEME_efrodokem1344aes      1344, 0, FRODO_AES_FIELDS,       "eFrodoKEM-1344-AES"
#define FRODO_SCHEME_frodokem640tileda     640,  1, FRODO_TILED_A_FIELDS,   "FrodoKEM-640-TiledA"
#define FRODO_SCHEME_frodokem976tileda     976,  1, FRODO_TILED_A_FIELDS,   "FrodoKEM-976-TiledA"
#define FRODO_SCHEME_frodokem1344tileda    1344, 1, FRODO_TILED_A_FIELDS,   "FrodoKEM-1344-TiledA"
#define FRODO_SCHEME_frodokem640blockwise  640,  1, FRODO_BLOCKWISE_FIELDS, "FrodoKEM-640-Blockwise"
#define FRODO_SCHEME_frodokem976blockwise  976,  1, FRODO_BLOCKWISE_FIELDS, "FrodoKEM-976-Blockwise"
#define FRODO_SCHEME_frodokem1344blockwise 1344, 1, FRODO_BLOCKWISE_FIELDS, "FrodoKEM-1344-Blockwise"

#if FRODO_EXPERIMENTAL
#define FRODO_SCHEME_frodokem640xoshiro    640,  1, FRODO_XOSHIRO_FIELDS,   "FrodoKEM-640-Xoshiro"
#define FRODO_SCHEME_frodokem976xoshiro    976,  1, FRODO_XOSHIRO_FIELDS,   "FrodoKEM-976-Xoshiro"
#define FRODO_SCHEME_frodokem1344xoshiro   1344, 1, FRODO_XOSHIRO_FIELDS,   "FrodoKEM-1344-Xoshiro"
#define FRODO_SCHEME_frodokem640trivium    640,  1, FRODO_TRIVIUM_FIELDS,   "FrodoKEM-640-Trivium"
#define FRODO_SCHEME_frodokem976trivium    976,  1, FRODO_TRIVIUM_FIELDS,   "FrodoKEM-976-Trivium"
#define FRODO_SCHEME_frodokem1344trivium   1344, 1, FRODO_TRIVIUM_FIELDS,   "FrodoKEM-1344-Trivium"
#define FRODO_SCHEME_frodokem640rotated    640,  1, FRODO_ROTATED_FIELDS,   "FrodoKEM-640-Rotated"
#define FRODO_SCHEME_frodokem976rotated    976,  1, FRODO_ROTATED_FIELDS,   "FrodoKEM-976-Rotated"
#define FRODO_SCHEME_frodokem1344rotated   1344, 1, FRODO_ROTATED_FIELDS,   "FrodoKEM-1344-Rotated"
#define FRODO_SCHEME_frodokem640windowed   640,  1, FRODO_WINDOWED_FIELDS,  "FrodoKEM-640-Windowed"
#define FRODO_SCHEME_frodokem976windowed   976,  1, FRODO_WINDOWED_FIELDS,  "FrodoKEM-976-Windowed"
#define FRODO_SCHEME_frodokem1344windowed  1344, 1, FRODO_WINDOWED_FIELDS,  "FrodoKEM-1344-Windowed"
#define FRODO_SCHEME_frodokem640fixed      640,  1, FRODO_FIXED_FIELDS,     "FrodoKEM-640-Fixed"
#define FRODO_SCHEME_frodokem976fixed      976,  1, FRODO_FIXED_FIELDS,     "FrodoKEM-976-Fixed"
#define FRODO_SCHEME_frodokem1344fixed     1344, 1, FRODO_FIXED_FIELDS,     "FrodoKEM-1344-Fixed"
#endif

#if FRODO_INSECURE_TEST_SIZE
#define FRODO_SCHEME_frodokem176shake      176,  1, FRODO_SHAKE_FIELDS,     "FrodoKEM-176-SHAKE"
#define FRODO_SCHEME_frodokem176aes        176,  1, FRODO_AES_FIELDS,       "FrodoKEM-176-AES"
#define FRODO_SCHEME_frodokem176tileda     176,  1, FRODO_TILED_A_FIELDS,   "FrodoKEM-176-TiledA"
#define FRODO_SCHEME_frodokem176blockwise  176,  1, FRODO_BLOCKWISE_FIELDS, "FrodoKEM-176-Blockwise"
#define FRODO_SCHEME_frodokem176xoshiro    176,  1, FRODO_XOSHIRO_FIELDS,   "FrodoKEM-176-Xoshiro"
#define FRODO_SCHEME_frodokem176trivium    176,  1, FRODO_TRIVIUM_FIELDS,   "FrodoKEM-176-Trivium"
#define FRODO_SCHEME_frodokem176rotated    176,  1, FRODO_ROTATED_FIELDS,   "FrodoKEM-176-Rotated"
#define FRODO_SCHEME_frodokem176windowed   176,  1, FRODO_WINDOWED_FIELDS,  "FrodoKEM-176-Windowed"
#define FRODO_SCHEME_frodokem176fixed      176,  1, FRODO_FIXED_FIELDS,     "FrodoKEM-176-Fixed"
#endif

/* A name that is not in the table stays one field, so the second is the 2 that follows it. */
#define FRODO_SECOND_FIELD(first, second, ...) second
#ifdef FRODO_SCHEME
#if FRODO_APPLY(FRODO_SECOND_FIELD, FRODO_PASTE(FRODO_SCHEME_, FRODO_SCHEME), 2, 0) == 2
#error "FRODO_SCHEME is unknown. Xoshiro, Trivium, Rotated, Windowed and Fixed need FRODO_EXPERIMENTAL=1"
#include "the build stops here"
#endif
#endif

#define FRODO_FIELD_N(n, salted, family, order, strategy, on_tile, gain, title) n
#define FRODO_FIELD_SALTED(n, salted, family, order, strategy, on_tile, gain, title) salted
#define FRODO_FIELD_FAMILY(n, salted, family, order, strategy, on_tile, gain, title) family
#define FRODO_FIELD_ORDER(n, salted, family, order, strategy, on_tile, gain, title) order
#define FRODO_FIELD_STRATEGY(n, salted, family, order, strategy, on_tile, gain, title) strategy
#define FRODO_FIELD_ON_TILE(n, salted, family, order, strategy, on_tile, gain, title) on_tile
#define FRODO_FIELD_GAIN(n, salted, family, order, strategy, on_tile, gain, title) gain
#define FRODO_FIELD_TITLE(n, salted, family, order, strategy, on_tile, gain, title) title
#define FRODO_FIELD(field, s) FRODO_APPLY(field, FRODO_PASTE(FRODO_SCHEME_, s))

#define FRODO_N(s) FRODO_FIELD(FRODO_FIELD_N, s)
#define FRODO_SALTED(s) FRODO_FIELD(FRODO_FIELD_SALTED, s)
#define FRODO_FAMILY(s) FRODO_FIELD(FRODO_FIELD_FAMILY, s)
#define FRODO_ORDER(s) FRODO_FIELD(FRODO_FIELD_ORDER, s)
#define FRODO_A_IS_TILED(s) \
  (((FRODO_FAMILY(s) == FRODO_TILED_A) | (FRODO_FAMILY(s) == FRODO_BLOCKWISE)) & 1)
#define FRODO_A_IS_SHAKE(s) ((FRODO_A_IS_TILED(s) | (FRODO_FAMILY(s) == FRODO_SHAKE)) & 1)
#define FRODO_LOG_Q(s) FRODO_IF(FRODO_N(s) <= 640, 15, 16)
#define FRODO_LEN_BYTES(s) FRODO_IF(FRODO_N(s) <= 640, 16, FRODO_IF(FRODO_N(s) == 976, 24, 32))
#define FRODO_SALT_BYTES(s) (2 * FRODO_SALTED(s) * FRODO_LEN_BYTES(s))
#define FRODO_NOISE_SEED_BYTES(s) ((1 + FRODO_SALTED(s)) * FRODO_LEN_BYTES(s))

/* A tile is what one SHAKE128 block gives, or ten AES blocks. */
#define FRODO_TILE(s) FRODO_IF(FRODO_FAMILY(s) == FRODO_AES, 80, 84)
#define FRODO_TILES(s) ((FRODO_N(s) + FRODO_TILE(s) - 1) / FRODO_TILE(s))
#define FRODO_ENTRIES(s, tiles) FRODO_MIN((tiles) * FRODO_TILE(s), FRODO_N(s))

/* What a generator keeps of seedA. Its file, src/matrix_*.c, has the layout. */
#define FRODO_MATRIX_SEED_BYTES(s) \
  FRODO_IF(FRODO_FAMILY(s) == FRODO_AES, 176, \
  FRODO_IF((FRODO_FAMILY(s) == FRODO_XOSHIRO) | (FRODO_FAMILY(s) == FRODO_TRIVIUM), 40, \
  FRODO_IF(FRODO_FAMILY(s) == FRODO_ROTATED, 2 * FRODO_N(s), \
  FRODO_IF(FRODO_FAMILY(s) == FRODO_WINDOWED, 2 * FRODO_N(s) + 4096 + 256, 20))))

#endif
