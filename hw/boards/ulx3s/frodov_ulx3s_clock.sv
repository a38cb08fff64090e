// The ECP5's PLL. Its oscillator runs at 24 * 25 MHz, and two more outputs divide that. Their
// dividers start together, so their rising edges are aligned.
module frodov_ulx3s_clock #(
    parameter int MHZ = 25,
    parameter int EngineClock = 1
) (
    input  logic clk_25mhz_i,
    output logic clk_o,
    output logic clk_engine_o,
    output logic locked_o
);

  logic feedback;

  // The loop filter's values are those that Project Trellis's ecppll gives.
  (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
      .CLKI_DIV    (1),
      .CLKFB_DIV   (1),
      .FEEDBK_PATH ("CLKOP"),
      .CLKOP_ENABLE("ENABLED"),
      .CLKOP_DIV   (24),
      .CLKOP_CPHASE(9),
      .CLKOS_ENABLE("ENABLED"),
      .CLKOS_DIV   (600 / MHZ),
      .CLKOS2_ENABLE(EngineClock == 1 ? "DISABLED" : "ENABLED"),
      .CLKOS2_DIV  (600 / MHZ / EngineClock)
  ) u_pll (
      .CLKI        (clk_25mhz_i),
      .CLKFB       (feedback),
      .CLKOP       (feedback),
      .CLKOS       (clk_o),
      .CLKOS2      (clk_engine_o),
      .LOCK        (locked_o),
      .RST         (1'b0),
      .STDBY       (1'b0),
      .PLLWAKESYNC (1'b0),
      .ENCLKOP     (1'b0),
      .PHASESEL0   (1'b0),
      .PHASESEL1   (1'b0),
      .PHASEDIR    (1'b1),
      .PHASESTEP   (1'b1),
      .PHASELOADREG(1'b1)
  );

endmodule
