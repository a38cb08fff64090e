#include "rows.h"

#if USES_ENGINE

/* ---- Through the Keccak state, which takes a word a cycle. The engine does the rest. ---- */

typedef enum { TO_PUT, TO_MULTIPLY, TO_MATCH } purpose;

/* Fewer words than a block. keccak.lw takes its word as a constant, so this jumps into a row.
 * Returns the words that it has absorbed. */
INLINE unsigned absorb_short_block(const uint8_t *in, unsigned words) {
#define JUMP_TO_LOAD(end) JUMP_TO(load_below_##end, end, entered)
#define LOAD_BELOW(end)                                            \
  load_below_##end : xfrodo_keccak_lw(end - 1, 4 * (end - 1), in); \
  xfrodo_keccak_lw(end - 2, 4 * (end - 2), in);
  unsigned entered;
  switch (FROM_THE_TOP(words, 40)) {
    EVEN_FROM_40_TO_2(JUMP_TO_LOAD)
    default:
      return 0;
  }
  EVEN_FROM_40_TO_2(LOAD_BELOW)
  return entered;
}

INLINE uint32_t run_of_block(uint32_t view, unsigned position, unsigned end) {
  return engine_run(0, smaller(end - position, XFRODO_TILE_RUN_WORDS),
                    engine_place(view, position));
}

/* Returns the ending that engine_load_span expects. */
LOCAL uint32_t take_words(machine *m, const uint8_t *in, unsigned words, uint32_t view,
                          unsigned position, unsigned column, purpose what) {
  uint32_t ending = 0;
  note_stack(m);
  for (const unsigned end = position + words; position < end; position += XFRODO_TILE_RUN_WORDS) {
    const uint32_t run = launder(run_of_block(view, position, end));
    if (end - position >= XFRODO_TILE_RUN_WORDS) {
      xfrodo_keccak_clear();
      keccak_absorb_words(in, XFRODO_TILE_RUN_WORDS);
      ADVANCE(in, 4 * XFRODO_TILE_RUN_WORDS);
    } else {
      xfrodo_keccak_clear();
      ADVANCE(in, 4 * absorb_short_block(in, end - position));
    }
    if (what == TO_PUT) ending = xfrodo_tile_put(ending, run, column);
    if (what == TO_MULTIPLY) xfrodo_tile_dot16(run);
    if (what == TO_MATCH) xfrodo_tile_match16(run, column);
  }
  return ending + as_number(in) + choices_in(view) + column;
}

#if ON_ENGINE(DECAPS) || (ON_ENGINE(KEYGEN) && KEYGEN(READS_SK))
INLINE uint32_t ending_of_load(const uint8_t *s, uint32_t view, unsigned words) {
  uint32_t of_first = as_number(s + 4 * words) + choices_in(view);
  for (unsigned position = 0; position < words; position += XFRODO_TILE_RUN_WORDS) {
    of_first += run_of_block(view, position, words);
  }
  return NBAR * of_first + NBAR * (NBAR - 1) / 2 * (SECRET_COLUMN_BYTES + 1);
}

INTERNAL void engine_load_span(machine *m, const uint8_t *s, uint32_t view, unsigned words) {
  REHEARSE(m, ending_of_load(s, view, words))
  for (unsigned column = 0; column < NBAR; column++) {
    account(m, take_words(m, s + column * SECRET_COLUMN_BYTES, words, view, 0, column, TO_PUT));
  }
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

INTERNAL void unpack_and_match_row(machine *m, const uint8_t *in, unsigned index, unsigned words) {
#define MATCH_OF_BATCH(i) xfrodo_tile_match15(ENTRIES_OF_BATCH(i), OFFSET(i), BASE(i));
#define MATCH_OF_GROUP(i) xfrodo_tile_match15(entries.words[i], OFFSET(i), BASE(i));
#define ADVANCE_IN_BOTH(count) in += PACKED_BYTES(2 * count), index += NBAR * count
  if (LOG_Q == 16) {
    take_words(m, in, words, XFRODO_VIEW_WORDS, index / NBAR, index % NBAR, TO_MATCH);
  } else {
    note_stack(m);
    UNPACK_ROW(MATCH_OF_BATCH, MATCH_OF_GROUP, ADVANCE_IN_BOTH)
  }
}

#if ON_ENGINE(DECAPS)
INTERNAL void multiply_packed_row(machine *m, const uint8_t *in, unsigned words) {
#define DOT_OF_BATCH(i) xfrodo_tile_dot_word(ENTRIES_OF_BATCH(i), i, slot);
#define DOT_OF_GROUP(i) xfrodo_tile_dot_word(entries.words[i], i, slot);
#define ADVANCE_BY_SLOTS(count) in += PACKED_BYTES(2 * count), slot += count
  if (LOG_Q == 16) {
    take_words(m, in, words, XFRODO_VIEW_WORDS, 0, 0, TO_MULTIPLY);
  } else {
    unsigned slot = 0;
    note_stack(m);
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

INTERNAL uint32_t pack_words(machine *m, uint8_t *out, unsigned index, unsigned words,
                             unsigned stride) {
#define ADVANCE_IN_OUTPUT(count)         \
  ADVANCE(out, PACKED_BYTES(2 * count)); \
  ADVANCE(index, stride *count)
  note_stack(m);
  for (; stride != NBAR && words > 0; words -= GROUP_WORDS) {
    pack_group(out, read_group(index, stride));
    ADVANCE_IN_OUTPUT(GROUP_WORDS);
  }
  stride = NBAR;
  THROUGH_ROW(words, pack_batch(out, index);, pack_group(out, read_group(index, NBAR));
              , ADVANCE_IN_OUTPUT)
  return as_number(out) + index;
}

#if IS_WIDE(KEYGEN) && !KEYGEN_ONLY_STREAMS
INTERNAL void engine_store_row(machine *m, uint8_t *out, unsigned index, unsigned words) {
#define COPY_OUT(EACH) \
  batch held;          \
  EACH(READ_WORD)      \
  SCHEDULING_FENCE();  \
  EACH(STORE_WORD_READ)
#define ADVANCE_IN_COPY(count) \
  ADVANCE(out, 4 * count);     \
  ADVANCE(index, NBAR *count)
  REHEARSE(m, as_number(out + 4 * words) + index + NBAR * words)
  THROUGH_ROW(words, COPY_OUT(EACH_OF_BATCH), COPY_OUT(EACH_OF_GROUP), ADVANCE_IN_COPY)
  account(m, as_number(out) + index);
}
#endif

#endif
