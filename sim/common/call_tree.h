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
  void write_json(std::FILE *file) const;

 private:
  enum class Transfer { kNone, kCall, kJump, kReturn };

  // Costs leave out the callees, which are nodes of their own.
  struct Node {
    size_t parent;
    uint32_t function;
    uint64_t calls = 0, cycles = 0, instructions = 0, keccak_rounds = 0;
    uint64_t area = 0;  // The sum of a0 * a1 over the calls: rows * words for the generators.
    uint32_t lowest_sp = UINT32_MAX;
    std::map<uint32_t, size_t> children{};
  };

  struct Frame {
    size_t caller;
    bool tail;
  };

  static Transfer classify(uint32_t bits);
  void enter(const Issue &issue, bool tail);
  void leave();

  std::unordered_set<uint32_t> functions_;
  std::vector<Node> nodes_;
  std::vector<Frame> frames_;
  size_t current_ = 0;
  Transfer pending_ = Transfer::kNone;
  uint64_t last_cycle_ = 0;
};

}  // namespace frodov
