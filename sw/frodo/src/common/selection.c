#include "selection.h"

#include "bytes.h"
#include "params.h"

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
