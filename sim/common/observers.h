// Small observers of a run.
#pragma once

#include <cstdio>
#include <vector>

#include "host.h"
#include "machine.h"

namespace frodov {

class ObserverList : public Observer {
 public:
  void add(Observer *observer) { observers_.push_back(observer); }
  bool empty() const { return observers_.empty(); }

  void on_issue(const Issue &issue) override {
    for (Observer *observer : observers_) observer->on_issue(issue);
  }
  void on_access(const Access &access) override {
    for (Observer *observer : observers_) observer->on_access(access);
  }
  void on_interrupt() override {
    for (Observer *observer : observers_) observer->on_interrupt();
  }

 private:
  std::vector<Observer *> observers_;
};

// Writes each byte stored at or above `first` as two words: its address and its value.
class StoreLog : public Observer {
 public:
  StoreLog(std::FILE *file, uint32_t first) : file_(file), first_(first) {}

  void on_access(const Access &access) override {
    if (!access.write || access.address < first_) return;
    for (uint32_t i = 0; i < access.bytes; i++) {
      const uint32_t record[] = {access.address + i, access.value >> 8 * i & 0xff};
      std::fwrite(record, sizeof record, 1, file_);
    }
  }

 private:
  std::FILE *file_;
  uint32_t first_;
};

// Writes the cycle, the PC and the next four bytes there for each instruction within a window.
class InstructionLog : public Observer {
 public:
  InstructionLog(std::FILE *file, Window window, Machine &machine)
      : file_(file), window_(window), flash_(machine.flash()), ram_(machine.ram()) {}

  void on_issue(const Issue &issue) override {
    if (!window_.holds(issue.cycle) || !(in_flash(issue.pc) || in_ram(issue.pc))) return;
    // From memory, since the RTL reports a compressed instruction in its long form.
    uint32_t bits = 0;
    for (unsigned i = 0; i < 4; i++) bits |= byte_at(issue.pc + i) << 8 * i;
    const uint64_t record[] = {issue.cycle, uint64_t{bits} << 32 | issue.pc};
    std::fwrite(record, sizeof record, 1, file_);
  }

 private:
  uint32_t byte_at(uint32_t address) const {
    if (in_flash(address)) return flash_[address - FLASH_BASE];
    return in_ram(address) ? ram_[address - RAM_BASE] : 0;
  }

  std::FILE *file_;
  Window window_;
  const uint8_t *flash_, *ram_;
};

// A fingerprint of all that a timing attacker sees: each PC with its cycle, and each address.
class TraceDigest : public Observer {
 public:
  void on_issue(const Issue &issue) override { mix(issue.cycle << 32 | issue.pc); }
  void on_access(const Access &access) override { mix(access.address); }
  uint64_t value() const { return value_; }

 private:
  // Each step is a bijection, so traces that differ in one place never collide.
  void mix(uint64_t word) {
    value_ = (value_ ^ word) * 0x9e3779b97f4a7c15;
    value_ ^= value_ >> 29;
  }

  uint64_t value_ = 0;
};

}  // namespace frodov
