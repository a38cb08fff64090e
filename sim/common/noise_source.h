// The raw bits that a simulator feeds to the core's entropy source.
#pragma once

#include <random>

#include "machine.h"

namespace frodov {

class NoiseSource {
 public:
  explicit NoiseSource(const Noise &noise) : kind_(noise.kind), repeatable_(noise.seed) {}

  bool is_present() const { return kind_ != NoiseKind::kAbsent; }

  bool next() {
    if (kind_ == NoiseKind::kStuck) return true;
    // Seven in eight are ones. Their runs are too short for the repetition count.
    if (kind_ == NoiseKind::kBiased) return ++samples_ % 8 != 0;
    if (samples_++ % 32 == 0) bits_ = kind_ == NoiseKind::kRepeatable ? repeatable_() : system_();
    return bits_ >> samples_ % 32 & 1;
  }

 private:
  NoiseKind kind_;
  std::mt19937 repeatable_;
  std::random_device system_{"/dev/urandom"};
  uint32_t samples_ = 0, bits_ = 0;
};

}  // namespace frodov
