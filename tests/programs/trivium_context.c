/* Prints Trivium's stream for the zero key and IV, with other use of the unit before each word.
 * Then prints the OR of all that saving left in the unit, and restoring in the context. */
#include <stdio.h>

#include "xfrodo_context.h"

int main(void) {
  uint32_t left = 0;
  for (unsigned i = 0; i < 9; i++) (void)xfrodo_trivium_shift(i == 0 ? 7 : 0);
  for (unsigned i = 0; i < 4 * 288 / 32; i++) (void)xfrodo_trivium_next();
  for (unsigned word = 0; word < 8; word++) {
    xfrodo_trivium_context context;
    xfrodo_trivium_save(&context);
    for (unsigned i = 0; i < 9; i++) left |= xfrodo_trivium_shift(~i);
    (void)xfrodo_trivium_next();
    xfrodo_trivium_restore(&context);
    for (unsigned i = 0; i < 9; i++) left |= context.words[i];
    printf("%08lx\n", (unsigned long)xfrodo_trivium_next());
  }
  printf("left: %lx\n", (unsigned long)left);
  return 0;
}
