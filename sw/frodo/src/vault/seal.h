/* A flipped return address can lead into the ending of a public function, which would then return
 * whatever a register holds, and that is often FRODO_OK. So on the vault, a function that gives a
 * result is only a shell around its work:
 *
 *   shell --> work --> close_call   gives SEAL for FRODO_OK, once the vault's job has ended
 *   shell <-- SEAL                  FRODO_OK
 *   shell <-- FRODO_OK              FRODO_ERROR_FAULT
 */
#ifndef FRODO_VAULT_SEAL_H
#define FRODO_VAULT_SEAL_H

#include "../common/machine.h"

#if FRODO_USE_VAULT

#define SEAL 0x5ea1c0c0

/* The work may have added its verdict on a key to the seal, so no branch is made. */
INLINE int unsealed(int answer) {
  const uint32_t bits = (uint32_t)answer, is_sealed = mask_if_zero((SEAL - bits) >> 6);
  return (int)((bits - (SEAL & is_sealed)) | (mask_if_zero(bits) & (uint32_t)FRODO_ERROR_FAULT));
}

/* Stands for `int name parameters`, before the function's body. */
#define SEALED(name, parameters, arguments)                          \
  LOCAL int work_of_##name parameters;                               \
  int name parameters { return unsealed(work_of_##name arguments); } \
  LOCAL int work_of_##name parameters

#else
#define SEAL FRODO_OK
#define SEALED(name, parameters, arguments) int name parameters
#endif

#endif
