// The serial loader, sw/loader/loader.S. It is read as frodov_memory's port for instructions is.
module frodov_rom
  import frodov_soc_pkg::*;
  import frodov_rom_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic        fetch_i,
    input  logic [31:0] addr_i,
    output logic [31:0] word_o,
    output logic        loading_o  // No code has been fetched from elsewhere since the reset.
);

  logic hit;
  logic [$clog2(RomWords)-1:0] index_q;

  assign hit = in_range(addr_i, RomBase, 4 * RomWords);
  assign word_o = loading_o ? RomContent[index_q] : '0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      loading_o <= 1'b1;
      index_q   <= '0;
    end else if (fetch_i && loading_o) begin
      loading_o <= hit;
      index_q   <= addr_i[2+:$clog2(RomWords)];
    end
  end

endmodule
