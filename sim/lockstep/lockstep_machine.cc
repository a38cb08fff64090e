// The RTL and Spike together. The RTL leads, and the run stops at the first difference.
#include <cinttypes>
#include <cstring>
#include <memory>

#include "comparison.h"
#include "coverage.h"
#include "memory_map.h"

namespace frodov {
namespace {

class LockstepMachine : public Machine {
 public:
  explicit LockstepMachine(const MachineOptions &options)
      : rtl_(make_traced_machine(options)),
        spike_(make_reference(options)),
        comparison_(*rtl_, *spike_) {
    if (options.coverage_patterns) coverage_.emplace(options.coverage_patterns, *rtl_);
  }

  uint8_t *flash() override { return rtl_->flash(); }
  uint8_t *ram() override { return rtl_->ram(); }
  uint64_t cycles() const override { return cycles_; }
  uint32_t asked_mtvec() const override { return rtl_->asked_mtvec(); }

  Stop run(uint64_t max_cycles, Observer *observer) override {
    std::memcpy(spike_->flash(), rtl_->flash(), FLASH_BYTES);
    std::memcpy(spike_->ram(), rtl_->ram(), RAM_BYTES);
    Stop stop;
    while (!stop && !difference_) {
      stop = rtl_->step(max_cycles, observer);
      if (stop.kind != StopKind::kLimit) follow(rtl_->last_cycle());
    }
    cycles_ = rtl_->cycles();
    if (stop.kind == StopKind::kBadFetch && !difference_ && pipeline_.in_flight() == 1) {
      difference_ = comparison_.check_pc(stop.value);
    }
    const uint64_t last_access = pipeline_.begun_accesses();
    // The access that ended the run must be compared too, and may not have retired yet.
    while (by_access(stop) && !difference_ && pipeline_.retired_accesses() < last_access) {
      if (rtl_->step(max_cycles, nullptr).kind == StopKind::kLimit) break;
      follow(rtl_->last_cycle());
    }
    return difference_ ? Stop{StopKind::kDifference, difference_->pc} : stop;
  }

  void write_report(std::FILE *file) const override {
    rtl_->write_report(file);
    std::fprintf(file, ", \"compared\": %" PRIu64 ", \"in_handlers\": %" PRIu64,
                 comparison_.instructions(), comparison_.instructions_in_handlers());
    if (difference_) std::fprintf(file, ", \"difference\": \"%s\"", difference_->what.c_str());
    if (coverage_) coverage_->write_report(file);
  }

 private:
  static bool by_access(const Stop &stop) {
    return stop.kind == StopKind::kExit || stop.kind == StopKind::kHostCall ||
           stop.kind == StopKind::kTrap || stop.kind == StopKind::kBadLoad ||
           stop.kind == StopKind::kBadStore;
  }

  void follow(const Cycle &cycle) {
    const bool explained = pipeline_.advance(cycle);
    if (coverage_) coverage_->on_cycle(cycle);
    while (const Retirement *retired = pipeline_.retired()) {
      if (coverage_)
        coverage_->on_retire(*retired, comparison_.register_value(rs1_of(retired->bits)));
      if ((difference_ = comparison_.retire(*retired))) return;
      pipeline_.pop();
    }
    if (!explained) {
      difference_ = Difference{comparison_.last_pc(),
                               "the RTL then wrote a register or used memory for no instruction"};
    } else if (!pipeline_.is_ahead()) {
      difference_ = comparison_.check_state();
    }
  }

  std::unique_ptr<TracedMachine> rtl_;
  std::unique_ptr<Reference> spike_;
  Pipeline pipeline_;
  Comparison comparison_;
  std::optional<Coverage> coverage_;
  std::optional<Difference> difference_;
  uint64_t cycles_ = 0;  // When the run ended.
};

}  // namespace

Machine *make_machine(const MachineOptions &options) { return new LockstepMachine(options); }

}  // namespace frodov
