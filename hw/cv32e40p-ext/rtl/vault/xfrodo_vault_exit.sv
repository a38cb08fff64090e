// A gadget, and the only way out of the vault: for one share of an entry, or for the sum of both if
// that is public. Each share is stopped in a register unless it is to go out.
module xfrodo_vault_exit #(
    parameter int Width = 16
) (
    input logic clk_i,

    input logic [1:0]            lets_out_i,
    input logic [Width-1:0]      kept_bits_i,
    input logic [1:0][Width-1:0] entry_i,

    output logic [Width-1:0] entry_o  // Two cycles later.
);

  logic [1:0][Width-1:0] let_out;
  // Apart, since the leakage test hides the one from the CPU and follows the other.
  logic [Width-1:0] public_q, share_q;
  logic is_public_q;

  for (genvar share = 0; share < 2; share++) begin : gen_share
    logic [Width-1:0] let_out_q;
    always_ff @(posedge clk_i) let_out_q <= lets_out_i[share] ? entry_i[share] & kept_bits_i : '0;
    assign let_out[share] = let_out_q;
  end

  always_ff @(posedge clk_i) begin
    is_public_q <= &lets_out_i;
    public_q <= is_public_q ? let_out[0] + let_out[1] & kept_bits_i : '0;
    share_q <= is_public_q ? '0 : let_out[0] | let_out[1];
  end

  assign entry_o = public_q | share_q;

endmodule
