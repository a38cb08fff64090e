// tile.pack15, tile.unpack15 and tile.pack16. A packed string starts at the top bit of byte 0.
module xfrodo_tile_packer
  import xfrodo_isa_pkg::*;
(
    input  ops_t        op_i,
    input  logic [ 3:0] skipped_pairs_i,
    input  logic [31:0] rs1_i,
    input  logic [31:0] rs2_i,
    output logic [31:0] result_o
);

  function automatic logic [31:0] reversed(logic [31:0] word);
    return {word[7:0], word[15:8], word[23:16], word[31:24]};
  endfunction

  logic [63:0] bits;
  logic [31:0] window;

  assign bits = op_i[OP_TILE_PACK15] ?
      {rs1_i[14:0], rs1_i[30:16], rs2_i[14:0], rs2_i[30:16], 4'b0} :
      {reversed(rs1_i), reversed(rs2_i)};
  assign window = 32'(bits << {skipped_pairs_i, 1'b0} >> 32);

  always_comb begin
    result_o = '0;
    if (op_i[OP_TILE_PACK15]) result_o |= reversed(window);
    if (op_i[OP_TILE_UNPACK15]) result_o |= {1'b0, window[16:2], 1'b0, window[31:17]};
    if (op_i[OP_TILE_PACK16]) result_o |= xfrodo_tile_pkg::swapped(rs1_i);
  end

endmodule
