/* A stripe of B' in the engine's memory, and how it is put out. */
#ifndef FRODO_STRIPE_H
#define FRODO_STRIPE_H

#include "engine.h"

#if ON_ENGINE(ENCAPS) || ON_ENGINE(DECAPS)

/* Words `begin` up to `end` of `rows` rows from `row` on: all NBAR, or a pair. Word w of the
 * stripe's row k is at the index rows * (first_position(begin) + w) + k. */
typedef struct {
  unsigned row, rows, begin, end;
} stripe;

/* A stripe may begin in the middle of a group. Position 0 is the start of that group. */
INLINE unsigned first_position(unsigned begin) { return A_IS_TILED ? begin % GROUP_WORDS : 0; }

INLINE uint32_t place_of(stripe s) {
  return engine_place(s.rows == NBAR ? XFRODO_VIEW_WORDS : XFRODO_VIEW_PAIRS,
                      first_position(s.begin));
}

/* A step. Adds Encode(mu) to C, which lies in the four slots from `slot` on. */
INTERNAL void add_message(machine *m, const uint8_t *mu, unsigned slot);

/* To a buffer or a comparison: `words` words of each row from slot `slot` on go to rows that lie
 * `row_bytes` apart. */
INTERNAL void pack_slots(machine *m, output *ct, size_t offset, size_t row_bytes, unsigned slot,
                         unsigned words);

/* To anything but a stream. */
INTERNAL void put_stripe(machine *m, output *ct, unsigned begin, unsigned end);

#if ON_ENGINE(ENCAPS) && FRODO_STREAMED
/* A stream takes row after row. So the second of a pair is packed into `waiting` until its last
 * stripe has come. What goes out passes through the `scratch_bytes` behind that. */
INTERNAL void stream_stripe(machine *m, stream *ct, const stripe *s, uint8_t *waiting,
                            size_t scratch_bytes);
#endif

#endif
#endif
