#include "call_tree.h"

#include <algorithm>
#include <cinttypes>
#include <utility>

#include "long_run.h"
#include "memory_map.h"
#include "xfrodo_encoding.h"

namespace frodov {
namespace {

unsigned keccak_rounds(const Issue &issue) {
  using namespace xfrodo;
  constexpr unsigned kAll = 24;
  const LongRun run(issue.rs1);
  if (is_tile_noise(issue.bits))
    return kAll * (run.blocks(noise_block_words(table(issue.bits))) - 1);
  if (is_tile_mac_row(issue.bits) || is_tile_dot_row(issue.bits)) {
    return run.source == Source::kAes ? 0 : kAll * run.blocks(kTileRunWords);
  }
  return is_keccak_f1600_all(issue.bits) || is_keccak_f1600_count(issue.bits)
             ? kAll
             : is_keccak_f1600(issue.bits);
}

}  // namespace

CallTree::CallTree(std::unordered_set<uint32_t> functions) : functions_(std::move(functions)) {
  nodes_.push_back({0, FLASH_BASE});
}

CallTree::Transfer CallTree::classify(uint32_t bits) {
  constexpr uint32_t kRa = 1, kT0 = 5;
  const auto jump = [](uint32_t link, uint32_t target) {
    if (link == kRa) return Transfer::kCall;
    if (link == kT0) return Transfer::kCallByT0;
    if (target == kRa) return Transfer::kReturn;
    return target == kT0 ? Transfer::kJumpToT0 : Transfer::kJump;
  };
  const uint32_t rd = bits >> 7 & 31;
  if ((bits & 0x7f) == 0x6f) return jump(rd, 0);                // jal
  if ((bits & 0x7f) == 0x67) return jump(rd, bits >> 15 & 31);  // jalr
  if ((bits & 0xe003) == 0x2001) return Transfer::kCall;        // c.jal
  if ((bits & 0xe003) == 0xa001) return Transfer::kJump;        // c.j
  if ((bits & 0xf07f) == 0x9002) return Transfer::kCall;        // c.jalr
  if ((bits & 0xf07f) == 0x8002) return jump(0, rd);            // c.jr
  return bits == 0x30200073 ? Transfer::kMret : Transfer::kNone;
}

void CallTree::enter(const Issue &issue, Entry entry) {
  const auto [child, is_new] = nodes_[current_].children.emplace(issue.pc, nodes_.size());
  const size_t callee = child->second;
  if (is_new) nodes_.push_back({current_, issue.pc});
  frames_.push_back({current_, entry, pending_});
  current_ = callee;
  nodes_[callee].calls++;
  nodes_[callee].area += uint64_t{issue.a0} * issue.a1;
}

void CallTree::leave() {
  for (bool tail = true; tail && !frames_.empty(); frames_.pop_back()) {
    current_ = frames_.back().caller;
    tail = frames_.back().entry == Entry::kTailCall;
  }
}

// Takes up the call or the return that the interrupt came between.
void CallTree::leave_handler() {
  const auto frame = std::find_if(frames_.rbegin(), frames_.rend(),
                                  [](const Frame &f) { return f.entry == Entry::kInterrupt; });
  pending_ = Transfer::kNone;
  if (frame == frames_.rend()) return;
  current_ = frame->caller;
  pending_ = frame->interrupted;
  frames_.erase(std::prev(frame.base()), frames_.end());
}

void CallTree::follow(const Issue &issue) {
  if (pending_ == Transfer::kMret) leave_handler();
  if (std::exchange(interrupted_, false)) return enter(issue, Entry::kInterrupt);
  if (pending_ == Transfer::kNone) return;
  if (pending_ == Transfer::kCall) return enter(issue, Entry::kCall);
  if (pending_ == Transfer::kCallByT0) return enter(issue, Entry::kCallByT0);
  const bool linked_by_t0 = !frames_.empty() && frames_.back().entry == Entry::kCallByT0;
  if (pending_ == Transfer::kReturn || (pending_ == Transfer::kJumpToT0 && linked_by_t0)) {
    leave();
  } else if (issue.pc != nodes_[current_].function && functions_.count(issue.pc)) {
    enter(issue, Entry::kTailCall);
  }
}

void CallTree::on_issue(const Issue &issue) {
  follow(issue);
  pending_ = classify(issue.bits);

  Node &node = nodes_[current_];
  node.cycles += issue.cycle - last_cycle_;
  last_cycle_ = issue.cycle;
  node.instructions++;
  node.lowest_sp = std::min(node.lowest_sp, issue.sp);
  node.keccak_rounds += keccak_rounds(issue);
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
