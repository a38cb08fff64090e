/* The CPU's side of the vault (docs/vault.md), which holds every secret of a call in two shares.
 *
 * The vault runs a job by a program of its own, and stops where that wants or gives words. It
 * counts those, and ends the job with a fault if one is too many or too few. Once the call has
 * failed, these functions leave the vault alone, since its job may be another's.
 */
#ifndef FRODO_VAULT_COMMANDS_H
#define FRODO_VAULT_COMMANDS_H

#include "../common/bytes.h"
#include "../common/hook.h"
#include "../common/params.h"

#if FRODO_USE_VAULT

/* A job's tag is its workspace. */
INLINE uint32_t vault_step(const machine *m) {
  return xfrodo_vault_step() ^ (as_number(m) & ~(uint32_t)XFRODO_VAULT_STATUS_MASK);
}

/* Each of these is a step (common/rehearsal.h). `bytes` is a multiple of 4. */

/* `job` is an operation, with XFRODO_VAULT_LONG_KEY if that applies. It then wants its first word.
 */
INTERNAL void vault_start(machine *m, uint32_t job);

/* Lets the vault work, and runs the hook meanwhile. It must stop with that status. */
INTERNAL void vault_await(machine *m, uint32_t status);

INTERNAL void vault_put(machine *m, const uint8_t *in, size_t bytes);
INTERNAL void vault_get(machine *m, uint8_t *out, size_t bytes);

/* All of one share, and then all of the other. Without a `mask`, the second is zero. */
INTERNAL void vault_put_shares(machine *m, const uint8_t *first, const uint8_t *mask, size_t bytes);

/* Ends this workspace's job, if it has one, and waits for the wipe. */
INLINE void vault_end_job(const machine *m) {
  const uint32_t status = vault_step(m);
  if (status < XFRODO_VAULT_PAUSED || status > XFRODO_VAULT_STATUS_MASK) return;
  xfrodo_vault_clear();
  (void)vault_step(m);
}

#endif
#endif
