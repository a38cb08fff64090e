// In place of the PLL in a simulation, where the pin has the core's clock.
module frodov_ulx3s_clock #(
    parameter int MHZ = 25
) (
    input  logic clk_25mhz_i,
    output logic clk_o,
    output logic locked_o
);

  logic unused_mhz;

  assign unused_mhz = ^MHZ;
  assign clk_o = clk_25mhz_i;
  assign locked_o = 1'b1;

endmodule
