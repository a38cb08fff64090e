/* The public functions that decapsulate: at once, or as the ciphertext arrives in pieces. */
#include "../common/selection.h"
#include "call.h"
#include "kem.h"

/* After a skip, what `work` has left of ss in the registers could steer the checks that follow. It
 * must not wipe them itself: if a fault made it return into the program, 0 would be FRODO_OK. */
#define DECAPSULATE(m, work) REHEARSED(m, work; wipe_registers())

#if !FRODO_USE_VAULT
int frodo_decaps(const frodo_context *context, uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
  const uint32_t sum = noted(ss) + noted(sk);
  BEGIN_CALL(context, DECAPS_WORKSPACE_BYTES, writes(ss, SECRET_BYTES), reads(ct, CT_BYTES),
             reads(sk, SK_BYTES));
  check_arguments(context, sum, noted(ss) + noted(sk));
  const result secret = result_to(context, ss, offsetof(decaps_workspace, kept.k), 0);
  DECAPSULATE(machine_of(context), kem_decaps_in_memory(context, ct, sk));
  return end_call(context, DECAPS_WORKSPACE_BYTES, secret);
}
#endif

/* With a mask, it needs the random source, and is in frodo_randombytes.c. */
#if !FRODO_MASKED
int crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
  uint32_t workspace[DECAPS_WORKSPACE_BYTES / 4];
  const frodo_context context = {NULL, NULL, workspace, sizeof workspace};
  return frodo_decaps(&context, ss, ct, sk);
}
#endif

#if HAS_ARRIVAL
/* Once all of the ciphertext has come. Only a fault can change the copy of a short key. */
INLINE int finish_call(const frodo_context *context, one_pass_workspace *w, result secret) {
  static const uint8_t nothing[SECRET_BYTES] = {0};
  uint32_t refusal = -FRODO_ERROR_FAULT;
  if (!has_failed(&w->x.m)) {
    DECAPSULATE(&w->x.m, kem_decaps_in_one_pass(w));
    refusal = ~replace_unless_zero(&w->x.m, w->kept.k, nothing, arrival_changes_of_key(w));
    refusal &= w->progress.key_is_short ? -FRODO_ERROR_FAULT : -FRODO_ERROR_BAD_KEY;
  }
  const int status = end_call(context, DECAPS_WORKSPACE_BYTES, secret);
  return status != SEAL ? status : SEAL - (int)launder(refusal);
}

INLINE int is_key_to_arrive_at(size_t bytes) {
  return bytes == SHORT_KEY_BYTES || bytes == SK_BYTES || is_split_length(bytes);
}

INLINE int decaps_at_once(const frodo_context *context, uint8_t *ss, int is_split,
                          const uint8_t *ct, const uint8_t *key, size_t key_bytes) {
  const uint32_t sum = noted(ss) + noted(key) + noted_context(context);
  BEGIN_CALL(context, DECAPS_WORKSPACE_BYTES, writes(ss, result_bytes(is_split)),
             reads(ct, CT_BYTES), reads(key, key_bytes));
  check_arguments(context, sum, noted(ss) + noted(key) + noted_context(context));
  one_pass_workspace *const w = (one_pass_workspace *)context->workspace;
  const result secret = result_to(context, ss, offsetof(one_pass_workspace, kept.k), is_split);
  REHEARSED(&w->x.m, arrival_start(w, key_of_length(key, key_bytes), 1));
  CHECK_ARGUMENTS_AGAIN(context, sum, noted(ss) + noted(key) + noted_context(context));
  arrival_take(w, ct, CT_BYTES);
  return finish_call(context, w, secret);
}
#endif

#if FRODO_SHORT_KEY
SEALED(frodo_decaps_short,
       (const frodo_context *context, uint8_t *ss, const uint8_t *ct, const uint8_t *key),
       (context, ss, ct, key)) {
  return decaps_at_once(context, ss, 0, ct, key, SHORT_KEY_BYTES);
}
#endif

#if FRODO_USE_VAULT
SEALED(frodo_decaps,
       (const frodo_context *context, uint8_t *ss, const uint8_t *ct, const uint8_t *sk),
       (context, ss, ct, sk)) {
  return decaps_at_once(context, ss, 0, ct, sk, SK_BYTES);
}

SEALED(frodo_decaps_split,
       (const frodo_context *context, uint8_t *split_ss, const uint8_t *ct, const uint8_t *key,
        size_t key_bytes),
       (context, split_ss, ct, key, key_bytes)) {
  if (!is_key_to_arrive_at(key_bytes)) return FRODO_ERROR_LENGTH;
  return decaps_at_once(context, split_ss, 1, ct, key, key_bytes);
}
#endif

#if FRODO_STREAMED_INPUT

/* Marks a workspace whose decaps is under way. Every call that ends leaves zero there. */
#define UNDER_WAY 0x6f646f46u

/* While the engine keeps S between calls, its marks tell whether other code has used it. A second
 * decaps that keeps its S there clears them, so the engine holds the name of the workspace too. A
 * scheduler saves the near and the far slots apart, so each part has the name. */
#if IS_WIDE(DECAPS)
INLINE void name_engine(const one_pass_workspace *w) {
  xfrodo_tile_write((uint32_t)(uintptr_t)w, 0, XFRODO_TILE_SEED_INDEX);
  xfrodo_tile_write_far((uint32_t)(uintptr_t)w, 0, NBAR * ROW_WORDS);
}

INLINE int has_lost_engine(const one_pass_workspace *w) {
  return w->x.m.engine_was_used || xfrodo_tile_read(0, XFRODO_TILE_SEED_INDEX) != (uintptr_t)w ||
         xfrodo_tile_read_far(0, NBAR * ROW_WORDS) != (uintptr_t)w;
}
#else
#define name_engine(w) (void)0
#define has_lost_engine(w) 0
#endif

#if FRODO_USE_VAULT
INLINE int is_keeping_engine(const one_pass_workspace *w) { return w->progress.state == UNDER_WAY; }

/* What the vault has lost is gone. */
INLINE void take_engine_back(one_pass_workspace *w) { vault_await(&w->x.m, XFRODO_VAULT_WANTS); }
#else
INLINE int is_keeping_engine(const one_pass_workspace *w) {
  return CAN_HOLD_SECRET && w->progress.state == UNDER_WAY && w->progress.keeps_engine;
}

INLINE void take_engine_back(one_pass_workspace *w) {
  if (has_lost_engine(w)) arrival_hold_secret(w);
}
#endif

/* Fails the call unless a decaps is under way. */
INLINE void resume(one_pass_workspace *w) {
  if (w->progress.state != UNDER_WAY) fail(&w->x.m, FRODO_ERROR_NOT_STARTED);
  if (is_keeping_engine(w)) take_engine_back(w);
}

/* A refusal ends the decaps too, like any other error. The engine is wiped only if it has S, since
 * what was refused may lie there. */
LOCAL int end_with_refusal(const frodo_context *context, int refusal) {
  refusal = as_error(refusal);
  if (REFUSAL_OF(context, DECAPS_WORKSPACE_BYTES, reads(NULL, 0)) != FRODO_OK) return refusal;
  one_pass_workspace *const w = (one_pass_workspace *)context->workspace;
  if (is_keeping_engine(w)) (void)frodo_decaps_abandon(context);
  if (w->progress.state == UNDER_WAY) wipe((uint32_t *)w, DECAPS_WORKSPACE_BYTES / 4);
  return refusal;
}

/* BEGIN_CALL, for a step of a decaps in pieces. */
#define BEGIN_STEP(context, only_argument)                                          \
  do {                                                                              \
    const int refusal = REFUSAL_OF(context, DECAPS_WORKSPACE_BYTES, only_argument); \
    if (refusal != FRODO_OK) return end_with_refusal(context, refusal);             \
    OPEN_CALL(context);                                                             \
  } while (0)

/* As end_call, but unless the call has failed, the workspace stays. So does the engine's copy of S,
 * if the caller asked for that.
 *
 * `frame` is the stack pointer as the step began. With another one, FRODO_OK could return past the
 * caller's remaining steps. */
INLINE int pause_call(const frodo_context *context, one_pass_workspace *w, uint32_t frame) {
  machine *const m = &w->x.m;
  if (FRAME_ADDRESS != frame) fail(m, FRODO_ERROR_FAULT);
  if (!is_sound(m)) return as_error(end_call(context, DECAPS_WORKSPACE_BYTES, NO_RESULT));
  const uint32_t stack_bytes = stack_bytes_to_wipe(m);
  if (FRODO_USE_KECCAK) keccak_clear(m);
  if (is_keeping_engine(w)) name_engine(w);
  release_units(is_keeping_engine(w));
  wipe_stack_and_unlock(stack_bytes);
  return FRODO_OK;
}

int frodo_decaps_start(const frodo_context *context, const uint8_t *key, size_t key_bytes,
                       unsigned flags) {
  const uint32_t frame = FRAME_ADDRESS;
  const uint32_t sum = noted(key) + noted_context(context);
  const int is_key = is_key_to_arrive_at(key_bytes);
  if (flags & ~(unsigned)FRODO_KEEP_ENGINE) return end_with_refusal(context, FRODO_ERROR_ARGUMENT);
  BEGIN_STEP(context, reads(key, is_key ? key_bytes : 0));
  check_arguments(context, sum, noted(key) + noted_context(context));
  one_pass_workspace *const w = (one_pass_workspace *)context->workspace;
  /* An earlier decaps that never ended may have left its S. */
  if (is_keeping_engine(w)) {
    start_wiping_engine();
    finish_wiping_engine();
  }
  if (is_key) {
    REHEARSED(&w->x.m, arrival_start(w, key_of_length(key, key_bytes), flags & FRODO_KEEP_ENGINE));
    CHECK_ARGUMENTS_AGAIN(context, sum, noted(key) + noted_context(context));
    w->progress.state = UNDER_WAY;
  } else {
    fail(&w->x.m, FRODO_ERROR_LENGTH);
  }
  return pause_call(context, w, frame);
}

int frodo_decaps_feed(const frodo_context *context, const uint8_t *piece, size_t bytes) {
  const uint32_t frame = FRAME_ADDRESS;
  BEGIN_STEP(context, reads(piece, bytes <= CT_BYTES ? bytes : 0));
  one_pass_workspace *const w = (one_pass_workspace *)context->workspace;
  resume(w);
  if (bytes > (size_t)CT_BYTES - w->progress.received) fail(&w->x.m, FRODO_ERROR_LENGTH);
  if (!has_failed(&w->x.m)) arrival_take(w, piece, bytes);
  return pause_call(context, w, frame);
}

INLINE int decaps_finish(const frodo_context *context, uint8_t *ss, int is_split) {
  const uint32_t sum = noted(ss) + noted_context(context);
  BEGIN_STEP(context, writes(ss, result_bytes(is_split)));
  check_arguments(context, sum, noted(ss) + noted_context(context));
  one_pass_workspace *const w = (one_pass_workspace *)context->workspace;
  const result secret = result_to(context, ss, offsetof(one_pass_workspace, kept.k), is_split);
  resume(w);
  if (w->progress.received != CT_BYTES) fail(&w->x.m, FRODO_ERROR_LENGTH);
  if (do_overlap((uintptr_t)ss, result_bytes(is_split), (uintptr_t)key_of(w).bytes,
                 w->progress.key_is_short ? 0 : SK_BYTES)) {
    fail(&w->x.m, FRODO_ERROR_ARGUMENT);
  }
  return finish_call(context, w, secret);
}

SEALED(frodo_decaps_finish, (const frodo_context *context, uint8_t *ss), (context, ss)) {
  return decaps_finish(context, ss, 0);
}

#if FRODO_USE_VAULT
SEALED(frodo_decaps_finish_split, (const frodo_context *context, uint8_t *split_ss),
       (context, split_ss)) {
  return decaps_finish(context, split_ss, 1);
}
#endif

int frodo_decaps_abandon(const frodo_context *context) {
  BEGIN_CALL(context, DECAPS_WORKSPACE_BYTES, reads(NULL, 0));
  (void)end_call(context, DECAPS_WORKSPACE_BYTES, NO_RESULT);
  return FRODO_OK;
}

#endif
