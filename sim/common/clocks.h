// Drives the clocks of a Verilated frodov_system.
#pragma once

namespace frodov {

// One cycle of the CPU, up to the edge that ends it. `after(quarter)` follows each evaluation,
// with the quarters of the cycle that have passed.
template <typename Model, typename After>
void run_cycle(Model &model, After after) {
  const auto set = [&](unsigned quarter, bool cpu, bool engine) {
    model.clk_i = cpu;
    model.clk_engine_i = engine;
    model.eval();
    after(quarter);
  };
  if (model.has_two_clocks_o) {
    set(1, true, false);
    set(2, false, true);
    set(3, false, false);
    set(4, true, true);
  } else {
    set(2, false, false);
    set(4, true, false);
  }
}

}  // namespace frodov
