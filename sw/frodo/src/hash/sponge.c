#include "sponge.h"

#include "../common/stack.h"
#include "../common/words.h"

#if FRODO_USE_KECCAK

#include "../../isa/xfrodo_guard.h"

#define ABSORB_LANE(m, bytes, i)                                                            \
  {                                                                                         \
    const uint32_t low = load_word(bytes + 8 * (i)), high = load_word(bytes + 8 * (i) + 4); \
    SCHEDULING_FENCE();                                                                     \
    KECCAK_XOR(m, 0, 2 * (i), low);                                                         \
    KECCAK_XOR(m, 0, 2 * (i) + 1, high);                                                    \
  }
#define FOR_EACH_KECCAK_WORD(step) \
  FOR_EACH_SHAKE128_WORD(step)     \
  SEVEN_FROM(step, 42) step(49)

/* A core with the unit is little-endian, so these two serve for words and for lanes. */
LOCAL void load_state(machine *m, const void *state) {
#define LOAD_LANE(i) \
  if ((i) < KECCAK_WORDS / 2) ABSORB_LANE(m, (const uint8_t *)state, i)
  note_stack(m);
  keccak_clear(m);
  FOR_EACH_SHAKE128_WORD(LOAD_LANE)
}

LOCAL void store_state(machine *m, void *state) {
#define STORE_WORD(i) xfrodo_keccak_sw(i, 4 * (i), state);
  note_stack(m);
  FOR_EACH_KECCAK_WORD(STORE_WORD)
}

/* A hash may run in the middle of a KEM call, from its hook or from an interrupt handler. If that
 * call found the unit changed, it would go on with noise that anyone can guess. */
#define BORROW_UNIT(m)                                             \
  uint32_t found[KECCAK_WORDS];                                    \
  const int was_dirty = xfrodo_dirty_units() & XFRODO_UNIT_KECCAK; \
  store_state(m, found) /* Even if it is clean: a handler that reads first disturbs no claim. */
#define GIVE_BACK_UNIT(m) (was_dirty ? load_state(m, found) : keccak_clear(m))

#define load_lanes load_state
#define store_lanes store_state

#else

INLINE void load_state(machine *m, const uint32_t *words) {
  for (unsigned i = 0; i < KECCAK_WORDS; i++) m->keccak[i] = words[i];
}

INLINE void store_state(machine *m, uint32_t *words) {
  for (unsigned i = 0; i < KECCAK_WORDS; i++) words[i] = m->keccak[i];
}

INLINE void load_lanes(machine *m, const uint64_t *lanes) {
  for (unsigned i = 0; i < KECCAK_WORDS; i += 2) {
    m->keccak[i] = (uint32_t)lanes[i / 2];
    m->keccak[i + 1] = (uint32_t)(lanes[i / 2] >> 32);
  }
}

INLINE void store_lanes(machine *m, uint64_t *lanes) {
  for (unsigned i = 0; i < KECCAK_WORDS; i += 2) {
    lanes[i / 2] = m->keccak[i] | (uint64_t)m->keccak[i + 1] << 32;
  }
}

#define BORROW_UNIT(m) (void)(m)
#define GIVE_BACK_UNIT(m) (void)(m)

#endif

/* In a straight line, which ends early for the smaller rates. */
INLINE void absorb_whole_block(machine *m, const uint8_t *in, unsigned rate) {
#if FRODO_USE_KECCAK
#define ENDS_AT(bytes, strength) ((bytes) == RATE_FOR_STRENGTH(strength) && rate == (bytes))
#define LANE_OF_BLOCK(i)                                        \
  if (8 * (i) < RATE_FOR_STRENGTH(128)) {                       \
    if (ENDS_AT(8 * (i), 512) || ENDS_AT(8 * (i), 384)) return; \
    if (ENDS_AT(8 * (i), 256) || ENDS_AT(8 * (i), 224)) return; \
    ABSORB_LANE(m, in, i)                                       \
  }
  FOR_EACH_SHAKE128_WORD(LANE_OF_BLOCK)
#else
  for (unsigned i = 0; i < rate / 4; i++) KECCAK_XOR(m, i, 0, load_word(in + 4 * i));
#endif
}

/* Permutes the block that is in the sponge, and then absorbs `blocks` more. */
LOCAL void permute_and_absorb(machine *m, sponge *s, const uint8_t *in, size_t blocks) {
  const unsigned rate = s->rate;
  note_stack(m);
  BORROW_UNIT(m);
  load_state(m, s->words);
  keccak_permute(m);
  for (; blocks > 0; blocks--, in += rate) {
    absorb_whole_block(m, in, rate);
    keccak_permute(m);
  }
  store_state(m, s->words);
  GIVE_BACK_UNIT(m);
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
  note_stack(m);
  if (s->at != 0) permute_and_absorb(m, s, NULL, 0);
}

INTERNAL void sponge_finish(machine *m, sponge *s, uint32_t suffix) {
  note_stack(m);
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

INTERNAL void permute_lanes(machine *m, uint64_t *lanes) {
  note_stack(m);
  BORROW_UNIT(m);
  load_lanes(m, lanes);
  keccak_permute(m);
  store_lanes(m, lanes);
  GIVE_BACK_UNIT(m);
}
