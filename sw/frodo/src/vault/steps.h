/* The steps of kem.c that handle secrets, on the vault. kem/steps.h has what each stands for.
 *
 * The vault's program takes them by itself. Here it is only handed what they need.
 */
#ifndef FRODO_VAULT_STEPS_H
#define FRODO_VAULT_STEPS_H

#include "../kem/ciphertext.h"
#include "commands.h"

INLINE void start_generating_a(expander *x, const uint8_t *seed_a) {
  copy_step(&x->m, (uint8_t *)x->generator, seed_a, SEED_A_BYTES);
}

INLINE void start_key_noise(expander *x, const keygen_coins *chosen, const output *sk) {
  const int is_long = sink_is_given(sk->to.stream->for_key);
  vault_start(&x->m, XFRODO_VAULT_KEYGEN | (is_long ? XFRODO_VAULT_LONG_KEY : 0));
  vault_put_shares(&x->m, chosen->seed_se, chosen->mask + SECRET_BYTES, NOISE_SEED_BYTES);
}

INLINE void take_message(machine *m, const encaps_secrets *kept) {
  vault_start(m, XFRODO_VAULT_ENCAPS);
  vault_put_shares(m, kept->mu_and_salt, m->splits ? kept->mask : NULL, SECRET_BYTES);
  vault_put(m, kept->mu_and_salt + SECRET_BYTES, SALT_BYTES);
}

/* The vault has done that as the last byte of the ciphertext came. */
INLINE void decrypt_message(machine *m, decaps_secrets *kept, ciphertext ct, secret_key key) {
  (void)m, (void)kept, (void)ct, (void)key;
}

INLINE void derive_seed_and_k(expander *x, uint8_t *seed_se, uint8_t *k, const uint8_t *pkh,
                              const uint8_t *mu, const uint8_t *salt) {
  (void)seed_se, (void)k, (void)mu, (void)salt;
  vault_await(&x->m, XFRODO_VAULT_WANTS);
  vault_put(&x->m, pkh, SECRET_BYTES);
}

/* The verdict never leaves the vault. */
INLINE void select_k(machine *m, decaps_secrets *kept, ciphertext ct, secret_key key, verdict v) {
  (void)m, (void)kept, (void)ct, (void)key, (void)v;
}

/* A step. It hands over the plain Keccak state. */
INLINE uint32_t put_keccak_state(machine *m) {
  unsigned index = 0;
  (void)m;
  do {
    const uint32_t first = KECCAK_READ(m, index, 0), second = KECCAK_READ(m, index, 1);
    xfrodo_vault_put(first);
    ADVANCE(index, 2);
    xfrodo_vault_put(second);
  } while (index < KECCAK_WORDS);
  return index;
}

/* A step. */
INLINE uint32_t join_shares(uint8_t *shares) {
  const uint8_t *const end = shares + SECRET_BYTES;
  do {
    store_word(shares, load_word(shares) ^ load_word(shares + SECRET_BYTES));
    ADVANCE(shares, 4);
  } while (shares < end);
  return as_number(shares);
}

/* `k` has room for two shares. The vault knows where a ciphertext ends in its block. */
INLINE void replace_k_with_shared_secret(machine *m, unsigned at, uint8_t *k) {
  (void)at;
  if (has_failed(m)) return;
  STEP(m, KECCAK_WORDS, put_keccak_state(m));
  vault_get(m, k, 2 * SECRET_BYTES);
  vault_await(m, XFRODO_VAULT_DONE);
  if (!m->splits) STEP(m, as_number(k + SECRET_BYTES), join_shares(k));
}

#endif
