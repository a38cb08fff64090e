/* Prints the board's raw noise, for an assessment by SP 800-90B: a million samples as the digits 0
 * and 1. Those of a line were taken one after the other. The bitstream must have no --entropy.
 */
#include <stdio.h>

#include "bsp.h"

#ifndef LINES
#define LINES 125
#endif
#define SAMPLES_IN_A_LINE 8000
#define MOST_READS 1000

static char line[SAMPLES_IN_A_LINE + 1];

/* 0 if none comes. */
static uint32_t next_sample(void) {
  uint32_t sample = 0;
  for (unsigned reads = 0; sample == 0 && reads < MOST_READS; reads++)
    sample = BSP_DEVICE(DEVICE_NOISE);
  return sample;
}

int main(void) {
  for (unsigned lines = 0; lines < LINES; lines++) {
    (void)next_sample(); /* Printing has lost the ones before it. */
    for (unsigned i = 0; i < SAMPLES_IN_A_LINE; i++) {
      const uint32_t sample = next_sample();
      if (sample == 0 || sample & DEVICE_NOISE_LOST) {
        puts(sample == 0 ? "no raw noise here: only a board without --entropy has it"
                         : "a sample was lost");
        return 1;
      }
      line[i] = (char)('0' + (sample & 1));
    }
    puts(line);
  }
  return 0;
}
