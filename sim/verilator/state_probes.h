// Finds the extension's state in the Verilated model. hw/rtl/probes.vlt makes it visible.
#pragma once

#include <verilated.h>

#include "lockstep_sides.h"

namespace frodov {

StateView probe(const VerilatedContext &context, StatePiece piece);

// The resources that a command would find busy, as resources_t has them. Null without the engine.
const uint8_t *probe_resources(const VerilatedContext &context);

}  // namespace frodov
