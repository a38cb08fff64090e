/* Generated from hw/cv32e40p-ext/xfrodo.yaml by `make generate`. Do not edit.
 *
 * The Xfrodo instructions, for C, C++ and assembly. Immediates must be constants,
 * and the assembler refuses one that is out of range.
 * K is the Keccak state, and T Trivium's. M is the tile engine's memory, V its factors or sums, Z
 * its seed, and X the three together. docs/instruction-set.md defines the other names.
 * Define XFRODO_MNEMONICS if the assembler has our patches; without it, `.insn` is used.
 */
/* clang-format off */
#ifndef XFRODO_H
#define XFRODO_H

#ifndef __riscv
#error "xfrodo.h needs a compiler for RISC-V, such as riscv64-unknown-elf-gcc, and this is not one"
#endif

#define XFRODO_INFO_CSR 0xce0
#define XFRODO_INFO_VERSION 0x01020000
#define XFRODO_UNIT_KECCAK 0x1
#define XFRODO_UNIT_MAC 0x2
#define XFRODO_UNIT_SAMPLER 0x4
#define XFRODO_UNIT_ZKNE 0x8
#define XFRODO_UNIT_TILE 0x10
#define XFRODO_UNIT_TRIVIUM 0x20
#define XFRODO_UNIT_AES 0x40
#define XFRODO_UNIT_VAULT 0x80

/* The sizes of the units' state, and places in it. */
#define XFRODO_KECCAK_WORDS 50 /* The words of K */
#define XFRODO_TRIVIUM_WORDS 9 /* The words of T */
#define XFRODO_TILE_SLOTS 56 /* The near slots of M, which every tile engine has */
#define XFRODO_TILE_COLUMNS 8 /* The words of a slot, and of V */
#define XFRODO_TILE_FIELDS 3 /* The factors in a halfword of M */
#define XFRODO_TILE_FIELD_STRIDE 64 /* Slots from one field to the next, in a run */
#define XFRODO_TILE_RUN_WORDS 42 /* The words of K that a run can reach */
#define XFRODO_TILE_NOISE_WORDS 34 /* Those that tile.noise takes with tables 1 and 2 */
#define XFRODO_TILE_AES_WORDS 4 /* The words of a block of AES */
#define XFRODO_TILE_SEED_WORDS 6 /* The words of Z */
#define XFRODO_TILE_FAR_SLOTS 4096 /* The most slots that M can have */
#define XFRODO_TILE_SLOT_STEP 4 /* The slots of M are a multiple of this */
#define XFRODO_TILE_VECTOR_INDEX 448 /* Where V starts in X */
#define XFRODO_TILE_SEED_INDEX 456 /* Where Z starts in X */
#define XFRODO_TILE_STATE_WORDS 462 /* The words of X */
#define XFRODO_TILE_FIELD_WORDS 512 /* Words from one field to the next, in F */
#define XFRODO_TILE_PADDING_WORD 41 /* The word of K whose top bit tile.seed sets */

/* The choices in a long run, which is the operand of tile.mac.row and others. */
#define XFRODO_VIEW_WORDS 0x0
#define XFRODO_VIEW_FIELDS 0x10000000
#define XFRODO_VIEW_PAIRS 0x20000000
#define XFRODO_SOURCE_STREAM 0x0
#define XFRODO_SOURCE_TILES 0x40000000
#define XFRODO_SOURCE_AES 0x80000000

/* The values of the owner that are no address, and the fields of its watch. */
#define XFRODO_OWNER_FREE 0x0
#define XFRODO_OWNER_RUNNING 0x2
#define XFRODO_OWNER_AWAY 0x4
#define XFRODO_MARK_FAR 0x8000
#define XFRODO_WATCH_SLOTS_SHIFT 0x10

/* The fields of a job for the vault, and what a step finds. docs/vault.md defines each. */
#define XFRODO_VAULT_KEYGEN 0x0
#define XFRODO_VAULT_ENCAPS 0x1
#define XFRODO_VAULT_DECAPS 0x2
#define XFRODO_VAULT_RENEW 0x3
#define XFRODO_VAULT_LONG_KEY 0x4
#define XFRODO_VAULT_N_640 0x0
#define XFRODO_VAULT_N_976 0x8
#define XFRODO_VAULT_N_1344 0x10
#define XFRODO_VAULT_N_176 0x18
#define XFRODO_VAULT_SALT 0x20
#define XFRODO_VAULT_AES 0x40
#define XFRODO_VAULT_IDLE 0x0
#define XFRODO_VAULT_DONE 0x1
#define XFRODO_VAULT_FAULT 0x2
#define XFRODO_VAULT_NO_ENTROPY 0x3
#define XFRODO_VAULT_PAUSED 0x4
#define XFRODO_VAULT_WANTS 0x5
#define XFRODO_VAULT_GIVES 0x6
#define XFRODO_VAULT_STATUS_MASK 0x7
#define XFRODO_VAULT_PAUSE_ENTRIES 0x400

#ifdef __ASSEMBLER__
#ifdef XFRODO_MNEMONICS

.option arch, +xfrodo1p2, +zkne

#else

/* xfrodo_split sets .Lxfrodo_number to the number in `number(register)`. Only the `%` of
 * .altmacro reads an expression and leaves what follows. The caller's mode is put back. */
.macro xfrodo_split xfrodo_address:vararg
  xfrodo_note_mode %1
  .altmacro
  xfrodo_note_number %\xfrodo_address
  .if .Lxfrodo_altmacro == 0
  .noaltmacro
  .endif
.endm

.macro xfrodo_note_mode xfrodo_one
  .set .Lxfrodo_altmacro, 0
  .ifc \xfrodo_one,1
  .set .Lxfrodo_altmacro, 1
  .endif
.endm

.macro xfrodo_note_number xfrodo_value, xfrodo_register:vararg
  .set .Lxfrodo_number, \xfrodo_value
.endm

.macro keccak.clear
  .insn i 0x2b, 6, x0, x0, ((1024)^2048)-2048
.endm

.macro keccak.f1600 round_value:vararg
  .if (\round_value)<0 || (\round_value)>23
  .error "keccak.f1600: round must be 0 to 23"
  .endif
  .insn i 0x2b, 6, x0, x0, ((1056+((((\round_value)>>0)&31)<<0))^2048)-2048
.endm

.macro keccak.f1600.all
  .insn i 0x2b, 6, x0, x0, ((1088)^2048)-2048
.endm

.macro keccak.f1600.count rd, rs1:vararg
  .insn i 0x2b, 6, \rd, \rs1, ((1120)^2048)-2048
.endm

.macro keccak.read rd, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>49
  .error "keccak.read: word must be 0 to 49"
  .endif
  .insn i 0x2b, 6, \rd, 1152+\address
.endm

.macro keccak.xor rs2, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>49
  .error "keccak.xor: word must be 0 to 49"
  .endif
  .insn s 0x2b, 6, \rs2, 1216+\address
.endm

.macro keccak.sw word_value, address:vararg
  xfrodo_split \address
  .if (\word_value)<0 || (\word_value)>49
  .error "keccak.sw: word must be 0 to 49"
  .endif
  .if (.Lxfrodo_number)<-2048 || (.Lxfrodo_number)>2044 || (.Lxfrodo_number)&3
  .error "keccak.sw: offset must be -2048 to 2044, in steps of 4"
  .endif
  .irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
  .if \n==(0+((((\word_value)>>0)&31)<<0))
  .insn s 0x2b, 5, x\n, 0+((((\word_value)>>5)&1)<<0)+\address
  .endif
  .endr
.endm

.macro keccak.lw word_value, address:vararg
  xfrodo_split \address
  .if (\word_value)<0 || (\word_value)>49
  .error "keccak.lw: word must be 0 to 49"
  .endif
  .if (.Lxfrodo_number)<-2048 || (.Lxfrodo_number)>2044 || (.Lxfrodo_number)&3
  .error "keccak.lw: offset must be -2048 to 2044, in steps of 4"
  .endif
  .irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
  .if \n==(0+((((\word_value)>>0)&31)<<0))
  .insn s 0x2b, 5, x\n, 2+((((\word_value)>>5)&1)<<0)+\address
  .endif
  .endr
.endm

.macro pq.mac2 rd, rs1, rs2:vararg
  .insn r 0x2b, 6, 0, \rd, \rs1, \rs2
.endm

.macro pq.mac2.p rd, rs1, rs2, pair_value:vararg
  .if (\pair_value)<0 || (\pair_value)>1
  .error "pq.mac2.p: pair must be 0 to 1"
  .endif
  .insn r 0x2b, 6, 2+((((\pair_value)>>0)&1)<<0), \rd, \rs1, \rs2
.endm

.macro pq.mac2.lp rd, rs1, rs2, pair_value:vararg
  .if (\pair_value)<0 || (\pair_value)>1
  .error "pq.mac2.lp: pair must be 0 to 1"
  .endif
  .insn r 0x2b, 6, 4+((((\pair_value)>>0)&1)<<0), \rd, \rs1, \rs2
.endm

.macro pq.mac2.hp rd, rs1, rs2, pair_value:vararg
  .if (\pair_value)<0 || (\pair_value)>1
  .error "pq.mac2.hp: pair must be 0 to 1"
  .endif
  .insn r 0x2b, 6, 6+((((\pair_value)>>0)&1)<<0), \rd, \rs1, \rs2
.endm

.macro pq.mac2.b rd, rs1, rs2, byte_value:vararg
  .if (\byte_value)<0 || (\byte_value)>3
  .error "pq.mac2.b: byte must be 0 to 3"
  .endif
  .insn r 0x2b, 6, 8+((((\byte_value)>>0)&3)<<0), \rd, \rs1, \rs2
.endm

.macro pq.frodo_640 rd, rs1:vararg
  .insn i 0x2b, 6, \rd, \rs1, ((512)^2048)-2048
.endm

.macro pq.frodo_976 rd, rs1:vararg
  .insn i 0x2b, 6, \rd, \rs1, ((544)^2048)-2048
.endm

.macro pq.frodo_1344 rd, rs1:vararg
  .insn i 0x2b, 6, \rd, \rs1, ((576)^2048)-2048
.endm

.macro tile.clear
  .insn i 0x2b, 7, x0, x0, ((0)^2048)-2048
.endm

.macro tile.read rd, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>63
  .error "tile.read: index must be 0 to 63"
  .endif
  .insn i 0x2b, 7, \rd, 640+\address
.endm

.macro tile.write rs2, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>63
  .error "tile.write: index must be 0 to 63"
  .endif
  .insn s 0x2b, 7, \rs2, 704+\address
.endm

.macro tile.write.f rs2, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>63
  .error "tile.write.f: index must be 0 to 63"
  .endif
  .insn s 0x2b, 7, \rs2, 768+\address
.endm

.macro tile.write.v rs2, column_value:vararg
  .if (\column_value)<0 || (\column_value)>7
  .error "tile.write.v: column must be 0 to 7"
  .endif
  .insn r 0x2b, 7, 8+((((\column_value)>>0)&7)<<0), x0, x0, \rs2
.endm

.macro tile.seed rs1:vararg
  .insn i 0x2b, 7, x0, \rs1, ((32)^2048)-2048
.endm

.macro tile.mac rs1, half_value:vararg
  .if (\half_value)<0 || (\half_value)>1
  .error "tile.mac: half must be 0 to 1"
  .endif
  .insn i 0x2b, 7, x0, \rs1, ((64+((((\half_value)>>0)&1)<<5))^2048)-2048
.endm

.macro tile.dot rs1:vararg
  .insn i 0x2b, 7, x0, \rs1, ((128)^2048)-2048
.endm

.macro tile.sum rd, rs1, quarter_value:vararg
  .if (\quarter_value)<0 || (\quarter_value)>3
  .error "tile.sum: quarter must be 0 to 3"
  .endif
  .insn i 0x2b, 7, \rd, \rs1, ((512+((((\quarter_value)>>0)&3)<<5))^2048)-2048
.endm

.macro tile.pack15 rd, rs1, rs2, skip_value:vararg
  .if (\skip_value)<0 || (\skip_value)>30 || (\skip_value)&1
  .error "tile.pack15: skip must be 0 to 30, in steps of 2"
  .endif
  .insn r 0x2b, 7, 32+((((\skip_value)>>1)&15)<<0), \rd, \rs1, \rs2
.endm

.macro tile.unpack15 rd, rs1, rs2, skip_value:vararg
  .if (\skip_value)<0 || (\skip_value)>30 || (\skip_value)&1
  .error "tile.unpack15: skip must be 0 to 30, in steps of 2"
  .endif
  .insn r 0x2b, 7, 48+((((\skip_value)>>1)&15)<<0), \rd, \rs1, \rs2
.endm

.macro tile.pack16 rd, rs1:vararg
  .insn i 0x2b, 7, \rd, \rs1, ((832)^2048)-2048
.endm

.macro trivium.next rd:vararg
  .insn i 0x2b, 6, \rd, x0, ((1536)^2048)-2048
.endm

.macro trivium.shift rd, rs1:vararg
  .insn i 0x2b, 6, \rd, \rs1, ((1568)^2048)-2048
.endm

.macro tile.slots rd:vararg
  .insn i 0x2b, 7, \rd, x0, ((2368)^2048)-2048
.endm

.macro tile.base rd:vararg
  .insn i 0x2b, 7, \rd, x0, ((2432)^2048)-2048
.endm

.macro tile.read.far rd, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>63
  .error "tile.read.far: index must be 0 to 63"
  .endif
  .insn i 0x2b, 7, \rd, -2048+\address
.endm

.macro tile.write.far rs2, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>63
  .error "tile.write.far: index must be 0 to 63"
  .endif
  .insn s 0x2b, 7, \rs2, -1984+\address
.endm

.macro tile.mac.far rs1, half_value:vararg
  .if (\half_value)<0 || (\half_value)>1
  .error "tile.mac.far: half must be 0 to 1"
  .endif
  .insn i 0x2b, 7, x0, \rs1, ((2176+((((\half_value)>>0)&1)<<5))^2048)-2048
.endm

.macro tile.mac.word rs1, rs2, half_value:vararg
  .if (\half_value)<0 || (\half_value)>1
  .error "tile.mac.word: half must be 0 to 1"
  .endif
  .insn r 0x2b, 7, 72+((((\half_value)>>0)&1)<<0), x0, \rs1, \rs2
.endm

.macro tile.dot.far rs1:vararg
  .insn i 0x2b, 7, x0, \rs1, ((2240)^2048)-2048
.endm

.macro tile.clear.far rs1:vararg
  .insn i 0x2b, 7, x0, \rs1, ((2272)^2048)-2048
.endm

.macro tile.aes rs1:vararg
  .insn i 0x2b, 7, x0, \rs1, ((2400)^2048)-2048
.endm

.macro tile.mac.row rd, rs1, rs2, half_value:vararg
  .if (\half_value)<0 || (\half_value)>1
  .error "tile.mac.row: half must be 0 to 1"
  .endif
  .insn r 0x2b, 7, 78+((((\half_value)>>0)&1)<<0), \rd, \rs1, \rs2
.endm

.macro tile.dot.row rd, rs1, rs2:vararg
  .insn r 0x2b, 7, 77, \rd, \rs1, \rs2
.endm

.macro tile.noise rd, rs1, rs2, table_value:vararg
  .if (\table_value)<0 || (\table_value)>2
  .error "tile.noise: table must be 0 to 2"
  .endif
  .insn r 0x2b, 7, 80+((((\table_value)>>0)&3)<<0), \rd, \rs1, \rs2
.endm

.macro tile.dot.word rs2, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>63
  .error "tile.dot.word: index must be 0 to 63"
  .endif
  .insn s 0x2b, 7, \rs2, -1408+\address
.endm

.macro tile.dot16 rs1:vararg
  .insn i 0x2b, 7, x0, \rs1, ((2752)^2048)-2048
.endm

.macro tile.put rd, rs1, rs2:vararg
  .insn r 0x2b, 7, 87, \rd, \rs1, \rs2
.endm

.macro tile.match15 rs2, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>63
  .error "tile.match15: index must be 0 to 63"
  .endif
  .insn s 0x2b, 7, \rs2, -1280+\address
.endm

.macro tile.match16 rs1, rs2:vararg
  .insn r 0x2b, 7, 90, x0, \rs1, \rs2
.endm

.macro tile.read16 rd, address:vararg
  xfrodo_split \address
  .if (.Lxfrodo_number)<0 || (.Lxfrodo_number)>63
  .error "tile.read16: index must be 0 to 63"
  .endif
  .insn i 0x2b, 7, \rd, -1152+\address
.endm

.macro vault.start rd, rs1, rs2:vararg
  .insn r 0x2b, 6, 64, \rd, \rs1, \rs2
.endm

.macro vault.step rd:vararg
  .insn i 0x2b, 6, \rd, x0, ((2080)^2048)-2048
.endm

.macro vault.put rs2:vararg
  .insn r 0x2b, 6, 66, x0, x0, \rs2
.endm

.macro vault.get rd:vararg
  .insn i 0x2b, 6, \rd, x0, ((2144)^2048)-2048
.endm

.macro vault.clear
  .insn i 0x2b, 6, x0, x0, ((2176)^2048)-2048
.endm

.macro units.dirty rd:vararg
  .insn i 0x2b, 6, \rd, x0, ((1280)^2048)-2048
.endm

.macro units.claim rd:vararg
  .insn i 0x2b, 6, \rd, x0, ((1312)^2048)-2048
.endm

.macro units.release rd:vararg
  .insn i 0x2b, 6, \rd, x0, ((1344)^2048)-2048
.endm

.macro units.swap rd, rs1:vararg
  .insn i 0x2b, 6, \rd, \rs1, ((1408)^2048)-2048
.endm

.macro units.watch rd, rs1, rs2:vararg
  .insn r 0x2b, 6, 45, \rd, \rs1, \rs2
.endm

#endif

/* In both cases, since binutils does not name the range when it refuses one of these. */
.macro aes32esi rd, rs1, rs2, bs_value:vararg
  .if (\bs_value)<0 || (\bs_value)>3
  .error "aes32esi: bs must be 0 to 3"
  .endif
  .insn r 0x33, 0, 17+((((\bs_value)>>0)&3)<<5), \rd, \rs1, \rs2
.endm

.macro aes32esmi rd, rs1, rs2, bs_value:vararg
  .if (\bs_value)<0 || (\bs_value)>3
  .error "aes32esmi: bs must be 0 to 3"
  .endif
  .insn r 0x33, 0, 19+((((\bs_value)>>0)&3)<<5), \rd, \rs1, \rs2
.endm

#else

#include <stdint.h>

#ifdef __riscv
/* Volatile even without state: a core traps on a unit that it lacks, so no instruction may move out
 * of the test for its unit. Inline, so that the compiler weighs it as one instruction. */
#define XFRODO_ASM __asm__ __volatile__ __inline__
#else
#define XFRODO_ASM(...) ((void)0) /* Leaves the #error above as the only one. */
#endif

/* An asm operand is not converted by itself. A narrow one would leave stale bits in its register,
 * or be printed as a negative number. A wide immediate stays wide, to be refused. */
#define XFRODO_REGISTER(value) "rJ"((uint32_t)(value))
#define XFRODO_IMMEDIATE(value) "n"(sizeof(value) > 4 ? (int64_t)(value) : (int32_t)(value))

#ifdef XFRODO_MNEMONICS
#define XFRODO_SPELL(named, raw) ".option push\n" named "\n.option pop"
#else
#define XFRODO_SPELL(named, raw) raw
#endif

/* The version and the units present. Traps on a core that has none. */
#define xfrodo_info() __extension__({ \
  uint32_t xfrodo_info_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +zicsr\ncsrr %0, 0xce0", \
      ".insn i 0x73, 2, %0, x0, -800") \
      : "=r"(xfrodo_info_rd)); \
  xfrodo_info_rd; })

/* K = 0 */
#define xfrodo_keccak_clear() \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nkeccak.clear", \
      ".insn i 0x2b, 6, x0, x0, ((1024)^2048)-2048") \
      : : )

/* K = Round(K, round) */
#define xfrodo_keccak_f1600(round) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nkeccak.f1600 %0", \
      ".if (%0)<0 || (%0)>23\n.error \"keccak.f1600: round must be 0 to 23\"\n.endif\n.insn i 0x2b, 6, x0, x0, ((1056+((((%0)>>0)&31)<<0))^2048)-2048") \
      : : XFRODO_IMMEDIATE(round))

/* K = Round(K, r) for r = 0 to 23 */
#define xfrodo_keccak_f1600_all() \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nkeccak.f1600.all", \
      ".insn i 0x2b, 6, x0, x0, ((1088)^2048)-2048") \
      : : )

/* K = Round(K, r) for r = 0 to 23, and rd += rs1 */
#define xfrodo_keccak_f1600_count(rd, rs1) __extension__({ \
  uint32_t xfrodo_keccak_f1600_count_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nkeccak.f1600.count %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((1120)^2048)-2048") \
      : "+r"(xfrodo_keccak_f1600_count_rd) : XFRODO_REGISTER(rs1)); \
  xfrodo_keccak_f1600_count_rd; })

/* rd = K[rs1 + word] */
#define xfrodo_keccak_read(word, rs1) __extension__({ \
  uint32_t xfrodo_keccak_read_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nkeccak.read %0, %1(%z2)", \
      ".if (%1)<0 || (%1)>49\n.error \"keccak.read: word must be 0 to 49\"\n.endif\n.insn i 0x2b, 6, %0, 1152+%1(%z2)") \
      : "=r"(xfrodo_keccak_read_rd) : XFRODO_IMMEDIATE(word), XFRODO_REGISTER(rs1)); \
  xfrodo_keccak_read_rd; })

/* K[rs1 + word] ^= rs2 */
#define xfrodo_keccak_xor(rs2, word, rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nkeccak.xor %z0, %1(%z2)", \
      ".if (%1)<0 || (%1)>49\n.error \"keccak.xor: word must be 0 to 49\"\n.endif\n.insn s 0x2b, 6, %z0, 1216+%1(%z2)") \
      : : XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(word), XFRODO_REGISTER(rs1))

/* memory[rs1 + offset] = K[word] */
#define xfrodo_keccak_sw(word, offset, rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nkeccak.sw %0, %1(%z2)", \
      ".if (%0)<0 || (%0)>49\n.error \"keccak.sw: word must be 0 to 49\"\n.endif\n.if (%1)<-2048 || (%1)>2044 || (%1)&3\n.error \"keccak.sw: offset must be -2048 to 2044, in steps of 4\"\n.endif\n.irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n.if \\n==(0+((((%0)>>0)&31)<<0))\n.insn s 0x2b, 5, x\\n, 0+((((%0)>>5)&1)<<0)+%1(%z2)\n.endif\n.endr") \
      : : XFRODO_IMMEDIATE(word), XFRODO_IMMEDIATE(offset), XFRODO_REGISTER(rs1) : "memory")

/* K[word] ^= memory[rs1 + offset] */
#define xfrodo_keccak_lw(word, offset, rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nkeccak.lw %0, %1(%z2)", \
      ".if (%0)<0 || (%0)>49\n.error \"keccak.lw: word must be 0 to 49\"\n.endif\n.if (%1)<-2048 || (%1)>2044 || (%1)&3\n.error \"keccak.lw: offset must be -2048 to 2044, in steps of 4\"\n.endif\n.irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n.if \\n==(0+((((%0)>>0)&31)<<0))\n.insn s 0x2b, 5, x\\n, 2+((((%0)>>5)&1)<<0)+%1(%z2)\n.endif\n.endr") \
      : : XFRODO_IMMEDIATE(word), XFRODO_IMMEDIATE(offset), XFRODO_REGISTER(rs1) : "memory")

/* rd.h[i] += rs1.h[i] * rs2.h[i] */
#define xfrodo_pq_mac2(rd, rs1, rs2) __extension__({ \
  uint32_t xfrodo_pq_mac2_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\npq.mac2 %0, %z1, %z2", \
      ".insn r 0x2b, 6, 0, %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2)); \
  xfrodo_pq_mac2_rd; })

/* rd.h[i] += rs1.h[i] * rs2.b[2 * pair + i] */
#define xfrodo_pq_mac2_p(rd, rs1, rs2, pair) __extension__({ \
  uint32_t xfrodo_pq_mac2_p_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\npq.mac2.p %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>1\n.error \"pq.mac2.p: pair must be 0 to 1\"\n.endif\n.insn r 0x2b, 6, 2+((((%3)>>0)&1)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_p_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(pair)); \
  xfrodo_pq_mac2_p_rd; })

/* rd.h[i] += rs1.h[0] * rs2.b[2 * pair + i] */
#define xfrodo_pq_mac2_lp(rd, rs1, rs2, pair) __extension__({ \
  uint32_t xfrodo_pq_mac2_lp_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\npq.mac2.lp %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>1\n.error \"pq.mac2.lp: pair must be 0 to 1\"\n.endif\n.insn r 0x2b, 6, 4+((((%3)>>0)&1)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_lp_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(pair)); \
  xfrodo_pq_mac2_lp_rd; })

/* rd.h[i] += rs1.h[1] * rs2.b[2 * pair + i] */
#define xfrodo_pq_mac2_hp(rd, rs1, rs2, pair) __extension__({ \
  uint32_t xfrodo_pq_mac2_hp_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\npq.mac2.hp %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>1\n.error \"pq.mac2.hp: pair must be 0 to 1\"\n.endif\n.insn r 0x2b, 6, 6+((((%3)>>0)&1)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_hp_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(pair)); \
  xfrodo_pq_mac2_hp_rd; })

/* rd.h[i] += rs1.h[i] * rs2.b[byte] */
#define xfrodo_pq_mac2_b(rd, rs1, rs2, byte) __extension__({ \
  uint32_t xfrodo_pq_mac2_b_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\npq.mac2.b %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>3\n.error \"pq.mac2.b: byte must be 0 to 3\"\n.endif\n.insn r 0x2b, 6, 8+((((%3)>>0)&3)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_b_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(byte)); \
  xfrodo_pq_mac2_b_rd; })

/* rd.h[i] = Noise640(rs1.h[i]) */
#define xfrodo_pq_frodo_640(rs1) __extension__({ \
  uint32_t xfrodo_pq_frodo_640_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\npq.frodo_640 %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((512)^2048)-2048") \
      : "=r"(xfrodo_pq_frodo_640_rd) : XFRODO_REGISTER(rs1)); \
  xfrodo_pq_frodo_640_rd; })

/* rd.h[i] = Noise976(rs1.h[i]) */
#define xfrodo_pq_frodo_976(rs1) __extension__({ \
  uint32_t xfrodo_pq_frodo_976_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\npq.frodo_976 %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((544)^2048)-2048") \
      : "=r"(xfrodo_pq_frodo_976_rd) : XFRODO_REGISTER(rs1)); \
  xfrodo_pq_frodo_976_rd; })

/* rd.h[i] = Noise1344(rs1.h[i]) */
#define xfrodo_pq_frodo_1344(rs1) __extension__({ \
  uint32_t xfrodo_pq_frodo_1344_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\npq.frodo_1344 %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((576)^2048)-2048") \
      : "=r"(xfrodo_pq_frodo_1344_rd) : XFRODO_REGISTER(rs1)); \
  xfrodo_pq_frodo_1344_rd; })

/* rd = rs1 ^ rol(SubByte(rs2.b[bs]), 8 * bs) */
#define xfrodo_aes32esi(rs1, rs2, bs) __extension__({ \
  uint32_t xfrodo_aes32esi_rd; \
  XFRODO_ASM(XFRODO_SPELL(".if (%3)<0 || (%3)>3\n.error \"aes32esi: bs must be 0 to 3\"\n.endif\n.option arch, +zkne\naes32esi %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>3\n.error \"aes32esi: bs must be 0 to 3\"\n.endif\n.insn r 0x33, 0, 17+((((%3)>>0)&3)<<5), %0, %z1, %z2") \
      : "=r"(xfrodo_aes32esi_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(bs)); \
  xfrodo_aes32esi_rd; })

/* rd = rs1 ^ rol(MixColumn(SubByte(rs2.b[bs])), 8 * bs) */
#define xfrodo_aes32esmi(rs1, rs2, bs) __extension__({ \
  uint32_t xfrodo_aes32esmi_rd; \
  XFRODO_ASM(XFRODO_SPELL(".if (%3)<0 || (%3)>3\n.error \"aes32esmi: bs must be 0 to 3\"\n.endif\n.option arch, +zkne\naes32esmi %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>3\n.error \"aes32esmi: bs must be 0 to 3\"\n.endif\n.insn r 0x33, 0, 19+((((%3)>>0)&3)<<5), %0, %z1, %z2") \
      : "=r"(xfrodo_aes32esmi_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(bs)); \
  xfrodo_aes32esmi_rd; })

/* X = 0 */
#define xfrodo_tile_clear() \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.clear", \
      ".insn i 0x2b, 7, x0, x0, ((0)^2048)-2048") \
      : : )

/* rd = X[rs1 + index] */
#define xfrodo_tile_read(index, rs1) __extension__({ \
  uint32_t xfrodo_tile_read_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.read %0, %1(%z2)", \
      ".if (%1)<0 || (%1)>63\n.error \"tile.read: index must be 0 to 63\"\n.endif\n.insn i 0x2b, 7, %0, 640+%1(%z2)") \
      : "=r"(xfrodo_tile_read_rd) : XFRODO_IMMEDIATE(index), XFRODO_REGISTER(rs1)); \
  xfrodo_tile_read_rd; })

/* X[rs1 + index] = rs2 */
#define xfrodo_tile_write(rs2, index, rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.write %z0, %1(%z2)", \
      ".if (%1)<0 || (%1)>63\n.error \"tile.write: index must be 0 to 63\"\n.endif\n.insn s 0x2b, 7, %z0, 704+%1(%z2)") \
      : : XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(index), XFRODO_REGISTER(rs1))

/* F[rs1 + index].h[i] = rs2.h[i] */
#define xfrodo_tile_write_f(rs2, index, rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.write.f %z0, %1(%z2)", \
      ".if (%1)<0 || (%1)>63\n.error \"tile.write.f: index must be 0 to 63\"\n.endif\n.insn s 0x2b, 7, %z0, 768+%1(%z2)") \
      : : XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(index), XFRODO_REGISTER(rs1))

/* V[column] = rs2 */
#define xfrodo_tile_write_v(rs2, column) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.write.v %z0, %1", \
      ".if (%1)<0 || (%1)>7\n.error \"tile.write.v: column must be 0 to 7\"\n.endif\n.insn r 0x2b, 7, 8+((((%1)>>0)&7)<<0), x0, x0, %z0") \
      : : XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(column))

/* K = Z, with K[0] ^= rs1 and K[41] = 0x80000000 */
#define xfrodo_tile_seed(rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.seed %z0", \
      ".insn i 0x2b, 7, x0, %z0, ((32)^2048)-2048") \
      : : XFRODO_REGISTER(rs1))

/* M[8 * p + k].h[i] += K[w].h[i] * Factor(V[k].h[half]) for (w, p) in Run(rs1) */
#define xfrodo_tile_mac(rs1, half) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.mac %z0, %1", \
      ".if (%1)<0 || (%1)>1\n.error \"tile.mac: half must be 0 to 1\"\n.endif\n.insn i 0x2b, 7, x0, %z0, ((64+((((%1)>>0)&1)<<5))^2048)-2048") \
      : : XFRODO_REGISTER(rs1), XFRODO_IMMEDIATE(half))

/* V[k].h[i] += K[w].h[i] * F[8 * p + k].h[i] for (w, p) in Run(rs1) */
#define xfrodo_tile_dot(rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.dot %z0", \
      ".insn i 0x2b, 7, x0, %z0, ((128)^2048)-2048") \
      : : XFRODO_REGISTER(rs1))

/* rd.h[i] = rs1.h[i] + V[k].h[0] + V[k].h[1], then V[k] = 0, for k = 2 * quarter + i */
#define xfrodo_tile_sum(rs1, quarter) __extension__({ \
  uint32_t xfrodo_tile_sum_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.sum %0, %z1, %2", \
      ".if (%2)<0 || (%2)>3\n.error \"tile.sum: quarter must be 0 to 3\"\n.endif\n.insn i 0x2b, 7, %0, %z1, ((512+((((%2)>>0)&3)<<5))^2048)-2048") \
      : "=r"(xfrodo_tile_sum_rd) : XFRODO_REGISTER(rs1), XFRODO_IMMEDIATE(quarter)); \
  xfrodo_tile_sum_rd; })

/* rd = Pack15(rs1, rs2) without its first skip bits */
#define xfrodo_tile_pack15(rs1, rs2, skip) __extension__({ \
  uint32_t xfrodo_tile_pack15_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.pack15 %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>30 || (%3)&1\n.error \"tile.pack15: skip must be 0 to 30, in steps of 2\"\n.endif\n.insn r 0x2b, 7, 32+((((%3)>>1)&15)<<0), %0, %z1, %z2") \
      : "=r"(xfrodo_tile_pack15_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(skip)); \
  xfrodo_tile_pack15_rd; })

/* rd = Unpack15(rs1, rs2 without their first skip bits) */
#define xfrodo_tile_unpack15(rs1, rs2, skip) __extension__({ \
  uint32_t xfrodo_tile_unpack15_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.unpack15 %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>30 || (%3)&1\n.error \"tile.unpack15: skip must be 0 to 30, in steps of 2\"\n.endif\n.insn r 0x2b, 7, 48+((((%3)>>1)&15)<<0), %0, %z1, %z2") \
      : "=r"(xfrodo_tile_unpack15_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(skip)); \
  xfrodo_tile_unpack15_rd; })

/* rd.b[j] = rs1.b[j ^ 1] */
#define xfrodo_tile_pack16(rs1) __extension__({ \
  uint32_t xfrodo_tile_pack16_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.pack16 %0, %z1", \
      ".insn i 0x2b, 7, %0, %z1, ((832)^2048)-2048") \
      : "=r"(xfrodo_tile_pack16_rd) : XFRODO_REGISTER(rs1)); \
  xfrodo_tile_pack16_rd; })

/* rd = the next 32 bits of T's stream */
#define xfrodo_trivium_next() __extension__({ \
  uint32_t xfrodo_trivium_next_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntrivium.next %0", \
      ".insn i 0x2b, 6, %0, x0, ((1536)^2048)-2048") \
      : "=r"(xfrodo_trivium_next_rd) : ); \
  xfrodo_trivium_next_rd; })

/* rd = T[0], T[j] = T[j + 1], T[8] = rs1 */
#define xfrodo_trivium_shift(rs1) __extension__({ \
  uint32_t xfrodo_trivium_shift_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntrivium.shift %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((1568)^2048)-2048") \
      : "=r"(xfrodo_trivium_shift_rd) : XFRODO_REGISTER(rs1)); \
  xfrodo_trivium_shift_rd; })

/* rd = the number of slots in M */
#define xfrodo_tile_slots() __extension__({ \
  uint32_t xfrodo_tile_slots_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.slots %0", \
      ".insn i 0x2b, 7, %0, x0, ((2368)^2048)-2048") \
      : "=r"(xfrodo_tile_slots_rd) : ); \
  xfrodo_tile_slots_rd; })

/* rd = the address of the window, if M has far slots */
#define xfrodo_tile_base() __extension__({ \
  uint32_t xfrodo_tile_base_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.base %0", \
      ".insn i 0x2b, 7, %0, x0, ((2432)^2048)-2048") \
      : "=r"(xfrodo_tile_base_rd) : ); \
  xfrodo_tile_base_rd; })

/* rd = M[rs1 + index] */
#define xfrodo_tile_read_far(index, rs1) __extension__({ \
  uint32_t xfrodo_tile_read_far_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.read.far %0, %1(%z2)", \
      ".if (%1)<0 || (%1)>63\n.error \"tile.read.far: index must be 0 to 63\"\n.endif\n.insn i 0x2b, 7, %0, -2048+%1(%z2)") \
      : "=r"(xfrodo_tile_read_far_rd) : XFRODO_IMMEDIATE(index), XFRODO_REGISTER(rs1)); \
  xfrodo_tile_read_far_rd; })

/* M[rs1 + index] = rs2 */
#define xfrodo_tile_write_far(rs2, index, rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.write.far %z0, %1(%z2)", \
      ".if (%1)<0 || (%1)>63\n.error \"tile.write.far: index must be 0 to 63\"\n.endif\n.insn s 0x2b, 7, %z0, -1984+%1(%z2)") \
      : : XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(index), XFRODO_REGISTER(rs1))

/* M[8 * p + k].h[i] += K[w].h[i] * Factor(V[k].h[half]) for (w, p) in FarRun(rs1) */
#define xfrodo_tile_mac_far(rs1, half) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.mac.far %z0, %1", \
      ".if (%1)<0 || (%1)>1\n.error \"tile.mac.far: half must be 0 to 1\"\n.endif\n.insn i 0x2b, 7, x0, %z0, ((2176+((((%1)>>0)&1)<<5))^2048)-2048") \
      : : XFRODO_REGISTER(rs1), XFRODO_IMMEDIATE(half))

/* M[8 * p + k].h[i] += rs2.h[i] * Factor(V[k].h[half]) for p = Slot(rs1) */
#define xfrodo_tile_mac_word(rs1, rs2, half) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.mac.word %z0, %z1, %2", \
      ".if (%2)<0 || (%2)>1\n.error \"tile.mac.word: half must be 0 to 1\"\n.endif\n.insn r 0x2b, 7, 72+((((%2)>>0)&1)<<0), x0, %z0, %z1") \
      : : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(half))

/* V[k].h[i] += K[w].h[i] * Factor(M[8 * p + k].h[i]) for (w, p) in FarRun(rs1) */
#define xfrodo_tile_dot_far(rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.dot.far %z0", \
      ".insn i 0x2b, 7, x0, %z0, ((2240)^2048)-2048") \
      : : XFRODO_REGISTER(rs1))

/* M[8 * p + k] = 0 for (w, p) in FarRun(rs1) */
#define xfrodo_tile_clear_far(rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.clear.far %z0", \
      ".insn i 0x2b, 7, x0, %z0, ((2272)^2048)-2048") \
      : : XFRODO_REGISTER(rs1))

/* K = Aes128(Z, rs1) */
#define xfrodo_tile_aes(rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.aes %z0", \
      ".insn i 0x2b, 7, x0, %z0, ((2400)^2048)-2048") \
      : : XFRODO_REGISTER(rs1))

/* M[j].h[i] += x.h[i] * Factor(V[k].h[half]) for (x, j, k) in Row(rs1, rs2), and rd += rs1 */
#define xfrodo_tile_mac_row(rd, rs1, rs2, half) __extension__({ \
  uint32_t xfrodo_tile_mac_row_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.mac.row %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>1\n.error \"tile.mac.row: half must be 0 to 1\"\n.endif\n.insn r 0x2b, 7, 78+((((%3)>>0)&1)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_tile_mac_row_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(half)); \
  xfrodo_tile_mac_row_rd; })

/* V[k].h[i] += x.h[i] * Stored(j).h[i] for (x, j, k) in Row(rs1, rs2), and rd += rs1 */
#define xfrodo_tile_dot_row(rd, rs1, rs2) __extension__({ \
  uint32_t xfrodo_tile_dot_row_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.dot.row %0, %z1, %z2", \
      ".insn r 0x2b, 7, 77, %0, %z1, %z2") \
      : "+r"(xfrodo_tile_dot_row_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2)); \
  xfrodo_tile_dot_row_rd; })

/* Put(j, Noise(x, table)) for (x, j, rs2) in Stream(rs1), and rd += rs1 */
#define xfrodo_tile_noise(rd, rs1, rs2, table) __extension__({ \
  uint32_t xfrodo_tile_noise_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.noise %0, %z1, %z2, %3", \
      ".if (%3)<0 || (%3)>2\n.error \"tile.noise: table must be 0 to 2\"\n.endif\n.insn r 0x2b, 7, 80+((((%3)>>0)&3)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_tile_noise_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(table)); \
  xfrodo_tile_noise_rd; })

/* V[k].h[i] += rs2.h[i] * Factor(M[8 * (rs1 + index) + k].h[i]) */
#define xfrodo_tile_dot_word(rs2, index, rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.dot.word %z0, %1(%z2)", \
      ".if (%1)<0 || (%1)>63\n.error \"tile.dot.word: index must be 0 to 63\"\n.endif\n.insn s 0x2b, 7, %z0, -1408+%1(%z2)") \
      : : XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(index), XFRODO_REGISTER(rs1))

/* V[k].h[i] += Pack16(x).h[i] * Stored(j).h[i] for (x, j, k) in Stream(rs1) */
#define xfrodo_tile_dot16(rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.dot16 %z0", \
      ".insn i 0x2b, 7, x0, %z0, ((2752)^2048)-2048") \
      : : XFRODO_REGISTER(rs1))

/* Put(j, x) for (x, j, rs2) in Stream(rs1), and rd += rs1 */
#define xfrodo_tile_put(rd, rs1, rs2) __extension__({ \
  uint32_t xfrodo_tile_put_rd = (uint32_t)(rd); \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.put %0, %z1, %z2", \
      ".insn r 0x2b, 7, 87, %0, %z1, %z2") \
      : "+r"(xfrodo_tile_put_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2)); \
  xfrodo_tile_put_rd; })

/* V[0].h[(M[rs1 + index] ^ rs2) & 0x7FFF7FFF != 0] += 1 */
#define xfrodo_tile_match15(rs2, index, rs1) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.match15 %z0, %1(%z2)", \
      ".if (%1)<0 || (%1)>63\n.error \"tile.match15: index must be 0 to 63\"\n.endif\n.insn s 0x2b, 7, %z0, -1280+%1(%z2)") \
      : : XFRODO_REGISTER(rs2), XFRODO_IMMEDIATE(index), XFRODO_REGISTER(rs1))

/* V[0].h[M[j] != Pack16(x)] += 1 for (x, j, rs2) in Stream(rs1) */
#define xfrodo_tile_match16(rs1, rs2) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.match16 %z0, %z1", \
      ".insn r 0x2b, 7, 90, x0, %z0, %z1") \
      : : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2))

/* rd = Pack16(M[rs1 + index]) */
#define xfrodo_tile_read16(index, rs1) __extension__({ \
  uint32_t xfrodo_tile_read16_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\ntile.read16 %0, %1(%z2)", \
      ".if (%1)<0 || (%1)>63\n.error \"tile.read16: index must be 0 to 63\"\n.endif\n.insn i 0x2b, 7, %0, -1152+%1(%z2)") \
      : "=r"(xfrodo_tile_read16_rd) : XFRODO_IMMEDIATE(index), XFRODO_REGISTER(rs1)); \
  xfrodo_tile_read16_rd; })

/* rd = (J is under way with a tag other than rs2), and if not, J = job rs1 with tag rs2 */
#define xfrodo_vault_start(rs1, rs2) __extension__({ \
  uint32_t xfrodo_vault_start_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nvault.start %0, %z1, %z2", \
      ".insn r 0x2b, 6, 64, %0, %z1, %z2") \
      : "=r"(xfrodo_vault_start_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2)); \
  xfrodo_vault_start_rd; })

/* rd = J's tag and status, and if J is paused, it goes on */
#define xfrodo_vault_step() __extension__({ \
  uint32_t xfrodo_vault_step_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nvault.step %0", \
      ".insn i 0x2b, 6, %0, x0, ((2080)^2048)-2048") \
      : "=r"(xfrodo_vault_step_rd) : ); \
  xfrodo_vault_step_rd; })

/* J's next word of input = rs2 */
#define xfrodo_vault_put(rs2) \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nvault.put %z0", \
      ".insn r 0x2b, 6, 66, x0, x0, %z0") \
      : : XFRODO_REGISTER(rs2))

/* rd = J's next word of output */
#define xfrodo_vault_get() __extension__({ \
  uint32_t xfrodo_vault_get_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nvault.get %0", \
      ".insn i 0x2b, 6, %0, x0, ((2144)^2048)-2048") \
      : "=r"(xfrodo_vault_get_rd) : ); \
  xfrodo_vault_get_rd; })

/* J ends, and the vault is wiped */
#define xfrodo_vault_clear() \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nvault.clear", \
      ".insn i 0x2b, 6, x0, x0, ((2176)^2048)-2048") \
      : : )

/* rd = the CSR bits of the dirty units */
#define xfrodo_units_dirty() __extension__({ \
  uint32_t xfrodo_units_dirty_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nunits.dirty %0", \
      ".insn i 0x2b, 6, %0, x0, ((1280)^2048)-2048") \
      : "=r"(xfrodo_units_dirty_rd) : ); \
  xfrodo_units_dirty_rd; })

/* rd = (O != FREE), and if O is FREE, O = AWAY */
#define xfrodo_units_claim() __extension__({ \
  uint32_t xfrodo_units_claim_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nunits.claim %0", \
      ".insn i 0x2b, 6, %0, x0, ((1312)^2048)-2048") \
      : "=r"(xfrodo_units_claim_rd) : ); \
  xfrodo_units_claim_rd; })

/* rd = (O != RUNNING or W has a mark), then O = FREE, and W gets all marks */
#define xfrodo_units_release() __extension__({ \
  uint32_t xfrodo_units_release_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nunits.release %0", \
      ".insn i 0x2b, 6, %0, x0, ((1344)^2048)-2048") \
      : "=r"(xfrodo_units_release_rd) : ); \
  xfrodo_units_release_rd; })

/* rd = O, O = rs1 */
#define xfrodo_units_swap(rs1) __extension__({ \
  uint32_t xfrodo_units_swap_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nunits.swap %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((1408)^2048)-2048") \
      : "=r"(xfrodo_units_swap_rd) : XFRODO_REGISTER(rs1)); \
  xfrodo_units_swap_rd; })

/* rd = W, then W loses the bits of rs1 and gets those of rs2 */
#define xfrodo_units_watch(rs1, rs2) __extension__({ \
  uint32_t xfrodo_units_watch_rd; \
  XFRODO_ASM(XFRODO_SPELL(".option arch, +xfrodo1p2\nunits.watch %0, %z1, %z2", \
      ".insn r 0x2b, 6, 45, %0, %z1, %z2") \
      : "=r"(xfrodo_units_watch_rd) : XFRODO_REGISTER(rs1), XFRODO_REGISTER(rs2)); \
  xfrodo_units_watch_rd; })

#endif
#endif
