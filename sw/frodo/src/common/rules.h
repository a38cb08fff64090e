/* Generated from sw/frodo/strategies.yaml by `make generate`. Do not edit.
 *
 * Stops a build whose options break one of that file's rules. Then says which operations share
 * their code. params.h includes it.
 */
/* clang-format off */

#if FRODO_MASKED && FRODO_ONE_PASS
#error "FRODO_MASKED cannot go with FRODO_SHORT_KEY or FRODO_STREAMED_INPUT, which multiply S unmasked"
#include "the build stops here"
#elif FAMILY != FRODO_SHAKE && FAMILY != FRODO_AES && !A_IS_TILED && (FRODO_STREAMED_INPUT || FRODO_ONE_PASS)
#error "An experimental scheme takes neither FRODO_SHORT_KEY nor FRODO_STREAMED_INPUT"
#include "the build stops here"
#elif FAMILY != FRODO_SHAKE && FAMILY != FRODO_AES && !A_IS_TILED && FRODO_HOOKED
#error "An experimental scheme takes no FRODO_HOOK"
#include "the build stops here"
#elif FAMILY != FRODO_SHAKE && FAMILY != FRODO_AES && FRODO_USE_VAULT
#error "The vault masks only the standard schemes; build this one for core pq"
#include "the build stops here"
#elif FRODO_MASKED && FRODO_USE_VAULT
#error "FRODO_MASKED is for core pq; the vault masks everything by itself"
#include "the build stops here"
#endif

/* ---- Strategy vault ---- */

#if HAS_STRATEGY(KEYGEN, vault) || HAS_STRATEGY(ENCAPS, vault) || HAS_STRATEGY(DECAPS, vault)
#if FAMILY != FRODO_SHAKE && FAMILY != FRODO_AES
#error "Strategy vault does not suit this scheme; `frodov list` shows those that do"
#include "the build stops here"
#elif !FRODO_USE_VAULT || !FRODO_USE_KECCAK || FRODO_USE_TILE
#error "Strategy vault needs FRODO_USE_VAULT=1 and FRODO_USE_KECCAK=1, and no tile engine"
#include "the build stops here"
#endif
#endif

/* ---- Strategy wide ---- */

#if HAS_STRATEGY(KEYGEN, wide) || HAS_STRATEGY(ENCAPS, wide) || HAS_STRATEGY(DECAPS, wide)
#if FAMILY != FRODO_SHAKE && FAMILY != FRODO_AES && !A_IS_TILED
#error "Strategy wide does not suit this scheme; `frodov list` shows those that do"
#include "the build stops here"
#elif !FRODO_USE_TILE || !FRODO_USE_KECCAK
#error "Strategy wide needs FRODO_USE_TILE=1 and FRODO_USE_KECCAK=1"
#include "the build stops here"
#elif FRODO_TILE_MEMORY < 16 * (N + 8)
#error "Strategy wide needs a FRODO_TILE_MEMORY of 16 n + 128 or more"
#include "the build stops here"
#elif !FRODO_USE_AES && FAMILY == FRODO_AES
#error "Strategy wide needs FRODO_USE_AES=1 for this scheme"
#include "the build stops here"
#endif
#endif

/* ---- Strategy tile ---- */

#if HAS_STRATEGY(KEYGEN, tile) || HAS_STRATEGY(ENCAPS, tile) || HAS_STRATEGY(DECAPS, tile)
#if FAMILY != FRODO_SHAKE && !A_IS_TILED
#error "Strategy tile does not suit this scheme; `frodov list` shows those that do"
#include "the build stops here"
#elif !FRODO_USE_TILE || !FRODO_USE_KECCAK
#error "Strategy tile needs FRODO_USE_TILE=1 and FRODO_USE_KECCAK=1"
#include "the build stops here"
#endif
#endif

/* ---- Strategy C ---- */

#if HAS_STRATEGY(KEYGEN, C) || HAS_STRATEGY(ENCAPS, C) || HAS_STRATEGY(DECAPS, C)
#if FAMILY != FRODO_BLOCKWISE
#error "Strategy C does not suit this scheme; `frodov list` shows those that do"
#include "the build stops here"
#endif
#endif

/* ---- Strategy B ---- */

#if HAS_STRATEGY(KEYGEN, B) || HAS_STRATEGY(ENCAPS, B) || HAS_STRATEGY(DECAPS, B)
#if FAMILY != FRODO_BLOCKWISE
#error "Strategy B does not suit this scheme; `frodov list` shows those that do"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(ENCAPS, B)
#if ENCAPS(PARAM_T_RP) != 1 && ENCAPS(PARAM_T_RP) != 2 && ENCAPS(PARAM_T_RP) != 4 && ENCAPS(PARAM_T_RP) != 8
#error "FRODO_T_RP must be 1, 2, 4 or 8"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(DECAPS, B)
#if DECAPS(PARAM_T_RP) != 1 && DECAPS(PARAM_T_RP) != 2 && DECAPS(PARAM_T_RP) != 4 && DECAPS(PARAM_T_RP) != 8
#error "FRODO_DECAPS_T_RP must be 1, 2, 4 or 8"
#include "the build stops here"
#endif
#endif

/* ---- Strategy A ---- */

#if HAS_STRATEGY(KEYGEN, A) || HAS_STRATEGY(ENCAPS, A) || HAS_STRATEGY(DECAPS, A)
#if FAMILY != FRODO_BLOCKWISE
#error "Strategy A does not suit this scheme; `frodov list` shows those that do"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(ENCAPS, A)
#if ENCAPS(PARAM_T_RP) != 1 && ENCAPS(PARAM_T_RP) != 2 && ENCAPS(PARAM_T_RP) != 4 && ENCAPS(PARAM_T_RP) != 8
#error "FRODO_T_RP must be 1, 2, 4 or 8"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(DECAPS, A)
#if DECAPS(PARAM_T_RP) != 1 && DECAPS(PARAM_T_RP) != 2 && DECAPS(PARAM_T_RP) != 4 && DECAPS(PARAM_T_RP) != 8
#error "FRODO_DECAPS_T_RP must be 1, 2, 4 or 8"
#include "the build stops here"
#endif
#endif

/* ---- Strategy bos ---- */

#if HAS_STRATEGY(KEYGEN, bos) || HAS_STRATEGY(ENCAPS, bos) || HAS_STRATEGY(DECAPS, bos)
#if FAMILY != FRODO_TILEDA
#error "Strategy bos does not suit this scheme; `frodov list` shows those that do"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(ENCAPS, bos)
#if ENCAPS(PARAM_T_ED) < 0 || ENCAPS(PARAM_T_ED) >= 8
#error "FRODO_T_ED must be 0 to 7 with strategy bos"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(DECAPS, bos)
#if DECAPS(PARAM_T_ED) < 0 || DECAPS(PARAM_T_ED) >= 8
#error "FRODO_DECAPS_T_ED must be 0 to 7 with strategy bos"
#include "the build stops here"
#endif
#endif

/* ---- Strategy compact ---- */

#if HAS_STRATEGY(KEYGEN, compact) || HAS_STRATEGY(ENCAPS, compact) || HAS_STRATEGY(DECAPS, compact)
#if A_IS_TILED || FRODO_BY_ROWS(FRODO_SCHEME) || A_COMES_BY_COLUMNS
#error "Strategy compact does not suit this scheme; `frodov list` shows those that do"
#include "the build stops here"
#elif FRODO_USE_VAULT
#error "With the vault, every operation is masked, so the strategy must be vault"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(ENCAPS, compact)
#if ENCAPS(PARAM_T_RP) != 1 && ENCAPS(PARAM_T_RP) != 2 && ENCAPS(PARAM_T_RP) != 4 && ENCAPS(PARAM_T_RP) != 8
#error "FRODO_T_RP must be 1, 2, 4 or 8"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(DECAPS, compact)
#if DECAPS(PARAM_T_RP) != 1 && DECAPS(PARAM_T_RP) != 2 && DECAPS(PARAM_T_RP) != 4 && DECAPS(PARAM_T_RP) != 8
#error "FRODO_DECAPS_T_RP must be 1, 2, 4 or 8"
#include "the build stops here"
#endif
#endif

/* ---- Strategy buffered ---- */

#if HAS_STRATEGY(KEYGEN, buffered) || HAS_STRATEGY(ENCAPS, buffered) || HAS_STRATEGY(DECAPS, buffered)
#if A_IS_TILED
#error "Strategy buffered does not suit this scheme; `frodov list` shows those that do"
#include "the build stops here"
#elif FRODO_USE_VAULT
#error "With the vault, every operation is masked, so the strategy must be vault"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(KEYGEN, buffered)
#if KEYGEN(PARAM_FUSED) != 0 && KEYGEN(PARAM_FUSED) != 1
#error "FRODO_FUSED must be 0 or 1"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(ENCAPS, buffered)
#if ENCAPS(PARAM_FUSED) != 0 && ENCAPS(PARAM_FUSED) != 1
#error "FRODO_FUSED must be 0 or 1"
#include "the build stops here"
#endif
#endif

#if HAS_STRATEGY(DECAPS, buffered)
#if DECAPS(PARAM_FUSED) != 0 && DECAPS(PARAM_FUSED) != 1
#error "FRODO_FUSED must be 0 or 1"
#include "the build stops here"
#endif
#endif

/* ---- Schedule vault ---- */

/* ---- Schedule engine ---- */

#if HAS_SCHEDULE(KEYGEN, ENGINE)
#if KEYGEN(ROWS_HELD) < 1 || KEYGEN(ROWS_HELD) > N
#error "FRODO_T_K must be 1 to n"
#include "the build stops here"
#endif
#endif

#if HAS_SCHEDULE(ENCAPS, ENGINE)
#if ENCAPS(PIECE_ENTRIES) < 8 || ENCAPS(PIECE_ENTRIES) > N || ENCAPS(PIECE_ENTRIES) % 4 != 0
#error "FRODO_T_SP must be a multiple of 4, from 8 to n"
#include "the build stops here"
#endif
#endif

#if HAS_SCHEDULE(DECAPS, ENGINE)
#if DECAPS(PIECE_ENTRIES) < 8 || DECAPS(PIECE_ENTRIES) > N || DECAPS(PIECE_ENTRIES) % 4 != 0
#error "FRODO_DECAPS_T_SP must be a multiple of 4, from 8 to n"
#include "the build stops here"
#endif
#endif

/* ---- Schedule blocks ---- */

#if HAS_SCHEDULE(KEYGEN, BLOCKS)
#if KEYGEN(ROWS_SERVED) < 1 || KEYGEN(ROWS_SERVED) > N
#error "FRODO_T_K must be 1 to n"
#include "the build stops here"
#elif KEYGEN(ROWS_SERVED) % 4 != 0 && KEYGEN(READS_SK)
#error "FRODO_T_K must be a multiple of 4 when S is read back from sk"
#include "the build stops here"
#elif KEYGEN(COLUMNS) != 1 && KEYGEN(COLUMNS) != 2 && KEYGEN(COLUMNS) != 4 && KEYGEN(COLUMNS) != 8
#error "FRODO_T_C must be 1, 2, 4 or 8"
#include "the build stops here"
#elif KEYGEN(PIECE_TILES) < 1 || KEYGEN(PIECE_TILES) > TILES
#error "FRODO_T_S must be 1 to the number of tiles in a row"
#include "the build stops here"
#endif
#endif

#if HAS_SCHEDULE(ENCAPS, BLOCKS)
#if ENCAPS(TILES_HELD) < 1 || ENCAPS(TILES_HELD) > TILES || ENCAPS(TILES_SERVED) < 1 || ENCAPS(TILES_SERVED) > TILES
#error "FRODO_W and FRODO_T_ED must be 1 to the number of tiles in a row"
#include "the build stops here"
#elif ENCAPS(BLOCK_TILES) < 1 || ENCAPS(BLOCK_TILES) > ENCAPS(TILES_SERVED)
#error "FRODO_T_ED must be 1 to FRODO_W"
#include "the build stops here"
#elif (ENCAPS(BLOCK_ROWS) != 2 && ENCAPS(BLOCK_ROWS) != 4 && ENCAPS(BLOCK_ROWS) != 8) || ENCAPS(BLOCK_ROWS) * ENCAPS(ROWS) % 4 != 0
#error "FRODO_T_IP must be 2, 4 or 8, and not 2 if FRODO_T_RP is 1"
#include "the build stops here"
#elif ENCAPS(PIECE_ENTRIES) < 8 || ENCAPS(PIECE_ENTRIES) > N || (ENCAPS(PIECE_ENTRIES) % 8 != 0 && FAMILY != FRODO_BLOCKWISE)
#error "FRODO_T_SP must be a multiple of 8, from 8 to n"
#include "the build stops here"
#elif ENCAPS(ROWS) != 1 && ENCAPS(TILES_HELD) != TILES && FRODO_STREAMED
#error "A streamed ciphertext comes row by row: set FRODO_T_RP to 1, or FRODO_W to a whole row"
#include "the build stops here"
#endif
#endif

#if HAS_SCHEDULE(DECAPS, BLOCKS)
#if DECAPS(TILES_HELD) < 1 || DECAPS(TILES_HELD) > TILES || DECAPS(TILES_SERVED) < 1 || DECAPS(TILES_SERVED) > TILES
#error "FRODO_DECAPS_W and FRODO_DECAPS_T_ED must be 1 to the number of tiles in a row"
#include "the build stops here"
#elif DECAPS(BLOCK_TILES) < 1 || DECAPS(BLOCK_TILES) > DECAPS(TILES_SERVED)
#error "FRODO_DECAPS_T_ED must be 1 to FRODO_DECAPS_W"
#include "the build stops here"
#elif (DECAPS(BLOCK_ROWS) != 2 && DECAPS(BLOCK_ROWS) != 4 && DECAPS(BLOCK_ROWS) != 8) || DECAPS(BLOCK_ROWS) * DECAPS(ROWS) % 4 != 0
#error "FRODO_DECAPS_T_IP must be 2, 4 or 8, and not 2 if FRODO_DECAPS_T_RP is 1"
#include "the build stops here"
#elif DECAPS(PIECE_ENTRIES) < 8 || DECAPS(PIECE_ENTRIES) > N || (DECAPS(PIECE_ENTRIES) % 8 != 0 && FAMILY != FRODO_BLOCKWISE)
#error "FRODO_DECAPS_T_SP must be a multiple of 8, from 8 to n"
#include "the build stops here"
#endif
#endif

/* ---- Decaps runs the code of encaps if their schedules and sizes agree ---- */

#if HAS_SCHEDULE(ENCAPS, VAULT) && HAS_SCHEDULE(DECAPS, VAULT)
#define DECAPS_FOLLOWS_ENCAPS (ENCAPS(PIECE_BYTES) == DECAPS(PIECE_BYTES))
#elif HAS_SCHEDULE(ENCAPS, ENGINE) && HAS_SCHEDULE(DECAPS, ENGINE)
#define DECAPS_FOLLOWS_ENCAPS (ENCAPS(SLOTS) == DECAPS(SLOTS) && \
  ENCAPS(PIECE_ENTRIES) == DECAPS(PIECE_ENTRIES) && \
  ENCAPS(ROWS_READ) == DECAPS(ROWS_READ))
#elif HAS_SCHEDULE(ENCAPS, BLOCKS) && HAS_SCHEDULE(DECAPS, BLOCKS)
#define DECAPS_FOLLOWS_ENCAPS (ENCAPS(ROWS) == DECAPS(ROWS) && \
  ENCAPS(TILES_HELD) == DECAPS(TILES_HELD) && \
  ENCAPS(TILES_SERVED) == DECAPS(TILES_SERVED) && \
  ENCAPS(BLOCK_TILES) == DECAPS(BLOCK_TILES) && \
  ENCAPS(BLOCK_ROWS) == DECAPS(BLOCK_ROWS) && \
  ENCAPS(PIECE_ENTRIES) == DECAPS(PIECE_ENTRIES) && \
  ENCAPS(BOOKMARK) == DECAPS(BOOKMARK))
#else
#define DECAPS_FOLLOWS_ENCAPS 0
#endif

/* ---- Which operations need kernels of their own ---- */

#if IN_BLOCKS(KEYGEN)
#define FOR_KEYGEN_IN_BLOCKS(define) define(keygen, KEYGEN)
#else
#define FOR_KEYGEN_IN_BLOCKS(define)
#endif
#if IN_BLOCKS(ENCAPS)
#define FOR_ENCAPS_IN_BLOCKS(define) define(encaps, ENCAPS)
#else
#define FOR_ENCAPS_IN_BLOCKS(define)
#endif
#if IN_BLOCKS(DECAPS) && !DECAPS_FOLLOWS_ENCAPS
#define FOR_DECAPS_IN_BLOCKS(define) define(decaps, DECAPS)
#else
#define FOR_DECAPS_IN_BLOCKS(define)
#endif
