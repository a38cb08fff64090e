#include "state_probes.h"

#include <verilated_syms.h>

#include <string>

namespace frodov {
namespace {

struct Signal {
  const char *scope, *name;
};

struct Probe {
  Signal state, busy = {}, also_busy = {};
};

// In the order of StatePiece.
constexpr Probe kProbes[] = {
    {{"gen_keccak.u_keccak", "state_q"},
     {"gen_keccak.u_keccak.u_control", "round_q"},
     {"gen_aes.u_aes", "constant_q"}},
    {{"gen_tile.u_tile.u_memory.u_sram", "rows_q"},
     {"gen_tile.u_tile.u_control", "job_q"},
     {"gen_tile.u_tile.u_memory", "pending_q"}},
    {{"gen_tile.u_tile", "vector_q"}, {"gen_tile.u_tile.u_control", "job_q"}},
    {{"gen_tile.u_tile", "seed_q"}},
    {{"gen_trivium.u_trivium", "state_q"}},
};

const VerilatedVar *find(const VerilatedContext &context, const Signal &signal) {
  const std::string path =
      std::string("TOP.frodov_system.u_soc.u_cpu.core_i.xfrodo_i.") + signal.scope;
  const VerilatedScope *scope = context.scopeFind(path.c_str());
  return scope ? scope->varFind(signal.name) : nullptr;
}

}  // namespace

StateView probe(const VerilatedContext &context, StatePiece piece) {
  const Probe &signals = kProbes[static_cast<int>(piece)];
  const VerilatedVar *state = find(context, signals.state);
  if (!state) return {};
  const auto flag = [&](const Signal &signal) {
    const VerilatedVar *found = signal.name ? find(context, signal) : nullptr;
    return found ? static_cast<const uint8_t *>(found->datap()) : nullptr;
  };
  return {state->datap(), state->totalSize() / 4, flag(signals.busy), flag(signals.also_busy)};
}

}  // namespace frodov
