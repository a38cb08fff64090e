#include "tile_model.h"

#include <algorithm>

#include "aes_model.h"

namespace xfrodo {
namespace {

constexpr uint32_t factor(uint32_t bits) { return ((bits & 31) ^ 16) - 16; }

// Where a packed string's bit lies in the little-endian number of its bytes.
constexpr unsigned place_of(unsigned bit) { return bit ^ 7; }

constexpr unsigned next_position(unsigned position, View view) {
  const bool ends_field = view == View::kFields && position % kTileFieldStride == kTileSlots - 1;
  return (position + 1 + (ends_field ? kTileFieldStride - kTileSlots : 0)) % kTileFarSlots;
}

constexpr uint32_t with_field(uint32_t word, uint32_t factors, unsigned field) {
  const uint32_t mask = field < kTileFields ? 0x001f001fu << 5 * field : 0;
  return (word & ~mask) | (factors << 5 * field & mask);
}

}  // namespace

// It has no words if it lies outside M.
TileEngine::Position TileEngine::find(unsigned position, View view) {
  const bool has_fields = view == View::kFields;
  const unsigned count = view == View::kPairs ? 2 : kTileColumns;
  const unsigned index = count * (has_fields ? position % kTileFieldStride : position);
  if (index >= (has_fields ? kTileVectorIndex : memory.size())) return {};
  return {&memory[index], index % kTileColumns, count,
          has_fields ? position / kTileFieldStride % 4 : 0};
}

// These four call visit(position, word of the run) for each of a run's words.
template <typename Visit>
void TileEngine::for_run(const KeccakState &keccak, uint32_t run, Reach reach, Visit visit) {
  const View view = reach == Reach::kFar ? View::kWords : View::kFields;
  unsigned position = (run >> 16) % kTileFarSlots;
  for (unsigned word = run & 63; word < (run >> 8 & 63) && word < kTileRunWords; word++) {
    visit(find(position, view), keccak.read(word));
    position = next_position(position, view);
  }
}

template <typename Next, typename Visit>
void TileEngine::for_long_run(KeccakState &keccak, LongRun run, unsigned block_words, Next next,
                              Visit visit) {
  for (unsigned word = 0; word < run.end; word++) {
    if (word > 0 && word % block_words == 0) next(word);
    if (word < run.first) continue;
    visit(find(run.position, run.view), keccak.read(word % block_words));
    run.position = next_position(run.position, run.view);
  }
}

template <typename Visit>
void TileEngine::for_stream(KeccakState &keccak, LongRun run, unsigned block_words, Visit visit) {
  for_long_run(keccak, run, block_words, [&](unsigned) { keccak.permute(); }, visit);
}

template <typename Visit>
void TileEngine::for_row(KeccakState &keccak, LongRun run, uint32_t indices, Visit visit) {
  const bool is_aes = has_aes_ && run.source == Source::kAes;
  const auto start = [&](uint32_t of_block) {
    if (is_aes) return aes(keccak, of_block);
    seed(keccak, of_block);
    keccak.permute();
  };
  const auto next = [&](unsigned word) {
    run.source == Source::kStream ? keccak.permute() : start(indices + (2 * word << 16));
  };
  for_long_run(keccak, run, is_aes ? kTileAesWords : kTileRunWords, next, visit);
  start(accumulate(indices, 1, 0));
}

// Null where there is no word.
uint32_t *TileEngine::find(uint32_t index, Reach reach) {
  if (reach == Reach::kFar) {
    index %= kTileFarSlots * kTileColumns;
    return index < memory.size() ? &memory[index] : nullptr;
  }
  index %= kTileFieldWords;
  if (index < kTileVectorIndex) return &memory[index];
  if (index < kTileSeedIndex) return &vector[index - kTileVectorIndex];
  return index < kTileStateWords ? &seed_words[index - kTileSeedIndex] : nullptr;
}

void TileEngine::clear() {
  std::fill_n(memory.begin(), kTileVectorIndex, 0);
  vector = {};
  seed_words = {};
}

uint32_t TileEngine::read(uint32_t index, Reach reach) {
  const uint32_t *word = find(index, reach);
  return word ? *word : 0;
}

void TileEngine::write(uint32_t index, uint32_t word, Reach reach) {
  if (uint32_t *place = find(index, reach)) *place = word;
}

void TileEngine::put(uint32_t index, uint32_t factors) {
  const unsigned field = index / kTileFieldWords % 4;
  if (index % kTileFieldWords >= kTileVectorIndex) return;
  uint32_t &word = memory[index % kTileFieldWords];
  word = with_field(word, factors, field);
}

void TileEngine::seed(KeccakState &keccak, uint32_t indices) const {
  keccak.clear();
  for (unsigned i = 0; i < kTileSeedWords; i++) keccak.absorb(i, seed_words[i]);
  keccak.absorb(0, indices);
  keccak.absorb(kTilePaddingWord, 0x80000000);
}

void TileEngine::aes(KeccakState &keccak, uint32_t indices) const {
  const AesWords block =
      aes128({seed_words[0], seed_words[1], seed_words[2], seed_words[3]}, {indices});
  keccak.clear();
  for (unsigned i = 0; i < block.size(); i++) keccak.absorb(i, block[i]);
}

void TileEngine::multiply_into(Position at, uint32_t entries, unsigned half) {
  for (unsigned k = 0; k < at.count; k++) {
    const uint32_t times = factor(half_of(vector[at.first_column + k], half));
    at.words[k] = accumulate(at.words[k], half_of(entries, 0) * times, half_of(entries, 1) * times);
  }
}

void TileEngine::multiply_by(Position at, uint32_t entries) {
  for (unsigned k = 0; k < at.count && at.field < kTileFields; k++) {
    const uint32_t factors = at.words[k] >> 5 * at.field;
    uint32_t &sums = vector[at.first_column + k];
    sums = accumulate(sums, half_of(entries, 0) * factor(factors),
                      half_of(entries, 1) * factor(factors >> 16));
  }
}

void TileEngine::mac(const KeccakState &keccak, uint32_t run, unsigned half, Reach reach) {
  for_run(keccak, run, reach, [&](Position at, uint32_t word) { multiply_into(at, word, half); });
}

void TileEngine::mac_word(uint32_t entries, uint32_t run, unsigned half) {
  multiply_into(find((run >> 16) % kTileFarSlots, View::kWords), entries, half);
}

void TileEngine::mac_row(KeccakState &keccak, LongRun run, uint32_t indices, unsigned half) {
  for_row(keccak, run, indices, [&](Position at, uint32_t word) { multiply_into(at, word, half); });
}

void TileEngine::dot(const KeccakState &keccak, uint32_t run, Reach reach) {
  for_run(keccak, run, reach, [&](Position at, uint32_t word) { multiply_by(at, word); });
}

void TileEngine::dot_word(uint32_t entries, uint32_t slot) {
  multiply_by(find(slot % kTileFarSlots, View::kWords), entries);
}

void TileEngine::dot_row(KeccakState &keccak, LongRun run, uint32_t indices) {
  for_row(keccak, run, indices, [&](Position at, uint32_t word) { multiply_by(at, word); });
}

void TileEngine::put(Position at, View view, uint32_t column, uint32_t word) {
  if (at.count == 0) return;
  uint32_t &place = at.words[column % at.count];
  place = view == View::kFields ? with_field(place, word, at.field) : word;
}

void TileEngine::put(KeccakState &keccak, LongRun run, uint32_t column) {
  for_stream(keccak, run, kTileRunWords,
             [&](Position at, uint32_t word) { put(at, run.view, column, word); });
}

void TileEngine::noise(KeccakState &keccak, LongRun run, uint32_t column, unsigned table) {
  for_stream(keccak, run, noise_block_words(table), [&](Position at, uint32_t uniform) {
    put(at, run.view, column, xfrodo::noise(uniform, table));
  });
}

void TileEngine::dot16(KeccakState &keccak, LongRun run) {
  for_stream(keccak, run, kTileRunWords,
             [&](Position at, uint32_t word) { multiply_by(at, pack16(word)); });
}

void TileEngine::count_match(bool is_equal) {
  vector[0] = accumulate(vector[0], is_equal, !is_equal);
}

void TileEngine::match16(KeccakState &keccak, LongRun run, uint32_t column) {
  for_stream(keccak, run, kTileRunWords, [&](Position at, uint32_t word) {
    const bool exists = at.count != 0 && at.field < kTileFields;
    if (exists) count_match(at.words[column % at.count] == pack16(word));
  });
}

void TileEngine::match15(uint32_t index, uint32_t word) {
  const uint32_t *const found = find(index, Reach::kFar);
  if (found) count_match(((*found ^ word) & 0x7fff7fff) == 0);
}

void TileEngine::clear_far(uint32_t run) {
  for_run({}, run, Reach::kFar, [](Position at, uint32_t) { std::fill_n(at.words, at.count, 0); });
}

uint32_t TileEngine::sum(uint32_t addends, unsigned quarter) {
  uint32_t totals[2];
  for (unsigned i = 0; i < 2; i++) {
    uint32_t &sums = vector[2 * quarter + i];
    totals[i] = half_of(sums, 0) + half_of(sums, 1);
    sums = 0;
  }
  return accumulate(addends, totals[0], totals[1]);
}

uint32_t pack15(uint32_t first, uint32_t second, unsigned skip) {
  const uint64_t entries = uint64_t{second} << 32 | first;
  uint32_t bytes = 0;
  for (unsigned bit = skip; bit < skip + 32 && bit < 60; bit++) {
    bytes |= uint32_t(entries >> (bit / 15 * 16 + 14 - bit % 15) & 1) << place_of(bit - skip);
  }
  return bytes;
}

uint32_t unpack15(uint32_t first, uint32_t second, unsigned skip) {
  const uint64_t bytes = uint64_t{second} << 32 | first;
  uint32_t entries = 0;
  for (unsigned bit = 0; bit < 30; bit++) {
    entries |= uint32_t(bytes >> place_of(skip + bit) & 1) << (bit / 15 * 16 + 14 - bit % 15);
  }
  return entries;
}

uint32_t pack16(uint32_t entries) {
  return (entries & 0x00ff00ff) << 8 | (entries >> 8 & 0x00ff00ff);
}

}  // namespace xfrodo
