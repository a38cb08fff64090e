// The commands, the memories and the hash. vault_jobs.cc has what each job does with them.
#include "vault_model.h"

#include <cstring>
#include <utility>

#include "aes_model.h"

namespace xfrodo {
namespace {

constexpr unsigned kSeedWords = 16;

uint8_t parities_of(const Vault::Slot &slot) {
  uint8_t parities = 0;
  for (unsigned i = 0; i < slot.size(); i++) parities |= __builtin_parity(slot[i]) << i;
  return parities;
}

void add_byte(KeccakState &state, unsigned position, uint8_t byte) {
  state.absorb(position / 4, uint32_t{byte} << 8 * (position % 4));
}

}  // namespace

// ---- The commands ----

bool Vault::start(uint32_t job, uint32_t tag) {
  check_control();
  tag &= ~kVaultStatusMask;
  if (!tasks_.empty() && tag != tag_) return true;
  tag_ = tag;
  end(kVaultNoEntropy);
  std::vector<uint32_t> words;
  while (words.size() < kSeedWords) {
    words.push_back(entropy_.read());
    if (words.back() >> 30 != EntropySource::kEs16 >> 30) return false;
  }
  std::seed_seq seed(words.begin(), words.end());
  masks_.seed(seed);
  plan(job);
  settle();
  return false;
}

uint32_t Vault::step() {
  check_control();
  const uint32_t found = status();
  if (found == kVaultPaused) {
    tasks_.front().needs.reset();
    settle();
  }
  return tag_ | found;
}

void Vault::put(uint32_t word) {
  check_control();
  if (status() != kVaultWants) {
    if (!tasks_.empty() || outcome_ == kVaultDone) end(kVaultFault);
    return;
  }
  for (unsigned i = 0; i < 4; i++) port_.push_back(word >> 8 * i);
  if (port_.size() == tasks_.front().bytes) tasks_.front().needs.reset();
  settle();
}

uint32_t Vault::get() {
  check_control();
  last_share_.reset();
  if (status() != kVaultGives) {
    if (!tasks_.empty() || outcome_ == kVaultDone) end(kVaultFault);
    return 0;
  }
  uint32_t word;
  std::memcpy(&word, &port_[given_], sizeof word);
  if (!is_followed_.empty()) last_share_ = given_ / 4;
  given_ += 4;
  if (given_ == tasks_.front().bytes) tasks_.front().needs.reset();
  const size_t half = is_followed_.size();
  if (last_share_ >= half && is_followed_[*last_share_ - half]) last_share_.reset();
  settle();
  return word;
}

bool Vault::follow(uint32_t word) {
  if (!last_share_) return false;
  if (*last_share_ >= is_followed_.size()) return true;
  is_followed_[*last_share_] = true;
  uint8_t *const first = &port_[4 * *last_share_], *const second = first + 4 * is_followed_.size();
  for (unsigned i = 0; i < 4; i++) second[i] ^= first[i] ^ uint8_t(word >> 8 * i);
  return true;
}

void Vault::check_control() {
  if (std::exchange(flipped_control, 0)) end(kVaultFault);
}

void Vault::settle() {
  if (tasks_.empty()) return;
  while (!tasks_.empty() && !tasks_.front().needs && !is_damaged_) {
    const Task task = std::move(tasks_.front());
    tasks_.pop_front();
    task.work();
  }
  if (is_damaged_ || tasks_.empty()) end(is_damaged_ ? kVaultFault : kVaultDone);
}

void Vault::end(uint32_t outcome) {
  tasks_.clear();
  outcome_ = outcome;
  x = y = {}, hash = {};
  is_damaged_ = accepts_[0] = accepts_[1] = false;
  port_.clear(), is_followed_.clear();
}

// ---- The kinds of task ----

void Vault::each_entry(std::function<void(unsigned)> work) {
  for (unsigned first = 0, left = 8 * n_; left > 0;) {
    const unsigned count = (left - 1) % kVaultPauseEntries + 1;
    then([=] {
      for (unsigned i = first; i < first + count; i++) work(i);
    });
    if (count == kVaultPauseEntries) tasks_.back().needs = kVaultPaused;
    first += count, left -= count;
  }
}

void Vault::take(size_t bytes, std::function<void(const Bytes &)> work) {
  if (bytes == 0) return;
  tasks_.push_back({kVaultWants, bytes, [=, this] { work(std::exchange(port_, {})); }});
}

void Vault::take_packed(unsigned entries, std::function<void(unsigned, uint16_t)> work) {
  take(entries * log_q_ / 8, [=, this](const Bytes &bytes) {
    uint32_t bits = 0;
    for (unsigned i = 0, held = 0, next = 0; i < entries; i++) {
      for (; held < log_q_; held += 8) bits = bits << 8 | bytes[next++];
      held -= log_q_;
      work(i, bits >> held & ((1 << log_q_) - 1));
    }
  });
}

void Vault::give(size_t bytes, std::function<Bytes()> make) {
  then([=, this] { port_ = make(), given_ = 0; });
  tasks_.push_back({kVaultGives, bytes, [this] { port_.clear(), is_followed_.clear(); }});
}

void Vault::give_packed(unsigned entries, std::function<uint16_t(unsigned)> entry) {
  give(entries * log_q_ / 8, [=, this] {
    Bytes bytes;
    uint32_t bits = 0;
    for (unsigned i = 0, held = 0; i < entries; i++) {
      bits = bits << log_q_ | (entry(i) & ((1 << log_q_) - 1));
      for (held += log_q_; held >= 8; held -= 8) bytes.push_back(bits >> (held - 8));
    }
    return bytes;
  });
}

void Vault::give_shares(size_t bytes, std::function<Bytes()> secret) {
  give(2 * bytes, [=, this] {
    Bytes shares = secret();
    for (size_t i = 0; i < bytes; i++) {
      shares.push_back(masks_());
      shares[i] ^= shares.back();
    }
    is_followed_.assign(bytes / 4, false);
    return shares;
  });
}

// ---- The memories ----

const Vault::Slot &Vault::read(const Memory &memory, unsigned slot) {
  is_damaged_ |= parities_of(memory.slots[slot]) != memory.parities[slot];
  return memory.slots[slot];
}

void Vault::write(Memory &memory, unsigned slot, const Slot &entries) {
  memory.slots[slot] = entries;
  memory.parities[slot] = parities_of(entries);
}

void Vault::add(Memory &memory, unsigned slot, unsigned column, uint16_t entry) {
  Slot entries = read(memory, slot);
  entries[column] += entry;
  write(memory, slot, entries);
}

void Vault::add_product(unsigned slot, const Slot &factors, uint16_t scalar) {
  Slot sums = read(y, slot);
  for (unsigned i = 0; i < sums.size(); i++) sums[i] += unsigned{factors[i]} * scalar;
  write(y, slot, sums);
}

void Vault::add_to_column_of_c(unsigned column, const Slot &factors, uint16_t scalar) {
  for (unsigned i = 0; i < factors.size(); i++)
    add(y, kC + i, column, unsigned{factors[i]} * scalar);
}

Vault::Bytes Vault::string(Area area, size_t bytes) {
  Bytes made;
  for (size_t i = 0; i < bytes; i++)
    made.push_back(read(y, area + i / 16)[i / 2 % 8] >> 8 * (i % 2));
  return made;
}

void Vault::set_string(Area area, const Bytes &bytes) {
  for (size_t at = 0; at < bytes.size(); at += sizeof(Slot)) {
    Slot entries{};
    std::memcpy(&entries, &bytes[at], std::min(sizeof entries, bytes.size() - at));
    write(y, area + at / sizeof(Slot), entries);
  }
}

// ---- The hashes ----

void Vault::absorb(const Bytes &bytes) {
  for (const uint8_t byte : bytes) add_byte(hash, position_++, byte);
}

void Vault::end_input() {
  add_byte(hash, position_, 0x1f);
  add_byte(hash, rate_ - 1, 0x80);
  position_ = rate_;
}

Vault::Bytes Vault::squeeze(size_t bytes) {
  Bytes made(bytes);
  for (uint8_t &byte : made) {
    if (position_ == rate_) hash.permute(), position_ = 0;
    byte = hash.read(position_ / 4) >> 8 * (position_ % 4);
    position_++;
  }
  return made;
}

void Vault::start_noise(uint8_t separator, Area seed) {
  then([=, this] {
    hash = {}, position_ = 0;
    absorb({separator});
    absorb(string(seed, seed_bytes_));
    end_input();
  });
}

uint16_t Vault::sample() {
  if (position_ == rate_) hash.permute(), position_ = 0;
  position_ += 2;
  return noise(half_of(hash.read(position_ / 4 - (position_ % 4 == 0)), position_ % 4 == 0),
               table_);
}

Vault::Entries Vault::row_of_a(unsigned row) const {
  Entries entries;
  const auto append = [&](uint32_t word) {
    entries.insert(entries.end(), {uint16_t(word), uint16_t(word >> 16)});
  };
  if (has_aes_) {
    AesWords key;
    std::memcpy(&key, seed_a_.data(), sizeof key);
    while (entries.size() < n_) {
      for (const uint32_t word : aes128(key, {row | uint32_t(entries.size()) << 16})) append(word);
    }
    return entries;
  }
  KeccakState state;
  state.absorb(0, row);
  for (unsigned i = 0; i < seed_a_.size(); i++) add_byte(state, 2 + i, seed_a_[i]);
  add_byte(state, 2 + seed_a_.size(), 0x1f);
  add_byte(state, 4 * kTileRunWords - 1, 0x80);
  while (entries.size() < n_) {
    state.permute();
    for (unsigned i = 0; i < kTileRunWords; i++) append(state.read(i));
  }
  return entries;
}

}  // namespace xfrodo
