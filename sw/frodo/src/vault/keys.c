#include "keys.h"

#include "../kem/call.h"

#if FRODO_USE_VAULT

#define FENCE 0x636e6566u

STATIC_ASSERT(coins_are_a_split_key, sizeof(keygen_coins) == SPLIT_KEY_BYTES);

static int write_to_nobody(void *user, const uint8_t *piece, size_t bytes) {
  return (void)user, (void)piece, (void)bytes, 0;
}

INLINE sink to_nobody_if_given(sink real) {
  static const frodo_writer nobody = {write_to_nobody, NULL};
  return writer_sink(sink_is_given(real) ? &nobody : NULL);
}

/* Returns the sum of what has gone out, inverted so that none is not FRODO_OK. */
LOCAL uint32_t keygen_once(const frodo_context *context, const keygen_coins *coins, sink pk,
                           sink sk) {
  keygen_workspace *const w = (keygen_workspace *)context->workspace;
  stream keys = {pk, sk, NULL, w->stream_hash, 0};
  output to_keys = output_to_buffer(NULL);
  output_turn_to_stream(&to_keys, &keys);
  w->x.m.delivered = w->x.m.in_buffers = 0;
  if (!has_failed(&w->x.m)) kem_keygen(context, (const uint8_t *)coins, &to_keys, &to_keys);
  return ~w->x.m.delivered;
}

/* Makes both copies. What is not given is zero. That comes first, since a fault could lead it into
 * the coins. */
LOCAL int has_taken(const frodo_context *context, const uint8_t *from, size_t bytes) {
  keygen_workspace *const w = (keygen_workspace *)context->workspace;
  zero_bytes((uint8_t *)&w->first, sizeof w->first);
  zero_bytes((uint8_t *)&w->second, sizeof w->second);
  w->fence = FENCE;
  return has_chosen(context, from, &w->first, bytes) &&
         has_chosen(context, from ? from : (const uint8_t *)&w->first, &w->second, bytes);
}

INLINE void fail_unless_equal(machine *m, const void *ours, const void *theirs, size_t bytes,
                              int error) {
  if (!is_rehearsal(m) && is_sound(m) && !made_public(are_equal(ours, theirs, bytes)))
    fail(m, error);
}

/* With a flipped `m`, the checks' errors would go elsewhere. So would this step. */
INLINE void vouch_for_checks(machine *m) { STEP(m, 1, 1); }

/* Last of all, since until then a store with a flipped address could hit a key. */
INLINE void read_back(machine *m, const key_order *order) {
  if (is_rehearsal(m)) return;
  run_hook_before(m, PK_BYTES);
  uint32_t found = order->pk.buffer ? sum_of_words(order->pk.buffer, PK_BYTES) : 0;
  run_hook_before(m, SK_BYTES);
  if (order->sk.buffer) found += sum_of_words(order->sk.buffer, SK_BYTES);
  fail_unless_equal(m, &found, &m->in_buffers, sizeof found, FRODO_ERROR_FAULT);
}

#if FRODO_SHORT_KEY
INTERNAL uint32_t short_key_is_whole(const frodo_context *context, secret_key key) {
  keygen_workspace *const w = (keygen_workspace *)context->workspace;
  (void)has_taken(context, key.bytes, key_mask(key) ? SPLIT_KEY_BYTES : SHORT_KEY_BYTES);
  (void)keygen_once(context, &w->first, buffer_sink(NULL), buffer_sink(NULL));
  return are_equal(w->phase.pkh, w->first.pkh, SECRET_BYTES);
}
#endif

INTERNAL void keygen_twice(const frodo_context *context, const key_order *order) {
  keygen_workspace *const w = (keygen_workspace *)context->workspace;
  machine *const m = &w->x.m;
  const size_t key_bytes = m->splits ? SPLIT_KEY_BYTES : SHORT_KEY_BYTES;
  const size_t bytes = order->from_bytes ? order->from_bytes : m->splits ? key_bytes : SEED_BYTES;

  if (!has_taken(context, order->from, bytes)) return;

  w->first_sum =
      keygen_once(context, &w->first, to_nobody_if_given(order->pk), to_nobody_if_given(order->sk));
  if (order->from_bytes >= SHORT_KEY_BYTES) {
    fail_unless_equal(m, w->phase.pkh, w->first.pkh, SECRET_BYTES, FRODO_ERROR_BAD_KEY);
  }
  copy_step(m, w->first.pkh, w->phase.pkh, SECRET_BYTES);

  const uint32_t second_sum = keygen_once(context, &w->second, order->pk, order->sk);
  copy_step(m, w->second.pkh, w->phase.pkh, SECRET_BYTES);
  fail_unless_equal(m, &second_sum, &w->first_sum, sizeof second_sum, FRODO_ERROR_FAULT);
  fail_unless_equal(m, &w->second, &w->first, sizeof w->first, FRODO_ERROR_FAULT);
  if (w->fence != FENCE) fail(m, FRODO_ERROR_FAULT);
  if (has_failed(m)) return;

  if (order->short_key) {
    /* In place, only what the input lacks is written. */
    const size_t kept = order->short_key == order->from ? order->from_bytes : 0;
    copy_step(m, order->short_key + kept, (const uint8_t *)&w->second + kept, key_bytes - kept);
    fail_unless_equal(m, order->short_key, &w->first, key_bytes, FRODO_ERROR_FAULT);
  }
  read_back(m, order);
  vouch_for_checks(m);
  leave_an_error_behind();
}

#if FRODO_SHORT_KEY

/* Leaves a split key in `made`, with new shares of the `key`. */
LOCAL void renew(machine *m, keygen_coins *made, secret_key key) {
  vault_start(m, XFRODO_VAULT_RENEW);
  vault_put_shares(m, key.bytes, key_mask(key), MASK_BYTES);
  vault_get(m, (uint8_t *)made, MASK_BYTES);
  copy_step(m, made->z, key.bytes + SHORT_Z, SHORT_KEY_BYTES - SHORT_Z);
  vault_get(m, made->mask, MASK_BYTES);
  vault_await(m, XFRODO_VAULT_DONE);
}

/* Apart, so that the two shares of a key are never in the registers together. */
LOCAL void subtract_share(uint8_t *change, const uint8_t *after, const uint8_t *before) {
  for (unsigned at = 0; at < MASK_BYTES; at += 4)
    store_word(change + at, load_word(after + at) ^ (before ? load_word(before + at) : 0));
}

/* The key is the same if both shares have changed by the same mask. */
LOCAL void check_renewal(keygen_workspace *w, const uint8_t *split_key, secret_key key) {
  subtract_share(w->first.mask, split_key, key.bytes);
  subtract_share(w->second.mask, split_key + SHORT_KEY_BYTES, key_mask(key));
  fail_unless_equal(&w->x.m, w->first.mask, w->second.mask, MASK_BYTES, FRODO_ERROR_FAULT);
  fail_unless_equal(&w->x.m, split_key + SHORT_Z, key.bytes + SHORT_Z, SHORT_KEY_BYTES - SHORT_Z,
                    FRODO_ERROR_FAULT);
}

SEALED(frodo_split_key,
       (const frodo_context *context, uint8_t *split_key, const uint8_t *key, size_t key_bytes),
       (context, split_key, key, key_bytes)) {
  const uint32_t sum = noted(split_key) + noted(key) + noted_context(context);
  if (key_bytes != SHORT_KEY_BYTES && key_bytes != SPLIT_KEY_BYTES) return FRODO_ERROR_LENGTH;
  BEGIN_CALL(context, KEYGEN_WORKSPACE_BYTES, writes(split_key, SPLIT_KEY_BYTES),
             reads(key, key_bytes));
  keygen_workspace *const w = (keygen_workspace *)context->workspace;
  const result its = result_is_out(context);
  REHEARSED(machine_of(context), {
    renew(&w->x.m, &w->second, key_of_length(key, key_bytes));
    if (is_sound(&w->x.m))
      copy_step(&w->x.m, split_key, (const uint8_t *)&w->second, SPLIT_KEY_BYTES);
    if (!is_rehearsal(&w->x.m) && is_sound(&w->x.m))
      check_renewal(w, split_key, key_of_length(key, key_bytes));
    vouch_for_checks(&w->x.m);
  });
  check_arguments(context, sum, noted(split_key) + noted(key) + noted_context(context));
  const int status = end_call(context, KEYGEN_WORKSPACE_BYTES, its);
  if (spoils_output(status)) zero_bytes(split_key, SPLIT_KEY_BYTES);
  return status;
}

#endif
#endif
