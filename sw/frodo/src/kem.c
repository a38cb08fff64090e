/* The key encapsulation, step by step as the specification has it. */

#define PK_BYTES FRODO_PUBLIC_KEY_BYTES(FRODO_SCHEME)
#define CT_BYTES FRODO_CIPHERTEXT_BYTES(FRODO_SCHEME)

/* sk = s || pk || S^T || pkh */
#define SK_PK SECRET_BYTES
#define SK_S_TRANSPOSED (SK_PK + PK_BYTES)
#define SK_PKH (SK_S_TRANSPOSED + 16 * N)

/* Seeds lie in a loop nest's buffers until it starts. */
typedef struct {
  expander x;
#if KG_BOOKMARK
  bookmark mark;
#endif
#if FRODO_STREAMED
  uint32_t hash[KECCAK_WORDS];
#endif
  union {
    uint8_t coins[FRODO_KEYGEN_COINS_BYTES(FRODO_SCHEME)];
    keygen_buffers keygen;
  } phase;
} keygen_workspace;

typedef struct {
  expander x;
#if ENC_BOOKMARK
  bookmark mark;
#endif
#if FRODO_STREAMED
  uint32_t hash[KECCAK_WORDS];
#endif
  uint8_t coins[SECRET_BYTES + SALT_BYTES]; /* mu || salt */
  uint8_t k[SECRET_BYTES];
  union {
    uint8_t seed_se[NOISE_SEED_BYTES];
    encrypt_buffers encrypt;
    decrypt_buffers decrypt;
  } phase;
} encaps_workspace;

STATIC_ASSERT(keygen_workspace_has_its_public_size,
              sizeof(keygen_workspace) == FRODO_KEYGEN_WORKSPACE_BYTES(FRODO_SCHEME));
STATIC_ASSERT(encaps_workspace_has_its_public_size,
              sizeof(encaps_workspace) == FRODO_ENCAPS_WORKSPACE_BYTES(FRODO_SCHEME));

INLINE int has_drawn(const frodo_context *context, uint8_t *coins, size_t bytes) {
  return context->random && context->random(context->user, coins, bytes) == 0;
}

/* Without `sk`, the secret key goes to the sink's second writer, and pk to both. */
static OPAQUE int kem_keygen(const frodo_context *context, sink *pk, uint8_t *sk) {
  keygen_workspace *const w = (keygen_workspace *)context->workspace;
  uint8_t *const s = w->phase.coins, *const seed_se = s + SECRET_BYTES;
  uint8_t *const z = seed_se + NOISE_SEED_BYTES, *const seed_a = z, *const pkh = s;

  if (!has_drawn(context, s, FRODO_KEYGEN_COINS_BYTES(FRODO_SCHEME))) {
    return FRODO_ERROR_RANDOM;
  }
  shake(w->x.keccak, seed_a, SEED_A_BYTES, z, SEED_A_BYTES);
  matrix_start(&w->x, seed_a);
  noise_start(&w->x, KEYGEN_SEPARATOR, seed_se, KG_BOOKMARK);

#if FRODO_STREAMED
  if (!sk) {
    sink_start_stream(pk, w->x.keccak, w->hash);
    sink_write(pk, pk->writers[1], s, SECRET_BYTES);
  }
#endif
  sink_bytes(pk, 0, seed_a, SEED_A_BYTES);
  if (sk) {
    copy(sk, s, SECRET_BYTES);
    keygen_secret_matrix(&w->phase.keygen, &w->x, sk + SK_S_TRANSPOSED, pk);
  }
  keygen_public_matrix(&w->phase.keygen, &w->x, pk, sk ? sk + SK_S_TRANSPOSED : NULL);
  if (FRODO_STREAMED && !sk) keygen_secret_matrix(&w->phase.keygen, &w->x, NULL, pk);

  shake_finish(w->x.keccak, sink_absorbed(pk, w->x.keccak, PK_BYTES));
  shake_squeeze(w->x.keccak, 0, sk ? sk + SK_PKH : pkh, SECRET_BYTES);
  if (sk) copy(sk + SK_PK, pk->buffer, PK_BYTES);
#if FRODO_STREAMED
  if (!sk) sink_write(pk, pk->writers[1], pkh, SECRET_BYTES);
#endif
  return sink_failed(pk) ? FRODO_ERROR_WRITE : FRODO_OK;
}

/* Derives k and the noise from w->coins, and encrypts mu. */
INLINE void kem_encrypt(encaps_workspace *w, sink *ct, const uint8_t *pk, const uint8_t *pkh) {
  uint32_t *const keccak = w->x.keccak;
  uint8_t *const seed_se = w->phase.seed_se;
  keccak_clear(keccak);
  const unsigned at = shake_absorb(keccak, 0, pkh, SECRET_BYTES);
  shake_finish(keccak, shake_absorb(keccak, at, w->coins, sizeof w->coins));
  shake_squeeze(keccak, 0, seed_se, NOISE_SEED_BYTES);
  shake_squeeze(keccak, NOISE_SEED_BYTES, w->k, SECRET_BYTES);

  matrix_start(&w->x, pk);
  noise_start(&w->x, ENCRYPT_SEPARATOR, seed_se, ENC_BOOKMARK);
  encrypt_b_prime(&w->phase.encrypt, &w->x, ct);
  encrypt_c(&w->phase.encrypt, &w->x, ct, pk + SEED_A_BYTES, w->coins);
}

INLINE void kem_shared_secret(encaps_workspace *w, const sink *ct, uint8_t *ss) {
  uint32_t *const keccak = w->x.keccak;
  shake_finish(keccak,
               shake_absorb(keccak, sink_absorbed(ct, keccak, CT_BYTES), w->k, SECRET_BYTES));
  shake_squeeze(keccak, 0, ss, SECRET_BYTES);
}

static OPAQUE int kem_encaps(const frodo_context *context, sink *ct, uint8_t *ss,
                             const uint8_t *pk) {
  encaps_workspace *const w = (encaps_workspace *)context->workspace;
  uint8_t *const pkh = w->k;

  if (!has_drawn(context, w->coins, sizeof w->coins)) return FRODO_ERROR_RANDOM;
#if FRODO_STREAMED
  if (!ct->buffer) sink_start_stream(ct, w->x.keccak, w->hash);
#endif
  shake(w->x.keccak, pkh, SECRET_BYTES, pk, PK_BYTES);
  kem_encrypt(w, ct, pk, pkh);
  sink_bytes(ct, CT_BYTES - SALT_BYTES, w->coins + SECRET_BYTES, SALT_BYTES);
  if (sink_failed(ct)) return FRODO_ERROR_WRITE;
  kem_shared_secret(w, ct, ss);
  return FRODO_OK;
}

static OPAQUE int kem_decaps(const frodo_context *context, uint8_t *ss, const uint8_t *ct,
                             const uint8_t *sk) {
  encaps_workspace *const w = (encaps_workspace *)context->workspace;
  sink again = {0};
  again.expected = ct;

  if (FRODO_MASKED) {
    if (!has_drawn(context, w->k, FRODO_DECAPS_COINS_BYTES(FRODO_SCHEME)))
      return FRODO_ERROR_RANDOM;
    shake(w->x.keccak, NULL, 0, w->k, SECRET_BYTES);
  }
  decode(w->coins, decrypt(&w->phase.decrypt, &w->x, ct, sk + SK_S_TRANSPOSED));
  copy(w->coins + SECRET_BYTES, ct + CT_BYTES - SALT_BYTES, SALT_BYTES);
  kem_encrypt(w, &again, sk + SK_PK, sk + SK_PKH);
  replace_unless_zero(w->k, sk, SECRET_BYTES, again.differing);
  kem_shared_secret(w, &again, ss);
  return FRODO_OK;
}
