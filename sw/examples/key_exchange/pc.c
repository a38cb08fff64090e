/* The PC's side, on the plain-C library. It runs its argument as the link to the device: a shell
 * command that takes the public key and gives the reply. The secret key never leaves this process.
 */
#define _DEFAULT_SOURCE
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "protocol.h"

int randombytes(uint8_t *out, size_t bytes) { return getentropy(out, bytes); }

static int fail(const char *cause) {
  fprintf(stderr, "pc: %s\n", cause);
  return 1;
}

/* popen goes one way only, so the command inherits the public key as its standard input. */
static int ask(const char *command, const uint8_t *pk, reply *answer) {
  FILE *const request = tmpfile();
  if (!request || !fwrite(pk, CRYPTO_PUBLICKEYBYTES, 1, request) || fseek(request, 0, SEEK_SET) ||
      dup2(fileno(request), STDIN_FILENO) < 0) {
    return -1;
  }
  fclose(request);
  FILE *const link = popen(command, "r");
  if (!link) return -1;
  const size_t replies = fread(answer, sizeof *answer, 1, link);
  return pclose(link) == 0 && replies == 1 ? 0 : -1;
}

int main(int argc, char **argv) {
  uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], ss[CRYPTO_BYTES];
  reply answer;

  if (argc != 2) return fail("give the command that reaches the device");
  if (crypto_kem_keypair(pk, sk) != FRODO_OK) return fail("the random source failed");
  if (ask(argv[1], pk, &answer) != 0) return fail("the device gave no reply");
  crypto_kem_dec(ss, answer.ct, sk);
  for (size_t i = 0; i < sizeof ss; i++) answer.greeting[i] ^= ss[i];
  if (memcmp(answer.greeting, greeting, sizeof greeting) != 0) return fail("the secrets differ");
  printf("the device says: %s\n", (const char *)answer.greeting);
  return 0;
}
