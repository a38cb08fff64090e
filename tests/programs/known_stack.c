/* Measures functions whose stack use is known, since they are in assembly. */
#include <stdio.h>

#include "bsp.h"

bsp_function no_frame, nested;

/* `nested` takes a frame of a1 bytes, a0 times over, and writes only each frame's lowest word. */
__asm__(
    ".text\n"
    "nested: sub sp, sp, a1\n"
    "  sw ra, 0(sp)\n"
    "  addi a0, a0, -1\n"
    "  beqz a0, 1f\n"
    "  call nested\n"
    "1: lw ra, 0(sp)\n"
    "  add sp, sp, a1\n"
    "no_frame: ret\n");

static void show(bsp_function *function, uintptr_t depth, uintptr_t frame) {
  bsp_cost cost;
  bsp_measure(function, (const uintptr_t[4]){depth, frame}, &cost);
  printf("%u\n", (unsigned)cost.stack_bytes);
}

int main(void) {
  show(no_frame, 0, 0);
  show(nested, 1, 16);
  show(nested, 1, 1008);
  show(nested, 100, 48);
  return 0;
}
