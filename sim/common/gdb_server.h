// Lets GDB drive a machine.
#pragma once

#include <string>

#include "link.h"
#include "machine.h"

namespace frodov {

// Returns how the run ended. The link has the parcels `target` and `copied` (main.cc).
Stop serve_gdb(Machine &machine, int socket, const Link &link, uint64_t max_cycles);

}  // namespace frodov
