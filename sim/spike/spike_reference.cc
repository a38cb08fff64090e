// Spike as the follower in lock step.
#include <algorithm>

#include "lockstep_sides.h"
#include "spike_machine.h"

namespace frodov {
namespace {

class Follower : public SpikeMachine {
 public:
  using SpikeMachine::extension_;
  using SpikeMachine::observer_;
  using SpikeMachine::processor_;
  using SpikeMachine::SpikeMachine;

 private:
  // The RTL's side has already served the device, or ended the run.
  bool mmio_load(reg_t address, size_t bytes, uint8_t *data) override {
    if (load_from_window(address, bytes, data)) return true;
    observer_->on_access({uint32_t(address), uint32_t(bytes), false, 0});
    std::fill_n(data, bytes, 0);
    return true;
  }

  bool mmio_store(reg_t address, size_t bytes, const uint8_t *data) override {
    if (store_to_window(address, bytes, data)) return true;
    observer_->on_access(as_store(address, bytes, data));
    return true;
  }
};

class SpikeReference : public Reference {
 public:
  explicit SpikeReference(const MachineOptions &options)
      : spike_(options), hart_(*spike_.processor_->get_state()) {
    // Where the specification leaves the reset value open, take CV32E40P's.
    hart_.mstatus->write(MSTATUS_MPP);
  }

  uint8_t *flash() override { return spike_.flash(); }
  uint8_t *ram() override { return spike_.ram(); }
  uint32_t pc() const override { return hart_.pc; }
  const uint64_t *registers() const override { return &hart_.XPR[0]; }

  void set_register(unsigned number, uint32_t value) override {
    hart_.XPR.write(number, int32_t(value));
  }

  StateView state(StatePiece piece) const override { return spike_.state(piece); }

  bool follow_share(uint32_t word) override { return spike_.extension_.vault.follow(word); }

  bool execute(Observer &accesses) override {
    const uint32_t before = pc();
    spike_.observer_ = &accesses;
    try {
      spike_.processor_->step(1);
    } catch (const Stop &stop) {
      return stop.kind == StopKind::kBadFetch;
    }
    spike_.processor_->clear_waiting_for_interrupt();
    return pc() == (uint32_t(hart_.mtvec->read()) & ~3u) && uint32_t(hart_.mepc->read()) == before;
  }

  bool interrupt(unsigned id) override {
    const reg_t line = reg_t{1} << id;
    if (!(hart_.mstatus->read() & MSTATUS_MIE) || !(hart_.mie->read() & line)) return false;
    hart_.mip->backdoor_write_with_mask(line, line);
    spike_.processor_->step(1);
    hart_.mip->backdoor_write_with_mask(line, 0);
    return true;
  }

 private:
  Follower spike_;
  state_t &hart_;
};

}  // namespace

Reference *make_reference(const MachineOptions &options) {
  MachineOptions following = options;
  following.tohost = 0;
  return new SpikeReference(following);
}

}  // namespace frodov
