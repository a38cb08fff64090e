#include "coverage.h"

#include <algorithm>
#include <sstream>

#include "memory_map.h"
#include "xfrodo_encoding.h"

namespace frodov {
namespace {

constexpr const char *kEventNames[] = {
    "retired",
    "trapped",
    "writes x0",
    "reads x0",
    "rd is a source",
    "straddles words",
    "after compressed",
    "misaligned access",
    "waited in ID",
    "stalled in EX",
    "flushed",
    "interrupted",
    "halted",
    "beside",
    "right after",
    "in the window",
    "misaligned in the window",
    "before an access to the window",
    "after an access to the window",
    "empty run",
    "run of one word",
    "run of all words",
    "run cut short",
    "run into the next field",
    "run from past the last slot",
    "run in field 3",
    "run from inside a row",
    "run past the end of M",
    "run that wraps",
    "run of several blocks",
    "run from a later block",
    "run of words",
    "run of fields",
    "run of pairs",
    "run of a stream",
    "run of tiles",
    "run of AES",
    "index in M",
    "index in V",
    "index in Z",
    "index past Z",
    "index in field 3",
    "index of the last slot",
    "index past M",
    "pair",
    "rs1 at distance 1",
    "rs2 at distance 1",
    "rd at distance 1",
    "rs1 at distance 2",
    "rs2 at distance 2",
    "rd at distance 2",
    "rs1 at distance 3",
    "rs2 at distance 3",
    "rd at distance 3",
};
constexpr unsigned kWritesRd = 8, kTakesRun = 16, kTakesIndex = 32, kReadsRd = 2;
constexpr unsigned kTakesFarRun = 64, kTakesFarIndex = 128, kTakesLongRun = 256;

constexpr unsigned rd_of(uint32_t bits) { return bits >> 7 & 31; }

}  // namespace

Coverage::Coverage(const char *patterns, const TracedMachine &rtl)
    : slots_(rtl.state(StatePiece::kTileMemory).words / xfrodo::kTileColumns) {
  static_assert(std::size(kEventNames) == kEvents);
  std::istringstream numbers(patterns);
  for (Pattern p; numbers >> p.kind >> p.match >> p.mask >> p.ports;) {
    patterns_.push_back(p);
    kinds_ = std::max(kinds_, p.kind + 1);
  }
  counts_.resize(kEvents * kinds_ * kinds_);
}

const Coverage::Pattern *Coverage::classify(uint32_t bits) const {
  for (const Pattern &pattern : patterns_) {
    if ((bits & pattern.mask) == pattern.match) return &pattern;
  }
  return nullptr;
}

void Coverage::count(unsigned event, unsigned first, unsigned second) {
  counts_[(event * kinds_ + first) * kinds_ + second]++;
}

void Coverage::on_cycle(const Cycle &cycle) {
  // By the time the core enters debug mode, ID has let go of the instruction, but keeps its bits.
  if (!cycle.debug_taken && !(cycle.id_full && (cycle.flushed || cycle.irq_taken))) return;
  if (const Pattern *pattern = classify(cycle.id_bits)) {
    count(cycle.flushed ? kFlushed : cycle.irq_taken ? kInterrupted : kHalted, pattern->kind);
  }
}

void Coverage::count_operands(const Pattern &pattern, uint32_t bits) {
  const unsigned sources[kSources] = {rs1_of(bits), bits >> 20 & 31, rd_of(bits)};
  const bool writes = pattern.ports & kWritesRd;
  if (writes && rd_of(bits) == 0) count(kWritesX0, pattern.kind);
  for (unsigned port = 0; port < kSources; port++) {
    if (!(pattern.ports >> port & 1)) continue;
    if (sources[port] == 0) {
      count(kReadsX0, pattern.kind);
      continue;
    }
    if (writes && port != kReadsRd && sources[port] == rd_of(bits)) {
      count(kRdIsSource, pattern.kind);
    }
    for (unsigned back = 0; back < kDistances; back++) {
      if (history_[back].rd != sources[port]) continue;
      count(kFirstDependence + back * kSources + port, history_[back].pattern->kind, pattern.kind);
      break;
    }
  }
}

void Coverage::count_corners(const Pattern &pattern, uint32_t bits, uint32_t rs1_value) {
  const auto count_each = [&](unsigned corners, unsigned event) {
    for (; corners; corners >>= 1, event++) {
      if (corners & 1) count(event, pattern.kind);
    }
  };
  if (pattern.ports & kTakesRun) count_each(run_corners(rs1_value), kFirstRunCorner);
  if (pattern.ports & kTakesFarRun) count_each(far_run_corners(rs1_value, slots_), kFirstRunCorner);
  if (pattern.ports & kTakesLongRun) count_each(long_run_corners(rs1_value), kFirstRunCorner);
  const uint32_t index =
      rs1_value + (pattern.ports & kWritesRd ? xfrodo::index_i(bits) : xfrodo::index_s(bits));
  if (pattern.ports & kTakesIndex) count_each(index_corners(index), kFirstIndexCorner);
  if (pattern.ports & kTakesFarIndex)
    count_each(far_index_corners(index, slots_), kFirstIndexCorner);
}

// The second number is the resource's bit.
void Coverage::count_meetings(const Pattern &pattern, const Retirement &instruction) {
  for (unsigned bit = 0; (instruction.busy | instruction.busy_before) >> bit; bit++) {
    if (instruction.busy >> bit & 1) {
      count(kBeside, pattern.kind, bit);
    } else if (instruction.busy_before >> bit & 1) {
      count(kRightAfter, pattern.kind, bit);
    }
  }
}

void Coverage::on_retire(const Retirement &instruction, uint32_t rs1_value) {
  const bool ordinary = instruction.kind == Retirement::Kind::kInstruction;
  const Pattern *pattern = ordinary ? classify(instruction.bits) : nullptr;
  if (!pattern || instruction.trapped) {
    if (pattern) count(kTrapped, pattern->kind);
    history_ = {};
    return;
  }

  const Earlier &previous = history_[0];
  const auto count_if = [&](bool happened, Event event) {
    if (happened) count(event, pattern->kind);
  };
  count(kRetired, pattern->kind);
  count_if(instruction.pc % 4 != 0, kStraddlesWords);
  count_if(previous.pc + 2 == instruction.pc, kAfterCompressed);
  count_if(instruction.access.bytes == 4 && instruction.access.address % 4 != 0, kMisalignedAccess);
  count_if(instruction.waited_in_id, kWaitedInId);
  count_if(instruction.ex_cycles > 1, kStalledInEx);
  if (previous.pattern) count(kPair, previous.pattern->kind, pattern->kind);
  const WholeAccess &access = instruction.access;
  const bool in_window =
      access.bytes != 0 && access.address - WINDOW_BASE < 4 * xfrodo::kTileColumns * slots_;
  count_if(in_window, kInWindow);
  count_if(in_window && access.address % 4 + access.bytes > 4, kMisalignedInWindow);
  count_if(previous.in_window, kAfterWindow);
  if (previous.pattern && in_window) count(kBeforeWindow, previous.pattern->kind);
  count_operands(*pattern, instruction.bits);
  count_corners(*pattern, instruction.bits, rs1_value);
  count_meetings(*pattern, instruction);

  std::shift_right(history_.begin(), history_.end(), 1);
  history_[0] = {pattern, pattern->ports & kWritesRd ? rd_of(instruction.bits) : 0, instruction.pc,
                 in_window};
}

void Coverage::write_report(std::FILE *file) const {
  std::fputs(", \"coverage\": [", file);
  const char *separator = "";
  for (size_t i = 0; i < counts_.size(); i++) {
    if (counts_[i] == 0) continue;
    std::fprintf(file, "%s[\"%s\", %zu, %zu, %llu]", separator, kEventNames[i / kinds_ / kinds_],
                 i / kinds_ % kinds_, i % kinds_, counts_[i]);
    separator = ", ";
  }
  std::fputs("]", file);
}

}  // namespace frodov
