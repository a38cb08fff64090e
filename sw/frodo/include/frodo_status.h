/* What the library's functions return. frodo.h and frodo_hash.h include this. */
#ifndef FRODO_STATUS_H
#define FRODO_STATUS_H

/* A rejected ciphertext is no error: it gives an unrelated secret. After an error there is no
 * shared secret. Where it says "zeroed", the call had begun its output, and has zeroed the keys and
 * ciphertexts in buffers. Discard what a writer has received. Other errors leave all outputs
 * untouched, except that FRODO_ERROR_BAD_KEY from _decaps_finish zeroes ss. */
#define FRODO_OK 0
#define FRODO_ERROR_RANDOM (-1) /* The random source failed or is NULL, or the vault's is dead. */
#define FRODO_ERROR_WORKSPACE (-2) /* It is NULL, too small or not aligned. */
#define FRODO_ERROR_WRITE (-3)     /* A writer failed. Zeroed. */
#define FRODO_ERROR_HARDWARE (-4)  /* The engine's memory is too small. */
#define FRODO_ERROR_READ (-5)      /* The reader failed. */
#define FRODO_ERROR_KEY_HASH (-6)  /* The key that was read has another hash. */
#define FRODO_ERROR_LENGTH (-7) /* Of a key, ct or digest, or a reader went past the end of pk. */
#define FRODO_ERROR_NOT_STARTED (-8) /* No decaps or hash is under way that takes this call. */
#define FRODO_ERROR_ABANDONED (-9)   /* By the hook. Zeroed. */
#define FRODO_ERROR_BAD_KEY (-10)    /* A key is damaged or has changed, or two keys are no pair. */
#define FRODO_ERROR_SELF_TEST (-11)  /* A known answer was wrong. */
#define FRODO_ERROR_BUSY (-12)       /* The units have another owner. Nothing was done. */
#define FRODO_ERROR_DISTURBED (-13)  /* Other code used the units during the call. Zeroed. */
#define FRODO_ERROR_ARGUMENT (-14)   /* NULL, overlapping, or in the engine's window. */
#define FRODO_ERROR_FAULT (-15)      /* A glitch was noticed. Zeroed. */

#endif
