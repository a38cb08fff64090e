// Generated from hw/cv32e40p-ext/xfrodo.yaml by `make generate`. Do not edit.
// clang-format off
#pragma once

#include <cstdint>

namespace xfrodo {

constexpr uint32_t kInfoCsr = 0xce0;
constexpr uint32_t kInfoVersion = 0x01020000;

constexpr uint32_t kUnitKeccak = 0x1;
constexpr uint32_t kUnitMac = 0x2;
constexpr uint32_t kUnitSampler = 0x4;
constexpr uint32_t kUnitZkne = 0x8;
constexpr uint32_t kUnitTile = 0x10;
constexpr uint32_t kUnitTrivium = 0x20;
constexpr uint32_t kUnitAes = 0x40;
constexpr uint32_t kUnitVault = 0x80;

constexpr unsigned kKeccakWords = 50;
constexpr unsigned kTriviumWords = 9;
constexpr unsigned kTileSlots = 56;
constexpr unsigned kTileColumns = 8;
constexpr unsigned kTileFields = 3;
constexpr unsigned kTileFieldStride = 64;
constexpr unsigned kTileRunWords = 42;
constexpr unsigned kTileNoiseWords = 34;
constexpr unsigned kTileAesWords = 4;
constexpr unsigned kTileSeedWords = 6;
constexpr unsigned kTileFarSlots = 4096;
constexpr unsigned kTileSlotStep = 4;
constexpr unsigned kTileVectorIndex = 448;
constexpr unsigned kTileSeedIndex = 456;
constexpr unsigned kTileStateWords = 462;
constexpr unsigned kTileFieldWords = 512;
constexpr unsigned kTilePaddingWord = 41;
constexpr unsigned kOwnerFree = 0;
constexpr unsigned kOwnerRunning = 2;
constexpr unsigned kOwnerAway = 4;
constexpr unsigned kMarkFar = 32768;
constexpr unsigned kWatchSlotsShift = 16;
constexpr unsigned kViewWords = 0;
constexpr unsigned kViewFields = 268435456;
constexpr unsigned kViewPairs = 536870912;
constexpr unsigned kSourceStream = 0;
constexpr unsigned kSourceTiles = 1073741824;
constexpr unsigned kSourceAes = 2147483648;
constexpr unsigned kVaultKeygen = 0;
constexpr unsigned kVaultEncaps = 1;
constexpr unsigned kVaultDecaps = 2;
constexpr unsigned kVaultRenew = 3;
constexpr unsigned kVaultLongKey = 4;
constexpr unsigned kVaultN640 = 0;
constexpr unsigned kVaultN976 = 8;
constexpr unsigned kVaultN1344 = 16;
constexpr unsigned kVaultN176 = 24;
constexpr unsigned kVaultSalt = 32;
constexpr unsigned kVaultAes = 64;
constexpr unsigned kVaultIdle = 0;
constexpr unsigned kVaultDone = 1;
constexpr unsigned kVaultFault = 2;
constexpr unsigned kVaultNoEntropy = 3;
constexpr unsigned kVaultPaused = 4;
constexpr unsigned kVaultWants = 5;
constexpr unsigned kVaultGives = 6;
constexpr unsigned kVaultStatusMask = 7;
constexpr unsigned kVaultPauseEntries = 1024;

constexpr int32_t round(uint32_t bits) { return int32_t((bits >> 20 & 0x1f) << 0); }
constexpr int32_t word_i(uint32_t bits) { return int32_t((bits >> 20 & 0x3f) << 0); }
constexpr int32_t word_s(uint32_t bits) { return int32_t((bits >> 7 & 0x1f) << 0 | (bits >> 25 & 0x1) << 5); }
constexpr int32_t word_m(uint32_t bits) { return int32_t((bits >> 20 & 0x1f) << 0 | (bits >> 7 & 0x1) << 5); }
constexpr int32_t offset(uint32_t bits) { return ((int32_t((bits >> 9 & 0x7) << 0 | (bits >> 25 & 0x7f) << 3) ^ 512) - 512) * 4; }
constexpr int32_t pair(uint32_t bits) { return int32_t((bits >> 25 & 0x1) << 0); }
constexpr int32_t byte(uint32_t bits) { return int32_t((bits >> 25 & 0x3) << 0); }
constexpr int32_t index_i(uint32_t bits) { return int32_t((bits >> 20 & 0x3f) << 0); }
constexpr int32_t index_s(uint32_t bits) { return int32_t((bits >> 7 & 0x1f) << 0 | (bits >> 25 & 0x1) << 5); }
constexpr int32_t column(uint32_t bits) { return int32_t((bits >> 25 & 0x7) << 0); }
constexpr int32_t half(uint32_t bits) { return int32_t((bits >> 25 & 0x1) << 0); }
constexpr int32_t quarter(uint32_t bits) { return int32_t((bits >> 25 & 0x3) << 0); }
constexpr int32_t skip(uint32_t bits) { return (int32_t((bits >> 25 & 0xf) << 0)) * 2; }
constexpr int32_t table(uint32_t bits) { return int32_t((bits >> 25 & 0x3) << 0); }

constexpr bool is_keccak_clear(uint32_t bits) { return (bits & 0xffffffff) == 0x4000602b; }
constexpr bool is_keccak_f1600(uint32_t bits) { return (bits & 0xfe0fffff) == 0x4200602b; }
constexpr bool is_keccak_f1600_all(uint32_t bits) { return (bits & 0xffffffff) == 0x4400602b; }
constexpr bool is_keccak_f1600_count(uint32_t bits) { return (bits & 0xfff0707f) == 0x4600602b; }
constexpr bool is_keccak_read(uint32_t bits) { return (bits & 0xfc00707f) == 0x4800602b; }
constexpr bool is_keccak_xor(uint32_t bits) { return (bits & 0xfc00707f) == 0x4c00602b; }
constexpr bool is_keccak_sw(uint32_t bits) { return (bits & 0x0000717f) == 0x0000502b; }
constexpr bool is_keccak_lw(uint32_t bits) { return (bits & 0x0000717f) == 0x0000512b; }
constexpr bool is_pq_mac2(uint32_t bits) { return (bits & 0xfe00707f) == 0x0000602b; }
constexpr bool is_pq_mac2_p(uint32_t bits) { return (bits & 0xfc00707f) == 0x0400602b; }
constexpr bool is_pq_mac2_lp(uint32_t bits) { return (bits & 0xfc00707f) == 0x0800602b; }
constexpr bool is_pq_mac2_hp(uint32_t bits) { return (bits & 0xfc00707f) == 0x0c00602b; }
constexpr bool is_pq_mac2_b(uint32_t bits) { return (bits & 0xf800707f) == 0x1000602b; }
constexpr bool is_pq_frodo_640(uint32_t bits) { return (bits & 0xfff0707f) == 0x2000602b; }
constexpr bool is_pq_frodo_976(uint32_t bits) { return (bits & 0xfff0707f) == 0x2200602b; }
constexpr bool is_pq_frodo_1344(uint32_t bits) { return (bits & 0xfff0707f) == 0x2400602b; }
constexpr bool is_tile_clear(uint32_t bits) { return (bits & 0xffffffff) == 0x0000702b; }
constexpr bool is_tile_read(uint32_t bits) { return (bits & 0xfc00707f) == 0x2800702b; }
constexpr bool is_tile_write(uint32_t bits) { return (bits & 0xfc00707f) == 0x2c00702b; }
constexpr bool is_tile_write_f(uint32_t bits) { return (bits & 0xfc00707f) == 0x3000702b; }
constexpr bool is_tile_write_v(uint32_t bits) { return (bits & 0xf00fffff) == 0x1000702b; }
constexpr bool is_tile_seed(uint32_t bits) { return (bits & 0xfff07fff) == 0x0200702b; }
constexpr bool is_tile_mac(uint32_t bits) { return (bits & 0xfdf07fff) == 0x0400702b; }
constexpr bool is_tile_dot(uint32_t bits) { return (bits & 0xfff07fff) == 0x0800702b; }
constexpr bool is_tile_sum(uint32_t bits) { return (bits & 0xf9f0707f) == 0x2000702b; }
constexpr bool is_tile_pack15(uint32_t bits) { return (bits & 0xe000707f) == 0x4000702b; }
constexpr bool is_tile_unpack15(uint32_t bits) { return (bits & 0xe000707f) == 0x6000702b; }
constexpr bool is_tile_pack16(uint32_t bits) { return (bits & 0xfff0707f) == 0x3400702b; }
constexpr bool is_trivium_next(uint32_t bits) { return (bits & 0xfffff07f) == 0x6000602b; }
constexpr bool is_trivium_shift(uint32_t bits) { return (bits & 0xfff0707f) == 0x6200602b; }
constexpr bool is_tile_slots(uint32_t bits) { return (bits & 0xfffff07f) == 0x9400702b; }
constexpr bool is_tile_base(uint32_t bits) { return (bits & 0xfffff07f) == 0x9800702b; }
constexpr bool is_tile_read_far(uint32_t bits) { return (bits & 0xfc00707f) == 0x8000702b; }
constexpr bool is_tile_write_far(uint32_t bits) { return (bits & 0xfc00707f) == 0x8400702b; }
constexpr bool is_tile_mac_far(uint32_t bits) { return (bits & 0xfdf07fff) == 0x8800702b; }
constexpr bool is_tile_mac_word(uint32_t bits) { return (bits & 0xfc007fff) == 0x9000702b; }
constexpr bool is_tile_dot_far(uint32_t bits) { return (bits & 0xfff07fff) == 0x8c00702b; }
constexpr bool is_tile_clear_far(uint32_t bits) { return (bits & 0xfff07fff) == 0x8e00702b; }
constexpr bool is_tile_aes(uint32_t bits) { return (bits & 0xfff07fff) == 0x9600702b; }
constexpr bool is_tile_mac_row(uint32_t bits) { return (bits & 0xfc00707f) == 0x9c00702b; }
constexpr bool is_tile_dot_row(uint32_t bits) { return (bits & 0xfe00707f) == 0x9a00702b; }
constexpr bool is_tile_noise(uint32_t bits) { return (bits & 0xf800707f) == 0xa000702b; }
constexpr bool is_tile_dot_word(uint32_t bits) { return (bits & 0xfc00707f) == 0xa800702b; }
constexpr bool is_tile_dot16(uint32_t bits) { return (bits & 0xfff07fff) == 0xac00702b; }
constexpr bool is_tile_put(uint32_t bits) { return (bits & 0xfe00707f) == 0xae00702b; }
constexpr bool is_tile_match15(uint32_t bits) { return (bits & 0xfc00707f) == 0xb000702b; }
constexpr bool is_tile_match16(uint32_t bits) { return (bits & 0xfe007fff) == 0xb400702b; }
constexpr bool is_tile_read16(uint32_t bits) { return (bits & 0xfc00707f) == 0xb800702b; }
constexpr bool is_vault_start(uint32_t bits) { return (bits & 0xfe00707f) == 0x8000602b; }
constexpr bool is_vault_step(uint32_t bits) { return (bits & 0xfffff07f) == 0x8200602b; }
constexpr bool is_vault_put(uint32_t bits) { return (bits & 0xfe0fffff) == 0x8400602b; }
constexpr bool is_vault_get(uint32_t bits) { return (bits & 0xfffff07f) == 0x8600602b; }
constexpr bool is_vault_clear(uint32_t bits) { return (bits & 0xffffffff) == 0x8800602b; }
constexpr bool is_units_dirty(uint32_t bits) { return (bits & 0xfffff07f) == 0x5000602b; }
constexpr bool is_units_claim(uint32_t bits) { return (bits & 0xfffff07f) == 0x5200602b; }
constexpr bool is_units_release(uint32_t bits) { return (bits & 0xfffff07f) == 0x5400602b; }
constexpr bool is_units_swap(uint32_t bits) { return (bits & 0xfff0707f) == 0x5800602b; }
constexpr bool is_units_watch(uint32_t bits) { return (bits & 0xfe00707f) == 0x5a00602b; }

constexpr bool cleans_keccak(uint32_t bits) {
  return is_keccak_clear(bits);
}
constexpr bool cleans_tile(uint32_t bits) {
  return is_tile_clear(bits);
}
constexpr bool cleans_vault(uint32_t bits) {
  return is_vault_clear(bits);
}
constexpr bool counts(uint32_t bits) {
  return is_keccak_f1600_count(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_put(bits);
}
constexpr bool fills_keccak(uint32_t bits) {
  return is_keccak_f1600(bits) ||
         is_keccak_f1600_all(bits) ||
         is_keccak_f1600_count(bits) ||
         is_keccak_xor(bits) ||
         is_keccak_lw(bits) ||
         is_tile_seed(bits) ||
         is_tile_aes(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_dot16(bits) ||
         is_tile_put(bits) ||
         is_tile_match16(bits) ||
         is_vault_step(bits);
}
constexpr bool fills_tile(uint32_t bits) {
  return is_tile_write(bits) ||
         is_tile_write_f(bits) ||
         is_tile_write_v(bits) ||
         is_tile_mac(bits) ||
         is_tile_dot(bits) ||
         is_tile_write_far(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_mac_word(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_dot_word(bits) ||
         is_tile_dot16(bits) ||
         is_tile_put(bits) ||
         is_tile_match15(bits) ||
         is_tile_match16(bits);
}
constexpr bool fills_trivium(uint32_t bits) {
  return is_trivium_next(bits) ||
         is_trivium_shift(bits);
}
constexpr bool fills_vault(uint32_t bits) {
  return is_vault_start(bits) ||
         is_vault_step(bits) ||
         is_vault_put(bits) ||
         is_vault_get(bits);
}
constexpr bool occupies_feed(uint32_t bits) {
  return is_tile_seed(bits) ||
         is_tile_mac(bits) ||
         is_tile_dot(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_aes(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_dot16(bits) ||
         is_tile_put(bits) ||
         is_tile_match16(bits);
}
constexpr bool occupies_keccak(uint32_t bits) {
  return is_keccak_f1600_all(bits) ||
         is_keccak_f1600_count(bits) ||
         is_tile_seed(bits) ||
         is_tile_mac(bits) ||
         is_tile_dot(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_aes(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_dot16(bits) ||
         is_tile_put(bits) ||
         is_tile_match16(bits) ||
         is_vault_step(bits);
}
constexpr bool occupies_last_write(uint32_t bits) {
  return is_tile_write(bits) ||
         is_tile_write_f(bits) ||
         is_tile_write_far(bits) ||
         is_tile_mac_word(bits);
}
constexpr bool occupies_steps(uint32_t bits) {
  return is_tile_clear(bits) ||
         is_tile_seed(bits) ||
         is_tile_mac(bits) ||
         is_tile_dot(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_clear_far(bits) ||
         is_tile_aes(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_dot16(bits) ||
         is_tile_put(bits) ||
         is_tile_match16(bits);
}
constexpr bool occupies_sums(uint32_t bits) {
  return is_tile_mac(bits) ||
         is_tile_dot(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_dot_word(bits) ||
         is_tile_dot16(bits) ||
         is_tile_match15(bits) ||
         is_tile_match16(bits);
}
constexpr bool occupies_vault(uint32_t bits) {
  return is_vault_start(bits) ||
         is_vault_step(bits) ||
         is_vault_put(bits) ||
         is_vault_get(bits) ||
         is_vault_clear(bits);
}
constexpr bool occupies_writes(uint32_t bits) {
  return is_tile_clear(bits) ||
         is_tile_write(bits) ||
         is_tile_write_f(bits) ||
         is_tile_mac(bits) ||
         is_tile_write_far(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_mac_word(bits) ||
         is_tile_clear_far(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_put(bits);
}
constexpr bool starts_clear(uint32_t bits) {
  return is_tile_clear(bits) ||
         is_tile_clear_far(bits);
}
constexpr bool starts_dot(uint32_t bits) {
  return is_tile_dot(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_dot_word(bits) ||
         is_tile_dot16(bits);
}
constexpr bool starts_mac(uint32_t bits) {
  return is_tile_mac(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_mac_word(bits) ||
         is_tile_mac_row(bits);
}
constexpr bool uses_far(uint32_t bits) {
  return is_tile_read_far(bits) ||
         is_tile_write_far(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_mac_word(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_clear_far(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_dot_word(bits) ||
         is_tile_dot16(bits) ||
         is_tile_put(bits) ||
         is_tile_match15(bits) ||
         is_tile_match16(bits) ||
         is_tile_read16(bits);
}
constexpr bool uses_keccak(uint32_t bits) {
  return is_keccak_clear(bits) ||
         is_keccak_f1600(bits) ||
         is_keccak_f1600_all(bits) ||
         is_keccak_f1600_count(bits) ||
         is_keccak_read(bits) ||
         is_keccak_xor(bits) ||
         is_keccak_sw(bits) ||
         is_keccak_lw(bits) ||
         is_tile_seed(bits) ||
         is_tile_mac(bits) ||
         is_tile_dot(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_aes(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_dot16(bits) ||
         is_tile_put(bits) ||
         is_tile_match16(bits) ||
         is_vault_step(bits);
}
constexpr bool uses_tile(uint32_t bits) {
  return is_tile_clear(bits) ||
         is_tile_read(bits) ||
         is_tile_write(bits) ||
         is_tile_write_f(bits) ||
         is_tile_write_v(bits) ||
         is_tile_seed(bits) ||
         is_tile_mac(bits) ||
         is_tile_dot(bits) ||
         is_tile_sum(bits) ||
         is_tile_read_far(bits) ||
         is_tile_write_far(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_mac_word(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_clear_far(bits) ||
         is_tile_aes(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_dot_word(bits) ||
         is_tile_dot16(bits) ||
         is_tile_put(bits) ||
         is_tile_match15(bits) ||
         is_tile_match16(bits) ||
         is_tile_read16(bits);
}
constexpr bool uses_trivium(uint32_t bits) {
  return is_trivium_next(bits) ||
         is_trivium_shift(bits);
}
constexpr bool uses_vault(uint32_t bits) {
  return is_vault_start(bits) ||
         is_vault_step(bits) ||
         is_vault_put(bits) ||
         is_vault_get(bits) ||
         is_vault_clear(bits);
}
constexpr bool waits_for_feed(uint32_t bits) {
  return is_tile_seed(bits) ||
         is_tile_mac(bits) ||
         is_tile_dot(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_aes(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_noise(bits) ||
         is_tile_dot16(bits) ||
         is_tile_put(bits) ||
         is_tile_match16(bits);
}
constexpr bool waits_for_keccak(uint32_t bits) {
  return is_keccak_clear(bits) ||
         is_keccak_f1600(bits) ||
         is_keccak_f1600_all(bits) ||
         is_keccak_f1600_count(bits) ||
         is_keccak_read(bits) ||
         is_keccak_xor(bits) ||
         is_keccak_sw(bits) ||
         is_keccak_lw(bits) ||
         is_vault_step(bits);
}
constexpr bool waits_for_last_write(uint32_t bits) {
  return is_tile_write_f(bits) ||
         is_tile_mac_word(bits);
}
constexpr bool waits_for_steps(uint32_t bits) {
  return is_tile_clear(bits) ||
         is_tile_write(bits) ||
         is_tile_write_f(bits) ||
         is_tile_write_far(bits) ||
         is_tile_mac_word(bits) ||
         is_tile_clear_far(bits) ||
         is_tile_dot_word(bits) ||
         is_tile_match15(bits);
}
constexpr bool waits_for_sums(uint32_t bits) {
  return is_tile_clear(bits) ||
         is_tile_read(bits) ||
         is_tile_write(bits) ||
         is_tile_write_v(bits) ||
         is_tile_mac(bits) ||
         is_tile_sum(bits) ||
         is_tile_read_far(bits) ||
         is_tile_mac_far(bits) ||
         is_tile_mac_word(bits) ||
         is_tile_mac_row(bits) ||
         is_tile_read16(bits);
}
constexpr bool waits_for_vault(uint32_t bits) {
  return is_vault_start(bits) ||
         is_vault_step(bits) ||
         is_vault_put(bits) ||
         is_vault_get(bits) ||
         is_vault_clear(bits);
}
constexpr bool waits_for_writes(uint32_t bits) {
  return is_tile_clear(bits) ||
         is_tile_read(bits) ||
         is_tile_dot(bits) ||
         is_tile_read_far(bits) ||
         is_tile_dot_far(bits) ||
         is_tile_dot_row(bits) ||
         is_tile_dot_word(bits) ||
         is_tile_dot16(bits) ||
         is_tile_match15(bits) ||
         is_tile_match16(bits) ||
         is_tile_read16(bits);
}

}  // namespace xfrodo

// X(instruction, the units of which it needs one, match, mask)
#define XFRODO_ENCODINGS(X) \
  X(keccak_clear, (kUnitKeccak), 0x4000602b, 0xffffffff) \
  X(keccak_f1600, (kUnitKeccak), 0x4200602b, 0xff0fffff) \
  X(keccak_f1600, (kUnitKeccak), 0x4300602b, 0xff8fffff) \
  X(keccak_f1600_all, (kUnitKeccak), 0x4400602b, 0xffffffff) \
  X(keccak_f1600_count, (kUnitKeccak), 0x4600602b, 0xfff0707f) \
  X(keccak_read, (kUnitKeccak), 0x4800602b, 0xfe00707f) \
  X(keccak_read, (kUnitKeccak), 0x4a00602b, 0xff00707f) \
  X(keccak_read, (kUnitKeccak), 0x4b00602b, 0xffe0707f) \
  X(keccak_xor, (kUnitKeccak), 0x4c00602b, 0xfe00707f) \
  X(keccak_xor, (kUnitKeccak), 0x4e00602b, 0xfe00787f) \
  X(keccak_xor, (kUnitKeccak), 0x4e00682b, 0xfe007f7f) \
  X(keccak_sw, (kUnitKeccak), 0x0000502b, 0x000071ff) \
  X(keccak_sw, (kUnitKeccak), 0x000050ab, 0x010071ff) \
  X(keccak_sw, (kUnitKeccak), 0x010050ab, 0x01e071ff) \
  X(keccak_lw, (kUnitKeccak), 0x0000512b, 0x000071ff) \
  X(keccak_lw, (kUnitKeccak), 0x000051ab, 0x010071ff) \
  X(keccak_lw, (kUnitKeccak), 0x010051ab, 0x01e071ff) \
  X(pq_mac2, (kUnitMac), 0x0000602b, 0xfe00707f) \
  X(pq_mac2_p, (kUnitMac), 0x0400602b, 0xfc00707f) \
  X(pq_mac2_lp, (kUnitMac), 0x0800602b, 0xfc00707f) \
  X(pq_mac2_hp, (kUnitMac), 0x0c00602b, 0xfc00707f) \
  X(pq_mac2_b, (kUnitMac), 0x1000602b, 0xf800707f) \
  X(pq_frodo_640, (kUnitSampler), 0x2000602b, 0xfff0707f) \
  X(pq_frodo_976, (kUnitSampler), 0x2200602b, 0xfff0707f) \
  X(pq_frodo_1344, (kUnitSampler), 0x2400602b, 0xfff0707f) \
  X(tile_clear, (kUnitTile), 0x0000702b, 0xffffffff) \
  X(tile_read, (kUnitTile), 0x2800702b, 0xfc00707f) \
  X(tile_write, (kUnitTile), 0x2c00702b, 0xfc00707f) \
  X(tile_write_f, (kUnitTile), 0x3000702b, 0xfc00707f) \
  X(tile_write_v, (kUnitTile), 0x1000702b, 0xf00fffff) \
  X(tile_seed, (kUnitTile), 0x0200702b, 0xfff07fff) \
  X(tile_mac, (kUnitTile), 0x0400702b, 0xfdf07fff) \
  X(tile_dot, (kUnitTile), 0x0800702b, 0xfff07fff) \
  X(tile_sum, (kUnitTile), 0x2000702b, 0xf9f0707f) \
  X(tile_pack15, (kUnitTile), 0x4000702b, 0xe000707f) \
  X(tile_unpack15, (kUnitTile), 0x6000702b, 0xe000707f) \
  X(tile_pack16, (kUnitTile), 0x3400702b, 0xfff0707f) \
  X(trivium_next, (kUnitTrivium), 0x6000602b, 0xfffff07f) \
  X(trivium_shift, (kUnitTrivium), 0x6200602b, 0xfff0707f) \
  X(tile_slots, (kUnitTile), 0x9400702b, 0xfffff07f) \
  X(tile_base, (kUnitTile), 0x9800702b, 0xfffff07f) \
  X(tile_read_far, (kUnitTile), 0x8000702b, 0xfc00707f) \
  X(tile_write_far, (kUnitTile), 0x8400702b, 0xfc00707f) \
  X(tile_mac_far, (kUnitTile), 0x8800702b, 0xfdf07fff) \
  X(tile_mac_word, (kUnitTile), 0x9000702b, 0xfc007fff) \
  X(tile_dot_far, (kUnitTile), 0x8c00702b, 0xfff07fff) \
  X(tile_clear_far, (kUnitTile), 0x8e00702b, 0xfff07fff) \
  X(tile_aes, (kUnitAes), 0x9600702b, 0xfff07fff) \
  X(tile_mac_row, (kUnitTile), 0x9c00702b, 0xfc00707f) \
  X(tile_dot_row, (kUnitTile), 0x9a00702b, 0xfe00707f) \
  X(tile_noise, (kUnitTile), 0xa000702b, 0xfc00707f) \
  X(tile_noise, (kUnitTile), 0xa400702b, 0xfe00707f) \
  X(tile_dot_word, (kUnitTile), 0xa800702b, 0xfc00707f) \
  X(tile_dot16, (kUnitTile), 0xac00702b, 0xfff07fff) \
  X(tile_put, (kUnitTile), 0xae00702b, 0xfe00707f) \
  X(tile_match15, (kUnitTile), 0xb000702b, 0xfc00707f) \
  X(tile_match16, (kUnitTile), 0xb400702b, 0xfe007fff) \
  X(tile_read16, (kUnitTile), 0xb800702b, 0xfc00707f) \
  X(vault_start, (kUnitVault), 0x8000602b, 0xfe00707f) \
  X(vault_step, (kUnitVault), 0x8200602b, 0xfffff07f) \
  X(vault_put, (kUnitVault), 0x8400602b, 0xfe0fffff) \
  X(vault_get, (kUnitVault), 0x8600602b, 0xfffff07f) \
  X(vault_clear, (kUnitVault), 0x8800602b, 0xffffffff) \
  X(units_dirty, (kUnitKeccak | kUnitTrivium), 0x5000602b, 0xfffff07f) \
  X(units_claim, (kUnitKeccak | kUnitTrivium), 0x5200602b, 0xfffff07f) \
  X(units_release, (kUnitKeccak | kUnitTrivium), 0x5400602b, 0xfffff07f) \
  X(units_swap, (kUnitKeccak | kUnitTrivium), 0x5800602b, 0xfff0707f) \
  X(units_watch, (kUnitKeccak | kUnitTrivium), 0x5a00602b, 0xfe00707f)
