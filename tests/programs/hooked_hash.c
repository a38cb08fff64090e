/* Prints the end of two long hashes, and after each the most cycles that passed without the hook.
 */
#define FRODO_HOOK hook
#include <stdio.h>

#include "bsp.h"
#include "frodo_hash.h"

static uint8_t data[100000];
static uint32_t last, longest;

int hook(void *user) {
  const uint32_t now = (uint32_t)bsp_cycles();
  if (now - last > longest) longest = now - last;
  last = now;
  return user == NULL; /* Which would end a KEM call. */
}

static int absorb_and_finish(frodo_hash *hash) {
  last = (uint32_t)bsp_cycles(), longest = 0;
  if (frodo_hash_absorb(hash, data, sizeof data) || frodo_hash_finish(hash, data, sizeof data)) {
    return 1;
  }
  hook(NULL);
  for (size_t i = sizeof data - 16; i < sizeof data; i++) printf("%02x", data[i]);
  printf(" %lu\n", longest);
  return 0;
}

int main(void) {
  frodo_hash hash;
  frodo_shake256_start(&hash);
  if (absorb_and_finish(&hash)) return 1;
  frodo_kmac128_start(&hash, data, 16, NULL, 0);
  return absorb_and_finish(&hash);
}
