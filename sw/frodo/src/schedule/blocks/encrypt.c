/* B' = S' A + E' and C = S' B + E'' + Encode(mu) in blocks. strategies.yaml explains the sizes.
 *
 *   for each ROWS rows of B'
 *     for each TILES_HELD tiles of them: sample their part of E'
 *       for each TILES_SERVED of those
 *         for each piece of the rows of S': sample it
 *           for each BLOCK_TILES tiles and BLOCK_ROWS rows: make the block of A, and multiply
 *       pack the tiles
 *   for each ROWS rows of C: the same, with blocks of B from the public key
 */
#include "../schedule.h"

/* An operation's sizes, its buffers, and the functions that are compiled for those sizes. Every
 * function that takes it is inline, so it costs nothing at run time. */
typedef struct {
  unsigned rows, tiles_held, tiles_served, block_tiles, block_rows, piece_entries;
  int has_short_group, has_short_block;

  uint32_t *b; /* The held part of B', or of C. */
  uint32_t *a; /* A block of A or B. Scratch space too, between products. */
  int8_t *s;   /* A piece of S'. */
  uint8_t *carries;
  bookmark *mark;

  noise_layout *layout_of_b, *layout_of_s;
  product_from_left *multiply, *multiply_rest;
#if !A_COMES_BY_COLUMNS
  generator_fill *fill;
#endif
} blocks_plan;

INLINE int holds_whole_rows_of_s(blocks_plan p) { return p.piece_entries == N; }

/* The rows in the group that starts at `row`. */
INLINE unsigned group_rows(blocks_plan p, unsigned row) {
  return p.has_short_group ? smaller(p.rows, NBAR - row) : p.rows;
}

/* The rows in the next block, if `left` entries of the piece of S' remain. */
INLINE unsigned next_block_rows(blocks_plan p, unsigned left) {
  return p.has_short_block ? smaller(p.block_rows, left) : p.block_rows;
}

INLINE void sample_piece_of_s(blocks_plan p, expander *x, unsigned row, unsigned first_entry,
                              unsigned entries) {
  const noise_target to = {p.layout_of_s, p.s, p.mark};
  noise_secret(group_rows(p, row), entries / 2, x, &to, row, first_entry / 2);
}

INLINE void sample_error(blocks_plan p, expander *x, error_matrix matrix, unsigned rows,
                         unsigned first, unsigned words) {
  const noise_target to = {p.layout_of_b, p.b, p.mark};
  noise_error(rows, words, x, &to, matrix, first, 0);
}

/* Multiplies the block, which has `block_rows` rows, by the entries of the piece from `at` on. */
INLINE void multiply_block(blocks_plan p, machine *m, uint32_t *sums, unsigned words, unsigned rows,
                           unsigned at, unsigned block_rows) {
  const int is_rest = rows < p.rows || block_rows < p.block_rows;
  IN_STEPS(m, first, step, words, 8 * TILE_WORDS, {
    const uint32_t *const a = p.a + first * p.block_rows;
    const int8_t *const s = p.s + at * p.rows;
    uint32_t *const its_sums = sums + first * p.rows;
    STEP(m, ending_of_sa(s, a, its_sums, step, p.rows + p.block_rows),
         is_rest ? p.multiply_rest(s, a, its_sums, step) : p.multiply(s, a, its_sums, step));
  })
}

/* One pass of the group's rows of S': adds their product with tiles `tile` to `end` of A. */
INLINE void add_pass_of_s(blocks_plan p, expander *x, uint32_t *sums, unsigned row, unsigned tile,
                          unsigned end) {
#if A_COMES_BY_COLUMNS
  (void)row, (void)tile, (void)end;
  secret_times_generator(x, sums, p.s, p.a);
#else
  for (unsigned first = 0; first < N && !is_cut_short(&x->m); first += p.piece_entries) {
    const unsigned entries = smaller(p.piece_entries, N - first);
    if (!holds_whole_rows_of_s(p)) sample_piece_of_s(p, x, row, first, entries);
    for (unsigned block_tile = tile; block_tile < end; block_tile += p.block_tiles) {
      const unsigned words = smaller(smaller(p.block_tiles, end - block_tile) * TILE_WORDS,
                                     ROW_WORDS - block_tile * TILE_WORDS);
      uint32_t *const block_sums = sums + (block_tile - tile) * TILE_WORDS * p.rows;
      for (unsigned at = 0; at < entries && !is_cut_short(&x->m); at += p.block_rows) {
        const unsigned block_rows = next_block_rows(p, entries - at);
        STEP(&x->m, ending_of_fill(block_rows, words, p.a, x, first + at, block_tile),
             p.fill(block_rows, words, p.a, x, first + at, block_tile));
        multiply_block(p, &x->m, block_sums, words, group_rows(p, row), at, block_rows);
      }
    }
  }
#endif
}

/* Puts out held row `k` as part of the row at `row_offset` in the ciphertext. */
INLINE void put_held_row(blocks_plan p, machine *m, output *ct, size_t row_offset, unsigned k,
                         unsigned first, unsigned words) {
  const row_part part = {.words = p.b + k, .stride = p.rows, .first = first, .count = words};
  output_row(m, ct, row_offset, &part, p.carries + k, (uint8_t *)p.a);
}

INLINE void put_c1_in_blocks(blocks_plan p, expander *x, output *ct) {
  for (unsigned row = 0; row < NBAR && goes_on(&x->m); row += p.rows) {
    const unsigned rows = group_rows(p, row);
    if (holds_whole_rows_of_s(p)) sample_piece_of_s(p, x, row, 0, N);
    for (unsigned held = 0; held < TILES && !is_cut_short(&x->m); held += p.tiles_held) {
      const unsigned end = smaller(held + p.tiles_held, TILES), first = held * TILE_WORDS;
      const unsigned words = smaller(p.tiles_held * TILE_WORDS, ROW_WORDS - first);
      sample_error(p, x, ERROR_E_OR_E_PRIME, rows, row * ROW_WORDS + first, words);
      for (unsigned tile = held; tile < end; tile += p.tiles_served) {
        add_pass_of_s(p, x, p.b + (tile - held) * TILE_WORDS * p.rows, row, tile,
                      smaller(tile + p.tiles_served, end));
      }
      for (unsigned k = 0; k < rows; k++) {
        put_held_row(p, &x->m, ct, CT_C1 + (row + k) * PACKED_BYTES(N), k, first, words);
      }
      output_end_stripe(&x->m, ct);
    }
  }
}

/* A further pass of S', so that C needs no RAM of its own. */
INLINE void put_c2_in_blocks(blocks_plan p, expander *x, output *ct, input pk, const uint8_t *mu) {
  const size_t row_bytes = PACKED_BYTES(NBAR);
  const int still_holds_s = holds_whole_rows_of_s(p) && p.rows == NBAR;
  for (unsigned row = 0; row < NBAR && goes_on(&x->m); row += p.rows) {
    const unsigned rows = group_rows(p, row);
    sample_error(p, x, ERROR_E_DOUBLE_PRIME, rows, row * NBAR_WORDS, NBAR_WORDS);
    for (unsigned first = 0; first < N && !is_cut_short(&x->m); first += p.piece_entries) {
      const unsigned entries = smaller(p.piece_entries, N - first);
      if (!still_holds_s) sample_piece_of_s(p, x, row, first, entries);
      for (unsigned at = 0; at < entries && !is_cut_short(&x->m); at += p.block_rows) {
        const unsigned block_rows = next_block_rows(p, entries - at);
        const uint8_t *const packed = input_row_at(pk, first + at);
        STEP(&x->m, ending_of_unpack(p.a, p.block_rows, block_rows, packed, row_bytes, NBAR_WORDS),
             unpack(p.a, p.block_rows, block_rows, packed, row_bytes, 0, NBAR_WORDS));
        multiply_block(p, &x->m, p.b, NBAR_WORDS, rows, at, block_rows);
      }
    }
    for (unsigned k = 0; k < rows; k++) {
      encode_row(p.b + k, p.rows, mu, row + k);
      put_held_row(p, &x->m, ct, CT_C2 + (row + k) * row_bytes, k, 0, NBAR_WORDS);
    }
  }
}

INLINE void encrypt_in_blocks(blocks_plan p, expander *x, output *ct, input pk, const uint8_t *mu) {
  noise_clear_bookmark(p.mark);
  for (unsigned k = 0; k < NBAR; k++) p.carries[k] = 0;
  put_c1_in_blocks(p, x, ct);
  if (mu) put_c2_in_blocks(p, x, ct, pk, mu);
}

/* ---- Each operation's copy ---- */

#if A_COMES_BY_COLUMNS
#define FILL_OF(op)
#else
#define FILL_OF(op) .fill = KERNEL(generator_fill_##op),
#endif

/* The bookmark, if there is one, comes first in the buffers, and this structure after it. */
#define DEFINE_ENCRYPTION_IN_BLOCKS(name, op, OP)                                            \
  typedef struct {                                                                           \
    uint32_t b[OP(B_BYTES) / 4], a[OP(A_BYTES) / 4], s[OP(S_BYTES) / 4];                     \
    uint8_t carries[NBAR];                                                                   \
  } op##_buffers;                                                                            \
  STATIC_ASSERT(op##_buffers_are_as_described,                                               \
                OP(BOOKMARK) * sizeof(bookmark) + sizeof(op##_buffers) == OP(BUFFER_BYTES)); \
                                                                                             \
  DEFINE_LAYOUT(LOCAL, layout_of_b_##op, AS_WORDS, OP(ROWS))                                 \
  DEFINE_LAYOUT(LOCAL, layout_of_s_##op, AS_BYTES, OP(ROWS))                                 \
                                                                                             \
  INTERNAL ENCRYPTION(name) {                                                                \
    op##_buffers *const w = (op##_buffers *)(buffers + OP(BOOKMARK) * sizeof(bookmark) / 4); \
    const blocks_plan plan = {                                                               \
        .rows = OP(ROWS),                                                                    \
        .tiles_held = OP(TILES_HELD),                                                        \
        .tiles_served = OP(TILES_SERVED),                                                    \
        .block_tiles = OP(BLOCK_TILES),                                                      \
        .block_rows = OP(BLOCK_ROWS),                                                        \
        .piece_entries = OP(PIECE_ENTRIES),                                                  \
        .has_short_group = OP(LAST_ROWS) < OP(ROWS),                                         \
        .has_short_block = OP(LAST_BLOCK_ROWS) < OP(BLOCK_ROWS),                             \
        .b = w->b,                                                                           \
        .a = w->a,                                                                           \
        .s = (int8_t *)w->s,                                                                 \
        .carries = w->carries,                                                               \
        .mark = OP(BOOKMARK) ? (bookmark *)buffers : NULL,                                   \
        .layout_of_b = layout_of_b_##op,                                                     \
        .layout_of_s = OP(ROWS) == NBAR ? layout_of_all_rows : layout_of_s_##op,             \
        .multiply = KERNEL(multiply_sa_##op),                                                \
        .multiply_rest = OP(HAS_REST) ? KERNEL(multiply_sa_rest_##op) : NULL,                \
        FILL_OF(op)};                                                                        \
    encrypt_in_blocks(plan, x, ct, pk, mu);                                                  \
  }

#if IN_BLOCKS(ENCAPS)
DEFINE_ENCRYPTION_IN_BLOCKS(encaps_in_blocks, encaps, ENCAPS)
#endif
#if IN_BLOCKS(DECAPS) && !DECAPS_FOLLOWS_ENCAPS
DEFINE_ENCRYPTION_IN_BLOCKS(decaps_in_blocks, decaps, DECAPS)
#endif
