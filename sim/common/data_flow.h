// What an instruction does with the values of its registers, for following secrets.
#pragma once

#include <cstdint>

namespace frodov {

// A set of registers: bit n is xn.
using Registers = uint32_t;

struct DataFlow {
  // The values that can change the instruction's time, its address or what runs next, and how.
  Registers steering = 0;
  const char *steers = nullptr;
  // The values that go into the result, which is rd, the stored bytes or a unit's state.
  Registers data = 0;
  unsigned rd = 0;
  enum Effect {
    kComputes,
    kLoads,
    kStores,
    kClearsKeccak,
    kReadsKeccak,
    kAddsToKeccak,
    kStoresKeccak,
    kLoadsToKeccak,
    kReadsEngineWord,
    kWritesEngineWord,
    kUsesOtherState,  // Reads or changes any of the tile engine's, Trivium's or the vault's.
    kUsesBothStates,  // That, and sets the Keccak state from it.
    kUnknown,
  } effect = kComputes;
  // The engine's word is at rs1 + index. The .far instructions number the words in their own way.
  int32_t index = 0;
  bool is_far = false;
};

// Of RV32IMC, Zicsr, Zkne and Xfrodo. `bits` may be a compressed instruction.
DataFlow data_flow(uint32_t bits);

}  // namespace frodov
