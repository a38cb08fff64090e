/* Calls whose numbers are known, for the trace, the waves and the profile. */
#include <stdio.h>

#include "bsp.h"
#include "xfrodo.h"

#define APART __attribute__((noipa))
#define CSR(instruction, value)                                           \
  __asm__ __volatile__(".option push\n.option arch, +zicsr\n" instruction \
                       ", %0\n.option pop" ::"r"(value)                   \
                       : "memory")

static volatile unsigned ticks, depth;

/* The period drifts, so that the interrupt meets each call and each return. */
static __attribute__((interrupt, aligned(256))) void on_timer(void) {
  bsp_set_timer(40 + ++ticks % 13);
}

static APART void leaf(void) { __asm__ __volatile__(".rept 10\nnop\n.endr"); }

static APART void recurse(unsigned levels) {
  if (levels) recurse(levels - 1);
  depth++;
}

static APART uint32_t permute(void) {
  xfrodo_keccak_clear();
  xfrodo_keccak_f1600_all();
  return xfrodo_keccak_read(0, 0);
}

int main(void) {
  const uint32_t word = permute();
  recurse(4);
  CSR("csrw mtvec", on_timer);
  CSR("csrs mie", 0x80);
  CSR("csrs mstatus", 0x8);
  bsp_set_timer(40);
  for (unsigned i = 0; i < 300; i++) leaf();
  CSR("csrc mstatus", 0x8);
  printf("%u %lx\n", ticks, word);
  return 0;
}
