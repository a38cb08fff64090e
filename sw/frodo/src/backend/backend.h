/* The back end: the arithmetic that the units of an Xfrodo core speed up.
 *
 * Each part has a version in plain/, and one on its unit, whose switch chooses. Both give the same
 * values. Unless a part says otherwise, its time and its addresses depend on no operand.
 */
#ifndef FRODO_BACKEND_H
#define FRODO_BACKEND_H

#include "../common/bytes.h"
#include "../common/machine.h"
#include "../common/params.h"

/* ---- Keccak (FRODO_USE_KECCAK) ----
 *
 * There is one state of KECCAK_WORDS words. Whoever needs it after another layer or a callback has
 * run must have saved it. In the two macros, `offset` must be a constant.
 *
 *   void keccak_clear(machine *m)
 *   void keccak_permute(machine *m)
 *   uint32_t keccak_permute_and_count(machine *m, uint32_t count, by)   count + by, if it has run
 *   uint32_t KECCAK_READ(machine *m, unsigned index, offset)            word index + offset
 *   void KECCAK_XOR(machine *m, unsigned index, offset, uint32_t word)
 *   void KEEP_TO_STATE(variable m)
 *
 * The last is for a step's loop over the state. If that is in RAM, the compiler would reach it
 * through a copy of `m`, which a fault could turn to other memory unnoticed. With this, the step's
 * ending would go there too, and be missing from the tally.
 */
#if FRODO_USE_KECCAK
#include "xfrodo/keccak.h"
#else
#include "plain/keccak.h"
#endif

/* ---- Sample, of the draft's section 6 (FRODO_USE_SAMPLER) ----
 *
 * Turns each half of a word from 16 uniform bits into an entry of noise. A loop holds `ones`, which
 * is SAMPLE_ONES, in a register. Without it all noise would be zero, so it goes into the ending.
 * The loop keeps it as it is, or the compiler would hold masks made from it, which nothing checks.
 */
#if FRODO_USE_SAMPLER
#define SAMPLE_ONES 0
INLINE uint32_t sample_with(uint32_t ones, uint32_t uniform) {
  (void)ones;
  if (N <= 640) return xfrodo_pq_frodo_640(uniform);
  return N == 976 ? xfrodo_pq_frodo_976(uniform) : xfrodo_pq_frodo_1344(uniform);
}
#else
#include "plain/sample.h"
#endif

INLINE uint32_t sample(uint32_t uniform) { return sample_with(SAMPLE_ONES, uniform); }

/* ---- A sixteenth of an AES round, as Zkne defines it (FRODO_USE_ZKNE) ----
 *
 * Each gives `sum` XOR what byte `byte` of `word` adds to its column. `byte` must be a constant.
 * The plain version looks up tables, so it is for public data only.
 *
 *   uint32_t AES_STEP(uint32_t sum, uint32_t word, byte)
 *   uint32_t AES_LAST_STEP(uint32_t sum, uint32_t word, byte)           without MixColumns
 */
#if FAMILY == FRODO_AES && FRODO_USE_ZKNE
#define AES_STEP xfrodo_aes32esmi
#define AES_LAST_STEP xfrodo_aes32esi
#elif FAMILY == FRODO_AES
#include "plain/aes.h"
#endif

/* ---- Products of a word's two entries, each modulo 2^16 (FRODO_USE_MAC) ----
 *
 *   uint32_t add_products(uint32_t sums, uint32_t entries, uint32_t others)
 *   uint32_t ADD_MULTIPLE(uint32_t sums, uint32_t entries, uint32_t samples, byte)
 *
 * The second multiplies both entries by one of four samples as signed bytes. `byte` must be a
 * constant.
 */
#if FRODO_USE_MAC
#define add_products xfrodo_pq_mac2
#define ADD_MULTIPLE xfrodo_pq_mac2_b
#else
#include "plain/pairs.h"
#endif

/* ---- The products of the blocks schedule (FRODO_USE_MAC) ----
 *
 * `a` is a block of A, B or B' that is `words` wide, and `words` is even. Sums are modulo 2^16.
 * Each returns the ending (common/rehearsal.h) that the function below it gives.
 */

#if FRODO_USE_MAC
#define PRODUCT extern
#else
#define PRODUCT INTERNAL
#endif

/* sums[r][column + k] += a[r] . s[k], where `sums` has plain rows of NBAR entries. */
typedef uint32_t product_by_secret(uint32_t *sums, const uint32_t *a, const void *s, unsigned words,
                                   unsigned column);

#if IN_BLOCKS(KEYGEN) && !KEYGEN(READS_SK)
/* For BLOCK_ROWS rows r, or only the first, and a piece of S with COLUMNS columns k. */
PRODUCT product_by_secret KERNEL(multiply_as), KERNEL(multiply_as_row);

INLINE uint32_t ending_of_as(const uint32_t *sums, const uint32_t *a, const void *s, unsigned words,
                             unsigned column) {
  return as_number(sums) + 2 * column + as_number(a) + as_number(s) +
         words * (4 * KEYGEN(BLOCK_ROWS) + 2 * KEYGEN(COLUMNS));
}
#endif

/* For DOT_ROWS rows r and four columns k. `s` is a piece of S as secret/key.h gives it, or a share
 * of S, whose columns have SHARE_WORDS words. Reading S back from sk, and not sampling it again for
 * multiply_as, saves keygen 13% of its cycles at 976 on pq. */
PRODUCT product_by_secret KERNEL(multiply_dot), KERNEL(multiply_share);

INLINE uint32_t ending_of_dot(const uint32_t *sums, const uint32_t *a, const void *s,
                              unsigned words, unsigned column) {
  return as_number(sums) + 2 * column + as_number(a) + as_number(s) +
         (column + 3) * SECRET_COLUMN_BYTES + words * 4 * (DOT_ROWS + 1);
}

/* sums[k] += s[k][i] * a[i], for the ROWS rows k of a piece of S' and BLOCK_ROWS rows i. The
 * product called _rest takes the fewer rows k, or the fewer rows i, that are left over. */
typedef uint32_t product_from_left(const void *s, const uint32_t *a, uint32_t *sums,
                                   unsigned words);

/* `strides` is ROWS + BLOCK_ROWS. */
INLINE uint32_t ending_of_sa(const void *s, const uint32_t *a, const uint32_t *sums, unsigned words,
                             unsigned strides) {
  return as_number(s) + as_number(a) + as_number(sums) + words * 4 * strides;
}

#define DECLARE_MULTIPLY_SA(op, OP) \
  PRODUCT product_from_left KERNEL(multiply_sa_##op), KERNEL(multiply_sa_rest_##op);
FOR_EACH_ENCRYPTION_IN_BLOCKS(DECLARE_MULTIPLY_SA)

#endif
