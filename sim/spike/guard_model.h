// The units' dirty flags, and a task's claim on them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "xfrodo_encoding.h"

namespace xfrodo {

class Guard {
 public:
  uint32_t dirty() const { return dirty_; }
  void on_window_store() { dirty_ |= kUnitTile; }

  // Whether the claim is refused.
  bool claim(bool interruptible) {
    if (holders_ != 0) return true;
    join(interruptible);
    return false;
  }

  void join(bool interruptible) {
    if (!interruptible) return;
    holders_ = std::min(holders_ + 1, kMostHolders);
    if (holders_ > 1) disturbed_ = true;
  }

  // Whether it was disturbed.
  bool release() {
    holders_ = std::max(holders_ - 1, 0);
    return holders_ == 0 ? std::exchange(disturbed_, false) : disturbed_;
  }

  // For every instruction of the extension.
  void follow(uint32_t bits, bool interruptible) {
    const uint32_t filled = filled_by(bits), cleared = cleared_by(bits);
    dirty_ = (dirty_ | filled) & ~cleared;
    if (holders_ == 0 || disturbed_ || interruptible) return;
    if (reads(bits)) holders_ = 0;
    disturbed_ = filled || cleared || is_tile_clear_far(bits) || is_tile_sum(bits);
  }

 private:
  static constexpr int kMostHolders = 255;

  static bool reads(uint32_t bits) {
    return is_keccak_read(bits) || is_keccak_sw(bits) || is_tile_read(bits) ||
           is_tile_read_far(bits);
  }

  static uint32_t filled_by(uint32_t bits) {
    const bool keccak = is_keccak_f1600(bits) || is_keccak_f1600_all(bits) || is_keccak_xor(bits) ||
                        is_tile_seed(bits) || is_tile_aes(bits);
    const bool tile = is_tile_write(bits) || is_tile_write_f(bits) || is_tile_write_v(bits) ||
                      is_tile_write_far(bits) || is_tile_mac(bits) || is_tile_mac_far(bits) ||
                      is_tile_mac_word(bits) || is_tile_dot(bits) || is_tile_dot_far(bits);
    return keccak ? kUnitKeccak : tile ? kUnitTile : 0;
  }

  static uint32_t cleared_by(uint32_t bits) {
    return is_keccak_clear(bits) ? kUnitKeccak : is_tile_clear(bits) ? kUnitTile : 0;
  }

  int holders_ = 0;
  bool disturbed_ = false;
  uint32_t dirty_ = 0;
};

}  // namespace xfrodo
