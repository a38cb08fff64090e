// A rule for Yosys's techmap. The solver knows steps and no clocks, so here a clock is 1 in each step
// that ends with one of its edges.
(* techmap_celltype = "$dff" *)
module clock_as_enable (CLK, D, Q);
  parameter WIDTH = 1, CLK_POLARITY = 1;
  input CLK;
  input [WIDTH-1:0] D;
  output [WIDTH-1:0] Q;
  \$ff #(.WIDTH(WIDTH)) _TECHMAP_REPLACE_ (.D(CLK ? D : Q), .Q(Q));
endmodule
