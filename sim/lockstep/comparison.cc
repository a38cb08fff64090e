#include "comparison.h"

#include <cstring>

#include "host.h"
#include "xfrodo_encoding.h"

namespace frodov {
namespace {

constexpr uint32_t kMret = 0x30200073;
// Spike keeps the addresses below for its debug module, and traps where the RTL's run just ends.
constexpr uint32_t kEndOfDebugModule = 0x1000;

std::string hex(uint32_t value) {
  char text[sizeof "0x00000000"];
  std::snprintf(text, sizeof text, "0x%08x", value);
  return text;
}

std::string contrast(const std::string &subject, const std::string &rtl, const std::string &spike) {
  return subject + " is " + rtl + " on the RTL and " + spike + " on Spike";
}

std::string describe(const WholeAccess &access) {
  if (access.bytes == 0) return "none";
  const std::string place = std::to_string(access.bytes) + " bytes at " + hex(access.address) +
                            (access.broken ? " (in parts that do not fit)" : "");
  return access.write ? "a store of " + hex(access.value) + " to " + place : "a load of " + place;
}

// Time, pending interrupts, noise and the processor's identity, which Spike cannot know.
bool reads_rtl_only_csr(uint32_t bits) {
  if ((bits & 0x7f) != 0x73 || (bits & 0x3000) == 0) return false;
  const unsigned csr = bits >> 20;
  const bool counter = (csr >> 8 == 0xb || csr >> 8 == 0xc) && (csr & 0x60) == 0;
  const bool counter_setup = csr >= 0x320 && csr <= 0x33f;
  const bool identity = csr == 0x301 || (csr >= 0xf11 && csr <= 0xf13);
  constexpr unsigned kMtval = 0x343, kMip = 0x344;  // CV32E40P's mtval is always zero.
  constexpr unsigned kSeed = 0x015;
  return csr == kSeed || counter || counter_setup || identity || csr == kMtval || csr == kMip;
}

// Only the RTL has devices. A load of less than a word ends the run, but reads them all the same.
bool reads_device(const WholeAccess &access) {
  return !access.write && reaches_device({access.address & ~3u, 4, false, 0});
}

uint32_t word_of(const StateView &state, size_t index) {
  uint32_t word;
  std::memcpy(&word, static_cast<const uint8_t *>(state.data) + 4 * index, 4);
  return word;
}

}  // namespace

Comparison::Comparison(const TracedMachine &rtl, Reference &spike)
    : spike_(spike), last_pc_(spike.pc()) {
  for (size_t i = 0; i < std::size(kStateNames); i++) {
    const Piece piece{kStateNames[i], rtl.state(StatePiece(i)), spike.state(StatePiece(i))};
    if (piece.rtl.data || piece.spike.data) pieces_.push_back(piece);
  }
}

std::optional<Difference> Comparison::retire(const Retirement &rtl) {
  if (both_left_memory_) return {};
  switch (rtl.kind) {
    case Retirement::Kind::kInstruction:
      return execute(rtl);
    case Retirement::Kind::kInterrupt:
      in_handler_ = true;
      if (spike_.interrupt(rtl.bits)) return {};
      return Difference{last_pc_, "the RTL then took an interrupt that is masked on Spike"};
    case Retirement::Kind::kInDebugMode:
      // Spike never halts, so a visit to debug mode must leave no trace.
      if (!rtl.written.valid && rtl.access.bytes == 0) return {};
      return Difference{rtl.pc, "debug mode wrote a register or used memory"};
  }
  return {};
}

std::optional<Difference> Comparison::check_pc(uint32_t next_pc) const {
  if (next_pc == spike_.pc()) return {};
  return Difference{last_pc_, contrast("the next pc", hex(next_pc), hex(spike_.pc()))};
}

std::optional<Difference> Comparison::execute(const Retirement &rtl) {
  if (auto difference = check_pc(rtl.pc)) return difference;
  last_pc_ = rtl.pc;
  instructions_++;
  const bool is_window_store = rtl.access.write && rtl.access.address >> 28 == WINDOW_BASE >> 28;
  using namespace xfrodo;
  if (uses_keccak(rtl.bits) || uses_tile(rtl.bits) || uses_trivium(rtl.bits) || is_window_store) {
    for (Piece &piece : pieces_) piece.started_at = piece.started_at.value_or(rtl.pc);
  }
  in_handlers_ += in_handler_;
  in_handler_ = rtl.trapped || (in_handler_ && rtl.bits != kMret);

  WholeAccess access;
  const bool trapped = spike_.execute(access);
  both_left_memory_ = trapped && rtl.access.bytes != 0 && rtl.access.address < kEndOfDebugModule;
  if (both_left_memory_) return {};
  if (trapped != rtl.trapped) {
    return Difference{rtl.pc, rtl.trapped ? "it traps only on the RTL" : "it traps only on Spike"};
  }
  if (!rtl.access.same_as(access)) {
    return Difference{rtl.pc, contrast("its access", describe(rtl.access), describe(access))};
  }
  if (rtl.written.valid && rtl.written.rd != 0) {
    registers_[rtl.written.rd] = rtl.written.value;
    const bool is_share = is_vault_get(rtl.bits) && spike_.follow_share(rtl.written.value);
    if (is_share || reads_rtl_only_csr(rtl.bits) || reads_device(rtl.access)) {
      spike_.set_register(rtl.written.rd, rtl.written.value);
    }
  }
  const uint64_t *expected = spike_.registers();
  for (unsigned i = 1; i < registers_.size(); i++) {
    if (registers_[i] == uint32_t(expected[i])) continue;
    const std::string name = 'x' + std::to_string(i);
    return Difference{rtl.pc, contrast(name, hex(registers_[i]), hex(expected[i]))};
  }
  return {};
}

// Only when Spike has run every instruction that has changed the RTL's state.
std::optional<Difference> Comparison::check_state() {
  if (both_left_memory_) return {};
  for (Piece &piece : pieces_) {
    if (piece.rtl.words != piece.spike.words) {
      return Difference{
          last_pc_, contrast(std::string("the number of words in ") + piece.name,
                             std::to_string(piece.rtl.words), std::to_string(piece.spike.words))};
    }
    if (piece.rtl.is_changing()) continue;
    const uint32_t cause = piece.started_at.value_or(last_pc_);
    piece.started_at.reset();
    if (std::memcmp(piece.rtl.data, piece.spike.data, 4 * piece.rtl.words) == 0) continue;
    size_t i = 0;
    while (word_of(piece.rtl, i) == word_of(piece.spike, i)) i++;
    return Difference{cause, contrast(piece.name + ('[' + std::to_string(i) + ']'),
                                      hex(word_of(piece.rtl, i)), hex(word_of(piece.spike, i)))};
  }
  return {};
}

}  // namespace frodov
