/* The one place where secrets are compared.
 *
 * A verdict counts the bytes that were found equal. It starts at zero, which rejects, and accepts
 * only at the full count. So a comparison that is left out, in part or in whole, rejects. Each byte
 * has a weight by its place, so that no other can be counted for it.
 *
 * It has two counts that are made apart, and each rejects by itself. So a single fault in either
 * cannot accept. A verdict is secret, and steers no branch and no address.
 */
#ifndef FRODO_VERDICT_H
#define FRODO_VERDICT_H

#include "rehearsal.h"

typedef struct {
  uint32_t first_count, second_count;
} verdict;

#define REJECTION ((verdict){0, 0})

/* `bytes` if that many are all equal, and else zero. Also zero if a fault has made the two
 * pointers the same. */
INTERNAL uint32_t count_if_equal(const void *ours, const void *theirs, size_t bytes);

/* Of `bytes` bytes from `offset` on. Parts that join add up to the weight of the whole. Places do
 * not start at zero, or a fault that drops the second term would count all earlier bytes. */
INLINE uint32_t weight_of(size_t offset, size_t bytes) {
  const uint32_t start = (uint32_t)offset + 2001, end = start + (uint32_t)bytes;
  return end * end * end - start * start * start;
}

/* The same, for a `count` that is secret: `bytes` or zero. */
INLINE uint32_t weight_of_count(size_t offset, size_t bytes, uint32_t count) {
  if (!MUST_NOT_MULTIPLY_SECRETS) return weight_of(offset, count);
  return weight_of(offset, bytes) & mask_if_zero(count ^ (uint32_t)bytes);
}

/* `offset` is the place of these bytes among all that are compared. */
INLINE void verdict_compare(verdict *v, const void *ours, const void *theirs, size_t bytes,
                            size_t offset) {
  v->first_count += weight_of_count(offset, bytes, count_if_equal(ours, theirs, bytes));
  v->second_count += weight_of_count(offset, bytes, count_if_equal(ours, theirs, bytes));
}

/* All ones or zero, from a single count. */
INLINE uint32_t are_equal(const void *ours, const void *theirs, size_t bytes) {
  return mask_if_zero(count_if_equal(ours, theirs, bytes) ^ (uint32_t)bytes);
}

#endif
