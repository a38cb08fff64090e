#include "spike_machine.h"

frodov::Machine *frodov::make_machine(const MachineOptions &options) {
  return new SpikeMachine(options);
}
