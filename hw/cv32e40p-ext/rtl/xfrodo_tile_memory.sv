// The tile engine's M: one port, read without a clock, so that it fits an FPGA's LUT RAM.
module xfrodo_tile_memory
  import xfrodo_tile_pkg::*;
#(
    parameter int Banks = 8
) (
    input logic clk_i,

    input  logic  [      5:0] slot_i,
    input  logic  [      2:0] column_i,  // Any of the `Banks` columns that are accessed together.
    output pair_t [Banks-1:0] pairs_o,   // Not defined past the last slot.
    input  logic  [Banks-1:0] write_i,
    input  pair_t [Banks-1:0] pairs_i
);

  localparam int Rows = Slots * Columns / Banks;

  logic [32*Banks-1:0] words_q[Rows];
  logic [$clog2(Rows)-1:0] row;

  assign row = $clog2(Rows)'({slot_i, column_i} / 9'(Banks));
  assign pairs_o = words_q[row];

  always_ff @(posedge clk_i) begin
    for (int bank = 0; bank < Banks; bank++) begin
      if (write_i[bank] && slot_i < 6'(Slots)) words_q[row][32*bank+:32] <= pairs_i[bank];
    end
  end

endmodule
