#include "stripe.h"

#include "rows.h"

#if ON_ENGINE(ENCAPS) || ON_ENGINE(DECAPS)

INTERNAL void add_message(machine *m, const uint8_t *mu, unsigned slot) {
  unsigned index = NBAR * slot;
  REHEARSE(m, as_number(mu) + index + NBAR)
  for (unsigned row = 0; row < NBAR; row++) {
    group entries = read_group(index, NBAR);
    encode_row(entries.words, 1, mu, row);
    UNROLL(4)
    for (unsigned i = 0; i < GROUP_WORDS; i++) {
      xfrodo_tile_write_far(entries.words[i], 0, index + NBAR * i);
    }
    ADVANCE(index, 1);
  }
  account(m, as_number(mu) + index);
}

/* V[0] is the number of words if just those were equal and no other was not. A word that differs
 * changes both its halves, so one fault there cannot hide it. */
INLINE uint32_t mask_if_matched(unsigned words) {
  const uint32_t counts = xfrodo_tile_read(0, XFRODO_TILE_VECTOR_INDEX);
  return mask_if_zero(counts ^ NBAR * words);
}

INTERNAL void pack_slots(machine *m, output *ct, size_t offset, size_t row_bytes, unsigned slot,
                         unsigned words) {
  if (ct->kind == TO_BUFFER) {
    uint8_t *const out = ct->to.buffer + offset;
    for (unsigned row = 0; row < NBAR; row++) {
      pack_row(m, out + row * row_bytes, NBAR * slot + row, words, NBAR);
    }
    return;
  }
  uint32_t weight = 0;
  xfrodo_tile_write_v(0, 0);
  for (unsigned row = 0; row < NBAR; row++) {
    const size_t at = as_is((uint32_t)(offset + row * row_bytes));
    unpack_and_match_row(m, ct->to.expected + at, NBAR * slot + row, words);
    weight += weight_of(at, PACKED_BYTES(2 * words));
  }
  ct->verdict.first_count += weight & mask_if_matched(words);
  ct->verdict.second_count += weight & mask_if_matched(words);
}

#if FRODO_ONE_PASS
/* Gives `words` words of each row from `slot` on to a fingerprint. */
LOCAL void chain_stripe(machine *m, fingerprint *of_c1, unsigned slot, unsigned words) {
#define FETCH_FROM_STRIPE(k) xfrodo_tile_read_far(NBAR *k, from)
#define HASH_WORD(k, word) xfrodo_keccak_xor((word) & WORD_MASK, k, index);
#define ADVANCE_IN_STRIPE(count) from += NBAR * count
  for (unsigned row = 0; row < NBAR && goes_on(m); row++) {
    unsigned from = NBAR * slot + row;
    noise_run run = {0, 0};
    keccak_clear(m);
    for (unsigned left = words; left > 0; left -= run.words) {
      run.words = smaller(left, SHAKE_RATE_WORDS);
      TAKE_RUN(run, FETCH_FROM_STRIPE, HASH_WORD, ADVANCE_IN_STRIPE)
      if (run.words == SHAKE_RATE_WORDS) keccak_permute(m);
    }
    chain_finish(m, 4 * (run.words % SHAKE_RATE_WORDS), &of_c1->chain);
  }
  chain_close(m, &of_c1->whole, &of_c1->chain);
}
#endif

INTERNAL void put_stripe(machine *m, output *ct, unsigned begin, unsigned end) {
#if FRODO_ONE_PASS
  if (ct->kind == TO_FINGERPRINT) {
    chain_stripe(m, ct->to.fingerprint, first_position(begin), end - begin);
    return;
  }
#endif
  const unsigned start = begin - first_position(begin), rest = first_position(end);
  const unsigned words = end - rest - start;
  pack_slots(m, ct, CT_C1 + PACKED_BYTES(2 * start), PACKED_BYTES(N), 0, words);
  /* Half a group is left over. It moves to slot 0, where the next stripe ends it. */
  for (unsigned index = 0; index < NBAR * rest; index++) {
    xfrodo_tile_write_far(xfrodo_tile_read_far(0, NBAR * words + index), 0, index);
  }
}

#if ON_ENGINE(ENCAPS) && FRODO_STREAMED
INTERNAL void stream_stripe(machine *m, stream *ct, const stripe *s, uint8_t *waiting,
                            size_t scratch_bytes) {
  uint8_t *const scratch = waiting + ENCAPS(WAITING_BYTES);
  const unsigned most = scratch_bytes / GROUP_BYTES * GROUP_WORDS, words = s->end - s->begin;
  for (unsigned row = 0; row < s->rows && goes_on(m); row++) {
    if (row > 0 && s->end < ROW_WORDS) {
      pack_row(m, waiting + PACKED_BYTES(2 * s->begin), row, words, s->rows);
      return;
    }
    if (row > 0 && s->begin > 0) stream_public(m, ct, waiting, PACKED_BYTES(2 * s->begin));
    for (unsigned done = 0; done < words && goes_on(m); done += most) {
      const unsigned count = smaller(most, words - done);
      pack_row(m, scratch, s->rows * done + row, count, s->rows);
      stream_public(m, ct, scratch, PACKED_BYTES(2 * count));
    }
  }
}
#endif

#endif
