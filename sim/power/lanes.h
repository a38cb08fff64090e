// One bit of the circuit in 512 runs at once. Each run is a lane.
#pragma once

#include <array>
#include <cstdint>

namespace frodov {

constexpr unsigned kLanes = 512;

// The hot loops are built for AVX2 too, and the loader picks what the machine has.
#if defined(__x86_64__) && defined(__linux__)
#define FOR_THIS_MACHINE __attribute__((target_clones("avx2", "default")))
#else
#define FOR_THIS_MACHINE
#endif

struct alignas(64) Lanes {
  typedef uint64_t Half __attribute__((vector_size(32)));
  Half low{}, high{};

  // Half by half, or GCC copies it through the stack.
  void set(const Lanes &other) { low = other.low, high = other.high; }

  static Lanes all(bool bit) { return {Half{} - bit, Half{} - bit}; }

  uint8_t *bytes() { return reinterpret_cast<uint8_t *>(this); }
  const uint8_t *bytes() const { return reinterpret_cast<const uint8_t *>(this); }
  bool bit(unsigned lane) const { return bytes()[lane / 8] >> lane % 8 & 1; }
  bool is_zero() const {
    const Half either = low | high;
    const Half folded = either | __builtin_shufflevector(either, either, 2, 3, 0, 1);
    return (folded[0] | folded[1]) == 0;
  }

  Lanes operator^(const Lanes &other) const { return {low ^ other.low, high ^ other.high}; }
  Lanes operator&(const Lanes &other) const { return {low & other.low, high & other.high}; }
  Lanes choose(const Lanes &if_set, const Lanes &if_clear) const {
    return if_clear ^ (*this & (if_set ^ if_clear));
  }
};

// Thrown where the lanes must agree and do not: on an address, or on whether there is an access.
struct Diverged {};

inline uint32_t number_in(const Lanes *bits, unsigned count) {
  uint32_t number = 0;
  for (unsigned i = 0; i < count; i++) {
    if (!(bits[i] ^ Lanes::all(bits[i].bit(0))).is_zero()) throw Diverged{};
    number |= uint32_t{bits[i].bit(0)} << i;
  }
  return number;
}

}  // namespace frodov
