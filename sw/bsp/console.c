/* Connects picolibc's output and exit to the host. */
#include <stdio.h>
#include <unistd.h>

#include "bsp.h"

static int put(char character, FILE *file) {
  (void)file;
  BSP_DEVICE(DEVICE_CONSOLE) = (unsigned char)character;
  return (unsigned char)character;
}

static FILE console = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);

FILE *const stdout = &console;
FILE *const stderr = &console;

void _exit(int status) {
  BSP_DEVICE(DEVICE_EXIT) = (uint32_t)status;
  for (;;) {
  }
}

/* abort, and so assert, end here, with the status that a shell would give. */
pid_t getpid(void) { return 1; }

int kill(pid_t process, int signal) {
  (void)process;
  _exit(128 + signal);
}
