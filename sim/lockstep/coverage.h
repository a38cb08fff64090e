// Counts the pairs, hazards and disturbances that instructions really met on the RTL.
// scripts/frodov/verify/coverage.py defines the classes of instructions, and the goals.
#pragma once

#include <array>
#include <cstdio>
#include <vector>

#include "retirement.h"

namespace frodov {

class Coverage {
 public:
  // Each line is a pattern: its class, match, mask and ports. The first that fits decides.
  explicit Coverage(std::FILE *patterns);

  void on_cycle(const Cycle &cycle);
  void on_retire(const Retirement &instruction, bool background_work);
  void write_report(std::FILE *file) const;

 private:
  static constexpr unsigned kDistances = 3, kSources = 3;

  // As named in coverage.cc.
  enum Event {
    kRetired,
    kTrapped,
    kWritesX0,
    kReadsX0,
    kRdIsSource,
    kStraddlesWords,
    kAfterCompressed,
    kMisalignedAccess,
    kWaitedInId,
    kStalledInEx,
    kFlushed,
    kInterrupted,
    kHalted,
    kInBackground,
    kPair,
    kFirstDependence,
    kEvents = kFirstDependence + kDistances * kSources,
  };

  struct Pattern {
    unsigned kind, match, mask;
    unsigned ports;  // Bits 0 to 2: reads rs1, rs2, rd. Bit 3: writes rd.
  };

  struct Earlier {
    const Pattern *pattern = nullptr;
    unsigned rd = 0;
    uint32_t pc = 0;
  };

  const Pattern *classify(uint32_t bits) const;
  void count(unsigned event, unsigned first, unsigned second = 0);
  void count_operands(const Pattern &pattern, uint32_t bits);

  std::vector<Pattern> patterns_;
  unsigned kinds_ = 0;
  std::vector<unsigned long long> counts_;
  std::array<Earlier, kDistances> history_{};
};

}  // namespace frodov
