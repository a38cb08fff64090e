// What the vault computes, and where it stops for the CPU. The model holds each secret in the
// clear: masks show only in the shares that it gives out.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <random>
#include <vector>

#include "entropy_model.h"
#include "xfrodo_model.h"

namespace xfrodo {

class Vault {
 public:
  Vault(KeccakState &plain, EntropySource &entropy) : plain_(plain), entropy_(entropy) {}

  // Whether it is refused.
  bool start(uint32_t job, uint32_t tag);
  uint32_t step();
  void put(uint32_t word);
  uint32_t get();
  void clear() { end(kVaultIdle); }

  // For lock step. If the last word was a share that the model cannot know, it takes this one.
  bool follow(uint32_t word);

  // For `frodov faults`: words of k that are inverted as it is made, and the state that is in use.
  std::vector<uint32_t> inverted;
  using Slot = std::array<uint16_t, 8>;
  struct Memory {
    std::vector<Slot> slots;
    std::vector<uint8_t> parities;
  } x, y;
  KeccakState hash;
  uint32_t flipped_control = 0;  // Stands for the registers that steer, which have a parity bit.

 private:
  using Bytes = std::vector<uint8_t>;
  using Entries = std::vector<uint16_t>;

  // Work, and what the CPU must do first: a step, or puts or gets for all of `bytes`.
  struct Task {
    std::optional<uint32_t> needs;
    size_t bytes;
    std::function<void()> work;
  };

  // Y holds the strings, then the small matrices, then B or B'. In C, a slot is a row.
  enum Area { kS = 0, kSeed = 4, kPkh = 8, kMu = 12, kSalt = 16, kSeedPrime = 20, kK = 24 };
  static constexpr unsigned kC = 28, kB = 36;

  void plan(uint32_t job);
  void plan_key(bool has_s, bool has_seed);
  void plan_keygen(bool is_long);
  void plan_decryption(bool is_long);
  void plan_encryption(bool is_decaps, bool has_b);
  void plan_verdict();
  void plan_shared_secret();
  void plan_a(bool is_keygen);

  void then(std::function<void()> work) { tasks_.push_back({std::nullopt, 0, work}); }
  void each_entry(std::function<void(unsigned)> work);
  void take(size_t bytes, std::function<void(const Bytes &)> work);
  void take_packed(unsigned entries, std::function<void(unsigned, uint16_t)> work);
  void give(size_t bytes, std::function<Bytes()> make);
  void give_packed(unsigned entries, std::function<uint16_t(unsigned)> entry);
  void give_shares(size_t bytes, std::function<Bytes()> secret);

  void check_control();
  void settle();
  void end(uint32_t outcome);
  uint32_t status() const { return tasks_.empty() ? outcome_ : *tasks_.front().needs; }

  const Slot &read(const Memory &memory, unsigned slot);
  void write(Memory &memory, unsigned slot, const Slot &entries);
  void add(Memory &memory, unsigned slot, unsigned column, uint16_t entry);
  void add_product(unsigned slot, const Slot &factors, uint16_t scalar);
  void add_to_column_of_c(unsigned column, const Slot &factors, uint16_t scalar);
  Bytes string(Area area, size_t bytes);
  void set_string(Area area, const Bytes &bytes);

  void absorb(const Bytes &bytes);
  void end_input();
  Bytes squeeze(size_t bytes);
  void start_noise(uint8_t separator, Area seed);
  uint16_t sample();
  Entries row_of_a(unsigned row) const;

  KeccakState &plain_;
  EntropySource &entropy_;
  std::mt19937 masks_;
  std::deque<Task> tasks_;
  uint32_t tag_ = 0, outcome_ = kVaultIdle;
  bool is_damaged_ = false;

  // Of the job.
  unsigned n_ = 0, table_ = 0, log_q_ = 0, rate_ = 0;
  size_t secret_bytes_ = 0, seed_bytes_ = 0, salt_bytes_ = 0;
  bool has_aes_ = false, accepts_[2] = {};
  unsigned position_ = 0;
  Bytes seed_a_;

  // The words on their way, and for shares, which of the first half are known.
  Bytes port_;
  size_t given_ = 0;
  std::vector<bool> is_followed_;
  std::optional<size_t> last_share_;
};

}  // namespace xfrodo
