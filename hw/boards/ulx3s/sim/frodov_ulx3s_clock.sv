// In place of the PLL in a simulation, where the pin has the fastest clock.
module frodov_ulx3s_clock #(
    parameter int MHZ = 25,
    parameter int EngineClock = 1
) (
    input  logic clk_25mhz_i,
    output logic clk_o,
    output logic clk_engine_o,
    output logic locked_o
);

  logic unused_mhz, passes_q;

  assign unused_mhz = ^MHZ;
  assign clk_engine_o = clk_25mhz_i;
  // A gate and no divider, so that both edges come in the same step of the simulator.
  always_ff @(negedge clk_25mhz_i) passes_q <= EngineClock == 1 || !passes_q;
  assign clk_o = clk_25mhz_i && passes_q;
  assign locked_o = 1'b1;

endmodule
