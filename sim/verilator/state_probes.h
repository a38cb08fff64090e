// Finds the extension's state in the Verilated model. hw/rtl/probes.vlt makes it visible.
#pragma once

#include <verilated.h>

#include "lockstep_sides.h"

namespace frodov {

StateView probe(const VerilatedContext &context, StatePiece piece);

}  // namespace frodov
