/* Takes and returns the program's lock on the units (FRODO_LOCK, FRODO_UNLOCK), and the claim
 * through which the core notices a program that lacks one.
 *
 * A call locks before it has touched a secret, and unlocks after it has wiped them all. So the
 * frames of those two functions, which nobody wipes, hold none.
 */
#ifndef FRODO_LOCKING_H
#define FRODO_LOCKING_H

#include "../../include/frodo_lock.h"
#include "machine.h"

#if FRODO_USE_KECCAK
#include "../../isa/xfrodo_guard.h"
INLINE int claim_is_refused(void) { return xfrodo_claim() != 0; }
INLINE int claim_ends_disturbed(void) { return xfrodo_release() != 0; }
INLINE void resume_claim(void) { xfrodo_join(); }
#else
INLINE int claim_is_refused(void) { return 0; }
INLINE int claim_ends_disturbed(void) { return 0; }
INLINE void resume_claim(void) {}
#endif

/* The tile engine needs the Keccak unit, and the other units have no state. */
#if FRODO_LOCKED && (FRODO_USE_KECCAK || FRODO_USE_TRIVIUM)
INLINE void before_using_units(void) { FRODO_LOCK(); }
INLINE void after_using_units(void) { FRODO_UNLOCK(); }
#else
INLINE void before_using_units(void) {}
INLINE void after_using_units(void) {}
#endif

#endif
