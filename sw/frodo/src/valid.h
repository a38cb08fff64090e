/* Refuses build options that the loop nests cannot carry out. */

#if !FRODO_KG_SUITS(FRODO_SCHEME) || !FRODO_ENC_SUITS(FRODO_SCHEME)
#error "FRODO_STRATEGY does not suit this scheme; `frodov list` shows those that do"
#elif USES_ENGINE && !(FRODO_USE_TILE && FRODO_USE_KECCAK)
#error "Strategy tile needs FRODO_USE_TILE=1 and FRODO_USE_KECCAK=1"
#elif USES_ENGINE && FRODO_STREAMED
#error "Strategy tile cannot stream"
#elif A_IS_FUSED != 0 && A_IS_FUSED != 1
#error "FRODO_FUSED must be 0 or 1"
#endif

#if KG_WINDOW < 1 || KG_WINDOW > N
#error "FRODO_T_K must be 1 to n"
#elif KG_ON_ENGINE && KG_WINDOW < 8
#error "FRODO_T_K must be at least 8 with strategy tile"
#elif KG_READS_SK && KG_WINDOW % DOT_BLOCK
#error "FRODO_T_K must be a multiple of 4 when S is read back from sk"
#elif KG_COLUMNS < 1 || 8 % KG_COLUMNS != 0
#error "FRODO_T_C must be 1, 2, 4 or 8"
#elif KG_SPAN < 1 || KG_SPAN > TILES
#error "FRODO_T_S must be 1 to the number of tiles in a row"
#endif

#if FRODO_PARAM_T_RP(FRODO_SCHEME) < 1 || 8 % FRODO_PARAM_T_RP(FRODO_SCHEME) != 0
#error "FRODO_T_RP must be 1, 2, 4 or 8"
#elif ENC_ROWS < 1 || ENC_ROWS > 8
#error "FRODO_T_ED must be 0 to 7 with strategy bos"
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
