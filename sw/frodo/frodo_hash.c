/* The functions of frodo_hash.h and frodo_random.h. They belong to no scheme, so compile this file
 * just once. */
#define FRODO_ONE_UNIT

#include "src/backend/plain/keccak.c"
#include "src/common/bytes.c"
#include "src/common/stack.c"
#include "src/common/verdict.c"
#include "src/hash/api.c"
#include "src/hash/self_test.c"
#include "src/hash/sponge.c"
#include "src/random/drbg.c"
#include "src/random/zkr.c"
