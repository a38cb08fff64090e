// The engine: the Keccak unit, and with it the tile engine and its AES unit, or else the vault. It
// knows the CPU only through the command register, and may have a clock twice as fast.
//
// A command acts in the last cycle of the engine's that it spans.
module xfrodo_engine
  import xfrodo_command_pkg::*;
  import xfrodo_isa_pkg::*;
  import xfrodo_tile_pkg::*;
#(
    parameter units_t Units        = UNIT_KECCAK,
    parameter int     EngineClock  = 1,
    parameter int     KeccakRounds = 1,
    parameter int     TileLanes    = 16,
    parameter int     TileSlots    = NearSlots,
    parameter int     VaultLanes   = 64
) (
    input logic clk_i,
    input logic clk_engine_i,
    input logic rst_ni,

    input  command_t        command_i,
    output status_t         status_o,
    output logic     [31:0] keccak_word_o,  // At the command's index.
    output logic     [31:0] answer_o,       // Of the other units, or zero.

    // The vault's way to the entropy source.
    output logic        takes_seed_o,
    input  logic [31:0] seed_i
);

  localparam bit HasTile = |(Units & UNIT_TILE);
  localparam bit HasVault = |(Units & UNIT_VAULT);
  localparam bit HasAes = |(Units & UNIT_AES);
  // The status is taken at one edge of the CPU's clock. A command that leaves ID in the cycle after
  // it acts at the second edge from there. So work that has so many cycles left is not in its way.
  localparam int Notice = 2 * EngineClock;

  ops_t early_op, op;
  index_t early_index, index;
  logic asks;

  assign early_op = command_i.op & ops_of(Units) & Commands;
  assign early_index = index_t'(command_i.rs1) + index_t'(command_i.imm);

  if (EngineClock == 1) begin : gen_one_clock
    assign {op, index, asks} = {early_op, early_index, command_i.asks};
  end else begin : gen_two_clocks
    logic second_half_q;
    always_ff @(posedge clk_engine_i or negedge rst_ni) begin
      if (!rst_ni) begin
        {second_half_q, op, index, asks} <= '0;
      end else begin
        second_half_q <= early_op != '0 && !second_half_q;
        op <= second_half_q ? '0 : early_op;
        {index, asks} <= {early_index, command_i.asks};
      end
    end
  end

  xfrodo_keccak_pkg::lane_t state[xfrodo_keccak_pkg::Lanes];
  logic permutes, seeds, aes_writes, keccak_ends, keccak_ends_soon, aes_ends, aes_ends_soon;
  seed_t seed, seeded;
  logic [3:0][31:0] aes_block;
  logic [31:0] indices;
  resources_t feed_busy, tile_busy, busy;
  logic grants;
  logic [31:0] tile_word, vault_word;
  logic vault_permutes, vault_loads, vault_pads, vault_uses_keccak, vault_is_busy;
  seed_t vault_words;

  assign seeded = seed ^ $bits(seed)'(indices);

  xfrodo_keccak #(
      .RoundsPerCycle(KeccakRounds),
      .EngineClock   (EngineClock)
  ) u_keccak (
      .clk_i      (clk_engine_i),
      .rst_ni,
      .op_i       (op),
      .round_i    (command_i.imm[4:0]),
      .index_i    (index[5:0]),
      .data_i     (command_i.rs2),
      .permutes_i (permutes || vault_permutes),
      .load_i     (seeds || aes_writes || vault_loads),
      .pads_i     (seeds || vault_pads),
      .seed_i     ((seeds ? seeded : '0) | $bits(seed)'(aes_block) | vault_words),
      .state_o    (state),
      .word_o     (keccak_word_o),
      .ends_o     (keccak_ends),
      .ends_soon_o(keccak_ends_soon)
  );

  if (HasTile) begin : gen_tile
    piece_t piece;
    logic takes, takes_factors, encrypts, lanes_end, lanes_end_next, feed_rests, tile_rests;

    xfrodo_feed #(
        .HasAes(HasAes)
    ) u_feed (
        .clk_i           (clk_engine_i),
        .rst_ni,
        .op_i            (op),
        .select_i        (command_i.imm[1:0]),
        .rs1_i           (command_i.rs1),
        .rs2_i           (command_i.rs2),
        .asks_i          (asks),
        .place_i         (index),
        .block_ends_i    (keccak_ends && aes_ends),
        .lanes_end_i     (lanes_end),
        .lanes_end_next_i(lanes_end_next),
        .takes_o         (takes),
        .takes_factors_o (takes_factors),
        .piece_o         (piece),
        .permutes_o      (permutes),
        .seeds_o         (seeds),
        .encrypts_o      (encrypts),
        .indices_o       (indices),
        .busy_o          (feed_busy),
        .rests_o         (feed_rests)
    );

    xfrodo_tile #(
        .Lanes      (TileLanes),
        .Slots      (TileSlots),
        .EngineClock(EngineClock)
    ) u_tile (
        .clk_i          (clk_engine_i),
        .rst_ni,
        .early_op_i     (early_op),
        .early_place_i  (early_index),
        .op_i           (op),
        .place_i        (index),
        .select_i       (command_i.imm[2:0]),
        .rs1_i          (command_i.rs1),
        .rs2_i          (command_i.rs2),
        .kept_bytes_i   (command_i.kept_bytes),
        .takes_i        (takes),
        .takes_factors_i(takes_factors),
        .piece_i        (piece),
        .keccak_i       (state),
        .ends_o         (lanes_end),
        .ends_next_o    (lanes_end_next),
        .busy_o         (tile_busy),
        .rests_o        (tile_rests),
        .seed_o         (seed),
        .answer_o       (tile_word)
    );

    assign grants = command_i.asks && feed_rests && tile_rests;

    if (HasAes) begin : gen_aes
      xfrodo_aes #(
          .Notice(Notice)
      ) u_aes (
          .clk_i      (clk_engine_i),
          .rst_ni,
          .starts_i   (encrypts),
          .key_i      (seed[3:0]),
          .whitened_i (seeded[3:0]),
          .block_o    (aes_block),
          .writes_o   (aes_writes),
          .ends_o     (aes_ends),
          .ends_soon_o(aes_ends_soon)
      );
    end else begin : gen_no_aes
      assign {aes_block, aes_writes, aes_ends, aes_ends_soon} = {128'b0, 3'b011};
      logic unused_aes;
      assign unused_aes = encrypts;
    end
  end else begin : gen_no_tile
    assign {permutes, seeds, seed, indices, feed_busy, tile_busy, grants, tile_word} = '0;
    assign {aes_block, aes_writes, aes_ends, aes_ends_soon} = {128'b0, 3'b011};
    xfrodo_keccak_pkg::lane_t unused_state[xfrodo_keccak_pkg::Lanes];
    logic unused_links;
    assign unused_state = state;
    assign unused_links = ^{command_i, index, asks, keccak_ends, aes_ends, Notice};
  end

  if (HasVault) begin : gen_vault
    xfrodo_vault #(
        .Lanes(VaultLanes)
    ) u_vault (
        .clk_i,
        .rst_ni,
        .op_i         (op),
        .rs1_i        (command_i.rs1),
        .rs2_i        (command_i.rs2),
        .answer_o     (vault_word),
        .is_busy_o    (vault_is_busy),
        .takes_seed_o,
        .seed_i,
        .uses_keccak_o(vault_uses_keccak),
        .permutes_o   (vault_permutes),
        .loads_o      (vault_loads),
        .pads_o       (vault_pads),
        .words_o      (vault_words),
        .block_ends_i (keccak_ends),
        .keccak_i     (state)
    );
  end else begin : gen_no_vault
    assign {vault_word, vault_is_busy, takes_seed_o, vault_uses_keccak} = '0;
    assign {vault_permutes, vault_loads, vault_pads, vault_words} = '0;
    logic unused_seed;
    assign unused_seed = ^seed_i;
  end

  assign answer_o = tile_word | vault_word;

  always_comb begin
    busy = feed_busy | tile_busy | occupied(early_op, TileLanes);
    busy.keccak |= !keccak_ends_soon || !aes_ends_soon;
    busy.keccak |= vault_uses_keccak;
    busy.vault |= vault_is_busy;
    busy.last_write = 1'b0;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) status_o <= '0;
    else status_o <= '{busy: busy, grants: grants};
  end

endmodule
