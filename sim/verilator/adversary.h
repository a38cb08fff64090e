// Hostile timing: holds the buses, and asks for interrupts and debug mode, at random cycles.
#pragma once

#include <algorithm>
#include <cstdio>

#include "Vfrodov_system.h"
#include "machine.h"

namespace frodov {

class Adversary {
 public:
  explicit Adversary(const Hostility &hostility) : wanted_(hostility), random_(hostility.seed) {}

  // Looks at the cycle that has ended, and sets the inputs for the next.
  void drive(Vfrodov_system &model, uint64_t cycle) {
    if (cycle % kMoodCycles == 1) change_mood();
    if (wanted_.stalls) stall(model);
    if (wanted_.interrupts) interrupt(model, cycle);
    if (wanted_.debug_requests) model.debug_req_i = next() % debug_gap_ == 0;
    debug_entries_ += model.debug_taken_o;
  }

  void write_report(std::FILE *file) const {
    std::fprintf(file,
                 ", \"hostility\": {\"held_cycles\": %llu, \"interrupts\": %llu, "
                 "\"debug_entries\": %llu, \"worst_latency\": %llu}",
                 held_cycles_, interrupts_, debug_entries_, worst_latency_);
  }

 private:
  using Count = unsigned long long;
  static constexpr uint64_t kMoodCycles = 512;
  static constexpr unsigned kExternalIrq = 11;

  // SplitMix64.
  uint64_t next() {
    uint64_t word = random_ += 0x9e3779b97f4a7c15;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
    word = (word ^ word >> 27) * 0x94d049bb133111eb;
    return word ^ word >> 31;
  }

  // Some hazards need a full pipeline and others a long stall, so no one rate would do.
  void change_mood() {
    static constexpr uint8_t kHoldOdds[] = {0, 0, 0, 0, 16, 64, 128, 200};  // Out of 256.
    for (uint8_t &odds : hold_odds_) odds = kHoldOdds[next() % sizeof kHoldOdds];
    if (next() % 4 == 0) hold_odds_[0] = hold_odds_[2] = 0;
    irq_gap_ = 32u << next() % 7;
    debug_gap_ = 64u << next() % 7;
  }

  void stall(Vfrodov_system &model) {
    const uint64_t dice = next();
    unsigned holds = 0;
    for (unsigned i = 0; i < 4; i++) holds |= (uint8_t(dice >> 8 * i) < hold_odds_[i]) << i;
    model.hold_gnt_i = holds & 3;
    model.hold_rvalid_i = holds >> 2;
    held_cycles_ += holds != 0;
  }

  // Latency runs from the request to the handler's first instruction. It is counted only for
  // requests that never find interrupts disabled.
  void interrupt(Vfrodov_system &model, uint64_t cycle) {
    if (entering_ && model.issued_o) {
      if (timed_) worst_latency_ = std::max<Count>(worst_latency_, cycle - raised_at_);
      entering_ = false;
    }
    if (model.irq_taken_o && model.irq_id_o == kExternalIrq) {
      model.external_irq_i = 0;
      entering_ = true;
      interrupts_++;
    } else if (!model.external_irq_i && !entering_ && next() % irq_gap_ == 0) {
      model.external_irq_i = 1;
      raised_at_ = cycle;
      timed_ = true;
    }
    if (model.external_irq_i) timed_ &= model.irq_enabled_o != 0;
  }

  Hostility wanted_;
  uint64_t random_;
  uint8_t hold_odds_[4] = {};
  unsigned irq_gap_ = 1, debug_gap_ = 1;
  uint64_t raised_at_ = 0;
  bool entering_ = false, timed_ = false;
  Count held_cycles_ = 0, interrupts_ = 0, debug_entries_ = 0, worst_latency_ = 0;
};

}  // namespace frodov
