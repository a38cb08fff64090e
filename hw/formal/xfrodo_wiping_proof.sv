// What the tile engine keeps beside M, V and Z, for any commands and pieces.
// Each output is a property: always 1. They are inductive, over several steps.
module xfrodo_wiping_proof
  import xfrodo_isa_pkg::*;
  import xfrodo_tile_pkg::*;
(
    input logic clk_i,

    input op_e                         op_i,
    input place_t                      place_i,
    input logic   [               2:0] select_i,
    input pair_t                       rs1_i,
    input pair_t                       rs2_i,
    input logic                        takes_i,
    input logic                        takes_factors_i,
    input piece_t                      piece_i,
    input xfrodo_keccak_pkg::lane_t    keccak_i[xfrodo_keccak_pkg::Lanes],

    output logic clear_wipes_the_private_copies_o,
    output logic resting_lanes_hold_nothing_o
);

  logic rests, cleared_q;

  xfrodo_tile #(
      .Lanes(4)
  ) u_dut (
      .*,
      .rst_ni       (1'b1),
      .early_op_i   (ops_t'(1) << op_i),
      .early_place_i(place_i),
      .op_i         (ops_t'(1) << op_i),
      .kept_bytes_i ('0),
      .ends_o       (),
      .ends_next_o  (),
      .busy_o       (),
      .rests_o      (rests),
      .seed_o       (),
      .answer_o     ()
  );

  always_ff @(posedge clk_i) cleared_q <= op_i == OP_TILE_CLEAR;

  assign clear_wipes_the_private_copies_o = !cleared_q || {u_dut.tile_q, u_dut.factors_q} == '0;
  assign resting_lanes_hold_nothing_o = !rests || {
    u_dut.words_q, u_dut.u_lanes.entries_q, u_dut.u_lanes.factors_q, u_dut.u_lanes.products_q,
    u_dut.u_lanes.found_q
  } == '0;

endmodule
