// The parts of AES that Zkne and the AES unit share, computed as FIPS 197 defines them.
package xfrodo_aes_pkg;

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

  // What MixColumns makes of a column that has only `value`, in row 0.
  function automatic logic [31:0] mixed(logic [7:0] value);
    return {twice(value) ^ value, value, value, twice(value)};
  endfunction

  function automatic logic [31:0] from_row(logic [31:0] column, logic [1:0] row);
    return column << 8 * row | column >> (32 - 8 * row);
  endfunction

endpackage
