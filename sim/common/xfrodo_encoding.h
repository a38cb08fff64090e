// Generated from hw/cv32e40p-ext/xfrodo.yaml by `make generate`. Do not edit.
// clang-format off
#pragma once

#include <cstdint>

namespace xfrodo {

constexpr uint32_t kInfoCsr = 0xce0;
constexpr uint32_t kInfoVersion = 0x01000000;

constexpr uint32_t kUnitKeccak = 0x1;
constexpr uint32_t kUnitMac = 0x2;
constexpr uint32_t kUnitSampler = 0x4;
constexpr uint32_t kUnitZkne = 0x8;

constexpr int32_t round(uint32_t bits) { return int32_t((bits >> 20 & 0x1f) << 0); }
constexpr int32_t word_i(uint32_t bits) { return int32_t((bits >> 20 & 0x3f) << 0); }
constexpr int32_t word_s(uint32_t bits) { return int32_t((bits >> 7 & 0x1f) << 0 | (bits >> 25 & 0x1) << 5); }
constexpr int32_t word_m(uint32_t bits) { return int32_t((bits >> 20 & 0x1f) << 0 | (bits >> 7 & 0x1) << 5); }
constexpr int32_t offset(uint32_t bits) { return ((int32_t((bits >> 9 & 0x7) << 0 | (bits >> 25 & 0x7f) << 3) ^ 512) - 512) * 4; }
constexpr int32_t pair(uint32_t bits) { return int32_t((bits >> 25 & 0x1) << 0); }
constexpr int32_t byte(uint32_t bits) { return int32_t((bits >> 25 & 0x3) << 0); }

constexpr bool is_keccak_clear(uint32_t bits) { return (bits & 0xffffffff) == 0x4000602b; }
constexpr bool is_keccak_f1600(uint32_t bits) { return (bits & 0xfe0fffff) == 0x4200602b; }
constexpr bool is_keccak_f1600_all(uint32_t bits) { return (bits & 0xffffffff) == 0x4400602b; }
constexpr bool is_keccak_read(uint32_t bits) { return (bits & 0xfc00707f) == 0x4800602b; }
constexpr bool is_keccak_xor(uint32_t bits) { return (bits & 0xfc00707f) == 0x4c00602b; }
constexpr bool is_keccak_sw(uint32_t bits) { return (bits & 0x0000717f) == 0x0000502b; }
constexpr bool is_pq_mac2(uint32_t bits) { return (bits & 0xfe00707f) == 0x0000602b; }
constexpr bool is_pq_mac2_p(uint32_t bits) { return (bits & 0xfc00707f) == 0x0400602b; }
constexpr bool is_pq_mac2_lp(uint32_t bits) { return (bits & 0xfc00707f) == 0x0800602b; }
constexpr bool is_pq_mac2_hp(uint32_t bits) { return (bits & 0xfc00707f) == 0x0c00602b; }
constexpr bool is_pq_mac2_b(uint32_t bits) { return (bits & 0xf800707f) == 0x1000602b; }
constexpr bool is_pq_frodo_640(uint32_t bits) { return (bits & 0xfff0707f) == 0x2000602b; }
constexpr bool is_pq_frodo_976(uint32_t bits) { return (bits & 0xfff0707f) == 0x2200602b; }
constexpr bool is_pq_frodo_1344(uint32_t bits) { return (bits & 0xfff0707f) == 0x2400602b; }

}  // namespace xfrodo

// X(instruction, unit, match, mask)
#define XFRODO_ENCODINGS(X) \
  X(keccak_clear, kUnitKeccak, 0x4000602b, 0xffffffff) \
  X(keccak_f1600, kUnitKeccak, 0x4200602b, 0xff0fffff) \
  X(keccak_f1600, kUnitKeccak, 0x4300602b, 0xff8fffff) \
  X(keccak_f1600_all, kUnitKeccak, 0x4400602b, 0xffffffff) \
  X(keccak_read, kUnitKeccak, 0x4800602b, 0xfe00707f) \
  X(keccak_read, kUnitKeccak, 0x4a00602b, 0xff00707f) \
  X(keccak_read, kUnitKeccak, 0x4b00602b, 0xffe0707f) \
  X(keccak_xor, kUnitKeccak, 0x4c00602b, 0xfe00707f) \
  X(keccak_xor, kUnitKeccak, 0x4e00602b, 0xfe00787f) \
  X(keccak_xor, kUnitKeccak, 0x4e00682b, 0xfe007f7f) \
  X(keccak_sw, kUnitKeccak, 0x0000502b, 0x000071ff) \
  X(keccak_sw, kUnitKeccak, 0x000050ab, 0x010071ff) \
  X(keccak_sw, kUnitKeccak, 0x010050ab, 0x01e071ff) \
  X(pq_mac2, kUnitMac, 0x0000602b, 0xfe00707f) \
  X(pq_mac2_p, kUnitMac, 0x0400602b, 0xfc00707f) \
  X(pq_mac2_lp, kUnitMac, 0x0800602b, 0xfc00707f) \
  X(pq_mac2_hp, kUnitMac, 0x0c00602b, 0xfc00707f) \
  X(pq_mac2_b, kUnitMac, 0x1000602b, 0xf800707f) \
  X(pq_frodo_640, kUnitSampler, 0x2000602b, 0xfff0707f) \
  X(pq_frodo_976, kUnitSampler, 0x2200602b, 0xfff0707f) \
  X(pq_frodo_1344, kUnitSampler, 0x2400602b, 0xfff0707f)
