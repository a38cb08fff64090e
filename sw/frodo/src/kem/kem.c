/* FrodoKEM, step by step as section 7 of draft-longa-cfrg-frodokem has it. Each comment is a step
 * of the draft, whose u is our mu.
 *
 * The draft makes A, r and the matrices whole. Here the steps that define A and r only keep their
 * seeds, and the schedule has each piece made when it multiplies it. The steps that handle secrets
 * have two back ends, for a core with the vault and for any other.
 */
#include "kem.h"

#include "../common/units.h"

#if FRODO_USE_VAULT
#include "../vault/steps.h"
#else
#include "steps.h"
#endif

/* The buffer comes in the registers in which the source takes it. */
INTERNAL void call_random_source(machine *m, uint8_t *out, size_t bytes,
                                 const frodo_context *context) {
  REHEARSE(m, as_number(out) + (uint32_t)bytes + as_number(context->user) + 1)
  prepare_for_callbacks(m);
  void *user = context->user;
  KEEP_AS_IS(user);
  uint32_t late = 0;
  account(m, as_number(out) + (uint32_t)bytes + (FRODO_USE_VAULT ? 0 : as_number(user)));
  leave_units();
  await_callback();
  const int failure = !context->random || context->random(noted_late(user, &late), out, bytes);
  account(m, callback_has_run() + late);
  enter_units();
  forget_marks_of_idle_units(1);
  if (failure) fail(m, FRODO_ERROR_RANDOM);
  leave_an_error_behind();
}

/* 7.1, Key Generation */
INTERNAL void kem_keygen(const frodo_context *context, const uint8_t *coins, output *pk,
                         output *sk) {
  keygen_workspace *const w = (keygen_workspace *)context->workspace;
  machine *const m = &w->x.m;
  keygen_coins *const chosen = &w->phase.seeds.coins;
  uint8_t *const seed_a = w->phase.seeds.seed_a;

  /* Choose s, seedSE and z at random. */
  if (!has_chosen(context, coins, chosen, sizeof *chosen)) return;

  /* seedA = SHAKE(z) */
  derive_seed_a(m, seed_a, chosen->z);

  /* A = Gen(seedA) */
  start_generating_a(&w->x, seed_a);

  /* r = SHAKE(0x5F || seedSE) */
  start_key_noise(&w->x, chosen, sk);

  /* sk = s || ..., pk = seedA || ... */
  key_put_start(m, sk, (const uint8_t *)chosen);
  output_bytes(m, pk, PK_SEED_A, seed_a, SEED_A_BYTES);

  /* S^T and E = SampleMatrix(r), B = A S + E, b = Pack(B); pk = ... || b, sk = ... || S^T || ... */
  schedule_keygen(w->phase.schedule, &w->x, pk, sk);

  /* pkh = SHAKE(seedA || b) */
  shake_finish(m, output_absorbed(m, pk, PK_BYTES));
  shake_squeeze(m, 0, w->phase.pkh, SECRET_BYTES);

  /* sk = s || seedA || b || S^T || pkh */
  key_put_rest(m, sk, pk, w->phase.pkh);
  leave_an_error_behind();
}

/* 7.2, Encapsulation */
INTERNAL void kem_encaps(const frodo_context *context, const uint8_t *coins, output *ct, input pk) {
  encaps_workspace *const w = (encaps_workspace *)context->workspace;
  machine *const m = &w->x.m;
  uint8_t *const mu = w->kept.mu_and_salt, *const salt = mu + SECRET_BYTES;

  /* Choose mu and salt at random. */
  const size_t drawn = sizeof w->kept.mu_and_salt + (splits(m) ? SECRET_BYTES : 0);
  if (!has_chosen(context, coins, mu, drawn)) return;
  take_message(m, &w->kept);

  /* pkh = SHAKE(pk), and pk = seedA || b */
  input_start(m, pk, w->phase.seeds.pkh, w->phase.seeds.seed_a);
  if (has_failed(m)) return;

  /* A = Gen(seedA) */
  start_generating_a(&w->x, w->phase.seeds.seed_a);

  /* seedSE, k and r */
  derive_seed_and_k(&w->x, w->phase.seeds.seed_se, w->kept.k, w->phase.seeds.pkh, mu, salt);

  /* S', E' and E'' = SampleMatrix(r); B' = S' A + E', c1 = Pack(B');
   * B = Unpack(b), V = S' B + E'', C = V + Encode(mu), c2 = Pack(C) */
  encrypt_for_any_key(w->phase.schedule, &w->x, ct, pk, mu);
  if (has_failed(m)) return;

  /* ct = c1 || c2 || salt */
  output_bytes(m, ct, CT_SALT, salt, SALT_BYTES);

  /* ss */
  replace_k_with_shared_secret(m, output_absorbed(m, ct, CT_BYTES), w->kept.k);
}

/* 7.3, Decapsulation, for any source of the ciphertext and either form of key. mu, seedSE and k are
 * the draft's u', seedSE' and k'.
 *
 * Decrypting and encrypting again are not rehearsed: a fault in either makes the comparison fail.
 */
INLINE void kem_decaps(expander *x, decaps_secrets *kept, ciphertext ct, secret_key key) {
  machine *const m = &x->m;
  uint8_t *const mu = kept->mu;
  verdict v = REJECTION;

  /* B' = Unpack(c1), C = Unpack(c2), M = C - B' S, mu = Decode(M) */
  decrypt_message(m, kept, ct, key);

  /* A = Gen(seedA). A short key's seedA is made in the buffer that seedSE gets next. */
  const uint8_t *const seed_a = key_seed_a(m, key, ct.seed_se_prime);
  start_generating_a(x, seed_a);

  /* seedSE, k and r */
  derive_seed_and_k(x, ct.seed_se_prime, kept->k, key_pkh(key), mu, ciphertext_salt(ct));

  /* S', E' and E'' = SampleMatrix(r); B'' = S' A + E';
   * B = Unpack(b), V = S' B + E'', C' = V + Encode(mu); are B' = B'' and C = C'?
   * (In one pass, one_pass_compare answers that by other steps.) */
  UNACCOUNTED(m, kept->tally, v = ciphertext_compare(ct, key, mu))

  /* kHat = k if they are, else s */
  select_k(m, kept, ct, key, v);

  /* ss, from kHat and the ciphertext as it came */
  replace_k_with_shared_secret(m, ciphertext_absorbed(ct), kept->k);
}

#if !FRODO_USE_VAULT
INTERNAL void kem_decaps_in_memory(const frodo_context *context, const uint8_t *ct,
                                   const uint8_t *sk) {
  decaps_workspace *const w = (decaps_workspace *)context->workspace;

  /* Not in the draft: a masked build chooses its mask. */
  if (FRODO_MASKED && !has_chosen(context, NULL, w->phase.decrypt.mask_coins, SECRET_BYTES)) return;
  kem_decaps(&w->x, &w->kept, ciphertext_in_memory(w, ct), long_key(sk));
}
#endif

#if HAS_ARRIVAL
INTERNAL void kem_decaps_in_one_pass(one_pass_workspace *w) {
  kem_decaps(&w->x, &w->kept, ciphertext_that_passed(w), key_of(w));
}
#endif
