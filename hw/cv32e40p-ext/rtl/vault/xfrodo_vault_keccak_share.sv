// One share of the masked Keccak's state, with the linear steps. It never sees the other share.
module xfrodo_vault_keccak_share
  import xfrodo_keccak_pkg::*;
  import xfrodo_vault_keccak_pkg::*;
(
    input  logic           clk_i,
    input  control_t       control_i,
    input  slices_t        after_iota_i,
    input  logic     [7:0] byte_i,
    output slices_t        slices_o
);

  lane_t [Lanes-1:0] state_d, state_q;
  slices_t result;
  logic [4:0][7:0] parity;
  // Theta needs the slice before the first of the eight. Slice 0 gets that of slice 63 last of all.
  logic [4:0] last_parity_d, last_parity_q;

  assign result = control_i.has_result ? after_iota_i : '0;

  for (genvar x = 0; x < 5; x++) begin : gen_column
    assign parity[x] = control_i.has_theta ?
        result[x] ^ result[x+5] ^ result[x+10] ^ result[x+15] ^ result[x+20] : '0;
    assign last_parity_d[x] = parity[x][7];

    for (genvar y = 0; y < 5; y++) begin : gen_lane
      localparam int Lane = x + 5 * y, Left = (x + 4) % 5, Right = (x + 1) % 5;
      // Pi brings lane (x + 3y, x) here.
      localparam int FromX = (x + 3 * y) % 5, From = FromX + 5 * x;
      logic [7:0] top;
      lane_t moved;

      assign slices_o[Lane] = state_q[Lane][7:0];
      assign top = control_i.in_pass ?
          result[Lane] ^ parity[Left] ^ {parity[Right][6:0], last_parity_q[Right]} :
          slices_o[Lane] ^ byte_i;
      assign moved = rotate(state_q[From] ^ 64'(last_parity_q[(FromX+1)%5]), RhoOffsets[From]);
      assign state_d[Lane] = control_i.has_rho_pi ? moved :
          control_i.turns[Lane] ? {top, state_q[Lane][63:8]} : state_q[Lane];
    end
  end

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    last_parity_q <= last_parity_d;
  end

endmodule
