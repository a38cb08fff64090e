#include "../common/stack.h"
#include "layouts.h"

INTERNAL void noise_start(expander *x, uint8_t separator, const uint8_t *seed_se) {
  /* Blockwise has the two bytes of the stream's number before the suffix. */
  const unsigned suffix_shift = FAMILY == FRODO_BLOCKWISE ? 24 : 8;
  const uint8_t *const end = seed_se + NOISE_SEED_BYTES;
  uint32_t carried = separator, *out = x->noise_seed;
  REHEARSE(&x->m, as_number(end) + as_number(out + NOISE_SEED_BYTES / 4))
  do {
    const uint32_t word = load_word(seed_se);
    *out = carried | word << 8;
    carried = word >> 24;
    ADVANCE(seed_se, 4);
    ADVANCE(out, 1);
  } while (seed_se < end);
  *out = carried | SHAKE_SUFFIX << suffix_shift;
  account(&x->m, as_number(seed_se) + as_number(out));
}

INTERNAL unsigned rehearse_sampling(machine *m, unsigned position, unsigned block_end,
                                    unsigned words, uint32_t rest) {
  return rehearse_layout(m, position, block_end, words, rest);
}

/* The rows start at `position` in one stream, and lie `row_words` apart. */
INLINE unsigned lay_out_rows(unsigned rows, unsigned words, expander *x, const noise_target *to,
                             uint32_t stream_number, unsigned position, unsigned row_words,
                             unsigned block_end) {
  bookmark *const mark = to->mark;
  note_stack(&x->m);
  if (mark && mark->block_end != 0 && mark->block_end <= position + SHAKE_RATE_WORDS) {
    keccak_restore(&x->m, mark->state);
    block_end = mark->block_end;
  } else if (block_end == 0) {
    noise_start_stream(x, stream_number);
  }
  /* The next piece will follow the last of several whole rows, or else the first part row. */
  const unsigned marked_row = words == row_words ? rows - 1 : 0;
  for (unsigned row = 0; row < rows && goes_on(&x->m); row++, position += row_words) {
    block_end = to->layout(&x->m, position, block_end, words, to->piece, row);
    if (mark && row == marked_row) {
      keccak_save(&x->m, mark->state);
      mark->block_end = block_end;
    }
  }
  return block_end;
}

INTERNAL unsigned noise_secret(unsigned rows, unsigned words, expander *x, const noise_target *to,
                               unsigned row, unsigned first) {
  if (FAMILY != FRODO_BLOCKWISE) {
    return lay_out_rows(rows, words, x, to, 0, row * ROW_WORDS + first, ROW_WORDS, 0);
  }
  note_stack(&x->m);
  for (unsigned r = 0; r < rows && goes_on(&x->m); r++) {
    noise_start_stream(x, noise_tile_stream(row + r, first));
    to->layout(&x->m, 0, 0, words, to->piece, r);
  }
  return 0;
}

INTERNAL unsigned noise_error(unsigned rows, unsigned words, expander *x, const noise_target *to,
                              error_matrix matrix, unsigned first, unsigned block_end) {
  const int is_last = matrix == ERROR_E_DOUBLE_PRIME, is_apart = FAMILY == FRODO_BLOCKWISE;
  const unsigned start = is_apart ? 0 : (is_last ? 2 : 1) * NBAR * ROW_WORDS;
  return lay_out_rows(rows, words, x, to, is_apart ? (uint32_t)matrix : 0, start + first,
                      is_last ? NBAR_WORDS : ROW_WORDS, is_apart ? 0 : block_end);
}

DEFINE_LAYOUT(INTERNAL, layout_of_words, AS_WORDS, 1)
DEFINE_LAYOUT(INTERNAL, layout_of_all_rows, AS_BYTES, NBAR)
