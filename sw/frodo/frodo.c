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

#if A_IS_SHAKE
#include "src/matrix_shake.c"
#elif FAMILY == FRODO_AES
#include "src/matrix_aes.c"
#elif FAMILY == FRODO_XOSHIRO
#include "src/matrix_xoshiro.c"
#elif FAMILY == FRODO_TRIVIUM
#include "src/matrix_trivium.c"
#else
#include "src/matrix_master.c"
#endif

#include "src/sample.c"
#include "src/noise.c"
#include "src/multiply.c"
#include "src/pack.c"
#include "src/sink.c"
#include "src/message.c"
#if USES_ENGINE
#include "src/tile.c"
#include "src/tile_pack.c"
#endif

#if KG_ON_ENGINE
#include "src/tile_keygen.c"
#else
#include "src/keygen.c"
#endif

#if ENC_ON_ENGINE
#include "src/tile_encrypt.c"
#else
#include "src/encrypt.c"
#endif

#if FRODO_MASKED
#include "src/masked_decrypt.c"
#elif ENC_ON_ENGINE
#include "src/tile_decrypt.c"
#else
#include "src/decrypt.c"
#endif

#include "src/kem.c"
#include "src/api.c"
