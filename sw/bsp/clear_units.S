/* void bsp_clear_units(void), for start-up.
 *
 * The tile engine keeps its content through any reset, and after a jump to _start so do the other
 * units and their owner. This wipes and frees them, on whatever core it finds. It uses no stack,
 * and changes mtvec and every register but ra, sp and tp.
 */
#include "xfrodo.h"

#define MISA_X (1 << ('X' - 'A'))
#define MSTATUS_MIE 8

  .option arch, +zicsr
  .section .text.bsp_clear_units, "ax"

  .weak bsp_clear_units
  .type bsp_clear_units, @function
bsp_clear_units:
  csrci mstatus, MSTATUS_MIE
  csrr t0, misa
  li t1, MISA_X
  and t0, t0, t1
  beqz t0, .Ldone
  la t0, .Ldone
  csrw mtvec, t0
  csrr a0, XFRODO_INFO_CSR

  andi t0, a0, XFRODO_UNIT_TILE
  beqz t0, 2f
  tile.slots t0
  slli t0, t0, 16
  li t1, XFRODO_TILE_RUN_WORDS << 8 /* A whole run, from slot 0 on. */
  li t2, XFRODO_TILE_RUN_WORDS << 16
1:
  tile.clear.far t1
  add t1, t1, t2
  bltu t1, t0, 1b
  tile.clear
  tile.read t0, 0(zero) /* Waits for the clearing. */
2:

  andi t0, a0, XFRODO_UNIT_TRIVIUM
  beqz t0, 1f
  .rept XFRODO_TRIVIUM_WORDS
  trivium.shift zero, zero
  .endr
1:

  andi t0, a0, XFRODO_UNIT_VAULT
  beqz t0, 1f
  vault.clear
1:

  andi t0, a0, XFRODO_UNIT_KECCAK
  beqz t0, 1f
  keccak.clear
1:

  andi t0, a0, XFRODO_UNIT_KECCAK | XFRODO_UNIT_TRIVIUM
  beqz t0, .Ldone
  units.swap t0, zero
  units.release zero
  beqz t0, .Ldone

  /* There was an owner, so a call has been cut off before it could wipe its stack and registers. */
  la t0, __stack_limit
1:
  sw zero, 0(t0)
  addi t0, t0, 4
  bltu t0, sp, 1b
  .irp i, 6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
  li x\i, 0
  .endr
  ret

/* CORE-V's own extensions set misa.X too. A core with those alone traps on our CSR, to here. */
  .balign 256
.Ldone:
  ret
  .size bsp_clear_units, . - bsp_clear_units
