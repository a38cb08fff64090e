// Decides in which cycles the Keccak state goes through a round, and through which.
module xfrodo_keccak_control
  import xfrodo_isa_pkg::*;
  import xfrodo_keccak_pkg::*;
#(
    parameter int RoundsPerCycle = 1,
    parameter int Notice         = 2
) (
    input logic clk_i,
    input logic rst_ni,

    input ops_t       op_i,
    input logic [4:0] round_i,
    input logic       permutes_i,

    output logic       round_en_o,
    output logic [4:0] round_o,
    output logic       clear_o,

    // Of a permutation that began before this cycle.
    output logic ends_o,      // No round is left after this cycle.
    output logic ends_soon_o  // None is left after `Notice` cycles.
);

  localparam logic [4:0] LastRound = 5'(Rounds - RoundsPerCycle);

  logic [4:0] round_q;  // The first round of this cycle.
  logic running_q, was_reset_q, permuting;

  assign permuting = running_q || op_i[OP_KECCAK_F1600_ALL] || op_i[OP_KECCAK_F1600_COUNT] ||
      permutes_i;
  assign round_en_o = permuting || op_i[OP_KECCAK_F1600];
  assign round_o = op_i[OP_KECCAK_F1600] ? round_i : round_q;
  // The state has no reset of its own, which would take 5 kGE.
  assign clear_o = op_i[OP_KECCAK_CLEAR] || was_reset_q;

  assign ends_o = !running_q || round_q == LastRound;
  assign ends_soon_o = !running_q || round_q >= 5'(Rounds - Notice * RoundsPerCycle);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {round_q, running_q} <= '0;
      was_reset_q <= 1'b1;
    end else begin
      if (permuting) round_q <= round_q == LastRound ? '0 : round_q + 5'(RoundsPerCycle);
      running_q   <= permuting && round_q != LastRound;
      was_reset_q <= 1'b0;
    end
  end

`ifdef XFRODO_ASSERT_ON
  a_state_is_left_alone_while_running :
  assert property (@(posedge clk_i) disable iff (!rst_ni)
    running_q |-> ~|(op_i & WAITS_FOR_KECCAK) && !permutes_i);
`endif

endmodule
