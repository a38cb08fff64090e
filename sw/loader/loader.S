/* The ROM's program. It takes an image from the UART, puts it in memory, and jumps to the flash.
 *
 *   image   "FRDV", blocks, a length of 0, and the CRC-32 of all that followed "FRDV"
 *   block   a length, an address, and that many bytes
 *
 * Numbers have 32 bits, the lowest byte first. The CRC is taken of what memory holds after each
 * store, so it also fails for a program that does not fit. The loader uses no RAM.
 */
#include "memory_map.h"

#define TEXT(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (d) << 24)
#define NEWLINE 10
#define CRC_POLYNOMIAL 0xedb88320

#define devices s0
#define crc s1
#define polynomial a3
#define length a4
#define address a5

  .text
  .globl _start
_start:
  li devices, DEVICE_BASE
  li polynomial, CRC_POLYNOMIAL
  li a0, TEXT('r', 'd', 'y', NEWLINE)
  j announce
refuse:
  li a0, TEXT('b', 'a', 'd', NEWLINE)
announce:
  jal print

  li length, TEXT('F', 'R', 'D', 'V')
  li a1, 0
1:
  jal receive
  jal shift_in
  bne a1, length, 1b
  li crc, -1

next_block:
  jal t0, receive_word
  mv length, a1
  beqz length, check
  li a0, FLASH_BYTES
  bgtu length, a0, refuse
  jal t0, receive_word
  mv address, a1
1:
  jal receive
  sb a0, 0(address)
  lbu a0, 0(address)
  jal add_to_crc
  addi address, address, 1
  addi length, length, -1
  bnez length, 1b
  j next_block

check:
  not address, crc
  jal t0, receive_word
  bne a1, address, refuse
  li a0, TEXT('o', 'k', NEWLINE, 0)
  jal print
  li t0, FLASH_BASE
  jr t0

/* The characters in a0. */
print:
  sw a0, DEVICE_CONSOLE(devices)
  srli a0, a0, 8
  bnez a0, print
  ret

/* A byte, into a0. A break or a damaged byte starts the loader over. */
receive:
  lw a0, DEVICE_INPUT(devices)
  bltz a0, receive
  andi a2, a0, DEVICE_INPUT_END | DEVICE_INPUT_DAMAGED
  bnez a2, refuse
  ret

/* Makes a0 the highest byte of a1. */
shift_in:
  srli a1, a1, 8
  slli a2, a0, 24
  or a1, a1, a2
  ret

/* Into a1, and into the CRC. Returns through t0. */
receive_word:
  li t1, 4
1:
  jal receive
  jal shift_in
  jal add_to_crc
  addi t1, t1, -1
  bnez t1, 1b
  jr t0

/* The byte in a0. */
add_to_crc:
  xor crc, crc, a0
  .rept 8
  andi a0, crc, 1
  mul a0, a0, polynomial
  srli crc, crc, 1
  xor crc, crc, a0
  .endr
  ret
