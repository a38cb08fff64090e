#include "spike_machine.h"

#include <riscv/mmu.h>

#include <algorithm>
#include <cstring>
#include <iostream>

#include "xfrodo_encoding.h"

// A Stop is thrown, since that is the only way out of the middle of processor_t::step.

namespace frodov {
namespace {

constexpr unsigned kSp = 2, kA0 = 10, kA1 = 11;
constexpr uint64_t kBurst = 256;
constexpr reg_t kMisaX = 1 << ('X' - 'A');

// Ends a burst before the instruction has had any effect.
struct SetsTimer {};

void throw_if(const Stop &stop) {
  if (stop) throw stop;
}

// Pages that nobody has touched cost a fork nothing.
SpikeMachine::Memory untouched_zeros(size_t bytes) {
  SpikeMachine::Memory memory(static_cast<uint8_t *>(std::calloc(bytes, 1)));
  if (!memory) throw std::bad_alloc();
  return memory;
}

uint32_t slot_in_window(uint32_t address) {
  return (address - WINDOW_BASE) / (4 * xfrodo::kTileColumns);
}

StopKind as_bad_access(const Stop &stop) {
  if (stop.kind != StopKind::kTrap) return stop.kind;
  if (stop.value == CAUSE_LOAD_ACCESS) return StopKind::kBadLoad;
  return stop.value == CAUSE_STORE_ACCESS ? StopKind::kBadStore : stop.kind;
}

}  // namespace

SpikeMachine::SpikeMachine(const MachineOptions &options)
    : extension_(options.units, options.tile_memory, options.noise),
      flash_(untouched_zeros(FLASH_BYTES)),
      ram_(untouched_zeros(RAM_BYTES)),
      units_(options.units),
      bursts_(options.bursts),
      host_(options.tohost) {
  // Zicclsm: like CV32E40P, carry out misaligned accesses.
  config_.isa = options.units & xfrodo::kUnitZkne ? "rv32imc_zicsr_zifencei_zicntr_zicclsm_zkne"
                                                  : "rv32imc_zicsr_zifencei_zicntr_zicclsm";
  config_.priv = "m";
  config_.pmpregions = 0;
  config_.trigger_count = 0;
  processor_ =
      std::make_unique<processor_t>(config_.isa, config_.priv, &config_,
                                    static_cast<simif_t *>(this), 0, false, stderr, std::cerr);
  harts_[0] = processor_.get();
  processor_->register_extension(&extension_);
  processor_->reset();
  mtvec_ = std::make_shared<Mtvec>(processor_.get());
  processor_->get_state()->csrmap[CSR_MTVEC] = processor_->get_state()->mtvec = mtvec_;
  if (options.units) {
    // Spike's own misa knows nothing of an extension that is not in its ISA string.
    csr_t_p &misa = processor_->get_state()->csrmap[CSR_MISA];
    misa = std::make_shared<const_csr_t>(processor_.get(), CSR_MISA, misa->read() | kMisaX);
  }
  processor_->get_mmu()->register_memtracer(this);
  processor_->get_state()->pc = FLASH_BASE;
}

StateView SpikeMachine::state(StatePiece piece) const {
  using namespace xfrodo;
  const auto if_present = [&](uint32_t unit, const void *data, size_t words) {
    return units_ & unit ? StateView{data, words} : StateView{};
  };
  switch (piece) {
    case StatePiece::kKeccak:
      return if_present(kUnitKeccak, extension_.keccak.data(), kKeccakWords);
    case StatePiece::kTileMemory:
      return if_present(kUnitTile, extension_.tile.memory.data(), extension_.tile.memory.size());
    case StatePiece::kTileVector:
      return if_present(kUnitTile, extension_.tile.vector.data(), kTileColumns);
    case StatePiece::kTileSeed:
      return if_present(kUnitTile, extension_.tile.seed_words.data(), kTileSeedWords);
    case StatePiece::kTrivium:
      return if_present(kUnitTrivium, extension_.trivium.data(), kTriviumWords);
    case StatePiece::kVaultX:
    case StatePiece::kVaultY: {
      const auto &slots =
          (piece == StatePiece::kVaultX ? extension_.vault.x : extension_.vault.y).slots;
      return if_present(kUnitVault, slots.data(), slots.size() * sizeof slots[0] / 4);
    }
    case StatePiece::kVaultHash:
      return if_present(kUnitVault, extension_.vault.hash.data(), kKeccakWords);
    case StatePiece::kVaultControl:
      return if_present(kUnitVault, &extension_.vault.flipped_control, 1);
  }
  return {};
}

char *SpikeMachine::addr_to_mem(reg_t address) {
  uint8_t *byte = in_ram(address)     ? &ram_[uint32_t(address) - RAM_BASE]
                  : in_flash(address) ? &flash_[uint32_t(address) - FLASH_BASE]
                                      : nullptr;
  return reinterpret_cast<char *>(byte);
}

uint32_t SpikeMachine::peek(uint32_t address, size_t bytes) {
  uint32_t value = 0;
  for (size_t i = 0; i < bytes; i++) {
    if (const char *byte = addr_to_mem(address + i)) value |= uint32_t{uint8_t(*byte)} << 8 * i;
  }
  return value;
}

bool SpikeMachine::mmio_fetch(reg_t address, size_t, uint8_t *) {
  throw Stop{StopKind::kBadFetch, host_.last_pc(), uint32_t(address)};
}

void SpikeMachine::host_access(const Access &access) {
  if (observer_) observer_->on_access(access);
  throw_if(host_.access(pc(), access));
}

uint8_t *SpikeMachine::window(reg_t address) {
  std::vector<uint32_t> &memory = extension_.tile.memory;
  const uint32_t offset = uint32_t(address) - WINDOW_BASE;
  if (memory.size() <= xfrodo::kTileVectorIndex || offset >= 4 * memory.size()) return nullptr;
  return reinterpret_cast<uint8_t *>(memory.data()) + offset;
}

// Spike splits a misaligned access into bytes, so none reaches past the window's end.
bool SpikeMachine::load_from_window(reg_t address, size_t bytes, uint8_t *data) {
  const uint8_t *from = window(address);
  if (!from) return false;
  if (observer_) observer_->on_access({uint32_t(address), uint32_t(bytes), false, 0});
  std::memcpy(data, from, bytes);
  extension_.ownership.on_window(slot_in_window(address), false);
  return true;
}

bool SpikeMachine::store_to_window(reg_t address, size_t bytes, const uint8_t *data) {
  uint8_t *to = window(address);
  if (!to) return false;
  if (observer_) observer_->on_access(as_store(address, bytes, data));
  std::memcpy(to, data, bytes);
  extension_.ownership.on_window(slot_in_window(address), true);
  return true;
}

bool SpikeMachine::mmio_load(reg_t address, size_t bytes, uint8_t *data) {
  if (load_from_window(address, bytes, data)) return true;
  host_access({uint32_t(address), uint32_t(bytes), false, 0});
  const uint32_t word = devices_.load(address);
  std::memcpy(data, &word, sizeof word);
  return true;
}

Access SpikeMachine::as_store(reg_t address, size_t bytes, const uint8_t *data) {
  uint32_t value = 0;
  std::memcpy(&value, data, std::min(bytes, sizeof value));
  return {uint32_t(address), uint32_t(bytes), true, value};
}

// The code of SpikeDebuggee::stand_in_for_permutation stores the state's address to the last word.
bool SpikeMachine::permute_in_ram(const Access &access) {
  constexpr unsigned kBytes = 4 * xfrodo::kKeccakWords;
  if (!stands_in_for_permutation_ || access.address != UINT32_MAX - 3) return false;
  if (!in_ram(access.value) || !in_ram(access.value + kBytes - 1)) return false;
  xfrodo::KeccakState state;
  for (unsigned word = 0; word < xfrodo::kKeccakWords; word++)
    state.absorb(word, peek(access.value + 4 * word, 4));
  state.permute();
  std::memcpy(addr_to_mem(access.value), state.data(), kBytes);
  for (unsigned word = 0; observer_ && word < xfrodo::kKeccakWords; word++)
    observer_->on_access({access.value + 4 * word, 4, true, state.read(word)});
  cycles_ += 14000;  // About what the library takes, so that a hang is as long as without us.
  return true;
}

bool SpikeMachine::mmio_store(reg_t address, size_t bytes, const uint8_t *data) {
  if (store_to_window(address, bytes, data)) return true;
  if (in_burst_ && devices_.is_timer(address)) throw SetsTimer{};
  const Access access = as_store(address, bytes, data);
  if (permute_in_ram(access)) return true;
  host_access(access);
  devices_.store(access.address, access.value);
  update_timer_irq();
  return true;
}

bool SpikeMachine::interested_in_range(uint64_t begin, uint64_t, access_type type) {
  if (type == STORE) return observer_ || in_flash(begin) || host_.watches_ram();
  return type == LOAD && observer_ && !bursts_;
}

void SpikeMachine::trace(uint64_t address, size_t bytes, access_type type) {
  // Spike traces the accesses outside memory too, which mmio_store has already reported.
  if (type == FETCH || !addr_to_mem(address)) return;
  const bool write = type == STORE;
  const Access access{uint32_t(address), uint32_t(bytes), write, write ? peek(address, bytes) : 0};
  if (write && in_flash(address)) return host_access(access);
  if (observer_) observer_->on_access(access);
  throw_if(host_.ram_access(pc(), access));
}

void SpikeMachine::update_timer_irq() {
  if (timer_irq_ == devices_.interrupts()) return;
  timer_irq_ = !timer_irq_;
  processor_->get_state()->mip->backdoor_write_with_mask(MIP_MTIP, timer_irq_ ? MIP_MTIP : 0);
}

void SpikeMachine::step() {
  const state_t &state = *processor_->get_state();
  if (halts_at_ebreak_ && (peek(pc(), 4) == MATCH_EBREAK || peek(pc(), 2) == MATCH_C_EBREAK)) {
    throw Stop{StopKind::kHalted};
  }
  cycles_++;
  devices_.tick(1);
  update_timer_irq();
  if (observer_ && state.mstatus->read() & MSTATUS_MIE && state.mip->read() & state.mie->read()) {
    observer_->on_interrupt();  // Spike spends this step on entering the handler.
  } else if (!processor_->is_waiting_for_interrupt()) {
    throw_if(host_.issue(pc(), state.mstatus->read() & MSTATUS_MIE));
    if (observer_) {
      const uint32_t bits = peek(pc(), 4);
      observer_->on_issue(
          {pc(), bits, cycles_, reg(kSp), reg(kA0), reg(kA1), reg(bits >> 15 & 31)});
    }
  } else if (!devices_.has_timer_set() && !(state.mip->read() & state.mie->read())) {
    throw Stop{StopKind::kAsleep, host_.last_pc()};
  }
  processor_->step(1);
}

// A timer is set, and runs out, in a single step. So its interrupt comes at the right instruction.
// Of a burst, an observer sees only the stores.
void SpikeMachine::burst(uint64_t instructions) {
  cycles_ += instructions;
  devices_.tick(instructions);
  in_burst_ = true;
  try {
    processor_->step(instructions);
  } catch (SetsTimer) {
  }
  in_burst_ = false;
}

Stop SpikeMachine::run(uint64_t max_cycles, Observer *observer) {
  observer_ = observer;
  try {
    while (cycles_ < max_cycles) {
      step();
      if (bursts_) burst(devices_.quiet_ticks(std::min(kBurst, max_cycles - cycles_)));
    }
    throw Stop{StopKind::kLimit, pc()};
  } catch (Stop stop) {
    // Spike refuses the lowest 4 KB itself, with a trap that CV32E40P does not have.
    if (const StopKind kind = as_bad_access(stop); kind != stop.kind) {
      stop = {kind, stop.pc, uint32_t(processor_->get_state()->mtval->read())};
    }
    stop.sp = reg(kSp);
    return stop;
  }
}

}  // namespace frodov
