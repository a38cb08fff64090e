/* A writer uses the units in a critical section. Then a handler does, between two pieces. */
#include <stdio.h>
#include <string.h>

#include "bsp.h"
#include "frodo.h"
#include "xfrodo.h"

#define CSR(instructions) __asm__ __volatile__(".option arch, +zicsr; " instructions)

static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], streamed[sizeof pk];
static uint32_t workspace[FRODO_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
static size_t written;
static uint32_t cycles_to_interrupt;

__attribute__((interrupt, aligned(256))) static void on_timer(void) {
  bsp_set_timer(0);
  xfrodo_keccak_f1600_all();
}

static int draw(void *user, uint8_t *out, size_t bytes) {
  memset(out, 7, bytes);
  return user != NULL;
}

static int keep(void *user, const uint8_t *piece, size_t bytes) {
  CSR("csrci mstatus, 8");
  xfrodo_keccak_f1600_all();
  xfrodo_tile_clear();
  CSR("csrsi mstatus, 8");
  if (!user) return 0;
  memcpy(streamed + written, piece, bytes);
  written += bytes;
  bsp_set_timer(cycles_to_interrupt);
  return 0;
}

int main(void) {
  const frodo_context context = {draw, NULL, workspace, sizeof workspace};
  const frodo_writer for_pk = {keep, streamed}, for_sk = {keep, NULL};
  __asm__ __volatile__(".option arch, +zicsr; csrw mtvec, %0; csrw mie, %1; csrsi mstatus, 8"
                       :
                       : "r"(on_timer), "r"(0x80));
  if (frodokem640shake_keygen(&context, pk, sk)) return 1;

  int status = frodokem640shake_keygen_streamed(&context, &for_pk, &for_sk);
  printf("a writer on the units: %d, %d bytes, %s key\n", status, (int)written,
         memcmp(pk, streamed, sizeof pk) ? "another" : "the same");

  written = 0, cycles_to_interrupt = 3000;
  status = frodokem640shake_keygen_streamed(&context, &for_pk, &for_sk);
  printf("a handler on the units: %d, %s bytes\n", status, written < sizeof pk ? "fewer" : "all");
  return 0;
}
