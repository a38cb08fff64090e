#include "xfrodo_model.h"

#include <initializer_list>

namespace xfrodo {
namespace {

constexpr uint64_t kRoundConstants[24] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
    0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
    0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
    0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
    0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};

constexpr unsigned kRhoOffsets[25] = {0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
                                      25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14};

const std::initializer_list<uint32_t> kThresholds[] = {
    {4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766},
    {5638, 15915, 23689, 28571, 31116, 32217, 32613, 32731, 32760, 32766},
    {9142, 23462, 30338, 32361, 32725, 32765},
};

constexpr uint64_t rotate(uint64_t lane, unsigned distance) {
  return lane << distance | lane >> (-distance & 63);
}

}  // namespace

uint32_t KeccakState::read(uint32_t index) const {
  index %= 64;
  return index < kKeccakWords ? lanes_[index / 2] >> 32 * (index % 2) : 0;
}

void KeccakState::absorb(uint32_t index, uint32_t word) {
  index %= 64;
  if (index < kKeccakWords) lanes_[index / 2] ^= uint64_t{word} << 32 * (index % 2);
}

void KeccakState::round(unsigned number) {
  uint64_t parity[5] = {}, moved[25];
#pragma GCC unroll 25
  for (unsigned i = 0; i < 25; i++) parity[i % 5] ^= lanes_[i];
#pragma GCC unroll 25
  for (unsigned i = 0; i < 25; i++) {
    const unsigned x = i % 5, y = i / 5;
    const uint64_t theta = parity[(x + 4) % 5] ^ rotate(parity[(x + 1) % 5], 1);
    moved[y + 5 * ((2 * x + 3 * y) % 5)] = rotate(lanes_[i] ^ theta, kRhoOffsets[i]);
  }
#pragma GCC unroll 25
  for (unsigned i = 0; i < 25; i++) {
    const unsigned row = i - i % 5;
    lanes_[i] = moved[i] ^ (~moved[row + (i + 1) % 5] & moved[row + (i + 2) % 5]);
  }
  lanes_[0] ^= kRoundConstants[number];
}

void KeccakState::permute() {
  for (unsigned number = 0; number < 24; number++) round(number);
}

uint32_t noise(uint32_t uniform, unsigned table) {
  uint32_t samples[2] = {};
  for (unsigned i = 0; i < 2; i++) {
    const uint32_t half = half_of(uniform, i);
    for (const uint32_t threshold : kThresholds[table]) samples[i] += half >> 1 > threshold;
    if (half & 1) samples[i] = -samples[i];
  }
  return accumulate(0, samples[0], samples[1]);
}

}  // namespace xfrodo
