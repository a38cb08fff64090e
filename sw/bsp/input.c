/* Standard input and a random source, from bytes that the host lays into flash. Further input
 * comes from the UART. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "bsp.h"

typedef struct {
  const uint8_t *start;
  uint32_t bytes;
} supply;

extern const supply bsp_input, bsp_coins; /* In start.S. */

static int receive(void) {
  uint32_t input;
  do input = BSP_DEVICE(DEVICE_INPUT);
  while (input & DEVICE_INPUT_EMPTY);
  if (input & DEVICE_INPUT_DAMAGED) return _FDEV_ERR;
  return input & DEVICE_INPUT_END ? _FDEV_EOF : (int)input;
}

static int get(FILE *file) {
  static uint32_t used;
  (void)file;
  return used < bsp_input.bytes ? bsp_input.start[used++] : receive();
}

static FILE input = FDEV_SETUP_STREAM(NULL, get, NULL, _FDEV_SETUP_READ);

FILE *const stdin = &input;

/* frodov links it where it supplies no coins, and the core has an entropy source. */
__attribute__((weak)) int frodo_zkr_randombytes(uint8_t *out, size_t bytes);

/* Hands out each coin once, and fails when too few are left. A program may bring its own. */
__attribute__((weak)) int randombytes(uint8_t *out, size_t bytes) {
  static uint32_t used;
  if (bsp_coins.bytes == 0 && frodo_zkr_randombytes) return frodo_zkr_randombytes(out, bytes);
  if (bytes > bsp_coins.bytes - used) return -1;
  memcpy(out, bsp_coins.start + used, bytes);
  used += bytes;
  return 0;
}
