// Records simulated power. Each run starts at reset and ends when a given function has returned.
//
//   arguments   that function's address, the bytes of flash and of RAM in use, the most cycles
//   input       the flash, then the RAM of each run
//   output      for each run: a Header, a Sample for each cycle, and the RAM afterwards
#include <cstdio>
#include <cstdlib>

#include "Vfrodov_system.h"
#include "Vfrodov_system___024root.h"
#include "clocks.h"
#include "probes.h"

namespace frodov {
namespace {

struct Header {
  uint32_t cycles;
  uint32_t argument;  // The function's first.
};

struct Sample {
  uint32_t pc;  // Of the latest instruction to leave ID.
  uint16_t flips[kParts];
};

class Recorder {
 public:
  ~Recorder() { model_.final(); }

  void *flash() { return &model_.rootp->frodov_system__DOT__u_soc__DOT__u_flash__DOT__words_q[0]; }
  void *ram() { return &model_.rootp->frodov_system__DOT__u_soc__DOT__u_ram__DOT__words_q[0]; }
  const std::vector<Sample> &samples() const { return samples_; }

  // Nothing if the function does not return in time.
  std::optional<Header> run(uint32_t function, uint32_t max_cycles) {
    reset();
    uint32_t pc = 0, call = 0, argument = 0;
    while (samples_.size() < max_cycles) {
      clock();
      if (model_.issued_o) {
        if (!call && model_.issued_pc_o == function) call = pc, argument = model_.a0_o;
        pc = model_.issued_pc_o;
        if (call && (pc == call + 2 || pc == call + 4)) {
          return Header{static_cast<uint32_t>(samples_.size()), argument};
        }
      }
      Sample &sample = samples_.emplace_back(Sample{pc, {}});
      for (int part = 0; part < kParts; part++) sample.flips[part] = probes_.flips(Part(part));
    }
    return std::nullopt;
  }

 private:
  void clock() {
    run_cycle(model_, [](unsigned) {});
  }

  void reset() {
    model_.noise_valid_i = 0;
    model_.wait_states_i = model_.flash_wait_states_i = 0;
    model_.hold_gnt_i = model_.hold_rvalid_i = 0;
    model_.uart_rx_i = 1;
    model_.external_irq_i = model_.debug_req_i = 0;
    for (const bool level : {true, false}) {
      model_.rst_ni = level;
      model_.eval();
    }
    clock();
    model_.rst_ni = 1;
    samples_.clear();
  }

  VerilatedContext context_;
  Vfrodov_system model_{&context_};
  Probes probes_{context_};
  std::vector<Sample> samples_;
};

int fail(const char *message) {
  std::fprintf(stderr, "%s\n", message);
  return EXIT_FAILURE;
}

}  // namespace
}  // namespace frodov

int main(int argc, char **argv) {
  using namespace frodov;
  if (argc != 5) return fail("the arguments are FUNCTION FLASH_BYTES RAM_BYTES MAX_CYCLES");
  const auto number = [argv](int index) -> uint32_t { return std::stoul(argv[index]); };
  const uint32_t function = number(1), flash_bytes = number(2), ram_bytes = number(3);

  Recorder recorder;
  if (!std::fread(recorder.flash(), flash_bytes, 1, stdin)) return fail("the flash is cut short");
  while (std::fread(recorder.ram(), ram_bytes, 1, stdin)) {
    const std::optional<Header> header = recorder.run(function, number(4));
    if (!header) return fail("the program trapped or hung");
    std::fwrite(&*header, sizeof *header, 1, stdout);
    std::fwrite(recorder.samples().data(), sizeof(Sample), header->cycles, stdout);
    std::fwrite(recorder.ram(), ram_bytes, 1, stdout);
    std::fflush(stdout);
  }
}
