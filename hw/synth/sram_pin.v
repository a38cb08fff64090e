// The pins of an SRAM macro; see sram_map.v. They have no area. For timing, each becomes the
// flip-flop that is inside it here.
module frodov_sram_input (input CLK, input D, output reg Q);
  always @(posedge CLK) Q <= D;
endmodule

module frodov_sram_output (input CLK, input D, output reg Q);
  always @(posedge CLK) Q <= D;
endmodule
