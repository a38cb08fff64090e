/* The names are those of SP 800-90A. V and C are numbers of 440 bits, with the high byte first. */
#include "drbg.h"

#include "../hash/call.h"

#define SEED_BYTES sizeof(((frodo_drbg *)NULL)->v)

typedef struct {
  const uint8_t *start;
  size_t bytes;
} text;

#define NO_TEXT ((text){NULL, 0})

/* The first `bytes` of the hash of the three parts. */
LOCAL void hash_texts(machine *m, uint8_t *out, size_t bytes, const text parts[3]) {
  sponge s;
  sponge_start(&s, 8 * DIGEST_BYTES);
  for (unsigned i = 0; i < 3; i++) sponge_absorb(m, &s, parts[i].start, parts[i].bytes);
  sponge_finish(m, &s, SUFFIX_OF_SHA3);
  sponge_squeeze(m, &s, out, bytes);
}

/* number += addend, modulo 2^440. */
LOCAL void add_to_number(uint8_t *number, const uint8_t *addend, size_t addend_bytes) {
  uint32_t carry = 0;
  for (size_t i = 1; i <= SEED_BYTES; i++, carry >>= 8) {
    carry += number[SEED_BYTES - i] + (i <= addend_bytes ? addend[addend_bytes - i] : 0u);
    number[SEED_BYTES - i] = (uint8_t)carry;
  }
}

/* Hash_df(tag || v || rest). Without a `v` there is no tag. */
LOCAL void derive(machine *m, uint8_t *out, uint8_t tag, const uint8_t *v, text rest) {
  uint8_t prefix[] = {1, 0, 0, 8 * SEED_BYTES >> 8, 8 * SEED_BYTES & 0xff, tag};
  const text parts[] = {{prefix, sizeof prefix - !v}, {v, v ? SEED_BYTES : 0}, rest};
  hash_texts(m, out, DIGEST_BYTES, parts);
  prefix[0]++;
  hash_texts(m, out + DIGEST_BYTES, SEED_BYTES - DIGEST_BYTES, parts);
}

/* Hash(tag || V || rest) */
INLINE void hash_v(machine *m, uint8_t *out, uint8_t tag, const frodo_drbg *drbg, text rest) {
  hash_texts(m, out, DIGEST_BYTES, (const text[]){{&tag, 1}, {drbg->v, SEED_BYTES}, rest});
}

INTERNAL void drbg_seed(machine *m, frodo_drbg *drbg, int has_state, const uint8_t *seed,
                        size_t seed_bytes) {
  /* The new V goes through C, since its hashes read the old one. */
  derive(m, drbg->c, 1, has_state ? drbg->v : NULL, (text){seed, seed_bytes});
  copy_bytes(drbg->v, drbg->c, SEED_BYTES);
  derive(m, drbg->c, 0, drbg->v, NO_TEXT);
  drbg->requests = 1;
}

INTERNAL void drbg_add_output(machine *m, frodo_drbg *drbg, uint8_t *out, size_t bytes) {
  static const uint8_t one = 1;
  uint8_t data[SEED_BYTES], block[DIGEST_BYTES], requests[4];

  /* Hashgen */
  copy_bytes(data, drbg->v, SEED_BYTES);
  for (size_t i = 0; i < bytes; i++) {
    if (i % DIGEST_BYTES == 0) {
      hash_texts(m, block, DIGEST_BYTES, (const text[]){{data, SEED_BYTES}, NO_TEXT, NO_TEXT});
      add_to_number(data, &one, 1);
    }
    out[i] ^= block[i % DIGEST_BYTES];
  }

  /* V = V + Hash(0x03 || V) + C + reseed_counter */
  hash_v(m, block, 3, drbg, NO_TEXT);
  for (unsigned i = 0; i < 4; i++) requests[i] = (uint8_t)(drbg->requests >> (24 - 8 * i));
  add_to_number(drbg->v, block, DIGEST_BYTES);
  add_to_number(drbg->v, drbg->c, SEED_BYTES);
  add_to_number(drbg->v, requests, sizeof requests);
  drbg->requests++;
}

LOCAL void generate(machine *m, frodo_drbg *drbg, uint8_t *out, size_t bytes,
                    const uint8_t *additional, size_t additional_bytes) {
  if (additional_bytes != 0) {
    uint8_t w[DIGEST_BYTES];
    hash_v(m, w, 2, drbg, (text){additional, additional_bytes});
    add_to_number(drbg->v, w, DIGEST_BYTES);
  }
  clear_output(out, bytes);
  drbg_add_output(m, drbg, out, bytes);
}

/* ---- The public functions ---- */

int frodo_drbg_start(frodo_drbg *drbg, const uint8_t *seed, size_t seed_bytes) {
  if (!ARE_USABLE(drbg, seed, seed_bytes)) return FRODO_ERROR_ARGUMENT;
  frodo_drbg_wipe(drbg);
  if (seed_bytes < 3 * DIGEST_BYTES / 2) return FRODO_ERROR_LENGTH;
  LEAVING_NOTHING(drbg_seed(m, drbg, 0, seed, seed_bytes))
  return FRODO_OK;
}

int frodo_drbg_reseed(frodo_drbg *drbg, const uint8_t *seed, size_t seed_bytes) {
  if (!ARE_USABLE(drbg, seed, seed_bytes)) return FRODO_ERROR_ARGUMENT;
  if (drbg->requests == 0) return FRODO_ERROR_NOT_STARTED;
  if (seed_bytes < DIGEST_BYTES) return FRODO_ERROR_LENGTH;
  LEAVING_NOTHING(drbg_seed(m, drbg, 1, seed, seed_bytes))
  return FRODO_OK;
}

int frodo_drbg_generate(frodo_drbg *drbg, uint8_t *out, size_t bytes, const uint8_t *additional,
                        size_t additional_bytes) {
  if (!ARE_USABLE(drbg, out, bytes) || !ARE_USABLE(drbg, additional, additional_bytes)) {
    return FRODO_ERROR_ARGUMENT;
  }
  if (drbg->requests == 0 || drbg->requests == UINT32_MAX) return FRODO_ERROR_NOT_STARTED;
  if (bytes > FRODO_DRBG_MOST_BYTES) return FRODO_ERROR_LENGTH;
  LEAVING_NOTHING(generate(m, drbg, out, bytes, additional, additional_bytes))
  return FRODO_OK;
}

void frodo_drbg_wipe(frodo_drbg *drbg) {
  if (drbg) clear_output((uint8_t *)drbg, sizeof *drbg);
}
