#include "rows.h"

#if USES_ENGINE

/* ---- Through the Keccak state, which takes a word a cycle. The engine does the rest. ---- */

typedef enum { TO_PUT, TO_MULTIPLY, TO_MATCH } purpose;

/* Fewer words than a block. keccak.lw takes its word as a constant, so this jumps into a row. */
INLINE void absorb_short_block(const uint8_t *in, unsigned words) {
  /* clang-format off */
#define DOWN_FROM(end)                                \
  case end:                                           \
    xfrodo_keccak_lw(end - 1, 4 * (end - 1), in);     \
    xfrodo_keccak_lw(end - 2, 4 * (end - 2), in);     \
    __attribute__((fallthrough));
  switch (words) {
    DOWN_FROM(40) DOWN_FROM(38) DOWN_FROM(36) DOWN_FROM(34) DOWN_FROM(32) DOWN_FROM(30) DOWN_FROM(28)
    DOWN_FROM(26) DOWN_FROM(24) DOWN_FROM(22) DOWN_FROM(20) DOWN_FROM(18) DOWN_FROM(16) DOWN_FROM(14)
    DOWN_FROM(12) DOWN_FROM(10) DOWN_FROM(8) DOWN_FROM(6) DOWN_FROM(4) DOWN_FROM(2)
    default: break;
  }
  /* clang-format on */
}

LOCAL void take_words(const uint8_t *in, unsigned words, uint32_t view, unsigned position,
                      unsigned column, purpose what) {
  for (const unsigned end = position + words; position != end;) {
    const unsigned count = smaller(end - position, XFRODO_TILE_RUN_WORDS);
    const uint32_t run = launder(engine_run(0, count, engine_place(view, position)));
    if (count == XFRODO_TILE_RUN_WORDS) {
      xfrodo_keccak_clear();
      keccak_absorb_words(in, XFRODO_TILE_RUN_WORDS);
    } else {
      xfrodo_keccak_clear();
      absorb_short_block(in, count);
    }
    if (what == TO_PUT) xfrodo_tile_put(run, column);
    if (what == TO_MULTIPLY) xfrodo_tile_dot16(run);
    if (what == TO_MATCH) xfrodo_tile_match16(run, column);
    in += 4 * count, position += count;
  }
}

#if ON_ENGINE(DECAPS) || (ON_ENGINE(KEYGEN) && KEYGEN(READS_SK))
INTERNAL void engine_load_row(const uint8_t *in, uint32_t view, unsigned column, unsigned words) {
  take_words(in, words, view, 0, column, TO_PUT);
}
#endif

/* ---- Through the CPU. It goes by batches, which pack to whole words, and then by groups. ---- */

#define BATCH_WORDS 16
#define PACKED_BATCH_WORDS (PACKED_BYTES(2 * BATCH_WORDS) / 4)

typedef struct {
  uint32_t words[BATCH_WORDS];
} batch;

#define EACH_OF_GROUP(step) step(0) step(1) step(2) step(3)
#define EACH_OF_BATCH(step) \
  EIGHT_TIMES(step)         \
  SEVEN_FROM(step, 8) step(15)

/* Both end with `advance(words)`. Two batches in a round halve what the loop costs. */
#define THROUGH_ROW(words, with_batch, with_group, advance)    \
  for (; words >= 2 * BATCH_WORDS; words -= 2 * BATCH_WORDS) { \
    {with_batch} advance(BATCH_WORDS);                         \
    {with_batch} advance(BATCH_WORDS);                         \
  }                                                            \
  for (; words > 0; words -= GROUP_WORDS) {                    \
    {with_group} advance(GROUP_WORDS);                         \
  }

/* The two operands for word `i` from `index` on. An immediate reaches eight slots. */
#define OFFSET(i) (NBAR * ((i) % 8))
#define BASE(i) (index + NBAR * ((i) / 8 * 8))

/* The engine unpacks entries of 16 bits by itself. With 15, the CPU hands it each word. */
#define ENTRIES_OF_BATCH(i) \
  xfrodo_tile_unpack15(bytes.words[30 * (i) / 32], bytes.words[30 * (i) / 32 + 1], 30 * (i) % 32)
#define UNPACK_ROW(of_batch, of_group, advance)                                \
  THROUGH_ROW(words, const batch bytes = load_packed_batch(in);                \
              EACH_OF_BATCH(of_batch), const group entries = unpack_group(in); \
              EACH_OF_GROUP(of_group), advance)

INLINE batch load_packed_batch(const uint8_t *in) {
#define LOAD_PACKED(i) bytes.words[i] = (i) < PACKED_BATCH_WORDS ? load_word(in + 4 * (i)) : 0;
  /* Word by word, or at -O1 it would lie in a frame that is deeper than the stack is wiped. */
  batch bytes;
  EACH_OF_BATCH(LOAD_PACKED)
  SCHEDULING_FENCE();
  return bytes;
}

INTERNAL void unpack_and_match_row(const uint8_t *in, unsigned index, unsigned words) {
#define MATCH_OF_BATCH(i) xfrodo_tile_match15(ENTRIES_OF_BATCH(i), OFFSET(i), BASE(i));
#define MATCH_OF_GROUP(i) xfrodo_tile_match15(entries.words[i], OFFSET(i), BASE(i));
#define ADVANCE_IN_BOTH(count) in += PACKED_BYTES(2 * count), index += NBAR * count
  if (LOG_Q == 16) {
    take_words(in, words, XFRODO_VIEW_WORDS, index / NBAR, index % NBAR, TO_MATCH);
  } else {
    UNPACK_ROW(MATCH_OF_BATCH, MATCH_OF_GROUP, ADVANCE_IN_BOTH)
  }
}

#if ON_ENGINE(DECAPS)
INTERNAL void multiply_packed_row(const uint8_t *in, unsigned words) {
#define DOT_OF_BATCH(i) xfrodo_tile_dot_word(ENTRIES_OF_BATCH(i), i, slot);
#define DOT_OF_GROUP(i) xfrodo_tile_dot_word(entries.words[i], i, slot);
#define ADVANCE_BY_SLOTS(count) in += PACKED_BYTES(2 * count), slot += count
  if (LOG_Q == 16) {
    take_words(in, words, XFRODO_VIEW_WORDS, 0, 0, TO_MULTIPLY);
  } else {
    unsigned slot = 0;
    UNPACK_ROW(DOT_OF_BATCH, DOT_OF_GROUP, ADVANCE_BY_SLOTS)
  }
}
#endif

#define READ_WORD(i) held.words[i] = xfrodo_tile_read_far(OFFSET(i), BASE(i));
#define STORE_WORD_READ(i) store_word(out + 4 * (i), held.words[i]);

INLINE void pack_batch(uint8_t *out, unsigned index) {
#define READ_PACKED(i) held.words[i] = xfrodo_tile_read16(OFFSET(i), BASE(i));
#define STORE_PACKED(i)                                                                          \
  if ((i) < PACKED_BATCH_WORDS) {                                                                \
    store_word(out + 4 * (i),                                                                    \
               xfrodo_tile_pack15(held.words[i], held.words[((i) + 1) % BATCH_WORDS], 2 * (i))); \
  }
  batch held;
  if (LOG_Q == 16) {
    EACH_OF_BATCH(READ_PACKED)
    SCHEDULING_FENCE();
    EACH_OF_BATCH(STORE_WORD_READ)
  } else {
    EACH_OF_BATCH(READ_WORD)
    EACH_OF_BATCH(STORE_PACKED)
  }
}

INTERNAL void pack_row(machine *m, uint8_t *out, unsigned index, unsigned words, unsigned stride) {
#define ADVANCE_IN_OUTPUT(count) out += PACKED_BYTES(2 * count), index += stride * count
  note_stack(m);
  for (; stride != NBAR && words > 0; words -= GROUP_WORDS, ADVANCE_IN_OUTPUT(GROUP_WORDS)) {
    pack_group(out, read_group(index, stride));
  }
  stride = NBAR;
  THROUGH_ROW(words, pack_batch(out, index);, pack_group(out, read_group(index, NBAR));
              , ADVANCE_IN_OUTPUT)
}

#if IS_WIDE(KEYGEN) && !KEYGEN_ONLY_STREAMS
INTERNAL void engine_store_row(uint8_t *out, unsigned index, unsigned words) {
#define COPY_OUT(EACH) \
  batch held;          \
  EACH(READ_WORD)      \
  SCHEDULING_FENCE();  \
  EACH(STORE_WORD_READ)
#define ADVANCE_IN_COPY(count) out += 4 * count, index += NBAR * count
  THROUGH_ROW(words, COPY_OUT(EACH_OF_BATCH), COPY_OUT(EACH_OF_GROUP), ADVANCE_IN_COPY)
}
#endif

#endif
