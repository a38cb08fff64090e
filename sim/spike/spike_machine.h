// Spike's processor in the same system as the RTL's.
#pragma once

#include <riscv/memtracer.h>
#include <riscv/processor.h>
#include <riscv/simif.h>

#include <cstdlib>
#include <map>
#include <memory>
#include <vector>

#include "devices.h"
#include "host.h"
#include "lockstep_sides.h"
#include "mtvec.h"
#include "xfrodo_extension.h"

namespace frodov {

class SpikeMachine : public Machine, private simif_t, private memtracer_t {
 public:
  struct Free {
    void operator()(uint8_t *bytes) const { std::free(bytes); }
  };
  using Memory = std::unique_ptr<uint8_t[], Free>;

  explicit SpikeMachine(const MachineOptions &options);

  uint8_t *flash() override { return flash_.get(); }
  uint8_t *ram() override { return ram_.get(); }
  Stop run(uint64_t max_cycles, Observer *observer) override;
  uint64_t cycles() const override { return cycles_; }
  uint32_t asked_mtvec() const override { return mtvec_->asked(); }
  Debuggee *make_debuggee() override;
  StateView state(StatePiece piece) const;

 protected:
  static Access as_store(reg_t address, size_t bytes, const uint8_t *data);
  // Each is false if the address is not in the tile engine's window.
  bool load_from_window(reg_t address, size_t bytes, uint8_t *data);
  bool store_to_window(reg_t address, size_t bytes, const uint8_t *data);

  cfg_t config_;
  xfrodo::Extension extension_;
  std::unique_ptr<processor_t> processor_;
  Observer *observer_ = nullptr;

 private:
  friend class SpikeDebuggee;

  char *addr_to_mem(reg_t address) override;
  bool mmio_fetch(reg_t address, size_t bytes, uint8_t *data) override;
  bool mmio_load(reg_t address, size_t bytes, uint8_t *data) override;
  bool mmio_store(reg_t address, size_t bytes, const uint8_t *data) override;
  void proc_reset(unsigned) override {}
  const cfg_t &get_cfg() const override { return config_; }
  const std::map<size_t, processor_t *> &get_harts() const override { return harts_; }
  const char *get_symbol(uint64_t) override { return nullptr; }

  bool interested_in_range(uint64_t begin, uint64_t end, access_type type) override;
  void trace(uint64_t address, size_t bytes, access_type type) override;
  void clean_invalidate(uint64_t, size_t, bool, bool) override {}

  uint32_t pc() { return processor_->get_state()->pc; }
  uint32_t reg(unsigned number) { return processor_->get_state()->XPR[number]; }
  uint8_t *window(reg_t address);
  uint32_t peek(uint32_t address, size_t bytes);
  void host_access(const Access &access);
  bool permute_in_ram(const Access &access);
  void step();
  void burst(uint64_t instructions);
  void update_timer_irq();

  Memory flash_, ram_;
  std::map<size_t, processor_t *> harts_;
  std::shared_ptr<Mtvec> mtvec_;
  uint32_t units_;
  bool bursts_, in_burst_ = false, halts_at_ebreak_ = false;
  Host host_;
  uint64_t cycles_ = 0;
  bool stands_in_for_permutation_ = false;
  Devices devices_;
  bool timer_irq_ = false;
};

}  // namespace frodov
