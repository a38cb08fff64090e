// Follows secrets through a run, and notes each instruction that one steers.
//
// A register, a byte of memory and the Keccak state are each secret or not, as a whole. Whatever a
// secret goes into is secret, and so is all that comes out of the tile engine, Trivium or the
// vault. The one exception is a public word that is read back before anything else can have changed
// the engine. It needs an instruction's accesses before the next issue, which only Spike gives.
#pragma once

#include <cinttypes>
#include <cstdio>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "data_flow.h"
#include "host.h"

namespace frodov {

class Taint : public Observer {
 public:
  // A byte for each of the RAM's, which is 1 if that is secret.
  uint8_t *ram() { return ram_.data(); }

  void on_issue(const Issue &issue) override {
    const DataFlow flow = data_flow(issue.bits);
    bool is_secret = secret_ & flow.data;
    if (secret_ & flow.steering) leaks_.emplace(issue.pc, flow.steers);
    const EngineWord word{flow.is_far, issue.rs1 + flow.index};
    loading_ = 0;
    loads_to_keccak_ = flow.effect == DataFlow::kLoadsToKeccak;
    switch (flow.effect) {
      case DataFlow::kComputes:
      case DataFlow::kLoadsToKeccak:
        break;
      case DataFlow::kLoads:
        loading_ = Registers{1} << flow.rd & ~kZero;
        break;
      case DataFlow::kStores:
        stores_secret_ = is_secret;
        break;
      case DataFlow::kClearsKeccak:
        keccak_ = false;
        break;
      case DataFlow::kReadsKeccak:
        is_secret = keccak_;
        break;
      case DataFlow::kAddsToKeccak:
        keccak_ |= is_secret;
        break;
      case DataFlow::kStoresKeccak:
        stores_secret_ = keccak_;
        break;
      case DataFlow::kReadsEngineWord:
        is_secret = !public_words_.contains(word);
        break;
      case DataFlow::kWritesEngineWord:
        // Two indices can name one word, so a secret may have replaced any of them.
        public_words_.insert(word);
        if (is_secret) public_words_.clear();
        break;
      case DataFlow::kUsesOtherState:
        is_secret = true;
        public_words_.clear();
        break;
      case DataFlow::kUsesBothStates:
        keccak_ = true;
        public_words_.clear();
        break;
      case DataFlow::kUnknown:
        leaks_.emplace(issue.pc, "an instruction that this check does not know");
    }
    secret_ = (secret_ & ~(Registers{1} << flow.rd)) | (Registers{is_secret} << flow.rd & ~kZero);
  }

  void on_access(const Access &access) override {
    for (uint32_t at = access.address; at != access.address + access.bytes; at++) {
      if (access.write) {
        if (in_ram(at)) ram_[at - RAM_BASE] = stores_secret_;
        if (!in_ram(at)) public_words_.clear();  // It may be in the engine's window.
      } else if (in_ram(at) ? ram_[at - RAM_BASE] : !in_flash(at)) {
        secret_ |= loading_;
        keccak_ |= loads_to_keccak_;
      }
    }
  }

  void write_json(std::FILE *file) const {
    const char *separator = "";
    std::fputc('[', file);
    for (const auto &[pc, steered] : leaks_) {
      std::fprintf(file, "%s[%" PRIu32 ", \"%s\"]", separator, pc, steered);
      separator = ", ";
    }
    std::fputc(']', file);
  }

 private:
  using EngineWord = std::pair<bool, uint32_t>;
  static constexpr Registers kZero = 1;

  std::vector<uint8_t> ram_ = std::vector<uint8_t>(RAM_BYTES);
  Registers secret_ = 0, loading_ = 0;
  bool keccak_ = false, stores_secret_ = false, loads_to_keccak_ = false;
  std::set<EngineWord> public_words_;
  std::map<uint32_t, const char *> leaks_;
};

}  // namespace frodov
