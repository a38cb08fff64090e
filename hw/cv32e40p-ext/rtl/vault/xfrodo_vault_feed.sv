// Makes A, which is public, in the plain Keccak state, 8 rows at a time. It feeds the lanes from a
// copy of each block while the next is made, and leaves the state zero.
//
// It decides a cycle ahead, so that the signals which reach every bit of K come from registers.
module xfrodo_vault_feed
  import xfrodo_keccak_pkg::lane_t, xfrodo_keccak_pkg::Lanes;
  import xfrodo_vault_pkg::*;
#(
    parameter int Groups = 1
) (
    input logic clk_i,
    input logic rst_ni,

    input logic  works_i,
    input slot_t n_i,
    input logic  has_aes_i,
    input logic  is_keygen_i,

    input logic   takes_seed_i,
    input entry_t seed_entry_i,
    input logic   starts_part_i,

    // The Keccak unit, as xfrodo_keccak has it.
    output logic                   permutes_o,
    output logic                   loads_o,
    output logic                   pads_o,
    output xfrodo_tile_pkg::seed_t words_o,
    input  logic                   block_ends_i,
    input  lane_t                  keccak_i    [Lanes],

    output step_t               step_o,
    output entry_t [Groups-1:0] scalars_o,  // A cycle after their step.
    output logic                rests_o,    // It is done with K.
    output logic                is_busy_o,
    output logic                alarm_o
);

  localparam int ShakeEntries = 2 * xfrodo_tile_pkg::TileWords, AesEntries = 8;
  typedef logic [6:0] entries_t;

  typedef struct packed {
    // The next block to be made.
    logic     has_more;
    slot_t    row;
    slot_t    column;
    // The block in K, and what K does in this cycle.
    entries_t coming;
    logic     makes;
    logic     seeds;
    logic     permutes;
    logic     copies;
    // The copy.
    entries_t left;
    slot_t    step_row;
    slot_t    step_column;
  } state_t;

  state_t state_d, state_q;

  xfrodo_vault_guarded #(
      .Width($bits(state_t))
  ) u_state (
      .clk_i,
      .rst_ni,
      .next_i (state_d),
      .value_o(state_q),
      .alarm_o
  );

  slot_t block, rest_of_row;
  logic aes_ends, aes_writes, unused_notice, ends_row, copies, makes, has_step_q;

  assign block = has_aes_i ? slot_t'(AesEntries) : slot_t'(ShakeEntries);
  assign rest_of_row = n_i - state_q.column;
  assign ends_row = rest_of_row <= block;
  assign copies = state_q.coming != '0 && !state_q.permutes && block_ends_i && aes_ends &&
      !state_q.makes && state_q.left <= entries_t'(Groups);
  assign makes = state_q.has_more && !state_q.makes && (state_q.coming == '0 || copies);

  always_comb begin
    state_d = state_q;
    {state_d.copies, state_d.makes} = {copies, makes};
    state_d.seeds = makes && !has_aes_i && state_q.column == '0;
    state_d.permutes = makes && !has_aes_i && state_q.column != '0 || state_q.seeds;

    if (state_q.left != '0) begin
      state_d.left = state_q.left - entries_t'(Groups);
      state_d.step_column = state_q.step_column + slot_t'(Groups);
      if (state_d.step_column == n_i) {state_d.step_row, state_d.step_column} = {state_q.step_row + 1'b1, slot_t'(0)};
    end
    if (copies) {state_d.left, state_d.coming} = {state_q.coming, entries_t'(0)};

    if (state_q.makes) begin
      state_d.coming = entries_t'(ends_row ? rest_of_row : block);
      state_d.column = ends_row ? '0 : state_q.column + block;
      state_d.row = state_q.row + slot_t'(ends_row);
      state_d.has_more = !(ends_row && &state_q.row[2:0]);
    end
    if (starts_part_i) state_d.has_more = 1'b1;
    if (!works_i) state_d = '0;
  end

  // ---- The blocks ----

  entry_t [7:0] seed_q;
  logic [3:0][31:0] aes_block;
  entry_t [ShakeEntries-1:0] in_keccak, copy_q;

  always_ff @(posedge clk_i) begin
    if (!works_i) seed_q <= '0;
    else if (takes_seed_i) seed_q <= {seed_entry_i, seed_q[7:1]};
  end

  xfrodo_aes u_aes (
      .clk_i,
      .rst_ni,
      .starts_i   (state_q.makes && has_aes_i),
      .key_i      (seed_q),
      .whitened_i (seed_q ^ 128'({16'(state_q.column), 16'(state_q.row)})),
      .block_o    (aes_block),
      .writes_o   (aes_writes),
      .ends_o     (aes_ends),
      .ends_soon_o(unused_notice)
  );

  assign {permutes_o, pads_o} = {state_q.permutes, state_q.seeds};
  assign loads_o = state_q.seeds || aes_writes || state_q.copies && !state_q.makes;
  assign words_o = (state_q.seeds ? {32'b0, 16'h1f, seed_q, 16'(state_q.row)} : '0) | {64'b0, aes_block};

  for (genvar lane = 0; lane < ShakeEntries / 4; lane++) begin : gen_lane
    assign in_keccak[4*lane+:4] = keccak_i[lane];
  end

  always_ff @(posedge clk_i) begin
    copy_q <= state_q.copies ? in_keccak : copy_q >> Groups * $bits(entry_t);
    has_step_q <= state_q.left != '0;
  end

  // ---- The lanes' steps: Y += A X for keygen, and else Y += X A ----

  always_comb begin
    step_o = '0;
    if (state_q.left != '0) begin
      step_o.kind = is_keygen_i ? STEP_DOT : STEP_PRODUCT;
      step_o.is_wide = 1'b1;
      step_o.factor = is_keygen_i ? state_q.step_column : state_q.step_row;
      step_o.place.slot = is_keygen_i ? state_q.step_row : state_q.step_column;
    end
  end

  assign scalars_o = has_step_q ? copy_q[Groups-1:0] : '0;
  assign rests_o = !state_q.has_more && !state_q.makes && state_q.coming == '0 && !state_q.copies;
  assign is_busy_o = !rests_o || state_q.left != '0 || !aes_ends;

  lane_t [Lanes-1:ShakeEntries/4] unused_capacity;
  for (genvar lane = ShakeEntries / 4; lane < Lanes; lane++) begin : gen_capacity
    assign unused_capacity[lane] = keccak_i[lane];
  end

endmodule
