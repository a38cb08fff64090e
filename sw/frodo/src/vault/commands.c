#include "commands.h"

#if FRODO_USE_VAULT

#define SCHEME_FIELDS                   \
  ((N == 640    ? XFRODO_VAULT_N_640    \
    : N == 976  ? XFRODO_VAULT_N_976    \
    : N == 1344 ? XFRODO_VAULT_N_1344   \
                : XFRODO_VAULT_N_176) | \
   (SALT_BYTES != 0 ? XFRODO_VAULT_SALT : 0) | (FAMILY == FRODO_AES ? XFRODO_VAULT_AES : 0))

/* Some 15,000 cycles, between two runs of the hook. */
#define BYTES_IN_A_STEP 4096

INTERNAL void vault_start(machine *m, uint32_t job) {
  job = as_is(job | SCHEME_FIELDS);
  if (is_rehearsal(m)) {
    expect(m, job);
  } else if (!has_failed(m)) {
    /* If the command is skipped, the step below finds no job. */
    if (xfrodo_vault_start(job, as_number(m)) != 0) fail(m, FRODO_ERROR_BUSY);
    KEEP_AS_IS(job);
    account(m, job);
  }
  vault_await(m, XFRODO_VAULT_WANTS);
}

INTERNAL void vault_await(machine *m, uint32_t status) {
  uint32_t found = XFRODO_VAULT_PAUSED;
  note_stack(m);
  REHEARSE(m, status)
  while (found == XFRODO_VAULT_PAUSED && goes_on(m)) found = vault_step(m);
  account(m, found);
  if (found == status) return;
  if (found == XFRODO_VAULT_NO_ENTROPY) fail(m, FRODO_ERROR_RANDOM);
  if (found == XFRODO_VAULT_IDLE || found > XFRODO_VAULT_STATUS_MASK)
    fail(m, FRODO_ERROR_DISTURBED);
  fail(m, FRODO_ERROR_FAULT);
}

/* Returns where `in` ends. The vault takes a word in about the time of this loop. */
INLINE uint32_t put_words(const uint8_t *in, size_t bytes) {
  const uint8_t *const end = in + bytes, *const pairs_end = end - bytes % 8;
  while (in < pairs_end) {
    const uint32_t first = load_word(in), second = load_word(in + 4);
    xfrodo_vault_put(first);
    ADVANCE(in, 8);
    xfrodo_vault_put(second);
  }
  if (in < end) {
    xfrodo_vault_put(load_word(in));
    ADVANCE(in, 4);
  }
  return as_number(in);
}

INLINE uint32_t get_words(uint8_t *out, size_t bytes) {
  for (const uint8_t *const end = out + bytes; out < end;) {
    const uint32_t word = xfrodo_vault_get();
    ADVANCE(out, 4);
    store_word(out - 4, word);
  }
  return as_number(out);
}

INTERNAL void vault_put(machine *m, const uint8_t *in, size_t bytes) {
  note_stack(m);
  if (has_failed(m)) return;
  IN_STEPS(m, done, step, bytes, BYTES_IN_A_STEP,
           STEP(m, as_number(in + done + step), put_words(in + done, step)))
}

INTERNAL void vault_get(machine *m, uint8_t *out, size_t bytes) {
  note_stack(m);
  if (has_failed(m)) return;
  IN_STEPS(m, done, step, bytes, BYTES_IN_A_STEP,
           STEP(m, as_number(out + done + step), get_words(out + done, step)))
}

INTERNAL void vault_put_shares(machine *m, const uint8_t *first, const uint8_t *mask,
                               size_t bytes) {
  static const uint8_t zeros[SECRET_BYTES + NOISE_SEED_BYTES] = {0};
  vault_put(m, first, bytes);
  vault_put(m, mask ? mask : zeros, bytes);
}

#endif
