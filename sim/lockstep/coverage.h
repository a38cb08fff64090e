// Counts the pairs, hazards and disturbances that instructions really met on the RTL.
// scripts/frodov/verify/coverage.py defines the classes of instructions, and the goals.
#pragma once

#include <array>
#include <cstdio>
#include <vector>

#include "retirement.h"
#include "tile_corners.h"

namespace frodov {

constexpr unsigned rs1_of(uint32_t bits) { return bits >> 15 & 31; }

class Coverage {
 public:
  // Each line is a pattern: its class, match, mask and ports. The first that fits decides.
  Coverage(const char *patterns, const TracedMachine &rtl);

  void on_cycle(const Cycle &cycle);
  void on_retire(const Retirement &instruction, uint32_t rs1_value);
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
    kBeside,
    kRightAfter,
    kInWindow,
    kMisalignedInWindow,
    kBeforeWindow,
    kAfterWindow,
    kFirstRunCorner,
    kFirstIndexCorner = kFirstRunCorner + kRunCorners,
    kPair = kFirstIndexCorner + kIndexCorners,
    kFirstDependence,
    kEvents = kFirstDependence + kDistances * kSources,
  };

  struct Pattern {
    unsigned kind, match, mask;
    // Bits 0 to 2: reads rs1, rs2, rd. Bit 3: writes rd. Bits 4 to 8: rs1 is a run, an index,
    // a far run, a far index, a long run.
    unsigned ports;
  };

  struct Earlier {
    const Pattern *pattern = nullptr;
    unsigned rd = 0;
    uint32_t pc = 0;
    bool in_window = false;
  };

  const Pattern *classify(uint32_t bits) const;
  void count(unsigned event, unsigned first, unsigned second = 0);
  void count_operands(const Pattern &pattern, uint32_t bits);
  void count_corners(const Pattern &pattern, uint32_t bits, uint32_t rs1_value);
  void count_meetings(const Pattern &pattern, const Retirement &instruction);

  unsigned slots_;
  std::vector<Pattern> patterns_;
  unsigned kinds_ = 0;
  std::vector<unsigned long long> counts_;
  std::array<Earlier, kDistances> history_{};
};

}  // namespace frodov
