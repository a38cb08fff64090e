/* What the library's functions return. frodo.h and frodo_hash.h include this. */
#ifndef FRODO_STATUS_H
#define FRODO_STATUS_H

/* A rejected ciphertext is no error: it gives an unrelated secret. */
#define FRODO_OK 0
#define FRODO_ERROR_RANDOM (-1)    /* The random source failed or is NULL. No output was written. */
#define FRODO_ERROR_WORKSPACE (-2) /* It is too small or not aligned. No output was written. */
#define FRODO_ERROR_WRITE (-3)     /* A writer failed. Discard what the writers have received. */
#define FRODO_ERROR_HARDWARE (-4)  /* The engine's memory is too small. No output was written. */
#define FRODO_ERROR_READ (-5)      /* The reader failed. No output was written. */
#define FRODO_ERROR_KEY_HASH (-6)  /* The key that was read has another hash. Likewise. */
#define FRODO_ERROR_LENGTH (-7)    /* Of sk, ct or a digest, or a reader went past the end of pk. */
#define FRODO_ERROR_NOT_STARTED (-8) /* No decaps or hash is under way that takes this call. */
#define FRODO_ERROR_ABANDONED (-9)   /* By the hook. Keys and ciphertexts in buffers are zeroed. */
#define FRODO_ERROR_BAD_KEY (-10)    /* A key is damaged, or two keys are no pair. */
#define FRODO_ERROR_SELF_TEST (-11)  /* A known answer was wrong. */
#define FRODO_ERROR_BUSY (-12)       /* Another call has the units. Nothing was done. */
#define FRODO_ERROR_DISTURBED (-13)  /* A handler changed the units' state. Discard all output. */

#endif
