// aes32esi and aes32esmi of the ratified Zkne extension.
module xfrodo_zkne
  import xfrodo_isa_pkg::*;
(
    input  ops_t        op_i,
    input  logic [ 1:0] select_i,
    input  logic [31:0] rs1_i,
    input  logic [31:0] rs2_i,
    output logic [31:0] result_o
);

  function automatic logic [7:0] twice(logic [7:0] value);
    return value << 1 ^ (value[7] ? 8'h1b : 8'h00);
  endfunction

  // 3 generates GF(2^8)*, so 3^i and 3^(255 - i) are inverses.
  function automatic logic [255:0][7:0] substitution_box();
    logic [255:0][7:0] powers;
    logic [15:0] inverse;
    powers[0] = 8'h01;
    for (int i = 1; i < 256; i++) powers[i] = powers[i-1] ^ twice(powers[i-1]);
    substitution_box[0] = 8'h63;
    for (int i = 0; i < 255; i++) begin
      inverse = {2{powers[255-i]}};
      substitution_box[powers[i]] = 8'h63;
      for (int turn = 0; turn < 5; turn++) substitution_box[powers[i]] ^= inverse[15-turn-:8];
    end
  endfunction

  localparam logic [255:0][7:0] SBox = substitution_box();

  logic [ 7:0] substituted;
  logic [31:0] column;

  always_comb begin
    substituted = '0;
    column = '0;
    result_o = '0;
    if (op_i[OP_AES32ESI] || op_i[OP_AES32ESMI]) begin
      substituted = SBox[rs2_i[8*select_i+:8]];
      column = op_i[OP_AES32ESI] ? 32'(substituted) :
          {twice(substituted) ^ substituted, substituted, substituted, twice(substituted)};
      result_o = rs1_i ^ (column << 8 * select_i | column >> 32 - 8 * select_i);
    end
  end

endmodule
