// A gadget: from Boolean shares of a number in two's complement to shares that add up to it, two
// cycles later.
//
// A bit with the shares p and q is q if p is 0, and else 1 - q. So q is split into two random terms,
// and p then only decides their signs. fresh_i must be new and uniform, or 0 while both shares are.
module xfrodo_vault_to_sum #(
    parameter int Bits  = 5,
    parameter int Width = 16
) (
    input  logic                                  clk_i,
    input  logic [1:0][Bits-1:0]                  number_i,
    input  logic [Bits*Width-Bits*(Bits-1)/2-1:0] fresh_i,  // The terms of bit i end in i zeros.
    output logic [1:0][Width-1:0]                 sum_o
);

  function automatic logic [Width-1:0] weight(int i);
    return i == Bits - 1 ? -(Width'(1) << i) : Width'(1) << i;
  endfunction

  logic [Bits-1:0][Width-1:0] terms[2];
  logic [Bits-1:0] signs_q;

  for (genvar i = 0; i < Bits; i++) begin : gen_bit
    logic [Width-1:0] mask;
    assign mask = Width'(fresh_i[Width*i-i*(i-1)/2+:Width-i]) << i;
    assign terms[1][i] = mask;
    assign terms[0][i] = (number_i[1][i] ? weight(i) : '0) - mask;
  end

  always_ff @(posedge clk_i) signs_q <= number_i[0];

  for (genvar share = 0; share < 2; share++) begin : gen_share
    logic [Bits-1:0][Width-1:0] terms_q;
    logic [Width-1:0] sum_d, sum_q;

    always_comb begin
      sum_d = '0;
      for (int i = 0; i < Bits; i++) begin
        sum_d += terms_q[i] ^ {Width{signs_q[i]}} << i;
        sum_d += signs_q[i] ? (Width'(1) << i) + (share == 0 ? weight(i) : '0) : '0;
      end
    end

    always_ff @(posedge clk_i) {terms_q, sum_q} <= {terms[share], sum_d};
    assign sum_o[share] = sum_q;
  end

endmodule
