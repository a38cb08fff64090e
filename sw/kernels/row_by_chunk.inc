/* A chunk of A stays in registers, while S streams by and the sums pass through memory.
 *
 * A chunk is 20 words: 10 terms of each of 4 rows (A S) or 4 columns (S' A). The lanes hold two
 * different sums, which saves adding them. 72 accesses serve 160 pq.mac2.
 */

.set .Lchunk_words, 20
.set .Lchunk_s, .Lchunk_words
.set .Lchunk_sums, .Lchunk_s + 2
.set .Lspare, .Lchunk_s

/* Two registers take turns for the 20 words of S that a chunk meets. */
.macro chunk_load_s item, offset, base
  .if \item < 20
  access lw, .Lchunk_s+\item%2, \offset, \base
  .endif
.endm

.macro chunk_load_a offset
  for_each .Li, .Lchunk_words, access lw, .Li, \offset+4*.Li, .La1
.endm

/* row_by_chunk_sa(s, a, sums, words): S' by 10 rows of A. `s` has 10 entries of each row in turn.
 *
 * Registers: the chunk, two for S', two sums, and where S' starts. */

.set .Lrsa_s_start, .Lchunk_sums + 2

.macro rsa_begin base
  compute addi, .Lrsa_s_start, \base, 0
  from_pool .Lrsa_base, .Lrsa_s_start
.endm

.macro rsa_end base
.endm

.macro rsa_term
  .set .Lbyte, 10 * .Lrow + .Lterm
  .if .Lbyte % 4 == 0
  chunk_load_s (.Lbyte/4+1), .Lbyte+4, .Lrsa_base
  .endif
  for_each .Li, 2, operate pq.mac2.b, .Lchunk_sums+.Li, 10*.Li+.Lterm, .Lchunk_s+.Lbyte/4%2, .Lbyte%4
.endm

.macro rsa_row word
  for_each .Li, 2, access lw, .Lchunk_sums+.Li, 32*(\word+.Li)+4*.Lrow, .La2
  for_each .Lterm, 10, rsa_term
  for_each .Li, 2, access sw, .Lchunk_sums+.Li, 32*(\word+.Li)+4*.Lrow, .La2
.endm

.macro rsa_step word
  chunk_load_s 0, 0, .Lrsa_base
  chunk_load_a \word*.La_bytes
  for_each .Lrow, 8, rsa_row \word
.endm

.macro rsa_advance words
  addi a2, a2, 32 * \words
.endm

.set .Lstep_words, 2
.set .La_bytes, 40
.set .Lregisters, .Lrsa_s_start + 1

begin_function row_by_chunk_sa
  kernel rsa, 8
end_function row_by_chunk_sa

/* row_by_chunk_as(sums, a, s, words): 4 rows of A by S. A word of `s` is a square of 2 by 2, and
 * `words` is a multiple of 10.
 *
 * Registers: the chunk, two for S, and four sums. None is left for the sums' address, so they are
 * copied into the stack frame. The frame counts chunks instead of words. */

.set .Lras_slots, .Lsaved_slots
.set .Lsaved_slots, .Lras_slots + 64

.macro ras_copy_row from_offset, from, to_offset, to
  for_each .Li, 4, access lw, .Li, \from_offset+16*.Lrow+4*.Li, \from
  for_each .Li, 4, access sw, .Li, \to_offset+16*.Lrow+4*.Li, \to
.endm

.macro ras_begin base
  for_each .Lrow, 4, ras_copy_row 0, \base, .Lras_slots, .Lsp
.endm

.macro ras_end base
  for_each .Lrow, 4, ras_copy_row .Lras_slots, .Lsp, 0, \base
.endm

/* An item is a square of S: five for the first pair of columns, then five for the next. */
.macro ras_load_s chunk, item
  chunk_load_s \item, 80*\chunk+16*(\item%5)+4*(\item/5), .La2
.endm

.macro ras_square chunk
  .set .Litem, 5 * .Lpair + .Lterm
  ras_load_s \chunk, (.Litem+1)
  for_each .Li, 4, operate pq.mac2.lp, .Lchunk_sums+.Li, 4*.Lterm+.Li, .Lchunk_s+.Litem%2, 0
  for_each .Li, 4, operate pq.mac2.hp, .Lchunk_sums+.Li, 4*.Lterm+.Li, .Lchunk_s+.Litem%2, 1
.endm

.macro ras_pair chunk
  for_each .Li, 4, access lw, .Lchunk_sums+.Li, .Lras_slots+16*.Li+4*.Lpair, .Lsp
  for_each .Lterm, 5, ras_square \chunk
  for_each .Li, 4, access sw, .Lchunk_sums+.Li, .Lras_slots+16*.Li+4*.Lpair, .Lsp
.endm

.macro ras_step chunk
  ras_load_s \chunk, 0
  chunk_load_a \chunk*.La_bytes
  for_each .Lpair, 4, ras_pair \chunk
.endm

.macro ras_advance chunks
  addi a2, a2, 80 * \chunks
.endm

.set .Lstep_words, 1
.set .La_bytes, 4 * .Lchunk_words
.set .Lregisters, .Lchunk_sums + 4

begin_function row_by_chunk_as
  li t0, 5
  divu a3, a3, t0
  kernel ras, 4
end_function row_by_chunk_as
.set .Lsaved_slots, .Lras_slots
