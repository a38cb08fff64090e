// The rounds of Keccak and of AES, for every way to start them. xfrodo_boundary_proof shows that
// nothing starts while they run. Each output is a property: always 1. Together they are inductive.
module xfrodo_rounds_proof
  import xfrodo_isa_pkg::*;
  import xfrodo_keccak_pkg::*;
#(
    parameter int RoundsPerCycle = 1
) (
    input logic clk_i,

    input op_e              op_i,
    input logic [ 4:0]      round_i,
    input logic [ 5:0]      index_i,
    input logic [31:0]      data_i,
    input logic             encrypts_i,
    input logic [ 3:0][31:0] key_i,

    output logic permutation_is_24_rounds_in_order_o,
    output logic state_is_otherwise_kept_o,
    output logic aes_is_10_rounds_o,
    output logic no_round_key_outlives_its_block_o
);

  // The specification: the rounds that a permutation still owes, and those that a block has had.
  logic [4:0] owed_q, next_round;
  logic [3:0] aes_done_q;
  op_e op;
  logic permutes, encrypts, aes_writes, may_differ_q;
  lane_t lanes[Lanes];
  logic [Lanes-1:0][63:0] state, earlier_state_q;
  logic [3:0][31:0] earlier_key_q;

  assign op = owed_q == '0 ? op_i : OP_NONE;
  assign permutes = owed_q != '0 || op inside {OP_KECCAK_F1600_ALL, OP_KECCAK_F1600_COUNT};
  assign next_round = owed_q == '0 ? '0 : 5'd24 - owed_q;
  assign encrypts = aes_done_q != '0 || encrypts_i;
  for (genvar i = 0; i < Lanes; i++) begin : gen_lane
    assign state[i] = lanes[i];
  end

  xfrodo_keccak #(
      .RoundsPerCycle(RoundsPerCycle)
  ) u_keccak (
      .clk_i,
      .rst_ni     (1'b1),
      .op_i       (ops_t'(1) << op),
      .round_i,
      .index_i,
      .data_i,
      .permutes_i (1'b0),
      .load_i     (1'b0),
      .pads_i     (1'b0),
      .seed_i     ('0),
      .state_o    (lanes),
      .word_o     (),
      .ends_o     (),
      .ends_soon_o()
  );

  xfrodo_aes u_aes (
      .clk_i,
      .rst_ni     (1'b1),
      .starts_i   (encrypts && aes_done_q == '0),
      .key_i,
      .whitened_i (key_i),
      .block_o    (),
      .writes_o   (aes_writes),
      .ends_o     (),
      .ends_soon_o()
  );

  always_ff @(posedge clk_i) begin
    if (permutes) owed_q <= 5'd24 - next_round - 5'(RoundsPerCycle);
    if (encrypts) aes_done_q <= aes_done_q == 4'd9 ? '0 : aes_done_q + 1'b1;
    may_differ_q <= permutes || op inside {OP_KECCAK_CLEAR, OP_KECCAK_F1600, OP_KECCAK_XOR} ||
        u_keccak.u_control.was_reset_q;
    {earlier_state_q, earlier_key_q} <= {state, key_i};
  end

  assign permutation_is_24_rounds_in_order_o = owed_q < 5'd24 && owed_q % RoundsPerCycle == 0 &&
      u_keccak.u_control.round_q == next_round && u_keccak.u_control.running_q == (owed_q != '0) &&
      u_keccak.round_en == (permutes || op == OP_KECCAK_F1600) &&
      u_keccak.round == (op == OP_KECCAK_F1600 ? round_i : next_round);
  assign state_is_otherwise_kept_o = may_differ_q || state == earlier_state_q;

  assign aes_is_10_rounds_o = aes_done_q < 4'd10 && aes_writes == (aes_done_q == 4'd9) &&
      u_aes.running_q == (aes_done_q != '0) && u_aes.round_q == 9'(10'd1 << aes_done_q >> 1);
  assign no_round_key_outlives_its_block_o =
      aes_done_q != '0 || u_aes.key_q == earlier_key_q && u_aes.state_q == earlier_key_q;

endmodule
