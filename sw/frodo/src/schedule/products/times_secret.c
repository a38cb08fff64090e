/* Rows times S: those of B', or of E'. There is one form for each place where S can be:
 *
 *   multiply_by_stored   in a long key
 *   multiply_by_seed     nowhere: it is sampled from a short key as it is multiplied
 *   engine/secret.h      in the engine
 */
#include "../engine/rows.h"
#include "../engine/secret.h"
#include "products.h"

/* Adds both halves of `halves` to one entry of a row. */
INLINE void add_to_column(uint32_t *sums, unsigned column, uint32_t halves) {
  const uint32_t total = halves + (halves >> 16);
  sums[column / 2] = add_entries(sums[column / 2], column % 2 ? 0 : total, column % 2 ? total : 0);
}

LOCAL void multiply_by_stored(uint32_t *sums, const row_part *part, const uint8_t *s) {
#define MULTIPLY_COLUMN(k)                                                  \
  {                                                                         \
    const uint8_t *const from = s + (k) * SECRET_COLUMN_BYTES;              \
    const uint32_t first = load_word(from), second = load_word(from + 4);   \
    SCHEDULING_FENCE();                                                     \
    halves[k] = add_products(add_products(halves[k], a, first), b, second); \
  }
  uint32_t halves[NBAR];
  UNROLL(8)
  for (unsigned k = 0; k < NBAR; k++) halves[k] = 0;
  s += 4 * part->first;
  for (const uint32_t *in = part->words, *const end = in + part->count; in != end;
       in += 2, s += 8) {
    const uint32_t a = in[0], b = in[1];
#if FRODO_USE_MAC
    EIGHT_TIMES(MULTIPLY_COLUMN)
#else
    for (unsigned k = 0; k < NBAR; k++) MULTIPLY_COLUMN(k)
#endif
  }
  UNROLL(8)
  for (unsigned k = 0; k < NBAR; k++) add_to_column(sums, k, halves[k]);
}

/* ---- A ciphertext in memory ---- */

#if !FRODO_MASKED && !FRODO_USE_VAULT

typedef struct {
  uint32_t c[SMALL_MATRIX_WORDS], product[SMALL_MATRIX_WORDS];
#if IN_BLOCKS(DECAPS)
  uint32_t row[128]; /* A part of a row of B'. */
#endif
} decrypt_buffers;

STATIC_ASSERT(decrypt_buffers_are_as_described,
              sizeof(decrypt_buffers) == DECAPS(DECRYPT_BUFFER_BYTES));

INTERNAL undecoded decrypt_unmasked(uint32_t *buffers, machine *m, const uint8_t *ct,
                                    const uint8_t *s) {
  decrypt_buffers *const d = (decrypt_buffers *)buffers;
  unpack(d->c, 1, 1, ct + CT_C2, 0, 0, SMALL_MATRIX_WORDS);
  wipe(d->product, SMALL_MATRIX_WORDS);
#if IN_BLOCKS(DECAPS)
  const unsigned most = sizeof d->row / 4;
  for (unsigned row = 0; row < NBAR; row++) {
    for (unsigned first = 0; first < ROW_WORDS && goes_on(m); first += most) {
      const row_part part = {d->row, 1, first, smaller(most, ROW_WORDS - first)};
      unpack(d->row, 1, 1, ct + CT_C1 + row * PACKED_BYTES(N), 0, first, part.count);
      multiply_by_stored(d->product + NBAR_WORDS * row, &part, s);
    }
  }
#else
  multiply_c1_on_engine(m, d->product, ct + CT_C1, s);
#endif
  return (undecoded){d->c, d->product};
}

#endif

/* ---- Rows that pass by ---- */

#if IN_ONE_PASS

/* The `piece` of layout_that_multiplies. */
typedef struct {
  const uint32_t *words;
  uint32_t *sums;
} row_and_sums;

/* A layout (noise.h) that stores nothing. Its `row` is one of S^T, and so a column of the sums. */
LOCAL NOISE_LAYOUT(layout_that_multiplies) {
#define MULTIPLY_SAMPLES(k, uniform)                         \
  {                                                          \
    const uint32_t entries = in[k];                          \
    SCHEDULING_FENCE();                                      \
    halves = add_products(halves, entries, sample(uniform)); \
  }
#define ADVANCE_IN_ROW(count) in += count
  const row_and_sums *const operands = (const row_and_sums *)piece;
  const uint32_t *in = operands->words;
  noise_cursor at = {position, block_end, 0};
  uint32_t halves = 0;
  while (words > 0) {
    const noise_run run = noise_next(m, &at, words);
    TAKE_RUN(run, FETCH_UNIFORM, MULTIPLY_SAMPLES, ADVANCE_IN_ROW)
    words -= run.words;
  }
  add_to_column(operands->sums, row, halves);
  return at.block_end;
}

INLINE void multiply_by_seed(expander *x, uint32_t *sums, const row_part *part, secret_key key) {
  const unsigned most = SECRET_STREAM_WORDS;
  key_start_noise(x, key);
  for (unsigned done = 0; done < part->count; done += most) {
    row_and_sums operands = {part->words + done, sums};
    const noise_target to = {layout_that_multiplies, &operands, NULL};
    noise_secret(NBAR, smaller(most, part->count - done), x, &to, 0, part->first + done);
  }
}

INTERNAL void hold_secret(expander *x, secret_key key) {
  (void)x, (void)key;
#if CAN_HOLD_SECRET
  xfrodo_tile_clear(); /* For the sums in V. */
  if (key.is_short) {
    key_start_noise(x, key);
    engine_sample_span(x, XFRODO_VIEW_WORDS, 0, ROW_WORDS, NULL);
  } else {
    engine_load_span(&x->m, key_matrix(key), XFRODO_VIEW_WORDS, ROW_WORDS);
  }
#endif
}

INTERNAL void add_row_times_secret(expander *x, uint32_t *sums, const row_part *part,
                                   secret_key key, int is_held) {
  if (CAN_HOLD_SECRET && is_held) {
#if CAN_HOLD_SECRET
    note_stack(&x->m);
    multiply_by_held(sums, part);
#endif
  } else if (key.is_short) {
    multiply_by_seed(x, sums, part, key);
  } else if (goes_on(&x->m)) {
    multiply_by_stored(sums, part, key_matrix(key));
  }
}

INTERNAL void add_e_prime_times_secret(expander *x, uint32_t *sums, room pieces, secret_key key,
                                       const uint8_t *seed_se_prime) {
  const noise_target to = {layout_of_words, pieces.words, bookmark_from(&pieces)};
  const unsigned most = pieces.bytes / (4 * TILE_WORDS) * TILE_WORDS;
  for (unsigned row = 0; row < NBAR; row++) {
    for (unsigned first = 0; first < ROW_WORDS && goes_on(&x->m); first += most) {
      const row_part part = {pieces.words, 1, first, smaller(most, ROW_WORDS - first)};
      noise_start(x, ENCRYPT_SEPARATOR, seed_se_prime);
      noise_error(1, part.count, x, &to, ERROR_E_OR_E_PRIME, row * ROW_WORDS + first, 0);
      add_row_times_secret(x, sums + NBAR_WORDS * row, &part, key, CAN_HOLD_SECRET);
    }
  }
}

#endif
