// The flash and the RAM around the core, with each lane's own content. They answer in the next
// cycle.
#pragma once

#include <string>
#include <unordered_map>

#include "host.h"
#include "lanes.h"

namespace frodov {

class Memories {
 public:
  using Word = std::array<Lanes, 32>;

  Memories(const std::string &flash, const std::string &ram) : flash_(flash), ram_(ram) {}

  // Any address outside them reads as zero.
  Word &word(uint32_t address) {
    address &= ~3u;
    const auto [found, is_new] = words_.try_emplace(address);
    const std::string &image = in_ram(address) ? ram_ : flash_;
    const uint32_t offset = address - (in_ram(address) ? RAM_BASE : FLASH_BASE);
    for (unsigned i = 0; is_new && i < 32; i++) {
      found->second[i] =
          Lanes::all(size_t{offset} + i / 8 < image.size() && image[offset + i / 8] >> i % 8 & 1);
    }
    return found->second;
  }

  // Both have `bytes` bytes for one lane after the other.
  void write(uint32_t address, uint32_t bytes, const char *data) {
    for (uint32_t i = 0; i < 8 * bytes; i++) {
      Lanes &lanes = bit(address, i) = Lanes{};
      for (unsigned lane = 0; lane < kLanes; lane++) {
        lanes.bytes()[lane / 8] |= (data[lane * bytes + i / 8] >> i % 8 & 1) << lane % 8;
      }
    }
  }

  std::string read(uint32_t address, uint32_t bytes) {
    std::string data(size_t{kLanes} * bytes, 0);
    for (uint32_t i = 0; i < 8 * bytes; i++) {
      const Lanes &lanes = bit(address, i);
      for (unsigned lane = 0; lane < kLanes; lane++)
        data[lane * bytes + i / 8] |= lanes.bit(lane) << i % 8;
    }
    return data;
  }

 private:
  Lanes &bit(uint32_t address, uint32_t number) {
    return word(address + number / 8)[(8 * address + number) % 32];
  }

  const std::string &flash_, &ram_;
  std::unordered_map<uint32_t, Word> words_;
};

}  // namespace frodov
