/* The two layouts (noise.h) of the loop nests on the engine. */
#ifndef FRODO_PIECES_H
#define FRODO_PIECES_H

#include "engine.h"

#if USES_ENGINE

/* The engine samples into its own memory. The `piece` is a uint32_t from engine_place. */
INTERNAL noise_layout layout_in_engine;

/* Stores the stream as it is, a word a cycle. The loop nests sample it later, while they would wait
 * for the engine anyway. The `piece` is this: */
typedef struct {
  uint32_t *words;
  unsigned row_words;
} uniform_rows;

INTERNAL noise_layout layout_uniform;

/* noise_secret with that layout. */
INTERNAL unsigned store_uniform_piece(unsigned rows, unsigned words, expander *x, uniform_rows *to,
                                      unsigned row, unsigned first);

#endif
#endif
