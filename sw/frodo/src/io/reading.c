/* A public key that comes from the caller's reader. After an error, that is not called again. */
#include "../common/units.h"
#include "../common/verdict.h"
#include "../support/absorb.h"
#include "input.h"

#if FRODO_STREAMED_INPUT

/* Returns the new `at`. Pieces whose lengths are multiples of 8 take the fast way. */
INLINE unsigned absorb_piece(machine *m, unsigned at, const uint8_t *in, unsigned bytes,
                             int has_copy, uint8_t *copy) {
  if (IN_BLOCKS(ENCAPS) || (!has_copy && bytes >= 2 * SHAKE_RATE_BYTES) || (at | bytes) % 8 != 0) {
    if (has_copy) copy_bytes(copy, in, bytes);
    return shake_absorb(m, at, has_copy ? copy : in, bytes);
  }
  if (at + bytes >= SHAKE_RATE_BYTES) {
    const unsigned run = SHAKE_RATE_BYTES - at;
    absorb_pairs(m, SHAKE_RATE_WORDS - 2 * (run / 8), in, run / 8, has_copy, copy);
    keccak_permute(m);
    at = 0, in += run, bytes -= run;
    if (has_copy) copy += run;
    for (; bytes >= SHAKE_RATE_BYTES; bytes -= SHAKE_RATE_BYTES, in += SHAKE_RATE_BYTES) {
      absorb_pairs(m, 0, in, SHAKE_RATE_BYTES / 8, has_copy, copy);
      keccak_permute(m);
      if (has_copy) copy += SHAKE_RATE_BYTES;
    }
  }
  absorb_pairs(m, at / 4, in, bytes / 8, has_copy, copy);
  return at + bytes;
}

INLINE void read_next_piece(machine *m, reading *key) {
  leave_units();
  const int failure =
      key->reader->read(key->reader->user, key->offset, &key->piece, &key->piece_bytes);
  enter_units();
  if (failure) {
    fail(m, FRODO_ERROR_READ);
  } else if (key->piece_bytes > PK_BYTES - key->offset) {
    fail(m, FRODO_ERROR_LENGTH);
  } else if ((!key->piece && key->piece_bytes != 0) ||
             lies_in_engine((uintptr_t)key->piece, key->piece_bytes)) {
    fail(m, FRODO_ERROR_ARGUMENT);
  }
  key->offset += key->piece_bytes;
}

/* Hashes the next `bytes` bytes, in the Keccak state. */
INLINE void take(machine *m, reading *key, unsigned bytes, int has_copy, uint8_t *copy) {
  /* Once for all pieces, since nothing here is secret. */
  wipe_registers();
  prepare_for_callbacks(m);
  unsigned at = key->hash_at;
  while (goes_on(m)) {
    const unsigned taken = smaller(bytes, (unsigned)key->piece_bytes);
    if (taken > 0) at = absorb_piece(m, at, key->piece, taken, has_copy, copy);
    if (taken == bytes) {
      key->piece += taken, key->piece_bytes -= taken;
      break;
    }
    bytes -= taken;
    if (has_copy) copy += taken;
    read_next_piece(m, key);
  }
  key->hash_at = at;
}

/* It is the copy that is hashed, so the reader cannot change a byte between its two uses. */
INTERNAL void reading_next(machine *m, reading *key, uint8_t *out, size_t bytes) {
  uint32_t tally;
  keccak_restore(m, key->hash);
  UNACCOUNTED(m, tally, take(m, key, (unsigned)bytes, 1, out))
  STEP(m, as_number(out + bytes), as_number(out + bytes));
  keccak_save(m, key->hash);
}

/* Gives the hash of what was read, and gets ready for the next reading. */
LOCAL void finish_reading(machine *m, reading *key, uint8_t *pkh) {
  shake_finish(m, key->hash_at);
  shake_squeeze(m, 0, pkh, SECRET_BYTES);
  wipe(key->hash, KECCAK_WORDS);
  key->hash_at = 0;
  key->offset = key->piece_bytes = 0;
}

LOCAL void read_for_hash(machine *m, reading *key) {
  keccak_clear(m);
  take(m, key, PK_BYTES, 0, NULL);
  finish_reading(m, key, key->pkh);
}

INTERNAL void reading_start(machine *m, reading *key, uint8_t *pkh, uint8_t *seed_a) {
  uint32_t tally;
  wipe(key->hash, KECCAK_WORDS);
  if (key->reader->pkh) {
    copy_step(m, key->pkh, key->reader->pkh, SECRET_BYTES);
  } else {
    UNACCOUNTED(m, tally, read_for_hash(m, key))
  }
  copy_step(m, pkh, key->pkh, SECRET_BYTES);
  reading_next(m, key, seed_a, SEED_A_BYTES);
}

INTERNAL void reading_check(machine *m, reading *key) {
  uint8_t pkh[SECRET_BYTES];
  REHEARSE(m, as_number(key))
  const uint32_t tally = m->tally + as_number(key);
  keccak_restore(m, key->hash);
  finish_reading(m, key, pkh);
  m->tally = tally;
  if (is_sound(m) && !are_equal(pkh, key->pkh, SECRET_BYTES)) fail(m, FRODO_ERROR_KEY_HASH);
  leave_an_error_behind();
}

#endif
