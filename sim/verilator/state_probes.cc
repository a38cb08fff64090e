#include "state_probes.h"

#include <verilated_syms.h>

#include <algorithm>
#include <string>

namespace frodov {
namespace {

struct Signal {
  const char *scope, *name;
};

struct Probe {
  Signal state;
  std::initializer_list<Signal> work = {};
};

#define COMMANDS "gen_engine.u_commands"
#define KECCAK "gen_engine.u_engine.u_keccak"
#define TILE "gen_engine.u_engine.gen_tile."
#define VAULT "gen_engine.u_engine.gen_vault.u_vault"
#define VAULT_LANES VAULT ".u_matrices.gen_share[0].u_lanes"

constexpr std::initializer_list<Signal> kOnKeccak = {
    {COMMANDS, "wb_absorbs_q"},
    {COMMANDS, "has_command"},
    {KECCAK, "xor_en"},
    {KECCAK ".u_control", "running_q"},
    {KECCAK ".u_control", "was_reset_q"},
    {TILE "u_feed", "valid_q"},
    {TILE "u_feed", "permutes_q"},
    {TILE "gen_aes.u_aes", "running_q"},
    {VAULT, "uses_keccak_o"},
};
constexpr std::initializer_list<Signal> kOnTile = {
    {TILE "u_feed", "valid_q"}, {TILE "u_tile.u_control", "job_q"}, {TILE "u_tile", "stages_q"}};

// In the order of StatePiece.
constexpr Probe kProbes[] = {
    {{KECCAK, "state_q"}, kOnKeccak},
    {{TILE "u_tile.u_memory.u_sram", "rows_q"}, kOnTile},
    {{TILE "u_tile", "vector_q"}, kOnTile},
    {{TILE "u_tile", "seed_q"}},
    {{"gen_trivium.u_trivium", "state_q"}},
    {{VAULT_LANES ".u_x.u_sram", "rows_q"}},
    {{VAULT_LANES ".u_y.u_sram", "rows_q"}},
    {{VAULT ".u_sponge.u_keccak.gen_share[0].u_share", "state_q"}},
    {{VAULT ".u_sequencer.u_state", "guarded_q"}},
};

const VerilatedVar *find(const VerilatedContext &context, const Signal &signal) {
  const std::string path =
      std::string("TOP.frodov_system.u_soc.u_cpu.core_i.xfrodo_i.") + signal.scope;
  const VerilatedScope *scope = context.scopeFind(path.c_str());
  return scope ? scope->varFind(signal.name) : nullptr;
}

const uint8_t *byte_of(const VerilatedContext &context, const Signal &signal) {
  const VerilatedVar *found = find(context, signal);
  return found ? static_cast<const uint8_t *>(found->datap()) : nullptr;
}

}  // namespace

StateView probe(const VerilatedContext &context, StatePiece piece) {
  const Probe &signals = kProbes[static_cast<int>(piece)];
  const VerilatedVar *state = find(context, signals.state);
  if (!state) return {};
  StateView view{state->datap(), state->totalSize() / 4};
  std::ranges::transform(signals.work, view.work,
                         [&](const Signal &signal) { return byte_of(context, signal); });
  return view;
}

const uint8_t *probe_resources(const VerilatedContext &context) {
  return byte_of(context, {COMMANDS, "busy"});
}

}  // namespace frodov
