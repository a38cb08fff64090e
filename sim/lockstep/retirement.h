// Follows each instruction through the RTL's pipeline, and collects what it did.
#pragma once

#include <algorithm>
#include <deque>

#include "lockstep_sides.h"
#include "xfrodo_encoding.h"

namespace frodov {

// An instruction's memory access, put together from the parts of a misaligned one.
struct WholeAccess : Observer {
  uint32_t address = 0, bytes = 0;
  bool write = false;
  bool broken = false;  // The parts do not fit together.
  uint64_t value = 0;

  void on_access(const Access &part) override {
    if (bytes == 0) {
      address = part.address;
      write = part.write;
    }
    broken |= part.address != address + bytes || part.write != write || bytes + part.bytes > 4;
    if (write && !broken) value |= (part.value & ((1ull << 8 * part.bytes) - 1)) << 8 * bytes;
    bytes += part.bytes;
  }

  bool same_as(const WholeAccess &other) const {
    return address == other.address && bytes == other.bytes && write == other.write &&
           value == other.value && !broken && !other.broken;
  }
};

struct Retirement {
  enum class Kind { kInstruction, kInterrupt, kInDebugMode };

  Kind kind = Kind::kInstruction;
  uint32_t pc = 0;
  uint32_t bits = 0;  // Decompressed, or the interrupt's number.
  bool trapped = false;
  bool waited_in_id = false;
  uint8_t busy = 0, busy_before = 0;  // As it left ID, and in the cycle before.
  unsigned ex_cycles = 0;
  RegisterWrite written{};
  WholeAccess access{};

  bool answered = false, in_ex = false, loading = false;
};

class Pipeline {
 public:
  // Returns false if the cycle had an effect that belongs to no instruction.
  bool advance(const Cycle &cycle) {
    bool explained = !cycle.load.valid || finish_load(cycle.load);
    if (executing_) {
      execute(*executing_, cycle);
    } else {
      explained &= !cycle.accessed && !cycle.answered && !cycle.result.valid;
    }
    if (cycle.irq_taken) {
      flight_.push_back({Retirement::Kind::kInterrupt, cycle.id_pc, cycle.irq_id});
    }
    if (cycle.issued) {
      explained &= !executing_;
      executing_ = &flight_.emplace_back(Retirement{
          cycle.debug_mode ? Retirement::Kind::kInDebugMode : Retirement::Kind::kInstruction,
          cycle.id_pc, cycle.id_bits, cycle.traps, waiting_pc_ == cycle.id_pc, cycle.busy,
          busy_before_});
      executing_->in_ex = true;
    }
    waiting_pc_ = cycle.id_full && !cycle.issued && !cycle.flushed ? cycle.id_pc : kNoPc;
    busy_before_ = cycle.busy;
    return explained;
  }

  // The oldest instruction, if all its effects are known.
  const Retirement *retired() const {
    if (flight_.empty() || flight_.front().in_ex || flight_.front().loading) return nullptr;
    return &flight_.front();
  }

  void pop() {
    retired_accesses_ += flight_.front().access.bytes != 0;
    flight_.pop_front();
  }

  // A command acts in its first cycle in EX, and a store through the window before it ends.
  bool is_ahead() const {
    return std::ranges::any_of(flight_, [](const Retirement &each) {
      const bool may_store = (each.bits & 0x7f) == kStore || xfrodo::is_keccak_sw(each.bits);
      return each.ex_cycles > 0 &&
             (may_store || xfrodo::uses_keccak(each.bits) || xfrodo::uses_tile(each.bits));
    });
  }

  size_t in_flight() const { return flight_.size(); }

  // These count instructions, so a misaligned access is one.
  uint64_t begun_accesses() const { return begun_accesses_; }
  uint64_t retired_accesses() const { return retired_accesses_; }

 private:
  static constexpr uint32_t kNoPc = 1, kStore = 0x23;

  bool finish_load(const RegisterWrite &load) {
    if (flight_.empty() || !flight_.front().loading) return false;
    flight_.front().loading = false;
    flight_.front().written = load;
    return true;
  }

  void execute(Retirement &instruction, const Cycle &cycle) {
    instruction.ex_cycles++;
    begun_accesses_ += cycle.accessed && instruction.access.bytes == 0;
    if (cycle.accessed) instruction.access.on_access(cycle.access);
    if (cycle.result.valid) instruction.written = cycle.result;
    instruction.answered |= cycle.answered;
    if (!cycle.ex_done) return;
    instruction.in_ex = false;
    const bool loads = instruction.access.bytes != 0 && !instruction.access.write;
    instruction.loading =
        instruction.answered || (loads && !xfrodo::is_keccak_lw(instruction.bits));
    executing_ = nullptr;
  }

  std::deque<Retirement> flight_;
  Retirement *executing_ = nullptr;
  uint32_t waiting_pc_ = kNoPc;
  uint8_t busy_before_ = 0;
  uint64_t begun_accesses_ = 0, retired_accesses_ = 0;
};

}  // namespace frodov
