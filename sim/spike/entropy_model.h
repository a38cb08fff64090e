// The entropy source, as xfrodo_seed.sv has it in the simulator. It takes its samples when it is
// read, by Zkr's `seed` CSR or by the vault.
#pragma once

#include "noise_source.h"

namespace xfrodo {

class EntropySource {
 public:
  static constexpr uint32_t kBist = 0, kEs16 = 2u << 30, kDead = 3u << 30;

  explicit EntropySource(const frodov::Noise &noise) : source_(noise) {}

  uint32_t read() {
    if (!source_.is_present()) return kBist;
    while (!is_dead_ && samples_ < kWindow) take();
    uint32_t word = 0;
    for (unsigned i = 0; i < 16 * kFolded && !is_dead_; i++) {
      word = word << (i % kFolded == 0) ^ take();
    }
    return is_dead_ ? kDead : kEs16 | word;
  }

 private:
  // For half a bit of entropy in a sample.
  static constexpr unsigned kWindow = 1024, kFolded = 4;
  static constexpr unsigned kRepetitionCutoff = 81, kProportionCutoff = 824;

  bool take() {
    const bool sample = source_.next();
    run_ = sample == last_ ? run_ + 1 : 1;
    last_ = sample;
    ones_ += sample;
    is_dead_ = run_ == kRepetitionCutoff || ones_ == kProportionCutoff;
    if (++samples_ % kWindow == 0) {
      is_dead_ |= kWindow - ones_ >= kProportionCutoff;
      ones_ = 0;
    }
    return sample;
  }

  frodov::NoiseSource source_;
  uint64_t samples_ = 0;
  unsigned run_ = 0, ones_ = 0;
  bool last_ = false, is_dead_ = false;
};

}  // namespace xfrodo
