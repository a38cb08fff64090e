/* The public functions that encapsulate. Each names where pk comes from, and where ct goes. */
#include "call.h"
#include "kem.h"

/* A stream and a reading never need their hashes at the same time, so they share one saved state.
 */
INLINE void encaps_between(const frodo_context *context, sink ct, const uint8_t *pk,
                           const frodo_key_reader *reader, reading *key, const uint8_t *coins) {
  encaps_workspace *const w = (encaps_workspace *)context->workspace;
  input from = input_in_memory(pk);
  output to_ct = output_to_buffer(ct.buffer);
  (void)w, (void)reader, (void)key;
#if FRODO_STREAMED
  stream of_ct = {.for_public = ct, .hash = w->stream_hash};
  if (ct.writer) output_turn_to_stream(&to_ct, &of_ct);
#endif
#if FRODO_STREAMED_INPUT
  if (reader) *(from.reading = key) = (reading){.reader = reader, .hash = w->stream_hash};
#endif
  kem_encaps(context, coins, &to_ct, from);
  input_close(from);
}

/* A flip that led to other bytes than the key's would leave C with nothing to hide the noise. */
INLINE uint32_t noted_key(const uint8_t *pk, const frodo_key_reader *reader) {
  return FRODO_USE_VAULT ? noted(pk) + noted(reader) : 0;
}

INLINE int encaps(const frodo_context *context, sink ct, uint8_t *ss, int is_split,
                  const uint8_t *pk, const frodo_key_reader *reader, const uint8_t *coins,
                  size_t coins_bytes) {
  const uint32_t sum =
      noted_sink(ct) + noted(ss) + noted(coins) + noted_key(pk, reader) + noted_context(context);
  const uint8_t *const pkh = reader ? reader->pkh : NULL;
  if ((!ct.writer && !ct.buffer) || sink_lacks_its_function(ct) || (reader && !reader->read)) {
    return FRODO_ERROR_ARGUMENT;
  }
  BEGIN_CALL(context, ENCAPS_WORKSPACE_BYTES, sink_takes(ct, CT_BYTES),
             writes(ss, result_bytes(is_split)),
             reader ? reads(reader, sizeof *reader) : reads(pk, PK_BYTES),
             pkh ? reads(pkh, SECRET_BYTES) : reads(coins, coins_bytes));
  check_arguments(
      context, sum,
      noted_sink(ct) + noted(ss) + noted(coins) + noted_key(pk, reader) + noted_context(context));
  const result secret = result_to(context, ss, offsetof(encaps_workspace, kept.k), is_split);
  reading key;
  REHEARSED(machine_of(context), encaps_between(context, ct, pk, reader, &key, coins));
  CHECK_ARGUMENTS_AGAIN(
      context, sum,
      noted_sink(ct) + noted(ss) + noted(coins) + noted_key(pk, reader) + noted_context(context));
  const int status = end_call(context, ENCAPS_WORKSPACE_BYTES, secret);
  if (!spoils_output(status)) return status;
  zero_if_given(ct.buffer, CT_BYTES);
  return as_error(status);
}

SEALED(frodo_encaps, (const frodo_context *context, uint8_t *ct, uint8_t *ss, const uint8_t *pk),
       (context, ct, ss, pk)) {
  return encaps(context, buffer_sink(ct), ss, 0, pk, NULL, NULL, 0);
}

SEALED(crypto_kem_enc_derand, (uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins),
       (ct, ss, pk, coins)) {
  uint32_t workspace[ENCAPS_WORKSPACE_BYTES / 4];
  const frodo_context context = {NULL, NULL, workspace, sizeof workspace};
  return encaps(&context, buffer_sink(ct), ss, 0, pk, NULL, coins, SECRET_BYTES + SALT_BYTES);
}

#if FRODO_STREAMED
SEALED(frodo_encaps_streamed,
       (const frodo_context *context, const frodo_writer *ct, uint8_t *ss, const uint8_t *pk),
       (context, ct, ss, pk)) {
  return encaps(context, writer_sink(ct), ss, 0, pk, NULL, NULL, 0);
}
#endif

#if FRODO_STREAMED_INPUT
SEALED(frodo_encaps_from_reader,
       (const frodo_context *context, uint8_t *ct, uint8_t *ss, const frodo_key_reader *pk),
       (context, ct, ss, pk)) {
  return encaps(context, buffer_sink(ct), ss, 0, NULL, pk, NULL, 0);
}
#endif

#if FRODO_STREAMED_INPUT && FRODO_STREAMED
SEALED(frodo_encaps_from_reader_streamed,
       (const frodo_context *context, const frodo_writer *ct, uint8_t *ss,
        const frodo_key_reader *pk),
       (context, ct, ss, pk)) {
  return encaps(context, writer_sink(ct), ss, 0, NULL, pk, NULL, 0);
}
#endif

#if FRODO_USE_VAULT
SEALED(frodo_encaps_split,
       (const frodo_context *context, uint8_t *ct, uint8_t *split_ss, const uint8_t *pk),
       (context, ct, split_ss, pk)) {
  return encaps(context, buffer_sink(ct), split_ss, 1, pk, NULL, NULL, 0);
}
#endif

#if FRODO_USE_VAULT && FRODO_STREAMED_INPUT && FRODO_STREAMED
SEALED(frodo_encaps_split_streamed,
       (const frodo_context *context, const frodo_writer *ct, uint8_t *split_ss,
        const frodo_key_reader *pk),
       (context, ct, split_ss, pk)) {
  return encaps(context, writer_sink(ct), split_ss, 1, NULL, pk, NULL, 0);
}
#endif
