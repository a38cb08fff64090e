/* inner_product(sums, a, s, words, column): 5 rows of A by 4 columns of S.
 *
 * Both lanes run along the sum, so each sum has a register for its two halves, which are added at
 * the end. A word of S holds four entries of one column: 14 loads serve 40 pq.mac2.
 *
 * Registers: 20 sums, a word of each column of S, and two for A that take turns.
 */

.set .Lip_rows, 5
.set .Lip_s, 4 * .Lip_rows
.set .Lip_a, .Lip_s + 4

.macro ip_begin base
  for_each .Li, .Lip_s, compute addi, .Li, 0, 0
.endm

.macro ip_end base
  for_each .Li, .Lip_s, fold_into_entry .Li, 16*(.Li/4)+2*(.Li%4), \base, .Lip_s, .Lip_s+1
.endm

/* A step's items are its words of A, as they lie in memory. */
.macro ip_load_item word, item
  .if \item < 2 * .Lip_rows
  access lw, .Lip_a+\item%2, \word*.La_bytes+4*\item, .La1
  .endif
.endm

.macro ip_product
  operate pq.mac2.p, .Litem%.Lip_rows*4+.Li, .Lip_a+.Litem%2, .Lip_s+.Li, .Litem/.Lip_rows
.endm

.macro ip_item word
  ip_load_item \word, (.Litem+1)
  for_each .Li, 4, ip_product
.endm

.macro ip_step word
  ip_load_item \word, 0
  for_each .Li, 4, access lw, .Lip_s+.Li, 16*\word+4*.Li, .La2
  for_each .Litem, 2*.Lip_rows, ip_item \word
.endm

.macro ip_advance words
  addi a2, a2, 16 * \words
.endm

.set .Lstep_words, 2
.set .La_bytes, 4 * .Lip_rows
.set .Lspare, .Lip_a + 1
.set .Lregisters, .Lip_a + 2

begin_function inner_product
  slli a4, a4, 1
  add a0, a0, a4
  slli a4, a4, 1
  add a2, a2, a4
  kernel ip, 32
end_function inner_product
