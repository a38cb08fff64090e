/* Saves and restores a unit's state, for an interrupt handler or a task switch. Code that uses a
 * unit saves that unit; for the tile engine, save the Keccak unit too. The other units have no
 * state.
 *
 * Work in progress finishes first. A context may hold secrets of the interrupted code, so saving
 * clears the unit, and restoring wipes the context.
 *
 * Saving marks the unit as used by other code (xfrodo_guard.h), and only restoring takes that mark
 * back. So the owner fails if a unit is not restored, or is used without being saved. The last word
 * of a context is the mark that the unit had.
 */
#ifndef XFRODO_CONTEXT_H
#define XFRODO_CONTEXT_H

#include "xfrodo.h"
#include "xfrodo_guard.h"

#if XFRODO_KECCAK_WORDS % 2 || XFRODO_TILE_STATE_WORDS % 2
#error "the loops below move two words at a time"
#endif

typedef struct {
  uint32_t words[XFRODO_KECCAK_WORDS + 1];
} xfrodo_keccak_context;

typedef struct {
  uint32_t words[XFRODO_TILE_STATE_WORDS + 1];
} xfrodo_tile_context;

typedef struct {
  uint32_t words[XFRODO_TRIVIUM_WORDS + 1];
} xfrodo_trivium_context;

/* While the words move, their mover stands in for the owner. Its own instructions then leave no
 * mark, but those of a handler that interrupts it do. These two give the real owner. */
static inline uint32_t xfrodo_start_saving(void) { return xfrodo_units_swap(XFRODO_OWNER_RUNNING); }

static inline uint32_t xfrodo_start_restoring(uint32_t mark, uint32_t *saved_mark) {
  const uint32_t owner = xfrodo_units_swap(XFRODO_OWNER_RUNNING);
  (void)xfrodo_units_watch(mark, *saved_mark);
  *saved_mark = 0;
  return owner;
}

static inline void xfrodo_end_saving(uint32_t owner, uint32_t mark, uint32_t *saved_mark) {
  *saved_mark = xfrodo_units_watch(0, mark) & mark;
  (void)xfrodo_units_swap(owner);
}

static inline void xfrodo_end_restoring(uint32_t owner) { (void)xfrodo_units_swap(owner); }

/* ---- The Keccak unit ---- */

static inline void xfrodo_keccak_save(xfrodo_keccak_context *context) {
  const uint32_t owner = xfrodo_start_saving();
  for (uint32_t i = 0; i < XFRODO_KECCAK_WORDS; i += 2) {
    const uint32_t first = xfrodo_keccak_read(0, i), second = xfrodo_keccak_read(1, i);
    context->words[i] = first;
    context->words[i + 1] = second;
  }
  xfrodo_keccak_clear();
  xfrodo_end_saving(owner, XFRODO_UNIT_KECCAK, context->words + XFRODO_KECCAK_WORDS);
}

static inline void xfrodo_keccak_restore(xfrodo_keccak_context *context) {
  volatile uint32_t *const saved = context->words;
  const uint32_t owner =
      xfrodo_start_restoring(XFRODO_UNIT_KECCAK, context->words + XFRODO_KECCAK_WORDS);
  xfrodo_keccak_clear();
  for (uint32_t i = 0; i < XFRODO_KECCAK_WORDS; i += 2) {
    const uint32_t first = saved[i], second = saved[i + 1];
    xfrodo_keccak_xor(first, 0, i);
    xfrodo_keccak_xor(second, 1, i);
    saved[i] = 0;
    saved[i + 1] = 0;
  }
  xfrodo_end_restoring(owner);
}

/* ---- The tile engine, with its near slots ---- */

static inline void xfrodo_tile_save(xfrodo_tile_context *context) {
  const uint32_t owner = xfrodo_start_saving();
  for (uint32_t i = 0; i < XFRODO_TILE_STATE_WORDS; i += 2) {
    const uint32_t first = xfrodo_tile_read(0, i), second = xfrodo_tile_read(1, i);
    context->words[i] = first;
    context->words[i + 1] = second;
  }
  xfrodo_tile_clear();
  xfrodo_end_saving(owner, XFRODO_UNIT_TILE, context->words + XFRODO_TILE_STATE_WORDS);
}

static inline void xfrodo_tile_restore(xfrodo_tile_context *context) {
  volatile uint32_t *const saved = context->words;
  const uint32_t owner =
      xfrodo_start_restoring(XFRODO_UNIT_TILE, context->words + XFRODO_TILE_STATE_WORDS);
  /* For the copies that the engine made of its last operands. */
  xfrodo_tile_clear();
  for (uint32_t i = 0; i < XFRODO_TILE_STATE_WORDS; i += 2) {
    const uint32_t first = saved[i], second = saved[i + 1];
    xfrodo_tile_write(first, 0, i);
    xfrodo_tile_write(second, 1, i);
    saved[i] = 0;
    saved[i + 1] = 0;
  }
  xfrodo_end_restoring(owner);
}

/* ---- Its far slots below slot `end`, for code with instructions that can reach them ---- */

/* The room that `words` needs. */
#define XFRODO_TILE_FAR_WORDS(end) (XFRODO_TILE_COLUMNS * ((end) - XFRODO_TILE_SLOTS) + 1)

static inline void xfrodo_tile_save_far(uint32_t *words, uint32_t end) {
  const uint32_t owner = xfrodo_start_saving();
  for (uint32_t i = XFRODO_TILE_VECTOR_INDEX; i < XFRODO_TILE_COLUMNS * end; i += 2) {
    const uint32_t first = xfrodo_tile_read_far(0, i), second = xfrodo_tile_read_far(1, i);
    xfrodo_tile_write_far(0, 0, i);
    xfrodo_tile_write_far(0, 1, i);
    *words++ = first;
    *words++ = second;
  }
  xfrodo_end_saving(owner, XFRODO_MARK_FAR, words);
  /* The owner has slots that are not saved, so the mark stays. */
  if (end < xfrodo_units_watch(0, 0) >> XFRODO_WATCH_SLOTS_SHIFT) *words = XFRODO_MARK_FAR;
}

static inline void xfrodo_tile_restore_far(uint32_t *words, uint32_t end) {
  volatile uint32_t *saved = words;
  const uint32_t owner =
      xfrodo_start_restoring(XFRODO_MARK_FAR, words + XFRODO_TILE_FAR_WORDS(end) - 1);
  for (uint32_t i = XFRODO_TILE_VECTOR_INDEX; i < XFRODO_TILE_COLUMNS * end; i++) {
    xfrodo_tile_write_far(*saved, 0, i);
    *saved++ = 0;
  }
  xfrodo_end_restoring(owner);
}

/* ---- Trivium ---- */

static inline void xfrodo_trivium_save(xfrodo_trivium_context *context) {
  const uint32_t owner = xfrodo_start_saving();
  for (uint32_t i = 0; i < XFRODO_TRIVIUM_WORDS; i++) context->words[i] = xfrodo_trivium_shift(0);
  xfrodo_end_saving(owner, XFRODO_UNIT_TRIVIUM, context->words + XFRODO_TRIVIUM_WORDS);
}

static inline void xfrodo_trivium_restore(xfrodo_trivium_context *context) {
  volatile uint32_t *const saved = context->words;
  const uint32_t owner =
      xfrodo_start_restoring(XFRODO_UNIT_TRIVIUM, context->words + XFRODO_TRIVIUM_WORDS);
  for (uint32_t i = 0; i < XFRODO_TRIVIUM_WORDS; i++) {
    (void)xfrodo_trivium_shift(saved[i]);
    saved[i] = 0;
  }
  xfrodo_end_restoring(owner);
}

/* ---- The owner, for a scheduler that lets each task have the units at the same time ----
 *
 * A switch saves the old task's units and then its owner. It restores the new task's owner, and
 * then its units. A task that has not run yet has a context of zeros.
 */

typedef struct {
  uint32_t owner, watch;
} xfrodo_owner_context;

/* What the switch has left in the units is lost to the old task, and foreign to the new one. */
static inline void xfrodo_owner_save(xfrodo_owner_context *context) {
  context->owner = xfrodo_units_swap(XFRODO_OWNER_FREE);
  context->watch = xfrodo_units_watch(0, 0) | xfrodo_dirty_units() | XFRODO_UNIT_TRIVIUM;
  if ((context->watch & XFRODO_UNIT_TILE) &&
      context->watch >> XFRODO_WATCH_SLOTS_SHIFT > XFRODO_TILE_SLOTS) {
    context->watch |= XFRODO_MARK_FAR;
  }
}

static inline void xfrodo_owner_restore(const xfrodo_owner_context *context) {
  (void)xfrodo_units_watch(~0u, context->watch | xfrodo_dirty_units());
  (void)xfrodo_units_swap(context->owner);
}

#endif
