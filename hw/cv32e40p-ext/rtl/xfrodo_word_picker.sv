// Picks one of many words. Those past the last are zero.
module xfrodo_word_picker #(
    parameter int Words = 4,
    parameter int Bits  = 2
) (
    input  logic [Words-1:0][31:0] words_i,
    input  logic [ Bits-1:0]       index_i,
    output logic [     31:0]       word_o
);

  localparam int Groups = (Words + 3) / 4;

  logic [Groups-1:0][3:0][31:0] groups;
  assign groups = $bits(groups)'(words_i);

  // One of four fills a LUT. Without `keep`, synthesis takes half as many LUTs again.
  (* keep *) logic [Groups-1:0][31:0] of_group;
  for (genvar i = 0; i < Groups; i++) begin : gen_group
    assign of_group[i] = groups[i][index_i[1:0]];
  end

  assign word_o = 32'(index_i) < 4 * Groups ? of_group[index_i[Bits-1:2]] : '0;

endmodule
