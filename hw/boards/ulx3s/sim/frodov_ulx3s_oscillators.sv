// In place of the rings, which a simulator without delays cannot run. It says nothing of their noise.
module frodov_ulx3s_oscillators (
    input  logic       clk_i,
    output logic [2:0] levels_o
);

  always_ff @(posedge clk_i) levels_o <= 3'($urandom);

endmodule
