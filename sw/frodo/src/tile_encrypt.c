/* B' = S' A + E' and C = S' B + E'' + Encode(mu) on the tile engine, which holds a stripe of B'.
 * RAM holds a piece of S' as uniform bits, which are sampled while the units work. */

typedef struct {
  uint32_t uniform[8][PIECE_WORDS];
} encrypt_buffers;

#define PIECES ((ROW_WORDS + PIECE_WORDS - 1) / PIECE_WORDS)

/* A tiled A is cheapest a tile at a time. A standard row is permuted from its start for each
 * stripe, so the stripes are wide and the narrow one comes first. */
#define STRIPE_WORDS FRODO_IF(A_IS_TILED, TILE_WORDS, SLOTS)
#define FIRST_STRIPE_WORDS FRODO_IF(A_IS_TILED, TILE_WORDS, (ROW_WORDS - 1) % SLOTS + 1)

/* How a stripe lies across up to three tiles of a row. */
typedef struct {
  unsigned tile, tiles;
  uint32_t runs[3];
} stripe;

/* Slot 0 is the start of the group that word `begin` is in. */
INLINE void plan_stripe(stripe *plan, unsigned begin, unsigned end) {
  unsigned slot = begin % 4;
  for (plan->tile = 0; begin >= TILE_WORDS; begin -= TILE_WORDS, end -= TILE_WORDS) plan->tile++;
  for (plan->tiles = 0;; slot += TILE_WORDS - begin, begin = 0, end -= TILE_WORDS) {
    plan->runs[plan->tiles++] = tile_run(begin, smaller(end, TILE_WORDS), slot);
    if (end <= TILE_WORDS) return;
  }
}

/* Gives tile.mac two columns of S', one in each half. */
INLINE void set_factors(const uint32_t *uniform) {
#define FETCH_UNIFORM(k) const uint32_t uniform##k = uniform[k * PIECE_WORDS];
#define SET(k) xfrodo_tile_write_v(sample(uniform##k), k);
  EIGHT_TIMES(FETCH_UNIFORM)
  SCHEDULING_FENCE();
  EIGHT_TIMES(SET)
}

/* Multiplies the row whose first tile in the stripe is on its way, and seeds the next row. */
#define MAC_ROW(half)                       \
  if (tiles > 2) {                          \
    xfrodo_tile_mac(runs[tiles - 3], half); \
    xfrodo_keccak_f1600_all();              \
  }                                         \
  if (tiles > 1) {                          \
    xfrodo_tile_mac(runs[tiles - 2], half); \
    xfrodo_keccak_f1600_all();              \
  }                                         \
  indices = launder(indices + 1);           \
  xfrodo_tile_mac(runs[tiles - 1], half);   \
  tile_seed(indices)

INLINE void mac_rows(const uint32_t *uniform, const uint32_t *end, unsigned row, const stripe *plan,
                     unsigned tiles) {
  const uint32_t runs[3] = {plan->runs[0], plan->runs[1], plan->runs[2]};
  const unsigned tile = plan->tile;
  uint32_t indices = tile_indices(row, tile);
  tile_seed(indices);
  set_factors(uniform);
  for (;;) {
    tile_seek(tile);
    MAC_ROW(0);
    tile_seek(tile);
    uniform++;
    MAC_ROW(1);
    if (uniform == end) return;
    set_factors(uniform);
  }
}

/* Adds to the stripe what `rows` rows of A give. `words` is its width, for the profile. */
static OPAQUE void fused_sa(unsigned rows, unsigned words, const uint32_t *uniform, unsigned row,
                            const stripe *plan) {
  (void)words;
  if (A_IS_TILED || plan->tiles == 1)
    mac_rows(uniform, uniform + rows / 2, row, plan, 1);
  else if (plan->tiles == 2)
    mac_rows(uniform, uniform + rows / 2, row, plan, 2);
  else
    mac_rows(uniform, uniform + rows / 2, row, plan, 3);
}

INLINE group read_group(unsigned index) {
  group entries;
  entries.words[0] = xfrodo_tile_read(0, index);
  entries.words[1] = xfrodo_tile_read(8, index);
  entries.words[2] = xfrodo_tile_read(16, index);
  entries.words[3] = xfrodo_tile_read(24, index);
  return entries;
}

/* Puts out the engine's first `groups` groups of each row, as the sink's rows from `offset` on. */
static OPAQUE void pack_stripe(sink *ct, size_t offset, size_t row_bytes, unsigned groups) {
  uint8_t *const buffer = ct->buffer;
  const uint8_t *const expected = ct->expected;
  uint32_t differing = ct->differing;
  for (unsigned index = 0; index < 32 * groups; index += 32, offset += GROUP_BYTES) {
    size_t at = offset;
    if (buffer) {
      UNROLL(8)
      for (unsigned k = 0; k < 8; k++, at += row_bytes)
        pack_entries(buffer + at, read_group(index + k));
    } else {
      UNROLL(8)
      for (unsigned k = 0; k < 8; k++, at += row_bytes) {
        differing = launder(differing | packed_difference(expected + at, read_group(index + k)));
      }
    }
  }
  ct->differing = differing;
}

INLINE unsigned piece_words(unsigned piece) {
  return smaller(PIECE_WORDS, ROW_WORDS - piece * PIECE_WORDS);
}

INLINE void load_piece(encrypt_buffers *e, expander *x, unsigned piece) {
  noise_secret(8, piece_words(piece), (noise_place)e->uniform, x, 0, piece * PIECE_WORDS,
               AS_UNIFORM_WORDS);
}

/* Each pass of S' starts with the piece that the pass before it left, and the last leaves piece 0
 * for C. So the passes go round the pieces, each from one place further back. */
#define STRIPES (1 + (ROW_WORDS - FIRST_STRIPE_WORDS + STRIPE_WORDS - 1) / STRIPE_WORDS)

static OPAQUE void encrypt_b_prime(encrypt_buffers *e, expander *x, sink *ct) {
  unsigned piece = STRIPES % PIECES;
  stripe plan = {0};
  tile_start(x);
  load_piece(e, x, piece);
  for (unsigned begin = 0, end = FIRST_STRIPE_WORDS; begin < ROW_WORDS;
       begin = end, end = smaller(end + STRIPE_WORDS, ROW_WORDS)) {
    const unsigned groups = end / 4 - begin / 4;
    plan_stripe(&plan, begin, end);
    noise_error(8, end - begin, 8 * (begin % 4), x, ERROR_E, begin, AS_ENGINE_SUMS);
    for (unsigned done = 0; done < PIECES; done++) {
      if (done > 0) {
        piece = piece + 1 == PIECES ? 0 : piece + 1;
        load_piece(e, x, piece);
      }
      fused_sa(2 * piece_words(piece), end - begin, e->uniform[0], 2 * PIECE_WORDS * piece, &plan);
    }
    pack_stripe(ct, begin / 4 * GROUP_BYTES, PACKED_BYTES(N), groups);
    /* Half a group waits for the next stripe. */
    for (unsigned index = 0; index < 8 * (end % 4); index++) {
      xfrodo_tile_write(xfrodo_tile_read(0, 32 * groups + index), 0, index);
    }
  }
}

/* Adds to C what two rows of B for each word of the piece give. */
static OPAQUE void multiply_b(const uint32_t *uniform, unsigned words, const uint8_t *packed_b) {
  for (const uint32_t *const end = uniform + words; uniform != end;
       uniform++, packed_b += 2 * GROUP_BYTES) {
    set_factors(uniform);
    xfrodo_keccak_clear();
    absorb_group(0, unpack_entries(packed_b));
    xfrodo_tile_mac(tile_run(0, 4, 0), 0);
    absorb_group(4, unpack_entries(packed_b + GROUP_BYTES));
    xfrodo_tile_mac(tile_run(4, 8, 0), 1);
  }
}

static OPAQUE void encrypt_c(encrypt_buffers *e, expander *x, sink *ct, const uint8_t *packed_b,
                             const uint8_t *mu) {
  noise_error(8, 4, 0, x, ERROR_E_DOUBLE_PRIME, 0, AS_ENGINE_SUMS);
  for (unsigned piece = 0; piece < PIECES; piece++) {
    if (piece > 0) load_piece(e, x, piece);
    multiply_b(e->uniform[0], piece_words(piece), packed_b + piece * PIECE_WORDS * 2 * GROUP_BYTES);
  }
  for (unsigned row = 0; row < 8; row++) {
    group entries = read_group(row);
    encode_row(entries.words, 1, mu + row * MESSAGE_BITS);
    for (unsigned i = 0; i < 4; i++) xfrodo_tile_write(entries.words[i], 0, 8 * i + row);
  }
  pack_stripe(ct, PACKED_BYTES(8 * N), GROUP_BYTES, 1);
}
