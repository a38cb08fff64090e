#include "../kem/ciphertext.h"

#if FRODO_USE_VAULT

INTERNAL void arrival_start(one_pass_workspace *w, secret_key key, int may_keep_engine) {
  machine *const m = &w->x.m;
  (void)may_keep_engine;
  w->progress.last_word = w->progress.received = w->progress.hash_at = 0;
  w->progress.key_is_short = key.is_short != 0;
  wipe(w->hash, KECCAK_WORDS);

  vault_start(m, XFRODO_VAULT_DECAPS | (key.is_short ? 0 : XFRODO_VAULT_LONG_KEY));
  if (key.is_short) {
    copy_step(m, w->key.public_part + SHORT_Z, key.bytes + SHORT_Z, SHORT_KEY_BYTES - SHORT_Z);
    vault_put_shares(m, key.bytes, key_mask(key), MASK_BYTES);
  } else {
    w->key.long_one.at = keep_address(key.bytes);
    if (!is_rehearsal(m)) w->key.long_one.sum_of_public_part = sum_of_public_part(key);
    vault_put_shares(m, key_s(key), NULL, SECRET_BYTES);
    vault_put(m, key_matrix(key), NBAR * SECRET_COLUMN_BYTES);
  }
  vault_await(m, XFRODO_VAULT_WANTS);
}

INLINE void take_byte(one_pass_workspace *w, uint8_t byte) {
  w->progress.last_word = w->progress.last_word >> 8 | (uint32_t)byte << 24;
  if (++w->progress.received % 4 == 0)
    vault_put(&w->x.m, (const uint8_t *)&w->progress.last_word, 4);
}

INTERNAL void arrival_take(one_pass_workspace *w, const uint8_t *piece, size_t bytes) {
  machine *const m = &w->x.m;
  const uint8_t *const end = piece + bytes;
  if (has_failed(m)) return;
  keccak_restore(m, w->hash);
  w->progress.hash_at = (uint8_t)shake_absorb(m, w->progress.hash_at, piece, bytes);
  keccak_save(m, w->hash);

  while (piece < end && w->progress.received % 4 != 0) take_byte(w, *piece++);
  const size_t in_words = (size_t)(end - piece) & ~(size_t)3;
  vault_put(m, piece, in_words);
  w->progress.received = (uint16_t)(w->progress.received + in_words);
  for (piece += in_words; piece < end; piece++) take_byte(w, *piece);
}

#endif
