// Generated from hw/cv32e40p-ext/xfrodo.yaml by `make generate`. Do not edit.

package xfrodo_isa_pkg;

  localparam logic [31:0] INFO_VERSION = 32'h01020000;

  typedef logic [7:0] units_t;
  localparam units_t UNIT_KECCAK = 8'h01;
  localparam units_t UNIT_MAC = 8'h02;
  localparam units_t UNIT_SAMPLER = 8'h04;
  localparam units_t UNIT_ZKNE = 8'h08;
  localparam units_t UNIT_TILE = 8'h10;
  localparam units_t UNIT_TRIVIUM = 8'h20;
  localparam units_t UNIT_AES = 8'h40;
  localparam units_t UNIT_VAULT = 8'h80;

  localparam int KECCAK_WORDS = 50;
  localparam int TRIVIUM_WORDS = 9;
  localparam int TILE_SLOTS = 56;
  localparam int TILE_COLUMNS = 8;
  localparam int TILE_FIELDS = 3;
  localparam int TILE_FIELD_STRIDE = 64;
  localparam int TILE_RUN_WORDS = 42;
  localparam int TILE_NOISE_WORDS = 34;
  localparam int TILE_AES_WORDS = 4;
  localparam int TILE_SEED_WORDS = 6;
  localparam int TILE_FAR_SLOTS = 4096;
  localparam int TILE_SLOT_STEP = 4;

  localparam logic [31:0] OWNER_FREE = 32'h0;
  localparam logic [31:0] OWNER_RUNNING = 32'h2;
  localparam logic [31:0] OWNER_AWAY = 32'h4;
  localparam logic [31:0] MARK_FAR = 32'h8000;
  localparam logic [31:0] WATCH_SLOTS_SHIFT = 32'h10;

  typedef enum logic [5:0] {
    OP_NONE,
    OP_INFO,
    OP_SEED,
    OP_MSECCFG,
    OP_KECCAK_CLEAR,
    OP_KECCAK_F1600,
    OP_KECCAK_F1600_ALL,
    OP_KECCAK_F1600_COUNT,
    OP_KECCAK_READ,
    OP_KECCAK_XOR,
    OP_KECCAK_SW,
    OP_KECCAK_LW,
    OP_PQ_MAC2,
    OP_PQ_MAC2_P,
    OP_PQ_MAC2_LP,
    OP_PQ_MAC2_HP,
    OP_PQ_MAC2_B,
    OP_PQ_FRODO_640,
    OP_PQ_FRODO_976,
    OP_PQ_FRODO_1344,
    OP_AES32ESI,
    OP_AES32ESMI,
    OP_TILE_CLEAR,
    OP_TILE_READ,
    OP_TILE_WRITE,
    OP_TILE_WRITE_F,
    OP_TILE_WRITE_V,
    OP_TILE_SEED,
    OP_TILE_MAC,
    OP_TILE_DOT,
    OP_TILE_SUM,
    OP_TILE_PACK15,
    OP_TILE_UNPACK15,
    OP_TILE_PACK16,
    OP_TRIVIUM_NEXT,
    OP_TRIVIUM_SHIFT,
    OP_TILE_SLOTS,
    OP_TILE_BASE,
    OP_TILE_READ_FAR,
    OP_TILE_WRITE_FAR,
    OP_TILE_MAC_FAR,
    OP_TILE_MAC_WORD,
    OP_TILE_DOT_FAR,
    OP_TILE_CLEAR_FAR,
    OP_TILE_AES,
    OP_TILE_MAC_ROW,
    OP_TILE_DOT_ROW,
    OP_TILE_NOISE,
    OP_TILE_DOT_WORD,
    OP_TILE_DOT16,
    OP_TILE_PUT,
    OP_TILE_MATCH15,
    OP_TILE_MATCH16,
    OP_TILE_READ16,
    OP_VAULT_START,
    OP_VAULT_STEP,
    OP_VAULT_PUT,
    OP_VAULT_GET,
    OP_VAULT_CLEAR,
    OP_UNITS_DIRTY,
    OP_UNITS_CLAIM,
    OP_UNITS_RELEASE,
    OP_UNITS_SWAP,
    OP_UNITS_WATCH
  } op_e;

  // One bit for each operation, so that the execute stage spends no time on decoding.
  typedef logic [63:0] ops_t;

  // Some of these serve only assertions, or only Spike.
  // verilator lint_off UNUSEDPARAM
  localparam int VAULT_KEYGEN = 0;
  localparam int VAULT_ENCAPS = 1;
  localparam int VAULT_DECAPS = 2;
  localparam int VAULT_RENEW = 3;
  localparam int VAULT_LONG_KEY = 4;
  localparam int VAULT_N_640 = 0;
  localparam int VAULT_N_976 = 8;
  localparam int VAULT_N_1344 = 16;
  localparam int VAULT_N_176 = 24;
  localparam int VAULT_SALT = 32;
  localparam int VAULT_AES = 64;
  localparam int VAULT_IDLE = 0;
  localparam int VAULT_DONE = 1;
  localparam int VAULT_FAULT = 2;
  localparam int VAULT_NO_ENTROPY = 3;
  localparam int VAULT_PAUSED = 4;
  localparam int VAULT_WANTS = 5;
  localparam int VAULT_GIVES = 6;
  localparam int VAULT_STATUS_MASK = 7;
  localparam int VAULT_PAUSE_ENTRIES = 1024;

  // The operations that have each effect.
  localparam ops_t CLEANS_KECCAK =
      ops_t'(1) << OP_KECCAK_CLEAR;
  localparam ops_t CLEANS_TILE =
      ops_t'(1) << OP_TILE_CLEAR;
  localparam ops_t CLEANS_VAULT =
      ops_t'(1) << OP_VAULT_CLEAR;
  localparam ops_t COUNTS =
      ops_t'(1) << OP_KECCAK_F1600_COUNT |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_PUT;
  localparam ops_t FILLS_KECCAK =
      ops_t'(1) << OP_KECCAK_F1600 |
      ops_t'(1) << OP_KECCAK_F1600_ALL |
      ops_t'(1) << OP_KECCAK_F1600_COUNT |
      ops_t'(1) << OP_KECCAK_XOR |
      ops_t'(1) << OP_KECCAK_LW |
      ops_t'(1) << OP_TILE_SEED |
      ops_t'(1) << OP_TILE_AES |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_PUT |
      ops_t'(1) << OP_TILE_MATCH16 |
      ops_t'(1) << OP_VAULT_STEP;
  localparam ops_t FILLS_TILE =
      ops_t'(1) << OP_TILE_WRITE |
      ops_t'(1) << OP_TILE_WRITE_F |
      ops_t'(1) << OP_TILE_WRITE_V |
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_WRITE_FAR |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_MAC_WORD |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_DOT_WORD |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_PUT |
      ops_t'(1) << OP_TILE_MATCH15 |
      ops_t'(1) << OP_TILE_MATCH16;
  localparam ops_t FILLS_TRIVIUM =
      ops_t'(1) << OP_TRIVIUM_NEXT |
      ops_t'(1) << OP_TRIVIUM_SHIFT;
  localparam ops_t FILLS_VAULT =
      ops_t'(1) << OP_VAULT_START |
      ops_t'(1) << OP_VAULT_STEP |
      ops_t'(1) << OP_VAULT_PUT |
      ops_t'(1) << OP_VAULT_GET;
  localparam ops_t OCCUPIES_FEED =
      ops_t'(1) << OP_TILE_SEED |
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_AES |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_PUT |
      ops_t'(1) << OP_TILE_MATCH16;
  localparam ops_t OCCUPIES_KECCAK =
      ops_t'(1) << OP_KECCAK_F1600_ALL |
      ops_t'(1) << OP_KECCAK_F1600_COUNT |
      ops_t'(1) << OP_TILE_SEED |
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_AES |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_PUT |
      ops_t'(1) << OP_TILE_MATCH16 |
      ops_t'(1) << OP_VAULT_STEP;
  localparam ops_t OCCUPIES_LAST_WRITE =
      ops_t'(1) << OP_TILE_WRITE |
      ops_t'(1) << OP_TILE_WRITE_F |
      ops_t'(1) << OP_TILE_WRITE_FAR |
      ops_t'(1) << OP_TILE_MAC_WORD;
  localparam ops_t OCCUPIES_STEPS =
      ops_t'(1) << OP_TILE_CLEAR |
      ops_t'(1) << OP_TILE_SEED |
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_CLEAR_FAR |
      ops_t'(1) << OP_TILE_AES |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_PUT |
      ops_t'(1) << OP_TILE_MATCH16;
  localparam ops_t OCCUPIES_SUMS =
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_DOT_WORD |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_MATCH15 |
      ops_t'(1) << OP_TILE_MATCH16;
  localparam ops_t OCCUPIES_VAULT =
      ops_t'(1) << OP_VAULT_START |
      ops_t'(1) << OP_VAULT_STEP |
      ops_t'(1) << OP_VAULT_PUT |
      ops_t'(1) << OP_VAULT_GET |
      ops_t'(1) << OP_VAULT_CLEAR;
  localparam ops_t OCCUPIES_WRITES =
      ops_t'(1) << OP_TILE_CLEAR |
      ops_t'(1) << OP_TILE_WRITE |
      ops_t'(1) << OP_TILE_WRITE_F |
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_WRITE_FAR |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_MAC_WORD |
      ops_t'(1) << OP_TILE_CLEAR_FAR |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_PUT;
  localparam ops_t STARTS_CLEAR =
      ops_t'(1) << OP_TILE_CLEAR |
      ops_t'(1) << OP_TILE_CLEAR_FAR;
  localparam ops_t STARTS_DOT =
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_DOT_WORD |
      ops_t'(1) << OP_TILE_DOT16;
  localparam ops_t STARTS_MAC =
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_MAC_WORD |
      ops_t'(1) << OP_TILE_MAC_ROW;
  localparam ops_t USES_FAR =
      ops_t'(1) << OP_TILE_READ_FAR |
      ops_t'(1) << OP_TILE_WRITE_FAR |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_MAC_WORD |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_CLEAR_FAR |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_DOT_WORD |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_PUT |
      ops_t'(1) << OP_TILE_MATCH15 |
      ops_t'(1) << OP_TILE_MATCH16 |
      ops_t'(1) << OP_TILE_READ16;
  localparam ops_t USES_KECCAK =
      ops_t'(1) << OP_KECCAK_CLEAR |
      ops_t'(1) << OP_KECCAK_F1600 |
      ops_t'(1) << OP_KECCAK_F1600_ALL |
      ops_t'(1) << OP_KECCAK_F1600_COUNT |
      ops_t'(1) << OP_KECCAK_READ |
      ops_t'(1) << OP_KECCAK_XOR |
      ops_t'(1) << OP_KECCAK_SW |
      ops_t'(1) << OP_KECCAK_LW |
      ops_t'(1) << OP_TILE_SEED |
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_AES |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_PUT |
      ops_t'(1) << OP_TILE_MATCH16 |
      ops_t'(1) << OP_VAULT_STEP;
  localparam ops_t USES_TILE =
      ops_t'(1) << OP_TILE_CLEAR |
      ops_t'(1) << OP_TILE_READ |
      ops_t'(1) << OP_TILE_WRITE |
      ops_t'(1) << OP_TILE_WRITE_F |
      ops_t'(1) << OP_TILE_WRITE_V |
      ops_t'(1) << OP_TILE_SEED |
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_SUM |
      ops_t'(1) << OP_TILE_READ_FAR |
      ops_t'(1) << OP_TILE_WRITE_FAR |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_MAC_WORD |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_CLEAR_FAR |
      ops_t'(1) << OP_TILE_AES |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_DOT_WORD |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_PUT |
      ops_t'(1) << OP_TILE_MATCH15 |
      ops_t'(1) << OP_TILE_MATCH16 |
      ops_t'(1) << OP_TILE_READ16;
  localparam ops_t USES_TRIVIUM =
      ops_t'(1) << OP_TRIVIUM_NEXT |
      ops_t'(1) << OP_TRIVIUM_SHIFT;
  localparam ops_t USES_VAULT =
      ops_t'(1) << OP_VAULT_START |
      ops_t'(1) << OP_VAULT_STEP |
      ops_t'(1) << OP_VAULT_PUT |
      ops_t'(1) << OP_VAULT_GET |
      ops_t'(1) << OP_VAULT_CLEAR;
  localparam ops_t WAITS_FOR_FEED =
      ops_t'(1) << OP_TILE_SEED |
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_AES |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_NOISE |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_PUT |
      ops_t'(1) << OP_TILE_MATCH16;
  localparam ops_t WAITS_FOR_KECCAK =
      ops_t'(1) << OP_KECCAK_CLEAR |
      ops_t'(1) << OP_KECCAK_F1600 |
      ops_t'(1) << OP_KECCAK_F1600_ALL |
      ops_t'(1) << OP_KECCAK_F1600_COUNT |
      ops_t'(1) << OP_KECCAK_READ |
      ops_t'(1) << OP_KECCAK_XOR |
      ops_t'(1) << OP_KECCAK_SW |
      ops_t'(1) << OP_KECCAK_LW |
      ops_t'(1) << OP_VAULT_STEP;
  localparam ops_t WAITS_FOR_LAST_WRITE =
      ops_t'(1) << OP_TILE_WRITE_F |
      ops_t'(1) << OP_TILE_MAC_WORD;
  localparam ops_t WAITS_FOR_STEPS =
      ops_t'(1) << OP_TILE_CLEAR |
      ops_t'(1) << OP_TILE_WRITE |
      ops_t'(1) << OP_TILE_WRITE_F |
      ops_t'(1) << OP_TILE_WRITE_FAR |
      ops_t'(1) << OP_TILE_MAC_WORD |
      ops_t'(1) << OP_TILE_CLEAR_FAR |
      ops_t'(1) << OP_TILE_DOT_WORD |
      ops_t'(1) << OP_TILE_MATCH15;
  localparam ops_t WAITS_FOR_SUMS =
      ops_t'(1) << OP_TILE_CLEAR |
      ops_t'(1) << OP_TILE_READ |
      ops_t'(1) << OP_TILE_WRITE |
      ops_t'(1) << OP_TILE_WRITE_V |
      ops_t'(1) << OP_TILE_MAC |
      ops_t'(1) << OP_TILE_SUM |
      ops_t'(1) << OP_TILE_READ_FAR |
      ops_t'(1) << OP_TILE_MAC_FAR |
      ops_t'(1) << OP_TILE_MAC_WORD |
      ops_t'(1) << OP_TILE_MAC_ROW |
      ops_t'(1) << OP_TILE_READ16;
  localparam ops_t WAITS_FOR_VAULT =
      ops_t'(1) << OP_VAULT_START |
      ops_t'(1) << OP_VAULT_STEP |
      ops_t'(1) << OP_VAULT_PUT |
      ops_t'(1) << OP_VAULT_GET |
      ops_t'(1) << OP_VAULT_CLEAR;
  localparam ops_t WAITS_FOR_WRITES =
      ops_t'(1) << OP_TILE_CLEAR |
      ops_t'(1) << OP_TILE_READ |
      ops_t'(1) << OP_TILE_DOT |
      ops_t'(1) << OP_TILE_READ_FAR |
      ops_t'(1) << OP_TILE_DOT_FAR |
      ops_t'(1) << OP_TILE_DOT_ROW |
      ops_t'(1) << OP_TILE_DOT_WORD |
      ops_t'(1) << OP_TILE_DOT16 |
      ops_t'(1) << OP_TILE_MATCH15 |
      ops_t'(1) << OP_TILE_MATCH16 |
      ops_t'(1) << OP_TILE_READ16;
  // verilator lint_on UNUSEDPARAM

  typedef struct packed {
    logic keccak;
    logic feed;
    logic steps;
    logic sums;
    logic writes;
    logic last_write;
    logic vault;
  } resources_t;

  function automatic resources_t waits_for(ops_t ops);
    return '{
      |(ops & WAITS_FOR_KECCAK),
      |(ops & WAITS_FOR_FEED),
      |(ops & WAITS_FOR_STEPS),
      |(ops & WAITS_FOR_SUMS),
      |(ops & WAITS_FOR_WRITES),
      |(ops & WAITS_FOR_LAST_WRITE),
      |(ops & WAITS_FOR_VAULT)
    };
  endfunction

  function automatic resources_t occupies(ops_t ops);
    return '{
      |(ops & OCCUPIES_KECCAK),
      |(ops & OCCUPIES_FEED),
      |(ops & OCCUPIES_STEPS),
      |(ops & OCCUPIES_SUMS),
      |(ops & OCCUPIES_WRITES),
      |(ops & OCCUPIES_LAST_WRITE),
      |(ops & OCCUPIES_VAULT)
    };
  endfunction

  // Those that a core with these units has.
  function automatic ops_t ops_of(units_t units);
    ops_t ops = '0;
    ops[OP_INFO] = |units;
    ops[OP_SEED] = |(units & UNIT_KECCAK);
    ops[OP_KECCAK_CLEAR] = |(units & (UNIT_KECCAK));
    ops[OP_KECCAK_F1600] = |(units & (UNIT_KECCAK));
    ops[OP_KECCAK_F1600_ALL] = |(units & (UNIT_KECCAK));
    ops[OP_KECCAK_F1600_COUNT] = |(units & (UNIT_KECCAK));
    ops[OP_KECCAK_READ] = |(units & (UNIT_KECCAK));
    ops[OP_KECCAK_XOR] = |(units & (UNIT_KECCAK));
    ops[OP_KECCAK_SW] = |(units & (UNIT_KECCAK));
    ops[OP_KECCAK_LW] = |(units & (UNIT_KECCAK));
    ops[OP_PQ_MAC2] = |(units & (UNIT_MAC));
    ops[OP_PQ_MAC2_P] = |(units & (UNIT_MAC));
    ops[OP_PQ_MAC2_LP] = |(units & (UNIT_MAC));
    ops[OP_PQ_MAC2_HP] = |(units & (UNIT_MAC));
    ops[OP_PQ_MAC2_B] = |(units & (UNIT_MAC));
    ops[OP_PQ_FRODO_640] = |(units & (UNIT_SAMPLER));
    ops[OP_PQ_FRODO_976] = |(units & (UNIT_SAMPLER));
    ops[OP_PQ_FRODO_1344] = |(units & (UNIT_SAMPLER));
    ops[OP_AES32ESI] = |(units & (UNIT_ZKNE));
    ops[OP_AES32ESMI] = |(units & (UNIT_ZKNE));
    ops[OP_TILE_CLEAR] = |(units & (UNIT_TILE));
    ops[OP_TILE_READ] = |(units & (UNIT_TILE));
    ops[OP_TILE_WRITE] = |(units & (UNIT_TILE));
    ops[OP_TILE_WRITE_F] = |(units & (UNIT_TILE));
    ops[OP_TILE_WRITE_V] = |(units & (UNIT_TILE));
    ops[OP_TILE_SEED] = |(units & (UNIT_TILE));
    ops[OP_TILE_MAC] = |(units & (UNIT_TILE));
    ops[OP_TILE_DOT] = |(units & (UNIT_TILE));
    ops[OP_TILE_SUM] = |(units & (UNIT_TILE));
    ops[OP_TILE_PACK15] = |(units & (UNIT_TILE));
    ops[OP_TILE_UNPACK15] = |(units & (UNIT_TILE));
    ops[OP_TILE_PACK16] = |(units & (UNIT_TILE));
    ops[OP_TRIVIUM_NEXT] = |(units & (UNIT_TRIVIUM));
    ops[OP_TRIVIUM_SHIFT] = |(units & (UNIT_TRIVIUM));
    ops[OP_TILE_SLOTS] = |(units & (UNIT_TILE));
    ops[OP_TILE_BASE] = |(units & (UNIT_TILE));
    ops[OP_TILE_READ_FAR] = |(units & (UNIT_TILE));
    ops[OP_TILE_WRITE_FAR] = |(units & (UNIT_TILE));
    ops[OP_TILE_MAC_FAR] = |(units & (UNIT_TILE));
    ops[OP_TILE_MAC_WORD] = |(units & (UNIT_TILE));
    ops[OP_TILE_DOT_FAR] = |(units & (UNIT_TILE));
    ops[OP_TILE_CLEAR_FAR] = |(units & (UNIT_TILE));
    ops[OP_TILE_AES] = |(units & (UNIT_AES));
    ops[OP_TILE_MAC_ROW] = |(units & (UNIT_TILE));
    ops[OP_TILE_DOT_ROW] = |(units & (UNIT_TILE));
    ops[OP_TILE_NOISE] = |(units & (UNIT_TILE));
    ops[OP_TILE_DOT_WORD] = |(units & (UNIT_TILE));
    ops[OP_TILE_DOT16] = |(units & (UNIT_TILE));
    ops[OP_TILE_PUT] = |(units & (UNIT_TILE));
    ops[OP_TILE_MATCH15] = |(units & (UNIT_TILE));
    ops[OP_TILE_MATCH16] = |(units & (UNIT_TILE));
    ops[OP_TILE_READ16] = |(units & (UNIT_TILE));
    ops[OP_VAULT_START] = |(units & (UNIT_VAULT));
    ops[OP_VAULT_STEP] = |(units & (UNIT_VAULT));
    ops[OP_VAULT_PUT] = |(units & (UNIT_VAULT));
    ops[OP_VAULT_GET] = |(units & (UNIT_VAULT));
    ops[OP_VAULT_CLEAR] = |(units & (UNIT_VAULT));
    ops[OP_UNITS_DIRTY] = |(units & (UNIT_KECCAK | UNIT_TRIVIUM));
    ops[OP_UNITS_CLAIM] = |(units & (UNIT_KECCAK | UNIT_TRIVIUM));
    ops[OP_UNITS_RELEASE] = |(units & (UNIT_KECCAK | UNIT_TRIVIUM));
    ops[OP_UNITS_SWAP] = |(units & (UNIT_KECCAK | UNIT_TRIVIUM));
    ops[OP_UNITS_WATCH] = |(units & (UNIT_KECCAK | UNIT_TRIVIUM));
    return ops;
  endfunction

  typedef logic [5:0] imm_t;
  // rs1 plus the immediate, as far as any unit's state reaches.
  typedef logic [14:0] index_t;

  typedef struct packed {
    logic reads_rs1;
    logic reads_rs2;
    logic reads_rd;
    logic writes_rd;
    logic loads_rd;  // With the engine's answer, which comes like a load's.
    logic accesses_memory;
    logic stores;
  } ports_t;

  typedef struct packed {
    op_e    op;
    units_t units;  // The instruction exists if any of these does.
    ports_t ports;
    imm_t   imm;
  } decoded_t;

  function automatic decoded_t decode(logic [31:0] instr);
    // verilator lint_off CASEOVERLAP
    casez (instr)
      32'b01000000000000000110000000101011:
        return '{OP_KECCAK_CLEAR, UNIT_KECCAK, 7'b0000000, '0};
      32'b01000010????00000110000000101011,
      32'b010000110???00000110000000101011:
        return '{OP_KECCAK_F1600, UNIT_KECCAK, 7'b0000000, 6'({instr[24:20]})};
      32'b01000100000000000110000000101011:
        return '{OP_KECCAK_F1600_ALL, UNIT_KECCAK, 7'b0000000, '0};
      32'b010001100000?????110?????0101011:
        return '{OP_KECCAK_F1600_COUNT, UNIT_KECCAK, 7'b1011000, '0};
      32'b0100100??????????110?????0101011,
      32'b01001010?????????110?????0101011,
      32'b01001011000??????110?????0101011:
        return '{OP_KECCAK_READ, UNIT_KECCAK, 7'b1000100, 6'({instr[25:20]})};
      32'b0100110??????????110?????0101011,
      32'b0100111??????????1100????0101011,
      32'b0100111??????????1101000?0101011:
        return '{OP_KECCAK_XOR, UNIT_KECCAK, 7'b1100000, 6'({instr[25:25], instr[11:7]})};
      32'b?????????????????101???000101011,
      32'b???????0?????????101???010101011,
      32'b???????1000??????101???010101011:
        return '{OP_KECCAK_SW, UNIT_KECCAK, 7'b1000011, 6'({instr[7:7], instr[24:20]})};
      32'b?????????????????101???100101011,
      32'b???????0?????????101???110101011,
      32'b???????1000??????101???110101011:
        return '{OP_KECCAK_LW, UNIT_KECCAK, 7'b1000010, 6'({instr[7:7], instr[24:20]})};
      32'b0000000??????????110?????0101011:
        return '{OP_PQ_MAC2, UNIT_MAC, 7'b1111000, '0};
      32'b000001???????????110?????0101011:
        return '{OP_PQ_MAC2_P, UNIT_MAC, 7'b1111000, 6'({instr[25:25]})};
      32'b000010???????????110?????0101011:
        return '{OP_PQ_MAC2_LP, UNIT_MAC, 7'b1111000, 6'({instr[25:25]})};
      32'b000011???????????110?????0101011:
        return '{OP_PQ_MAC2_HP, UNIT_MAC, 7'b1111000, 6'({instr[25:25]})};
      32'b00010????????????110?????0101011:
        return '{OP_PQ_MAC2_B, UNIT_MAC, 7'b1111000, 6'({instr[26:25]})};
      32'b001000000000?????110?????0101011:
        return '{OP_PQ_FRODO_640, UNIT_SAMPLER, 7'b1001000, '0};
      32'b001000100000?????110?????0101011:
        return '{OP_PQ_FRODO_976, UNIT_SAMPLER, 7'b1001000, '0};
      32'b001001000000?????110?????0101011:
        return '{OP_PQ_FRODO_1344, UNIT_SAMPLER, 7'b1001000, '0};
      32'b??10001??????????000?????0110011:
        return '{OP_AES32ESI, UNIT_ZKNE, 7'b1101000, 6'({instr[31:30]})};
      32'b??10011??????????000?????0110011:
        return '{OP_AES32ESMI, UNIT_ZKNE, 7'b1101000, 6'({instr[31:30]})};
      32'b00000000000000000111000000101011:
        return '{OP_TILE_CLEAR, UNIT_TILE, 7'b0000000, '0};
      32'b001010???????????111?????0101011:
        return '{OP_TILE_READ, UNIT_TILE, 7'b1000100, 6'({instr[25:20]})};
      32'b001011???????????111?????0101011:
        return '{OP_TILE_WRITE, UNIT_TILE, 7'b1100000, 6'({instr[25:25], instr[11:7]})};
      32'b001100???????????111?????0101011:
        return '{OP_TILE_WRITE_F, UNIT_TILE, 7'b1100000, 6'({instr[25:25], instr[11:7]})};
      32'b0001????????00000111000000101011:
        return '{OP_TILE_WRITE_V, UNIT_TILE, 7'b0100000, 6'({instr[27:25]})};
      32'b000000100000?????111000000101011:
        return '{OP_TILE_SEED, UNIT_TILE, 7'b1000000, '0};
      32'b000001?00000?????111000000101011:
        return '{OP_TILE_MAC, UNIT_TILE, 7'b1000000, 6'({instr[25:25]})};
      32'b000010000000?????111000000101011:
        return '{OP_TILE_DOT, UNIT_TILE, 7'b1000000, '0};
      32'b00100??00000?????111?????0101011:
        return '{OP_TILE_SUM, UNIT_TILE, 7'b1000100, 6'({instr[26:25]})};
      32'b010??????????????111?????0101011:
        return '{OP_TILE_PACK15, UNIT_TILE, 7'b1101000, 6'({instr[28:25]})};
      32'b011??????????????111?????0101011:
        return '{OP_TILE_UNPACK15, UNIT_TILE, 7'b1101000, 6'({instr[28:25]})};
      32'b001101000000?????111?????0101011:
        return '{OP_TILE_PACK16, UNIT_TILE, 7'b1001000, '0};
      32'b01100000000000000110?????0101011:
        return '{OP_TRIVIUM_NEXT, UNIT_TRIVIUM, 7'b0001000, '0};
      32'b011000100000?????110?????0101011:
        return '{OP_TRIVIUM_SHIFT, UNIT_TRIVIUM, 7'b1001000, '0};
      32'b10010100000000000111?????0101011:
        return '{OP_TILE_SLOTS, UNIT_TILE, 7'b0001000, '0};
      32'b10011000000000000111?????0101011:
        return '{OP_TILE_BASE, UNIT_TILE, 7'b0001000, '0};
      32'b100000???????????111?????0101011:
        return '{OP_TILE_READ_FAR, UNIT_TILE, 7'b1000100, 6'({instr[25:20]})};
      32'b100001???????????111?????0101011:
        return '{OP_TILE_WRITE_FAR, UNIT_TILE, 7'b1100000, 6'({instr[25:25], instr[11:7]})};
      32'b100010?00000?????111000000101011:
        return '{OP_TILE_MAC_FAR, UNIT_TILE, 7'b1000000, 6'({instr[25:25]})};
      32'b100100???????????111000000101011:
        return '{OP_TILE_MAC_WORD, UNIT_TILE, 7'b1100000, 6'({instr[25:25]})};
      32'b100011000000?????111000000101011:
        return '{OP_TILE_DOT_FAR, UNIT_TILE, 7'b1000000, '0};
      32'b100011100000?????111000000101011:
        return '{OP_TILE_CLEAR_FAR, UNIT_TILE, 7'b1000000, '0};
      32'b100101100000?????111000000101011:
        return '{OP_TILE_AES, UNIT_AES, 7'b1000000, '0};
      32'b100111???????????111?????0101011:
        return '{OP_TILE_MAC_ROW, UNIT_TILE, 7'b1111000, 6'({instr[25:25]})};
      32'b1001101??????????111?????0101011:
        return '{OP_TILE_DOT_ROW, UNIT_TILE, 7'b1111000, '0};
      32'b101000???????????111?????0101011,
      32'b1010010??????????111?????0101011:
        return '{OP_TILE_NOISE, UNIT_TILE, 7'b1111000, 6'({instr[26:25]})};
      32'b101010???????????111?????0101011:
        return '{OP_TILE_DOT_WORD, UNIT_TILE, 7'b1100000, 6'({instr[25:25], instr[11:7]})};
      32'b101011000000?????111000000101011:
        return '{OP_TILE_DOT16, UNIT_TILE, 7'b1000000, '0};
      32'b1010111??????????111?????0101011:
        return '{OP_TILE_PUT, UNIT_TILE, 7'b1111000, '0};
      32'b101100???????????111?????0101011:
        return '{OP_TILE_MATCH15, UNIT_TILE, 7'b1100000, 6'({instr[25:25], instr[11:7]})};
      32'b1011010??????????111000000101011:
        return '{OP_TILE_MATCH16, UNIT_TILE, 7'b1100000, '0};
      32'b101110???????????111?????0101011:
        return '{OP_TILE_READ16, UNIT_TILE, 7'b1000100, 6'({instr[25:20]})};
      32'b1000000??????????110?????0101011:
        return '{OP_VAULT_START, UNIT_VAULT, 7'b1100100, '0};
      32'b10000010000000000110?????0101011:
        return '{OP_VAULT_STEP, UNIT_VAULT, 7'b0000100, '0};
      32'b1000010?????00000110000000101011:
        return '{OP_VAULT_PUT, UNIT_VAULT, 7'b0100000, '0};
      32'b10000110000000000110?????0101011:
        return '{OP_VAULT_GET, UNIT_VAULT, 7'b0000100, '0};
      32'b10001000000000000110000000101011:
        return '{OP_VAULT_CLEAR, UNIT_VAULT, 7'b0000000, '0};
      32'b01010000000000000110?????0101011:
        return '{OP_UNITS_DIRTY, UNIT_KECCAK | UNIT_TRIVIUM, 7'b0001000, '0};
      32'b01010010000000000110?????0101011:
        return '{OP_UNITS_CLAIM, UNIT_KECCAK | UNIT_TRIVIUM, 7'b0001000, '0};
      32'b01010100000000000110?????0101011:
        return '{OP_UNITS_RELEASE, UNIT_KECCAK | UNIT_TRIVIUM, 7'b0001000, '0};
      32'b010110000000?????110?????0101011:
        return '{OP_UNITS_SWAP, UNIT_KECCAK | UNIT_TRIVIUM, 7'b1001000, '0};
      32'b0101101??????????110?????0101011:
        return '{OP_UNITS_WATCH, UNIT_KECCAK | UNIT_TRIVIUM, 7'b1101000, '0};
      32'b11001110000000000?1??????1110011:
        return '{OP_INFO, '1, 7'b0001000, '0};
      32'b00000001010100000?1??????1110011:
        return '{OP_NONE, '0, '0, '0};
      32'b000000010101??????01?????1110011,
      32'b000000010101??????1??????1110011:
        return '{OP_SEED, UNIT_KECCAK, 7'b0001000, '0};
      32'b011101000111??????01?????1110011,
      32'b011101000111??????1??????1110011,
      32'b011101010111??????01?????1110011,
      32'b011101010111??????1??????1110011:
        return '{OP_MSECCFG, UNIT_KECCAK, 7'b0001000, '0};
      default:
        return '{OP_NONE, '0, '0, '0};
    endcase
    // verilator lint_on CASEOVERLAP
  endfunction

endpackage
