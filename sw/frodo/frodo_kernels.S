/* The assembly half of the library for one scheme. It is empty if no unit is used. */
#include "include/frodo_config.h"
#include "src/params.h"

#if FRODO_USE_MAC || FRODO_USE_KECCAK
#include "isa/xfrodo.h"
#include "src/function.inc"
#endif

#if FRODO_USE_KECCAK && A_IS_SHAKE
#include "src/matrix_shake.inc"
#endif

#if FRODO_USE_MAC
#include "src/kernel.inc"
#include "src/multiply_as.inc"
#include "src/multiply_dot.inc"
#include "src/multiply_sa.inc"
#endif

#if FRODO_USE_MAC && FAMILY == FRODO_XOSHIRO
#include "src/matrix_xoshiro.inc"
#endif

#if defined(__linux__) && defined(__ELF__)
  .section .note.GNU-stack, "", %progbits
#endif
