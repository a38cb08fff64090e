/* Short names for the constants of the scheme that is being compiled, for C and assembly.
 *
 * Matrices of 16-bit entries are kept as 32-bit words of two entries, the first in the low half.
 * A block of several rows is interleaved: word w of row r is at [w * rows + r]. Pieces of S and S'
 * are interleaved in the same way, with one signed byte for each entry.
 */
#ifndef FRODO_SCHEME
#error "Name a scheme, as in -DFRODO_SCHEME=frodokem640shake"
#endif

#define SYMBOL(name) FRODO_PASTE(FRODO_SCHEME, _##name)

#define N FRODO_N(FRODO_SCHEME)
#define FAMILY FRODO_FAMILY(FRODO_SCHEME)
#define ORDER FRODO_ORDER(FRODO_SCHEME)
#define LOG_Q FRODO_LOG_Q(FRODO_SCHEME)
#define SECRET_BYTES FRODO_LEN_BYTES(FRODO_SCHEME)
#define SALT_BYTES FRODO_SALT_BYTES(FRODO_SCHEME)
#define NOISE_SEED_BYTES FRODO_NOISE_SEED_BYTES(FRODO_SCHEME)
#define SEED_A_BYTES 16
#define MESSAGE_BITS (SECRET_BYTES / 8)
#define XOF_RATE_WORDS FRODO_IF(N <= 640, 42, 34)

#define ROW_WORDS (N / 2)
#define TILES FRODO_TILES(FRODO_SCHEME)
#define TILE_WORDS (FRODO_TILE(FRODO_SCHEME) / 2)
#define WORDS_OF(tiles) (FRODO_ENTRIES(FRODO_SCHEME, tiles) / 2)
#define A_IS_TILED FRODO_A_IS_TILED(FRODO_SCHEME)
#define A_IS_SHAKE FRODO_A_IS_SHAKE(FRODO_SCHEME)
#define A_IS_FUSED FRODO_PARAM_FUSED(FRODO_SCHEME)
#define PACKED_BYTES(entries) ((entries) * LOG_Q / 8)

#define KG_ON_ENGINE (FRODO_KG_NESTS(FRODO_SCHEME) == FRODO_ON_ENGINE)
#define ENC_ON_ENGINE (FRODO_ENC_NESTS(FRODO_SCHEME) == FRODO_ON_ENGINE)
#define USES_ENGINE (KG_ON_ENGINE | ENC_ON_ENGINE)
/* Only beside the engine's products do hashing and copying take long enough to earn the code. */
#define UNROLLS_BYTE_LOOPS USES_ENGINE
/* The words of a row of S' that the engine's nest keeps. */
#define PIECE_WORDS (ENC_SPAN / 2)

#define KG_HELD FRODO_KG_HELD(FRODO_SCHEME)
#define KG_WINDOW FRODO_KG_WINDOW(FRODO_SCHEME)
#define KG_COLUMNS FRODO_KG_COLUMNS(FRODO_SCHEME)
#define KG_SPAN FRODO_KG_SPAN(FRODO_SCHEME)
#define KG_BLOCK FRODO_KG_BLOCK(FRODO_SCHEME)
#define KG_READS_SK FRODO_KG_READS_SK(FRODO_SCHEME)
#define KG_BOOKMARK FRODO_KG_BOOKMARK(FRODO_SCHEME)

#define ENC_ROWS FRODO_ENC_ROWS(FRODO_SCHEME)
#define ENC_HELD FRODO_ENC_HELD(FRODO_SCHEME)
#define ENC_WINDOW FRODO_ENC_WINDOW(FRODO_SCHEME)
#define ENC_BATCH FRODO_ENC_BATCH(FRODO_SCHEME)
#define ENC_BLOCK FRODO_ENC_BLOCK(FRODO_SCHEME)
#define ENC_SPAN FRODO_ENC_SPAN(FRODO_SCHEME)
#define ENC_BOOKMARK FRODO_ENC_BOOKMARK(FRODO_SCHEME)
/* What is left when a piece of S' is cut into blocks, and its 8 rows into groups. */
#define ENC_TAIL (ENC_SPAN % ENC_BLOCK)
#define ENC_LAST_ROWS (8 % ENC_ROWS)

/* The rows of A, or of B', that multiply_dot takes. */
#define DOT_BLOCK 4
