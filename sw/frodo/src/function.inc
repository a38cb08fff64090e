/* Functions, each in a section of its own so that the linker drops the unused ones. */

/* Uncompressed and aligned, no branch target straddles a word and costs a further cycle. */
.option norvc

.macro begin_function name
  .section .text.\name, "ax"
  .balign 4
  .globl \name
  .type \name, @function
\name:
.endm

.macro end_function name
  .size \name, . - \name
.endm
