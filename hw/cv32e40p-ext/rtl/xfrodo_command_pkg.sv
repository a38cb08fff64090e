// What crosses between the CPU and the engine. docs/tile-engine.md has the timing.
package xfrodo_command_pkg;
  import xfrodo_isa_pkg::*;

  // keccak.sw reads before it leaves ID, and keccak.lw becomes a keccak.xor when its word has come.
  localparam ops_t Commands = (USES_KECCAK | USES_TILE | USES_VAULT) &
      ~(ops_t'(1) << OP_KECCAK_SW | ops_t'(1) << OP_KECCAK_LW);
  // Jobs that take their blocks from K, or make blocks there. The others start at once.
  localparam ops_t FeedJobs = OCCUPIES_FEED;
  localparam ops_t WordProducts = (STARTS_MAC | STARTS_DOT) & ~FeedJobs;
  localparam ops_t MemoryReads = ops_t'(1) << OP_TILE_READ | ops_t'(1) << OP_TILE_READ_FAR |
      ops_t'(1) << OP_TILE_READ16;

  // It lasts one cycle of the CPU.
  typedef struct packed {
    ops_t        op;
    imm_t        imm;
    logic [31:0] rs1;
    logic [31:0] rs2;
    logic [3:0]  kept_bytes;  // Those of the word that a store through the window leaves.
    logic        asks;        // The window wants to reach word rs1 of M.
  } command_t;

  typedef struct packed {
    resources_t busy;    // For a command that leaves the decode stage now.
    logic       grants;  // The window may go ahead, though a job is under way.
  } status_t;

  // A load or store that may aim at the window. It becomes a tile.read.far or tile.write.far.
  typedef struct packed {
    logic        holds;  // It stays in the execute stage, so no instruction follows yet.
    logic        aims;
    logic        stores;
    logic [3:0]  bytes;
    index_t      index;
    logic [31:0] word;
  } access_t;

  // With fewer than 16 lanes, even one word takes several steps to multiply.
  function automatic resources_t occupied(ops_t op, int lanes);
    occupied = occupies(op);
    occupied.steps |= lanes < 2 * TILE_COLUMNS && |(op & WordProducts);
  endfunction

endpackage
