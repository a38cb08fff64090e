/* Encode and Decode: mu in the top bits of an 8 by 8 matrix. */

/* Adds a row's MESSAGE_BITS bytes of mu to its eight entries, whose words lie `stride` apart. */
INLINE void encode_row(uint32_t *row, unsigned stride, const uint8_t *mu) {
  uint32_t bits = 0;
  for (unsigned i = 0; i < MESSAGE_BITS; i++) bits |= (uint32_t)mu[i] << 8 * i;
  for (unsigned word = 0; word < 4; word++, bits >>= 2 * MESSAGE_BITS) {
    row[word * stride] = add_entries(row[word * stride], bits << (LOG_Q - MESSAGE_BITS),
                                     bits >> MESSAGE_BITS << (LOG_Q - MESSAGE_BITS));
  }
}

/* Rounds to the nearest multiple of q / 2^MESSAGE_BITS, and a tie upwards. */
INLINE uint32_t decode_entry(uint32_t entry) {
  return (entry + (1u << (LOG_Q - MESSAGE_BITS - 1))) >> (LOG_Q - MESSAGE_BITS) &
         ((1u << MESSAGE_BITS) - 1);
}

/* The two matrices whose difference is C - B' S. */
typedef struct {
  const uint32_t *minuend, *subtrahend;
} undecoded;

static OPAQUE void decode(uint8_t *mu, undecoded m) {
  for (unsigned row = 0; row < 8; row++) {
    uint32_t bits = 0;
    for (unsigned word = 0; word < 4; word++) {
      const uint32_t plus = m.minuend[4 * row + word], minus = m.subtrahend[4 * row + word];
      const uint32_t high = decode_entry((plus >> 16) - (minus >> 16));
      bits |= (decode_entry(plus - minus) | high << MESSAGE_BITS) << 2 * MESSAGE_BITS * word;
    }
    for (unsigned i = 0; i < MESSAGE_BITS; i++) *mu++ = (uint8_t)(bits >> 8 * i);
  }
}
