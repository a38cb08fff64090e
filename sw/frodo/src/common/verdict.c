#include "verdict.h"

#include "bytes.h"

INTERNAL uint32_t count_if_equal(const void *ours, const void *theirs, size_t bytes) {
  const uint8_t *a = (const uint8_t *)ours, *b = (const uint8_t *)theirs;
  const uint8_t *const start = a, *const end = a + bytes, *const words_end = end - bytes % 8;
  uint32_t differing = a == b;
  for (; a != words_end; a += 8, b += 8) {
    const uint32_t first = load_word(a) ^ load_word(b);
    const uint32_t second = load_word(a + 4) ^ load_word(b + 4);
    differing = launder(differing | first | second);
  }
  for (; a != end; a++, b++) differing = launder(differing | (uint32_t)(*a ^ *b));
  return (uint32_t)(a - start) & mask_if_zero(differing);
}
