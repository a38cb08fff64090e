// A core's gates, as scripts/frodov/leakage/circuit.py lays them out. Each value has a slot:
//
//   0 and 1 | the registers | their next values | the noise | the other gates' outputs
//
// Most of a core stands still in any one cycle. So only that is worked out whose inputs have
// changed.
#pragma once

#include <vector>

#include "lanes.h"
#include "link.h"

namespace frodov {

// result = (choice ? if_set : if_clear) ^ added, which can be any gate.
struct Operation {
  uint32_t result, choice, if_set, if_clear, added;
};

// Registers whose flips count towards one signal. Their number is a multiple of 32.
struct Bank {
  uint32_t first, count, part, is_fast;
};

// Its ports are registers too, so that they are counted. All but `rows` and the sizes are numbers
// of registers.
struct SramPorts {
  uint32_t rows, row_bits, width, is_fast, reads, read_row, output, writes, write_row, input;
};

using Counts = std::array<uint32_t, kLanes>;

class Circuit {
 public:
  explicit Circuit(const Link &link);

  const Lanes &slot(uint32_t number) const { return slots_[number]; }
  const Lanes *next(uint32_t number) const { return &slots_[2 + registers_ + number]; }
  void set_slots(uint32_t first, const Lanes *values, unsigned count);
  void set_next(uint32_t first, const Lanes *values, unsigned count) {
    set_slots(2 + registers_ + first, values, count);
  }
  bool has_two_clocks() const { return has_two_clocks_; }

  size_t bits_set_in_srams() const;

  void evaluate();
  // An edge of the fast clock, or of both. It adds each part's flips to `counts`.
  void clock(bool only_fast, std::vector<Counts> &counts);

 private:
  static constexpr unsigned kLevels = 5, kBlock = 1 << kLevels;

  struct Block {
    std::array<uint32_t, 4> operands[kBlock];  // In bytes from the first slot.
    uint32_t results[kBlock], read_elsewhere = 0;
  };

  void cut_into_blocks(const std::vector<Operation> &operations);
  void note_change(uint32_t slot);
  void latch(const Bank &bank, Counts &counts);
  void clock_sram(const SramPorts &ports, std::vector<Lanes> &rows);

  std::vector<Block> blocks_;
  std::vector<Bank> banks_;
  std::vector<SramPorts> srams_;
  std::vector<std::vector<Lanes>> contents_;
  std::vector<Lanes> slots_;
  uint32_t registers_;
  // A reader is a block of 32 operations, or from first_block_ on of 32 registers. Each has a bit
  // in due_.
  uint32_t first_block_;
  std::vector<uint32_t> first_reader_, readers_;
  std::vector<uint64_t> due_;
  bool has_two_clocks_ = false;
};

}  // namespace frodov
