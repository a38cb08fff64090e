/* The schedule: the loop nests that compute the matrices, and what they buffer.
 *
 * Each operation has one, which its strategy names in strategies.yaml:
 *   blocks/     multiplies blocks of A in RAM, on the back end's products
 *   engine/     multiplies A on the tile engine, which makes it as it goes
 *   ../vault/   leaves all of that to the vault
 * products/ is none. It has the products without A, which they share.
 *
 * For all of them:
 * - `buffers` has the operation's BUFFER_BYTES, and holds nothing of use.
 * - generator_start and noise_start have run, except before decrypting.
 * - Branches, addresses and times depend on no secret.
 * - Each step that may take long is preceded by goes_on (common/hook.h).
 * - Secrets may stay in `buffers`, the units and the stack, which kem/call.h wipes.
 */
#ifndef FRODO_SCHEDULE_H
#define FRODO_SCHEDULE_H

#include "../common/units.h"
#include "../generator/generator.h"
#include "../secret/key.h"
#include "../secret/layouts.h"
#include "../support/message.h"
#include "../support/pack.h"

/* Puts out b = Pack(A S + E) to `pk`, and has key.h put S^T into `sk`. If KEYGEN_PUTS_B_IN_KEY, it
 * puts b there too. */
#define KEY_GENERATION(name) void name(uint32_t *buffers, expander *x, output *pk, output *sk)

#if IN_BLOCKS(KEYGEN)
#define schedule_keygen keygen_in_blocks
#elif FRODO_USE_VAULT
#define schedule_keygen keygen_in_vault
#else
#define schedule_keygen keygen_on_engine
#endif
INTERNAL KEY_GENERATION(schedule_keygen);

/* Puts out c1 = Pack(S' A + E') and c2 = Pack(S' B + E'' + Encode(mu)) to `ct`, with B from `pk`.
 * If `mu` is NULL, it puts out c1 alone. A fingerprint gets that in the stripes of strategies.yaml.
 */
#define ENCRYPTION(name) \
  void name(uint32_t *buffers, expander *x, output *ct, input pk, const uint8_t *mu)

#if IN_BLOCKS(ENCAPS)
#define schedule_encaps encaps_in_blocks
#elif FRODO_USE_VAULT
#define schedule_encaps encrypt_in_vault
#else
#define schedule_encaps encaps_on_engine
#endif
INTERNAL ENCRYPTION(schedule_encaps);

/* By default, decaps runs the very function of encaps. Sizes are constants in the code, so it has a
 * copy of its own if its sizes differ.
 */
#if DECAPS_FOLLOWS_ENCAPS
#define schedule_decaps schedule_encaps
#elif IN_BLOCKS(DECAPS)
#define schedule_decaps decaps_in_blocks
#else
#define schedule_decaps decaps_on_engine
#endif
INTERNAL ENCRYPTION(schedule_decaps);

/* These leave the two terms of M = C - B' S in `buffers`, which has DECRYPT_BUFFER_BYTES. They take
 * a ciphertext in memory, and S as a long key has it. */
#if FRODO_MASKED
INTERNAL undecoded decrypt_masked(uint32_t *buffers, machine *m, const uint8_t *ct,
                                  const uint8_t *s, const uint8_t *mask_coins);
#elif !FRODO_USE_VAULT
INTERNAL undecoded decrypt_unmasked(uint32_t *buffers, machine *m, const uint8_t *ct,
                                    const uint8_t *s);
#endif

/* The engine is wiped between these two, while the workspace is. */
#if USES_ENGINE
INLINE void start_wiping_engine(void) {
  for (unsigned slot = XFRODO_TILE_SLOTS; slot < ENGINE_SLOTS; slot += XFRODO_TILE_RUN_WORDS) {
    xfrodo_tile_clear_far(smaller(XFRODO_TILE_RUN_WORDS, ENGINE_SLOTS - slot) << 8 | slot << 16);
  }
  xfrodo_tile_clear();
}
/* The clearing would pause if the caller put the core to sleep, and a read waits for it. */
INLINE void finish_wiping_engine(void) { (void)xfrodo_tile_read(0, 0); }
#else
INLINE void start_wiping_engine(void) {}
INLINE void finish_wiping_engine(void) {}
#endif

#endif
