// Trivium, 32 steps at a time. No tap lies within 64 steps of an input, so they are independent.
module xfrodo_trivium
  import xfrodo_isa_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  ops_t        op_i,
    input  logic        commit_i,
    input  logic [31:0] data_i,
    output logic [31:0] result_o
);

  // The specification's s_i is bit 288 - i.
  logic [32*TRIVIUM_WORDS-1:0] state_q;

  // The values that s_i takes in the next 32 steps, the first in bit 0.
  function automatic logic [31:0] s(logic [32*TRIVIUM_WORDS-1:0] state, int i);
    return state[288-i+:32];
  endfunction

  logic [31:0] t1, t2, t3;
  assign t1 = s(state_q, 66) ^ s(state_q, 93);
  assign t2 = s(state_q, 162) ^ s(state_q, 177);
  assign t3 = s(state_q, 243) ^ s(state_q, 288);

  assign result_o = op_i[OP_TRIVIUM_NEXT] ? t1 ^ t2 ^ t3 :
                    op_i[OP_TRIVIUM_SHIFT] ? state_q[31:0] : '0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= '0;
    end else if (commit_i && op_i[OP_TRIVIUM_SHIFT]) begin
      state_q <= {data_i, state_q[287:32]};
    end else if (commit_i && op_i[OP_TRIVIUM_NEXT]) begin
      state_q <= {t3 ^ s(state_q, 286) & s(state_q, 287) ^ s(state_q, 69), state_q[287:32]};
      state_q[288-94-:32] <= t1 ^ s(state_q, 91) & s(state_q, 92) ^ s(state_q, 171);
      state_q[288-178-:32] <= t2 ^ s(state_q, 175) & s(state_q, 176) ^ s(state_q, 264);
    end
  end

endmodule
