// What lock step needs of the RTL and of Spike. As in machine.h, only plain data crosses.
#pragma once

#include <cstddef>
#include <cstdint>

#include "machine.h"

namespace frodov {

// The pieces of the extension's architectural state. A new one needs a name here, a probe in
// sim/verilator/state_probes.cc and a case in SpikeMachine::state.
enum class StatePiece {
  kKeccak,
  kTileMemory,
  kTileVector,
  kTileSeed,
  kTrivium,
  kVaultX,
  kVaultY,
  kVaultHash,
  kVaultControl
};
// Lock step compares these. The vault's are shares on the RTL, and serve only to be flipped.
inline constexpr const char *kStateNames[] = {"K", "M", "V", "Z", "T"};

struct StateView {
  const void *data = nullptr;  // Stays valid. Null if the unit is switched off.
  size_t words = 0;
  // While one of these is there and not zero, the RTL is still working on the state.
  const uint8_t *work[9] = {};

  bool is_changing() const {
    for (const uint8_t *flag : work) {
      if (flag && *flag) return true;
    }
    return false;
  }
};

struct RegisterWrite {
  bool valid;
  uint8_t rd;
  uint32_t value;
};

// One clock cycle of the pipeline, from its last stage to its first.
struct Cycle {
  RegisterWrite load;
  bool accessed;
  Access access;
  bool answered;  // The engine took up a command as a load.
  RegisterWrite result;
  bool ex_done;

  bool id_full;
  uint32_t id_pc, id_bits;  // Decompressed.
  bool issued, traps;
  uint8_t busy;  // The resources that a command would have had to wait for.
  bool flushed;

  bool irq_taken;
  uint8_t irq_id;
  bool debug_taken, debug_mode;
};

class TracedMachine : public Machine {
 public:
  // Runs one cycle.
  virtual Stop step(uint64_t max_cycles, Observer *observer) = 0;
  virtual Cycle last_cycle() const = 0;
  virtual StateView state(StatePiece piece) const = 0;
};

// A processor that only follows: it has no devices, no time and no interrupts of its own.
class Reference {
 public:
  virtual ~Reference() = default;
  virtual uint8_t *flash() = 0;
  virtual uint8_t *ram() = 0;
  virtual uint32_t pc() const = 0;
  virtual const uint64_t *registers() const = 0;  // Sign-extended.
  virtual void set_register(unsigned number, uint32_t value) = 0;
  virtual StateView state(StatePiece piece) const = 0;
  // Whether the last vault.get gave a share, which only the RTL can know. It then has this one.
  virtual bool follow_share(uint32_t word) = 0;
  // Runs one instruction, and returns whether it trapped.
  virtual bool execute(Observer &accesses) = 0;
  // Enters the handler, or returns false if the interrupt is masked.
  virtual bool interrupt(unsigned id) = 0;
};

TracedMachine *make_traced_machine(const MachineOptions &options);
Reference *make_reference(const MachineOptions &options);

}  // namespace frodov
