/* generator_fill (generator.h) on the Keccak unit.
 *
 * In:       a0 rows, a1 words, a2 block, a3 the expander, a4 row, a5 tile
 * Out:      a0 the ending
 * Clobbers: the caller-saved registers and the Keccak state
 * Time:     depends on the arguments only. A is public.
 *
 * t0 to t4 hold the seed's words, t5 the padding and `ending` that. Bookkeeping comes right after each
 * keccak.f1600.all, where it is free.
 */

.set .Ltiled, A_IS_TILED
.set .Ltile_words, TILE_WORDS
.set .Llast_words, LAST_TILE_WORDS

.macro absorb_seed indices
  keccak.clear
  .if .Ltiled
  keccak.xor \indices, 0(zero)
  .endif
  .irp i, 0, 1, 2, 3, 4
  keccak.xor t\i, \i+(.Ltiled&1)(zero)
  .endr
  keccak.xor t5, .Ltile_words-1(zero)
.endm

.macro store_words first, end, stride
  .set .Lword, \first
  .rept \end - \first
  keccak.sw .Lword, 4*\stride*.Lword(a6)
  .set .Lword, .Lword + 1
  .endr
.endm

.macro generator_fill name, stride, ending
  begin_function \name
  .irp i, 0, 1, 2, 3, 4
  lw t\i, GENERATOR_OFFSET+4*\i(a3)
  .endr
  li t5, 0x80000000
  .if .Ltiled
  li a3, 2 * .Ltile_words << 16 /* From one tile's indices to the next's. */
  mul t6, a5, a3
  add \ending, a4, a5
  or a4, a4, t6
  .else
  add \ending, a4, a5
  or t0, t0, a4
  .endif

1: /* The next row. */
  absorb_seed a4
  keccak.f1600.all
  mv a6, a2
  add \ending, \ending, a6
  addi a7, a1, -.Ltile_words /* The words left after this tile. */
  addi a2, a2, 4
  addi a0, a0, -1
  .if .Ltiled
  add t6, a4, a3
  addi a4, a4, 1
  .else
  addi t0, t0, 1
  mv t6, a5
  beqz a5, 3f
2: /* Seek. */
  keccak.f1600.all
  addi t6, t6, -1
  bnez t6, 2b
  .endif

3:
  store_words 0, .Llast_words, \stride
  .if .Llast_words < .Ltile_words
  bltz a7, 4f
  store_words .Llast_words, .Ltile_words, \stride
  .endif
  bgtz a7, 5f
4:
  bnez a0, 1b
  add a0, \ending, a1
  ret

5: /* The next tile of the row. */
  .if .Ltiled
  absorb_seed t6
  .endif
  keccak.f1600.all
  .if .Ltiled
  add t6, t6, a3
  .endif
  addi a6, a6, 4 * \stride * .Ltile_words
  addi a7, a7, -.Ltile_words
  j 3b
  end_function \name
.endm

#if A_IS_TILED
#define ENDING_REGISTER a5
#else
#define ENDING_REGISTER a3
#endif

#define DEFINE_FILL(op, OP) \
  .set .Lstride, OP(BLOCK_ROWS); \
  generator_fill KERNEL(generator_fill_##op), .Lstride, ENDING_REGISTER;

FOR_EACH_OPERATION_IN_BLOCKS(DEFINE_FILL)
