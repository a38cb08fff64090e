// What the Xfrodo instructions compute, written from the specifications and not from the RTL.
#pragma once

#include <array>
#include <cstdint>

#include "xfrodo_encoding.h"

namespace xfrodo {

class KeccakState {
 public:
  void clear() { lanes_ = {}; }
  uint32_t read(uint32_t index) const;
  void absorb(uint32_t index, uint32_t word);
  void round(unsigned number);
  void permute();
  const void *data() const { return lanes_.data(); }

 private:
  std::array<uint64_t, kKeccakWords / 2> lanes_{};
};

// Adds low and high to the halves of `sums`, each modulo 2^16.
constexpr uint32_t accumulate(uint32_t sums, uint32_t low, uint32_t high) {
  return ((sums + low) & 0xffff) | ((sums >> 16) + high) << 16;
}

constexpr uint32_t half_of(uint32_t word, unsigned index) { return word >> 16 * index & 0xffff; }
constexpr uint32_t byte_of(uint32_t word, unsigned index) { return int8_t(word >> 8 * index); }

// The tables are those of FrodoKEM-640, -976 and -1344.
uint32_t noise(uint32_t uniform, unsigned table);

}  // namespace xfrodo
