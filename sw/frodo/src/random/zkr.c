/* Coins from Zkr's `seed` CSR:
 *
 *   32 words --SHA3-256--> entropy input --+
 *   32 words --SHA3-256--> nonce ----------+--> Hash_DRBG --> coins
 *
 * A word has 16 bits, of which Zkr promises 12 as entropy. So each hash takes 384 bits, which
 * SP 800-90C counts as enough for 256 of full entropy.
 */
#include "../hash/call.h"
#include "drbg.h"

#if FRODO_USE_KECCAK

#define WORDS_IN_A_HASH 32
/* The source has failed if it gives no word in so many reads, which take 5 million cycles or more.
 */
#define MOST_READS (1ul << 20)

enum { SOURCE_STARTS, SOURCE_WAITS, SOURCE_GIVES, SOURCE_IS_DEAD };

INLINE uint32_t read_seed(void) {
  uint32_t seed;
  XFRODO_ASM(XFRODO_SPELL(".option arch, +zicsr\ncsrrw %0, 0x15, x0",
                          ".insn i 0x73, 1, %0, x0, 0x15") : "=r"(seed));
  return seed;
}

/* Returns whether the source gave all words. */
LOCAL int has_conditioned(machine *m, uint8_t *out) {
  sponge s;
  sponge_start(&s, 8 * DIGEST_BYTES);
  for (unsigned word = 0; word < WORDS_IN_A_HASH; word++) {
    uint32_t seed = read_seed();
    for (uint32_t left = MOST_READS; seed >> 30 < SOURCE_GIVES && left > 0; left--)
      seed = read_seed();
    if (seed >> 30 != SOURCE_GIVES) return 0;
    sponge_absorb(m, &s, (const uint8_t[]){(uint8_t)seed, (uint8_t)(seed >> 8)}, 2);
  }
  sponge_finish(m, &s, SUFFIX_OF_SHA3);
  sponge_squeeze(m, &s, out, DIGEST_BYTES);
  return 1;
}

/* XORs the output of fresh generators onto `out`. */
LOCAL int add_coins(machine *m, uint8_t *out, size_t bytes) {
  while (bytes > 0) {
    const size_t taken = bytes < FRODO_DRBG_MOST_BYTES ? bytes : FRODO_DRBG_MOST_BYTES;
    uint8_t seed[2 * DIGEST_BYTES];
    frodo_drbg drbg;
    if (!has_conditioned(m, seed) || !has_conditioned(m, seed + DIGEST_BYTES))
      return FRODO_ERROR_RANDOM;
    drbg_seed(m, &drbg, 0, seed, sizeof seed);
    drbg_add_output(m, &drbg, out, taken);
    out += taken, bytes -= taken;
  }
  return FRODO_OK;
}

int frodo_zkr_random(void *user, uint8_t *out, size_t bytes) {
  int status;
  (void)user;
  if (!out && bytes != 0) return FRODO_ERROR_ARGUMENT;
  clear_output(out, bytes);
  /* Twice, so that the coins are secret even if a fault has spoilt one. */
  LEAVING_NOTHING({
    status = add_coins(m, out, bytes);
    status = status != FRODO_OK ? as_error(status) : add_coins(m, out, bytes);
  })
  if (status == FRODO_OK) return FRODO_OK;
  clear_output(out, bytes);
  return as_error(status);
}

int frodo_zkr_randombytes(uint8_t *out, size_t bytes) { return frodo_zkr_random(NULL, out, bytes); }

#endif
