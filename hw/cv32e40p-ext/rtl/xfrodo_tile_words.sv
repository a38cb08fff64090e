// Picks the words of the tile that meet a row of M: consecutive ones, one for each of its slots.
//
// Their numbers differ modulo `Count`. So each word goes into only one of `Count` multiplexers, and
// all of those together are no larger than one for a single word.
module xfrodo_tile_words
  import xfrodo_tile_pkg::*;
#(
    parameter int Count = 1
) (
    input  pair_t [TileWords-1:0] tile_i,
    input  logic  [          5:0] first_i,   // Modulo 64: a row may begin before the tile.
    input  logic  [    Count-1:0] wanted_i,  // The others become zero.
    output pair_t [    Count-1:0] words_o
);

  localparam int Bits = 6 - $clog2(Count);

  pair_t [Count-1:0] by_remainder;

  for (genvar i = 0; i < Count; i++) begin : gen_word
    localparam int Choices = (TileWords - i + Count - 1) / Count;
    pair_t [Choices-1:0] choices;
    for (genvar j = 0; j < Choices; j++) begin : gen_choice
      assign choices[j] = tile_i[Count*j+i];
    end

    xfrodo_word_picker #(
        .Words(Choices),
        .Bits (Bits)
    ) u_picker (
        .words_i(choices),
        .index_i(first_i[5-:Bits] + Bits'(32'(first_i) % Count > i)),
        .word_o (by_remainder[i])
    );

    assign words_o[i] = wanted_i[i] ? by_remainder[(32'(first_i)+i)%Count] : '0;
  end

endmodule
