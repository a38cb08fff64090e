/* The functions of frodo_lookup.h. Compile this file just once, with the options of the others. */
#define FRODO_INSIDE_LIBRARY
#include "include/frodo_lookup.h"

/* The schemes that are linked, as in ROW(frodokem976shake)ROW(frodokem976aes). */
#ifndef FRODO_LINKED_SCHEMES
#ifdef FRODO_SCHEME
#define FRODO_LINKED_SCHEMES ROW(FRODO_SCHEME)
#else
#define FRODO_LINKED_SCHEMES FRODO_FOR_EACH_STANDARD_SCHEME(ROW)
#endif
#endif

/* It holds no pointer, which a shared library would have to keep in writable memory. */
struct frodo_scheme {
  char name[32];
  size_t public_key, secret_key, ciphertext, shared_secret, workspace;
};

static const frodo_scheme schemes[] = {
#define ROW(s)                   \
  {FRODO_TITLE(s),               \
   FRODO_PUBLIC_KEY_BYTES(s),    \
   FRODO_SECRET_KEY_BYTES(s),    \
   FRODO_CIPHERTEXT_BYTES(s),    \
   FRODO_SHARED_SECRET_BYTES(s), \
   FRODO_WORKSPACE_BYTES(s)},
    FRODO_LINKED_SCHEMES
#undef ROW
};

const frodo_scheme *frodo_scheme_at(size_t index) {
  return index < sizeof schemes / sizeof *schemes ? &schemes[index] : NULL;
}

static int are_equal(const char *a, const char *b) {
  while (*a != '\0' && *a == *b) a++, b++;
  return *a == *b;
}

const frodo_scheme *frodo_scheme_named(const char *name) {
  for (size_t i = 0; name && frodo_scheme_at(i); i++) {
    if (are_equal(schemes[i].name, name)) return &schemes[i];
  }
  return NULL;
}

const char *frodo_scheme_name(const frodo_scheme *s) { return s ? s->name : NULL; }
size_t frodo_public_key_bytes(const frodo_scheme *s) { return s ? s->public_key : 0; }
size_t frodo_secret_key_bytes(const frodo_scheme *s) { return s ? s->secret_key : 0; }
size_t frodo_ciphertext_bytes(const frodo_scheme *s) { return s ? s->ciphertext : 0; }
size_t frodo_shared_secret_bytes(const frodo_scheme *s) { return s ? s->shared_secret : 0; }
size_t frodo_workspace_bytes(const frodo_scheme *s) { return s ? s->workspace : 0; }

/* The bodies below go through the rows, and make their CALL for the one that is `scheme`. */
#define ROW(s) \
  if (scheme == row++) return CALL(s);

int frodo_scheme_keygen(const frodo_scheme *scheme, const frodo_context *context, uint8_t *pk,
                        uint8_t *sk) {
  const frodo_scheme *row = schemes;
#define CALL(s) s##_keygen(context, pk, sk)
  FRODO_LINKED_SCHEMES
#undef CALL
  return FRODO_ERROR_ARGUMENT;
}

int frodo_scheme_encaps(const frodo_scheme *scheme, const frodo_context *context, uint8_t *ct,
                        uint8_t *ss, const uint8_t *pk) {
  const frodo_scheme *row = schemes;
#define CALL(s) s##_encaps(context, ct, ss, pk)
  FRODO_LINKED_SCHEMES
#undef CALL
  return FRODO_ERROR_ARGUMENT;
}

int frodo_scheme_decaps(const frodo_scheme *scheme, const frodo_context *context, uint8_t *ss,
                        const uint8_t *ct, const uint8_t *sk) {
  const frodo_scheme *row = schemes;
#define CALL(s) s##_decaps(context, ss, ct, sk)
  FRODO_LINKED_SCHEMES
#undef CALL
  return FRODO_ERROR_ARGUMENT;
}
