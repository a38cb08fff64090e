// The Verilated system.
#pragma once

#include <optional>

#include "Vfrodov_system.h"
#include "adversary.h"
#include "host.h"
#include "lockstep_sides.h"
#include "mtvec_watch.h"
#include "noise_source.h"
#include "terminal.h"
#include "waves.h"

namespace frodov {

class RtlMachine final : public TracedMachine {
 public:
  explicit RtlMachine(const MachineOptions &options);
  ~RtlMachine() override { model_.final(); }

  uint8_t *flash() override;
  uint8_t *ram() override;
  Stop run(uint64_t max_cycles, Observer *observer) override;
  uint64_t cycles() const override { return cycles_; }
  uint32_t asked_mtvec() const override { return mtvec_.asked(); }
  void write_report(std::FILE *file) const override;
  Debuggee *make_debuggee() override;
  // Those outside debug mode.
  uint64_t instructions() const { return instructions_; }
  void request_debug(bool is_wanted) { model_.debug_req_i = is_wanted; }

  Stop step(uint64_t max_cycles, Observer *observer) override;
  Cycle last_cycle() const override;
  StateView state(StatePiece piece) const override;

 private:
  void clock(uint64_t cycle);
  Access last_access() const;
  Stop advance(Observer *observer);
  Stop on_access(Observer *observer);

  VerilatedContext context_;
  Vfrodov_system model_{&context_};
  Waves waves_;
  Host host_;
  MtvecWatch mtvec_;
  Terminal terminal_;
  NoiseSource noise_;
  std::optional<Adversary> adversary_;
  bool wakes_;  // An interrupt may come at any time.
  const uint8_t *busy_;
  uint8_t busy_before_ = 0;  // In the cycle that has ended.
  uint64_t cycles_ = 0, instructions_ = 0;
};

}  // namespace frodov
