/* The library for one scheme: compile this file, frodo_kernels.S and frodo_randombytes.c with
 * -DFRODO_SCHEME=name. README.md is the way into the sources.
 *
 * This file only gathers them, so that their functions are static and any number of schemes can
 * share an image. Each is empty if the build does not choose it. For tools that take one file at a
 * time, each compiles alone with -DFRODO_FILE_BY_FILE.
 */
#define FRODO_ONE_UNIT

#include "src/backend/plain/keccak.c"
#include "src/backend/plain/multiply.c"
#include "src/common/bytes.c"
#include "src/common/hook.c"
#include "src/common/stack.c"
#include "src/common/verdict.c"
#include "src/generator/aes128.c"
#include "src/generator/research/master.c"
#include "src/generator/research/trivium.c"
#include "src/generator/research/xoshiro.c"
#include "src/generator/shake128.c"
#include "src/io/fingerprint.c"
#include "src/io/output.c"
#include "src/io/reading.c"
#include "src/io/stream.c"
#include "src/kem/arrival.c"
#include "src/kem/call.c"
#include "src/kem/checks.c"
#include "src/kem/decaps_api.c"
#include "src/kem/encaps_api.c"
#include "src/kem/kem.c"
#include "src/kem/keygen_api.c"
#include "src/kem/protections.c"
#include "src/kem/self_test.c"
#include "src/schedule/blocks/encrypt.c"
#include "src/schedule/blocks/keygen.c"
#include "src/schedule/engine/encrypt.c"
#include "src/schedule/engine/keygen.c"
#include "src/schedule/engine/pieces.c"
#include "src/schedule/engine/rows.c"
#include "src/schedule/engine/secret.c"
#include "src/schedule/engine/stripe.c"
#include "src/schedule/products/masked_decrypt.c"
#include "src/schedule/products/times_s_prime.c"
#include "src/schedule/products/times_secret.c"
#include "src/secret/key.c"
#include "src/secret/noise.c"
#include "src/support/message.c"
#include "src/support/pack.c"
#include "src/support/shake.c"
