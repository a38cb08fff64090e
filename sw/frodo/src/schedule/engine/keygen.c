/* B = A S + E on the tile engine, which holds a span of S. RAM holds ROWS_HELD rows of B.
 *
 *   put S^T into sk
 *   for each ROWS_HELD rows of B: store their part of E
 *     for each span: load it, and multiply each row's part of A by it
 *       after the last span, pack the row into pk and sk
 *
 * A stream has no sk to read, so each span is sampled anew and S^T goes out at the end. Its packed
 * rows take the place of E's, and go out together.
 */
#include "pieces.h"
#include "rows.h"
#include "secret.h"

#if ON_ENGINE(KEYGEN)

typedef struct {
  bookmark mark;
  uint32_t b[KEYGEN(B_BYTES) / 4];
} keygen_buffers;

STATIC_ASSERT(keygen_buffers_are_as_described, sizeof(keygen_buffers) == KEYGEN(BUFFER_BYTES));

#define SPAN_VIEW (KEYGEN(SLOTS) >= ROW_WORDS ? XFRODO_VIEW_WORDS : XFRODO_VIEW_FIELDS)
#define SPAN_WORDS FRODO_MIN(XFRODO_TILE_FIELDS *KEYGEN(SLOTS), ROW_WORDS)
#define SPANS ((ROW_WORDS + SPAN_WORDS - 1) / SPAN_WORDS)

INLINE unsigned span_words(unsigned span) {
  return smaller(SPAN_WORDS, ROW_WORDS - span * SPAN_WORDS);
}

/* A step. Adds to `rows` rows of B what the span of `words` words from `begin` on gives, with the
 * rows of A from `row` on. If `is_first`, `b` still holds E as uniform bits. If there is an
 * `in_pk`, the rows go there, packed, and unless keygen streams also to `in_sk`. */
LOCAL uint32_t fused_as(unsigned rows, unsigned words, uint32_t *b, unsigned row, unsigned begin,
                        int is_first, uint8_t *in_pk, uint8_t *in_sk) {
  columns_of_a a = columns_from(row, begin, words, engine_place(SPAN_VIEW, 0));
  start_columns(a);
  uint32_t ending = xfrodo_tile_dot_row(0, a.run, a.indices);
  KEEP_AS_IS(is_first);
  while (rows > 0) {
    group sums = load_group(b);
    if (is_first) {
      UNROLL(4)
      for (unsigned i = 0; i < GROUP_WORDS; i++) sums.words[i] = sample(sums.words[i]);
    }
    /* Both are ready before the lanes stop. After the last row comes an empty run. */
    rows = as_is(rows - 1);
    const uint32_t run = launder(rows > 0 ? a.run : 0);
    a.indices = launder(a.indices + 1);
    SCHEDULING_FENCE();
    skip_blocks(a);
    sums = plus_sums(sums);
    ending = xfrodo_tile_dot_row(ending, run, a.indices);
    SCHEDULING_FENCE();
    if (in_pk) {
      const group packed = as_packed(sums);
      store_packed(in_pk, packed);
      ADVANCE(in_pk, GROUP_BYTES);
      if (!KEYGEN_ONLY_STREAMS) {
        store_packed(in_sk, packed);
        ADVANCE(in_sk, GROUP_BYTES);
      }
    } else {
      store_group(b, sums);
    }
    ADVANCE(b, NBAR_WORDS);
  }
  return ending + choices_in(a.run) + a.indices + as_number(b) + (uint32_t)is_first +
         as_number(in_pk) + (KEYGEN_ONLY_STREAMS ? 0 : as_number(in_sk));
}

INLINE uint32_t ending_of_fused_as(unsigned rows, unsigned words, const uint32_t *b, unsigned row,
                                   unsigned begin, int is_first, const uint8_t *in_pk,
                                   const uint8_t *in_sk) {
  const unsigned packed_bytes = in_pk ? rows * GROUP_BYTES : 0;
  return ending_of_rows(columns_from(row, begin, words, engine_place(SPAN_VIEW, 0)), rows) +
         as_number(b + NBAR_WORDS * rows) + (uint32_t)is_first + as_number(in_pk) + packed_bytes +
         (KEYGEN_ONLY_STREAMS ? 0 : as_number(in_sk) + packed_bytes);
}

/* Only the one span that is all of S leaves the stream where E begins, and is worth a bookmark. */
INLINE void load_span(expander *x, output *sk, bookmark *mark, unsigned span) {
#if KEYGEN(READS_SK)
  (void)mark;
  engine_load_span(&x->m, key_room_for_matrix(sk) + 4 * span * SPAN_WORDS, SPAN_VIEW,
                   span_words(span));
#else
  (void)sk;
  engine_sample_span(x, SPAN_VIEW, span * SPAN_WORDS, span_words(span), SPANS == 1 ? mark : NULL);
#endif
#if IS_WIDE(KEYGEN) && !KEYGEN_ONLY_STREAMS
  for (unsigned column = 0; column < NBAR && goes_on(&x->m); column++) {
    engine_store_row(&x->m, key_room_for_matrix(sk) + column * SECRET_COLUMN_BYTES, column,
                     ROW_WORDS);
  }
#endif
}

/* The engine still holds the last span when some rows are done. The next rows start with that
 * span, which saves one reload, unless a writer may have used the engine in between. */
INTERNAL KEY_GENERATION(keygen_on_engine) {
  keygen_buffers *const w = (keygen_buffers *)buffers;
  const noise_target to_b = {layout_uniform, w->b, &w->mark};
  unsigned span = 0;
  noise_clear_bookmark(&w->mark);
  if (KEYGEN(READS_SK)) key_store_matrix(x, sk, &w->mark);
  for (unsigned first = 0; first < N && goes_on(&x->m); first += KEYGEN(ROWS_HELD)) {
    const unsigned held = smaller(KEYGEN(ROWS_HELD), N - first), before = first * GROUP_BYTES;
    uint8_t *const in_pk = KEYGEN_ONLY_STREAMS ? (uint8_t *)w->b : pk->to.buffer + PK_B + before;
    uint8_t *const in_sk = KEYGEN_ONLY_STREAMS ? in_pk : key_room_for_b(sk) + before;
    if (first == 0 || (KEYGEN_ONLY_STREAMS && !USES_WIDE)) {
      engine_start(x);
      load_span(x, sk, &w->mark, span);
    }
    noise_error(1, NBAR_WORDS * held, x, &to_b, ERROR_E_OR_E_PRIME, NBAR_WORDS * first, 0);
    for (unsigned done = 0; done < SPANS && goes_on(&x->m); done++) {
      if (done > 0) {
        span = span + 1 == SPANS ? 0 : span + 1;
        load_span(x, sk, &w->mark, span);
      }
      IN_STEPS(
          &x->m, row, rows, held, ROWS_IN_A_STEP,
          STEP_OF(&x->m, ending_of_fused_as, fused_as, rows, span_words(span),
                  w->b + NBAR_WORDS * row, first + row, span * SPAN_WORDS, done == 0,
                  done == SPANS - 1 ? in_pk + GROUP_BYTES * row : NULL, in_sk + GROUP_BYTES * row))
    }
    if (KEYGEN_ONLY_STREAMS) output_bytes(&x->m, pk, PK_B + before, in_pk, held * GROUP_BYTES);
  }
  if (KEYGEN_ONLY_STREAMS) key_stream_matrix(x, sk, &w->mark, w->b, KEYGEN(B_BYTES) / 4);
}

#endif
