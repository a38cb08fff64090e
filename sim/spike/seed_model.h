// Zkr's `seed` CSR, as xfrodo_seed.sv has it in the simulator. It takes its samples when it is
// read.
#pragma once

#include <riscv/csrs.h>
#include <riscv/trap.h>

#include "noise_source.h"

namespace xfrodo {

class SeedCsr : public csr_t {
 public:
  SeedCsr(processor_t *processor, const frodov::Noise &noise)
      : csr_t(processor, CSR_SEED), source_(noise) {}

  void verify_permissions(insn_t insn, bool write) const override {
    if (!write) throw trap_illegal_instruction(insn.bits());
  }

  reg_t read() const noexcept override {
    if (!source_.is_present()) return kBist;
    while (!is_dead_ && samples_ < kWindow) take();
    uint32_t word = 0;
    for (unsigned i = 0; i < 16 * kFolded && !is_dead_; i++) {
      word = word << (i % kFolded == 0) ^ take();
    }
    return int32_t(is_dead_ ? kDead : kEs16 | word);
  }

 protected:
  bool unlogged_write(const reg_t) noexcept override { return false; }

 private:
  static constexpr uint32_t kBist = 0, kEs16 = 2u << 30, kDead = 3u << 30;
  // For half a bit of entropy in a sample.
  static constexpr unsigned kWindow = 1024, kFolded = 4;
  static constexpr unsigned kRepetitionCutoff = 81, kProportionCutoff = 824;

  bool take() const {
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

  mutable frodov::NoiseSource source_;
  mutable uint64_t samples_ = 0;
  mutable unsigned run_ = 0, ones_ = 0;
  mutable bool last_ = false, is_dead_ = false;
};

}  // namespace xfrodo
