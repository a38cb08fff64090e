/* Generated from hw/cv32e40p-ext/xfrodo.yaml by `make generate`. Do not edit.
 *
 * The Xfrodo instructions, for C, C++ and assembly. Immediates must be constants.
 * Define XFRODO_MNEMONICS if the assembler has our patches; without it, `.insn` is used.
 */
/* clang-format off */
#ifndef XFRODO_H
#define XFRODO_H

#define XFRODO_INFO_CSR 0xce0
#define XFRODO_INFO_VERSION 0x01000000
#define XFRODO_UNIT_KECCAK 0x1
#define XFRODO_UNIT_MAC 0x2
#define XFRODO_UNIT_SAMPLER 0x4
#define XFRODO_UNIT_ZKNE 0x8
#define XFRODO_UNIT_TILE 0x10
#define XFRODO_UNIT_TRIVIUM 0x20

#ifdef __ASSEMBLER__
#ifdef XFRODO_MNEMONICS

.option arch, +xfrodo1p0, +zkne

#else

.macro keccak.clear
  .insn i 0x2b, 6, x0, x0, ((1024)^2048)-2048
.endm

.macro keccak.f1600 round:vararg
  .insn i 0x2b, 6, x0, x0, ((1056+((((\round)>>0)&31)<<0))^2048)-2048
.endm

.macro keccak.f1600.all
  .insn i 0x2b, 6, x0, x0, ((1088)^2048)-2048
.endm

.macro keccak.read rd, address:vararg
  .insn i 0x2b, 6, \rd, 1152+\address
.endm

.macro keccak.xor rs2, address:vararg
  .insn s 0x2b, 6, \rs2, 1216+\address
.endm

.macro keccak.sw word, address:vararg
  .irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31
  .if \n==(0+((((\word)>>0)&31)<<0))
  .insn s 0x2b, 5, x\n, 0+((((\word)>>5)&1)<<0)+\address
  .endif
  .endr
.endm

.macro pq.mac2 rd, rs1, rs2:vararg
  .insn r 0x2b, 6, 0, \rd, \rs1, \rs2
.endm

.macro pq.mac2.p rd, rs1, rs2, pair:vararg
  .insn r 0x2b, 6, 2+((((\pair)>>0)&1)<<0), \rd, \rs1, \rs2
.endm

.macro pq.mac2.lp rd, rs1, rs2, pair:vararg
  .insn r 0x2b, 6, 4+((((\pair)>>0)&1)<<0), \rd, \rs1, \rs2
.endm

.macro pq.mac2.hp rd, rs1, rs2, pair:vararg
  .insn r 0x2b, 6, 6+((((\pair)>>0)&1)<<0), \rd, \rs1, \rs2
.endm

.macro pq.mac2.b rd, rs1, rs2, byte:vararg
  .insn r 0x2b, 6, 8+((((\byte)>>0)&3)<<0), \rd, \rs1, \rs2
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

.macro aes32esi rd, rs1, rs2, bs:vararg
  .insn r 0x33, 0, 17+((((\bs)>>0)&3)<<5), \rd, \rs1, \rs2
.endm

.macro aes32esmi rd, rs1, rs2, bs:vararg
  .insn r 0x33, 0, 19+((((\bs)>>0)&3)<<5), \rd, \rs1, \rs2
.endm

.macro tile.clear
  .insn i 0x2b, 7, x0, x0, ((0)^2048)-2048
.endm

.macro tile.read rd, address:vararg
  .insn i 0x2b, 7, \rd, 640+\address
.endm

.macro tile.write rs2, address:vararg
  .insn s 0x2b, 7, \rs2, 704+\address
.endm

.macro tile.write.f rs2, address:vararg
  .insn s 0x2b, 7, \rs2, 768+\address
.endm

.macro tile.write.v rs2, column:vararg
  .insn r 0x2b, 7, 8+((((\column)>>0)&7)<<0), x0, x0, \rs2
.endm

.macro tile.seed rs1:vararg
  .insn i 0x2b, 7, x0, \rs1, ((32)^2048)-2048
.endm

.macro tile.mac rs1, half:vararg
  .insn i 0x2b, 7, x0, \rs1, ((64+((((\half)>>0)&1)<<5))^2048)-2048
.endm

.macro tile.dot rs1:vararg
  .insn i 0x2b, 7, x0, \rs1, ((128)^2048)-2048
.endm

.macro tile.sum rd, rs1, quarter:vararg
  .insn i 0x2b, 7, \rd, \rs1, ((512+((((\quarter)>>0)&3)<<5))^2048)-2048
.endm

.macro tile.pack15 rd, rs1, rs2, skip:vararg
  .insn r 0x2b, 7, 32+((((\skip)>>1)&15)<<0), \rd, \rs1, \rs2
.endm

.macro tile.unpack15 rd, rs1, rs2, skip:vararg
  .insn r 0x2b, 7, 48+((((\skip)>>1)&15)<<0), \rd, \rs1, \rs2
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

#endif
#else

#include <stdint.h>

#ifdef XFRODO_MNEMONICS
#define XFRODO_SPELL(named, raw) ".option push\n" named "\n.option pop"
#else
#define XFRODO_SPELL(named, raw) raw
#endif

/* The version and the units present. Traps on a core that has none. */
#define xfrodo_info() __extension__({ \
  uint32_t xfrodo_info_rd; \
  __asm__ __volatile__(".insn i 0x73, 2, %0, x0, -800" \
      : "=r"(xfrodo_info_rd)); \
  xfrodo_info_rd; })

/* K = 0 */
#define xfrodo_keccak_clear() \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\nkeccak.clear", \
      ".insn i 0x2b, 6, x0, x0, ((1024)^2048)-2048") \
      : : )

/* K = Round(K, round) */
#define xfrodo_keccak_f1600(round) \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\nkeccak.f1600 %0", \
      ".insn i 0x2b, 6, x0, x0, ((1056+((((%0)>>0)&31)<<0))^2048)-2048") \
      : : "n"(round))

/* K = Round(K, r) for r = 0 to 23 */
#define xfrodo_keccak_f1600_all() \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\nkeccak.f1600.all", \
      ".insn i 0x2b, 6, x0, x0, ((1088)^2048)-2048") \
      : : )

/* rd = K[rs1 + word] */
#define xfrodo_keccak_read(word, rs1) __extension__({ \
  uint32_t xfrodo_keccak_read_rd; \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\nkeccak.read %0, %1(%z2)", \
      ".insn i 0x2b, 6, %0, 1152+%1(%z2)") \
      : "=r"(xfrodo_keccak_read_rd) : "n"(word), "rJ"(rs1)); \
  xfrodo_keccak_read_rd; })

/* K[rs1 + word] ^= rs2 */
#define xfrodo_keccak_xor(rs2, word, rs1) \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\nkeccak.xor %z0, %1(%z2)", \
      ".insn s 0x2b, 6, %z0, 1216+%1(%z2)") \
      : : "rJ"(rs2), "n"(word), "rJ"(rs1))

/* memory[rs1 + offset] = K[word] */
#define xfrodo_keccak_sw(word, offset, rs1) \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\nkeccak.sw %0, %1(%z2)", \
      ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n.if \\n==(0+((((%0)>>0)&31)<<0))\n.insn s 0x2b, 5, x\\n, 0+((((%0)>>5)&1)<<0)+%1(%z2)\n.endif\n.endr") \
      : : "n"(word), "n"(offset), "rJ"(rs1) : "memory")

/* rd.h[i] += rs1.h[i] * rs2.h[i] */
#define xfrodo_pq_mac2(rd, rs1, rs2) __extension__({ \
  uint32_t xfrodo_pq_mac2_rd = (rd); \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\npq.mac2 %0, %z1, %z2", \
      ".insn r 0x2b, 6, 0, %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_rd) : "rJ"(rs1), "rJ"(rs2)); \
  xfrodo_pq_mac2_rd; })

/* rd.h[i] += rs1.h[i] * rs2.b[2 * pair + i] */
#define xfrodo_pq_mac2_p(rd, rs1, rs2, pair) __extension__({ \
  uint32_t xfrodo_pq_mac2_p_rd = (rd); \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\npq.mac2.p %0, %z1, %z2, %3", \
      ".insn r 0x2b, 6, 2+((((%3)>>0)&1)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_p_rd) : "rJ"(rs1), "rJ"(rs2), "n"(pair)); \
  xfrodo_pq_mac2_p_rd; })

/* rd.h[i] += rs1.h[0] * rs2.b[2 * pair + i] */
#define xfrodo_pq_mac2_lp(rd, rs1, rs2, pair) __extension__({ \
  uint32_t xfrodo_pq_mac2_lp_rd = (rd); \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\npq.mac2.lp %0, %z1, %z2, %3", \
      ".insn r 0x2b, 6, 4+((((%3)>>0)&1)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_lp_rd) : "rJ"(rs1), "rJ"(rs2), "n"(pair)); \
  xfrodo_pq_mac2_lp_rd; })

/* rd.h[i] += rs1.h[1] * rs2.b[2 * pair + i] */
#define xfrodo_pq_mac2_hp(rd, rs1, rs2, pair) __extension__({ \
  uint32_t xfrodo_pq_mac2_hp_rd = (rd); \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\npq.mac2.hp %0, %z1, %z2, %3", \
      ".insn r 0x2b, 6, 6+((((%3)>>0)&1)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_hp_rd) : "rJ"(rs1), "rJ"(rs2), "n"(pair)); \
  xfrodo_pq_mac2_hp_rd; })

/* rd.h[i] += rs1.h[i] * rs2.b[byte] */
#define xfrodo_pq_mac2_b(rd, rs1, rs2, byte) __extension__({ \
  uint32_t xfrodo_pq_mac2_b_rd = (rd); \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\npq.mac2.b %0, %z1, %z2, %3", \
      ".insn r 0x2b, 6, 8+((((%3)>>0)&3)<<0), %0, %z1, %z2") \
      : "+r"(xfrodo_pq_mac2_b_rd) : "rJ"(rs1), "rJ"(rs2), "n"(byte)); \
  xfrodo_pq_mac2_b_rd; })

/* rd.h[i] = Noise640(rs1.h[i]) */
#define xfrodo_pq_frodo_640(rs1) __extension__({ \
  uint32_t xfrodo_pq_frodo_640_rd; \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\npq.frodo_640 %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((512)^2048)-2048") \
      : "=r"(xfrodo_pq_frodo_640_rd) : "rJ"(rs1)); \
  xfrodo_pq_frodo_640_rd; })

/* rd.h[i] = Noise976(rs1.h[i]) */
#define xfrodo_pq_frodo_976(rs1) __extension__({ \
  uint32_t xfrodo_pq_frodo_976_rd; \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\npq.frodo_976 %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((544)^2048)-2048") \
      : "=r"(xfrodo_pq_frodo_976_rd) : "rJ"(rs1)); \
  xfrodo_pq_frodo_976_rd; })

/* rd.h[i] = Noise1344(rs1.h[i]) */
#define xfrodo_pq_frodo_1344(rs1) __extension__({ \
  uint32_t xfrodo_pq_frodo_1344_rd; \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\npq.frodo_1344 %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((576)^2048)-2048") \
      : "=r"(xfrodo_pq_frodo_1344_rd) : "rJ"(rs1)); \
  xfrodo_pq_frodo_1344_rd; })

/* rd = rs1 ^ rol(SubByte(rs2.b[bs]), 8 * bs) */
#define xfrodo_aes32esi(rs1, rs2, bs) __extension__({ \
  uint32_t xfrodo_aes32esi_rd; \
  __asm__(XFRODO_SPELL(".option arch, +zkne\naes32esi %0, %z1, %z2, %3", \
      ".insn r 0x33, 0, 17+((((%3)>>0)&3)<<5), %0, %z1, %z2") \
      : "=r"(xfrodo_aes32esi_rd) : "rJ"(rs1), "rJ"(rs2), "n"(bs)); \
  xfrodo_aes32esi_rd; })

/* rd = rs1 ^ rol(MixColumn(SubByte(rs2.b[bs])), 8 * bs) */
#define xfrodo_aes32esmi(rs1, rs2, bs) __extension__({ \
  uint32_t xfrodo_aes32esmi_rd; \
  __asm__(XFRODO_SPELL(".option arch, +zkne\naes32esmi %0, %z1, %z2, %3", \
      ".insn r 0x33, 0, 19+((((%3)>>0)&3)<<5), %0, %z1, %z2") \
      : "=r"(xfrodo_aes32esmi_rd) : "rJ"(rs1), "rJ"(rs2), "n"(bs)); \
  xfrodo_aes32esmi_rd; })

/* X = 0 */
#define xfrodo_tile_clear() \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.clear", \
      ".insn i 0x2b, 7, x0, x0, ((0)^2048)-2048") \
      : : )

/* rd = X[rs1 + index] */
#define xfrodo_tile_read(index, rs1) __extension__({ \
  uint32_t xfrodo_tile_read_rd; \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.read %0, %1(%z2)", \
      ".insn i 0x2b, 7, %0, 640+%1(%z2)") \
      : "=r"(xfrodo_tile_read_rd) : "n"(index), "rJ"(rs1)); \
  xfrodo_tile_read_rd; })

/* X[rs1 + index] = rs2 */
#define xfrodo_tile_write(rs2, index, rs1) \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.write %z0, %1(%z2)", \
      ".insn s 0x2b, 7, %z0, 704+%1(%z2)") \
      : : "rJ"(rs2), "n"(index), "rJ"(rs1))

/* F[rs1 + index].h[i] = rs2.h[i] */
#define xfrodo_tile_write_f(rs2, index, rs1) \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.write.f %z0, %1(%z2)", \
      ".insn s 0x2b, 7, %z0, 768+%1(%z2)") \
      : : "rJ"(rs2), "n"(index), "rJ"(rs1))

/* V[column] = rs2 */
#define xfrodo_tile_write_v(rs2, column) \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.write.v %z0, %1", \
      ".insn r 0x2b, 7, 8+((((%1)>>0)&7)<<0), x0, x0, %z0") \
      : : "rJ"(rs2), "n"(column))

/* K = Z, with K[0] ^= rs1 and K[41] = 0x80000000 */
#define xfrodo_tile_seed(rs1) \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.seed %z0", \
      ".insn i 0x2b, 7, x0, %z0, ((32)^2048)-2048") \
      : : "rJ"(rs1))

/* M[8 * p + k].h[i] += K[w].h[i] * Factor(V[k].h[half]) for (w, p) in Run(rs1) */
#define xfrodo_tile_mac(rs1, half) \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.mac %z0, %1", \
      ".insn i 0x2b, 7, x0, %z0, ((64+((((%1)>>0)&1)<<5))^2048)-2048") \
      : : "rJ"(rs1), "n"(half))

/* V[k].h[i] += K[w].h[i] * F[8 * p + k].h[i] for (w, p) in Run(rs1) */
#define xfrodo_tile_dot(rs1) \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.dot %z0", \
      ".insn i 0x2b, 7, x0, %z0, ((128)^2048)-2048") \
      : : "rJ"(rs1))

/* rd.h[i] = rs1.h[i] + V[k].h[0] + V[k].h[1], then V[k] = 0, for k = 2 * quarter + i */
#define xfrodo_tile_sum(rs1, quarter) __extension__({ \
  uint32_t xfrodo_tile_sum_rd; \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.sum %0, %z1, %2", \
      ".insn i 0x2b, 7, %0, %z1, ((512+((((%2)>>0)&3)<<5))^2048)-2048") \
      : "=r"(xfrodo_tile_sum_rd) : "rJ"(rs1), "n"(quarter)); \
  xfrodo_tile_sum_rd; })

/* rd = Pack15(rs1, rs2) without its first skip bits */
#define xfrodo_tile_pack15(rs1, rs2, skip) __extension__({ \
  uint32_t xfrodo_tile_pack15_rd; \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.pack15 %0, %z1, %z2, %3", \
      ".insn r 0x2b, 7, 32+((((%3)>>1)&15)<<0), %0, %z1, %z2") \
      : "=r"(xfrodo_tile_pack15_rd) : "rJ"(rs1), "rJ"(rs2), "n"(skip)); \
  xfrodo_tile_pack15_rd; })

/* rd = Unpack15(rs1, rs2 without their first skip bits) */
#define xfrodo_tile_unpack15(rs1, rs2, skip) __extension__({ \
  uint32_t xfrodo_tile_unpack15_rd; \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.unpack15 %0, %z1, %z2, %3", \
      ".insn r 0x2b, 7, 48+((((%3)>>1)&15)<<0), %0, %z1, %z2") \
      : "=r"(xfrodo_tile_unpack15_rd) : "rJ"(rs1), "rJ"(rs2), "n"(skip)); \
  xfrodo_tile_unpack15_rd; })

/* rd.b[j] = rs1.b[j ^ 1] */
#define xfrodo_tile_pack16(rs1) __extension__({ \
  uint32_t xfrodo_tile_pack16_rd; \
  __asm__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntile.pack16 %0, %z1", \
      ".insn i 0x2b, 7, %0, %z1, ((832)^2048)-2048") \
      : "=r"(xfrodo_tile_pack16_rd) : "rJ"(rs1)); \
  xfrodo_tile_pack16_rd; })

/* rd = the next 32 bits of T's stream */
#define xfrodo_trivium_next() __extension__({ \
  uint32_t xfrodo_trivium_next_rd; \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntrivium.next %0", \
      ".insn i 0x2b, 6, %0, x0, ((1536)^2048)-2048") \
      : "=r"(xfrodo_trivium_next_rd) : ); \
  xfrodo_trivium_next_rd; })

/* rd = T[0], T[j] = T[j + 1], T[8] = rs1 */
#define xfrodo_trivium_shift(rs1) __extension__({ \
  uint32_t xfrodo_trivium_shift_rd; \
  __asm__ __volatile__(XFRODO_SPELL(".option arch, +xfrodo1p0\ntrivium.shift %0, %z1", \
      ".insn i 0x2b, 6, %0, %z1, ((1568)^2048)-2048") \
      : "=r"(xfrodo_trivium_shift_rd) : "rJ"(rs1)); \
  xfrodo_trivium_shift_rd; })

#endif
#endif
