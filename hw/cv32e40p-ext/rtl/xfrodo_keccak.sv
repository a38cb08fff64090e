// The Keccak state, with one or two rounds a cycle and access to one 32-bit word.
module xfrodo_keccak
  import xfrodo_isa_pkg::*;
  import xfrodo_keccak_pkg::*;
#(
    parameter int RoundsPerCycle = 1,
    parameter int EngineClock    = 1
) (
    input logic clk_i,
    input logic rst_ni,

    input ops_t        op_i,
    input logic [ 4:0] round_i,
    input logic [ 5:0] index_i,
    input logic [31:0] data_i,

    // For the feed, which permutes the state or replaces it with a few words. Those are zero unless
    // they are being loaded.
    input  logic                   permutes_i,
    input  logic                   load_i,
    input  logic                   pads_i,
    input  xfrodo_tile_pkg::seed_t seed_i,
    output lane_t                  state_o   [Lanes],

    output logic [31:0] word_o,
    output logic        ends_o,
    output logic        ends_soon_o
);

  lane_t state_q[Lanes];

  logic round_en, clear, xor_en;
  logic [4:0] round;
  logic [31:0] sum, word_d;

  xfrodo_keccak_control #(
      .RoundsPerCycle(RoundsPerCycle),
      .Notice        (2 * EngineClock)
  ) u_control (
      .clk_i,
      .rst_ni,
      .op_i,
      .round_i,
      .permutes_i,
      .round_en_o(round_en),
      .round_o   (round),
      .clear_o   (clear),
      .ends_o,
      .ends_soon_o
  );

  lane_t [Lanes-1:0] words;
  for (genvar i = 0; i < Lanes; i++) begin : gen_words
    assign words[i] = state_q[i];
  end

  xfrodo_word_picker #(
      .Words(2 * Lanes),
      .Bits (6)
  ) u_picker (
      .words_i(words),
      .index_i,
      .word_o
  );

  assign state_o = state_q;

  // XOR goes through the read port, which saves a gate on each of the 1600 bits.
  assign sum = op_i[OP_KECCAK_XOR] ? word_o ^ data_i : '0;

  if (EngineClock == 1) begin : gen_xor_at_once
    assign {xor_en, word_d} = {op_i[OP_KECCAK_XOR], sum};
  end else begin : gen_xor_later
    // The next command acts two cycles after this one, and the index stays until then.
    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) {xor_en, word_d} <= '0;
      else {xor_en, word_d} <= {op_i[OP_KECCAK_XOR], sum};
    end
  end

  function automatic logic [31:0] seed_block(xfrodo_tile_pkg::seed_t seed, logic pads, int i);
    if (i < xfrodo_tile_pkg::SeedWords) return seed[i%xfrodo_tile_pkg::SeedWords];
    return {pads && i == xfrodo_tile_pkg::TileWords - 1, 31'b0};
  endfunction

  // The rounds are inside the enabled branch so that a simulator skips them in other cycles.
  always_ff @(posedge clk_i) begin
    if (round_en) begin : permute
      automatic lane_t parity[5];
      automatic lane_t effect;
      automatic lane_t moved[Lanes];
      automatic lane_t lanes[Lanes];
      automatic logic [4:0] number = round;
      for (int i = 0; i < Lanes; i++) lanes[i] = state_q[i];
      for (int left = RoundsPerCycle; left > 0; left--) begin
        for (int x = 0; x < 5; x++) begin
          parity[x] = lanes[x] ^ lanes[x+5] ^ lanes[x+10] ^ lanes[x+15] ^ lanes[x+20];
        end
        for (int x = 0; x < 5; x++) begin
          effect = parity[(x+4)%5] ^ rotate(parity[(x+1)%5], 6'd1);
          for (int y = 0; y < 5; y++) begin
            moved[y+5*((2*x+3*y)%5)] = rotate(lanes[x+5*y] ^ effect, RhoOffsets[x+5*y]);
          end
        end
        // keccak.f1600 is a single round on every core, so it skips the first of two.
        if (left == 1 || !op_i[OP_KECCAK_F1600]) begin
          for (int i = 0; i < Lanes; i++) begin
            lanes[i] = moved[i] ^ ~moved[i/5*5+(i+1)%5] & moved[i/5*5+(i+2)%5] ^
                (i == 0 ? round_constant(number) : '0);
          end
          number |= 5'd1;
        end
      end
      for (int i = 0; i < Lanes; i++) state_q[i] <= lanes[i];
    end else if (clear || load_i || xor_en) begin
      for (int i = 0; i < 2 * Lanes; i++) begin
        if (!xor_en || index_i == 6'(i)) begin
          state_q[i/2][32*(i%2)+:32] <= word_d | seed_block(seed_i, pads_i, i);
        end
      end
    end
  end

endmodule
