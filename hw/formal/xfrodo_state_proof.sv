// The tile engine and Trivium inside the extension, for every sequence of instructions and stalls.
// Each output is a property: always 1. Together they are inductive.
//
// The inputs are as free as in xfrodo_control_proof.
module xfrodo_state_proof
  import xfrodo_isa_pkg::*;
  import xfrodo_tile_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic [31:0] id_instr_i,
    input index_t      id_rs1_i,
    input logic        id_decoding_i,
    input logic        id_willing_i,
    input logic        ex_done_i,
    input logic [31:0] ex_rs1_i,
    input logic [31:0] ex_rs2_i,

    output logic only_issued_instructions_execute_o,
    output logic the_engine_never_meets_a_running_permutation_o,
    output logic clear_wipes_the_private_copies_o,
    output logic trivium_moves_only_as_ex_ends_o
);

  localparam units_t Units = UNIT_KECCAK | UNIT_TILE | UNIT_TRIVIUM;

  logic id_stall, id_valid;
  assign id_valid = id_willing_i && ex_done_i && !id_stall;

  xfrodo_extension #(
      .Units    (Units),
      .TileLanes(4)
  ) u_dut (
      .clk_i,
      .rst_ni,
      .id_instr_i,
      .id_rs1_i,
      .id_decoding_i,
      .id_valid_i (id_valid),
      .id_claim_o (),
      .id_ports_o (),
      .id_stall_o (id_stall),
      .ex_done_i,
      .ex_rs1_i,
      .ex_rs2_i,
      .ex_rd_i    ('0),
      .ex_active_o(),
      .ex_result_o()
  );

  decoded_t id_decoded;
  op_e op_q, committed_q;
  logic [32*TileWords+5*Columns-1:0] copies;
  logic [287:0] trivium, earlier_trivium_q;

  assign id_decoded = decode(id_instr_i);
  assign copies = {u_dut.gen_tile.u_tile.tile_q, u_dut.gen_tile.u_tile.factors_q};
  assign trivium = u_dut.gen_trivium.u_trivium.state_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      op_q <= OP_NONE;
      committed_q <= OP_NONE;
      earlier_trivium_q <= '0;
    end else begin
      if (ex_done_i) begin
        op_q <= id_valid && id_decoding_i && |(id_decoded.units & Units) ? id_decoded.op : OP_NONE;
      end
      committed_q <= ex_done_i ? op_q : OP_NONE;
      earlier_trivium_q <= trivium;
    end
  end

  assign only_issued_instructions_execute_o =
      u_dut.ex_op_q == (op_q == OP_NONE ? '0 : ops_t'(1) << op_q);
  assign the_engine_never_meets_a_running_permutation_o =
      !(op_q inside {OP_TILE_SEED, OP_TILE_MAC, OP_TILE_DOT}) ||
      u_dut.gen_keccak.u_keccak.u_control.round_q == '0;
  assign clear_wipes_the_private_copies_o = committed_q != OP_TILE_CLEAR || copies == '0;
  assign trivium_moves_only_as_ex_ends_o =
      committed_q inside {OP_TRIVIUM_NEXT, OP_TRIVIUM_SHIFT} || trivium == earlier_trivium_q;

endmodule
