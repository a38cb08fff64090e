/* Schemes and their sizes at run time, for a binding from another language or a server that
 * negotiates. A program that calls one of these functions links every scheme of the build.
 */
#ifndef FRODO_LOOKUP_H
#define FRODO_LOOKUP_H

#include "frodo.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct frodo_scheme frodo_scheme;

/* The schemes of this build, from index 0 on. After the last comes NULL. */
const frodo_scheme *frodo_scheme_at(size_t index);

/* By its exact name, as in "FrodoKEM-976-SHAKE". NULL if the build has no such scheme. */
const frodo_scheme *frodo_scheme_named(const char *name);

/* For a scheme that is NULL, these give NULL or 0. */
const char *frodo_scheme_name(const frodo_scheme *scheme);
size_t frodo_public_key_bytes(const frodo_scheme *scheme);
size_t frodo_secret_key_bytes(const frodo_scheme *scheme);
size_t frodo_ciphertext_bytes(const frodo_scheme *scheme);
size_t frodo_shared_secret_bytes(const frodo_scheme *scheme);
size_t frodo_workspace_bytes(const frodo_scheme *scheme); /* Enough for all three below. */

/* The scheme's _keygen, _encaps and _decaps. A scheme that is NULL gives FRODO_ERROR_ARGUMENT. */
int frodo_scheme_keygen(const frodo_scheme *scheme, const frodo_context *context, uint8_t *pk,
                        uint8_t *sk);
int frodo_scheme_encaps(const frodo_scheme *scheme, const frodo_context *context, uint8_t *ct,
                        uint8_t *ss, const uint8_t *pk);
int frodo_scheme_decaps(const frodo_scheme *scheme, const frodo_context *context, uint8_t *ss,
                        const uint8_t *ct, const uint8_t *sk);

#ifdef __cplusplus
}
#endif

#endif
