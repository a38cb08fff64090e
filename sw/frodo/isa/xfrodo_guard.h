/* The units' dirty flags, and a task's claim on the units. docs/instruction-set.md has the rules.
 *
 * These need the Keccak unit. Unlike the intrinsics, they also run on Xfrodo 1.0, which has
 * neither.
 */
#ifndef XFRODO_GUARD_H
#define XFRODO_GUARD_H

#include "xfrodo.h"

/* Macros, so that they take no frame at any level of optimisation. */
#define XFRODO_HAS_GUARD() (xfrodo_info() >> 16 != 0x0100)

/* XFRODO_UNIT_KECCAK and XFRODO_UNIT_TILE, each if that unit may hold something. */
#define xfrodo_dirty_units()                 \
  (XFRODO_HAS_GUARD() ? xfrodo_units_dirty() \
                      : xfrodo_info() & (XFRODO_UNIT_KECCAK | XFRODO_UNIT_TILE))

/* 0 if the units are now the caller's, and 1 if other code has claimed them. */
#define xfrodo_claim() (XFRODO_HAS_GUARD() ? xfrodo_units_claim() : 0)

/* For code that has released the units for a while, and cannot stop. If other code has claimed them
 * meanwhile, both are disturbed. */
#define xfrodo_join()                            \
  do {                                           \
    if (XFRODO_HAS_GUARD()) xfrodo_units_join(); \
  } while (0)

/* Ends a claim. 1 if other code has changed the units' state during it, and else 0. */
#define xfrodo_release() (XFRODO_HAS_GUARD() ? xfrodo_units_release() : 0)

/* For code that saves the units: ends the claim of the code that it has interrupted, unless that
 * is already disturbed. A read without interrupts does so. */
#define xfrodo_waive_claim()                                                                    \
  do {                                                                                          \
    uint32_t xfrodo_status;                                                                     \
    XFRODO_ASM(".insn i 0x73, 7, %0, x8, 0x300" : "=r"(xfrodo_status)); /* csrrci mstatus */    \
    (void)xfrodo_keccak_read(0, 0);                                                             \
    XFRODO_ASM(".insn i 0x73, 2, x0, %0, 0x300" : : "r"(xfrodo_status & 8)); /* csrs mstatus */ \
  } while (0)

#endif
