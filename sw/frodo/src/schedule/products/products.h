/* The products whose result is NBAR by NBAR, for an input that passes by only once. Each adds to
 * `sums`, which is plain rows of NBAR entries.
 *
 * The expander's noise is that of the encryption before and after each, unless one says otherwise.
 * Those that take a short key switch between the two, and need the encryption's seed, the draft's
 * seedSE', for that.
 */
#ifndef FRODO_PRODUCTS_H
#define FRODO_PRODUCTS_H

#include "../schedule.h"

#if IN_ONE_PASS

/* Scratch space of at least the `least_pieces_bytes` of strategies.yaml. More saves seeks. */
typedef struct {
  uint32_t *words;
  unsigned bytes;
} TWO_WORDS room;

/* Takes a bookmark from the end of the room, or gives NULL if too little would be left. */
INLINE bookmark *bookmark_from(room *pieces) {
  if (pieces->bytes < FRODO_LEAST_PIECES_BYTES(FRODO_SCHEME) + 2 * sizeof(bookmark)) return NULL;
  pieces->bytes -= sizeof(bookmark);
  bookmark *const mark = (bookmark *)(pieces->words + pieces->bytes / 4);
  noise_clear_bookmark(mark);
  return mark;
}

/* ---- times_s_prime.c ---- */

/* S' B. This asks for each row of B once, in order. */
INTERNAL void add_s_prime_times_b(expander *x, uint32_t *sums, room pieces, input pk);

/* S' E, with the E of a short key. */
INTERNAL void add_s_prime_times_e(expander *x, uint32_t *sums, room pieces, secret_key key,
                                  const uint8_t *seed_se_prime);

/* E'' + Encode(mu) */
INTERNAL void add_last_error_and_message(expander *x, uint32_t *sums, room pieces,
                                         const uint8_t *mu);

/* ---- times_secret.c. These may leave the expander with the key's noise. ---- */

#define CAN_HOLD_SECRET IS_WIDE(DECAPS)

/* Puts S in the engine, if CAN_HOLD_SECRET. */
INTERNAL void hold_secret(expander *x, secret_key key);

/* A part of one row, with a stride of 1, times S. With Blockwise, it starts with a tile. */
INTERNAL void add_row_times_secret(expander *x, uint32_t *sums, const row_part *part,
                                   secret_key key, int is_held);

/* E' S, with the S of a short key, which the engine holds if it can. */
INTERNAL void add_e_prime_times_secret(expander *x, uint32_t *sums, room pieces, secret_key key,
                                       const uint8_t *seed_se_prime);

#endif

#if FRODO_STREAMED_INPUT && IN_BLOCKS(ENCAPS)
/* Neither is inline, so that their frames are gone while the schedule runs. */
INTERNAL void make_c_from_reading(uint32_t *buffers, expander *x, input pk, const uint8_t *mu);
INTERNAL void put_waiting_c(uint32_t *buffers, machine *m, output *ct);
#endif

/* schedule_encaps for either kind of key. A reading has READING_BYTES, and nothing is put out
 * unless input_is_right. The engine's schedule takes the rows of B once and in order by itself. For
 * the other, C comes first, and waits in the start of the buffers while c1 is put out. */
INLINE ENCRYPTION(encrypt_for_any_key) {
#if FRODO_STREAMED_INPUT && IN_BLOCKS(ENCAPS)
  if (input_is_read(pk)) {
    make_c_from_reading(buffers, x, pk, mu);
    if (has_failed(&x->m)) return;
    schedule_encaps(buffers + SMALL_MATRIX_WORDS, x, ct, NO_INPUT, NULL);
    put_waiting_c(buffers, &x->m, ct);
    return;
  }
#endif
  schedule_encaps(buffers, x, ct, pk, mu);
}

#endif
