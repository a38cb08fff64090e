/* The machine timer and the UART's registers. */
#include <stdio.h>

#include "bsp.h"

static volatile uint64_t entered_at;

__attribute__((interrupt, aligned(256))) static void on_timer(void) {
  entered_at = bsp_mtime();
  bsp_set_mtimecmp(UINT64_MAX);
}

int main(void) {
  __asm__ __volatile__(".option arch, +zicsr; csrw mtvec, %0; csrw mie, %1; csrsi mstatus, 8"
                       :
                       : "r"(on_timer), "r"(0x80));

  /* The alarm lies beyond a carry into the high word. */
  volatile uint32_t *const mtime = (volatile uint32_t *)MTIME_BASE;
  mtime[1] = 6;
  mtime[0] = UINT32_MAX - 300;
  const uint64_t alarm = bsp_mtime() + 1000;
  bsp_set_mtimecmp(alarm);
  __asm__ __volatile__("wfi");
  printf("high word %d, %s\n", (int)(entered_at >> 32),
         entered_at - alarm < 30 ? "on time" : "off");

  /* Faster than the UART sends. */
  for (uint32_t letter = 'a'; letter <= 'z'; letter++) BSP_DEVICE(DEVICE_CONSOLE) = letter;
  while (BSP_DEVICE(DEVICE_CONSOLE_BUSY)) {
  }
  putchar('\n');
  return 0;
}
