/* The state of a call that every layer works with. It is the start of the workspace. */
#ifndef FRODO_MACHINE_H
#define FRODO_MACHINE_H

#include "constant_time.h"
/* After the library's own headers, which tell it that this is no caller. */
#include "../../include/frodo.h"

#define KECCAK_WORDS 50

/* An address as the workspace keeps it: in the same room on every CPU, and aligned to only 4. */
typedef struct {
  uint32_t words[2];
} kept_address;

typedef union {
  const void *readable;
  void *writable;
  kept_address kept;
} address;

STATIC_ASSERT(an_address_can_be_kept, sizeof(address) == sizeof(kept_address));

INLINE kept_address keep_address(const void *pointer) {
  address both = {.kept = {{0, 0}}};
  both.readable = pointer;
  return both.kept;
}

INLINE address address_kept_in(kept_address kept) { return (address){.kept = kept}; }

typedef struct {
  uint32_t lowest_sp; /* The low 32 bits of the lowest stack address that was noted. */
  uint32_t tally;     /* Of rehearsal.h. */
  uint8_t is_rehearsal;
  int8_t status;             /* The call's first error. After one, nothing more leaves the call. */
  uint8_t was_interruptible; /* As the call began. */
  uint8_t engine_was_used : 1; /* By other code, since the last pause_call. */
  uint8_t engine_is_idle : 1;  /* While a writer runs. */
#if FRODO_USE_VAULT
  uint8_t splits : 1;  /* The call's coins and its secret result are in two shares. */
  uint32_t delivered;  /* A mixed sum of the words that a stream has put out. */
  uint32_t in_buffers; /* The plain sum of those that went to a buffer. */
#endif
#if FRODO_HOOKED
  kept_address hook_user;
#endif
#if !FRODO_USE_KECCAK
  uint32_t keccak[KECCAK_WORDS]; /* The Keccak state, which is otherwise in the unit. */
#endif
} machine;

/* The program's lock, which turns FRODO_ERROR_BUSY into waiting. */
#if FRODO_LOCKED && HAS_OWNER
INLINE void take_lock(void) { FRODO_LOCK(); }
INLINE void give_lock(void) { FRODO_UNLOCK(); }
#else
INLINE void take_lock(void) {}
INLINE void give_lock(void) {}
#endif

#if FRODO_USE_VAULT
INLINE int splits(const machine *m) { return m->splits; }
INLINE void set_splitting(machine *m, int is_on) { m->splits = is_on != 0; }
#else
INLINE int splits(const machine *m) { return (void)m, 0; }
INLINE void set_splitting(machine *m, int is_on) { (void)m, (void)is_on; }
#endif

INLINE int has_failed(const machine *m) { return m->status != FRODO_OK; }

/* The first error stays. */
INLINE void fail(machine *m, int error) {
  if (!has_failed(m)) m->status = (int8_t)error;
}

#endif
