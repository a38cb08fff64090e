/* The sponge of FIPS 202 at any of its rates, with its state in memory between calls.
 *
 * Each function may leave secrets in the machine and on the stack. It leaves the unit as it was,
 * and works in C while that has an owner.
 */
#ifndef FRODO_SPONGE_H
#define FRODO_SPONGE_H

#include "../../include/frodo_hash.h"
#include "../common/bytes.h"
#include "../common/machine.h"

/* For 128, 224, 256, 384 or 512 bits. */
#define RATE_FOR_STRENGTH(bits) (4 * KECCAK_WORDS - 2 * (bits) / 8)

/* These functions leave its phase alone. */
typedef frodo_hash sponge;

/* The bits that name a function, and then the padding's first 1. */
#define SUFFIX_OF_SHA3 0x06u
#define SUFFIX_OF_SHAKE 0x1fu
#define SUFFIX_OF_CSHAKE 0x04u

INLINE void sponge_start(sponge *s, unsigned strength) {
  wipe(s->words, KECCAK_WORDS);
  s->rate = RATE_FOR_STRENGTH(strength);
  s->at = 0;
}

INTERNAL void sponge_absorb(machine *m, sponge *s, const uint8_t *in, size_t bytes);

/* As if zeros were absorbed up to the end of a block. */
INTERNAL void sponge_end_block(machine *m, sponge *s);

/* Pads the input. */
INTERNAL void sponge_finish(machine *m, sponge *s, uint32_t suffix);

INTERNAL void sponge_squeeze(machine *m, sponge *s, uint8_t *out, size_t bytes);

INTERNAL void permute_lanes(machine *m, uint64_t *lanes);

/* For the self-test: whether plain C gives what the unit gives, if that is free. */
INTERNAL int do_both_ways_agree(machine *m);

#endif
