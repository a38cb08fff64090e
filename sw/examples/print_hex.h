#ifndef PRINT_HEX_H
#define PRINT_HEX_H

#include <stdint.h>
#include <stdio.h>

static inline void print_hex(const uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    putchar("0123456789abcdef"[bytes[i] >> 4]);
    putchar("0123456789abcdef"[bytes[i] & 15]);
  }
}

#endif
