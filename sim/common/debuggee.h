// What a debugger needs of a simulator. As in machine.h, only plain data crosses.
#pragma once

#include "lockstep_sides.h"

namespace frodov {

constexpr unsigned kPcRegister = 32;

// It starts halted, before the first instruction. Registers and state are there only while it is.
class Debuggee {
 public:
  static constexpr unsigned kStandInBytes = 8;

  virtual ~Debuggee() = default;

  // x0 to x31, and kPcRegister.
  virtual uint32_t read_register(unsigned number) = 0;
  virtual void write_register(unsigned number, uint32_t value) = 0;
  // Only those that the core has.
  virtual uint32_t read_csr(unsigned number) = 0;
  virtual void write_csr(unsigned number, uint32_t value) = 0;
  virtual StateView state(StatePiece piece) = 0;
  // These words of k are inverted as the vault makes them. Only Spike can do that.
  virtual void invert_in_vault(const uint32_t *, size_t) {}
  // From now on, the simulator does the work of the library's permute_in_c, which starts at that
  // address. Only Spike can do that.
  virtual void stand_in_for_permutation(uint32_t) {}

  virtual void resume(bool for_one_instruction) = 0;
  // Stops with kHalted at an ebreak or after the one instruction. After any other stop, it can run
  // on or be halted.
  virtual Stop run(uint64_t max_cycles) = 0;
  virtual void halt() = 0;
  // From halted to halted, until so many of the program's instructions have run. Returns no stop
  // unless it ends before. Only Spike tells `observer`, which may be null.
  virtual Stop run_until(uint64_t instructions, Observer *observer) = 0;
};

}  // namespace frodov
