#include "key.h"

#include "layouts.h"

/* With units, store_word is a plain store (bytes.h). */
#if HAS_UNITS
#define layout_of_key layout_of_words
#else
DEFINE_LAYOUT(LOCAL, layout_of_key, AS_KEY_BYTES, 1)
#endif

INLINE void key_put(machine *m, output *sk, size_t offset, const uint8_t *secret) {
  if (output_streams(sk)) {
    stream_to_sink(m, &sk->to.stream->for_key, secret, SECRET_BYTES);
  } else {
    copy_step(m, sk->to.buffer + offset, secret, SECRET_BYTES);
  }
}

INTERNAL void key_put_start(machine *m, output *sk, const uint8_t *seed) {
  if (FRODO_SHORT_KEY && output_streams(sk) && sk->to.stream->seed) {
    copy_step(m, sk->to.stream->seed, seed, SEED_BYTES);
  }
  key_put(m, sk, SK_S, seed);
}

INTERNAL const uint8_t *key_store_matrix(expander *x, output *sk, bookmark *mark) {
  /* Unless each tile has a stream of its own, the rows follow each other and are one piece. */
  const unsigned rows = FAMILY == FRODO_BLOCKWISE ? NBAR : 1, row_words = NBAR * ROW_WORDS / rows;
  const unsigned most = FAMILY == FRODO_BLOCKWISE ? TILE_WORDS : row_words;
  for (unsigned row = 0; row < rows; row++) {
    for (unsigned first = 0; first < row_words; first += most) {
      uint8_t *const piece = key_room_for_matrix(sk) + row * SECRET_COLUMN_BYTES + 4 * first;
      const noise_target to = {layout_of_key, piece, mark};
      noise_secret(1, smaller(most, row_words - first), x, &to, row, first);
    }
  }
  return key_room_for_matrix(sk);
}

INTERNAL void key_stream_matrix(expander *x, output *sk, bookmark *mark, uint32_t *scratch,
                                unsigned scratch_words) {
  const noise_target to = {layout_of_key, scratch, mark};
  const sink for_key = sk->to.stream->for_key;
  const unsigned most = smaller(scratch_words, SECRET_STREAM_WORDS);
  if (is_cut_short(&x->m) || !sink_is_given(for_key)) return;
  for (unsigned row = 0; row < NBAR && goes_on(&x->m); row++) {
    for (unsigned first = 0; first < ROW_WORDS; first += most) {
      const unsigned words = smaller(most, ROW_WORDS - first);
      noise_secret(1, words, x, &to, row, first);
      stream_to_sink(&x->m, &sk->to.stream->for_key, (const uint8_t *)scratch, 4 * words);
    }
  }
}

INTERNAL void key_put_rest(machine *m, output *sk, const output *pk, const uint8_t *pkh) {
  /* A stream has had its copy of pk as that went out. */
  if (!output_streams(sk)) {
    run_hook_before(m, PK_BYTES);
    copy_step(m, sk->to.buffer + SK_PK, pk->to.buffer, KEYGEN_PUTS_B_IN_KEY ? PK_B : PK_BYTES);
  }
  key_put(m, sk, SK_PKH, pkh);
}
