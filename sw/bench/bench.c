/* Runs and measures one KEM call. The host fills in `bench_job` and reads it back afterwards.
 * BENCH_OP is keygen, encaps or decaps. */
#include "bsp.h"
#include "frodo.h"

#define OP_keygen 1
#define OP_encaps 2
#define OP_decaps 3
#define OP FRODO_PASTE(OP_, BENCH_OP)

/* scripts/frodov/measure/bench.py has the same layout. */
struct {
  const uint8_t *coins; /* NULL makes the random source fail. */
  uint8_t *pk, *sk, *ct, *ss;
  void *workspace;
  bsp_cost cost;
} bench_job __attribute__((section(".noinit")));

const uint32_t bench_workspace_bytes = OP == OP_keygen ? FRODO_KEYGEN_WORKSPACE_BYTES(FRODO_SCHEME)
                                       : OP == OP_encaps
                                           ? FRODO_ENCAPS_WORKSPACE_BYTES(FRODO_SCHEME)
                                           : FRODO_DECAPS_WORKSPACE_BYTES(FRODO_SCHEME);

static int bench_random(void *user, uint8_t *out, size_t bytes) {
  const uint8_t *const coins = user;
  if (!coins) return -1;
  for (size_t i = 0; i < bytes; i++) out[i] = coins[i];
  return 0;
}

#if FRODO_STREAMED && OP != OP_decaps
/* Stands in for a device's link, at a few cycles a byte. */
static int bench_write(void *user, const uint8_t *piece, size_t bytes) {
  uint8_t **const cursor = user, *out = *cursor;
  for (const uint8_t *const end = piece + bytes; piece != end;) *out++ = *piece++;
  *cursor = out;
  return 0;
}
#endif

#define MEASURE(function, second, third, fourth)                                                \
  bsp_measure((bsp_function *)(void (*)(void))FRODO_NAME(function),                             \
              (const uintptr_t[]){(uintptr_t)&context, (uintptr_t)(second), (uintptr_t)(third), \
                                  (uintptr_t)(fourth)},                                         \
              &bench_job.cost)

int main(void) {
  const frodo_context context = {bench_random, (void *)bench_job.coins, bench_job.workspace,
                                 *(const volatile uint32_t *)&bench_workspace_bytes};
#if OP == OP_keygen && FRODO_STREAMED
  const frodo_writer pk = {bench_write, &bench_job.pk}, sk = {bench_write, &bench_job.sk};
  MEASURE(keygen_streamed, &pk, &sk, 0);
#elif OP == OP_keygen
  MEASURE(keygen, bench_job.pk, bench_job.sk, 0);
#elif OP == OP_encaps && FRODO_STREAMED
  const frodo_writer ct = {bench_write, &bench_job.ct};
  MEASURE(encaps_streamed, &ct, bench_job.ss, bench_job.pk);
#elif OP == OP_encaps
  MEASURE(encaps, bench_job.ct, bench_job.ss, bench_job.pk);
#else
  MEASURE(decaps, bench_job.ss, bench_job.ct, bench_job.sk);
#endif
  return 0;
}
