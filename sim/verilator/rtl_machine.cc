#include "rtl_machine.h"

#include "Vfrodov_system___024root.h"
#include "clocks.h"
#include "state_probes.h"

namespace frodov {

RtlMachine::RtlMachine(const MachineOptions &options)
    : waves_(model_, options.window),
      host_(options.tohost),
      noise_(options.noise),
      wakes_(options.hostility.interrupts),
      busy_(probe_resources(context_)) {
  const Hostility &hostility = options.hostility;
  if (hostility.stalls || hostility.interrupts || hostility.debug_requests) {
    adversary_.emplace(hostility);
  }
  model_.wait_states_i = options.wait_states;
  model_.flash_wait_states_i = options.flash_wait_states;
  model_.uart_rx_i = 1;
  model_.noise_valid_i = noise_.is_present();
  model_.noise_i = noise_.next();
  model_.hold_gnt_i = model_.hold_rvalid_i = 0;
  model_.external_irq_i = model_.debug_req_i = 0;
  // The core's clock is gated in reset, so only a falling edge resets its registers.
  model_.rst_ni = 1;
  clock(0);
  model_.rst_ni = 0;
  clock(0);
  model_.rst_ni = 1;
}

uint8_t *RtlMachine::flash() {
  return reinterpret_cast<uint8_t *>(
      &model_.rootp->frodov_system__DOT__u_soc__DOT__u_flash__DOT__words_q[0]);
}

uint8_t *RtlMachine::ram() {
  return reinterpret_cast<uint8_t *>(
      &model_.rootp->frodov_system__DOT__u_soc__DOT__u_ram__DOT__words_q[0]);
}

void RtlMachine::clock(uint64_t cycle) {
  run_cycle(model_, [&](unsigned quarter) { waves_.sample(cycle, quarter); });
}

Access RtlMachine::last_access() const {
  const unsigned enables = model_.access_bytes_o;
  const unsigned skipped = __builtin_ctz(enables);
  return {(model_.access_addr_o & ~3u) + skipped,
          static_cast<uint32_t>(__builtin_popcount(enables)), model_.access_write_o != 0,
          model_.access_word_o >> 8 * skipped};
}

Stop RtlMachine::on_access(Observer *observer) {
  const Access access = last_access();
  if (observer) observer->on_access(access);
  if (model_.access_in_window_o) return {};
  if (in_ram(access.address)) return host_.ram_access(model_.access_pc_o, access);
  if (in_flash(access.address) && !access.write) return {};
  return host_.access(model_.access_pc_o, access);
}

Stop RtlMachine::advance(Observer *observer) {
  busy_before_ = busy_ ? *busy_ : 0;
  clock(++cycles_);
  mtvec_.follow(model_);
  terminal_.drive(model_);
  if (model_.noise_taken_o) model_.noise_i = noise_.next();
  if (adversary_) adversary_->drive(model_, cycles_);
  if (model_.access_o) {
    if (const Stop stop = on_access(observer)) return stop;
  }
  if (observer && model_.irq_taken_o) observer->on_interrupt();
  if (model_.issued_o) {
    instructions_ += !model_.debug_mode_o;
    if (observer) {
      observer->on_issue({model_.issued_pc_o, model_.issued_instr_o, cycles_, model_.sp_o,
                          model_.a0_o, model_.a1_o, model_.issued_rs1_o});
    }
    return host_.issue(model_.issued_pc_o, model_.irq_enabled_o);
  }
  return model_.asleep_o && !wakes_ ? Stop{StopKind::kAsleep, host_.last_pc()} : Stop{};
}

Stop RtlMachine::step(uint64_t max_cycles, Observer *observer) {
  Stop stop = cycles_ < max_cycles ? advance(observer) : Stop{StopKind::kLimit, host_.last_pc()};
  stop.sp = model_.sp_o;
  return stop;
}

Stop RtlMachine::run(uint64_t max_cycles, Observer *observer) {
  Stop stop;
  while (!stop) stop = step(max_cycles, observer);
  return stop;
}

void RtlMachine::write_report(std::FILE *file) const {
  if (adversary_) adversary_->write_report(file);
}

Cycle RtlMachine::last_cycle() const {
  return {
      .load = {model_.load_done_o != 0, model_.load_rd_o, model_.load_value_o},
      .accessed = model_.access_o != 0,
      .access = model_.access_o ? last_access() : Access{},
      .answered = model_.answered_o != 0,
      .result = {model_.ex_write_o != 0, model_.ex_rd_o, model_.ex_value_o},
      .ex_done = model_.ex_done_o != 0,
      .id_full = model_.id_full_o != 0,
      .id_pc = model_.issued_pc_o,
      .id_bits = model_.issued_instr_o,
      .issued = model_.issued_o != 0,
      .traps = model_.id_traps_o != 0,
      .busy = busy_before_,
      .flushed = model_.id_flushed_o != 0,
      .irq_taken = model_.irq_taken_o != 0,
      .irq_id = model_.irq_id_o,
      .debug_taken = model_.debug_taken_o != 0,
      .debug_mode = model_.debug_mode_o != 0,
  };
}

StateView RtlMachine::state(StatePiece piece) const { return probe(context_, piece); }

TracedMachine *make_traced_machine(const MachineOptions &options) {
  return new RtlMachine(options);
}

}  // namespace frodov
