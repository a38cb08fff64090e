/* S' times a matrix of NBAR columns: B or E. RAM holds a piece of all rows of S', and as many rows
 * of the other. */
#include "products.h"

#if IN_ONE_PASS

/* More would save little, and keep the hook waiting. */
#define MOST_ROWS 512

typedef struct {
  unsigned most_rows;
  uint32_t *rows; /* Of B or E. */
  uint8_t *s;     /* The entries of S' that meet them, as bytes. */
} two_pieces;

INLINE two_pieces two_pieces_in(room pieces) {
  const unsigned fitting = smaller(pieces.bytes / (3 * NBAR) / 8 * 8, MOST_ROWS);
  const unsigned rows = FAMILY == FRODO_BLOCKWISE ? 2 * TILE_WORDS : fitting;
  return (two_pieces){rows, pieces.words, (uint8_t *)(pieces.words + NBAR_WORDS * rows)};
}

/* Half of the sums stay in registers while the rows go by. Returns the ending below. */
LOCAL uint32_t multiply_pieces(uint32_t *sums, const two_pieces *both, unsigned rows) {
#define FOR_EACH_SUM(step) \
  FOUR_SUMS(step, 0) FOUR_SUMS(step, 1) FOUR_SUMS(step, 2) FOUR_SUMS(step, 3)
#define FOUR_SUMS(step, k) step(k, 0) step(k, 1) step(k, 2) step(k, 3)
#define LOAD_SUM(k, j) uint32_t sum##k##j = sums[NBAR_WORDS * k + j];
#define ADD_TO_SUM(k, j) sum##k##j = ADD_MULTIPLE(sum##k##j, entries[j], samples, k);
#define STORE_SUM(k, j) sums[NBAR_WORDS * k + j] = sum##k##j;
  const uint32_t *const end = both->rows + NBAR_WORDS * rows;
  uint32_t ending = 0;
  for (unsigned half = 0; half < NBAR; half += 4) {
    const uint8_t *s = both->s + half;
    const uint32_t *row = both->rows;
    FOR_EACH_SUM(LOAD_SUM)
    while (row < end) {
      const uint32_t samples = load_word(s), entries[NBAR_WORDS] = {row[0], row[1], row[2], row[3]};
      FOR_EACH_SUM(ADD_TO_SUM)
      ADVANCE(row, NBAR_WORDS);
      ADVANCE(s, NBAR);
    }
    FOR_EACH_SUM(STORE_SUM)
    ADVANCE(sums, 4 * NBAR_WORDS);
    ending += as_number(row) + as_number(s);
  }
  return ending + as_number(sums);
}

INLINE uint32_t ending_of_pieces(const uint32_t *sums, const two_pieces *both, unsigned rows) {
  const uint32_t of_half =
      as_number(both->rows + NBAR_WORDS * rows) + as_number(both->s + NBAR * rows);
  return 2 * of_half + 4 + as_number(sums + SMALL_MATRIX_WORDS);
}

/* Once the rows from `row` on are there. */
INLINE void add_s_prime_times_rows(expander *x, uint32_t *sums, const two_pieces *both,
                                   unsigned row, unsigned rows) {
  const noise_target to = {layout_of_all_rows, both->s, NULL};
  noise_secret(NBAR, rows / 2, x, &to, 0, row / 2);
  if (goes_on(&x->m))
    STEP(&x->m, ending_of_pieces(sums, both, rows), multiply_pieces(sums, both, rows));
}

INTERNAL void add_s_prime_times_b(expander *x, uint32_t *sums, room pieces, input pk) {
  const two_pieces both = two_pieces_in(pieces);
  for (unsigned row = 0; row < N && goes_on(&x->m); row += both.most_rows) {
    const unsigned rows = smaller(both.most_rows, N - row), words = NBAR_WORDS * rows;
    const uint8_t *const packed =
        input_rows(&x->m, pk, row, rows, place_to_unpack(both.rows, words));
    if (!goes_on(&x->m)) return;
    STEP(&x->m, ending_of_unpack(both.rows, 1, 1, packed, 0, words),
         unpack(both.rows, 1, 1, packed, 0, 0, words));
    add_s_prime_times_rows(x, sums, &both, row, rows);
  }
}

LOCAL void encode_rows(uint32_t *sums, const uint8_t *mu) {
  for (unsigned row = 0; row < NBAR; row++) encode_row(sums + NBAR_WORDS * row, 1, mu, row);
}

INTERNAL void add_last_error_and_message(expander *x, uint32_t *sums, room pieces,
                                         const uint8_t *mu) {
  const noise_target to = {layout_of_words, pieces.words, NULL};
  noise_error(1, SMALL_MATRIX_WORDS, x, &to, ERROR_E_DOUBLE_PRIME, 0, 0);
  for (unsigned i = 0; i < SMALL_MATRIX_WORDS; i++) {
    sums[i] = add_entries(sums[i], pieces.words[i], pieces.words[i] >> 16);
  }
  encode_rows(sums, mu);
}

#if FRODO_STREAMED_INPUT && IN_BLOCKS(ENCAPS)
INTERNAL void make_c_from_reading(uint32_t *buffers, expander *x, input pk, const uint8_t *mu) {
  const room rest = {buffers + SMALL_MATRIX_WORDS, ENCAPS(READING_BYTES) - 4 * SMALL_MATRIX_WORDS};
  noise_error(1, SMALL_MATRIX_WORDS, x, &(noise_target){layout_of_words, buffers, NULL},
              ERROR_E_DOUBLE_PRIME, 0, 0);
  add_s_prime_times_b(x, buffers, rest, pk);
  if (input_is_right(&x->m, pk)) encode_rows(buffers, mu);
}

/* To pack, C is one long row. */
INTERNAL void put_waiting_c(uint32_t *buffers, machine *m, output *ct) {
  const row_part whole = {.words = buffers, .stride = 1, .first = 0, .count = SMALL_MATRIX_WORDS};
  uint8_t carry = 0;
  output_row(m, ct, CT_C2, &whole, &carry, (uint8_t *)(buffers + SMALL_MATRIX_WORDS));
}
#endif

INTERNAL void add_s_prime_times_e(expander *x, uint32_t *sums, room pieces, secret_key key,
                                  const uint8_t *seed_se_prime) {
  bookmark *const mark = bookmark_from(&pieces);
  const two_pieces both = two_pieces_in(pieces);
  const noise_target to = {layout_of_words, both.rows, mark};
  for (unsigned row = 0; row < N && goes_on(&x->m); row += both.most_rows) {
    const unsigned rows = smaller(both.most_rows, N - row);
    key_start_noise(x, key);
    noise_error(1, NBAR_WORDS * rows, x, &to, ERROR_E_OR_E_PRIME, NBAR_WORDS * row, 0);
    noise_start(x, ENCRYPT_SEPARATOR, seed_se_prime);
    add_s_prime_times_rows(x, sums, &both, row, rows);
  }
}
#endif
