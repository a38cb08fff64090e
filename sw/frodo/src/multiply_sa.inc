/* multiply_sa (multiply.c), in the frame of kernel.inc. The sums are the second stream.
 *
 * A block of S' stays in registers, four entries in each. Each word of the sums is loaded and
 * stored once for all rows of the block, so 8 by 8 takes 24 accesses for 64 pq.mac2.
 *
 * Registers: the block of S', a word of each row of A, and two for the sums that take turns.
 */

.set .Lsa_sums_stride, ENC_ROWS
.set .Lsa_block, ENC_BLOCK
.set .Lsa_tail, ENC_TAIL
.set .Lsa_last_rows, ENC_LAST_ROWS

.macro sa_begin base
  for_each .Li, .Lsa_a, access lw, .Li, 4*.Li, \base
.endm

.macro sa_end base
.endm

.macro sa_sum mnemonic, word, row
  .if \row < .Lsa_rows
  access \mnemonic, .Lsa_sums+\row%2, 4*(\word*.Lsa_sums_stride+\row), .La2
  .endif
.endm

.macro sa_product
  .set .Lbyte, .Li * .Lsa_sums_stride + .Lrow
  operate pq.mac2.b, .Lsa_sums+.Lrow%2, .Lsa_a+.Li, .Lbyte/4, .Lbyte%4
.endm

.macro sa_row word
  sa_sum lw, \word, (.Lrow+1)
  for_each .Li, .Lsa_depth, sa_product
  sa_sum sw, \word, .Lrow
.endm

.macro sa_step word
  sa_sum lw, \word, 0
  for_each .Li, .Lsa_depth, access lw, .Lsa_a+.Li, \word*.La_bytes+4*.Li, .La1
  for_each .Lrow, .Lsa_rows, sa_row \word
.endm

.macro sa_advance words
  addi a2, a2, 4 * .Lsa_sums_stride * \words
.endm

.macro multiply_sa name, rows, depth, unroll
  .set .Lsa_rows, \rows
  .set .Lsa_depth, \depth
  .set .Lstep_words, 1
  .set .La_bytes, 4 * .Lsa_block
  .set .Lsa_a, .Lsa_depth * .Lsa_sums_stride / 4
  .set .Lsa_sums, .Lsa_a + .Lsa_depth
  .set .Lspare, .Lsa_a
  .set .Lregisters, .Lsa_sums + 2
  begin_function \name
  kernel sa, \unroll
  end_function \name
.endm

.if .Lsa_sums_stride * .Lsa_block > 16
multiply_sa SYMBOL(multiply_sa), .Lsa_sums_stride, .Lsa_block, .Lshort_unroll
.else
multiply_sa SYMBOL(multiply_sa), .Lsa_sums_stride, .Lsa_block, .Llong_unroll
.endif
.if .Lsa_tail
multiply_sa SYMBOL(multiply_sa_tail), .Lsa_sums_stride, .Lsa_tail, 2
.endif
.if .Lsa_last_rows
multiply_sa SYMBOL(multiply_sa_last), .Lsa_last_rows, .Lsa_block, .Lshort_unroll
.endif
