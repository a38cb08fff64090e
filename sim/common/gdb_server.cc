// GDB sets a breakpoint by writing an ebreak, which it may do to the flash too.
#include "gdb_server.h"

#include <algorithm>
#include <cstring>
#include <memory>

#include "debuggee.h"
#include "gdb_link.h"
#include "host.h"
#include "xfrodo_encoding.h"

namespace frodov {
namespace {

// The numbers of the registers in the target's description.
constexpr unsigned kFirstCsr = 65, kFirstStatePiece = kFirstCsr + 4096;
constexpr uint64_t kCyclesBetweenPolls = 20000;
constexpr unsigned kPacketBytes = 0x4000;
constexpr char kError[] = "E01";

// As GDB numbers them.
enum Signal : uint8_t { kInterrupt = 2, kIllegal = 4, kTrap = 5, kAbort = 6, kFault = 11 };

std::string as_hex(const void *data, size_t bytes) {
  std::string digits;
  for (const uint8_t *at = static_cast<const uint8_t *>(data); bytes-- > 0; at++) {
    digits += {"0123456789abcdef"[*at >> 4], "0123456789abcdef"[*at & 15]};
  }
  return digits;
}

std::string as_hex(uint32_t word) { return as_hex(&word, sizeof word); }
std::string with_byte(const char *letter, uint8_t byte) { return letter + as_hex(&byte, 1); }

Signal signal_for(const Stop &stop) {
  constexpr uint32_t kIllegalInstruction = 2;
  switch (stop.kind) {
    case StopKind::kBadFetch:
    case StopKind::kBadLoad:
    case StopKind::kBadStore:
      return kFault;
    default:
      return stop.kind == StopKind::kTrap && stop.value == kIllegalInstruction ? kIllegal : kAbort;
  }
}

// Start-up would copy over a breakpoint here. So the RAM gets the code beforehand, for GDB to keep
// what it replaces, and GDB's writes go to both places.
struct CopiedCode {
  uint32_t in_ram, in_flash, bytes;
};

class Server {
 public:
  Server(Machine &machine, int socket, const Link &parcels, uint64_t max_cycles)
      : machine_(machine),
        debuggee_(machine.make_debuggee()),
        link_(socket),
        target_(parcels.received("target")),
        copied_(parcels.records<CopiedCode>("copied")),
        max_cycles_(max_cycles) {
    for (const CopiedCode &code : copied_) {
      std::memcpy(byte_at(code.in_ram), byte_at(code.in_flash), code.bytes);
    }
  }

  Stop serve() {
    while (const std::optional<std::string> packet = link_.receive()) {
      const char command = (*packet)[0];
      if (command == 'k') break;
      if (command == 'D') return detach();
      if (command && std::strchr("cCsS", command)) {
        if (failure_) {
          link_.send(with_byte("X", signal_));
          break;
        }
        if (const Stop exit = run(command == 's' || command == 'S')) return exit;
      } else {
        link_.send(answer(*packet));
      }
    }
    return failure_ ? failure_ : Stop{StopKind::kHalted, debuggee_->read_register(kPcRegister)};
  }

 private:
  // Returns a stop only if the program has exited. One that fails is halted, to be looked at.
  Stop run(bool one_instruction) {
    Stop stop;
    debuggee_->resume(one_instruction);
    do {
      stop = debuggee_->run(std::min(max_cycles_, machine_.cycles() + kCyclesBetweenPolls));
    } while (is_pause(stop) && !link_.wants_a_halt());
    std::fflush(stdout);
    if (stop.kind == StopKind::kExit) {
      link_.send(with_byte("W", stop.value));
      return stop;
    }
    if (stop.kind == StopKind::kHalted) {
      signal_ = kTrap;
    } else {
      if (!is_pause(stop)) failure_ = stop;
      signal_ = failure_ ? signal_for(stop) : kInterrupt;
      debuggee_->halt();
    }
    link_.send(with_byte("S", signal_));
    return {};
  }

  bool is_pause(const Stop &stop) const {
    return stop.kind == StopKind::kLimit && machine_.cycles() < max_cycles_;
  }

  Stop detach() {
    constexpr uint32_t kBreakpoint = 3;
    link_.send("OK");
    if (failure_) return failure_;
    debuggee_->resume(false);
    const Stop stop = debuggee_->run(max_cycles_);
    if (stop.kind != StopKind::kHalted) return stop;
    return {StopKind::kTrap, debuggee_->read_register(kPcRegister), kBreakpoint};
  }

  // An empty answer tells GDB to do without.
  std::string answer(const std::string &packet) {
    const char *const text = packet.c_str();
    unsigned first, second;
    int rest = 0;
    if (packet == "?") return with_byte("S", signal_);
    if (packet == "g") {
      std::string all;
      for (unsigned number = 0; number <= kPcRegister; number++) all += read_register(number);
      return all;
    }
    if (std::sscanf(text, "p%x", &first) == 1) return read_register(first);
    if (std::sscanf(text, "P%x=%8x", &first, &second) == 2) {
      return write_register(first, __builtin_bswap32(second)) ? "OK" : kError;
    }
    if (std::sscanf(text, "m%x,%x", &first, &second) == 2) return read_memory(first, second);
    if (std::sscanf(text, "M%x,%x:%n", &first, &second, &rest) == 2 && rest != 0) {
      return write_memory(first, packet.substr(rest)) ? "OK" : kError;
    }
    if (std::sscanf(text, "qXfer:features:read:target.xml:%x,%x", &first, &second) == 2) {
      return first < target_.size() ? "m" + target_.substr(first, second) : "l";
    }
    if (packet.starts_with("qSupported")) {
      char features[64];
      std::snprintf(features, sizeof features, "PacketSize=%x;qXfer:features:read+", kPacketBytes);
      return features;
    }
    return "";
  }

  bool is_described(unsigned number) const {
    return target_.find("regnum=\"" + std::to_string(number) + "\"") != std::string::npos;
  }

  std::string read_register(unsigned number) {
    if (!is_described(number)) return kError;
    if (number <= kPcRegister) return as_hex(debuggee_->read_register(number));
    if (number < kFirstStatePiece) return as_hex(debuggee_->read_csr(number - kFirstCsr));
    const StateView view = debuggee_->state(StatePiece(number - kFirstStatePiece));
    return as_hex(view.data, 4 * view.words);
  }

  bool write_register(unsigned number, uint32_t value) {
    if (!is_described(number) || number >= kFirstStatePiece) return false;
    if (number <= kPcRegister) {
      debuggee_->write_register(number, value);
    } else {
      debuggee_->write_csr(number - kFirstCsr, value);
    }
    return true;
  }

  // Null where there is no memory.
  uint8_t *byte_at(uint32_t address) {
    if (in_flash(address)) return machine_.flash() + (address - FLASH_BASE);
    if (in_ram(address)) return machine_.ram() + (address - RAM_BASE);
    const StateView engine = debuggee_->state(StatePiece::kTileMemory);
    const uint32_t offset = address - WINDOW_BASE;
    if (engine.words <= xfrodo::kTileVectorIndex || offset >= 4 * engine.words) return nullptr;
    return static_cast<uint8_t *>(const_cast<void *>(engine.data)) + offset;
  }

  std::string read_memory(uint32_t address, unsigned bytes) {
    std::string digits;
    for (unsigned i = 0; i < std::min(bytes, kPacketBytes / 2) && byte_at(address + i); i++) {
      digits += as_hex(byte_at(address + i), 1);
    }
    return digits.empty() ? kError : digits;
  }

  bool write_memory(uint32_t address, const std::string &digits) {
    for (size_t i = 0; 2 * i < digits.size(); i++) {
      uint8_t *const byte = byte_at(address + i);
      if (!byte || std::sscanf(digits.c_str() + 2 * i, "%2hhx", byte) != 1) return false;
      for (const CopiedCode &code : copied_) {
        const uint32_t offset = address + i - code.in_ram;
        if (offset < code.bytes) *byte_at(code.in_flash + offset) = *byte;
      }
    }
    return true;
  }

  Machine &machine_;
  const std::unique_ptr<Debuggee> debuggee_;
  GdbLink link_;
  const std::string &target_;
  const std::vector<CopiedCode> copied_;
  const uint64_t max_cycles_;
  Signal signal_ = kTrap;
  Stop failure_;
};

}  // namespace

Stop serve_gdb(Machine &machine, int socket, const Link &link, uint64_t max_cycles) {
  return Server(machine, socket, link, max_cycles).serve();
}

}  // namespace frodov
