// The host's end of the system: the console, the ways to stop, and which addresses exist.
#pragma once

#include <cstdint>
#include <cstdio>

#include "machine.h"
#include "memory_map.h"

namespace frodov {

constexpr bool in_flash(uint32_t address) { return address - FLASH_BASE < FLASH_BYTES; }
constexpr bool in_ram(uint32_t address) { return address - RAM_BASE < RAM_BYTES; }

// Whether one of the SoC's registers takes this access.
constexpr bool reaches_device(const Access &access) {
  const uint32_t offset = access.address - DEVICE_BASE;
  const bool is_word = access.bytes == 4;
  if (access.address - MTIME_BASE < 8 || access.address - MTIMECMP_BASE < 8) return is_word;
  return access.write ? offset < DEVICE_INPUT
                      : is_word && offset >= DEVICE_INPUT && offset < DEVICE_BYTES;
}

// Waits for a byte from the host, and gives it as DEVICE_INPUT does.
inline uint32_t next_input() {
  std::fflush(stdout);  // The other side may be waiting for that.
  const int byte = std::getchar();
  return byte == EOF ? DEVICE_INPUT_END : byte;
}

class Host {
 public:
  explicit Host(uint32_t tohost) : tohost_(tohost) {}

  bool watches_ram() const { return tohost_ != 0; }

  // A program ends by storing twice its status, plus 1, to the 64 bits of tohost. The high word,
  // which would make it another request, may follow soon or never.
  Stop ram_access(uint32_t pc, const Access &access) {
    if (!watches_ram() || !access.write || access.value == 0) return {};
    if (access.address == tohost_ && access.value % 2 == 1) {
      if (!exit_) exit_ = {StopKind::kExit, pc, access.value / 2};
    } else if (access.address == tohost_ || access.address == tohost_ + 4) {
      return {StopKind::kHostCall, pc, access.value};
    }
    return {};
  }

  // For an access that RAM does not serve, and that is no read from flash.
  Stop access(uint32_t pc, const Access &access) {
    if (!reaches_device(access)) {
      return {access.write ? StopKind::kBadStore : StopKind::kBadLoad, pc, access.address};
    }
    switch (access.address - DEVICE_BASE) {
      case DEVICE_CONSOLE:
        std::putchar(access.value & 0xff);
        break;
      case DEVICE_EXIT:
        return {StopKind::kExit, pc, access.value};
      case DEVICE_TRAP_PC:
        trap_pc_ = access.value;
        break;
      case DEVICE_TRAP_CAUSE:
        return {StopKind::kTrap, trap_pc_, access.value};
    }
    return {};
  }

  // Catches a jump out of memory, and a jump to itself that no interrupt can end.
  Stop issue(uint32_t pc, bool irq_enabled) {
    const uint32_t previous = last_pc_;
    last_pc_ = pc;
    if (exit_ && ++since_exit_ >= kWaitForHighWord) return exit_;
    if (!in_flash(pc) && !in_ram(pc)) return {StopKind::kBadFetch, previous, pc};
    repeats_ = pc == previous && !irq_enabled ? repeats_ + 1 : 0;
    return repeats_ < kSpinRepeats ? Stop{} : Stop{StopKind::kSpin, pc};
  }

  uint32_t last_pc() const { return last_pc_; }

 private:
  static constexpr unsigned kSpinRepeats = 1000, kWaitForHighWord = 8;

  uint32_t tohost_;
  Stop exit_;
  unsigned since_exit_ = 0;
  uint32_t trap_pc_ = 0;
  uint32_t last_pc_ = FLASH_BASE;
  unsigned repeats_ = 0;
};

}  // namespace frodov
