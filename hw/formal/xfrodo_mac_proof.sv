// The MAC against the manual's table, for all operands. Each output is a property: always 1.
module xfrodo_mac_proof
  import xfrodo_isa_pkg::*;
(
    input op_e         op_i,
    input logic [ 1:0] select_i,
    input logic [31:0] rs1_i,
    input logic [31:0] rs2_i,
    input logic [31:0] rd_i,

    output logic sums_are_right_o,
    output logic silent_for_other_operations_o
);

  localparam int Forms = 5, Selects = 4;
  localparam op_e FormOps[Forms] = '{
      OP_PQ_MAC2, OP_PQ_MAC2_P, OP_PQ_MAC2_LP, OP_PQ_MAC2_HP, OP_PQ_MAC2_B
  };

  function automatic logic [15:0] half_of(logic [31:0] word, int index);
    return word[16*index+:16];
  endfunction

  function automatic logic [15:0] byte_of(logic [31:0] word, int index);
    return {{8{word[8*index+7]}}, word[8*index+:8]};
  endfunction

  function automatic logic [15:0] product(op_e op, int select, int i);
    case (op)
      OP_PQ_MAC2:    return half_of(rs1_i, i) * half_of(rs2_i, i);
      OP_PQ_MAC2_P:  return half_of(rs1_i, i) * byte_of(rs2_i, 2 * (select % 2) + i);
      OP_PQ_MAC2_LP: return half_of(rs1_i, 0) * byte_of(rs2_i, 2 * (select % 2) + i);
      OP_PQ_MAC2_HP: return half_of(rs1_i, 1) * byte_of(rs2_i, 2 * (select % 2) + i);
      default:       return half_of(rs1_i, i) * byte_of(rs2_i, select);
    endcase
  endfunction

  // One copy for each form, since no SAT solver sees through a multiplier behind a multiplexer.
  logic [Forms-1:0][Selects-1:0][1:0] right;
  logic [Forms-1:0] is_form;
  for (genvar form = 0; form < Forms; form++) begin : gen_form
    assign is_form[form] = op_i == FormOps[form];
    for (genvar select = 0; select < Selects; select++) begin : gen_select
      logic [31:0] result;
      xfrodo_mac u_mac (
          .op_i    (ops_t'(1) << FormOps[form]),
          .select_i(2'(select)),
          .rs1_i,
          .rs2_i,
          .rd_i,
          .result_o(result)
      );
      for (genvar i = 0; i < 2; i++) begin : gen_half
        assign right[form][select][i] =
            half_of(result, i) == 16'(half_of(rd_i, i) + product(FormOps[form], select, i));
      end
    end
  end
  assign sums_are_right_o = &right;

  logic [31:0] any_result;
  xfrodo_mac u_mac (
      .op_i    (ops_t'(1) << op_i),
      .select_i,
      .rs1_i,
      .rs2_i,
      .rd_i,
      .result_o(any_result)
  );
  assign silent_for_other_operations_o = |is_form || any_result == '0;

endmodule
