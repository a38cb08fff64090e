/* B = A S + E in blocks. strategies.yaml explains the sizes.
 *
 *   for each ROWS_HELD rows of B: sample their part of E
 *     for each ROWS_SERVED of them
 *       for each COLUMNS columns of S
 *         for each piece of those columns: sample it, or find it in sk
 *           for each BLOCK_ROWS rows: make the block of A, and multiply
 *     pack the rows
 */
#include "../schedule.h"

#if IN_BLOCKS(KEYGEN)

#define KEYGEN_PIECE_WORDS (KEYGEN(PIECE_ENTRIES) / 2)

typedef struct {
#if KEYGEN(BOOKMARK)
  bookmark mark;
#endif
  uint32_t b[KEYGEN(B_BYTES) / 4];
  uint32_t a[KEYGEN(A_BYTES) / 4]; /* Scratch space too, between products. */
#if !KEYGEN(READS_SK)
  uint32_t s[KEYGEN(S_BYTES) / 4];
#endif
} keygen_buffers;

STATIC_ASSERT(keygen_buffers_are_as_described, sizeof(keygen_buffers) == KEYGEN(BUFFER_BYTES));

#if KEYGEN(BOOKMARK)
#define KEYGEN_BOOKMARK_IN(w) (&(w)->mark)
#else
#define KEYGEN_BOOKMARK_IN(w) NULL
#endif

/* The rows of B from `row` to `end`, whose sums are at `b`, and the piece of S that they meet. */
typedef struct {
  uint32_t *b;
  unsigned row, end;
  unsigned column, tile, words;
} keygen_step;

#if !A_COMES_BY_COLUMNS
INLINE void fill_block(keygen_buffers *w, expander *x, unsigned rows, keygen_step at) {
  STEP(&x->m, ending_of_fill(rows, at.words, w->a, x, at.row, at.tile),
       KERNEL(generator_fill_keygen)(rows, at.words, w->a, x, at.row, at.tile));
}
#endif

#if KEYGEN(READS_SK)

INLINE void add_piece_of_s(keygen_buffers *w, expander *x, const uint8_t *stored, keygen_step at) {
  const uint8_t *const s = stored + 4 * (at.tile * TILE_WORDS);
  for (; at.row != at.end && goes_on(&x->m); at.row += DOT_ROWS, at.b += NBAR_WORDS * DOT_ROWS) {
    fill_block(w, x, DOT_ROWS, at);
    STEP(&x->m,
         ending_of_dot(at.b, w->a, s, at.words, 0) +
             ending_of_dot(at.b, w->a, s, at.words, NBAR / 2),
         KERNEL(multiply_dot)(at.b, w->a, s, at.words, 0) +
             KERNEL(multiply_dot)(at.b, w->a, s, at.words, NBAR / 2));
  }
}

STATIC_ASSERT(multiply_dot_takes_a_whole_block,
              KEYGEN(BLOCK_ROWS) == DOT_ROWS && KEYGEN(COLUMNS) == NBAR);

#else

DEFINE_LAYOUT(LOCAL, layout_of_s, AS_BYTES, KEYGEN(COLUMNS))

INLINE void add_piece_of_s(keygen_buffers *w, expander *x, const uint8_t *stored, keygen_step at) {
  noise_layout *const layout = KEYGEN(COLUMNS) == NBAR ? layout_of_all_rows : layout_of_s;
  const noise_target to_s = {layout, w->s, KEYGEN_BOOKMARK_IN(w)};
  (void)stored;
  noise_secret(KEYGEN(COLUMNS), at.words, x, &to_s, at.column, at.tile * TILE_WORDS);
#if A_COMES_BY_COLUMNS
  generator_times_secret(x, at.b, w->s, w->a);
#else
  const unsigned rows = KEYGEN(BLOCK_ROWS);
  for (; at.row + rows <= at.end && goes_on(&x->m); at.row += rows, at.b += NBAR_WORDS * rows) {
    fill_block(w, x, rows, at);
    STEP(&x->m, ending_of_as(at.b, w->a, w->s, at.words, at.column),
         KERNEL(multiply_as)(at.b, w->a, w->s, at.words, at.column));
  }
  for (; rows > 1 && at.row != at.end && goes_on(&x->m); at.row++, at.b += NBAR_WORDS) {
    fill_block(w, x, 1, at);
    STEP(&x->m, ending_of_as(at.b, w->a, w->s, at.words, at.column),
         KERNEL(multiply_as_row)(at.b, w->a, w->s, at.words, at.column));
  }
#endif
}

#endif

/* Computes `held` rows of B from row `first` on. */
INLINE void compute_held_rows(keygen_buffers *w, expander *x, const uint8_t *stored, unsigned first,
                              unsigned held) {
  {
    const noise_target to_b = {layout_of_words, w->b, KEYGEN_BOOKMARK_IN(w)};
    noise_error(1, NBAR_WORDS * held, x, &to_b, ERROR_E_OR_E_PRIME, NBAR_WORDS * first, 0);
  }
  for (unsigned row = 0; row < held && !is_cut_short(&x->m); row += KEYGEN(ROWS_SERVED)) {
    for (unsigned column = 0; column < NBAR; column += KEYGEN(COLUMNS)) {
      for (unsigned tile = 0; tile < TILES; tile += KEYGEN(PIECE_TILES)) {
        const keygen_step step = {
            .b = w->b + NBAR_WORDS * row,
            .row = first + row,
            .end = first + row + smaller(KEYGEN(ROWS_SERVED), held - row),
            .column = column,
            .tile = tile,
            .words = smaller(KEYGEN_PIECE_WORDS, ROW_WORDS - tile * TILE_WORDS),
        };
        add_piece_of_s(w, x, stored, step);
      }
    }
  }
}

INTERNAL KEY_GENERATION(keygen_in_blocks) {
  keygen_buffers *const w = (keygen_buffers *)buffers;
  bookmark *const mark = KEYGEN_BOOKMARK_IN(w);
  const uint8_t *stored = NULL;
  noise_clear_bookmark(mark);

  /* S^T goes out first if it can, which leaves the bookmark at E. In a stream, it follows B. */
  if (!output_streams(sk)) stored = key_store_matrix(x, sk, mark);
  for (unsigned first = 0; first < N && goes_on(&x->m); first += KEYGEN(ROWS_HELD)) {
    const unsigned held = smaller(KEYGEN(ROWS_HELD), N - first);
    compute_held_rows(w, x, stored, first, held);

    /* To pack, B is one long row. */
    const row_part rows = {
        .words = w->b, .stride = 1, .first = NBAR_WORDS * first, .count = NBAR_WORDS * held};
    uint8_t carry = 0;
    output_row(&x->m, pk, PK_B, &rows, &carry, (uint8_t *)w->a);
  }
  if (output_streams(sk)) key_stream_matrix(x, sk, mark, w->a, KEYGEN_PIECE_WORDS);
}

STATIC_ASSERT(a_stream_cannot_be_read_back, !(KEYGEN_HAS_STREAM && KEYGEN(READS_SK)));

#endif
