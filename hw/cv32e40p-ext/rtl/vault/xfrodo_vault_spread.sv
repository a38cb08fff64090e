// A gadget, for a product of two secrets. Each share of the scalar goes to the lanes of both shares
// of the factor, as if it were public, and the two products add up in a sum that is masked.
//
// The scalar's shares come 4 and 8 cycles after the entry. So no probe of the lanes, whose registers
// hold up to three steps, sees both, or sees one beside the entry itself.
module xfrodo_vault_spread #(
    parameter int Width = 16
) (
    input logic clk_i,

    input logic                  takes_i,  // At most in every third cycle.
    input logic [1:0][Width-1:0] entry_i,
    input logic      [Width-1:0] public_i,  // Zero while there is a share.

    output logic [Width-1:0] scalar_o
);

  logic [1:0][Width-1:0] delayed;
  logic [Width-1:0] scalar_q;

  for (genvar share = 0; share < 2; share++) begin : gen_share
    localparam int Delay = 3 + 4 * share;
    logic [Delay-1:0][Width-1:0] line_q;

    always_ff @(posedge clk_i) line_q <= {line_q[Delay-2:0], takes_i ? entry_i[share] : '0};
    assign delayed[share] = line_q[Delay-1];
  end

  always_ff @(posedge clk_i) scalar_q <= delayed[0] | delayed[1] | public_i;
  assign scalar_o = scalar_q;

endmodule
