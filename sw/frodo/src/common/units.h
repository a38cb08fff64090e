/* A call as the owner of the units (isa/xfrodo_guard.h).
 *
 * The core marks each unit that other code uses while the owner is interrupted, or in a callback.
 * The call looks at the marks before anything leaves it: before each piece that a writer gets, and
 * before its result. The core knows the owner again by the address where it was interrupted, so no
 * other task may run the same code meanwhile. That holds, since all of it is the library's own.
 */
#ifndef FRODO_UNITS_H
#define FRODO_UNITS_H

#include "bytes.h"
#include "params.h"
#include "stack.h"

/* The slots of the engine that a call fills and wipes. With strategy wide, those of B' and C. */
#if USES_WIDE
#define ENGINE_SLOTS (ROW_WORDS + NBAR_WORDS)
#elif USES_ENGINE
#define ENGINE_SLOTS XFRODO_TILE_SLOTS
#else
#define ENGINE_SLOTS 0
#endif

#if HAS_OWNER

#define ENGINE_MARKS (USES_ENGINE * XFRODO_UNIT_TILE | USES_WIDE * XFRODO_MARK_FAR)
#define KECCAK_MARK (FRODO_USE_KECCAK * XFRODO_UNIT_KECCAK)
#define VAULT_MARK (FRODO_USE_VAULT * XFRODO_UNIT_VAULT)
#define TRIVIUM_MARK (FRODO_USE_TRIVIUM * (FAMILY == FRODO_TRIVIUM) * XFRODO_UNIT_TRIVIUM)

/* The new owner is away until enter_units. */
INLINE int claim_units(void) { return xfrodo_units_claim() == 0; }
INLINE void enter_units(void) { xfrodo_enter(); }
INLINE void leave_units(void) { xfrodo_leave(); }

INLINE void watch_units(machine *m) {
  m->engine_was_used = (xfrodo_watch(ENGINE_SLOTS) & ENGINE_MARKS) != 0;
  m->engine_is_idle = !USES_WIDE;
}

/* If the engine `keeps` something, the marks stay as they are, so the next call sees whether other
 * code has used it. */
INLINE void release_units(int keeps) {
  (void)(keeps ? xfrodo_units_swap(XFRODO_OWNER_FREE) : xfrodo_release());
}

INLINE int are_units_marked(void) {
  return (xfrodo_units_watch(0, 0) & (KECCAK_MARK | ENGINE_MARKS | VAULT_MARK | TRIVIUM_MARK)) != 0;
}

/* The random source and a writer may use the units in which the call keeps nothing meanwhile. */
INLINE void forget_marks_of_idle_units(int engine_is_idle) {
  (void)xfrodo_units_watch(KECCAK_MARK | (engine_is_idle ? ENGINE_MARKS : 0), 0);
}

#else

INLINE int claim_units(void) { return 1; }
INLINE void enter_units(void) {}
INLINE void leave_units(void) {}
INLINE void watch_units(machine *m) { (void)m; }
INLINE void release_units(int keeps) { (void)keeps; }
INLINE int are_units_marked(void) { return 0; }
INLINE void forget_marks_of_idle_units(int engine_is_idle) { (void)engine_is_idle; }

#endif

/* Whether what the call has made so far is right. If the units were disturbed, this fails it. */
INLINE int is_sound(machine *m) {
  if (are_units_marked()) fail(m, FRODO_ERROR_DISTURBED);
  return !has_failed(m);
}

/* Whether these bytes lie in the part of the engine's window that a call overwrites. */
INLINE int lies_in_engine(uintptr_t start, size_t bytes) {
#if USES_ENGINE
  return do_overlap(start, bytes, xfrodo_tile_base(), 4 * NBAR * ENGINE_SLOTS) &&
         xfrodo_tile_slots() > XFRODO_TILE_SLOTS;
#else
  return (void)start, (void)bytes, 0;
#endif
}

/* Only a function that holds no secret calls the program: after this, and between leave_units and
 * enter_units. Its frame takes the registers, so neither the callback nor its interrupts can store
 * one anywhere else. A function with fewer than four arguments must wipe_registers too. */
INLINE void prepare_for_callbacks(machine *m) {
  note_stack(m);
  wipe_all_but_arguments();
}

/* A callback that a fault has skipped seems to return its first argument, which may be 0. On RISC-V
 * the return address shows it. The second of these gives 1 if a call has come between the two. */
#if HAS_STACK_ASSEMBLY
INLINE void await_callback(void) { __asm__ __volatile__("li ra, 0" ::: "ra"); }
INLINE uint32_t callback_has_run(void) {
  uint32_t has_run;
  __asm__ __volatile__("snez %0, ra" : "=r"(has_run) : : "ra");
  return has_run;
}
#else
INLINE void await_callback(void) {}
INLINE uint32_t callback_has_run(void) { return 1; }
#endif

#endif
