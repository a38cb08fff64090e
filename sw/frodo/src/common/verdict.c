#include "verdict.h"

#include "bytes.h"
#include "params.h"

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

INTERNAL uint32_t replace_unless_zero(machine *m, uint8_t *secret, const uint8_t *otherwise,
                                      uint32_t difference) {
  wipe_scratch_registers();
  const uint8_t *const end = secret + SECRET_BYTES;
  if (is_rehearsal(m)) {
    expect(m, as_number(end) + as_number(otherwise + SECRET_BYTES));
    return 0;
  }
  const uint32_t replaces = ~mask_if_zero(difference);
  while (secret < end) {
    const uint32_t word = load_word(secret);
    store_word(secret, word ^ (replaces & (word ^ load_word(otherwise))));
    ADVANCE(secret, 4);
    ADVANCE(otherwise, 4);
  }
  account(m, as_number(secret) + as_number(otherwise));
  return mask_if_zero(replaces);
}
