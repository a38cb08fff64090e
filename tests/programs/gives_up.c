/* A hook for the benchmark, or its writer's status. It fails when the host's count runs out. */
#include <stdint.h>

uint32_t calls_left __attribute__((section(".noinit")));

int gives_up(void *user) {
  (void)user;
  return --calls_left == 0;
}
