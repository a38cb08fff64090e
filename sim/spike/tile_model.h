// What the tile engine's instructions compute, as the manual has it. It knows no lanes and no time.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "long_run.h"
#include "xfrodo_encoding.h"
#include "xfrodo_model.h"

namespace xfrodo {

// An instruction's way to count the slots of M.
enum class Reach { kNear, kFar };

class TileEngine {
 public:
  TileEngine(uint32_t memory_bytes, bool has_aes) : memory(memory_bytes / 4), has_aes_(has_aes) {}

  uint32_t slots() const { return memory.size() / kTileColumns; }
  void clear();
  uint32_t read(uint32_t index, Reach reach);
  void write(uint32_t index, uint32_t word, Reach reach);
  void put(uint32_t index, uint32_t factors);
  void seed(KeccakState &keccak, uint32_t indices) const;
  void aes(KeccakState &keccak, uint32_t indices) const;
  void mac(const KeccakState &keccak, uint32_t run, unsigned half, Reach reach);
  void mac_word(uint32_t entries, uint32_t run, unsigned half);
  void dot(const KeccakState &keccak, uint32_t run, Reach reach);
  void dot_word(uint32_t entries, uint32_t slot);
  void mac_row(KeccakState &keccak, LongRun run, uint32_t indices, unsigned half);
  void dot_row(KeccakState &keccak, LongRun run, uint32_t indices);
  void noise(KeccakState &keccak, LongRun run, uint32_t column, unsigned table);
  void put(KeccakState &keccak, LongRun run, uint32_t column);
  void dot16(KeccakState &keccak, LongRun run);
  void match16(KeccakState &keccak, LongRun run, uint32_t column);
  void match15(uint32_t index, uint32_t word);
  void clear_far(uint32_t run);
  uint32_t sum(uint32_t addends, unsigned quarter);

  // M, V and Z. They never move.
  std::vector<uint32_t> memory;
  std::array<uint32_t, kTileColumns> vector{};
  std::array<uint32_t, kTileSeedWords> seed_words{};

 private:
  // The words of M that a position has, which are those of `count` columns.
  struct Position {
    uint32_t *words;
    unsigned first_column, count, field;
  };

  uint32_t *find(uint32_t index, Reach reach);
  Position find(unsigned position, View view);
  static void put(Position at, View view, uint32_t column, uint32_t word);
  void multiply_into(Position at, uint32_t entries, unsigned half);
  void count_match(bool is_equal);
  void multiply_by(Position at, uint32_t entries);
  template <typename Visit>
  void for_run(const KeccakState &keccak, uint32_t run, Reach reach, Visit visit);
  template <typename Next, typename Visit>
  void for_long_run(KeccakState &keccak, LongRun run, unsigned block_words, Next next, Visit visit);
  template <typename Visit>
  void for_stream(KeccakState &keccak, LongRun run, unsigned block_words, Visit visit);
  template <typename Visit>
  void for_row(KeccakState &keccak, LongRun run, uint32_t indices, Visit visit);

  bool has_aes_;
};

uint32_t pack15(uint32_t first, uint32_t second, unsigned skip);
uint32_t unpack15(uint32_t first, uint32_t second, unsigned skip);
uint32_t pack16(uint32_t entries);

}  // namespace xfrodo
