// AES-128 at one round a cycle. The block goes into the first four words of the Keccak state, where
// the tile engine finds it. The round keys are made on the way.
//
// Between blocks the registers follow the inputs, so the first round needs no multiplexer, and no
// round key outlives its block. The inputs must be right a cycle before the start.
module xfrodo_aes
  import xfrodo_aes_pkg::*;
#(
    parameter int Notice = 2
) (
    input logic clk_i,
    input logic rst_ni,

    input logic             starts_i,
    input logic [3:0][31:0] key_i,
    input logic [3:0][31:0] whitened_i, // The block, with the key added.

    output logic [3:0][31:0] block_o,  // Zero unless `writes_o`.
    output logic             writes_o,

    // Of a block that began before this cycle.
    output logic ends_o,      // No round is left after this cycle.
    output logic ends_soon_o  // None is left after `Notice` cycles.
);

  localparam int Rounds = 10;

  logic [Rounds-1:1] round_q;  // One bit for each round after the first.
  logic [7:0] constant_q;
  logic [3:0][31:0] state_q, key_q;
  logic running_q, goes_on;

  assign writes_o = round_q[Rounds-1];
  assign goes_on = starts_i || running_q && !writes_o;
  assign ends_o = !running_q || writes_o;
  assign ends_soon_o = round_q[Rounds-Notice-1:1] == '0;

  // Adds the next round key to a block. The S-boxes are slow, so the other words are summed first.
  function automatic logic [3:0][31:0] plus_next_key(logic [3:0][31:0] block, logic [3:0][31:0] key,
                                                     logic [7:0] round_constant);
    logic [31:0] sum = 32'(round_constant), word;
    for (int row = 0; row < 4; row++) word[8*row+:8] = SBox[key[3][8*((row+1)%4)+:8]];
    for (int i = 0; i < 4; i++) begin
      sum ^= key[i];
      plus_next_key[i] = block[i] ^ (word ^ sum);
    end
  endfunction

  function automatic logic [3:0][31:0] substituted(logic [3:0][31:0] block);
    for (int i = 0; i < 4; i++) begin
      for (int row = 0; row < 4; row++) substituted[i][8*row+:8] = SBox[block[(i+row)%4][8*row+:8]];
    end
  endfunction

  function automatic logic [3:0][31:0] mixed_columns(logic [3:0][31:0] block);
    logic [3:0][31:0] terms;
    for (int i = 0; i < 4; i++) begin
      for (int row = 0; row < 4; row++) terms[row] = from_row(mixed(block[i][8*row+:8]), 2'(row));
      mixed_columns[i] = (terms[0] ^ terms[1]) ^ (terms[2] ^ terms[3]);
    end
  endfunction

  // The rounds are inside branches, so that a simulator skips them in other cycles.
  always_comb begin
    block_o = '0;
    if (writes_o) block_o = plus_next_key(substituted(state_q), key_q, constant_q);
  end

  // The reset also keeps Yosys from moving the S-boxes in front of these registers, as a ROM.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {state_q, key_q, constant_q} <= '0;
    end else if (goes_on) begin
      state_q <= plus_next_key(mixed_columns(substituted(state_q)), key_q, constant_q);
      key_q <= plus_next_key('0, key_q, constant_q);
      constant_q <= twice(constant_q);
    end else begin
      {state_q, key_q, constant_q} <= {whitened_i, key_i, 8'h01};
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {round_q, running_q} <= '0;
    else {round_q, running_q} <= {round_q[Rounds-2:1], starts_i, goes_on};
  end

endmodule
