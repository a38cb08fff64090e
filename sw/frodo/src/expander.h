/* What turns the two seeds into pieces of A and of the noise, in any order. */

/* A place in the noise stream, kept while the Keccak state serves other ends. */
typedef struct {
  uint32_t block_end; /* The stream position at which the saved block ends; 0 if there is none. */
  uint32_t state[KECCAK_WORDS];
} bookmark;

typedef struct {
  uint32_t matrix_seed[FRODO_MATRIX_SEED_BYTES(FRODO_SCHEME) / 4]; /* First, for the assembly. */
  uint32_t keccak[FRODO_KECCAK_STATE_BYTES / 4];
  uint32_t noise_seed[NOISE_SEED_BYTES / 4 + 1];
  uint32_t has_bookmark; /* If so, it directly follows this structure. */
} expander;

INLINE bookmark *bookmark_of(expander *x) { return x->has_bookmark ? (bookmark *)(x + 1) : NULL; }

/* Each generator of A defines matrix_start(x, seed_a) and these two, which differ only in the
 * number of rows that `out` interleaves: KG_BLOCK or ENC_BLOCK. They write `words` words of each
 * of `rows` rows, from tile `tile` of row `row` on.
 *
 * If its ORDER is FRODO_ROW_BY_ROW, it is asked for each whole row once, in turn. If it is
 * FRODO_COLUMN_BY_COLUMN, it defines the two products instead, as matrix_xoshiro.c does. */
#define MATRIX_FILL(name)                                                                    \
  void SYMBOL(name)(unsigned rows, unsigned words, uint32_t *out, expander *x, unsigned row, \
                    unsigned tile)

#define DEFINE_MATRIX_FILL(name, stride)                                                      \
  static OPAQUE MATRIX_FILL(name) {                                                           \
    for (unsigned r = 0; r < rows; r++) matrix_row(out + r, stride, x, row + r, tile, words); \
  }
