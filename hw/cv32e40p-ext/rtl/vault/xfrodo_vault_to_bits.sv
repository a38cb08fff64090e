// A gadget: from two shares that add up to a number to Boolean shares of its bits. It is a serial
// adder, and takes a bit of each share in every second cycle, the lowest first.
module xfrodo_vault_to_bits (
    input logic clk_i,

    input logic       takes_i,
    input logic       is_first_i,
    input logic [1:0] bits_i,
    input logic [3:0] fresh_i,

    output logic [1:0] sum_o  // In the cycle after takes_i.
);

  // Each term gets Boolean shares of its own. Between two bits, all these are zero.
  logic [1:0] first, second, carry;
  logic [1:0][1:0] left, right, carries;
  logic has_bits_q;

  always_ff @(posedge clk_i) has_bits_q <= takes_i;

  for (genvar share = 0; share < 2; share++) begin : gen_share
    logic first_q, second_q, carry_q;

    always_ff @(posedge clk_i) begin
      first_q  <= takes_i && (share == 0 && bits_i[0]) ^ fresh_i[0];
      second_q <= takes_i && (share == 1 && bits_i[1]) ^ fresh_i[1];
      carry_q  <= takes_i && !is_first_i && ^carries[share];
    end

    assign {first[share], second[share], carry[share]} = {first_q, second_q, carry_q};
    assign left[share] = {first[share], first[share] ^ second[share]};
    assign right[share] = {second[share], carry[share]};
  end

  xfrodo_vault_and #(
      .Width(2)
  ) u_and (
      .clk_i,
      .a_i     (left),
      .b_i     (right),
      .c_i     ('0),
      .fresh_i (has_bits_q ? fresh_i[3:2] : '0),
      .result_o(carries)
  );

  assign sum_o = first ^ second ^ carry;

endmodule
