/* output_stationary_ROWS(s, a, sums, words): S' by ROWS rows of A. S' lies as for multiply_sa.
 *
 * Two words of each of the 8 rows of sums stay in registers while a strip of A goes by from top to
 * bottom: 4 loads serve 16 pq.mac2, and each strip costs 32 more accesses for its sums.
 *
 * Registers: 16 sums, two words of S', two of A, where S' starts, and for a strip too long to
 * unroll, the places in S' and in A and the end of S'.
 */

.set .Los_s, 16
.set .Los_a, 18
.set .Los_s_start, 20
.set .Los_s_place, 21
.set .Los_a_place, 22
.set .Los_s_end, 23
.set .Los_unroll, 40

.macro os_begin base
  compute addi, .Los_s_start, \base, 0
  .if .Los_rows > .Los_unroll
  compute addi, .Los_s_end, \base, 8*.Los_rows
  .endif
.endm

.macro os_end base
.endm

.macro os_row offset, s_base, a_base
  for_each .Li, 2, access lw, .Los_s+.Li, 8*.Lrow+4*.Li, \s_base
  for_each .Li, 2, access lw, .Los_a+.Li, \offset+.Li*.La_bytes+4*.Lrow, \a_base
  for_each .Li, 16, operate pq.mac2.b, .Li, .Los_a+.Li/8, .Los_s+.Li%8/4, .Li%4
.endm

.macro os_branch_unless_equal left, right, target
  .noaltmacro
  bne x\left, x\right, \target
.endm

.macro os_long_strip word
  from_pool .Los_s_base, .Los_s_place
  from_pool .Los_a_base, .Los_a_place
  from_pool .Los_limit, .Los_s_end
  compute addi, .Los_s_place, .Los_start, 0
  compute addi, .Los_a_place, .La1, \word*.La_bytes
5:
  for_each .Lrow, .Los_unroll, os_row 0, .Los_s_base, .Los_a_base
  compute addi, .Los_s_place, .Los_s_base, 8*.Los_unroll
  compute addi, .Los_a_place, .Los_a_base, 4*.Los_unroll
  .altmacro
  os_branch_unless_equal %.Los_s_base, %.Los_limit, 5b
.endm

.macro os_step word
  from_pool .Los_start, .Los_s_start
  for_each .Li, 16, access lw, .Li, 32*\word+4*.Li, .La2
  .if .Los_rows > .Los_unroll
  os_long_strip \word
  .else
  for_each .Lrow, .Los_rows, os_row \word*.La_bytes, .Los_start, .La1
  .endif
  for_each .Li, 16, access sw, .Li, 32*\word+4*.Li, .La2
.endm

.macro os_advance words
  addi a2, a2, 32 * \words
.endm

.macro output_stationary rows, unroll
  .set .Los_rows, \rows
  .set .Lstep_words, 2
  .set .La_bytes, 4 * \rows
  .set .Lspare, .Los_s
  .set .Lregisters, .Los_s_start + 1
  .if \rows > .Los_unroll
  .set .Lregisters, .Los_s_end + 1
  .endif
  begin_function output_stationary_\rows
  kernel os, \unroll
  end_function output_stationary_\rows
.endm

output_stationary 8, 6
output_stationary 16, 6
output_stationary 40, 2
output_stationary 80, 2
