/* The plain names under which the sources define and call the public functions. Each stands for the
 * symbol of the scheme that is being compiled, such as frodokem976shake_decaps. frodo.h declares
 * those, and does the same for the crypto_kem_ functions.
 */
#ifndef FRODO_NAMES_H
#define FRODO_NAMES_H

#include "../common/params.h"
/* After params.h, which tells it that this is no caller. */
#include "../../include/frodo.h"

#define frodo_keygen FRODO_NAME(keygen)
#define frodo_encaps FRODO_NAME(encaps)
#define frodo_decaps FRODO_NAME(decaps)
#define frodo_keygen_streamed FRODO_NAME(keygen_streamed)
#define frodo_encaps_streamed FRODO_NAME(encaps_streamed)
#define frodo_keygen_short FRODO_NAME(keygen_short)
#define frodo_keygen_short_streamed FRODO_NAME(keygen_short_streamed)
#define frodo_derive_keys FRODO_NAME(derive_keys)
#define frodo_derive_keys_streamed FRODO_NAME(derive_keys_streamed)
#define frodo_encaps_from_reader FRODO_NAME(encaps_from_reader)
#define frodo_encaps_from_reader_streamed FRODO_NAME(encaps_from_reader_streamed)
#define frodo_decaps_short FRODO_NAME(decaps_short)
#define frodo_decaps_start FRODO_NAME(decaps_start)
#define frodo_decaps_feed FRODO_NAME(decaps_feed)
#define frodo_decaps_finish FRODO_NAME(decaps_finish)
#define frodo_decaps_abandon FRODO_NAME(decaps_abandon)
#define frodo_split_key FRODO_NAME(split_key)
#define frodo_keygen_split FRODO_NAME(keygen_split)
#define frodo_keygen_split_streamed FRODO_NAME(keygen_split_streamed)
#define frodo_encaps_split FRODO_NAME(encaps_split)
#define frodo_encaps_split_streamed FRODO_NAME(encaps_split_streamed)
#define frodo_decaps_split FRODO_NAME(decaps_split)
#define frodo_decaps_finish_split FRODO_NAME(decaps_finish_split)
#define frodo_check_key FRODO_NAME(check_key)
#define frodo_check_key_pair FRODO_NAME(check_key_pair)
#define frodo_check_key_pair_streamed FRODO_NAME(check_key_pair_streamed)
#define frodo_self_test FRODO_NAME(self_test)
#define frodo_self_test_streamed FRODO_NAME(self_test_streamed)

#endif
