/* Runs and measures one KEM call. The host fills in `bench_job` and reads it back afterwards.
 * BENCH_OP is keygen, encaps or decaps. With BENCH_DERIVES, keygen's coins are a seed.
 * With BENCH_EXITS nothing is measured, and the call's status is the program's. */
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

#ifndef BENCH_WRITE_STATUS
#define BENCH_WRITE_STATUS 0
#endif

#if FRODO_STREAMED && OP != OP_decaps && !defined(BENCH_DERIVES)
/* Stands in for a device's link, at 7 cycles a byte. Off a word, the loop would take one more. */
__attribute__((optimize("align-loops=4"))) static int bench_write(void *user, const uint8_t *piece,
                                                                  size_t bytes) {
  uint8_t **const cursor = user, *out = *cursor;
  for (const uint8_t *const end = piece + bytes; piece != end;) *out++ = *piece++;
  *cursor = out;
  return BENCH_WRITE_STATUS;
}
#endif

/* An input that is streamed comes in pieces of this length. */
#define BENCH_PIECE_BYTES 256

#if FRODO_STREAMED_INPUT && OP == OP_encaps
/* Hands over each piece where it lies, as a driver would its receive buffer. */
static int bench_read(void *user, size_t offset, const uint8_t **piece, size_t *bytes) {
  const size_t left = CRYPTO_PUBLICKEYBYTES - offset;
  *piece = (const uint8_t *)user + offset;
  *bytes = left < BENCH_PIECE_BYTES ? left : BENCH_PIECE_BYTES;
  return 0;
}
#endif

#if FRODO_STREAMED_INPUT && OP == OP_decaps
/* It counts as the call. Each piece is handed over where it lies, as a receive buffer would be. */
static int bench_decaps_in_pieces(const frodo_context *context, uint8_t *ss, const uint8_t *ct,
                                  const uint8_t *key) {
  const size_t key_bytes =
      FRODO_SHORT_KEY ? FRODO_SHORT_KEY_BYTES(FRODO_SCHEME) : CRYPTO_SECRETKEYBYTES;
  int status = FRODO_NAME(decaps_start)(context, key, key_bytes, FRODO_KEEP_ENGINE);
  for (size_t at = 0; at < CRYPTO_CIPHERTEXTBYTES && status == FRODO_OK; at += BENCH_PIECE_BYTES) {
    const size_t left = CRYPTO_CIPHERTEXTBYTES - at;
    status = FRODO_NAME(decaps_feed)(context, ct + at,
                                     left < BENCH_PIECE_BYTES ? left : BENCH_PIECE_BYTES);
  }
  return status == FRODO_OK ? FRODO_NAME(decaps_finish)(context, ss) : status;
}
#endif

#ifdef BENCH_DERIVES
static int bench_derive(const frodo_context *context, uint8_t *pk, uint8_t *sk,
                        const uint8_t *seed) {
  return FRODO_NAME(derive_keys)(context, pk, sk, NULL, seed, FRODO_SEED_BYTES(FRODO_SCHEME));
}
#endif

#ifdef BENCH_EXITS
/* At once, since a fault may have changed the registers that a caller relies on. */
void _exit(int status);
#define MEASURE(function, second, third, fourth)                                \
  bsp_function *volatile const call = (bsp_function *)(void (*)(void))function; \
  _exit(call((uintptr_t)&context, (uintptr_t)(second), (uintptr_t)(third), (uintptr_t)(fourth)))
#else
#define MEASURE(function, second, third, fourth)                                                \
  bsp_measure((bsp_function *)(void (*)(void))function,                                         \
              (const uintptr_t[]){(uintptr_t)&context, (uintptr_t)(second), (uintptr_t)(third), \
                                  (uintptr_t)(fourth)},                                         \
              &bench_job.cost)
#endif

int main(void) {
  const frodo_context context = {bench_random, (void *)bench_job.coins, bench_job.workspace,
                                 *(const volatile uint32_t *)&bench_workspace_bytes};
#if defined(BENCH_DERIVES)
  MEASURE(bench_derive, bench_job.pk, bench_job.sk, bench_job.coins);
#elif OP == OP_keygen && FRODO_STREAMED && FRODO_SHORT_KEY
  const frodo_writer pk = {bench_write, &bench_job.pk};
  MEASURE(FRODO_NAME(keygen_short_streamed), &pk, bench_job.sk, 0);
#elif OP == OP_keygen && FRODO_STREAMED
  const frodo_writer pk = {bench_write, &bench_job.pk}, sk = {bench_write, &bench_job.sk};
  MEASURE(FRODO_NAME(keygen_streamed), &pk, &sk, 0);
#elif OP == OP_keygen && FRODO_SHORT_KEY
  MEASURE(FRODO_NAME(keygen_short), bench_job.pk, bench_job.sk, 0);
#elif OP == OP_keygen
  MEASURE(FRODO_NAME(keygen), bench_job.pk, bench_job.sk, 0);
#elif OP == OP_encaps && FRODO_STREAMED && FRODO_STREAMED_INPUT
  const frodo_writer ct = {bench_write, &bench_job.ct};
  const frodo_key_reader pk = {bench_read, bench_job.pk, NULL};
  MEASURE(FRODO_NAME(encaps_from_reader_streamed), &ct, bench_job.ss, &pk);
#elif OP == OP_encaps && FRODO_STREAMED
  const frodo_writer ct = {bench_write, &bench_job.ct};
  MEASURE(FRODO_NAME(encaps_streamed), &ct, bench_job.ss, bench_job.pk);
#elif OP == OP_encaps && FRODO_STREAMED_INPUT
  const frodo_key_reader pk = {bench_read, bench_job.pk, NULL};
  MEASURE(FRODO_NAME(encaps_from_reader), bench_job.ct, bench_job.ss, &pk);
#elif OP == OP_encaps
  MEASURE(FRODO_NAME(encaps), bench_job.ct, bench_job.ss, bench_job.pk);
#elif FRODO_STREAMED_INPUT
  MEASURE(bench_decaps_in_pieces, bench_job.ss, bench_job.ct, bench_job.sk);
#elif FRODO_SHORT_KEY
  MEASURE(FRODO_NAME(decaps_short), bench_job.ss, bench_job.ct, bench_job.sk);
#else
  MEASURE(FRODO_NAME(decaps), bench_job.ss, bench_job.ct, bench_job.sk);
#endif
  return 0;
}
