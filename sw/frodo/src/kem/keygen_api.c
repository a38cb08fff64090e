/* The public functions that make or derive keys. Each names where its outputs go. */
#if !defined(FRODO_ONE_UNIT) && !defined(FRODO_FILE_BY_FILE)
#error \
    "Leave src/ and master/ out of the build: the files beside frodo.c include all that they need"
#endif

#include "../vault/keys.h"
#include "call.h"
#include "kem.h"

#if KEYGEN_HAS_STREAM && !FRODO_USE_VAULT
INLINE void keygen_into(const frodo_context *context, const uint8_t *coins, sink pk, sink sk,
                        uint8_t *seed) {
  stream keys = {pk, sk, seed, ((keygen_workspace *)context->workspace)->stream_hash, 0};
  output to_keys = output_to_buffer(NULL);
  output_turn_to_stream(&to_keys, &keys);
  kem_keygen(context, coins, &to_keys, &to_keys);
}
#endif

#if FRODO_SHORT_KEY && !FRODO_USE_VAULT
/* All ones if the key pair that was made last has the key's pkh. */
INLINE uint32_t has_made_pair_of(const frodo_context *context, const uint8_t *key) {
  return are_equal(((keygen_workspace *)context->workspace)->phase.pkh, key + SHORT_PKH,
                   SECRET_BYTES);
}

INTERNAL uint32_t short_key_is_whole(const frodo_context *context, secret_key key) {
  keygen_into(context, key.bytes, buffer_sink(NULL), buffer_sink(NULL), NULL);
  return has_made_pair_of(context, key.bytes);
}

/* A damaged z would give a second public key with the same S and E, and the two give S away. So the
 * key is checked first, and both times work on one copy. A fault could do the same, so the pair
 * that has gone out is checked too. */
LOCAL void derive_from_short_key(const frodo_context *context, const uint8_t *key, sink pk, sink sk,
                                 uint8_t *seed) {
  machine *const m = machine_of(context);
  uint8_t copy[SHORT_KEY_BYTES];
  copy_bytes(copy, key, sizeof copy);
  const uint32_t is_whole = short_key_is_whole(context, short_key(copy));
  if (!is_sound(m) || !is_whole) fail(m, FRODO_ERROR_BAD_KEY);
  if (has_failed(m)) return;
  REHEARSED(m, keygen_into(context, copy, pk, sk, seed));
  if (is_sound(m) && !has_made_pair_of(context, copy)) fail(m, FRODO_ERROR_FAULT);
}
#endif

#if KEYGEN_HAS_STREAM
/* `from` is a seed or a key, or has no bytes if the random source is to give the seed. */
INLINE int keygen_to_stream(const frodo_context *context, sink pk, sink sk, uint8_t *short_key,
                            int is_split, const uint8_t *from, size_t from_bytes) {
  const size_t key_bytes = is_split ? SPLIT_KEY_BYTES : SHORT_KEY_BYTES;
  const uint32_t sum =
      noted_sink(pk) + noted_sink(sk) + noted(short_key) + noted(from) + noted_context(context);
  const int is_in_place = from_bytes != 0 && short_key == from;
  if (sink_lacks_its_function(pk) || sink_lacks_its_function(sk)) return FRODO_ERROR_ARGUMENT;
  BEGIN_CALL(context, KEYGEN_WORKSPACE_BYTES, sink_takes(pk, PK_BYTES), sink_takes(sk, SK_BYTES),
             writes(short_key, short_key ? key_bytes : 0),
             reads(from, is_in_place ? 0 : from_bytes));
  check_arguments(
      context, sum,
      noted_sink(pk) + noted_sink(sk) + noted(short_key) + noted(from) + noted_context(context));
  uint8_t *const seed = is_in_place ? NULL : short_key;
#if FRODO_USE_VAULT
  const result pkh = result_is_out(context);
  set_splitting(machine_of(context), is_split);
  REHEARSED(machine_of(context),
            keygen_twice(context, &(key_order){pk, sk, short_key, from, from_bytes}));
  check_arguments(
      context, sum,
      noted_sink(pk) + noted_sink(sk) + noted(short_key) + noted(from) + noted_context(context));
#else
  const result pkh = short_key ? result_to(context, short_key + SHORT_PKH,
                                           offsetof(keygen_workspace, phase.pkh), 0)
                               : NO_RESULT;
#if FRODO_SHORT_KEY
  if (from_bytes == SHORT_KEY_BYTES) derive_from_short_key(context, from, pk, sk, seed);
#endif
  if (from_bytes != SHORT_KEY_BYTES)
    REHEARSED(machine_of(context), keygen_into(context, from, pk, sk, seed));
#endif
  const int status = end_call(context, KEYGEN_WORKSPACE_BYTES, pkh);
  if (!spoils_output(status)) return status;
  zero_if_given(pk.buffer, PK_BYTES);
  zero_if_given(sk.buffer, SK_BYTES);
  zero_if_given(seed, key_bytes);
  return as_error(status);
}
#endif

INLINE int keygen_to_buffers(const frodo_context *context, uint8_t *pk, uint8_t *sk,
                             const uint8_t *coins, size_t coins_bytes) {
#if KEYGEN_ONLY_STREAMS
  if (!pk || !sk) return FRODO_ERROR_ARGUMENT;
  return keygen_to_stream(context, buffer_sink(pk), buffer_sink(sk), NULL, 0, coins, coins_bytes);
#else
  const uint32_t sum = noted(pk) + noted(sk) + noted(coins);
  BEGIN_CALL(context, KEYGEN_WORKSPACE_BYTES, writes(pk, PK_BYTES), writes(sk, SK_BYTES),
             reads(coins, coins_bytes));
  check_arguments(context, sum, noted(pk) + noted(sk) + noted(coins));
  REHEARSED(machine_of(context), {
    output to_pk = output_to_buffer(pk);
    output to_sk = output_to_buffer(sk);
    kem_keygen(context, coins, &to_pk, &to_sk);
  });
  const int status = end_call(context, KEYGEN_WORKSPACE_BYTES, NO_RESULT);
  if (!spoils_output(status)) return status;
  zero_if_given(pk, PK_BYTES);
  zero_if_given(sk, SK_BYTES);
  return as_error(status);
#endif
}

SEALED(frodo_keygen, (const frodo_context *context, uint8_t *pk, uint8_t *sk), (context, pk, sk)) {
  return keygen_to_buffers(context, pk, sk, NULL, 0);
}

SEALED(crypto_kem_keypair_derand, (uint8_t *pk, uint8_t *sk, const uint8_t *coins),
       (pk, sk, coins)) {
  uint32_t workspace[KEYGEN_WORKSPACE_BYTES / 4];
  const frodo_context context = {NULL, NULL, workspace, sizeof workspace};
  return keygen_to_buffers(&context, pk, sk, coins, SEED_BYTES);
}

#if FRODO_STREAMED
SEALED(frodo_keygen_streamed,
       (const frodo_context *context, const frodo_writer *pk, const frodo_writer *sk),
       (context, pk, sk)) {
  if (!pk || !sk) return FRODO_ERROR_ARGUMENT;
  return keygen_to_stream(context, writer_sink(pk), writer_sink(sk), NULL, 0, NULL, 0);
}
#endif

#if FRODO_SHORT_KEY
SEALED(frodo_keygen_short, (const frodo_context *context, uint8_t *pk, uint8_t *short_key),
       (context, pk, short_key)) {
  if (!pk || !short_key) return FRODO_ERROR_ARGUMENT;
  return keygen_to_stream(context, buffer_sink(pk), buffer_sink(NULL), short_key, 0, NULL, 0);
}

SEALED(frodo_keygen_short_streamed,
       (const frodo_context *context, const frodo_writer *pk, uint8_t *short_key),
       (context, pk, short_key)) {
  if (!pk || !short_key) return FRODO_ERROR_ARGUMENT;
  return keygen_to_stream(context, writer_sink(pk), writer_sink(NULL), short_key, 0, NULL, 0);
}

INLINE int derive_keys(const frodo_context *context, sink pk, sink sk, uint8_t *short_key,
                       const uint8_t *key, size_t key_bytes) {
  const int is_split = is_split_length(key_bytes);
  if (key_bytes != SEED_BYTES && key_bytes != SHORT_KEY_BYTES && !is_split)
    return FRODO_ERROR_LENGTH;
  /* No plain key is made of a split one. */
  if (!key || (is_split && (short_key || sink_is_given(sk)))) return FRODO_ERROR_ARGUMENT;
  return keygen_to_stream(context, pk, sk, short_key, 0, key, key_bytes);
}

SEALED(frodo_derive_keys,
       (const frodo_context *context, uint8_t *pk, uint8_t *sk, uint8_t *short_key,
        const uint8_t *key, size_t key_bytes),
       (context, pk, sk, short_key, key, key_bytes)) {
  return derive_keys(context, buffer_sink(pk), buffer_sink(sk), short_key, key, key_bytes);
}

SEALED(frodo_derive_keys_streamed,
       (const frodo_context *context, const frodo_writer *pk, const frodo_writer *sk,
        uint8_t *short_key, const uint8_t *key, size_t key_bytes),
       (context, pk, sk, short_key, key, key_bytes)) {
  return derive_keys(context, writer_sink(pk), writer_sink(sk), short_key, key, key_bytes);
}
#endif

#if FRODO_SHORT_KEY && FRODO_USE_VAULT
SEALED(frodo_keygen_split, (const frodo_context *context, uint8_t *pk, uint8_t *split_key),
       (context, pk, split_key)) {
  if (!pk || !split_key) return FRODO_ERROR_ARGUMENT;
  return keygen_to_stream(context, buffer_sink(pk), buffer_sink(NULL), split_key, 1, NULL, 0);
}

SEALED(frodo_keygen_split_streamed,
       (const frodo_context *context, const frodo_writer *pk, uint8_t *split_key),
       (context, pk, split_key)) {
  if (!pk || !split_key) return FRODO_ERROR_ARGUMENT;
  return keygen_to_stream(context, writer_sink(pk), writer_sink(NULL), split_key, 1, NULL, 0);
}
#endif
