// trivium.*: the state T, and its stream at 32 bits an instruction.
module xfrodo_trivium
  import xfrodo_isa_pkg::*;
  import xfrodo_trivium_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  ops_t        op_i,
    input  logic        commit_i,
    input  logic [31:0] data_i,
    output logic [31:0] result_o
);

  trivium_t state_q;

  assign result_o = op_i[OP_TRIVIUM_NEXT] ? next_word(state_q) :
                    op_i[OP_TRIVIUM_SHIFT] ? state_q[31:0] : '0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q <= '0;
    end else if (commit_i && op_i[OP_TRIVIUM_SHIFT]) begin
      state_q <= {data_i, state_q[287:32]};
    end else if (commit_i && op_i[OP_TRIVIUM_NEXT]) begin
      state_q <= after_a_word(state_q);
    end
  end

endmodule
