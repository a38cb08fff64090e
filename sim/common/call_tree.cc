#include "call_tree.h"

#include <algorithm>
#include <cinttypes>

#include "memory_map.h"
#include "xfrodo_encoding.h"

namespace frodov {

CallTree::CallTree(std::unordered_set<uint32_t> functions) : functions_(std::move(functions)) {
  nodes_.push_back({0, FLASH_BASE});
}

CallTree::Transfer CallTree::classify(uint32_t bits) {
  constexpr uint32_t kRa = 1;
  const uint32_t rd = bits >> 7 & 31;
  if ((bits & 0x7f) == 0x6f) return rd == kRa ? Transfer::kCall : Transfer::kJump;  // jal
  if ((bits & 0x7f) == 0x67) {                                                      // jalr
    if (rd == kRa) return Transfer::kCall;
    return (bits >> 15 & 31) == kRa ? Transfer::kReturn : Transfer::kJump;
  }
  if ((bits & 0xe003) == 0x2001) return Transfer::kCall;                                  // c.jal
  if ((bits & 0xe003) == 0xa001) return Transfer::kJump;                                  // c.j
  if ((bits & 0xf07f) == 0x9002) return Transfer::kCall;                                  // c.jalr
  if ((bits & 0xf07f) == 0x8002) return rd == kRa ? Transfer::kReturn : Transfer::kJump;  // c.jr
  return Transfer::kNone;
}

void CallTree::enter(const Issue &issue, bool tail) {
  const auto [child, is_new] = nodes_[current_].children.emplace(issue.pc, nodes_.size());
  const size_t callee = child->second;
  if (is_new) nodes_.push_back({current_, issue.pc});
  frames_.push_back({current_, tail});
  current_ = callee;
  nodes_[callee].calls++;
  nodes_[callee].area += uint64_t{issue.a0} * issue.a1;
}

void CallTree::leave() {
  for (bool tail = true; tail && !frames_.empty(); frames_.pop_back()) {
    current_ = frames_.back().caller;
    tail = frames_.back().tail;
  }
}

void CallTree::on_issue(const Issue &issue) {
  if (pending_ == Transfer::kCall) {
    enter(issue, false);
  } else if (pending_ == Transfer::kReturn) {
    leave();
  } else if (pending_ == Transfer::kJump && issue.pc != nodes_[current_].function &&
             functions_.count(issue.pc)) {
    enter(issue, true);
  }
  pending_ = classify(issue.bits);

  Node &node = nodes_[current_];
  node.cycles += issue.cycle - last_cycle_;
  last_cycle_ = issue.cycle;
  node.instructions++;
  node.lowest_sp = std::min(node.lowest_sp, issue.sp);
  node.keccak_rounds +=
      xfrodo::is_keccak_f1600_all(issue.bits) ? 24 : xfrodo::is_keccak_f1600(issue.bits);
}

void CallTree::write_json(std::FILE *file) const {
  const char *separator = "[";
  for (const Node &node : nodes_) {
    std::fprintf(file,
                 "%s\n{\"parent\": %zu, \"function\": %" PRIu32 ", \"calls\": %" PRIu64
                 ", \"cycles\": %" PRIu64 ", \"instructions\": %" PRIu64
                 ", \"keccak_rounds\": %" PRIu64 ", \"area\": %" PRIu64 ", \"lowest_sp\": %" PRIu32
                 "}",
                 separator, node.parent, node.function, node.calls, node.cycles, node.instructions,
                 node.keccak_rounds, node.area, node.lowest_sp);
    separator = ",";
  }
  std::fputs("]", file);
}

}  // namespace frodov
