// The corners of the tile engine's operands, for coverage. Each set has one bit for each corner.
#pragma once

#include <algorithm>
#include <cstdint>

namespace frodov {

// In the order of their events in coverage.cc.
inline constexpr unsigned kRunCorners = 7, kIndexCorners = 5;

constexpr unsigned run_corners(uint32_t run) {
  constexpr unsigned kWords = 42, kSlots = 56;
  const unsigned first = run & 63, end = run >> 8 & 63;
  const unsigned slot = run >> 16 & 63, field = run >> 22 & 3;
  if (first >= std::min(end, kWords)) return 1;
  const unsigned words = std::min(end, kWords) - first;
  return (words == 1) << 1 | (words == kWords) << 2 | (end > kWords) << 3 |
         (slot < kSlots && slot + words > kSlots) << 4 | (slot >= kSlots) << 5 | (field == 3) << 6;
}

constexpr unsigned index_corners(uint32_t index) {
  constexpr unsigned kVector = 448, kSeed = 456, kWords = 462;
  const unsigned word = index % 512;
  const unsigned part = (word >= kVector) + (word >= kSeed) + (word >= kWords);
  return 1u << part | (part == 0 && index / 512 % 4 == 3) << 4;
}

}  // namespace frodov
