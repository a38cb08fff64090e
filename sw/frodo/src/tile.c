/* What the tile engine's loop nests share. docs/tile-engine.md has the plan and its cycle budget.
 *
 * The engine and the Keccak unit work in the background, and the next instruction for either
 * waits. So each loop starts a permutation first, and does its bookkeeping behind it.
 */

#define SLOTS 56
#define ENGINE_SEED 456
/* The words of each column of S that the engine holds: three fields in each slot. */
#define SPAN_WORDS (3 * SLOTS)
#define SPANS ((ROW_WORDS + SPAN_WORDS - 1) / SPAN_WORDS)

/* The operand of tile.mac and tile.dot: words `first` to `end` of the Keccak state meet the
 * engine's from word `at` of its stripe or span on. */
INLINE uint32_t tile_run(unsigned first, unsigned end, unsigned at) {
  return first | end << 8 | (at + at / SLOTS * (64 - SLOTS)) << 16;
}

/* What tile.seed needs for the start of `row`, or for its tile `tile` if A_IS_TILED. */
INLINE uint32_t tile_indices(unsigned row, unsigned tile) {
  return A_IS_TILED ? row | (uint32_t)(2 * TILE_WORDS * tile) << 16 : row;
}

/* Clears the engine, and gives it seedA. */
static OPAQUE void tile_start(const expander *x) {
  xfrodo_tile_clear();
  for (unsigned i = 0; i < MATRIX_SEED_WORDS; i++) {
    xfrodo_tile_write(x->matrix_seed[i], A_IS_TILED, ENGINE_SEED + i);
  }
}

INLINE void tile_seed(uint32_t indices) {
  xfrodo_tile_seed(indices);
  xfrodo_keccak_f1600_all();
}

/* Permutes past the tiles of a standard row that lie before `tile`. */
INLINE void tile_seek(unsigned tile) {
  for (; !A_IS_TILED && tile > 0; tile--) xfrodo_keccak_f1600_all();
}

INLINE unsigned span_words(unsigned span) {
  return smaller(SPAN_WORDS, ROW_WORDS - span * SPAN_WORDS);
}

/* Copies a span of each column of S from sk into the engine. */
static OPAQUE OPTIONAL void tile_load_span(const uint8_t *s_transposed, unsigned span) {
  const unsigned words = span_words(span);
  for (unsigned done = 0, field = 0; done < words; done += SLOTS, field += 8 * 64) {
    const unsigned bytes = 4 * smaller(SLOTS, words - done);
    for (unsigned column = 0; column < 8; column++) {
      const uint8_t *in = s_transposed + 2 * N * column + 4 * (span * SPAN_WORDS + done);
      const uint8_t *const end = in + bytes;
      unsigned index = field + column;
      do {
#define FETCH(k) const uint32_t factors##k = load_word(in + 4 * k);
#define PUT(k) xfrodo_tile_write_f(factors##k, 8 * k, index);
#define EIGHT_TIMES(step) step(0) step(1) step(2) step(3) step(4) step(5) step(6) step(7)
        EIGHT_TIMES(FETCH)
        SCHEDULING_FENCE();
        EIGHT_TIMES(PUT)
        in += 32;
        index += 64;
      } while (in != end);
    }
  }
}

/* Eight entries: a row of B or C, or a piece of a row of B'. */
typedef struct {
  uint32_t words[4];
} group;

INLINE group load_group(const uint32_t *in) { return (group){{in[0], in[1], in[2], in[3]}}; }

INLINE void store_group(uint32_t *out, group entries) {
  UNROLL(4)
  for (unsigned i = 0; i < 4; i++) out[i] = entries.words[i];
}

/* Adds what tile.dot has summed up, and sets that to zero. */
INLINE group plus_sums(group entries) {
  group sums;
  sums.words[0] = xfrodo_tile_sum(entries.words[0], 0);
  sums.words[1] = xfrodo_tile_sum(entries.words[1], 1);
  sums.words[2] = xfrodo_tile_sum(entries.words[2], 2);
  sums.words[3] = xfrodo_tile_sum(entries.words[3], 3);
  return sums;
}

/* The engine multiplies only what is in the Keccak state. */
INLINE void absorb_group(unsigned index, group entries) {
  xfrodo_keccak_xor(entries.words[0], 0, index);
  xfrodo_keccak_xor(entries.words[1], 1, index);
  xfrodo_keccak_xor(entries.words[2], 2, index);
  xfrodo_keccak_xor(entries.words[3], 3, index);
}
