#include "data_flow.h"

#include "xfrodo_encoding.h"

namespace frodov {
namespace {

using enum DataFlow::Effect;

constexpr unsigned kRa = 1, kSp = 2;
constexpr Registers x(unsigned number) { return Registers{1} << number; }

DataFlow computes(unsigned rd, Registers data) { return {.data = data, .rd = rd}; }
DataFlow branches(Registers on) { return {on, "a branch"}; }
DataFlow jumps(Registers to, unsigned link) { return {to, "a jump", 0, link}; }
DataFlow loads(unsigned rd, Registers base) { return {base, "an address", 0, rd, kLoads}; }
DataFlow stores(Registers data, Registers base) { return {base, "an address", data, 0, kStores}; }
DataFlow does(DataFlow::Effect effect, unsigned rd = 0) { return {.rd = rd, .effect = effect}; }

DataFlow of_compressed(uint32_t bits) {
  const unsigned rd = bits >> 7 & 31, rs2 = bits >> 2 & 31;
  const unsigned high = 8 + (bits >> 7 & 7), low = 8 + (bits >> 2 & 7);  // The 3-bit fields.
  const bool bit_12 = bits >> 12 & 1;
  // In octal: the quadrant, and then funct3.
  switch ((bits & 3) << 3 | (bits >> 13 & 7)) {
    case 000:  // c.addi4spn
      return computes(low, x(kSp));
    case 002:  // c.lw
      return loads(low, x(high));
    case 006:  // c.sw
      return stores(x(low), x(high));
    case 010:  // c.addi
    case 020:  // c.slli
      return computes(rd, x(rd));
    case 011:  // c.jal
      return computes(kRa, 0);
    case 012:  // c.li
      return computes(rd, 0);
    case 013:  // c.addi16sp, c.lui
      return computes(rd, rd == kSp ? x(kSp) : 0);
    case 014:  // c.srli, c.srai, c.andi; c.sub, c.xor, c.or, c.and
      return computes(high, x(high) | ((bits >> 10 & 3) == 3 ? x(low) : 0));
    case 015:  // c.j
      return {};
    case 016:  // c.beqz
    case 017:  // c.bnez
      return branches(x(high));
    case 022:  // c.lwsp
      return loads(rd, x(kSp));
    case 024:  // c.jr, c.jalr; c.mv, c.add
      if (rs2 == 0) return jumps(x(rd), bit_12 ? kRa : 0);
      return computes(rd, x(rs2) | (bit_12 ? x(rd) : 0));
    case 026:  // c.swsp
      return stores(x(rs2), x(kSp));
  }
  return does(kUnknown);
}

DataFlow of_xfrodo(uint32_t bits, unsigned rd, Registers rs1, Registers rs2) {
  using namespace xfrodo;
  static constexpr char kIndex[] = "an index into a unit's state",
                        kRun[] = "a run of the tile engine";
  if (is_keccak_clear(bits)) return does(kClearsKeccak);
  if (is_keccak_f1600(bits) || is_keccak_f1600_all(bits)) return {};
  if (is_keccak_f1600_count(bits)) return computes(rd, x(rd) | rs1);
  if (is_keccak_read(bits)) return {rs1, kIndex, 0, rd, kReadsKeccak};
  if (is_keccak_xor(bits)) return {rs1, kIndex, rs2, 0, kAddsToKeccak};
  if (is_keccak_sw(bits)) return {rs1, "an address", 0, 0, kStoresKeccak};
  if (is_keccak_lw(bits)) return {rs1, "an address", 0, 0, kLoadsToKeccak};

  if (is_pq_mac2(bits) || is_pq_mac2_p(bits) || is_pq_mac2_lp(bits) || is_pq_mac2_hp(bits) ||
      is_pq_mac2_b(bits)) {
    return computes(rd, x(rd) | rs1 | rs2);
  }
  if (is_pq_frodo_640(bits) || is_pq_frodo_976(bits) || is_pq_frodo_1344(bits)) {
    return computes(rd, rs1);
  }
  if (is_tile_pack15(bits) || is_tile_unpack15(bits)) return computes(rd, rs1 | rs2);
  if (is_tile_pack16(bits)) return computes(rd, rs1);
  if (is_tile_slots(bits) || is_tile_base(bits) || is_units_dirty(bits) || is_units_claim(bits) ||
      is_units_release(bits)) {
    return computes(rd, 0);
  }
  if (is_units_swap(bits)) return {rs1, "the owner", 0, rd};
  if (is_units_watch(bits)) return {rs1 | rs2, "the owner", 0, rd};

  if (is_vault_start(bits)) return {rs1 | rs2, "the vault's job", 0, rd};
  if (is_vault_step(bits)) return computes(rd, 0);
  if (is_vault_put(bits) || is_vault_clear(bits)) return {};
  if (is_vault_get(bits)) return does(kUsesOtherState, rd);

  if (is_tile_read(bits) || is_tile_read_far(bits)) {
    return {rs1, kIndex, 0, rd, kReadsEngineWord, index_i(bits), is_tile_read_far(bits)};
  }
  if (is_tile_write(bits) || is_tile_write_far(bits)) {
    return {rs1, kIndex, rs2, 0, kWritesEngineWord, index_s(bits), is_tile_write_far(bits)};
  }
  if (is_tile_clear(bits) || is_tile_write_v(bits)) return does(kUsesOtherState);
  if (is_tile_seed(bits) || is_tile_aes(bits)) return does(kUsesBothStates);
  if (is_tile_write_f(bits)) return {rs1, kIndex, 0, 0, kUsesOtherState};
  if (is_tile_mac(bits) || is_tile_mac_far(bits) || is_tile_mac_word(bits) || is_tile_dot(bits) ||
      is_tile_dot_far(bits) || is_tile_clear_far(bits)) {
    return {rs1, kRun, 0, 0, kUsesOtherState};
  }
  // Those that count add their run to rd. That is public, so rd stays as secret as it was.
  if (is_tile_mac_row(bits) || is_tile_dot_row(bits)) return {rs1, kRun, 0, 0, kUsesBothStates};
  if (is_tile_dot16(bits)) return {rs1, kRun, 0, 0, kUsesOtherState};
  if (is_tile_noise(bits) || is_tile_put(bits) || is_tile_match16(bits)) {
    return {rs1 | rs2, kRun, 0, 0, kUsesOtherState};
  }
  if (is_tile_dot_word(bits) || is_tile_match15(bits)) return {rs1, kIndex, 0, 0, kUsesOtherState};
  if (is_tile_read16(bits)) return {rs1, kIndex, 0, rd, kUsesOtherState};
  if (is_tile_sum(bits) || is_trivium_next(bits) || is_trivium_shift(bits)) {
    return does(kUsesOtherState, rd);
  }
  return does(kUnknown);
}

}  // namespace

DataFlow data_flow(uint32_t bits) {
  if ((bits & 3) != 3) return of_compressed(bits);
  const unsigned rd = bits >> 7 & 31, funct3 = bits >> 12 & 7, funct7 = bits >> 25;
  const Registers rs1 = x(bits >> 15 & 31), rs2 = x(bits >> 20 & 31);
  switch (bits & 0x7f) {
    case 0x03:  // LOAD
      return loads(rd, rs1);
    case 0x0f:  // MISC-MEM
      return {};
    case 0x13:  // OP-IMM. `slti zero, rs1, 0` is the library's made_public.
      return (bits & 0xfff07fff) == 0x2013 ? computes(bits >> 15 & 31, 0) : computes(rd, rs1);
    case 0x17:  // AUIPC
    case 0x37:  // LUI
    case 0x6f:  // JAL
      return computes(rd, 0);
    case 0x23:  // STORE
      return stores(rs2, rs1);
    case 0x2b:  // custom-1
      return of_xfrodo(bits, rd, rs1, rs2);
    case 0x33:  // OP
      if (funct7 == 1 && funct3 >= 4) return {rs1 | rs2, "a division", 0, rd};
      return computes(rd, rs1 | rs2);
    case 0x63:  // BRANCH
      return branches(rs1 | rs2);
    case 0x67:  // JALR
      return jumps(rs1, rd);
    case 0x73:  // SYSTEM. No CSR may get a secret, so none gives one.
      return {funct3 >= 1 && funct3 <= 3 ? rs1 : 0, "a CSR", 0, rd};
  }
  return does(kUnknown);
}

}  // namespace frodov
