/* frodov run sw/examples/hello.c */
#include <inttypes.h>
#include <stdio.h>

#include "xfrodo.h"

int main(void) {
  const uint32_t info = xfrodo_info();
  printf("Xfrodo %" PRIu32 ".%" PRIu32 ", units %#" PRIx32 "\n", info >> 24, info >> 16 & 0xff,
         info & 0xff);
  return 0;
}
