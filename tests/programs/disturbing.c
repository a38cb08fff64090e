/* An interrupt handler uses the units in the middle of a call, in each of several ways. */
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include "bsp.h"
#include "frodo.h"
#include "frodo_hash.h"
#include "xfrodo_context.h"

#define CYCLES_INTO_THE_CALL 9000

static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], ct[CRYPTO_CIPHERTEXTBYTES];
static uint8_t sent[CRYPTO_BYTES], received[CRYPTO_BYTES];
static uint32_t workspace[FRODO_WORKSPACE_BYTES(FRODO_SCHEME) / 4];
static void (*volatile deed)(void);
static volatile int handler_status;
static jmp_buf outside;

__attribute__((interrupt, aligned(256))) static void on_timer(void) {
  bsp_set_timer(0);
  deed();
}

static void do_nothing(void) {}
static void permute(void) { xfrodo_keccak_f1600_all(); }
static void clear_engine(void) { xfrodo_tile_clear(); }

static void hash(void) {
  uint64_t lanes[25] = {1};
  frodo_keccak_f1600(lanes);
}

/* As a port for Xfrodo 1.0 may have it. */
static void save_by_hand(void) {
  uint32_t words[XFRODO_KECCAK_WORDS];
  for (uint32_t i = 0; i < XFRODO_KECCAK_WORDS; i++) words[i] = xfrodo_keccak_read(0, i);
  permute();
  xfrodo_keccak_clear();
  for (uint32_t i = 0; i < XFRODO_KECCAK_WORDS; i++) xfrodo_keccak_xor(words[i], 0, i);
}

static void call(void) {
  uint8_t ss[CRYPTO_BYTES];
  handler_status = crypto_kem_dec(ss, ct, sk);
}

static void permute_and_later_save(void) {
  xfrodo_keccak_context context;
  permute();
  xfrodo_keccak_save(&context);
  xfrodo_keccak_restore(&context);
}

/* A callback may do all this. */
static void use_units(void) {
  __asm__ __volatile__(".option arch, +zicsr; csrci mstatus, 8");
  xfrodo_keccak_clear();
  __asm__ __volatile__(".option arch, +zicsr; csrsi mstatus, 8");
  call();
}

static int draw_on_units(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  use_units();
  return randombytes(out, bytes);
}

/* As if a task had started a call, and were switched out in the middle of it. */
static int draw_and_claim(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  return xfrodo_claim() || randombytes(out, bytes);
}

static void soon(void (*what)(void)) {
  deed = what;
  bsp_set_timer(CYCLES_INTO_THE_CALL);
}

static void decaps_during(const char *name, void (*what)(void)) {
  soon(what);
  const int status = crypto_kem_dec(received, ct, sk);
  printf("%s: %d, %s\n", name, status, memcmp(sent, received, sizeof sent) ? "wrong" : "right");
}

static int leave(void *user, uint8_t *out, size_t bytes) {
  (void)user, (void)out, (void)bytes;
  longjmp(outside, 1);
}

int main(void) {
  const frodo_context context = {leave, NULL, workspace, sizeof workspace};
  if (crypto_kem_keypair(pk, sk) || crypto_kem_enc(ct, sent, pk)) return 1;
  __asm__ __volatile__(".option arch, +zicsr; csrw mtvec, %0; csrw mie, %1; csrsi mstatus, 8"
                       :
                       : "r"(on_timer), "r"(0x80));

  decaps_during("nothing", do_nothing);
  decaps_during("a permutation", permute);
  decaps_during("the engine's clearing", clear_engine);
  decaps_during("a permutation, and then a saver", permute_and_later_save);
  decaps_during("a hash", hash);
  decaps_during("a saver without xfrodo_context.h", save_by_hand);
  decaps_during("a call", call);
  printf("the handler's call: %d\n", handler_status);

  if (frodokem640shake_decaps_start(&context, sk, sizeof sk, 0)) return 2;
  soon(permute);
  const int fed = frodokem640shake_decaps_feed(&context, ct, sizeof ct);
  printf("a permutation while a piece is fed: %d, and then %d\n", fed,
         frodokem640shake_decaps_finish(&context, received));

  if (!setjmp(outside)) frodokem640shake_keygen(&context, pk, sk);
  printf("after a jump out of a callback: %d\n", crypto_kem_dec(received, ct, sk));

  const frodo_context nesting = {draw_on_units, NULL, workspace, sizeof workspace};
  const int outer = frodokem640shake_encaps(&nesting, ct, sent, pk);
  printf("a call in a callback: %d in %d\n", handler_status, outer);

  const frodo_context overlapping = {draw_and_claim, NULL, workspace, sizeof workspace};
  const int first = frodokem640shake_encaps(&overlapping, ct, sent, pk);
  const int refused = crypto_kem_dec(received, ct, sk), second = xfrodo_release();
  printf("a claim that outlasts a callback: %d, %d, %d\n", first, refused, second);

  hash();
  printf("dirty: %d\n", (int)xfrodo_dirty_units());
  return 0;
}
