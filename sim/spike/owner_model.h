// The owner of the units, its watch, and the dirty flags, as the manual has them.
#pragma once

#include <cstdint>
#include <utility>

#include "xfrodo_encoding.h"

namespace xfrodo {

class Ownership {
 public:
  Ownership(uint32_t units, bool has_window)
      : marks_((units & (kUnitKeccak | kUnitTile | kUnitTrivium | kUnitVault)) |
               (has_window ? kMarkFar : 0)),
        slots_(has_window ? (2 * kTileFarSlots - 1) << kWatchSlotsShift : 0) {}

  void reset() { owner_ = kOwnerFree, watch_ = marks_, dirty_ = 0; }

  uint32_t dirty() const { return dirty_; }
  uint32_t swap(uint32_t owner) { return std::exchange(owner_, owner); }

  // Whether it is refused.
  bool claim() {
    if (owner_ != kOwnerFree) return true;
    owner_ = kOwnerAway;
    return false;
  }

  // Whether the owner was disturbed.
  bool release() {
    return (swap(kOwnerFree) != kOwnerRunning) | ((watch(0, marks_) & marks_) != 0);
  }

  uint32_t watch(uint32_t lost, uint32_t gained) {
    return std::exchange(watch_, ((watch_ & ~lost) | gained) & (marks_ | slots_));
  }

  void on_trap(uint32_t mepc) {
    if (owner_ == kOwnerRunning) owner_ = mepc | 1;
  }

  void on_mret(uint32_t mepc) {
    if (owner_ == (mepc | 1)) owner_ = kOwnerRunning;
  }

  template <uint32_t kBits>
  void on_instruction() {
    constexpr uint32_t kFilled = fills_keccak(kBits) * kUnitKeccak | fills_tile(kBits) * kUnitTile;
    constexpr uint32_t kCleaned =
        cleans_keccak(kBits) * kUnitKeccak | cleans_tile(kBits) * kUnitTile;
    constexpr uint32_t kUsed = uses_keccak(kBits) * kUnitKeccak | uses_tile(kBits) * kUnitTile |
                               uses_trivium(kBits) * kUnitTrivium | uses_vault(kBits) * kUnitVault |
                               uses_far(kBits) * kMarkFar;
    dirty_ = (dirty_ | kFilled) & ~kCleaned;
    on_use(kUsed);
  }

  void on_window(uint32_t slot, bool stores) {
    if (stores) dirty_ |= kUnitTile;
    if (slot < watch_ >> kWatchSlotsShift) on_use(slot < kTileSlots ? kUnitTile : kMarkFar);
  }

 private:
  void on_use(uint32_t marks) {
    if (owner_ != kOwnerRunning) watch(0, marks);
  }

  const uint32_t marks_, slots_;  // The bits of the watch that this core has.
  uint32_t owner_ = kOwnerFree, watch_ = marks_, dirty_ = 0;
};

}  // namespace xfrodo
