/* Each scheme of the build by its name: its sizes, and the secret of an exchange on coins of 7. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "frodo_lookup.h"

static int sevens(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  return !memset(out, 7, bytes);
}

static int exchange(const frodo_scheme *s) {
  const size_t sizes[] = {frodo_public_key_bytes(s), frodo_secret_key_bytes(s),
                          frodo_ciphertext_bytes(s), frodo_shared_secret_bytes(s)};
  uint8_t *pk = malloc(sizes[0]), *sk = malloc(sizes[1]), *ct = malloc(sizes[2]), ss[2][32];
  const frodo_context context = {sevens, NULL, malloc(frodo_workspace_bytes(s)),
                                 frodo_workspace_bytes(s)};
  if (frodo_scheme_keygen(s, &context, pk, sk) || frodo_scheme_encaps(s, &context, ct, ss[0], pk) ||
      frodo_scheme_decaps(s, &context, ss[1], ct, sk) || memcmp(ss[0], ss[1], sizes[3]) != 0) {
    return 1;
  }
  printf("%s ", frodo_scheme_name(s));
  for (size_t i = 0; i < 4; i++) printf("%u ", (unsigned)sizes[i]);
  for (size_t i = 0; i < sizes[3]; i++) printf("%02x", ss[0][i]);
  printf("\n");
  return 0;
}

int main(void) {
  for (size_t i = 0; frodo_scheme_at(i); i++) {
    if (exchange(frodo_scheme_named(frodo_scheme_name(frodo_scheme_at(i))))) return 1;
  }
  const char *const unknown[] = {NULL, "", "FrodoKEM-640", "FrodoKEM-640-SHAKE "};
  for (size_t i = 0; i < 4; i++) {
    const frodo_scheme *const none = frodo_scheme_named(unknown[i]);
    if (none || frodo_scheme_name(none) || frodo_workspace_bytes(none)) return 2;
    if (frodo_scheme_keygen(none, NULL, NULL, NULL) != FRODO_ERROR_ARGUMENT) return 3;
  }
  return 0;
}
