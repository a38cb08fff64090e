// Lets Spike repeat what the RTL retired, and tells how the two differ.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "retirement.h"

namespace frodov {

struct Difference {
  uint32_t pc;  // Of the instruction to blame.
  std::string what;
};

class Comparison {
 public:
  Comparison(const TracedMachine &rtl, Reference &spike);

  std::optional<Difference> retire(const Retirement &rtl);
  std::optional<Difference> check_pc(uint32_t next_pc) const;
  // Once a cycle, so that a change by a stalled or flushed instruction shows at once.
  std::optional<Difference> check_state();

  uint32_t register_value(unsigned number) const { return registers_[number]; }
  uint32_t last_pc() const { return last_pc_; }
  uint64_t instructions() const { return instructions_; }
  uint64_t instructions_in_handlers() const { return in_handlers_; }

 private:
  struct Piece {
    const char *name;
    StateView rtl, spike;
    std::optional<uint32_t> started_at{};  // The first of ours since both sides agreed.
  };

  std::optional<Difference> execute(const Retirement &rtl);

  Reference &spike_;
  std::vector<Piece> pieces_;
  std::array<uint32_t, 32> registers_{};  // As the RTL's writes have left them.
  uint32_t last_pc_;
  uint64_t instructions_ = 0, in_handlers_ = 0;
  bool in_handler_ = false;
  bool both_left_memory_ = false;
};

}  // namespace frodov
