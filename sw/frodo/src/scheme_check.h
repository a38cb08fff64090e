/* Refuses a scheme that is not in the table, before its macros fail obscurely. */
#ifndef FRODO_SCHEME
#error "Name a scheme, as in -DFRODO_SCHEME=frodokem640shake"
#endif

/* A name that is not in the table stays one field, so the second is the 2 that follows it. */
#define SECOND_FIELD(first, second, ...) second
#if FRODO_APPLY(SECOND_FIELD, FRODO_PASTE(FRODO_SCHEME_, FRODO_SCHEME), 2, 0) == 2
#error \
    "FRODO_SCHEME is unknown. Xoshiro, Trivium, Rotated, Windowed and Fixed need -DFRODO_EXPERIMENTAL"
#include "the build stops here"
#endif
