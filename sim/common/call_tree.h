// Charges each instruction to the chain of calls that led to it.
#pragma once

#include <cstdio>
#include <map>
#include <unordered_set>
#include <vector>

#include "machine.h"

namespace frodov {

class CallTree : public Observer {
 public:
  // `functions` holds the entry addresses, by which a tail call differs from a jump.
  explicit CallTree(std::unordered_set<uint32_t> functions);

  void on_issue(const Issue &issue) override;
  void on_interrupt() override { interrupted_ = true; }
  void write_json(std::FILE *file) const;

 private:
  // The C library saves registers in routines that it calls with t0 as the link register.
  enum class Transfer { kNone, kCall, kJump, kReturn, kCallByT0, kJumpToT0, kMret };
  enum class Entry { kCall, kCallByT0, kTailCall, kInterrupt };

  // Costs leave out the callees, which are nodes of their own.
  struct Node {
    size_t parent;
    uint32_t function;
    uint64_t calls = 0, cycles = 0, instructions = 0, keccak_rounds = 0;
    // The sum of a0 * a1 over the calls. What makes A takes rows, and words of each.
    uint64_t area = 0;
    uint32_t lowest_sp = UINT32_MAX;
    std::map<uint32_t, size_t> children{};
  };

  struct Frame {
    size_t caller;
    Entry entry;
    Transfer interrupted;  // What was pending when the callee was entered.
  };

  static Transfer classify(uint32_t bits);
  void enter(const Issue &issue, Entry entry);
  void leave();
  void leave_handler();
  void follow(const Issue &issue);

  std::unordered_set<uint32_t> functions_;
  std::vector<Node> nodes_;
  std::vector<Frame> frames_;
  size_t current_ = 0;
  Transfer pending_ = Transfer::kNone;
  bool interrupted_ = false;
  uint64_t last_cycle_ = 0;
};

}  // namespace frodov
