/* Where a public key comes from. Its bytes are public, and are never written. It is one of:
 *   in memory    or flash, at any address. Its rows may be asked for in any order and many times.
 *   a reading    from the caller's reader (reading.c). Its rows come once and in order.
 *
 * For a ciphertext that is read, see kem/ciphertext.h.
 */
#ifndef FRODO_INPUT_H
#define FRODO_INPUT_H

#include "../support/shake.h"
#include "format.h"

/* Encaps needs pkh before it can use B, so it reads the key once for its hash, unless the caller
 * knows that. It hashes the key again while it multiplies it, and that must give pkh. Then the
 * result is the draft's for the key of this last reading, whatever the first one was. */
typedef struct {
  const frodo_key_reader *reader;
  const uint8_t *piece; /* What is left of the reader's last piece. */
  size_t piece_bytes;
  size_t offset;  /* Where that piece ends in the key. */
  uint32_t *hash; /* The hash's saved Keccak state. reading_check leaves it zero. */
  unsigned hash_at;
  uint8_t pkh[SECRET_BYTES];
} reading;

typedef struct {
  const uint8_t *bytes;
#if FRODO_STREAMED_INPUT
  reading *reading; /* Or NULL. */
#endif
} TWO_WORDS input;

#if FRODO_STREAMED_INPUT
/* For the functions below. Their endings (common/rehearsal.h) do not depend on the pieces. Each may
 * overwrite the Keccak state. */
INTERNAL void reading_start(machine *m, reading *key, uint8_t *pkh, uint8_t *seed_a);
INTERNAL void reading_next(machine *m, reading *key, uint8_t *out, size_t bytes);
INTERNAL void reading_check(machine *m, reading *key);

#define IF_IT_IS_READ(pk, work) \
  if ((pk).reading) work
#else
#define IF_IT_IS_READ(pk, work) (void)(pk)
#endif

INLINE input input_in_memory(const uint8_t *bytes) { return (input){.bytes = bytes}; }
#define NO_INPUT input_in_memory(NULL)

INLINE int input_is_read(input pk) {
  IF_IT_IS_READ(pk, return 1);
  return 0;
}

/* Gives pkh and seedA. This comes first. */
INLINE void input_start(machine *m, input pk, uint8_t *pkh, uint8_t *seed_a) {
  IF_IT_IS_READ(pk, reading_start(m, pk.reading, pkh, seed_a));
  if (input_is_read(pk)) return;
  shake_finish(m, shake_start(m, pk.bytes, PK_BYTES));
  shake_squeeze(m, 0, pkh, SECRET_BYTES);
  copy_step(m, seed_a, pk.bytes + PK_SEED_A, SEED_A_BYTES);
}

/* The packed rows of B from `row` on, of a key in memory. */
INLINE const uint8_t *input_row_at(input pk, unsigned row) {
  return pk.bytes + PK_B + row * PACKED_BYTES(NBAR);
}

/* The next `rows` of them, of either kind. A reading puts them in `room`. */
INLINE const uint8_t *input_rows(machine *m, input pk, unsigned row, unsigned rows, uint8_t *room) {
  (void)m, (void)rows;
  IF_IT_IS_READ(pk, reading_next(m, pk.reading, room, rows * PACKED_BYTES(NBAR)));
  return input_is_read(pk) ? room : input_row_at(pk, row);
}

/* After the last row. Nothing may be put out before this has said yes. */
INLINE int input_is_right(machine *m, input pk) {
  IF_IT_IS_READ(pk, reading_check(m, pk.reading));
  return !is_cut_short(m);
}

/* pkh is no secret, but the stack should not tell whom the device has talked to. */
INLINE void input_close(input pk) { IF_IT_IS_READ(pk, zero_bytes(pk.reading->pkh, SECRET_BYTES)); }

#endif
