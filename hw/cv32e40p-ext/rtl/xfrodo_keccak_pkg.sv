// The constants of Keccak-f[1600], computed as FIPS 202 defines them. Lane (x, y) is x + 5y.
package xfrodo_keccak_pkg;

  localparam int Lanes = xfrodo_isa_pkg::KECCAK_WORDS / 2;
  localparam int Rounds = 24;

  typedef logic [63:0] lane_t;

  function automatic lane_t rotate(lane_t lane, logic [5:0] distance);
    return lane << distance | lane >> (7'd64 - 7'(distance));
  endfunction

  function automatic logic [Lanes-1:0][5:0] rho_offsets();
    int x = 1, y = 0, next_y;
    rho_offsets = '0;
    for (int t = 0; t < Lanes - 1; t++) begin
      rho_offsets[x+5*y] = 6'((t + 1) * (t + 2) / 2);
      next_y = (2 * x + 3 * y) % 5;
      x = y;
      y = next_y;
    end
  endfunction

  // Bit j of an entry belongs at bit 2^j - 1 of lane 0.
  function automatic logic [31:0][6:0] iota_bits();
    logic [7:0] lfsr = 8'h01;
    iota_bits = '0;
    for (int round = 0; round < Rounds; round++) begin
      for (int j = 0; j < 7; j++) begin
        iota_bits[round][j] = lfsr[0];
        lfsr = lfsr << 1 ^ (lfsr[7] ? 8'h71 : 8'h00);
      end
    end
  endfunction

  localparam logic [Lanes-1:0][5:0] RhoOffsets = rho_offsets();
  localparam logic [31:0][6:0] IotaBits = iota_bits();

  function automatic lane_t round_constant(logic [4:0] round);
    round_constant = '0;
    for (int j = 0; j < 7; j++) round_constant[2**j-1] = IotaBits[round][j];
  endfunction

endpackage
