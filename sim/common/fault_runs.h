// Runs a program once, and forks a copy at each fault. scripts/frodov/faults/harness.py has the
// other side of these parcels:
//
//   faults     a Fault for each copy, in the order of their moments
//   outputs    the address and the length of each buffer that comes back
//   inverted   words that become their complement whenever the program stores them; Spike only
//   shortcut   the address of permute_in_c, or nothing. After a fault, Spike does its work.
//   endings    comes back: for each fault an Ending, and then the buffers
#pragma once

#include "link.h"
#include "machine.h"

namespace frodov {

enum class FaultKind : uint32_t { kNone, kSkip, kRegister, kRam, kState };

struct Fault {
  uint64_t moment;  // The instructions that run before it.
  FaultKind kind;
  uint32_t target;  // The register's number, the byte's address, or the StatePiece.
  uint64_t bit;
};

struct Ending {
  uint32_t pc;  // At the fault.
  uint32_t exited : 1, hung : 1, : 30;
  int64_t status;
  uint64_t cycles;  // After the fault.
};

// A copy hangs if it takes `max_cycles` after its fault.
Stop run_faults(Machine &machine, Link &link, uint64_t max_cycles);

}  // namespace frodov
