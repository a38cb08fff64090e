/* Takes a ciphertext as it arrives. Which bytes are worked on together depends only on their place,
 * and not on how the caller cuts them. */
#include "one_pass.h"

#if IN_ONE_PASS

/* ---- Watching a long key. A tag of 32 bits is for accidents: the key is the caller's own. ---- */

LOCAL uint32_t tag_of(machine *m, const uint8_t *part, size_t bytes, const uint8_t *pkh) {
  shake_finish(m, shake_absorb(m, shake_start(m, part, bytes), pkh, SECRET_BYTES));
  return KECCAK_READ(m, 0, 0);
}

INLINE uint32_t tag_of_matrix(machine *m, secret_key key) {
  return tag_of(m, key_matrix(key), NBAR * SECRET_COLUMN_BYTES, key_pkh(key));
}

INLINE uint32_t tag_of_rest(machine *m, secret_key key) {
  return tag_of(m, key.bytes, SK_S_TRANSPOSED, key_pkh(key));
}

INLINE void after_reading_secret(one_pass_workspace *w) {
  long_key_watch *const watch = &w->phase.decrypt.key.watch;
  if (w->progress.key_is_short) return;
  watch->changes |= watch->tag_of_matrix ^ tag_of_matrix(&w->x.m, key_of(w));
}

INLINE uint32_t sum_of_s(const uint8_t *s) {
  uint32_t sum = 1;
  for (unsigned i = 0; i < SECRET_BYTES; i += 4) sum += load_word(s + i);
  return sum;
}

INTERNAL uint32_t arrival_changes_of_key(one_pass_workspace *w) {
  const long_key_watch *const watch = &w->phase.decrypt.key.watch;
  if (w->progress.key_is_short) return w->progress.sum_of_s ^ sum_of_s(key_s(key_of(w)));
  return watch->changes | (watch->tag_of_rest ^ tag_of_rest(&w->x.m, key_of(w)));
}

/* ---- The ciphertext ---- */

/* Returns where the key lies that will be used, as the workspace has it. */
INLINE uint32_t take_key(one_pass_workspace *w, secret_key key) {
  uint8_t *const copy = w->phase.decrypt.key.copy;
  if (key.is_short) {
    w->progress.sum_of_s = sum_of_s(key_s(key));
    return copy_bytes(copy, key.bytes, SHORT_KEY_BYTES) - as_number(key_of(w).bytes) -
           2 * SHORT_KEY_BYTES;
  }
  w->phase.decrypt.key.watch = (long_key_watch){
      keep_address(key.bytes), tag_of_matrix(&w->x.m, key), tag_of_rest(&w->x.m, key), 0};
  SCHEDULING_FENCE();
  return as_number(key_of(w).bytes);
}

INTERNAL void arrival_start(one_pass_workspace *w, secret_key key, int may_keep_engine) {
  note_stack(&w->x.m);
  w->progress = (arrival_progress){.key_is_short = key.is_short != 0,
                                   .keeps_engine = may_keep_engine && CAN_HOLD_SECRET};
  REHEARSE(&w->x.m, as_number(key.bytes) + (key.is_short != 0))
  uint32_t tally = w->x.m.tally;
  tally += take_key(w, key) + w->progress.key_is_short;
  wipe(w->hash, KECCAK_WORDS);
  wipe(w->arrived.words, sizeof(digest) / 4);
  wipe(w->phase.decrypt.product, SMALL_MATRIX_WORDS);
  for (unsigned i = 0; i < CHAINS; i++) {
    wipe(w->phase.decrypt.phase.c1.chains[i].words, sizeof(digest) / 4);
  }
  if (CAN_HOLD_SECRET && w->progress.keeps_engine) arrival_hold_secret(w);
  w->x.m.tally = tally;
}

INTERNAL void arrival_hold_secret(one_pass_workspace *w) {
  hold_secret(&w->x, key_of(w));
  after_reading_secret(w);
}

INLINE unsigned stripes_at_once(const arrival_progress *at) {
  return HAS_STREAMED_TESTS && at->is_cramped ? 2 : STRIPES_AT_ONCE;
}

/* Works on the stretch that has just been unpacked, and moves on to the next. */
LOCAL void take_stretch(one_pass_workspace *w, unsigned first, unsigned words) {
  arrival_progress *const at = &w->progress;
  machine *const m = &w->x.m;
  digest *const chains = w->phase.decrypt.phase.c1.chains;
  uint32_t *const stretch = w->phase.decrypt.phase.c1.stretch;
  const unsigned end = smaller(at->stripe + stripes_at_once(at), CHAINS);

  for (unsigned stripe = at->stripe; stripe != end; stripe++) {
    const unsigned start = stripe_start(stripe), count = stripe_start(stripe + 1) - start;
    keccak_clear(m);
    chain_finish(m, chain_absorb(m, 0, stretch + (start - first), count), &chains[stripe]);
    if (at->row == NBAR - 1 || (at->row + 1) % DECAPS(STRIPE_ROWS) == 0) {
      chain_close(m, &w->arrived, &chains[stripe]);
    }
  }

  const row_part part = {.words = stretch, .stride = 1, .first = first, .count = words};
  uint32_t *const sums = w->phase.decrypt.product + NBAR_WORDS * at->row;
  add_row_times_secret(&w->x, sums, &part, key_of(w), at->keeps_engine);
  if (!at->keeps_engine) after_reading_secret(w);

  at->stripe = (uint8_t)(end == CHAINS ? 0 : end);
  at->row = (uint8_t)(at->row + (end == CHAINS));
}

INTERNAL void arrival_take(one_pass_workspace *w, const uint8_t *piece, size_t bytes) {
  arrival_progress *const at = &w->progress;
  machine *const m = &w->x.m;
  uint32_t *const stretch = w->phase.decrypt.phase.c1.stretch;
  while (bytes > 0 && goes_on(m)) {
    const int is_c1 = at->row < NBAR;
    const unsigned first = stripe_start(at->stripe);
    const unsigned words = stripe_start(at->stripe + stripes_at_once(at)) - first;
    const unsigned whole = is_c1 ? PACKED_BYTES(2 * words) : CT_BYTES - CT_C2;
    uint8_t *const place =
        is_c1 ? place_to_unpack(stretch, words) : w->phase.decrypt.phase.c2.phase.c2_and_salt;
    const unsigned taken = smaller((unsigned)bytes, whole - at->collected);

    copy_bytes(place + at->collected, piece, taken);
    piece += taken, bytes -= taken;
    at->collected = (uint16_t)(at->collected + taken);
    at->received = (uint16_t)(at->received + taken);
    if (at->collected != whole) return;

    at->collected = 0;
    at->hash_at = (uint8_t)shake_absorb(m, one_pass_resume_hash(w), place, whole);
    keccak_save(m, w->hash);
    if (is_c1) {
      unpack(stretch, 1, 1, place, 0, 0, words);
      take_stretch(w, first, words);
    }
  }
}

#endif
