// Spike under a debugger. Between two instructions, all of its state is at hand.
#include <riscv/mmu.h>

#include <cstring>

#include "debuggee.h"
#include "spike_machine.h"

namespace frodov {

class SpikeDebuggee final : public Debuggee {
 public:
  explicit SpikeDebuggee(SpikeMachine &spike) : spike_(spike), processor_(*spike.processor_) {
    spike.halts_at_ebreak_ = true;
  }

  uint32_t read_register(unsigned number) override {
    return number == kPcRegister ? spike_.pc() : spike_.reg(number);
  }

  void write_register(unsigned number, uint32_t value) override {
    if (number == kPcRegister) {
      processor_.get_state()->pc = int32_t(value & ~1u);
    } else {
      processor_.get_state()->XPR.write(number, int32_t(value));
    }
  }

  uint32_t read_csr(unsigned number) override { return processor_.get_csr(number); }
  void write_csr(unsigned number, uint32_t value) override { processor_.put_csr(number, value); }
  StateView state(StatePiece piece) override { return spike_.state(piece); }

  void invert_in_vault(const uint32_t *words, size_t count) override {
    spike_.extension_.vault.inverted.assign(words, words + count);
  }

  void stand_in_for_permutation(uint32_t entry) override {
    // sw a1, -4(zero); mv a0, a1; ret
    constexpr uint32_t kCode[kStandInBytes / 4] = {0xfeb02e23, 0x8082852e};
    std::memcpy(spike_.flash() + (entry - FLASH_BASE), kCode, sizeof kCode);
    spike_.stands_in_for_permutation_ = true;
  }

  void resume(bool for_one_instruction) override {
    processor_.get_mmu()->flush_tlb();  // The debugger may have changed the code.
    is_stepping_ = for_one_instruction;
  }

  Stop run(uint64_t max_cycles) override {
    const bool steps = is_stepping_ && spike_.cycles() < max_cycles;
    const Stop stop = spike_.run(steps ? spike_.cycles() + 1 : max_cycles, nullptr);
    return steps && stop.kind == StopKind::kLimit ? Stop{StopKind::kHalted} : stop;
  }

  void halt() override {}

  Stop run_until(uint64_t instructions, Observer *observer) override {
    const Stop stop = spike_.run(instructions, observer);
    return stop.kind == StopKind::kLimit ? Stop{} : stop;
  }

 private:
  SpikeMachine &spike_;
  processor_t &processor_;
  bool is_stepping_ = false;
};

Debuggee *SpikeMachine::make_debuggee() { return new SpikeDebuggee(*this); }

}  // namespace frodov
