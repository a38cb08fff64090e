// pq.mac2: two multiply-accumulates modulo 2^16. Its forms differ only in their factors.
module xfrodo_mac
  import xfrodo_isa_pkg::*;
(
    input  ops_t        op_i,
    input  logic [ 1:0] select_i,
    input  logic [31:0] rs1_i,
    input  logic [31:0] rs2_i,
    input  logic [31:0] rd_i,
    output logic [31:0] result_o
);

  logic active;
  assign active = op_i[OP_PQ_MAC2] || op_i[OP_PQ_MAC2_P] || op_i[OP_PQ_MAC2_LP] ||
      op_i[OP_PQ_MAC2_HP] || op_i[OP_PQ_MAC2_B];

  for (genvar lane = 0; lane < 2; lane++) begin : gen_lane
    logic half;
    logic [1:0] byte_index;
    logic [15:0] left, right;

    assign half = op_i[OP_PQ_MAC2_HP] || !op_i[OP_PQ_MAC2_LP] && lane == 1;
    assign byte_index = op_i[OP_PQ_MAC2_B] ? select_i : {select_i[0], lane == 1};
    assign left = rs1_i[16*half+:16];
    assign right = op_i[OP_PQ_MAC2] ? rs2_i[16*lane+:16] : 16'(signed'(rs2_i[8*byte_index+:8]));
    assign result_o[16*lane+:16] = active ? rd_i[16*lane+:16] + left * right : '0;
  end

endmodule
