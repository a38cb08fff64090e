// The Verilated system.
#pragma once

#include "Vfrodov_system.h"
#include "host.h"
#include "machine.h"

namespace frodov {

class RtlMachine : public Machine {
 public:
  explicit RtlMachine(const MachineOptions &options);
  ~RtlMachine() override { model_.final(); }

  uint8_t *flash() override;
  uint8_t *ram() override;
  Stop run(uint64_t max_cycles, Observer *observer) override;
  uint64_t cycles() const override { return cycles_; }

 private:
  void clock();
  Stop step(Observer *observer);
  Stop on_access(Observer *observer);

  VerilatedContext context_;
  Vfrodov_system model_{&context_};
  Host host_;
  uint64_t cycles_ = 0;
};

}  // namespace frodov
