#include "sponge.h"

#include "../backend/plain/keccak.h"
#include "../common/stack.h"

#if FRODO_USE_KECCAK

#include "../backend/xfrodo/keccak.h"

LOCAL void store_state(void *state) { keccak_store_all(state); }
LOCAL void load_state(const void *state) { keccak_load_all(state); }

/* In a straight line, which ends early for the smaller rates. */
INLINE void absorb_on_unit(const uint8_t *in, unsigned rate) {
#define ENDS_AT(bytes, strength) ((bytes) == RATE_FOR_STRENGTH(strength) && rate == (bytes))
#define WORD_OF_BLOCK(i)                                      \
  if (ENDS_AT(4 * (i), 512) || ENDS_AT(4 * (i), 384)) return; \
  if (ENDS_AT(4 * (i), 256) || ENDS_AT(4 * (i), 224)) return; \
  xfrodo_keccak_lw(i, 4 * (i), in);
  FOR_EACH_SHAKE128_WORD(WORD_OF_BLOCK)
}

/* Does what run_in_c does, unless the units have an owner, or other code uses this one meanwhile.
 * Then `state` is as it was. The engine's marks stay, for a decaps that keeps S there. */
LOCAL int has_run_on_unit(machine *m, void *state, const uint8_t *in, size_t blocks,
                          unsigned rate) {
  uint32_t found[KECCAK_WORDS], made[KECCAK_WORDS];
  note_stack(m);
  if (xfrodo_units_claim() != 0) return 0;
  xfrodo_enter();
  (void)xfrodo_units_watch(XFRODO_UNIT_KECCAK, 0);
  const uint32_t was_dirty = xfrodo_dirty_units() & XFRODO_UNIT_KECCAK;
  if (was_dirty) store_state(found);

  load_state(state);
  xfrodo_keccak_f1600_all();
  for (; blocks > 0; blocks--, in += rate) {
    absorb_on_unit(in, rate);
    xfrodo_keccak_f1600_all();
  }
  store_state(made);
  const uint32_t is_disturbed = xfrodo_marks() & XFRODO_UNIT_KECCAK;

  xfrodo_keccak_clear();
  if (was_dirty) load_state(found);
  (void)xfrodo_units_swap(XFRODO_OWNER_FREE);
  if (!is_disturbed) copy_bytes((uint8_t *)state, (const uint8_t *)made, sizeof made);
  return !is_disturbed;
}

#else
#define has_run_on_unit(m, state, in, blocks, rate) 0
#endif

/* Permutes, and then absorbs and permutes `blocks` blocks. */
INLINE void run_in_c(machine *m, uint32_t *state, const uint8_t *in, size_t blocks, unsigned rate) {
  permute_words(m, state);
  for (; blocks > 0; blocks--, in += rate) {
    for (unsigned i = 0; i < rate / 4; i++) state[i] ^= load_word(in + 4 * i);
    permute_words(m, state);
  }
}

INTERNAL int do_both_ways_agree(machine *m) {
  enum { RATE = RATE_FOR_STRENGTH(128) };
  uint32_t on_unit[KECCAK_WORDS], in_c[KECCAK_WORDS], block[RATE / 4], differing = 0;
  for (unsigned i = 0; i < KECCAK_WORDS; i++) on_unit[i] = in_c[i] = block[i % (RATE / 4)] = i + 1;
  if (!has_run_on_unit(m, on_unit, (const uint8_t *)block, 1, RATE)) return 1;
  run_in_c(m, in_c, (const uint8_t *)block, 1, RATE);
  for (unsigned i = 0; i < KECCAK_WORDS; i++) differing |= on_unit[i] ^ in_c[i];
  return differing == 0;
}

LOCAL void permute_and_absorb(machine *m, sponge *s, const uint8_t *in, size_t blocks) {
  if (!has_run_on_unit(m, s->words, in, blocks, s->rate))
    run_in_c(m, s->words, in, blocks, s->rate);
  s->at = 0;
}

/* Within one block. */
INLINE void absorb_in_memory(sponge *s, const uint8_t *in, unsigned bytes) {
  unsigned at = s->at;
  const unsigned end = at + bytes;
  while (at != end) {
    if (at % 4 == 0 && end - at >= 4) {
      for (; end - at >= 4; at += 4, in += 4) s->words[at / 4] ^= load_word(in);
    } else {
      s->words[at / 4] ^= (uint32_t)*in++ << 8 * (at % 4);
      at++;
    }
  }
  s->at = end;
}

INTERNAL void sponge_absorb(machine *m, sponge *s, const uint8_t *in, size_t bytes) {
  const unsigned room = s->rate - s->at;
  note_stack(m);
  if (bytes >= room) {
    const size_t blocks = (bytes - room) / s->rate, taken = room + blocks * s->rate;
    absorb_in_memory(s, in, room);
    permute_and_absorb(m, s, in + room, blocks);
    in += taken, bytes -= taken;
  }
  absorb_in_memory(s, in, (unsigned)bytes);
}

INTERNAL void sponge_end_block(machine *m, sponge *s) {
  if (s->at != 0) permute_and_absorb(m, s, NULL, 0);
}

INTERNAL void sponge_finish(machine *m, sponge *s, uint32_t suffix) {
  s->words[s->at / 4] ^= suffix << 8 * (s->at % 4);
  s->words[s->rate / 4 - 1] ^= 0x80000000u;
  permute_and_absorb(m, s, NULL, 0);
}

INTERNAL void sponge_squeeze(machine *m, sponge *s, uint8_t *out, size_t bytes) {
  note_stack(m);
  while (bytes > 0) {
    if (s->at == s->rate) permute_and_absorb(m, s, NULL, 0);
    unsigned at = s->at;
    const unsigned run = bytes < s->rate - at ? (unsigned)bytes : s->rate - at, end = at + run;
    for (; at % 4 == 0 && end - at >= 4; at += 4, out += 4) store_word(out, s->words[at / 4]);
    for (; at != end; at++) *out++ = (uint8_t)(s->words[at / 4] >> 8 * (at % 4));
    s->at = end, bytes -= run;
  }
}

LOCAL void permute_lanes_in_c(machine *m, uint64_t *lanes) {
  uint32_t words[KECCAK_WORDS];
  for (unsigned i = 0; i < KECCAK_WORDS / 2; i++) set_lane(words, i, lanes[i]);
  permute_words(m, words);
  for (unsigned i = 0; i < KECCAK_WORDS / 2; i++) lanes[i] = get_lane(words, i);
}

INTERNAL void permute_lanes(machine *m, uint64_t *lanes) {
  if (!has_run_on_unit(m, lanes, NULL, 0, 0)) permute_lanes_in_c(m, lanes);
}
