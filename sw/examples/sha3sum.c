/* Prints the SHA3-256 of its input, computed on the Keccak unit.
 *
 *   frodov run sw/examples/sha3sum.c --input README.md
 */
#include "print_hex.h"
#include "sha3.h"

int main(void) {
  uint8_t piece[64], digest[SHA3_BYTES];
  unsigned at = 0;

  xfrodo_keccak_clear();
  for (size_t bytes; (bytes = fread(piece, 1, sizeof piece, stdin)) > 0;) {
    at = sha3_absorb(at, piece, bytes);
  }
  sha3_finish(at, digest);
  print_hex(digest, sizeof digest);
  printf("\n");
  return 0;
}
