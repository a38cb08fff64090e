#include "xfrodo_extension.h"

#include <riscv/mmu.h>

#include "memory_map.h"
#include "xfrodo_encoding.h"

// Spike's own.
reg_t fast_rv32i_mret(processor_t *, insn_t, reg_t);

namespace xfrodo {
namespace {

// A process has one hart. Spike's own lookup by name would take a third of a run.
Extension *the_extension;

// An instruction's view of the hart.
struct Hart {
  processor_t &processor;
  insn_t insn;
  uint32_t bits = insn.bits();
  uint32_t rs1 = read(insn.rs1()), rs2 = read(insn.rs2());

  uint32_t read(unsigned number) const { return processor.get_state()->XPR[number]; }
  uint32_t index() const { return rs1 + index_s(bits); }  // Of an instruction without rd.
  void write(uint32_t value) { processor.get_state()->XPR.write(insn.rd(), int32_t(value)); }
  void count() { write(read(insn.rd()) + rs1); }
  void add(uint32_t low, uint32_t high) { write(accumulate(read(insn.rd()), low, high)); }

  Extension &extension() { return *the_extension; }
  KeccakState &keccak() { return extension().keccak; }
  TileEngine &tile() { return extension().tile; }
  Trivium &trivium() { return extension().trivium; }
  Vault &vault() { return extension().vault; }
  Ownership &ownership() { return extension().ownership; }
};

void keccak_clear(Hart &hart) { hart.keccak().clear(); }
void keccak_f1600(Hart &hart) { hart.keccak().round(round(hart.bits)); }
void keccak_f1600_all(Hart &hart) { hart.keccak().permute(); }
void keccak_f1600_count(Hart &hart) { keccak_f1600_all(hart), hart.count(); }
void keccak_read(Hart &hart) { hart.write(hart.keccak().read(hart.rs1 + word_i(hart.bits))); }
void keccak_xor(Hart &hart) { hart.keccak().absorb(hart.rs1 + word_s(hart.bits), hart.rs2); }

void keccak_sw(Hart &hart) {
  const uint32_t address = hart.rs1 + offset(hart.bits);
  hart.processor.get_mmu()->store<uint32_t>(address, hart.keccak().read(word_m(hart.bits)));
}

void keccak_lw(Hart &hart) {
  const uint32_t address = hart.rs1 + offset(hart.bits);
  hart.keccak().absorb(word_m(hart.bits), hart.processor.get_mmu()->load<uint32_t>(address));
}

void pq_mac2(Hart &hart) {
  hart.add(half_of(hart.rs1, 0) * half_of(hart.rs2, 0),
           half_of(hart.rs1, 1) * half_of(hart.rs2, 1));
}

void times_pair(Hart &hart, unsigned low_half, unsigned high_half) {
  const unsigned first = 2 * pair(hart.bits);
  hart.add(half_of(hart.rs1, low_half) * byte_of(hart.rs2, first),
           half_of(hart.rs1, high_half) * byte_of(hart.rs2, first + 1));
}

void pq_mac2_p(Hart &hart) { times_pair(hart, 0, 1); }
void pq_mac2_lp(Hart &hart) { times_pair(hart, 0, 0); }
void pq_mac2_hp(Hart &hart) { times_pair(hart, 1, 1); }

void pq_mac2_b(Hart &hart) {
  const uint32_t factor = byte_of(hart.rs2, byte(hart.bits));
  hart.add(half_of(hart.rs1, 0) * factor, half_of(hart.rs1, 1) * factor);
}

void pq_frodo_640(Hart &hart) { hart.write(noise(hart.rs1, 0)); }
void pq_frodo_976(Hart &hart) { hart.write(noise(hart.rs1, 1)); }
void pq_frodo_1344(Hart &hart) { hart.write(noise(hart.rs1, 2)); }

using enum Reach;

void read_word(Hart &hart, Reach reach) {
  hart.write(hart.tile().read(hart.rs1 + index_i(hart.bits), reach));
}

void write_word(Hart &hart, Reach reach) { hart.tile().write(hart.index(), hart.rs2, reach); }

void tile_slots(Hart &hart) { hart.write(hart.tile().slots()); }
void tile_base(Hart &hart) { hart.write(WINDOW_BASE); }
void tile_clear(Hart &hart) { hart.tile().clear(); }
void tile_clear_far(Hart &hart) { hart.tile().clear_far(hart.rs1); }
void tile_read(Hart &hart) { read_word(hart, kNear); }
void tile_read_far(Hart &hart) { read_word(hart, kFar); }
void tile_write(Hart &hart) { write_word(hart, kNear); }
void tile_write_far(Hart &hart) { write_word(hart, kFar); }
void tile_write_f(Hart &hart) { hart.tile().put(hart.index(), hart.rs2); }
void tile_write_v(Hart &hart) { hart.tile().vector[column(hart.bits)] = hart.rs2; }
void tile_seed(Hart &hart) { hart.tile().seed(hart.keccak(), hart.rs1); }
void tile_aes(Hart &hart) { hart.tile().aes(hart.keccak(), hart.rs1); }
void tile_mac(Hart &hart) { hart.tile().mac(hart.keccak(), hart.rs1, half(hart.bits), kNear); }
void tile_mac_far(Hart &hart) { hart.tile().mac(hart.keccak(), hart.rs1, half(hart.bits), kFar); }
void tile_mac_word(Hart &hart) { hart.tile().mac_word(hart.rs2, hart.rs1, half(hart.bits)); }
void tile_dot(Hart &hart) { hart.tile().dot(hart.keccak(), hart.rs1, kNear); }
void tile_dot_far(Hart &hart) { hart.tile().dot(hart.keccak(), hart.rs1, kFar); }
void tile_sum(Hart &hart) { hart.write(hart.tile().sum(hart.rs1, quarter(hart.bits))); }
void tile_pack15(Hart &hart) { hart.write(pack15(hart.rs1, hart.rs2, skip(hart.bits))); }
void tile_unpack15(Hart &hart) { hart.write(unpack15(hart.rs1, hart.rs2, skip(hart.bits))); }
void tile_pack16(Hart &hart) { hart.write(pack16(hart.rs1)); }
void tile_dot_word(Hart &hart) { hart.tile().dot_word(hart.rs2, hart.index()); }
void tile_dot16(Hart &hart) { hart.tile().dot16(hart.keccak(), LongRun(hart.rs1)); }
void tile_match15(Hart &hart) { hart.tile().match15(hart.index(), hart.rs2); }
void tile_match16(Hart &hart) { hart.tile().match16(hart.keccak(), LongRun(hart.rs1), hart.rs2); }

void tile_read16(Hart &hart) {
  hart.write(pack16(hart.tile().read(hart.rs1 + index_i(hart.bits), kFar)));
}

void tile_mac_row(Hart &hart) {
  hart.tile().mac_row(hart.keccak(), LongRun(hart.rs1), hart.rs2, half(hart.bits));
  hart.count();
}

void tile_dot_row(Hart &hart) {
  hart.tile().dot_row(hart.keccak(), LongRun(hart.rs1), hart.rs2);
  hart.count();
}

void tile_put(Hart &hart) {
  hart.tile().put(hart.keccak(), LongRun(hart.rs1), hart.rs2);
  hart.count();
}

void tile_noise(Hart &hart) {
  hart.tile().noise(hart.keccak(), LongRun(hart.rs1), hart.rs2, table(hart.bits));
  hart.count();
}

void trivium_next(Hart &hart) { hart.write(hart.trivium().next()); }
void trivium_shift(Hart &hart) { hart.write(hart.trivium().shift(hart.rs1)); }

void vault_start(Hart &hart) { hart.write(hart.vault().start(hart.rs1, hart.rs2)); }
void vault_step(Hart &hart) { hart.write(hart.vault().step()); }
void vault_put(Hart &hart) { hart.vault().put(hart.rs2); }
void vault_get(Hart &hart) { hart.write(hart.vault().get()); }
void vault_clear(Hart &hart) { hart.vault().clear(); }

void units_dirty(Hart &hart) { hart.write(hart.ownership().dirty()); }
void units_claim(Hart &hart) { hart.write(hart.ownership().claim()); }
void units_release(Hart &hart) { hart.write(hart.ownership().release()); }
void units_swap(Hart &hart) { hart.write(hart.ownership().swap(hart.rs1)); }
void units_watch(Hart &hart) { hart.write(hart.ownership().watch(hart.rs1, hart.rs2)); }

template <void (&kExecute)(Hart &), uint32_t kMatch>
reg_t execute(processor_t *processor, insn_t insn, reg_t pc) {
  Hart hart{*processor, insn};
  kExecute(hart);
  if constexpr (uses_keccak(kMatch) || uses_tile(kMatch) || uses_trivium(kMatch) ||
                uses_vault(kMatch)) {
    hart.ownership().on_instruction<kMatch>();
  }
  return int32_t(pc + 4);
}

reg_t mret(processor_t *processor, insn_t insn, reg_t pc) {
  Hart{*processor, insn}.ownership().on_mret(processor->get_state()->mepc->read());
  return fast_rv32i_mret(processor, insn, pc);
}

// Spike has no hook for traps. But each writes mtval2 after mepc, and no program here can.
class TrapListener : public csr_t {
 public:
  TrapListener(processor_t *processor, Ownership &ownership)
      : csr_t(processor, CSR_MTVAL2), ownership_(ownership) {}

  reg_t read() const noexcept override { return 0; }

 protected:
  bool unlogged_write(const reg_t) noexcept override {
    ownership_.on_trap(state->mepc->read());
    return false;
  }

 private:
  Ownership &ownership_;
};

class SeedCsr : public csr_t {
 public:
  SeedCsr(processor_t *processor, EntropySource &source)
      : csr_t(processor, CSR_SEED), source_(source) {}

  void verify_permissions(insn_t insn, bool write) const override {
    if (!write) throw trap_illegal_instruction(insn.bits());
  }

  reg_t read() const noexcept override { return int32_t(source_.read()); }

 protected:
  bool unlogged_write(const reg_t) noexcept override { return false; }

 private:
  EntropySource &source_;
};

insn_desc_t describe(uint32_t match, uint32_t mask, insn_func_t rv32) {
  const insn_func_t other = ::illegal_instruction;
  return {match, mask, rv32, other, other, other, rv32, other, other, other};
}

}  // namespace

std::vector<insn_desc_t> Extension::get_instructions(const processor_t &) {
  std::vector<insn_desc_t> instructions{describe(MATCH_MRET, MASK_MRET, mret)};
#define ADD_IF_PRESENT(name, unit, match, mask) \
  if (units_ & unit) instructions.push_back(describe(match, mask, execute<name, match>));
  XFRODO_ENCODINGS(ADD_IF_PRESENT)
#undef ADD_IF_PRESENT
  return instructions;
}

void Extension::reset(processor_t &processor) {
  the_extension = this;
  keccak = {}, trivium = {};
  vault.clear();
  ownership.reset();
  processor.get_state()->mtval2 = std::make_shared<TrapListener>(&processor, ownership);
}

std::vector<csr_t_p> Extension::get_csrs(processor_t &processor) const {
  if (units_ == 0) return {};
  const csr_t_p info = std::make_shared<const_csr_t>(&processor, kInfoCsr, kInfoVersion | units_);
  if (!(units_ & kUnitKeccak)) return {info};
  return {info, std::make_shared<SeedCsr>(&processor, entropy),
          std::make_shared<const_csr_t>(&processor, CSR_MSECCFG, 0),
          std::make_shared<const_csr_t>(&processor, CSR_MSECCFGH, 0)};
}

}  // namespace xfrodo
