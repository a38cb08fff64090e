// Counts the bits that flip in the model's public signals, which hw/power.vlt chooses.
#pragma once

#include <verilated.h>
#include <verilated_syms.h>

#include <bit>
#include <cstring>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace frodov {

// As in scripts/frodov/leakage/scope.py.
enum Part { kRegisterFile, kPipeline, kExtension, kBuses, kParts };

class Probes {
 public:
  explicit Probes(VerilatedContext &context) {
    std::map<uintptr_t, uint64_t> masks[kParts];
    for (const auto &[path, scope] : *context.scopeNameMap()) {
      const std::optional<Part> part = part_of(path);
      if (!part || !scope->varsp()) continue;
      for (const auto &[name, signal] : *scope->varsp()) {
        const auto start = reinterpret_cast<uintptr_t>(signal.datap());
        for (uintptr_t at = start; at != start + signal.totalSize(); at++) {
          reinterpret_cast<uint8_t *>(&masks[*part][at & ~uintptr_t{7}])[at & 7] = 0xff;
        }
      }
    }
    for (int part = 0; part < kParts; part++) {
      for (const auto &[at, mask] : masks[part]) {
        words_[part].push_back({reinterpret_cast<const void *>(at), mask, 0});
      }
    }
  }

  // Since the call before.
  uint16_t flips(Part part) {
    uint16_t count = 0;
    for (Word &word : words_[part]) {
      uint64_t value;
      std::memcpy(&value, word.place, sizeof value);
      value &= word.mask;
      if (value != word.last) count += std::popcount(value ^ word.last);
      word.last = value;
    }
    return count;
  }

 private:
  // Small signals lie side by side in the model, so reading whole words is faster.
  struct Word {
    const void *place;
    uint64_t mask, last;
  };

  // The memories are public too, but only so that programs can be loaded.
  static std::optional<Part> part_of(std::string_view path) {
    if (path.ends_with(".u_soc")) return kBuses;
    if (path.ends_with(".register_file_i")) return kRegisterFile;
    if (path.find(".xfrodo_i") != path.npos) return kExtension;
    if (path.find(".u_cpu") != path.npos) return kPipeline;
    return std::nullopt;
  }

  std::vector<Word> words_[kParts];
};

}  // namespace frodov
