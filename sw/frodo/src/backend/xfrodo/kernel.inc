/* The frame that the multiply kernels share: one operand stays in registers while two stream by.
 *
 * In:       a0 the stationary operand, a1 the block of A, a2 the other stream, a3 words (even, > 0)
 * Out:      a0 the ending: the sum of a0, and of where the two streams end
 * Clobbers: the caller-saved registers
 * Time:     depends on `words` only
 *
 * A kernel takes its registers by number from a pool of 26: all but zero, sp, gp, tp, a1 and a2.
 * The first 13 need no saving. It is made of four macros, which share a prefix:
 *   _begin base      load the stationary operand from register `base`
 *   _step word       multiply .Lstep_words words, from `word` on
 *   _advance words   move the second stream on
 *   _end base        store the result, and leave the second stream's end in a2
 */

.set .Lrow_of_b_bytes, 2 * NBAR
.set .Lunsaved, 13
.set .Lstationary_slot, 0
.set .Lend_slot, 4
.set .Lunrolled_end_slot, 8
.set .Lsaved_slots, 12

/* Sets `symbol` to the number of the pool's register `index`. */
.macro from_pool symbol, index
  .set .Lplace, 0
  .irp number, 5,6,7,15,16,17,28,29,30,31,14,13,10, 8,9,18,19,20,21,22,23,24,25,26,27,1
  .if .Lplace == (\index)
  .set \symbol, \number
  .endif
  .set .Lplace, .Lplace + 1
  .endr
.endm

.macro with_numbers form, mnemonic, first, second, third, constant
  .noaltmacro
  .ifc \form, memory
  \mnemonic x\first, \constant(x\second)
  .endif
  .ifc \form, immediate
  \mnemonic x\first, x\second, \constant
  .endif
  .ifc \form, registers
  \mnemonic x\first, x\second, x\third
  .endif
  .ifc \form, selecting
  \mnemonic x\first, x\second, x\third, \constant
  .endif
.endm

/* Turns .Lfirst, .Lsecond, .Lthird and .Lconstant into the text of one instruction. */
.macro emit form, mnemonic
  .altmacro
  with_numbers \form, \mnemonic, %.Lfirst, %.Lsecond, %.Lthird, %.Lconstant
.endm
.set .Lthird, 0

/* A load or store of a pool register. `base` is a register's number. */
.macro access mnemonic, index, offset, base
  from_pool .Lfirst, \index
  .set .Lsecond, \base
  .set .Lconstant, \offset
  emit memory, \mnemonic
.endm

/* An instruction on three pool registers, with a selector if one is given. */
.macro operate mnemonic, destination, left, right, selector
  from_pool .Lfirst, \destination
  from_pool .Lsecond, \left
  from_pool .Lthird, \right
  .ifb \selector
  emit registers, \mnemonic
  .else
  .set .Lconstant, \selector
  emit selecting, \mnemonic
  .endif
.endm

/* An instruction from any register, by its number, and a constant to a pool register. */
.macro compute mnemonic, destination, source, constant
  from_pool .Lfirst, \destination
  .set .Lsecond, \source
  .set .Lconstant, \constant
  emit immediate, \mnemonic
.endm

/* To any register, by its number. */
.macro copy_from_pool destination, source
  .set .Lfirst, \destination
  from_pool .Lsecond, \source
  .set .Lconstant, 0
  emit immediate, addi
.endm

/* Runs `body` once for each value of `symbol` from 0 to `count` - 1. */
.macro for_each symbol, count, body:vararg
  .set \symbol, 0
  .rept \count
  \body
  .set \symbol, \symbol + 1
  .endr
.endm

/* Adds both halves of register `sum` to the entry at `offset` from `base`. Uses two more. */
.macro fold_into_entry sum, offset, base, entry, high
  access lhu, \entry, \offset, \base
  from_pool .Lsum, \sum
  compute srli, \high, .Lsum, 16
  operate add, \entry, \entry, \sum
  operate add, \entry, \entry, \high
  access sh, \entry, \offset, \base
.endm

.set .Lsp, 2
.set .La0, 10
.set .La1, 11
.set .La2, 12

.macro saved_register mnemonic
  access \mnemonic, .Lunsaved+.Lsaved, .Lsaved_slots+4*.Lsaved, .Lsp
.endm

.macro kernel_step prefix
  \prefix\()_step (.Lstep*.Lstep_words)
.endm

/* Multiplies `words` words, moves on, and branches to `again` unless a1 has passed `slot`. */
.macro kernel_loop prefix, words, slot, again
  for_each .Lstep, \words/.Lstep_words, kernel_step \prefix
  access lw, .Lspare, \slot, .Lsp
  addi a1, a1, \words * .La_bytes
  \prefix\()_advance \words
  compare_limit bgeu, \again
.endm

.macro compare_limit mnemonic, target
  from_pool .Lfirst, .Lspare
  .irp number, 1,5,6,7,8,9,10,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
  .if \number == .Lfirst
  \mnemonic x\number, a1, \target
  .endif
  .endr
.endm

/* The caller sets .Lregisters, .Lspare (a register that is free between steps), .La_bytes (from
 * one word of a row to the next) and .Lstep_words. `unroll` is even. */
.macro kernel prefix, unroll
  .set .Lsaving, (.Lregisters - .Lunsaved) & (.Lregisters > .Lunsaved)
  .set .Lframe, (.Lsaved_slots + 4 * .Lsaving + 15) & ~15
  addi sp, sp, -.Lframe
  for_each .Lsaved, .Lsaving, saved_register sw
  li t0, .La_bytes
  mul t0, t0, a3
  add t0, t0, a1
  addi t1, t0, -2 * .La_bytes
  sw t1, .Lend_slot(sp)
  addi t1, t0, -\unroll * .La_bytes
  sw t1, .Lunrolled_end_slot(sp)

  from_pool .Lbase, .Lspare
  compute addi, .Lspare, .La0, 0
  access sw, .Lspare, .Lstationary_slot, .Lsp
  \prefix\()_begin .Lbase

  .if \unroll > 2
  access lw, .Lspare, .Lunrolled_end_slot, .Lsp
  compare_limit bltu, 2f
1:
  kernel_loop \prefix, \unroll, .Lunrolled_end_slot, 1b
2:
  access lw, .Lspare, .Lend_slot, .Lsp
  compare_limit bltu, 4f
  .endif
3:
  kernel_loop \prefix, 2, .Lend_slot, 3b
4:
  access lw, .Lspare, .Lstationary_slot, .Lsp
  \prefix\()_end .Lbase
  add a1, a1, a2
  copy_from_pool .La0, .Lspare
  add a0, a0, a1
  for_each .Lsaved, .Lsaving, saved_register lw
  addi sp, sp, .Lframe
  ret
.endm

/* Divisors of a tile's words that keep each kernel near 3 KB. */
.set .Llong_unroll, FRODO_IF(TILE_WORDS == 42, 14, 10)
.set .Lshort_unroll, FRODO_IF(TILE_WORDS == 42, 6, 8)
