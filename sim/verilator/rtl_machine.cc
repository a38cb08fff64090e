#include "rtl_machine.h"

#include "Vfrodov_system___024root.h"

namespace frodov {

RtlMachine::RtlMachine(const MachineOptions &options) {
  model_.wait_states_i = options.wait_states;
  model_.hold_gnt_i = model_.hold_rvalid_i = 0;
  model_.external_irq_i = model_.debug_req_i = 0;
  // The core's clock is gated in reset, so only a falling edge resets its registers.
  model_.rst_ni = 1;
  clock();
  model_.rst_ni = 0;
  clock();
  model_.rst_ni = 1;
}

uint8_t *RtlMachine::flash() {
  return reinterpret_cast<uint8_t *>(&model_.rootp->frodov_system__DOT__u_flash__DOT__words_q[0]);
}

uint8_t *RtlMachine::ram() {
  return reinterpret_cast<uint8_t *>(&model_.rootp->frodov_system__DOT__u_ram__DOT__words_q[0]);
}

void RtlMachine::clock() {
  model_.clk_i = 0;
  model_.eval();
  model_.clk_i = 1;
  model_.eval();
}

Stop RtlMachine::on_access(Observer *observer) {
  const unsigned enables = model_.access_bytes_o;
  const unsigned skipped = __builtin_ctz(enables);
  const Access access{(model_.access_addr_o & ~3u) + skipped,
                      static_cast<uint32_t>(__builtin_popcount(enables)),
                      model_.access_write_o != 0, model_.access_word_o >> 8 * skipped};
  if (observer) observer->on_access(access);
  if (in_ram(access.address) || (in_flash(access.address) && !access.write)) return {};
  return host_.access(model_.access_pc_o, access);
}

Stop RtlMachine::step(Observer *observer) {
  clock();
  cycles_++;
  if (model_.access_o) {
    if (const Stop stop = on_access(observer)) return stop;
  }
  if (model_.issued_o) {
    if (observer) {
      observer->on_issue({model_.issued_pc_o, model_.issued_instr_o, cycles_, model_.sp_o,
                          model_.a0_o, model_.a1_o});
    }
    return host_.issue(model_.issued_pc_o, model_.irq_enabled_o);
  }
  return model_.asleep_o ? Stop{StopKind::kAsleep, host_.last_pc()} : Stop{};
}

Stop RtlMachine::run(uint64_t max_cycles, Observer *observer) {
  Stop stop;
  while (!stop) {
    stop = cycles_ < max_cycles ? step(observer) : Stop{StopKind::kLimit, host_.last_pc()};
  }
  stop.sp = model_.sp_o;
  return stop;
}

}  // namespace frodov
