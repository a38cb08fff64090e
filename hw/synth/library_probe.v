// What a cell library makes of these two tells its NAND gate's area and its flip-flop's speed.
module gate (input a, input b, output y);
  assign y = ~(a & b);
endmodule

module top (input clk_i, input d_i, output reg q_o);
  reg first;
  always @(posedge clk_i) {q_o, first} <= {first, d_i};
endmodule
