/* The two layouts (noise.h) of the loop nests on the engine. */
#ifndef FRODO_PIECES_H
#define FRODO_PIECES_H

#include "engine.h"

#if USES_ENGINE

/* The engine samples into its own memory. The `piece` is a uint32_t from engine_place. */
INTERNAL noise_layout layout_in_engine;

/* Stores the stream as it is, a word a cycle. The loop nests sample it later, while they would wait
 * for the engine anyway. The `piece` is one row of words. */
INTERNAL noise_layout layout_uniform;

/* What noise_secret would do with that layout, for rows `row_words` apart, with less bookkeeping.
 */
INTERNAL unsigned noise_secret_uniform(unsigned rows, unsigned words, expander *x, uint32_t *out,
                                       unsigned row_words, unsigned row, unsigned first);

#endif
#endif
