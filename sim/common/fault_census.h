// Finds the moments of a run at which a fault can be made. A moment is the number of instructions
// that have run before it.
#pragma once

#include <cstdio>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "machine.h"
#include "memory_map.h"

namespace frodov {

class FaultCensus : public Observer {
 public:
  // `attacked` has a byte for each halfword of the flash. The census begins at `first_pc`.
  FaultCensus(const std::string &attacked, uint32_t first_pc, uint64_t seed)
      : attacked_(attacked), first_pc_(first_pc), dice_(seed) {}

  void on_issue(const Issue &issue) override {
    const uint64_t moment = moments_++;
    has_begun_ |= issue.pc == first_pc_;
    const size_t halfword = (issue.pc - FLASH_BASE) / 2;
    if (!has_begun_ || halfword >= attacked_.size() || !attacked_[halfword]) return;

    if (spans_.empty() || spans_.back().stop != moment) spans_.push_back({moment, moment});
    spans_.back().stop++;

    Executions &seen = executions_[issue.pc];
    if (seen.count == 0) seen = {.first = moment, .lowest_sp = issue.sp};
    if (seen.count < 2) seen.second = moment;
    if (dice_() % ++seen.count == 0) seen.any = moment;
    seen.last = moment;
    seen.lowest_sp = std::min<uint64_t>(seen.lowest_sp, issue.sp);
  }

  // The spans of consecutive moments, and a record for each instruction of the program.
  void write(std::FILE *spans, std::FILE *executions) const {
    std::fwrite(spans_.data(), sizeof(Span), spans_.size(), spans);
    for (const auto &[pc, seen] : executions_) std::fwrite(&seen, sizeof seen, 1, executions);
  }

 private:
  struct Span {
    uint64_t first, stop;
  };

  struct Executions {
    uint64_t first = 0, second = 0, last = 0, any = 0, count = 0, lowest_sp = 0;
  };

  const std::string &attacked_;
  uint32_t first_pc_;
  std::mt19937_64 dice_;
  bool has_begun_ = false;
  uint64_t moments_ = 0;
  std::vector<Span> spans_;
  std::map<uint32_t, Executions> executions_;
};

}  // namespace frodov
