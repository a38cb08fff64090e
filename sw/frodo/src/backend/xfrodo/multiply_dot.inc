/* multiply_dot and multiply_share (backend.h), in the frame of kernel.inc. a4 is the first column.
 *
 * S is read where sk has it, as 16-bit entries at any alignment. Each of the 4 by 4 sums has a
 * register for its two halves, so 8 loads serve 16 pq.mac2.
 *
 * Registers: 16 sums, 4 words of A, two for S that take turns, and the further columns' addresses.
 */

.set .Ldot_a, 16
.set .Ldot_s, 20
.set .Ldot_addresses, 22

.macro dot_address column
  .if \column == 0
  .set .Laddress, .La2
  .else
  from_pool .Laddress, .Ldot_addresses+\column-1
  .endif
.endm

.macro dot_next_address
  dot_address .Li
  compute addi, .Ldot_addresses+.Li, .Laddress, .Ldot_column_bytes/2
  dot_address (.Li+1)
  compute addi, .Ldot_addresses+.Li, .Laddress, .Ldot_column_bytes/2
.endm

.macro dot_begin base
  for_each .Li, 16, compute addi, .Li, 0, 0
  for_each .Li, 3, dot_next_address
.endm

.macro dot_end base
  for_each .Li, 16, fold_into_entry .Li, .Lrow_of_b_bytes*(.Li/4)+2*(.Li%4), \base, .Ldot_a, .Ldot_a+1
  copy_from_pool .La2, .Ldot_addresses+2
.endm

.macro dot_load_s word, column
  .if \column < 4
  dot_address \column
  access lw, .Ldot_s+\column%2, 4*\word, .Laddress
  .endif
.endm

.macro dot_column word
  dot_load_s \word, (.Lcolumn+1)
  for_each .Li, 4, operate pq.mac2, 4*.Li+.Lcolumn, .Ldot_a+.Li, .Ldot_s+.Lcolumn%2
.endm

.macro dot_step word
  for_each .Li, 4, access lw, .Ldot_a+.Li, \word*.La_bytes+4*.Li, .La1
  dot_load_s \word, 0
  for_each .Lcolumn, 4, dot_column \word
.endm

.macro dot_advance_address words
  dot_address (.Li+1)
  compute addi, .Ldot_addresses+.Li, .Laddress, 4*\words
.endm

.macro dot_advance words
  addi a2, a2, 4 * \words
  for_each .Li, 3, dot_advance_address \words
.endm

.set .Lstep_words, 1
.set .La_bytes, 4 * DOT_ROWS
.set .Lspare, .Ldot_s
.set .Lregisters, .Ldot_addresses + 3

.macro multiply_columns name, unroll
  begin_function \name
  add a0, a0, a4
  add a0, a0, a4
  li t0, .Ldot_column_bytes
  mul t0, t0, a4
  add a2, a2, t0
  kernel dot, \unroll
  end_function \name
.endm

.set .Ldot_column_bytes, SECRET_COLUMN_BYTES
multiply_columns KERNEL(multiply_dot), .Llong_unroll
#if FRODO_MASKED
.set .Ldot_column_bytes, 4 * SHARE_WORDS
multiply_columns KERNEL(multiply_share), 8
#endif
