#include "circuit.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace frodov {
namespace {

// Adds two bits to `sum` in each lane, and returns the carry.
inline Lanes add(Lanes &sum, const Lanes &first, const Lanes &second) {
  const Lanes either = first ^ second, carry = either.choose(sum, first);
  sum.set(sum ^ either);
  return carry;
}

// Adds 2^kLevel bits to the lower planes, and returns what those carry. Plane i holds bit i of each
// lane's count.
template <unsigned kLevel>
inline __attribute__((always_inline)) Lanes count(const Lanes *bits, Lanes *planes) {
  if constexpr (kLevel == 0) {
    return *bits;
  } else {
    const Lanes first = count<kLevel - 1>(bits, planes);
    return add(planes[kLevel - 1], first, count<kLevel - 1>(bits + (1 << (kLevel - 1)), planes));
  }
}

}  // namespace

Circuit::Circuit(const Link &link)
    : banks_(link.records<Bank>("banks")),
      srams_(link.records<SramPorts>("srams")),
      slots_(link.records<uint32_t>("slots").at(0) + kBlock),
      registers_(link.received("after_reset").size()) {
  slots_[1] = Lanes::all(true);
  for (uint32_t i = 0; i < registers_; i++)
    slots_[2 + i] = Lanes::all(link.received("after_reset")[i]);
  for (const SramPorts &ports : srams_)
    contents_.emplace_back(size_t{ports.width} << ports.row_bits);
  has_two_clocks_ = std::ranges::any_of(banks_, &Bank::is_fast);
  cut_into_blocks(link.records<Operation>("operations"));
}

// Within a block, results pass through the last slots, which stay in the cache.
void Circuit::cut_into_blocks(const std::vector<Operation> &operations) {
  blocks_.resize(operations.size() / kBlock);
  first_block_ = (blocks_.size() + 63) / 64 * 64;
  due_.resize((first_block_ + registers_ / kBlock + 63) / 64);

  std::vector<std::set<uint32_t>> readers(slots_.size());
  for (uint32_t i = 0; i < registers_; i++)
    readers[2 + registers_ + i].insert(first_block_ + i / kBlock);
  for (uint32_t number = 0; number < blocks_.size(); number++) {
    std::map<uint32_t, uint32_t> own;
    const auto offset_of = [&](uint32_t slot) -> uint32_t {
      if (!own.contains(slot)) readers[slot].insert(number);
      return sizeof(Lanes) * (own.contains(slot) ? own[slot] : slot);
    };
    for (unsigned i = 0; i < kBlock; i++) {
      const Operation &each = operations[kBlock * number + i];
      blocks_[number].operands[i] = {offset_of(each.choice), offset_of(each.if_set),
                                     offset_of(each.if_clear), offset_of(each.added)};
      if (each.result > 1) own[each.result] = slots_.size() - kBlock + i;
    }
    due_[number / 64] |= uint64_t{1} << number % 64;
  }
  for (uint32_t i = 0; i < operations.size(); i++) {
    const uint32_t slot = operations[i].result;
    blocks_[i / kBlock].results[i % kBlock] = slot;
    blocks_[i / kBlock].read_elsewhere |= uint32_t{slot > 1 && !readers[slot].empty()}
                                          << i % kBlock;
  }
  for (const std::set<uint32_t> &of_slot : readers) {
    first_reader_.push_back(readers_.size());
    readers_.insert(readers_.end(), of_slot.begin(), of_slot.end());
  }
  first_reader_.push_back(readers_.size());
  for (uint32_t i = 0; i < registers_; i++) note_change(2 + registers_ + i);
}

inline __attribute__((always_inline)) void Circuit::note_change(uint32_t slot) {
  const uint32_t *const end = &readers_[0] + first_reader_[slot + 1];
  for (const uint32_t *reader = &readers_[0] + first_reader_[slot]; reader != end; reader++) {
    due_[*reader / 64] |= uint64_t{1} << *reader % 64;
  }
}

FOR_THIS_MACHINE void Circuit::set_slots(uint32_t first, const Lanes *values, unsigned count) {
  for (unsigned i = 0; i < count; i++) {
    if (!(slots_[first + i] ^ values[i]).is_zero())
      slots_[first + i].set(values[i]), note_change(first + i);
  }
}

// An operation comes after all that it reads.
FOR_THIS_MACHINE void Circuit::evaluate() {
  Lanes *const slots = slots_.data(), *const results = slots + slots_.size() - kBlock;
  const auto at = [slots](uint32_t offset) -> const Lanes & {
    return *reinterpret_cast<const Lanes *>(reinterpret_cast<const char *>(slots) + offset);
  };
  for (uint32_t word = 0; word < first_block_ / 64; word++) {
    while (const uint64_t due = due_[word]) {
      due_[word] = due & (due - 1);
      const Block &block = blocks_[64 * word + std::countr_zero(due)];
#pragma GCC unroll 8
      for (unsigned i = 0; i < kBlock; i++) {
        const auto [choice, if_set, if_clear, added] = block.operands[i];
        results[i].set(at(choice).choose(at(if_set), at(if_clear)) ^ at(added));
      }
      // Without a branch, which would often be mispredicted.
      uint32_t changed = 0;
      for (uint32_t left = block.read_elsewhere; left != 0; left &= left - 1) {
        const unsigned i = std::countr_zero(left);
        changed |= uint32_t{!(results[i] ^ slots[block.results[i]]).is_zero()} << i;
        slots[block.results[i]].set(results[i]);
      }
      for (; changed != 0; changed &= changed - 1)
        note_change(block.results[std::countr_zero(changed)]);
    }
  }
}

FOR_THIS_MACHINE void Circuit::latch(const Bank &bank, Counts &counts) {
  Lanes planes[20], flips[kBlock];
  const unsigned used = std::bit_width(bank.count);
  for (uint32_t first = bank.first; first < bank.first + bank.count; first += kBlock) {
    const uint32_t reader = first_block_ + first / kBlock;
    if (!(due_[reader / 64] >> reader % 64 & 1)) continue;
    due_[reader / 64] ^= uint64_t{1} << reader % 64;
    for (unsigned i = 0; i < kBlock; i++) {
      flips[i].set(slots_[2 + first + i] ^ *next(first + i));
      if (!flips[i].is_zero())
        slots_[2 + first + i].set(*next(first + i)), note_change(2 + first + i);
    }
    Lanes carry = count<kLevels>(flips, planes);
    for (unsigned plane = kLevels; plane < used; plane++) {
      const Lanes before = planes[plane];
      planes[plane].set(before ^ carry), carry.set(before & carry);
    }
  }

  typedef int32_t Eight __attribute__((vector_size(32), aligned(4), may_alias));
  constexpr Eight kBits = {1, 2, 4, 8, 16, 32, 64, 128};
  for (unsigned plane = 0; plane < used; plane++) {
    if (planes[plane].is_zero()) continue;
    for (unsigned byte = 0; byte < kLanes / 8; byte++) {
      reinterpret_cast<Eight *>(counts.data())[byte] +=
          ((kBits & planes[plane].bytes()[byte]) != 0) & 1 << plane;
    }
  }
}

FOR_THIS_MACHINE void Circuit::clock_sram(const SramPorts &ports, std::vector<Lanes> &rows) {
  const auto row_at = [&](uint32_t address) {
    return &rows[size_t{number_in(next(address), ports.row_bits)} * ports.width];
  };
  if (number_in(next(ports.reads), 1)) set_next(ports.output, row_at(ports.read_row), ports.width);
  Lanes *row = nullptr;
  for (unsigned i = 0; i < ports.width; i++) {
    const Lanes &writes = *next(ports.writes + i);
    if (writes.is_zero()) continue;
    if (!row) row = row_at(ports.write_row);
    row[i].set(writes.choose(*next(ports.input + i), row[i]));
  }
}

size_t Circuit::bits_set_in_srams() const {
  size_t count = 0;
  for (const std::vector<Lanes> &rows : contents_)
    count += std::ranges::count(rows, false, &Lanes::is_zero);
  return count;
}

void Circuit::clock(bool only_fast, std::vector<Counts> &counts) {
  for (size_t i = 0; i < srams_.size(); i++) {
    if (srams_[i].is_fast || !only_fast) clock_sram(srams_[i], contents_[i]);
  }
  for (const Bank &bank : banks_) {
    if (bank.is_fast || !only_fast) latch(bank, counts[bank.part]);
  }
}

}  // namespace frodov
