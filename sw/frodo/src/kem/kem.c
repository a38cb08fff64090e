/* FrodoKEM, step by step as section 7 of draft-longa-cfrg-frodokem has it. Each comment is a step
 * of the draft, whose u is our mu.
 *
 * The draft makes A, r and the matrices whole. Here the steps that define A and r only keep their
 * seeds, and the schedule has each piece made when it multiplies it.
 */
#include "kem.h"

#include "../common/bytes.h"
#include "../common/constant_time.h"
#include "../common/lock.h"
#include "../common/stack.h"
#include "../schedule/schedule.h"
#include "../secret/key.h"
#include "../support/message.h"
#include "steps.h"

/* The random source is not asked for no bytes, and then need not exist. It may use the units, which
 * hold nothing yet. */
INLINE int has_drawn(const frodo_context *context, void *coins, size_t bytes) {
  if (bytes == 0 || !context->random) return bytes == 0;
  (void)claim_ends_disturbed();
  const int failure = context->random(context->user, (uint8_t *)coins, bytes);
  resume_claim();
  return !failure;
}

/* 7.1, Key Generation */
INTERNAL int kem_keygen(const frodo_context *context, output *pk, output *sk) {
  keygen_workspace *const w = (keygen_workspace *)context->workspace;
  machine *const m = &w->x.m;
  keygen_coins *const coins = &w->phase.seeds.coins;
  uint8_t *const seed_a = w->phase.seeds.seed_a;
  note_stack(m);

  /* Choose s, seedSE and z at random. */
  if (!has_drawn(context, coins, sizeof *coins)) return FRODO_ERROR_RANDOM;

  /* seedA = SHAKE(z) */
  derive_seed_a(m, seed_a, coins->z);

  /* A = Gen(seedA) */
  generator_start(&w->x, seed_a);

  /* r = SHAKE(0x5F || seedSE) */
  noise_start(&w->x, KEYGEN_SEPARATOR, coins->seed_se);

  /* sk = s || ..., pk = seedA || ... */
  key_put_seed(m, sk, coins);
  key_put_s(m, sk, coins->s);
  output_bytes(m, pk, PK_SEED_A, seed_a, SEED_A_BYTES);

  /* S^T and E = SampleMatrix(r), B = A S + E, b = Pack(B); pk = ... || b, sk = ... || S^T || ... */
  schedule_keygen(w->phase.schedule, &w->x, pk, sk);

  /* pkh = SHAKE(seedA || b) */
  shake_finish(m, output_absorbed(m, pk, PK_BYTES));
  shake_squeeze(m, 0, w->phase.pkh, SECRET_BYTES);

  /* sk = s || seedA || b || S^T || pkh */
  key_put_rest(m, sk, pk, w->phase.pkh);
  return output_status(pk);
}

/* 7.2, Encapsulation */
INTERNAL int kem_encaps(const frodo_context *context, output *ct, uint8_t *ss, input pk) {
  encaps_workspace *const w = (encaps_workspace *)context->workspace;
  machine *const m = &w->x.m;
  uint8_t *const mu = w->kept.mu_and_salt, *const salt = mu + SECRET_BYTES;
  note_stack(m);

  /* Choose mu and salt at random. */
  if (!has_drawn(context, w->kept.mu_and_salt, sizeof w->kept.mu_and_salt)) {
    return FRODO_ERROR_RANDOM;
  }

  /* pkh = SHAKE(pk) */
  input_hash(m, pk, w->phase.seeds.pkh);
  if (input_status(pk) != FRODO_OK || is_abandoned(m)) return input_status(pk);

  /* seedSE, k, r and A */
  start_encryption(&w->x, &w->kept, w->phase.seeds.seed_se, input_seed_a(pk), w->phase.seeds.pkh);

  /* S', E' and E'' = SampleMatrix(r); B' = S' A + E', c1 = Pack(B');
   * B = Unpack(b), V = S' B + E'', C = V + Encode(mu), c2 = Pack(C) */
  if (input_is_read(pk)) {
    schedule_encaps_from_reader(w->phase.schedule, &w->x, ct, pk, mu);
    if (input_status(pk) != FRODO_OK) return input_status(pk);
  } else {
    schedule_encaps(w->phase.schedule, &w->x, ct, pk, mu);
  }

  /* ct = c1 || c2 || salt */
  output_bytes(m, ct, CT_SALT, salt, SALT_BYTES);
  if (output_failed(ct)) return output_status(ct);

  /* ss */
  derive_shared_secret(m, ss, output_absorbed(m, ct, CT_BYTES), w->kept.k);
  return FRODO_OK;
}

/* 7.3, Decapsulation. mu, seedSE and k are the draft's u', seedSE' and k'. For a short key or a
 * ciphertext in pieces, see one_pass.h. */
INTERNAL int kem_decaps(const frodo_context *context, uint8_t *ss, input ct, const uint8_t *sk) {
  decaps_workspace *const w = (decaps_workspace *)context->workspace;
  machine *const m = &w->x.m;
  uint8_t *const mu = w->kept.mu_and_salt, *const salt = mu + SECRET_BYTES;
  uint8_t *const mask_coins = w->phase.decrypt.mask_coins;
  const secret_key key = key_parts(sk);
  output comparison = output_to_comparison(ct);
  note_stack(m);

  /* Not in the draft: a masked build chooses its mask. Others draw no bytes. */
  if (!has_drawn(context, mask_coins, FRODO_DECAPS_COINS_BYTES(FRODO_SCHEME))) {
    return FRODO_ERROR_RANDOM;
  }

  /* B' = Unpack(c1), C = Unpack(c2), and the two terms of M = C - B' S */
  const undecoded matrix =
      schedule_decrypt(w->phase.decrypt.schedule, &w->x, ct, key.matrix, mask_coins);

  /* mu = Decode(M), which subtracts them */
  decode(mu, matrix, m);

  /* seedSE, k, r and A */
  copy_bytes(m, salt, input_at(ct, CT_SALT), SALT_BYTES);
  start_encryption(&w->x, &w->kept, w->phase.seed_se, input_seed_a(key.pk), key.pkh);

  /* S', E' and E'' = SampleMatrix(r); B'' = S' A + E';
   * B = Unpack(b), V = S' B + E'', C' = V + Encode(mu)
   * Each piece of B'' and C' is packed, and compared with the same bytes of c1 and c2. */
  schedule_decaps(w->phase.schedule, &w->x, &comparison, key.pk, mu);

  /* kHat = k if B' = B'' and C = C', else s */
  replace_unless_zero(m, w->kept.k, key.s, SECRET_BYTES, comparison.differing);

  /* ss, from kHat and the ciphertext as it came */
  derive_shared_secret(m, ss, output_absorbed(m, &comparison, CT_BYTES), w->kept.k);
  return FRODO_OK;
}
