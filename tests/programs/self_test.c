/* Exits with the negated status of the self-test. */
#include "frodo.h"

int main(void) {
  static uint32_t workspace[FRODO_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
  const frodo_context context = {NULL, NULL, workspace, sizeof workspace};
#if FRODO_STREAMED
  static uint32_t scratch[FRODO_STREAMED_TEST_BYTES(FRODO_SCHEME) / 4];
  return -FRODO_NAME(self_test_streamed)(&context, scratch);
#else
  static uint8_t scratch[FRODO_SELF_TEST_BYTES(FRODO_SCHEME)];
  return -FRODO_NAME(self_test)(&context, scratch);
#endif
}
