// What the harness needs of a simulator. Only plain data crosses this interface, because Spike's
// side may be built for another C++ library ABI.
#pragma once

#include <cstdint>
#include <cstdio>

namespace frodov {

enum class StopKind {
  kRunning,
  kExit,      // value: the status
  kTrap,      // value: mcause
  kBadFetch,  // value: the address
  kBadLoad,
  kBadStore,
  kSpin,
  kAsleep,
  kLimit,
  kDifference,  // Between the RTL and Spike.
  kHalted,      // For a debugger.
  kHostCall,    // value: a word in tohost that asks for no exit
};

struct Stop {
  StopKind kind = StopKind::kRunning;
  uint32_t pc = 0;
  uint32_t value = 0;
  uint32_t sp = 0;

  explicit operator bool() const { return kind != StopKind::kRunning; }
};

// An instruction that is certain to run, with the registers as it finds them.
struct Issue {
  uint32_t pc;
  uint32_t bits;
  uint64_t cycle;
  uint32_t sp, a0, a1;
  uint32_t rs1 = 0;  // Only of an instruction of 32 bits.
};

struct Access {
  uint32_t address;
  uint32_t bytes;
  bool write;
  uint32_t value;  // Of a write.
};

class Observer {
 public:
  virtual ~Observer() = default;
  virtual void on_issue(const Issue &) {}
  virtual void on_access(const Access &) {}
  // The next instruction is a handler's first.
  virtual void on_interrupt() {}
};

// Cycles count from 1, and both ends belong to the window.
struct Window {
  uint64_t first = 0, last = 0;

  bool holds(uint64_t cycle) const { return first <= cycle && cycle <= last; }
};

struct Hostility {
  uint64_t seed = 0;
  bool stalls = false, interrupts = false, debug_requests = false;
};

enum class NoiseKind { kSystem, kRepeatable, kStuck, kBiased, kAbsent };

struct Noise {
  NoiseKind kind = NoiseKind::kSystem;
  uint32_t seed = 0;
};

struct MachineOptions {
  uint32_t units = 0;        // As in the extension's CSR. The RTL has its own.
  uint32_t tile_memory = 0;  // In bytes. Likewise.
  uint8_t wait_states = 0, flash_wait_states = 0;
  uint32_t tohost = 0;  // The word of RAM through which a foreign program ends, or 0.
  // Spike runs many times faster, but counts cycles roughly and misses the source of a bad jump.
  bool bursts = false;
  Hostility hostility;
  Noise noise;
  const char *coverage_patterns = nullptr;  // For lock step.
  Window window;  // Of the waves, if the model was built to write them, and of the trace.
};

class Debuggee;

class Machine {
 public:
  virtual ~Machine() = default;
  virtual uint8_t *flash() = 0;
  virtual uint8_t *ram() = 0;
  // `observer` may be null.
  virtual Stop run(uint64_t max_cycles, Observer *observer) = 0;
  // Spike takes one cycle for each instruction.
  virtual uint64_t cycles() const = 0;
  // What the program last wrote to mtvec as a whole, before the core dropped its low bits.
  virtual uint32_t asked_mtvec() const = 0;
  // Adds members to the JSON report, each after a comma.
  virtual void write_report(std::FILE *) const {}
  // Before the first cycle. Lock step has none.
  virtual Debuggee *make_debuggee() { return nullptr; }
};

// Each harness links one definition.
Machine *make_machine(const MachineOptions &options);

}  // namespace frodov
