/* The library for one scheme: compile the three frodo* files here with -DFRODO_SCHEME=name.
 *
 * It is one translation unit, so that its inner functions are static and any number of schemes
 * can share an image. Each part uses only those above it.
 */
#include "include/frodo.h"

/* clang-format off */
#include "src/params.h"
#include "src/valid.h"
#include "src/compiler.h"
#include "src/bytes.c"
#include "src/keccak.c"
#include "src/secret.c"
#include "src/shake.c"
#include "src/expander.h"
#if FAMILY == FRODO_AES
#include "src/matrix_aes.c"
#else
#include "src/matrix_shake.c"
#endif
#include "src/noise.c"
#include "src/multiply.c"
#include "src/pack.c"
#include "src/sink.c"
#include "src/keygen.c"
#include "src/encrypt.c"
#include "src/decrypt.c"
#include "src/kem.c"
#include "src/api.c"
