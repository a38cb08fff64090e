/* B' = S' A + E' and C = S' B + E'' + Encode(mu) on the tile engine, which holds a stripe of B'.
 * RAM holds a piece of S' as uniform bits.
 *
 *   for each stripe: sample its part of E' into the engine
 *     for each piece of S': store it, and multiply it by the stripe's part of as many rows of A
 *     put the stripe out
 *
 * C lies in the last four slots. It is made with the first stripe, as if a row of B were the end of
 * a longer row of A. That takes the rows of B once and in order, so they can come from a reader.
 * If the first stripe needs those slots, an empty stripe comes before it.
 *
 * A stream takes B' row by row. Unless one stripe is all of it, each pair of rows has stripes of
 * its own. C waits in the start of the buffers, packed.
 */
#include "pieces.h"
#include "stripe.h"

#if ON_ENGINE(ENCAPS) || ON_ENGINE(DECAPS)

#define PAIR_ROWS 2
#define PACKED_C_BYTES (CT_SALT - CT_C2)

/* ---- The product ---- */

/* A stripe's part of the work. The rows of the piece of S' lie `piece_words` apart. */
typedef struct {
  stripe of_b_prime;
  unsigned piece_words, c_slot;
} product;

/* The way through a piece of S', in words: down a pair of rows, on to the next pair, and from the
 * last row to the next two columns. A single pair fills V four times. */
typedef struct {
  ptrdiff_t down, to_pair, to_column;
} walk;

INLINE walk walk_of(const product *work) {
  const ptrdiff_t down = (ptrdiff_t)work->piece_words;
  if (work->of_b_prime.rows == NBAR) return (walk){down, down, 1 - (NBAR - 1) * down};
  return (walk){down, -down, 1 - down};
}

/* Gives the engine two columns of S', one in each half, and returns where the next two start. One
 * pointer goes all the way, so that its end shows a fault in any of the eight addresses. */
INLINE const uint32_t *give_factors(const uint32_t *uniform, walk way) {
#define GIVE_FACTOR(k) xfrodo_tile_write_v(factors[k], k);
  uint32_t factors[NBAR];
  UNROLL(8)
  for (unsigned k = 0; k < NBAR; k++) {
    const uint32_t word = *uniform;
    ADVANCE(uniform, k == NBAR - 1 ? way.to_column : k % PAIR_ROWS ? way.to_pair : way.down);
    SCHEDULING_FENCE();
    factors[k] = sample(word);
  }
  EIGHT_TIMES(GIVE_FACTOR)
  return uniform;
}

/* Multiplies a row of B, if `makes_c`, and one of A by the column of S' in that `half` of V. */
#define MULTIPLY_WORD_OF_B(i, half) xfrodo_tile_mac_word(in_c[i], of_b.words[i], half);
#define MULTIPLY_ROWS(half)                                                             \
  if (makes_c) {                                                                        \
    const group of_b = unpack_group(packed);                                            \
    ADVANCE(packed, GROUP_BYTES);                                                       \
    SCHEDULING_FENCE();                                                                 \
    MULTIPLY_WORD_OF_B(0, half)                                                         \
    MULTIPLY_WORD_OF_B(1, half) MULTIPLY_WORD_OF_B(2, half) MULTIPLY_WORD_OF_B(3, half) \
  }                                                                                     \
  ending = xfrodo_tile_mac_row(ending, a.run, a.indices, half);                         \
  SCHEDULING_FENCE();                                                                   \
  a.indices = launder(a.indices + 1);

INLINE uint32_t multiply_rows(unsigned rows, columns_of_a a, const uint32_t *uniform,
                              const product *work, const uint8_t *packed, int makes_c) {
  walk way = walk_of(work);
  uint32_t in_c[GROUP_WORDS], ending = 0;
  KEEP_AS_IS(way.down);
  KEEP_AS_IS(way.to_pair);
  UNROLL(4)
  for (unsigned i = 0; i < GROUP_WORDS; i++) {
    in_c[i] = makes_c ? launder(engine_place(XFRODO_VIEW_WORDS, work->c_slot + i)) : 0;
    ending += in_c[i];
  }
  uniform = give_factors(uniform, way);
  for (;;) {
    MULTIPLY_ROWS(0)
    skip_blocks(a);
    MULTIPLY_ROWS(1)
    if ((rows -= 2) == 0) break;
    uniform = give_factors(uniform, way);
    skip_blocks(a);
  }
  return ending + choices_in(a.run) + a.indices + as_number(uniform) +
         (uint32_t)(2 * way.down + way.to_pair) + as_number(packed);
}

INLINE columns_of_a columns_of(const product *work, unsigned row, unsigned words) {
  const stripe s = work->of_b_prime;
  return columns_from(row, s.begin, words, place_of(s));
}

/* A step. Adds what `rows` rows of A from `row` on give to a stripe of `words` words. If there are
 * `packed` rows of B, it adds what those give to C. */
LOCAL uint32_t fused_sa(unsigned rows, unsigned words, const uint32_t *uniform, unsigned row,
                        const product *work, const uint8_t *packed) {
  const columns_of_a a = columns_of(work, row, words);
  start_columns(a);
  if (packed) return multiply_rows(rows, a, uniform, work, packed, 1);
  return multiply_rows(rows, a, uniform, work, NULL, 0);
}

LOCAL uint32_t ending_of_fused_sa(unsigned rows, unsigned words, const uint32_t *uniform,
                                  unsigned row, const product *work, const uint8_t *packed) {
  const uint32_t in_c = engine_place(XFRODO_VIEW_WORDS, GROUP_WORDS * work->c_slot + 1 + 2 + 3);
  const walk way = walk_of(work);
  return ending_of_rows(columns_of(work, row, words), rows) + as_number(uniform + rows / 2) +
         (uint32_t)(2 * way.down + way.to_pair) +
         (packed ? in_c + as_number(packed + rows * GROUP_BYTES) : 0);
}

/* ---- The loop nest ---- */

/* An operation's sizes of strategies.yaml. Every function that takes it is inline, so it costs
 * nothing at run time. */
typedef struct {
  unsigned slots, stripe_words, first_stripe_words, piece_words, rows_read;
  unsigned buffer_bytes, waiting_bytes;
  int may_stream;
} engine_plan;

#define PLAN_OF(OP)                                                                         \
  ((engine_plan){OP(SLOTS), OP(STRIPE_ENTRIES) / 2, OP(FIRST_STRIPE_ENTRIES) / 2,           \
                 OP(PIECE_ENTRIES) / 2, OP(ROWS_READ), OP(BUFFER_BYTES), OP(WAITING_BYTES), \
                 FRODO_##OP##_HAS_WRITER})

INLINE unsigned c_slot(engine_plan p) { return p.slots - NBAR_WORDS; }
INLINE int streams(engine_plan p, const output *ct) { return p.may_stream && output_streams(ct); }
INLINE int goes_by_pairs(engine_plan p, const output *ct) {
  return p.slots < ROW_WORDS && streams(p, ct);
}

/* What a stream leaves of the buffers: for scratch space, and for a pair's piece of S'. */
INLINE unsigned kept_bytes(engine_plan p) { return 2 * NBAR * NBAR + p.waiting_bytes; }
INLINE unsigned free_bytes(engine_plan p) { return p.buffer_bytes - kept_bytes(p); }

/* A standard row of A is permuted from its start for each stripe, so the narrow one comes first. */
INLINE stripe first_stripe(engine_plan p, unsigned row, int by_pairs) {
  const unsigned of_pair = (ROW_WORDS - 1) % (p.slots * NBAR / PAIR_ROWS) + 1;
  return by_pairs ? (stripe){row, PAIR_ROWS, 0, of_pair}
                  : (stripe){row, NBAR, 0, p.first_stripe_words};
}

INLINE stripe next_stripe(engine_plan p, stripe s, int by_pairs) {
  const unsigned words = by_pairs ? p.slots * NBAR / PAIR_ROWS : p.stripe_words;
  if (s.end == 0) return first_stripe(p, 0, by_pairs);
  if (s.end == ROW_WORDS) return first_stripe(p, s.row + s.rows, by_pairs);
  return (stripe){s.row, s.rows, s.end, smaller(s.end + words, ROW_WORDS)};
}

/* `block_end` is noise.h's. The first piece of S' lies on the way to the errors in the stream. */
INLINE void sample_errors(expander *x, const product *work, int makes_c, unsigned block_end) {
  const stripe s = work->of_b_prime;
  uint32_t place = place_of(s);
  const noise_target to = {layout_in_engine, &place, NULL};
  if (s.end > s.begin) {
    block_end = noise_error(s.rows, s.end - s.begin, x, &to, ERROR_E_OR_E_PRIME,
                            s.row * ROW_WORDS + s.begin, block_end);
  }
  place = engine_place(XFRODO_VIEW_WORDS, work->c_slot);
  if (makes_c) noise_error(NBAR, NBAR_WORDS, x, &to, ERROR_E_DOUBLE_PRIME, 0, block_end);
}

/* Multiplies by the piece of S' that starts with entry `row`. A reading's rows lie behind that. */
INLINE void add_piece(engine_plan p, machine *m, const product *work, uint32_t *uniform, input pk,
                      int makes_c, unsigned row, unsigned rows) {
  const unsigned most = makes_c && input_is_read(pk) ? p.rows_read : rows;
  const unsigned words = work->of_b_prime.end - work->of_b_prime.begin;
  uint8_t *const room = (uint8_t *)uniform + p.buffer_bytes;
  for (unsigned first = 0; first < rows; first += most) {
    const unsigned count = smaller(most, rows - first);
    const uint8_t *const packed = makes_c ? input_rows(m, pk, row + first, count, room) : NULL;
    if (is_cut_short(m)) return;
    IN_STEPS(m, done, step, count, ROWS_IN_A_STEP,
             STEP_OF(m, ending_of_fused_sa, fused_sa, step, words, uniform + (first + done) / 2,
                     row + first + done, work, makes_c ? packed + done * GROUP_BYTES : NULL))
  }
}

/* RAM still holds the last piece of S' when a stripe is done. If `holds_piece`, the next stripe
 * starts with that one, from word `first` on, and saves making it again. Returns the last. */
INLINE unsigned make_stripe(engine_plan p, uint32_t *buffers, expander *x, product *work, input pk,
                            int makes_c, int holds_piece, unsigned first) {
  const stripe s = work->of_b_prime;
  const int is_pair = p.may_stream && s.rows == PAIR_ROWS;
  const unsigned of_pair = smaller(free_bytes(p) / (8 * PAIR_ROWS) * 2, SECRET_STREAM_WORDS);
  const unsigned most = work->piece_words = is_pair ? of_pair : p.piece_words;
  uint32_t *const uniform = is_pair ? buffers + kept_bytes(p) / 4 : buffers;
  if (!holds_piece) first = 0;
  for (unsigned done = 0; done < ROW_WORDS && goes_on(&x->m);) {
    if (done > 0) first = first + most < ROW_WORDS ? first + most : 0;
    const unsigned words = smaller(most, ROW_WORDS - first);
    unsigned block_end = 0;
    if (done > 0 || !holds_piece) {
      block_end = noise_secret_uniform(s.rows, words, x, uniform, most, s.row, first);
    }
    if (done == 0) sample_errors(x, work, makes_c, block_end);
    add_piece(p, &x->m, work, uniform, pk, makes_c, 2 * first, 2 * words);
    done += words;
  }
  return first;
}

INLINE void put_c(engine_plan p, uint32_t *buffers, machine *m, output *ct, const uint8_t *mu) {
  output waiting = output_to_buffer((uint8_t *)buffers);
  add_message(m, mu, c_slot(p));
  pack_slots(m, streams(p, ct) ? &waiting : ct, streams(p, ct) ? 0 : CT_C2, GROUP_BYTES, c_slot(p),
             NBAR_WORDS);
}

INLINE void encrypt_on_engine(engine_plan p, uint32_t *buffers, expander *x, output *ct, input pk,
                              const uint8_t *mu) {
  machine *const m = &x->m;
  const int by_pairs = goes_by_pairs(p, ct);
  int makes_c = !FRODO_ONE_PASS || mu;
  product work = {.of_b_prime = first_stripe(p, 0, by_pairs), .c_slot = c_slot(p)};
  stripe *const s = &work.of_b_prime;
  if (makes_c && (by_pairs || s->end > c_slot(p))) *s = (stripe){0, NBAR, 0, 0};
  m->engine_is_idle = 0;
  engine_start(x);
  for (unsigned piece = 0, holds_piece = 0; s->row < NBAR; *s = next_stripe(p, *s, by_pairs)) {
    piece = make_stripe(p, buffers, x, &work, pk, makes_c, (int)holds_piece, piece);
    if (makes_c ? !input_is_right(m, pk) : is_cut_short(m)) return;
    if (makes_c) put_c(p, buffers, m, ct, mu);
    makes_c = 0, holds_piece = !streams(p, ct);
    if (!goes_on(m)) return;
    if (s->end == 0) continue;
#if ON_ENGINE(ENCAPS) && FRODO_STREAMED
    if (streams(p, ct)) {
      stream_stripe(m, ct->to.stream, s, (uint8_t *)buffers + 2 * NBAR * NBAR, free_bytes(p));
      continue;
    }
#endif
    put_stripe(m, ct, s->begin, s->end);
  }
  if (streams(p, ct)) output_bytes(m, ct, CT_C2, (uint8_t *)buffers, PACKED_C_BYTES);
}

#if ON_ENGINE(ENCAPS)
INTERNAL ENCRYPTION(encaps_on_engine) {
  encrypt_on_engine(PLAN_OF(ENCAPS), buffers, x, ct, pk, mu);
}
#endif
#if ON_ENGINE(DECAPS) && !DECAPS_FOLLOWS_ENCAPS
INTERNAL ENCRYPTION(decaps_on_engine) {
  encrypt_on_engine(PLAN_OF(DECAPS), buffers, x, ct, pk, mu);
}
#endif

#endif
