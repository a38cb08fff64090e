// SHAKE on the masked Keccak. An entry takes two cycles, in or out.
//
// Every input that it hashes ends within its block, so only the output goes on into further blocks.
module xfrodo_vault_sponge
  import xfrodo_vault_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic works_i,
    input logic wipes_i,
    input logic is_shake128_i,

    // At most one of these, and only when it is ready. `byte_i` is the operand of the first three.
    input logic       starts_i,  // With that as its first byte, unless it is zero.
    input logic       moves_i,   // To that byte of the block, which begins a lane.
    input logic       skips_i,   // So many blocks of output, from the start of one.
    input logic [7:0] byte_i,
    input logic       ends_input_i,
    input logic       squeezes_i,

    input  logic    absorbs_i,
    input  shares_t entry_i,
    output logic    gives_o,  // A cycle after squeezes_i.
    output shares_t entry_o,

    input  logic [199:0] fresh_i,
    output logic         is_ready_o,
    output logic         is_busy_o,
    output logic         alarm_o
);

  typedef enum logic [1:0] {
    ABSORBING,
    SEPARATING,
    PADDING,
    SQUEEZING
  } mode_e;

  typedef struct packed {
    mode_e      mode;
    logic [7:0] position;
    logic [7:0] operand;  // The byte that comes next, or while squeezing the blocks to skip.
    logic       is_halfway;
  } state_t;

  localparam logic [7:0] Suffix = 8'h1f, LastByte = 8'h80;

  state_t state_d, state_q;
  logic keccak_is_busy, state_alarm, keccak_alarm;
  logic [7:0] rate, constant;
  logic separates, pads, is_last_byte, is_used_up, permutes, turns;
  logic [1:0][7:0] given, taken;

  xfrodo_vault_guarded #(
      .Width($bits(state_t))
  ) u_state (
      .clk_i,
      .rst_ni,
      .next_i (state_d),
      .value_o(state_q),
      .alarm_o(state_alarm)
  );

  assign rate = is_shake128_i ? 8'd168 : 8'd136;
  assign separates = state_q.mode == SEPARATING && !keccak_is_busy;
  assign pads = state_q.mode == PADDING;
  assign is_last_byte = state_q.position == rate - 1'b1;
  assign is_used_up = state_q.mode == SQUEEZING && (state_q.position == rate || state_q.operand != '0);
  assign permutes = is_used_up && !keccak_is_busy;
  assign turns = separates || pads || absorbs_i || squeezes_i || state_q.is_halfway;
  assign constant = (separates || pads ? state_q.operand : '0) | (pads && is_last_byte ? LastByte : '0);

  assign is_ready_o = state_q.mode inside {ABSORBING, SQUEEZING} && !is_used_up && !keccak_is_busy;
  // A permutation holds up no line that can do without the hash.
  assign is_busy_o = state_q.is_halfway || !works_i && !wipes_i && keccak_is_busy;
  assign gives_o = state_q.is_halfway && state_q.mode == SQUEEZING;
  assign alarm_o = state_alarm || keccak_alarm;

  always_comb begin
    state_d = state_q;
    state_d.is_halfway = absorbs_i || squeezes_i;
    if (turns) state_d.position = state_q.position + 1'b1;
    if (separates) {state_d.mode, state_d.operand} = {ABSORBING, 8'b0};
    if (pads) {state_d.mode, state_d.operand} = {is_last_byte ? SQUEEZING : PADDING, 8'b0};
    if (permutes) {state_d.position, state_d.operand} = {8'b0, state_q.operand - 8'(state_q.operand != '0)};

    if (starts_i) state_d = '{byte_i == '0 ? ABSORBING : SEPARATING, '0, byte_i, 1'b0};
    if (moves_i) state_d.position = byte_i;
    if (skips_i) state_d.operand = byte_i;
    if (ends_input_i) {state_d.mode, state_d.operand} = {PADDING, Suffix};
    if (!works_i) state_d = '0;
  end

  for (genvar share = 0; share < 2; share++) begin : gen_share
    logic [7:0] second_in_q, first_out_q;

    always_ff @(posedge clk_i) begin
      second_in_q <= absorbs_i ? entry_i[share][15:8] : '0;
      first_out_q <= squeezes_i ? taken[share] : '0;
    end

    assign given[share] = (absorbs_i ? entry_i[share][7:0] : '0) | second_in_q | (share == 0 ? constant : '0);
    assign entry_o[share] = {gives_o ? taken[share] : '0, first_out_q};
  end

  xfrodo_vault_keccak u_keccak (
      .clk_i,
      .rst_ni,
      .clear_i  (starts_i || wipes_i && !keccak_is_busy),
      .permute_i(permutes),
      .turn_i   (turns),
      .lane_i   (state_q.position[7:3]),
      .byte_i   (given),
      .byte_o   (taken),
      .busy_o   (keccak_is_busy),
      .alarm_o  (keccak_alarm),
      .fresh_i
  );

endmodule
