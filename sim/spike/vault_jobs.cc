// The vault's jobs, from the draft's algorithms, in the order in which docs/vault.md has their
// words. X holds S or S', and Y from kB on B or B'. A slot of these is a row of S or B, or a column
// of S' or B'.
#include <algorithm>
#include <cstring>

#include "vault_model.h"

namespace xfrodo {
namespace {

constexpr uint8_t kKeySeparator = 0x5f, kEncryptionSeparator = 0x96;
constexpr unsigned kSeedABytes = 16, kRowsInAPart = 8;

}  // namespace

void Vault::plan(uint32_t job) {
  const uint32_t size = job & kVaultN176, operation = job & kVaultRenew;
  const bool is_long = job & kVaultLongKey;
  n_ = size == kVaultN640 ? 640 : size == kVaultN976 ? 976 : size == kVaultN1344 ? 1344 : 176;
  table_ = (n_ > 640) + (n_ > 976);
  log_q_ = n_ > 640 ? 16 : 15, rate_ = n_ > 640 ? 136 : 168;
  secret_bytes_ = 16 + 8 * table_;
  salt_bytes_ = job & kVaultSalt ? 2 * secret_bytes_ : 0;
  seed_bytes_ = std::max(salt_bytes_, secret_bytes_);
  has_aes_ = job & kVaultAes;
  x = {std::vector<Slot>(n_), Bytes(n_)};
  y = {std::vector<Slot>(kB + n_), Bytes(kB + n_)};

  if (operation == kVaultKeygen) {
    plan_key(false, true);
    plan_keygen(is_long);
  } else if (operation == kVaultEncaps) {
    take(2 * secret_bytes_, [this](Bytes shares) {
      for (size_t i = 0; i < secret_bytes_; i++) shares[i] ^= shares[secret_bytes_ + i];
      set_string(kMu, {shares.begin(), shares.begin() + secret_bytes_});
    });
    take(salt_bytes_, [this](const Bytes &salt) { set_string(kSalt, salt); });
    plan_encryption(false, true);
    give_packed(8 * n_, [this](unsigned i) { return read(y, kB + i % n_)[i / n_]; });
    give_packed(64, [this](unsigned i) { return read(y, kC + i / 8)[i % 8]; });
    plan_shared_secret();
  } else if (operation == kVaultDecaps) {
    plan_key(true, !is_long);
    plan_decryption(is_long);
    plan_encryption(true, is_long);
    plan_verdict();
    plan_shared_secret();
  } else {
    plan_key(true, true);
    give_shares(secret_bytes_ + seed_bytes_, [this] {
      Bytes key = string(kS, secret_bytes_);
      std::ranges::copy(string(kSeed, seed_bytes_), std::back_inserter(key));
      return key;
    });
  }
}

void Vault::plan_key(bool has_s, bool has_seed) {
  const size_t of_s = has_s * secret_bytes_, bytes = of_s + has_seed * seed_bytes_;
  take(2 * bytes, [=, this](Bytes shares) {
    for (size_t i = 0; i < bytes; i++) shares[i] ^= shares[bytes + i];
    set_string(kS, {shares.begin(), shares.begin() + of_s});
    set_string(kSeed, {shares.begin() + of_s, shares.begin() + bytes});
  });
}

void Vault::plan_keygen(bool is_long) {
  start_noise(kKeySeparator, kSeed);
  each_entry([this](unsigned i) { add(x, i % n_, i / n_, sample()); });
  each_entry([this](unsigned i) { add(y, kB + i / 8, i % 8, sample()); });
  plan_a(true);
  give_packed(8 * n_, [this](unsigned i) { return read(y, kB + i / 8)[i % 8]; });
  if (!is_long) return;
  start_noise(kKeySeparator, kSeed);
  give(16 * n_, [this] {
    Bytes bytes;
    while (bytes.size() < 16 * n_) {
      const uint16_t entry = sample();
      bytes.insert(bytes.end(), {uint8_t(entry), uint8_t(entry >> 8)});
    }
    return bytes;
  });
}

// Leaves -B' and B' S - C, or for a long key -C, so that encrypting again adds up to zero.
void Vault::plan_decryption(bool is_long) {
  if (is_long) {
    take(16 * n_, [this](const Bytes &s) {
      for (unsigned i = 0; i < 8 * n_; i++) add(x, i % n_, i / n_, s[2 * i] | s[2 * i + 1] << 8);
    });
  } else {
    start_noise(kKeySeparator, kSeed);
    each_entry([this](unsigned i) { add(x, i % n_, i / n_, sample()); });
  }
  take_packed(8 * n_, [this](unsigned i, uint16_t entry) {
    add(y, kB + i % n_, i / n_, -entry);
    add_product(kC + i / n_, read(x, i % n_), entry);
  });
  take_packed(64, [this](unsigned i, uint16_t entry) { add(y, kC + i / 8, i % 8, -entry); });
  take(salt_bytes_, [this](const Bytes &salt) { set_string(kSalt, salt); });
  then([this] {
    const unsigned bits = secret_bytes_ / 8, dropped = log_q_ - bits;
    Bytes mu(secret_bytes_);
    for (unsigned i = 0; i < 64 * bits; i++) {
      const unsigned rounded =
          ((1u << (dropped - 1)) - read(y, kC + i / bits / 8)[i / bits % 8]) >> dropped;
      mu[i / 8] |= (rounded >> i % bits & 1) << i % 8;
    }
    set_string(kMu, mu);
  });
  if (!is_long) return;
  each_entry([this](unsigned i) {
    add_product(kC + i / n_, read(x, i % n_), read(y, kB + i % n_)[i / n_]);
  });
}

void Vault::plan_encryption(bool is_decaps, bool has_b) {
  const auto skip_a_matrix = [this] { then([this] { squeeze(16 * n_); }); };
  const auto add_last_error = [this] {
    then([this] {
      for (unsigned i = 0; i < 64; i++) add(y, kC + i / 8, i % 8, sample());
    });
  };

  take(secret_bytes_, [this](const Bytes &pkh) {
    hash = {}, position_ = 0;
    absorb(pkh), absorb(string(kMu, secret_bytes_)), absorb(string(kSalt, salt_bytes_));
    end_input();
    set_string(kSeedPrime, squeeze(seed_bytes_));
    Bytes k = squeeze(secret_bytes_);
    for (size_t at = 0; at < k.size(); at += 4) {
      const auto is_here = [&](uint32_t word) { return std::memcmp(&word, &k[at], 4) == 0; };
      if (std::ranges::any_of(inverted, is_here))
        std::for_each_n(&k[at], 4, [](uint8_t &byte) { byte = ~byte; });
    }
    set_string(kK, k);
  });

  if (is_decaps && !has_b) {
    start_noise(kEncryptionSeparator, kSeedPrime);
    skip_a_matrix();
    each_entry([this](unsigned i) {
      const uint16_t error = sample();
      add(y, kB + i % n_, i / n_, error);
      add_product(kC + i / n_, read(x, i % n_), -error);
    });
    add_last_error();
  }
  start_noise(kEncryptionSeparator, kSeedPrime);
  then([this] { x = {std::vector<Slot>(n_), Bytes(n_)}; });
  each_entry([this](unsigned i) { add(x, i % n_, i / n_, sample()); });
  if (has_b) {
    each_entry([this](unsigned i) { add(y, kB + i % n_, i / n_, sample()); });
    add_last_error();
  }
  then([this] {
    const unsigned bits = secret_bytes_ / 8;
    const Bytes mu = string(kMu, secret_bytes_);
    for (unsigned i = 0; i < 64 * bits; i++) {
      add(y, kC + i / bits / 8, i / bits % 8,
          (mu[i / 8] >> i % 8 & 1) << (log_q_ - bits + i % bits));
    }
  });
  if (has_b) {
    take_packed(8 * n_, [this](unsigned i, uint16_t entry) {
      add_to_column_of_c(i % 8, read(x, i / 8), entry);
    });
    plan_a(false);
    return;
  }
  start_noise(kKeySeparator, kSeed);
  skip_a_matrix();
  plan_a(false);
  each_entry([this](unsigned i) { add_to_column_of_c(i % 8, read(x, i / 8), sample()); });
}

void Vault::plan_a(bool is_keygen) {
  take(kSeedABytes, [this](const Bytes &seed) { seed_a_ = seed; });
  for (unsigned first = 0; first < n_; first += kRowsInAPart) {
    then([=, this] {
      std::vector<Slot> factors(n_), sums(n_);
      for (unsigned i = 0; i < n_; i++) {
        const bool is_in_part = i - first < kRowsInAPart;
        if (is_keygen || is_in_part) factors[i] = read(x, i);
        if (!is_keygen || is_in_part) sums[i] = read(y, kB + i);
      }
      for (unsigned row = first; row < first + kRowsInAPart; row++) {
        const Entries a = row_of_a(row);
        for (unsigned j = 0; j < n_; j++) {
          Slot &sum = sums[is_keygen ? row : j];
          const Slot factor = factors[is_keygen ? j : row];
          for (unsigned k = 0; k < 8; k++) sum[k] += unsigned{a[j]} * factor[k];
        }
      }
      for (unsigned i = 0; i < n_; i++) {
        if (!is_keygen || i - first < kRowsInAPart) write(y, kB + i, sums[i]);
      }
      plain_.clear();
    });
    tasks_.back().needs = kVaultPaused;
  }
}

void Vault::plan_verdict() {
  for (bool &accepts : accepts_) {
    const auto test = [this, &accepts](unsigned slot, unsigned column) {
      accepts &= read(y, slot)[column] % (1 << log_q_) == 0;
    };
    then([&accepts] { accepts = true; });
    each_entry([=](unsigned i) { test(kB + i / 8, i % 8); });
    then([=] {
      for (unsigned i = 0; i < 64; i++) test(kC + i / 8, i % 8);
    });
  }
  then([this] {
    const Bytes s = string(kS, secret_bytes_), k = string(kK, secret_bytes_);
    set_string(kK, accepts_[0] && accepts_[1] ? k : s);
  });
}

void Vault::plan_shared_secret() {
  take(4 * kKeccakWords, [this](const Bytes &state) {
    hash = {}, position_ = 0;
    absorb(state);
    position_ = ((n_ + 8) * log_q_ + salt_bytes_) % rate_;
    absorb(string(kK, secret_bytes_));
    end_input();
  });
  give_shares(secret_bytes_, [this] { return squeeze(secret_bytes_); });
}

}  // namespace xfrodo
