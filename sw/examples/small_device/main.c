/* FrodoKEM-976-SHAKE on a device with 8 KB of RAM, where neither a key nor a ciphertext fits.
 * Encaps streams its ciphertext to the console, and decaps reads its inputs from flash.
 * run.sh makes the three files and runs this.
 */
#include "../print_hex.h"
#include "frodo.h"

#define FILE_IN_FLASH(name)                                                                      \
  __asm__(".pushsection .rodata\n.balign 4\n" #name ": .incbin \"" #name ".bin\"\n.popsection"); \
  extern const uint8_t name[]

FILE_IN_FLASH(pk);
FILE_IN_FLASH(sk);
FILE_IN_FLASH(ct);

static uint32_t workspace[FRODO_ENCAPS_WORKSPACE_BYTES(FRODO_SCHEME) / 4];

/* The simulated system has no random source. A product must use a real one. */
static int not_random(void *user, uint8_t *out, size_t bytes) {
  (void)user;
  for (size_t i = 0; i < bytes; i++) out[i] = (uint8_t)i;
  return 0;
}

static int send(void *user, const uint8_t *piece, size_t bytes) {
  (void)user;
  print_hex(piece, bytes);
  return 0;
}

int main(void) {
  const frodo_context context = {not_random, NULL, workspace, sizeof workspace};
  const frodo_writer link = {send, NULL};
  uint8_t ss[CRYPTO_BYTES];

  printf("sent ct = ");
  if (frodokem976shake_encaps_streamed(&context, &link, ss, pk) != FRODO_OK) return 1;
  printf("\nsent ss = ");
  print_hex(ss, sizeof ss);

  if (frodokem976shake_decaps(&context, ss, ct, sk) != FRODO_OK) return 1;
  printf("\nreceived ss = ");
  print_hex(ss, sizeof ss);
  printf("\n");
  return 0;
}
