/* Refuses build options that the loop nests cannot carry out. */

#define SUITS(by)                                                        \
  by(FRODO_SCHEME, FAMILY == FRODO_BLOCKWISE, FAMILY == FRODO_BLOCKWISE, \
     FAMILY == FRODO_BLOCKWISE, FAMILY == FRODO_TILED_A, !A_IS_TILED, !A_IS_TILED)
#if !SUITS(FRODO_BY) || !SUITS(FRODO_KG_BY)
#error "FRODO_STRATEGY: A, B or C for Blockwise, bos for TiledA, else compact or buffered"
#endif

#if KG_WINDOW < 1 || KG_WINDOW > N
#error "FRODO_T_K must be 1 to n"
#elif FRODO_KG_BY(FRODO_SCHEME, 0, 0, 0, 0, 0, KG_WINDOW % DOT_BLOCK)
#error "FRODO_T_K must be a multiple of 4 with strategy compact"
#elif KG_COLUMNS < 1 || 8 % KG_COLUMNS != 0
#error "FRODO_T_C must be 1, 2, 4 or 8"
#elif KG_SPAN < 1 || KG_SPAN > TILES
#error "FRODO_T_S must be 1 to the number of tiles in a row"
#endif

#if ENC_ROWS < 1 || ENC_ROWS > 8
#error "FRODO_T_RP must be 1 to 8, and FRODO_T_ED 0 to 7 with strategy bos"
#elif ENC_HELD < 1 || ENC_HELD > TILES || ENC_WINDOW < 1 || ENC_WINDOW > TILES
#error "FRODO_W and FRODO_T_ED must be 1 to the number of tiles in a row"
#elif ENC_BATCH < 1 || ENC_BATCH > ENC_WINDOW
#error "FRODO_T_ED must be 1 to FRODO_W"
#elif (ENC_BLOCK != 2 && ENC_BLOCK != 4 && ENC_BLOCK != 8) || ENC_BLOCK * ENC_ROWS % 4 != 0
#error "FRODO_T_IP must be 2, 4 or 8, and not 2 if FRODO_T_RP is 1"
#elif ENC_SPAN < 8 || ENC_SPAN > N || (ENC_SPAN % 8 != 0 && FAMILY != FRODO_BLOCKWISE)
#error "FRODO_T_SP must be a multiple of 8, from 8 to n"
#elif FRODO_STREAMED && ENC_ROWS > 1 && ENC_HELD < TILES
#error "A streamed ciphertext comes row by row: set FRODO_T_RP to 1, or FRODO_W to a whole row"
#endif
