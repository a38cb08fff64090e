// Three free-running rings of inverters. Their jitter is the board's noise.
module frodov_ulx3s_oscillators (
    input  logic       clk_i,
    output logic [2:0] levels_o
);

  // Their lengths are primes, so that one does not readily lock on to another.
  localparam int Lengths[3] = '{3, 5, 7};

  for (genvar ring = 0; ring < 3; ring++) begin : gen_ring
    logic [Lengths[ring]-1:0] nodes;
    for (genvar i = 0; i < Lengths[ring]; i++) begin : gen_inverter
      (* keep *)
      LUT4 #(
          .INIT(16'h5555)
      ) u_inverter (
          .A(nodes[i]),
          .B(1'b0),
          .C(1'b0),
          .D(1'b0),
          .Z(nodes[(i+1)%Lengths[ring]])
      );
    end
    always_ff @(posedge clk_i) levels_o[ring] <= nodes[0];
  end

endmodule
