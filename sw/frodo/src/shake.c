/* The scheme's hash: SHAKE128 for n = 640, else SHAKE256. `at` counts the bytes in the block. */

#define XOF_RATE_BYTES (4 * XOF_RATE_WORDS)
#define SHAKE_SUFFIX 0x1fu
#define SHAKE_LAST_WORD 0x80000000u

/* The first words are fetched while the permutation before runs. */
INLINE void absorb_block(uint32_t *state, const uint8_t *in) {
  enum { AHEAD = 10 };
  uint32_t words[AHEAD];
  UNROLL(10)
  for (unsigned i = 0; i < AHEAD; i++) words[i] = load_word(in + 4 * i);
#define ABSORB(i)                                                                         \
  if (i < XOF_RATE_WORDS) {                                                               \
    SCHEDULING_FENCE();                                                                   \
    KECCAK_XOR(state, 0, i, words[(i) % AHEAD]);                                          \
    if (i + AHEAD < XOF_RATE_WORDS) words[(i) % AHEAD] = load_word(in + 4 * (i + AHEAD)); \
  }
  FOR_EACH_RATE_WORD(ABSORB)
  keccak_permute(state);
}

/* Returns the new `at`. A hash starts with keccak_clear and an `at` of 0. */
static OPAQUE unsigned shake_absorb(uint32_t *state, unsigned at, const uint8_t *in, size_t bytes) {
  for (; UNROLLS_BYTE_LOOPS && at == 0 && bytes >= XOF_RATE_BYTES; bytes -= XOF_RATE_BYTES) {
    absorb_block(state, in);
    in += XOF_RATE_BYTES;
  }
  for (const uint8_t *const end = in + bytes; in != end;) {
    const size_t left = (size_t)(end - in);
    if (at % 4 == 0 && left >= 8 && at + 8 <= XOF_RATE_BYTES) {
      const unsigned run =
          (left < XOF_RATE_BYTES - at ? (unsigned)left : XOF_RATE_BYTES - at) & ~7u;
      unsigned index = at / 4;
      for (const uint8_t *const stop = in + run; in != stop; in += 8, index += 2) {
        const uint32_t first = load_word(in), second = load_word(in + 4);
        KECCAK_XOR(state, index, 0, first);
        KECCAK_XOR(state, index, 1, second);
      }
      at += run;
    } else {
      KECCAK_XOR(state, at / 4, 0, (uint32_t)*in++ << 8 * (at % 4));
      at++;
    }
    if (at == XOF_RATE_BYTES) {
      keccak_permute(state);
      at = 0;
    }
  }
  return at;
}

static OPAQUE void shake_finish(uint32_t *state, unsigned at) {
  KECCAK_XOR(state, at / 4, 0, SHAKE_SUFFIX << 8 * (at % 4));
  KECCAK_XOR(state, XOF_RATE_WORDS - 1, 0, SHAKE_LAST_WORD);
  keccak_permute(state);
}

/* Whole words of the first block, which is all that any hash of the scheme needs. */
static OPAQUE void shake_squeeze(const uint32_t *state, unsigned at, uint8_t *out, size_t bytes) {
  for (unsigned i = 0; i < bytes / 4; i++)
    store_word(out + 4 * i, KECCAK_READ(state, at / 4 + i, 0));
}

/* `out` may be `in`. */
INLINE void shake(uint32_t *state, uint8_t *out, size_t out_bytes, const uint8_t *in,
                  size_t bytes) {
  keccak_clear(state);
  shake_finish(state, shake_absorb(state, 0, in, bytes));
  shake_squeeze(state, 0, out, out_bytes);
}
