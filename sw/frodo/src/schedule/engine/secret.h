/* A span of S in the engine, which has word w of each column at position w. */
#ifndef FRODO_ENGINE_SECRET_H
#define FRODO_ENGINE_SECRET_H

#include "engine.h"

#if USES_ENGINE

/* From the expander, which has the key's noise. `mark` may be NULL. */
INTERNAL void engine_sample_span(expander *x, uint32_t view, unsigned begin, unsigned words,
                                 bookmark *mark);

#if ON_ENGINE(DECAPS)
/* Adds the product of all of S with a part of a row, whose stride is 1, to a row of NBAR entries.
 */
INTERNAL void multiply_by_held(uint32_t *sums, const row_part *part);

/* Loads S, and adds B' S to `product`. */
INTERNAL void multiply_c1_on_engine(machine *m, uint32_t *product, const uint8_t *c1,
                                    const uint8_t *s);
#endif

#endif
#endif
