/* Keccak-f[1600] in plain C, arranged for 32 registers without rotate and and-not instructions.
 *
 * Six lanes are kept complemented between rounds (the Keccak team's lane complementing), which
 * turns most of chi's NOTs into a choice between AND and OR. The loops unroll, and the compiler
 * works out each choice from the constants.
 */
#include "keccak.h"

#define COMPLEMENTED_LANES (1ul << 1 | 1ul << 2 | 1ul << 8 | 1ul << 12 | 1ul << 17 | 1ul << 20)

INLINE unsigned is_complemented(unsigned lane) { return COMPLEMENTED_LANES >> lane & 1; }

/* Only column 4 holds an even number of complemented lanes. */
INLINE unsigned theta_is_complemented(unsigned x) { return x == 0 || x == 3; }

INLINE uint64_t rotate_lane(uint64_t lane, unsigned distance) {
  return lane << distance | lane >> (-distance & 63);
}

/* a ^ (~b & c), complemented if `flip`, from b and c that may be complemented themselves. */
INLINE uint64_t chi(uint64_t a, uint64_t b, uint64_t c, unsigned b_flipped, unsigned c_flipped,
                    unsigned flip) {
  if (b_flipped != c_flipped) return (flip == c_flipped ? a : ~a) ^ (b_flipped ? b & c : b | c);
  if (b_flipped) return a ^ (flip ? ~b | c : b & ~c);
  return a ^ (flip ? b | ~c : ~b & c);
}

INLINE void keccak_round(uint32_t *out, const uint32_t *in, const uint64_t *round_constant) {
  static const uint8_t rho[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                  25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};
  uint64_t parity[5], theta[5];
  UNROLL(5)
  for (unsigned x = 0; x < 5; x++) {
    parity[x] = get_lane(in, x);
    UNROLL(4)
    for (unsigned y = 1; y < 5; y++) parity[x] ^= get_lane(in, x + 5 * y);
    SCHEDULING_FENCE();
  }
  UNROLL(5)
  for (unsigned x = 0; x < 5; x++) {
    theta[x] = parity[(x + 4) % 5] ^ rotate_lane(parity[(x + 1) % 5], 1);
  }
  UNROLL(5)
  for (unsigned y = 0; y < 5; y++) {
    uint64_t row[5];
    unsigned flipped[5];
    SCHEDULING_FENCE();
    UNROLL(5)
    for (unsigned x = 0; x < 5; x++) {
      const unsigned column = (x + 3 * y) % 5, source = column + 5 * x;
      row[x] = rotate_lane(get_lane(in, source) ^ theta[column], rho[source]);
      flipped[x] = is_complemented(source) ^ theta_is_complemented(column);
    }
    UNROLL(5)
    for (unsigned x = 0; x < 5; x++) {
      const unsigned b = (x + 1) % 5, c = (x + 2) % 5, lane = x + 5 * y;
      const uint64_t mixed =
          chi(row[x], row[b], row[c], flipped[b], flipped[c], flipped[x] ^ is_complemented(lane));
      set_lane(out, lane, lane == 0 ? mixed ^ *round_constant : mixed);
    }
  }
}

INLINE void complement_lanes(uint32_t *state) {
  UNROLL(25)
  for (unsigned lane = 0; lane < 25; lane++) {
    if (is_complemented(lane)) set_lane(state, lane, ~get_lane(state, lane));
  }
}

/* The permutation's frame can be larger than all of the library's above it. If a fault skips its
 * making, those are lost, and the next return may go anywhere in the program. So no error can be
 * returned. */
INLINE void trap_without_a_frame(uint32_t callers_sp) {
#if HAS_STACK_ASSEMBLY
  if (stack_pointer() == callers_sp) __builtin_trap();
#else
  (void)callers_sp;
#endif
}

INTERNAL uint32_t permute_in_c(machine *m, uint32_t *state, uint32_t callers_sp) {
  static const uint64_t round_constants[24] = {
      0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
      0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
      0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
      0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
      0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
      0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
  };
  uint32_t other[KECCAK_WORDS];
  uint32_t *in = state, *out = other;
  trap_without_a_frame(callers_sp);
  note_stack(m);
  complement_lanes(state);
  const uint64_t *constant = round_constants;
  do {
    keccak_round(out, in, constant);
    uint32_t *const written = out;
    out = in;
    in = written;
    ADVANCE(constant, 1);
    /* Not `<`: if a skip leaves a lane in the place of the end, its size must not decide. */
  } while (constant != round_constants + 24);
  complement_lanes(in);
  /* Twice, or the two could have changed places. */
  return as_number(in) + 2 * (as_number(out) - as_number(other)) +
         (as_number(constant) - as_number(round_constants + 24));
}
