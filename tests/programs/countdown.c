/* Goes into a shared library for tests/library/calling.py: a hook, and room for any operation. */
#include "frodo.h"

const size_t workspace_bytes = FRODO_WORKSPACE_BYTES(FRODO_SCHEME);
const size_t scratch_bytes = FRODO_STREAMED_TEST_BYTES(FRODO_SCHEME);

typedef struct {
  unsigned runs, abandons_at;
} countdown;

unsigned runs_with_a_user;

int count_down(void *user) {
  runs_with_a_user += user != NULL;
  countdown *const state = user;
  return state && ++state->runs == state->abandons_at;
}
