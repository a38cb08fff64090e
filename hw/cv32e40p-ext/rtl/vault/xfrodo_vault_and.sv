// A gadget: c ^ (a & b) on two Boolean shares, one cycle later, by domain-oriented masking (Gross,
// Mangard and Korak, 2016). The two shares meet only in such gadgets.
//
// The sharings of a, b and c must be independent of each other and of those in the cycle before, and
// come straight from registers. fresh_i must be new and uniform in each cycle, and never held. It
// may be 0 while both shares of a are.
module xfrodo_vault_and #(
    parameter int Width = 1
) (
    input  logic                  clk_i,
    input  logic [1:0][Width-1:0] a_i,
    input  logic [1:0][Width-1:0] b_i,
    input  logic [1:0][Width-1:0] c_i,
    input  logic      [Width-1:0] fresh_i,
    output logic [1:0][Width-1:0] result_o
);

  for (genvar share = 0; share < 2; share++) begin : gen_share
    // A glitch stops at a register, so the product across the shares is masked before it is added.
    logic [Width-1:0] within_q, across_q;

    always_ff @(posedge clk_i) begin
      within_q <= a_i[share] & b_i[share] ^ c_i[share];
      across_q <= a_i[share] & b_i[1-share] ^ fresh_i;
    end

    assign result_o[share] = within_q ^ across_q;
  end

endmodule
