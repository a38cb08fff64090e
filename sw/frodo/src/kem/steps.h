/* The steps of kem.c that handle secrets, for a call that has those in its workspace and the units.
 * On a core with the vault, vault/steps.h takes the place of this file.
 */
#ifndef FRODO_STEPS_H
#define FRODO_STEPS_H

#include "../common/selection.h"
#include "../generator/generator.h"
#include "ciphertext.h"

/* Starts the generator, as a step. Its ending is the word after the generator's state, which the
 * noise gets only later. A loop that a fault lets run on changes that before it reaches the coins.
 */
INLINE void start_generating_a(expander *x, const uint8_t *seed_a) {
  uint32_t *const guard = &x->noise_seed[0];
  STEP(&x->m, as_number(x), (*guard = as_number(x), generator_start(x, seed_a), *guard));
}

INLINE void start_key_noise(expander *x, const keygen_coins *chosen, const output *sk) {
  (void)sk;
  noise_start(x, KEYGEN_SEPARATOR, chosen->seed_se);
}

/* mu and the salt stay where they are. */
INLINE void take_message(machine *m, const encaps_secrets *kept) { (void)m, (void)kept; }

INLINE void decrypt_message(machine *m, decaps_secrets *kept, ciphertext ct, secret_key key){
    UNACCOUNTED(m, kept -> tally, decode(kept->mu, ciphertext_decrypt(ct, key)))}

/* What 7.2 and 7.3 do before they encrypt. */
INLINE void derive_seed_and_k(expander *x, uint8_t *seed_se, uint8_t *k, const uint8_t *pkh,
                              const uint8_t *mu, const uint8_t *salt) {
  /* seedSE || k = SHAKE(pkh || mu || salt) */
  const unsigned at = shake_absorb(&x->m, shake_start(&x->m, pkh, SECRET_BYTES), mu, SECRET_BYTES);
  shake_finish(&x->m, shake_absorb(&x->m, at, salt, SALT_BYTES));
  shake_squeeze(&x->m, 0, seed_se, NOISE_SEED_BYTES);
  shake_squeeze(&x->m, NOISE_SEED_BYTES, k, SECRET_BYTES);

  /* r = SHAKE(0x96 || seedSE) */
  noise_start(x, ENCRYPT_SEPARATOR, seed_se);
}

INLINE void select_k(machine *m, decaps_secrets *kept, ciphertext ct, secret_key key, verdict v) {
  verdict_select(m, kept->k, key_s(key), v, ct.compared_bytes);
}

/* The last step of both: ss = SHAKE(c1 || c2 || salt || k), with all but k absorbed up to `at`. */
INLINE void replace_k_with_shared_secret(machine *m, unsigned at, uint8_t *k) {
  shake_finish(m, shake_absorb(m, at, k, SECRET_BYTES));
  shake_squeeze(m, 0, k, SECRET_BYTES);
}

#endif
