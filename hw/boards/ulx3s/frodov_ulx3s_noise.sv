// The board's noise source: one raw sample of the rings in every 256 cycles, in which their jitter
// adds up. Nobody has measured its entropy.
module frodov_ulx3s_noise (
    input  logic clk_i,
    input  logic rst_ni,
    output logic valid_o,
    output logic sample_o
);

  logic [2:0] levels;
  logic [7:0] cycles_q;

  frodov_ulx3s_oscillators u_oscillators (
      .clk_i,
      .levels_o(levels)
  );

  // The second register, so that a level which was caught in between has settled.
  always_ff @(posedge clk_i) sample_o <= ^levels;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) cycles_q <= '0;
    else cycles_q <= cycles_q + 1'b1;
  end
  assign valid_o = cycles_q == '1;

endmodule
