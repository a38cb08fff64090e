// The corners of the tile engine's operands, for coverage. Each set has one bit for each corner.
#pragma once

#include <algorithm>
#include <cstdint>

#include "long_run.h"
#include "xfrodo_encoding.h"

namespace frodov {

// In the order of their events in coverage.cc.
inline constexpr unsigned kRunCorners = 18, kIndexCorners = 7;

constexpr unsigned run_corners(uint32_t run) {
  constexpr unsigned kWords = xfrodo::kTileRunWords, kSlots = xfrodo::kTileSlots;
  const unsigned first = run & 63, end = run >> 8 & 63;
  const unsigned position = run >> 16 & 255;
  const unsigned slot = position % xfrodo::kTileFieldStride;
  const unsigned field = position / xfrodo::kTileFieldStride;
  if (first >= std::min(end, kWords)) return 1;
  const unsigned words = std::min(end, kWords) - first;
  return (words == 1) << 1 | (words == kWords) << 2 | (end > kWords) << 3 |
         (slot < kSlots && slot + words > kSlots) << 4 | (slot >= kSlots) << 5 |
         (field >= xfrodo::kTileFields) << 6;
}

constexpr unsigned far_run_corners(uint32_t run, unsigned slots) {
  using namespace xfrodo;
  const unsigned lengths = run_corners(run) & 15, slot = (run >> 16) % kTileFarSlots;
  if (lengths == 1) return lengths;
  const unsigned end = slot + std::min(run >> 8 & 63, kTileRunWords) - (run & 63);
  return lengths | (slot % kTileSlotStep != 0) << 7 | (slot < slots && end > slots) << 8 |
         (end > kTileFarSlots) << 9;
}

constexpr unsigned long_run_corners(uint32_t bits) {
  const xfrodo::LongRun run(bits);
  if (run.first >= run.end) return 1;
  return (run.end - run.first == 1) << 1 | (run.end > xfrodo::kTileRunWords) << 10 |
         (run.first >= xfrodo::kTileRunWords) << 11 | 1u << 12 << unsigned(run.view) |
         1u << 15 << unsigned(run.source);
}

constexpr unsigned far_index_corners(uint32_t index, unsigned slots) {
  const unsigned slot = index / xfrodo::kTileColumns % xfrodo::kTileFarSlots;
  return (slot == slots - 1) << 5 | (slot >= slots) << 6;
}

constexpr unsigned index_corners(uint32_t index) {
  using namespace xfrodo;
  const unsigned word = index % kTileFieldWords, field = index / kTileFieldWords % 4;
  const unsigned part =
      (word >= kTileVectorIndex) + (word >= kTileSeedIndex) + (word >= kTileStateWords);
  return 1u << part | (part == 0 && field >= kTileFields) << 4;
}

}  // namespace frodov
