/* Saves and restores a unit's state, for an interrupt handler or a task switch. Code that uses a
 * unit saves that unit; for the tile engine, save the Keccak unit too. The other units have no
 * state.
 *
 * Work in progress finishes first. A context may hold secrets of the interrupted code, so saving
 * clears the unit, and restoring wipes the context.
 */
#ifndef XFRODO_CONTEXT_H
#define XFRODO_CONTEXT_H

#include "xfrodo.h"
#include "xfrodo_guard.h"

#if XFRODO_KECCAK_WORDS % 2 || XFRODO_TILE_STATE_WORDS % 2
#error "the loops below move two words at a time"
#endif

typedef struct {
  uint32_t words[XFRODO_KECCAK_WORDS];
} xfrodo_keccak_context;

typedef struct {
  uint32_t words[XFRODO_TILE_STATE_WORDS];
} xfrodo_tile_context;

typedef struct {
  uint32_t words[XFRODO_TRIVIUM_WORDS];
} xfrodo_trivium_context;

/* Also ends the interrupted code's claim, since the state is now safe. */
static inline void xfrodo_keccak_save(xfrodo_keccak_context *context) {
  xfrodo_waive_claim();
  for (uint32_t i = 0; i < XFRODO_KECCAK_WORDS; i += 2) {
    context->words[i] = xfrodo_keccak_read(0, i);
    context->words[i + 1] = xfrodo_keccak_read(1, i);
  }
  xfrodo_keccak_clear();
}

static inline void xfrodo_keccak_restore(xfrodo_keccak_context *context) {
  volatile uint32_t *const saved = context->words;
  xfrodo_keccak_clear();
  for (uint32_t i = 0; i < XFRODO_KECCAK_WORDS; i += 2) {
    const uint32_t first = saved[i], second = saved[i + 1];
    xfrodo_keccak_xor(first, 0, i);
    xfrodo_keccak_xor(second, 1, i);
    saved[i] = 0;
    saved[i + 1] = 0;
  }
}

static inline void xfrodo_tile_save(xfrodo_tile_context *context) {
  for (uint32_t i = 0; i < XFRODO_TILE_STATE_WORDS; i += 2) {
    context->words[i] = xfrodo_tile_read(0, i);
    context->words[i + 1] = xfrodo_tile_read(1, i);
  }
  xfrodo_tile_clear();
}

static inline void xfrodo_tile_restore(xfrodo_tile_context *context) {
  volatile uint32_t *const saved = context->words;
  /* For the copies that the engine made of its last operands. */
  xfrodo_tile_clear();
  for (uint32_t i = 0; i < XFRODO_TILE_STATE_WORDS; i += 2) {
    const uint32_t first = saved[i], second = saved[i + 1];
    xfrodo_tile_write(first, 0, i);
    xfrodo_tile_write(second, 1, i);
    saved[i] = 0;
    saved[i + 1] = 0;
  }
}

/* The functions above cover the near slots, which is enough for code without .far instructions.
 * These cover the others below slot `end`. `words` has room for XFRODO_TILE_FAR_WORDS(end). */
#define XFRODO_TILE_FAR_WORDS(end) (XFRODO_TILE_COLUMNS * ((end) - XFRODO_TILE_SLOTS))

static inline void xfrodo_tile_save_far(uint32_t *words, uint32_t end) {
  for (uint32_t i = XFRODO_TILE_VECTOR_INDEX; i < XFRODO_TILE_COLUMNS * end; i++) {
    *words++ = xfrodo_tile_read_far(0, i);
    xfrodo_tile_write_far(0, 0, i);
  }
}

static inline void xfrodo_tile_restore_far(uint32_t *words, uint32_t end) {
  volatile uint32_t *saved = words;
  for (uint32_t i = XFRODO_TILE_VECTOR_INDEX; i < XFRODO_TILE_COLUMNS * end; i++) {
    xfrodo_tile_write_far(*saved, 0, i);
    *saved++ = 0;
  }
}

static inline void xfrodo_trivium_save(xfrodo_trivium_context *context) {
  for (uint32_t i = 0; i < XFRODO_TRIVIUM_WORDS; i++) context->words[i] = xfrodo_trivium_shift(0);
}

static inline void xfrodo_trivium_restore(xfrodo_trivium_context *context) {
  volatile uint32_t *const saved = context->words;
  for (uint32_t i = 0; i < XFRODO_TRIVIUM_WORDS; i++) {
    (void)xfrodo_trivium_shift(saved[i]);
    saved[i] = 0;
  }
}

#endif
