#include "fault_runs.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "debuggee.h"
#include "host.h"

namespace frodov {
namespace {

struct Buffer {
  uint32_t address, bytes;
};

// Shows whether an output depends on a value that no input can change alone.
class StoreInverter : public Observer {
 public:
  StoreInverter(std::vector<uint32_t> words, uint8_t *ram) : words_(std::move(words)), ram_(ram) {}

  bool is_idle() const { return words_.empty(); }

  void on_access(const Access &access) override {
    if (!access.write || access.bytes != 4 || !in_ram(access.address)) return;
    if (std::ranges::find(words_, access.value) == words_.end()) return;
    const uint32_t inverted = ~access.value;
    std::memcpy(ram_ + (access.address - RAM_BASE), &inverted, sizeof inverted);
  }

 private:
  std::vector<uint32_t> words_;
  uint8_t *ram_;
};

void inject(const Fault &fault, uint32_t pc, Machine &machine, Debuggee &core) {
  const auto flip = [](uint8_t *bytes, uint64_t bit) { bytes[bit / 8] ^= 1 << bit % 8; };
  switch (fault.kind) {
    case FaultKind::kNone:
      break;
    case FaultKind::kSkip:
      core.write_register(kPcRegister, pc + (machine.flash()[pc - FLASH_BASE] % 4 == 3 ? 4 : 2));
      break;
    case FaultKind::kRegister:
      core.write_register(fault.target, core.read_register(fault.target) ^ 1u << fault.bit);
      break;
    case FaultKind::kRam:
      flip(machine.ram() + (fault.target - RAM_BASE), fault.bit);
      break;
    case FaultKind::kState:
      // Spike's vault has only the slots that its job uses.
      if (const StateView state = core.state(StatePiece(fault.target)); state.words != 0) {
        flip(static_cast<uint8_t *>(const_cast<void *>(state.data)),
             fault.bit % (32 * state.words));
      }
      break;
  }
}

template <typename Work>
void in_a_copy(Work work) {
  const pid_t copy = fork();
  if (copy == 0) {
    work();
    _exit(EXIT_SUCCESS);
  }
  int status = 0;
  require(copy > 0 && waitpid(copy, &status, 0) == copy, "running a copy");
  if (status != 0) {
    std::fprintf(stderr, "a copy ended with wait status %d\n", status);
    std::exit(EXIT_FAILURE);
  }
}

}  // namespace

Stop run_faults(Machine &machine, Link &link, uint64_t max_cycles) {
  const std::vector<Buffer> outputs = link.records<Buffer>("outputs");
  const std::vector<uint32_t> inverted = link.records<uint32_t>("inverted");
  const std::vector<uint32_t> shortcuts = link.records<uint32_t>("shortcut");
  StoreInverter inverter(inverted, machine.ram());
  Observer *const observer = inverter.is_idle() ? nullptr : &inverter;
  const std::unique_ptr<Debuggee> core(machine.make_debuggee());
  core->invert_in_vault(inverted.data(), inverted.size());
  std::FILE *const endings = link.reply("endings");

  size_t bytes = sizeof(Ending);
  for (const Buffer &buffer : outputs) bytes += buffer.bytes;
  auto *const shared = static_cast<uint8_t *>(
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  require(shared != MAP_FAILED, "sharing memory with the copies");

  for (const Fault &fault : link.records<Fault>("faults")) {
    if (const Stop stop = core->run_until(fault.moment, observer)) return stop;
    in_a_copy([&] {
      const uint32_t pc = core->read_register(kPcRegister);
      inject(fault, pc, machine, *core);
      const uint64_t start = machine.cycles();
      Stop stop;
      for (const uint32_t entry : shortcuts) {
        // The fault may be in the very instructions that the shortcut replaces.
        while (!stop && core->read_register(kPcRegister) - entry < Debuggee::kStandInBytes)
          stop = core->run_until(machine.cycles() + 1, observer);
        core->stand_in_for_permutation(entry);
      }
      core->resume(false);
      if (!stop) stop = machine.run(start + max_cycles, observer);

      const bool hung = stop.kind == StopKind::kLimit || stop.kind == StopKind::kSpin ||
                        stop.kind == StopKind::kAsleep;
      const Ending ending{pc, stop.kind == StopKind::kExit, hung, int32_t(stop.value),
                          machine.cycles() - start};
      uint8_t *at = std::copy_n(reinterpret_cast<const uint8_t *>(&ending), sizeof ending, shared);
      for (const Buffer &buffer : outputs) {
        at = std::copy_n(machine.ram() + (buffer.address - RAM_BASE), buffer.bytes, at);
      }
    });
    std::fwrite(shared, 1, bytes, endings);
  }
  return {StopKind::kExit};
}

}  // namespace frodov
