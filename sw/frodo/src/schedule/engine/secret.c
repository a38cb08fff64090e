#include "secret.h"

#include "pieces.h"
#include "rows.h"

#if USES_ENGINE

INTERNAL void engine_sample_span(expander *x, uint32_t view, unsigned begin, unsigned words,
                                 bookmark *mark) {
  for (unsigned done = 0; done < words; done += SECRET_STREAM_WORDS) {
    uint32_t place = engine_place(view, done);
    const noise_target to = {layout_in_engine, &place, mark};
    noise_secret(NBAR, smaller(SECRET_STREAM_WORDS, words - done), x, &to, 0, begin + done);
  }
}

#if ON_ENGINE(DECAPS)

INTERNAL void multiply_by_held(uint32_t *sums, const row_part *part) {
  const uint32_t *in = part->words;
  for (unsigned slot = part->first; slot != part->first + part->count; slot += 2, in += 2) {
    const uint32_t first = in[0], second = in[1];
    SCHEDULING_FENCE();
    xfrodo_tile_dot_word(first, 0, slot);
    xfrodo_tile_dot_word(second, 1, slot);
  }
  store_group(sums, plus_sums(load_group(sums)));
}

INTERNAL void multiply_c1_on_engine(machine *m, uint32_t *product, const uint8_t *c1,
                                    const uint8_t *s) {
  xfrodo_tile_clear();
  for (unsigned first = 0; first < ROW_WORDS && goes_on(m); first += DECAPS(SLOTS)) {
    const unsigned words = smaller(DECAPS(SLOTS), ROW_WORDS - first);
    engine_load_span(m, s + 4 * first, XFRODO_VIEW_WORDS, words);
    for (unsigned row = 0; row < NBAR && goes_on(m); row++) {
      uint32_t *const sums = product + NBAR_WORDS * row;
      multiply_packed_row(m, c1 + row * PACKED_BYTES(N) + PACKED_BYTES(2 * first), words);
      store_group(sums, plus_sums(load_group(sums)));
    }
  }
}

#endif
#endif
