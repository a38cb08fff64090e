// The operand of the jobs that may take several blocks, taken apart.
#pragma once

#include <cstdint>

#include "xfrodo_encoding.h"

namespace xfrodo {

enum class View { kWords, kFields, kPairs };
enum class Source { kStream, kTiles, kAes };

struct LongRun {
  constexpr explicit LongRun(uint32_t bits)
      : first(bits & 63),
        end(bits >> 6 & 1023),
        position(bits >> 16 & (kTileFarSlots - 1)),
        view(bits & kViewPairs    ? View::kPairs
             : bits & kViewFields ? View::kFields
                                  : View::kWords),
        source(bits & kSourceAes     ? Source::kAes
               : bits & kSourceTiles ? Source::kTiles
                                     : Source::kStream) {}

  // The blocks that it takes, if each has so many words.
  constexpr unsigned blocks(unsigned words) const {
    return end == 0 ? 1 : (end + words - 1) / words;
  }

  unsigned first, end, position;
  View view;
  Source source;
};

constexpr unsigned noise_block_words(unsigned table) {
  return table == 0 ? kTileRunWords : kTileNoiseWords;
}

}  // namespace xfrodo
