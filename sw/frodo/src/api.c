/* The public functions: they check the workspace, run the KEM and leave no secret behind. */

INLINE int can_hold(const frodo_context *context, size_t bytes) {
  return context->workspace && (uintptr_t)context->workspace % 4 == 0 &&
         context->workspace_bytes >= bytes;
}

/* Inline, so that wipe_stack is called from the same frame as the KEM was. */
INLINE int clean_up(const frodo_context *context, size_t bytes, int status) {
  wipe_workspace(context->workspace, bytes);
  wipe_stack();
  wipe_registers();
  return status;
}

INLINE int keygen_to(const frodo_context *context, sink *pk, uint8_t *sk) {
  if (!can_hold(context, sizeof(keygen_workspace))) return FRODO_ERROR_WORKSPACE;
  return clean_up(context, sizeof(keygen_workspace), kem_keygen(context, pk, sk));
}

INLINE int encaps_to(const frodo_context *context, sink *ct, uint8_t *ss, const uint8_t *pk) {
  if (!can_hold(context, sizeof(encaps_workspace))) return FRODO_ERROR_WORKSPACE;
  return clean_up(context, sizeof(encaps_workspace), kem_encaps(context, ct, ss, pk));
}

int SYMBOL(keygen)(const frodo_context *context, uint8_t *pk, uint8_t *sk) {
  sink to = {0};
  to.buffer = pk;
  return keygen_to(context, &to, sk);
}

int SYMBOL(encaps)(const frodo_context *context, uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
  sink to = {0};
  to.buffer = ct;
  return encaps_to(context, &to, ss, pk);
}

int SYMBOL(decaps)(const frodo_context *context, uint8_t *ss, const uint8_t *ct,
                   const uint8_t *sk) {
  if (!can_hold(context, sizeof(encaps_workspace))) return FRODO_ERROR_WORKSPACE;
  return clean_up(context, sizeof(encaps_workspace), kem_decaps(context, ss, ct, sk));
}

#if FRODO_STREAMED
int SYMBOL(keygen_streamed)(const frodo_context *context, const frodo_writer *pk,
                            const frodo_writer *sk) {
  sink to = {0};
  to.writers[0] = pk;
  to.writers[1] = sk;
  return keygen_to(context, &to, NULL);
}

int SYMBOL(encaps_streamed)(const frodo_context *context, const frodo_writer *ct, uint8_t *ss,
                            const uint8_t *pk) {
  sink to = {0};
  to.writers[0] = ct;
  return encaps_to(context, &to, ss, pk);
}
#endif

static int given_coins(void *user, uint8_t *out, size_t bytes) {
  copy(out, *(const uint8_t **)user, bytes);
  return 0;
}

int crypto_kem_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
  keygen_workspace workspace;
  const frodo_context context = {given_coins, &coins, &workspace, sizeof workspace};
  return SYMBOL(keygen)(&context, pk, sk);
}

int crypto_kem_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
  encaps_workspace workspace;
  const frodo_context context = {given_coins, &coins, &workspace, sizeof workspace};
  return SYMBOL(encaps)(&context, ct, ss, pk);
}

#if !FRODO_MASKED
int crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
  encaps_workspace workspace;
  const frodo_context context = {NULL, NULL, &workspace, sizeof workspace};
  return SYMBOL(decaps)(&context, ss, ct, sk);
}
#endif
