/* Counters and stack measurement. In assembly, so that no compiler's frame blurs them. */
  .option arch, +zicsr

#define PAINT 0xdeadbeef

/* Reads a 64-bit counter into \low and \high. Clobbers t0. */
.macro read_counter name, low, high
1:
  csrr \high, \name\()h
  csrr \low, \name
  csrr t0, \name\()h
  bne t0, \high, 1b
.endm

.macro counter_function symbol, name
  .section .text.\symbol, "ax"
  .globl \symbol
  .type \symbol, @function
\symbol:
  read_counter \name, a0, a1
  ret
  .size \symbol, . - \symbol
.endm

  counter_function bsp_cycles, mcycle
  counter_function bsp_instructions, minstret

/* Stores a 64-bit counter at \offset(s2). Clobbers t0 to t2. */
.macro store_counter name, offset
  read_counter \name, t1, t2
  sw t1, \offset(s2)
  sw t2, \offset+4(s2)
.endm

/* void bsp_measure(bsp_function *function, const uintptr_t arguments[4], bsp_cost *cost)
 *
 * Zeroes the counters, and runs them only around the call. */
  .section .text.bsp_measure, "ax"
  .globl bsp_measure
  .type bsp_measure, @function
  .balign 4
bsp_measure:
  addi sp, sp, -16
  sw ra, 0(sp)
  sw s2, 4(sp)
  mv s2, a2

  la t0, __stack_limit
  li t1, PAINT
1:
  sw t1, 0(t0)
  addi t0, t0, 4
  bltu t0, sp, 1b

  mv t1, a0
  lw a0, 0(a1)
  lw a2, 8(a1)
  lw a3, 12(a1)
  lw a1, 4(a1)
  csrwi mcountinhibit, 5
  .irp counter, mcycle, mcycleh, minstret, minstreth
  csrw \counter, zero
  .endr
  csrwi mcountinhibit, 0
  jalr t1
  csrwi mcountinhibit, 5

  sw a0, 20(s2)
  store_counter mcycle, 0
  store_counter minstret, 8
  csrwi mcountinhibit, 0

  la t0, __stack_limit - 4
  li t1, PAINT
1:
  addi t0, t0, 4
  lw t2, 0(t0)
  bgeu t0, sp, 2f
  beq t2, t1, 1b
2:
  sub t0, sp, t0
  sw t0, 16(s2)

  lw ra, 0(sp)
  lw s2, 4(sp)
  addi sp, sp, 16
  ret
  .size bsp_measure, . - bsp_measure
