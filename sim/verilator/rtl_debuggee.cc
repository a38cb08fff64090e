// The RTL under a debugger, through the core's own debug mode.
//
// A halted core is parked in a jump to itself at its debug entry. To have it do something, we put
// instructions in a buffer in the flash, and turn that jump into one to the buffer. A value comes
// out as a store to address 0.
#include <cstring>
#include <vector>

#include "debuggee.h"
#include "rtl_machine.h"

namespace frodov {
namespace {

constexpr uint32_t kPark = FLASH_BASE + FLASH_DEBUG_ENTRY,
                   kBuffer = FLASH_BASE + FLASH_DEBUG_BUFFER;
constexpr unsigned kDcsr = 0x7b0, kDpc = 0x7b1, kDscratch = 0x7b2;
constexpr uint32_t kEbreakHalts = 1 << 15, kStep = 1 << 2, kMachineMode = 3;
constexpr unsigned kWhileHalting = 4;  // No more instructions run after a request.
constexpr unsigned kBorrowed = 8;      // A register whose value waits in dscratch.

// ---- Encodings ----

constexpr uint32_t kNop = 0x13, kDret = 0x7b200073;

constexpr uint32_t jump(uint32_t distance) {
  return (distance >> 20 & 1) << 31 | (distance >> 1 & 0x3ff) << 21 | (distance >> 11 & 1) << 20 |
         (distance & 0xff000) | 0x6f;
}
constexpr uint32_t lui_for(unsigned rd, uint32_t value) {
  return ((value + 0x800) & 0xfffff000) | rd << 7 | 0x37;
}
constexpr uint32_t addi_for(unsigned rd, uint32_t value) {
  return value << 20 | rd << 15 | rd << 7 | 0x13;
}
constexpr uint32_t store_to_zero(unsigned rs2) { return rs2 << 20 | 0x2023; }
constexpr uint32_t csrr(unsigned rd, unsigned csr) { return csr << 20 | rd << 7 | 0x2073; }
constexpr uint32_t csrw(unsigned csr, unsigned rs1) { return csr << 20 | rs1 << 15 | 0x1073; }

class RtlDebuggee final : public Debuggee {
 public:
  explicit RtlDebuggee(RtlMachine &rtl) : rtl_(rtl) {
    put(kPark, jump(0));
    halt();
  }

  uint32_t read_register(unsigned number) override {
    return number == kPcRegister ? read_csr(kDpc) : execute({store_to_zero(number)});
  }

  void write_register(unsigned number, uint32_t value) override {
    if (number == kPcRegister) return write_csr(kDpc, value);
    execute({lui_for(number, value), addi_for(number, value)});
  }

  uint32_t read_csr(unsigned number) override {
    return execute({csrw(kDscratch, kBorrowed), csrr(kBorrowed, number), store_to_zero(kBorrowed),
                    csrr(kBorrowed, kDscratch)});
  }

  void write_csr(unsigned number, uint32_t value) override {
    execute({csrw(kDscratch, kBorrowed), lui_for(kBorrowed, value), addi_for(kBorrowed, value),
             csrw(number, kBorrowed), csrr(kBorrowed, kDscratch)});
  }

  StateView state(StatePiece piece) override {
    const StateView view = rtl_.state(piece);
    while (view.is_changing()) clock();
    return view;
  }

  void resume(bool for_one_instruction) override {
    write_csr(kDcsr, kEbreakHalts | kMachineMode | (for_one_instruction ? kStep : 0));
    start({kDret});
  }

  Stop run(uint64_t max_cycles) override {
    for (;;) {
      if (const Stop stop = rtl_.step(max_cycles, nullptr)) return stop;
      if (has_issued(kPark)) return {StopKind::kHalted};
    }
  }

  void halt() override {
    rtl_.request_debug(true);
    do clock();
    while (!has_issued(kPark));
    rtl_.request_debug(false);
  }

  Stop run_until(uint64_t instructions, Observer *) override {
    if (rtl_.instructions() + 2 * kWhileHalting < instructions) {
      resume(false);
      while (rtl_.instructions() + kWhileHalting < instructions) {
        if (const Stop stop = rtl_.step(UINT64_MAX, nullptr)) return stop;
      }
      halt();
    }
    while (rtl_.instructions() < instructions) {
      resume(true);
      if (const Stop stop = run(UINT64_MAX); stop.kind != StopKind::kHalted) return stop;
    }
    return {};
  }

 private:
  void put(uint32_t address, uint32_t word) {
    std::memcpy(rtl_.flash() + (address - FLASH_BASE), &word, sizeof word);
  }

  void clock() { rtl_.step(UINT64_MAX, nullptr); }

  bool has_issued(uint32_t pc) const {
    const Cycle cycle = rtl_.last_cycle();
    return cycle.issued && cycle.id_pc == pc;
  }

  // Returns once the core is in the buffer.
  void start(const std::vector<uint32_t> &instructions) {
    uint32_t at = kBuffer;
    put(at, kNop);
    for (const uint32_t instruction : instructions) put(at += 4, instruction);
    at += 4;
    put(at, jump(kPark - at));
    put(kPark, jump(kBuffer - kPark));
    while (!has_issued(kBuffer)) clock();
    put(kPark, jump(0));
  }

  // Returns what the instructions stored.
  uint32_t execute(const std::vector<uint32_t> &instructions) {
    uint32_t stored = 0;
    for (start(instructions); !has_issued(kPark);) {
      clock();
      if (const Cycle cycle = rtl_.last_cycle(); cycle.accessed) stored = cycle.access.value;
    }
    return stored;
  }

  RtlMachine &rtl_;
};

}  // namespace

Debuggee *RtlMachine::make_debuggee() { return new RtlDebuggee(*this); }

}  // namespace frodov
